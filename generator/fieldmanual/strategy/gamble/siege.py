"""The estimate when defense dice last. Both sides then dig in, and the war is decided by what survives to be dug in."""

from collections.abc import Iterable
from itertools import product
from math import prod, sqrt

from fieldmanual.games.generals_gamble.combat import Line
from fieldmanual.strategy.gamble.costs import Costs
from fieldmanual.strategy.gamble.placements import Stacks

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


def win_after(costs: Costs, mine: Line, enemy: Line, attack: Stacks = ()) -> float:
    totals = {place: sum(dice) for place, dice in attack}
    untouched = [costs.of_card(card) for place, card in enumerate(enemy) if place not in totals]
    fates: list[list[tuple[float, list[float]]]] = []
    for place, total in totals.items():
        card = enemy[place]
        stays = sum(chance for chance, _ in costs.survivors(card, total))
        held = (stays, [max(costs.of_card(card) - costs.attack_gain(card, total), 0.0) / stays] if stays else [])
        fates.append([held] * (stays > 1e-12) + [(1 - stays, [])] * (stays < 1 - 1e-12))
    ours = strength(map(costs.of_card, mine))
    return sum(
        prod(chance for chance, _ in ending)
        * outlasts(ours, strength(untouched + [c for _, left in ending for c in left]))
        for ending in product(*fates)
    )
