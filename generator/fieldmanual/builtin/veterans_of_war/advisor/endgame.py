"""Small campaigns, solved over every pairing.

A player who shuffles the cards they send in makes every pairing equally likely, whatever the other does. So neither
can gain by ordering, and the only choice left is what the larger army holds back.
"""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import factorial, perm

from ..game import Pile, Soldier, beats
from .stakes import HeadCount, Score

Soldiers = tuple[Soldier, ...]
"""Sorted."""

_MOST_PAIRINGS = 1700


def is_small(mine: Soldiers, theirs: Soldiers, most_cards: int = 10) -> bool:
    """Four cards against eight is small, and so is three against ten."""
    fewer, more = sorted((len(mine), len(theirs)))
    return more <= most_cards and perm(more, fewer) <= _MOST_PAIRINGS


def without(army: Soldiers, some: Soldiers) -> Soldiers:
    left = list(army)
    for soldier in some:
        left.remove(soldier)
    return tuple(left)


def retiring(army: Soldiers) -> Pile:
    return tuple(card for card, fought in army if fought)


@lru_cache(maxsize=200_000)
def worth(mine: Soldiers, theirs: Soldiers, stakes: Score | HeadCount) -> Fraction | float:
    """What the campaign is worth to me on average, when both play their best."""
    if not mine or not theirs:
        return stakes.worth(retiring(mine), retiring(theirs))
    if len(mine) < len(theirs):
        return -worth(theirs, mine, stakes.reversed())
    return max(choices(mine, theirs, stakes).values())


def choices(mine: Soldiers, theirs: Soldiers, stakes: Score | HeadCount) -> dict[Soldiers, Fraction | float]:
    """The worth of each set of cards that the larger army could hold back."""
    enemy = tuple(card for card, _ in theirs)
    found: dict[Soldiers, Fraction | float] = {}
    for sent in sorted(set(combinations(mine, len(theirs)))):
        held = without(mine, sent)
        endings = _survivors(tuple(card for card, _ in sent), enemy).items()
        total = sum(ways * worth(tuple(sorted(held + ours)), left, stakes) for (ours, left), ways in endings)
        found[held] = total / factorial(len(enemy))
    return found


@lru_cache(maxsize=100_000)
def _survivors(ours: Pile, theirs: Pile) -> dict[tuple[Soldiers, Soldiers], int]:
    """Who is left after a pass, counted over all pairings."""
    if not ours:
        return {((), ()): 1}
    card, endings = ours[-1], Counter[tuple[Soldiers, Soldiers]]()
    for at, other in enumerate(theirs):
        for (mine, left), ways in _survivors(ours[:-1], theirs[:at] + theirs[at + 1 :]).items():
            if beats(card, other):
                mine = (*mine, (card, True))
            elif beats(other, card):
                left = tuple(sorted((*left, (other, True))))
            endings[mine, left] += ways
    return endings
