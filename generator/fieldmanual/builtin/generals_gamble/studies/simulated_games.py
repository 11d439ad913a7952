"""Seeded games of General's Gamble between computer players, through the real engine."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from fieldmanual.games.contract import CHANCE, Setup
from fieldmanual.players import intervals

from .. import engine
from ..advisor.players import Attack, Player
from ..combat import Line
from ..placements import to_placement
from ..position import from_view
from ..settings import GambleRules

TURN_LIMIT = 2000


class Played(NamedTuple):
    winner: int | None
    """None if the game reached the turn limit."""
    turns: int
    defenses: int
    lines: tuple[Line, ...]
    """As dealt."""


def dealt(rules: GambleRules, seed: str, first: int = 0, players: int = 2, short: bool = False) -> engine.State:
    """Ready for the first turn."""
    state = engine.start(Setup(rules, players, short))
    state = engine.apply(state, engine.chance(state, Random(f"{seed}/deal")))
    for line in state.lines:
        state = engine.apply(state, engine.Arranged(tuple(card.rank for card in line)))
    if players == 2:
        return engine.apply(state, engine.Tossed(first))
    return engine.apply(state, engine.Rolled(tuple(2 if seat == first else 1 for seat in range(players))))


def _dice_for(seed: str, players: int = 2) -> dict[tuple[int, bool], Random]:
    """Each seat has its own dice, and roll-offs theirs, so that a replayed deal keeps its luck."""
    return {(seat, off): Random(f"{seed}/{seat}/{off}") for seat in range(players) for off in (False, True)}


def play_on(
    state: engine.State,
    players: Sequence[Player],
    seed: str,
    watch: Callable[[engine.State], None] | None = None,
    turn_limit: int = TURN_LIMIT,
) -> tuple[engine.State, int]:
    """How the game ends, and how many defenses were rolled."""
    dice, defenses = _dice_for(seed, len(players)), 0
    whims = [Random(f"{seed}/{seat}/whims") for seat in range(len(players))]
    while (seat := engine.to_act(state)) is not None and state.turns < turn_limit:
        if seat == CHANCE:
            defenses += state.action == "defend"
            event = engine.chance(state, dice[state.seat, state.phase == "roll-off"])
        else:
            view = engine.view(state, seat)
            if watch and state.phase == "declare":
                watch(view)
            event = players[seat](view, whims[seat])
        state = engine.apply(state, event)
    return state, defenses


def play(
    rules: GambleRules,
    players: Sequence[Player],
    seed: str,
    first: int = 0,
    watch: Callable[[engine.State], None] | None = None,
    turn_limit: int = TURN_LIMIT,
    set_up: Callable[[engine.State], engine.State] = lambda state: state,
) -> Played:
    """One game. `watch` is shown the mover's view at the start of each turn, and `set_up` may rearrange the deal."""
    start = set_up(dealt(rules, seed, first, len(players)))
    end, defenses = play_on(start, players, seed, watch, turn_limit)
    return Played(next(iter(engine.winners(end)), None), end.turns, defenses, start.lines)


def turns_to_clear(rules: GambleRules, attack: Attack, seed: str, turn_limit: int = TURN_LIMIT) -> int:
    """Against an opponent who does nothing. The attacker knows its own cards, as at a real table."""
    state, dice, whims = dealt(rules, seed), _dice_for(seed), Random(f"{seed}/players")
    while state.phase != "over" and state.turns < turn_limit:
        state = engine.apply(state._replace(seat=0), engine.Declared("attack"))
        state = engine.apply(state, engine.chance(state, dice[0, False]))
        _, stacks = attack(from_view(engine.view(state, 0))._replace(mine=()), state.dice, whims)
        state = engine.apply(state, engine.Placed(1, to_placement(stacks, len(state.lines[1]))))
        while state.phase == "roll-off":
            state = engine.apply(state, engine.chance(state, dice[0, True]))
    return state.turns


def match_game(rules: GambleRules, players: Sequence[Player], seed: int, turn_limit: int, game: int) -> Played:
    """Each deal, with its dice, is played once for each seat, the players moving along by one."""
    deal, moved = divmod(game, len(players))
    return play(rules, [*players[moved:], *players[:moved]], f"{seed}/{deal}", turn_limit=turn_limit)


def match(
    rules: GambleRules, players: Sequence[Player], games: Iterable[int], seed: int, turn_limit: int = TURN_LIMIT
) -> dict[str, Any]:
    played = ((game, match_game(rules, players, seed, turn_limit, game)) for game in games)
    return scored(played, turn_limit, len(players))


def scored(games: Iterable[tuple[int, Played]], turn_limit: int, players: int = 2) -> dict[str, Any]:
    """An unfinished game has no winner, but its turns count: leaving them out would make endless rules look quick."""
    wins: Counter[int] = Counter()
    by_deal: dict[int, list[tuple[int, int]]] = {}
    lengths: dict[int, list[int]] = {}
    for game, result in games:
        deal, moved = divmod(game, players)
        lengths.setdefault(deal, []).append(result.turns)
        if (seat := result.winner) is not None:
            player = (seat + moved) % players
            wins[player] += 1
            by_deal.setdefault(deal, []).append((player, seat))

    # The games of a deal are not independent, so intervals count deals.
    def share(column: int, winner: int) -> intervals.Estimate | None:
        return intervals.paired_share([fmean(row[column] == winner for row in rows) for rows in by_deal.values()])

    played = sum(map(len, lengths.values()))
    return {
        "games": played,
        "unfinished": played - wins.total(),
        "turn_limit": turn_limit,
        "wins": [wins[player] for player in range(players)],
        "win_rate": share(0, 0),
        "win_rates": [share(0, player) for player in range(players)],
        "first_player": share(1, 0),
        "fair_share": 1 / players,
        "turns": intervals.mean([sum(turns) / len(turns) for turns in lengths.values()]),
    }
