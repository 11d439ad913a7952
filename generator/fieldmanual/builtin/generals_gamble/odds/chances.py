"""Exact chances before the dice are rolled."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache

from fieldmanual.builtin.generals_gamble import combat
from fieldmanual.builtin.generals_gamble.combat import REMOVED, ROLL_OFF, STAYS
from fieldmanual.builtin.generals_gamble.position import Unseen
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.games.dice import sum_counts

SumCounts = Callable[[int, int], Sequence[int]]
"""From a number of dice and of sides, the ways to roll each total."""


class Chances:
    def __init__(self, rules: GambleRules, counts: SumCounts = sum_counts) -> None:
        self.rules = rules
        self.ways = {count: counts(count, rules.sides) for count in range(1, rules.attack_dice + 1)}
        self._tie = combat.verdict(1, 1, rules)
        # Few distinct counts and fractions fill many cells.
        self._verdicts = cache(self._count_verdicts)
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

    def _removal_counts(self, pool: Unseen, defense: int, count: int) -> tuple[int, int]:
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
        values = sorted(set(rules.value.values()))
        halves = {
            value: [combat.verdict(total, value, rules) for total in range(rules.best_roll + 1)] for value in values
        }
        found, every = {}, sum(rolls.values())
        for at, first in enumerate(values):
            # Only two stacks are worth giving the first card: one that ties it, or the least that beats it.
            # Rolls are counted by what each would leave for the second card.
            beaten, tied = [0] * (rules.best_roll + 2), dict[tuple[int, int], int]()
            for sums, ways in rolls.items():
                spare, higher = sums.bit_length() - 1 - first, sums >> first + 1
                after_win = spare - (higher & -higher).bit_length() if higher else 0
                if sums >> first & 1:
                    tied[spare, after_win] = tied.get((spare, after_win), 0) + ways
                else:
                    beaten[after_win] += ways
            for second in values[at:]:
                chance = halves[second]
                quarters = REMOVED * (self._tie * beaten[second] + REMOVED * sum(beaten[second + 1 :]))
                for (after_tie, after_win), ways in tied.items():
                    if after_tie >= second:
                        quarters += ways * max(self._tie * chance[after_tie], REMOVED * chance[after_win])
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
