"""Seeded games of a designer's own."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from fieldmanual.games.contract import CHANCE, Setup
from fieldmanual.games.referee import RefereedGame
from fieldmanual.players import intervals
from fieldmanual.players.roll_outs import PLAYERS

STEP_LIMIT = 10_000


class Outcome(NamedTuple):
    shares: tuple[float, ...]
    """Of the win, by player. All 0 if nobody won."""
    first: int
    """The player who moved first."""
    turns: int
    moves: int
    finished: bool


def match_game(game: RefereedGame, players: Sequence[str], seed: int, number: int) -> Outcome:
    """The players move one seat along from game to game."""
    size = len(players)
    seated = [(seat + number) % size for seat in range(size)]
    minds = [PLAYERS[players[player]](game.engine) for player in seated]
    dice, whims = Random(f"{seed}/{number}"), Random(f"{seed}/{number}/players")
    played, first, moves = game.start(Setup(players=size)), None, 0
    while (actor := game.to_act(played)) is not None and played.steps < STEP_LIMIT:
        if actor == CHANCE:
            played = game.apply(played, game.chance(played, dice))
        else:
            first = actor if first is None else first
            moves += 1
            played = game.apply(played, minds[actor](game.view(played, actor), whims))
    winners = [seated[seat] for seat in game.winners(played)] if actor is None else []
    shares = tuple(1 / len(winners) if player in winners else 0.0 for player in range(size))
    return Outcome(shares, seated[first or 0], played.turns, moves, finished=actor is None)


def scored(outcomes: Iterable[Outcome]) -> dict[str, Any]:
    """An unfinished game has no winner, but its turns count. A shared win counts as a part of one."""
    games = list(outcomes)
    alone = len(games[0].shares) == 1
    decided = [game for game in games if any(game.shares) or (alone and game.finished)]
    return {
        "games": len(games),
        "unfinished": sum(not game.finished for game in games),
        "draws": sum(game.finished for game in games) - len(decided),
        "step_limit": STEP_LIMIT,
        "wins": [sum(map(bool, shares)) for shares in zip(*(game.shares for game in games))],
        "win_rate": intervals.proportion([game.shares[0] for game in decided]),
        "first_player": intervals.proportion([game.shares[game.first] for game in decided]),
        "fair_share": 1 / len(games[0].shares),
        "turns": intervals.mean([game.turns for game in games]),
        "moves": intervals.mean([game.moves for game in games]),
    }
