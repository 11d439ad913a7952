"""Seeded games of a designer's own."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypedDict

from fieldmanual.games.contract import CHANCE, Event, Setup
from fieldmanual.games.referee import Played, RefereedGame, Sight
from fieldmanual.players import intervals
from fieldmanual.players.intervals import Estimate
from fieldmanual.players.levels import Player
from fieldmanual.players.model import shares_of
from fieldmanual.players.tally import Tally, cards_named, tally

STEP_LIMIT = 10_000
OWN = "own:"
"""Before the name of a strategy from game.py, which may be the same as one of ours."""
DENIED_SHARE = 0.25


class Match(NamedTuple):
    players: Sequence[str]
    seed: int
    step_limit: int = STEP_LIMIT
    tallied: bool = False
    denied_kind: str = ""
    """The first of the players makes this kind of move only when it must."""
    deniable_cards: Sequence[str] = ()
    """In each game, each player does without some of these, picked at random."""


class Outcome(NamedTuple):
    shares: tuple[float, ...]
    """Of the win, by player. All 0 if nobody won."""
    first: int
    """The player who moved first."""
    turns: int
    moves: int
    steps: int
    finished: bool
    tally: Tally | None
    denied: list[tuple[str, int]]
    """A card, and a player who did without it. The tally too goes by player, and not by seat."""


class Scores(TypedDict):
    games: int
    unfinished: int
    draws: int
    step_limit: int
    wins: list[int]
    win_rate: Estimate | None
    first_player: Estimate | None
    fair_share: float
    turns: Estimate | None
    moves: Estimate | None


def played_out(
    game: RefereedGame, seats: Sequence[Player], luck: str, step_limit: int = STEP_LIMIT
) -> Iterator[Played]:
    """The game at its start, and after each step."""
    dice, whims = Random(luck), Random(f"{luck}/players")
    yield (played := game.start(Setup(players=len(seats))))
    while (actor := game.to_act(played)) is not None and played.steps < step_limit:
        event = game.chance(played, dice) if actor == CHANCE else seats[actor](game.view(played, actor), whims)
        yield (played := game.apply(played, event))


def _without(player: Player, kind: str, cards: set[str]) -> Player:
    def choose(sight: Sight, rng: Random) -> Event:
        others = (move for move in sight.moves if type(move).__name__ != kind and not cards_named(move, cards) & cards)
        return player(sight._replace(moves=tuple(others) or sight.moves), rng)

    return choose if kind or cards else player


def match_game(game: RefereedGame, match: Match, make_player: Callable[[str], Player], number: int) -> Outcome:
    """The players move one seat along from game to game."""
    size, luck = len(match.players), f"{match.seed}/{number}"
    seated, lots = [(seat + number) % size for seat in range(size)], Random(f"{luck}/cards")
    denied = [(card, player) for player in range(size) for card in match.deniable_cards if lots.random() < DENIED_SHARE]
    seats = [
        _without(
            make_player(match.players[player]),
            "" if player else match.denied_kind,
            {card for card, whose in denied if whose == player},
        )
        for player in seated
    ]
    steps = list(played_out(game, seats, luck, match.step_limit))
    last, movers = steps[-1], [each.actor for each in steps if each.actor != CHANCE]
    finished = game.to_act(last) is None
    winners = {seated[seat] for seat in game.winners(last)} if finished else set()
    shares = tuple(1 / len(winners) if player in winners else 0.0 for player in range(size))
    found = tally(game, last) if match.tallied else None
    found = found and found._replace(drawn=[(card, seated[seat]) for card, seat in found.drawn])
    first = seated[movers[0] if movers else 0]
    return Outcome(shares, first, last.turns, len(movers), last.steps, finished, found, denied)


def shares_with_draws(game: Outcome) -> Sequence[float]:
    return game.shares if any(game.shares) else shares_of((), len(game.shares))


def decided(games: Iterable[Outcome]) -> list[Outcome]:
    """Those that somebody won, or that a lone player lost."""
    return [game for game in games if any(game.shares) or (len(game.shares) == 1 and game.finished)]


def scored(games: Sequence[Outcome]) -> Scores:
    """An unfinished game has no winner, but its turns count. A shared win counts as a part of one."""
    won = decided(games)
    return {
        "games": len(games),
        "unfinished": sum(not game.finished for game in games),
        "draws": sum(game.finished for game in games) - len(won),
        "step_limit": STEP_LIMIT,
        "wins": [sum(map(bool, shares)) for shares in zip(*(game.shares for game in games))],
        "win_rate": intervals.proportion([game.shares[0] for game in won]),
        "first_player": intervals.proportion([game.shares[game.first] for game in won]),
        "fair_share": 1 / len(games[0].shares),
        "turns": intervals.mean([game.turns for game in games]),
        "moves": intervals.mean([game.moves for game in games]),
    }
