"""Exact chances before the dice are rolled."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache

from fieldmanual.games.dice import sum_counts

from .. import combat
from ..combat import REMOVED, ROLL_OFF, STAYS
from ..position import Unseen
from ..settings import GambleRules

SumCounts = Callable[[int, int], Sequence[int]]
"""From a number of dice and of sides, the ways to roll each total."""


class Chances:
    def __init__(self, rules: GambleRules, counts: SumCounts = sum_counts) -> None:
        self.rules = rules
        self.ways = {count: counts(count, rules.sides) for count in range(1, rules.attack_dice + 1)}
        self._tie = combat.verdict(1, 1, rules)
        # Few distinct counts and fractions fill many cells.
        self._verdicts = cache(self._count_verdicts)
        self._removal_counts = cache(self._count_removals)
        self._fraction = cache(Fraction)

    def _count_verdicts(self, target: int, count: int) -> list[int]:
        """The rolls that give each verdict."""
        ways = self.ways[count]
        found = [sum(ways[:target]), 0, sum(ways[target + 1 :])]
        found[self._tie] += sum(ways[target : target + 1])
        return found

    def split(self, pool: Unseen, defense: int, count: int) -> tuple[Fraction, ...]:
        """Outright win, roll-off and loss against a card drawn from the pool; a face-up card is a pool of one."""
        ways = [0, 0, 0]
        for value, copies in pool:
            for verdict, rolls in enumerate(self._verdicts(combat.target(value, defense, self.rules), count)):
                ways[verdict] += copies * rolls
        return tuple(self._fraction(ways[verdict], sum(ways)) for verdict in (REMOVED, ROLL_OFF, STAYS))

    def removal(self, pool: Unseen, defense: int, count: int) -> Fraction:
        return self._fraction(*self._removal_counts(pool, defense, count))

    def _count_removals(self, pool: Unseen, defense: int, count: int) -> tuple[int, int]:
        halves = rolls = 0
        for value, copies in pool:
            stays, tied, removed = self._verdicts(combat.target(value, defense, self.rules), count)
            halves += copies * (tied * ROLL_OFF + removed * REMOVED)
            rolls += copies * (stays + tied + removed)
        return halves, 2 * rolls

    def of_totals(self, pool: Unseen, defense: int) -> list[Fraction]:
        """The chance of removal for each rolled total, from 1 up."""
        at_target = [0] * (max(self.rules.cap, self.rules.best_roll) + 1)
        for value, copies in pool:
            at_target[combat.target(value, defense, self.rules)] += copies
        beaten, size, chances = 0, sum(at_target), []
        for total in range(1, self.rules.best_roll + 1):
            chances.append(self._fraction(beaten * REMOVED + at_target[total] * self._tie, 2 * size))
            beaten += at_target[total]
        return chances

    def turns(self, value: int, defense: int) -> Fraction:
        """To remove one card with all the dice every turn, if its owner does nothing more."""
        card, count = ((value, 1),), self.rules.attack_dice
        first, rolls = self._removal_counts(card, defense, count)
        later, _ = self._removal_counts(card, combat.defense_after_attack(defense, self.rules), count)
        return self._fraction(later + rolls - first, later)

    def pairs(self) -> dict[tuple[int, int], Fraction]:
        """By their values, the chance that the best split of one roll removes both of two bare cards."""
        rules, rolls = self.rules, _subset_sums(self.rules.attack_dice, self.rules.sides)
        values, every, tie = sorted(set(rules.value.values())), sum(rolls.values()), self._tie
        found = {}
        for at, first in enumerate(values):
            # Only two stacks are worth giving the first card: one that ties it, or the least that beats it.
            # Rolls are counted by the total that each of those would leave for the second card.
            after_win, after_tie, after_win_if_tie = ([0] * (rules.best_roll + 1) for _ in range(3))
            for sums, ways in rolls.items():
                spare, higher = sums.bit_length() - 1 - first, sums >> first + 1
                left = spare - (higher & -higher).bit_length() if higher else 0
                after_win[left] += ways
                if sums >> first & 1:
                    after_tie[spare] += ways
                    after_win_if_tie[left] += ways
            for second in values[at:]:
                both_beaten = sum(after_win[second + 1 :])
                # The first is tied only where beating it would leave too little for the second.
                one_tied = after_win[second] + sum(after_tie[second + 1 :]) - sum(after_win_if_tie[second:])
                quarters = REMOVED * (REMOVED * both_beaten + tie * one_tied) + tie * tie * after_tie[second]
                found[first, second] = found[second, first] = self._fraction(quarters, 4 * every)
        return found


def _subset_sums(count: int, sides: int) -> dict[int, int]:
    """Rolls grouped by the totals that some of their dice can make, as a bit set."""
    rolls = {1: 1}
    for _ in range(count):
        longer: dict[int, int] = {}
        for sums, ways in rolls.items():
            for die in range(1, sides + 1):
                grown = sums | sums << die
                longer[grown] = longer.get(grown, 0) + ways
        rolls = longer
    return rolls
