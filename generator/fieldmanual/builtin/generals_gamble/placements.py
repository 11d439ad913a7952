"""Listing the distinct placements of a roll, and searching when there are too many."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain, combinations
from math import inf
from random import Random

from fieldmanual.games.dice import Dice
from fieldmanual.games.shuffling import shuffled

from .combat import Card, Line
from .engine import Placement

Stacks = tuple[tuple[int, Dice], ...]
"""A placement in short: the place and the dice of each card that gets any."""
_Scored = tuple[float, Stacks]
_Gain = Callable[[Card, int], float]
"""What a total is worth on a card."""
_SAME = 1e-12
"""Scores nearer than this differ only by rounding."""


def to_placement(stacks: Stacks, size: int) -> Placement:
    placement: list[Dice] = [()] * size
    for place, dice in stacks:
        placement[place] = dice
    return tuple(placement)


def to_stacks(placement: Placement) -> Stacks:
    return tuple((place, tuple(sorted(dice, reverse=True))) for place, dice in enumerate(placement) if dice)


def likeness(stacks: Stacks, line: Line) -> tuple[tuple[Card, Dice], ...]:
    """Equal for placements that differ only by swapping like cards or like dice."""
    return tuple(sorted((line[place], dice) for place, dice in stacks))


@lru_cache(maxsize=512)
def _splits(dice: Dice) -> tuple[tuple[Dice, ...], ...]:
    """The distinct ways to cut high-to-low dice into stacks."""
    if not dice:
        return ((),)
    found = set()
    for split in _splits(dice[:-1]):
        found.add((*split, dice[-1:]))
        found.update((*split[:at], stack + dice[-1:], *split[at + 1 :]) for at, stack in enumerate(split))
    return tuple(sorted({tuple(sorted(split, reverse=True)) for split in found}, key=lambda s: (len(s), s)))


def _singles(dice: Dice) -> list[tuple[Dice, ...]]:
    chosen = {some for count in range(len(dice) + 1) for some in combinations(dice, count)}
    return [tuple((die,) for die in some) for some in sorted(chosen, key=lambda some: (len(some), some))]


def _like_cards(line: Line) -> list[list[int]]:
    places: dict[Card, list[int]] = {}
    for place, card in enumerate(line):
        places.setdefault(card, []).append(place)
    return list(places.values())


def distinct_placements(line: Line, dice: Dice, defending: bool = False) -> Iterator[Stacks]:
    kinds = _like_cards(line)
    taken = [0] * len(kinds)

    def assign(split: tuple[Dice, ...], done: Stacks, first: int) -> Iterator[Stacks]:
        stack, rest = split[0], split[1:]
        for kind in range(first, len(kinds)):
            if taken[kind] == len(kinds[kind]):
                continue
            stacks = (*done, (kinds[kind][taken[kind]], stack))
            if not rest:
                yield stacks
                continue
            taken[kind] += 1
            yield from assign(rest, stacks, kind if rest[0] == stack else 0)
            taken[kind] -= 1

    dice = tuple(sorted(dice, reverse=True))
    for split in _singles(dice) if defending else _splits(dice):
        if len(split) <= len(line):
            yield from assign(split, (), 0) if split else [()]


@lru_cache(maxsize=16)
def _steps(count: int, defending: bool) -> list[tuple[int, int]]:
    """Pairs of bit sets: dice already placed, and dice to add to the next card."""
    sets = range(1 << count)
    return [(used, new) for used in sets for new in sets[1:] if not used & new and not (defending and new & (new - 1))]


def _subsets(dice: Dice) -> list[Dice]:
    """The stack, high to low, that each bit set stands for."""
    stacks: list[Dice] = [()]
    for die in sorted(dice, reverse=True):
        stacks += [(*stack, die) for stack in stacks]
    return stacks


def best_placement(line: Line, dice: Dice, gain: _Gain, defending: bool = False) -> Stacks:
    return leading_placements(line, dice, gain, 1, defending)[0]


def leading_placements(line: Line, dice: Dice, gain: _Gain, count: int, defending: bool = False) -> list[Stacks]:
    """The `count` distinct placements with the highest sum of gain(card, total), best first."""
    whole = tuple(sorted(dice, reverse=True))
    by_stack = _search(line, (whole,), gain, count, defending, spare_dice=False)
    if not defending:
        return [path for _, path in by_stack[whole]]
    # Any set of defense dice will do, even none.
    best: list[_Scored] = []
    for entry in chain(*by_stack.values()):
        best = _admit(best, entry, line)[:count]
    return [path for _, path in best]


def best_of_each(line: Line, rolls: tuple[Dice, ...], gain: _Gain, defending: bool = False) -> list[Stacks]:
    """For many high-to-low rolls at once. They share most of their stacks, which makes it far quicker."""
    by_stack = _search(line, rolls, gain, 1, defending, spare_dice=defending)
    return [by_stack[dice][0][1] for dice in rolls]


def _search(
    line: Line, rolls: tuple[Dice, ...], gain: _Gain, count: int, defending: bool, spare_dice: bool
) -> dict[Dice, list[_Scored]]:
    """Goes along the line card by card, keeping for each set of dice the `count` best ways so far to use it up.

    With `spare_dice`, a set counts as used up though some of it is not placed.
    """
    stacks, steps = _shared_steps(rolls, defending)
    totals = [sum(stack) if len(stack) == 1 or not defending else 0 for stack in stacks]
    best: list[list[_Scored]] = [[(0.0, ())] if spare_dice or not stack else [] for stack in stacks]
    to_beat = [_SAME if len(ways) == count else -inf for ways in best]
    for places in _like_cards(line):
        by_total = {total: gain(line[places[0]], total) if total else 0.0 for total in set(totals)}
        gains = [by_total[total] for total in totals]
        for place in places[: len(rolls[0])]:
            for ways, sums in zip(best[:], steps):
                for so_far, path in ways:
                    for new, both in sums:
                        if (score := so_far + gains[new]) > to_beat[both]:
                            entry = (score, (*path, (place, stacks[new])))
                            best[both] = found = [entry] if count == 1 else _admit(best[both], entry, line)[:count]
                            if len(found) == count:
                                to_beat[both] = found[-1][0] + _SAME
    return dict(zip(stacks, best))


@lru_cache(maxsize=512)
def _shared_steps(rolls: tuple[Dice, ...], defending: bool) -> tuple[list[Dice], list[list[tuple[int, int]]]]:
    """Every stack that the rolls hold; and for each, by index, what may be added to it and what that makes."""
    index: dict[Dice, int] = {(): 0}
    steps = defaultdict(set)
    for dice in rolls:
        at = [index.setdefault(stack, len(index)) for stack in _subsets(dice)]
        for used, new in _steps(len(dice), defending):
            steps[at[used]].add((at[new], at[used | new]))
    return list(index), [sorted(steps[used]) for used in range(len(index))]


def _admit(entries: list[_Scored], entry: _Scored, line: Line) -> list[_Scored]:
    """In order of score, after its equals, unless one of those is the same placement."""
    at = 0
    for score, path in entries:
        if score < entry[0] - _SAME:
            break
        if score <= entry[0] + _SAME and likeness(path, line) == likeness(entry[1], line):
            return entries
        at += 1
    return [*entries[:at], entry, *entries[at:]]


def among_like_cards(stacks: Stacks, line: Line, rng: Random) -> Stacks:
    """The same placement, on cards picked at random from those that look alike."""
    moved = {old: new for places in _like_cards(line) for old, new in zip(places, shuffled(places, rng))}
    return tuple((moved[place], dice) for place, dice in stacks)
