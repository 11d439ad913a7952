"""Exact chances before the dice are rolled."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction

from fieldmanual.games.dice import sum_counts
from fieldmanual.games.generals_gamble import combat
from fieldmanual.games.generals_gamble.combat import REMOVED, ROLL_OFF, STAYS
from fieldmanual.games.house_rules import GambleRules
from fieldmanual.strategy.gamble.position import Unseen

SumCounts = Callable[[int, int], Sequence[int]]
"""From a number of dice and of sides, the ways to roll each total."""


class Chances:
    def __init__(self, rules: GambleRules, counts: SumCounts = sum_counts) -> None:
        self.rules = rules
        self.ways = {count: counts(count, rules.sides) for count in range(1, rules.attack_dice + 1)}
        self._tie = {total: combat.verdict(total, total, rules) for total in range(rules.cap + 1)}

    def _verdicts(self, target: int, count: int) -> list[int]:
        """The rolls that give each verdict."""
        ways = self.ways[count]
        found = [sum(ways[:target]), 0, sum(ways[target + 1 :])]
        found[self._tie[target]] += sum(ways[target : target + 1])
        return found

    def split(self, pool: Unseen, defense: int, count: int) -> tuple[Fraction, ...]:
        """Outright win, roll-off and loss against a card drawn from the pool; a face-up card is a pool of one."""
        ways = [0, 0, 0]
        for value, copies in pool:
            for verdict, rolls in enumerate(self._verdicts(combat.target(value, defense, self.rules), count)):
                ways[verdict] += copies * rolls
        return tuple(Fraction(ways[verdict], sum(ways)) for verdict in (REMOVED, ROLL_OFF, STAYS))

    def removal(self, pool: Unseen, defense: int, count: int) -> Fraction:
        halves = rolls = 0
        for value, copies in pool:
            stays, tied, removed = self._verdicts(combat.target(value, defense, self.rules), count)
            halves += copies * (tied * ROLL_OFF + removed * REMOVED)
            rolls += copies * (stays + tied + removed)
        return Fraction(halves, 2 * rolls)

    def of_totals(self, pool: Unseen, defense: int) -> list[Fraction]:
        """The chance of removal for each rolled total, from 1 up."""
        at_target = [0] * (max(self.rules.cap, self.rules.best_roll) + 1)
        for value, copies in pool:
            at_target[combat.target(value, defense, self.rules)] += copies
        beaten, size, chances = 0, sum(at_target), []
        for total in range(1, self.rules.best_roll + 1):
            chances.append(Fraction(beaten * REMOVED + at_target[total] * self._tie.get(total, 0), 2 * size))
            beaten += at_target[total]
        return chances

    def turns(self, value: int, defense: int) -> Fraction:
        """To remove one card with all the dice every turn, if its owner does nothing more."""
        card, count = ((value, 1),), self.rules.attack_dice
        later = self.removal(card, combat.defense_after_attack(defense, self.rules), count)
        return 1 + (1 - self.removal(card, defense, count)) / later

    def pairs(self) -> dict[tuple[int, int], Fraction]:
        """By their values, the chance that the best split of one roll removes both of two bare cards."""
        rules, rolls = self.rules, _subset_sums(self.rules.attack_dice, self.rules.sides)
        values = sorted(set(rules.value.values()))
        found = {}
        for at, first in enumerate(values):
            # Only two stacks are worth giving the first card: one that ties it, or the least that beats it.
            leftovers: Counter[tuple[int, int]] = Counter()
            for sums, ways in rolls.items():
                total, higher = sums.bit_length() - 1, sums >> first + 1
                after_tie = total - first if sums >> first & 1 else 0
                after_win = total - first - (higher & -higher).bit_length() if higher else 0
                leftovers[after_tie, after_win] += ways
            for second in values[at:]:
                halves = [combat.verdict(total, second, rules) for total in range(rules.best_roll + 1)]
                tie = self._tie[first]
                quarters = sum(n * max(tie * halves[a], REMOVED * halves[b]) for (a, b), n in leftovers.items())
                found[first, second] = found[second, first] = Fraction(quarters, 4 * rules.sides**rules.attack_dice)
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
