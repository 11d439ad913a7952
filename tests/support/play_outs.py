"""A chance of winning at General's Gamble, from play-outs through the engine."""

from bisect import bisect_left
from functools import cache, lru_cache
from itertools import count
from random import Random
from statistics import fmean

from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.advisor.players import attack_as_advised
from fieldmanual.builtin.generals_gamble.combat import Card, Line
from fieldmanual.builtin.generals_gamble.engine import Placed, Rolled, State
from fieldmanual.builtin.generals_gamble.placements import Stacks, to_placement
from fieldmanual.builtin.generals_gamble.position import Position, unseen_after
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import Dice, roll

RULES = GambleRules()
_RANK_OF = {value: rank for rank, value in RULES.value.items()}


@cache
def _placement(seen: Line, dice: Dice) -> Stacks:
    unseen = unseen_after((card.rank for card in seen), RULES)
    return attack_as_advised(Position(RULES, (seen,), (), unseen), dice, Random(0))[1]


def _sorted(line: Line) -> Line:
    """Face-down cards keep their shuffled order, so that taking the first of them is picking at random."""
    return tuple(sorted(line, key=lambda card: (card.face_up, card.rank if card.face_up else "", card.defense)))


@lru_cache(maxsize=1_000_000)
def _turn(line: Line, dice: Dice) -> list[Line]:
    """What the engine leaves of a line, once for each way that the roll-offs can go."""
    stacks = _placement(tuple(card if card.face_up else Card(UNKNOWN, False, card.defense) for card in line), dice)
    state = State(RULES, False, ((Card("A"),), line), ((), ()), "place", action="attack", dice=dice)
    states = [engine.apply(state, Placed(1, to_placement(stacks, len(line))))]
    while states[0].phase == "roll-off":
        states = [engine.apply(state, Rolled(pair)) for state in states for pair in ((1, 2), (2, 1))]
    return [_sorted(state.lines[1]) for state in states]


def _lasts(line: Line, pool: list[str], rng: Random) -> int:
    """The turns that it takes to clear a line, its unknown cards dealt from the pool."""
    dealt = iter(rng.sample(pool, len(line)))
    cards = [card._replace(rank=next(dealt)) if card.rank == UNKNOWN else card for card in line]
    line = _sorted(tuple(rng.sample(cards, len(cards))))
    for turn in count(1):
        dice = tuple(sorted(roll(RULES.attack_dice, RULES.sides, rng)))
        if not (line := rng.choice(_turn(line, dice))):
            return turn
    raise AssertionError


def played_out(position: Position, rng: Random, times: int) -> tuple[float, float]:
    """The mover's chance, and its standard error.

    Neither attack affects the other, so each line is played out alone, and every pair of play-outs counts as a game.
    """
    pool = [_RANK_OF[value] for value, copies in position.unseen for _ in range(copies)]
    theirs, ours = (
        sorted(_lasts(line, pool, rng) for _ in range(times)) for line in (*position.enemies, position.mine)
    )
    by_theirs = [1 - bisect_left(ours, turns) / times for turns in theirs]
    by_ours = [bisect_left(theirs, turns + 1) / times for turns in ours]
    win = fmean(by_theirs)
    return win, (sum(fmean((each - win) ** 2 for each in side) for side in (by_theirs, by_ours)) / times) ** 0.5
