"""The estimate when defense dice last. Both sides then dig in, and the war is decided by what survives to be dug in."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import sqrt

from ..combat import Card, Line
from ..placements import Stacks
from .costs import Costs

Strength = tuple[float, float]
"""The mean and the variance of the turns that a line will last."""
_ROUNDING = 0.25
"""The variance that comes of turns being whole: that of a fair coin."""
_TEMPO = 0.5
"""Turns that moving second costs a line."""


def strength(card_costs: Iterable[float]) -> Strength:
    """Each card is a wait for a rare roll, so its spread is about as large as its cost."""
    costs = list(card_costs)
    return (1 + sum(costs), sum(cost * cost for cost in costs) + _ROUNDING) if costs else (0.0, 0.0)


def outlasts(mine: Strength, enemy: Strength) -> float:
    """With the enemy to move. Exact for two long single waits, and sharper as the spread narrows."""
    if not enemy[0]:
        return 1.0
    spread = sqrt((mine[1] / mine[0] ** 2 + enemy[1] / enemy[0] ** 2) / 2)
    return 1 / (1 + float((enemy[0] / (mine[0] - _TEMPO)) ** (1 / spread)))


def moved(chance: float, before: float, after: float) -> float:
    """A chance, with its odds multiplied as another estimate's were."""
    wins, losses = chance * after * (1 - before), (1 - chance) * (1 - after) * before
    return wins / (wins + losses) if wins + losses > 0 else after


Fates = list[tuple[float, float]]
"""The chance of each cost that a card may be left with; a fallen card costs nothing."""


def _fates(costs: Costs, card: Card, total: int) -> Fates:
    stays = costs.holds(card, total) if total else 1.0
    left = max(costs.of_card(card) - costs.attack_gain(card, total), 0.0) if total else costs.of_card(card)
    fates = [(stays, left / stays)] if stays > 1e-12 else []
    if stays < 1 - 1e-12:
        fates.append((1 - stays, 0.0))
    return fates


def strengths_after(costs: Costs, enemy: Line, attacks: Iterable[Stacks]) -> Iterator[list[tuple[float, Strength]]]:
    """For each attack, what the enemy may be left with."""
    fates = cache(lambda place, total: _fates(costs, enemy[place], total))

    @cache
    def strengths(totals: tuple[int, ...]) -> list[tuple[float, Strength]]:
        endings = [(1.0, 0.0, 0.0)]
        for place, total in enumerate(totals):
            endings = [
                (chance * each, mean + cost, variance + cost * cost)
                for each, cost in fates(place, total)
                for chance, mean, variance in endings
            ]
        return [
            (chance, (1 + mean, variance + _ROUNDING) if mean else (0.0, 0.0)) for chance, mean, variance in endings
        ]

    for attack in attacks:
        totals = [0] * len(enemy)
        for place, dice in attack:
            totals[place] = sum(dice)
        yield strengths(tuple(totals))


def wins_after(costs: Costs, mine: Line, enemy: Line, attacks: Iterable[Stacks]) -> Iterator[float]:
    ours = strength(map(costs.of_card, mine))
    turns, variance = strength(map(costs.of_card, enemy))
    for endings in strengths_after(costs, enemy, attacks):
        # The spread stays in proportion, or else removing a low card could seem to do harm.
        yield sum(chance * outlasts(ours, (left, variance * (left / turns) ** 2)) for chance, (left, _) in endings)


def win_after(costs: Costs, mine: Line, enemy: Line, attack: Stacks = ()) -> float:
    return next(wins_after(costs, mine, enemy, [attack]))
