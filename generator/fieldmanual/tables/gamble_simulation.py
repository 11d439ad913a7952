"""Seeded games of General's Gamble between computer players, through the real engine."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from fieldmanual.games.contract import CHANCE, Setup
from fieldmanual.games.generals_gamble import engine
from fieldmanual.games.generals_gamble.combat import Line
from fieldmanual.games.house_rules import GambleRules, HouseRules
from fieldmanual.strategy.gamble.placements import to_placement
from fieldmanual.strategy.gamble.players import Attack, Player
from fieldmanual.strategy.gamble.position import from_view
from fieldmanual.tables import intervals

TURN_LIMIT = 2000


class Played(NamedTuple):
    winner: int | None
    """None if the game reached the turn limit."""
    turns: int
    defenses: int
    lines: tuple[Line, ...]
    """As dealt."""


def _dealt(rules: GambleRules, seed: str, first: int) -> engine.State:
    state = engine.start(Setup(HouseRules(generals_gamble=rules)))
    state = engine.apply(state, engine.chance(state, Random(f"{seed}/deal")))
    for line in state.lines:
        state = engine.apply(state, engine.Arranged(tuple(card.rank for card in line)))
    return engine.apply(state, engine.Tossed(first))


def _dice_for(seed: str) -> dict[tuple[int, bool], Random]:
    """Each seat has its own dice, and roll-offs theirs, so that a replayed deal keeps its luck."""
    return {(seat, off): Random(f"{seed}/{seat}/{off}") for seat in (0, 1) for off in (False, True)}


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
    state = set_up(_dealt(rules, seed, first))
    lines, dice, defenses = state.lines, _dice_for(seed), 0
    whims = [Random(f"{seed}/{seat}/whims") for seat in (0, 1)]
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
    return Played(next(iter(engine.winners(state)), None), state.turns, defenses, lines)


def turns_to_clear(rules: GambleRules, attack: Attack, seed: str, turn_limit: int = TURN_LIMIT) -> int:
    """Against an opponent who does nothing. The attacker knows its own cards, as at a real table."""
    state, dice, whims = _dealt(rules, seed, 0), _dice_for(seed), Random(f"{seed}/players")
    while state.phase != "over" and state.turns < turn_limit:
        state = engine.apply(state._replace(seat=0), engine.Declared("attack"))
        state = engine.apply(state, engine.chance(state, dice[0, False]))
        _, stacks = attack(from_view(engine.view(state, 0))._replace(mine=()), state.dice, whims)
        state = engine.apply(state, engine.Placed(1, to_placement(stacks, len(state.lines[1]))))
        while state.phase == "roll-off":
            state = engine.apply(state, engine.chance(state, dice[0, True]))
    return state.turns


def match_game(rules: GambleRules, players: Sequence[Player], seed: int, turn_limit: int, game: int) -> Played:
    """Seats alternate: each deal, with its dice, is played twice, the players changing places."""
    deal, swapped = divmod(game, 2)
    return play(rules, players[::-1] if swapped else players, f"{seed}/{deal}", turn_limit=turn_limit)


def match(
    rules: GambleRules, players: Sequence[Player], games: Iterable[int], seed: int, turn_limit: int = TURN_LIMIT
) -> dict[str, Any]:
    return scored(((game, match_game(rules, players, seed, turn_limit, game)) for game in games), turn_limit)


def scored(games: Iterable[tuple[int, Played]], turn_limit: int) -> dict[str, Any]:
    """An unfinished game has no winner, but its turns count: leaving them out would make endless rules look quick."""
    wins: Counter[int] = Counter()
    by_deal: dict[int, list[tuple[bool, bool]]] = {}
    lengths: dict[int, list[int]] = {}
    for game, result in games:
        deal, swapped = divmod(game, 2)
        lengths.setdefault(deal, []).append(result.turns)
        if result.winner is not None:
            wins[result.winner ^ swapped] += 1
            by_deal.setdefault(deal, []).append((result.winner == swapped, result.winner == 0))

    # The two games of a deal are not independent, so intervals count deals.
    def per_deal(column: int) -> list[float]:
        return [sum(row[column] for row in rows) / len(rows) for rows in by_deal.values()]

    played = sum(map(len, lengths.values()))
    return {
        "games": played,
        "unfinished": played - wins.total(),
        "turn_limit": turn_limit,
        "wins": [wins[0], wins[1]],
        "win_rate": intervals.paired_share(per_deal(0)),
        "first_player": intervals.paired_share(per_deal(1)),
        "turns": intervals.mean([sum(turns) / len(turns) for turns in lengths.values()]),
    }
