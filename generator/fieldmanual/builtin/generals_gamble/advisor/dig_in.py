"""A quick duel under lasting defense, between lines of one or two face-up cards.

It is solved as the two-sided solver would, with two short cuts: low defense dice are pooled into one, and a player
picks among a few whole plans for a turn in place of picking for each roll.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import log
from typing import NamedTuple

from ..settings import GambleRules
from .costs import removal_chance
from .open_lines import Choices, OpenCard, OpenLine, attack_choices, defense_choices, open_card

_EXACT_TARGETS = 2
"""The highest targets that a card can reach are kept apart, since each is several times harder than the one before."""
_MOST_REMEMBERED = 200_000


class Plan(NamedTuple):
    stuck: float
    onward: tuple[tuple[float, OpenLine], ...]


class Prospect(NamedTuple):
    """A plan's chance of winning is `sure` + `stuck` × the chance if the turn changes nothing."""

    sure: float
    stuck: float


def wait(target: int, rules: GambleRules) -> float:
    """Turns to remove a card alone."""
    return 1 / removal_chance(target, rules.attack_dice, rules)


def promise(card: OpenCard, rules: GambleRules) -> tuple[float, float]:
    """Orders cards by how long they could last, and then by how long they would as they are."""
    return wait(max(open_card(card[0], rules.sides, rules)[1], card[1]), rules), wait(card[1], rules)


def _pooled(card: OpenCard, before: OpenLine, rules: GambleRules) -> OpenCard:
    """A new low die counts as a middling one, and never improves on another low one."""
    value, target = card
    lower = sorted({open_card(value, die, rules)[1] for die in rules.defense_faces})[:-_EXACT_TARGETS]
    if card in before or target not in lower:
        return card
    earlier = [had for other, had in before if other == value and had < target]
    return value, max(lower[len(lower) // 2], min(earlier, default=value))


def _plans(
    line: OpenLine, choices: Choices, aims: Iterable[Callable[[OpenLine], float]], tidy: Callable[[OpenLine], OpenLine]
) -> list[Plan]:
    """For each aim, what comes of serving it on every roll."""
    plans = set()
    for aim in aims:
        scores = [sum(chance * aim(after) for chance, after in result) for result in choices.results]
        ends: dict[OpenLine, float] = defaultdict(float)
        for roll_chance, options in choices.rolls:
            for chance, after in choices.results[max(options, key=scores.__getitem__)]:
                ends[tidy(after)] += roll_chance * chance
        plans.add(Plan(ends.pop(line, 0.0), tuple((chance, after) for after, chance in sorted(ends.items()))))
    return sorted(plans)


@lru_cache(maxsize=4096)
def _attacks(line: OpenLine, rules: GambleRules) -> list[Plan]:
    """Take what could last longest; or what is hardest now; or as many cards as may be."""
    aims: list[Callable[[OpenLine], float]] = [
        lambda left: -sum(promise(card, rules)[0] for card in left) - bool(left),
        lambda left: -sum(promise(card, rules)[1] for card in left) - bool(left),
        lambda left: -len(left) - sum(log(promise(card, rules)[0]) for card in left) / 100,
    ]
    return _plans(line, attack_choices(line, rules), aims, lambda after: after)


@lru_cache(maxsize=4096)
def _defenses(line: OpenLine, rules: GambleRules) -> list[Plan]:
    """Make the line last longest; or shield the weakest."""
    aims: list[Callable[[OpenLine], float]] = [
        lambda after: sum(wait(target, rules) for _, target in after),
        lambda after: -sum(promise(card, rules)[0] / wait(card[1], rules) for card in after),
    ]
    choices = defense_choices(line, rules)
    plans = _plans(line, choices, aims, lambda after: tuple(sorted(_pooled(card, line, rules) for card in after)))
    return [plan for plan in plans if plan.onward]


class QuickDuel:
    def __init__(self, rules: GambleRules) -> None:
        self._rules = rules
        self._wins: dict[tuple[OpenLine, OpenLine], float] = {}

    def _prospects(self, mine: OpenLine, enemy: OpenLine) -> tuple[list[Prospect], list[Prospect]]:
        """Of each attack, and of each defense."""
        win = self.win
        attacks = [
            Prospect(sum(chance * (1 - win(after, mine)) for chance, after in onward), stuck)
            for stuck, onward in _attacks(enemy, self._rules)
        ]
        defenses = [
            Prospect(sum(chance * (1 - win(enemy, after)) for chance, after in onward), stuck)
            for stuck, onward in _defenses(mine, self._rules)
        ]
        return attacks, defenses

    def win(self, mine: OpenLine, enemy: OpenLine) -> float:
        """For the player about to move."""
        if not mine:
            return 0.0
        if (found := self._wins.get((mine, enemy))) is not None:
            return found
        if len(self._wins) > _MOST_REMEMBERED:
            self._wins.clear()
        ours, theirs = (
            [*attacks, *defenses] for attacks, defenses in (self._prospects(mine, enemy), self._prospects(enemy, mine))
        )
        # Two turns that change nothing come back to the start, so each pair of plans is a geometric series.
        chance = max(min((a + s * (1 - b - t)) / (1 - s * t) for b, t in theirs) for a, s in ours)
        self._wins[enemy, mine] = max(b + t * (1 - chance) for b, t in theirs)
        self._wins[mine, enemy] = chance
        return chance

    def win_by_action(self, mine: OpenLine, enemy: OpenLine) -> dict[str, float]:
        unchanged = 1 - self.win(enemy, mine)
        attack, defend = (
            max((sure + stuck * unchanged for sure, stuck in plans), default=unchanged)
            for plans in self._prospects(mine, enemy)
        )
        return {"attack": attack, "defend": defend}


@lru_cache(maxsize=4)
def duel_for(rules: GambleRules) -> QuickDuel:
    return QuickDuel(rules)
