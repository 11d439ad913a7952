"""The best chance when some dice may be kept, and the others rolled again."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import product
from math import comb, log10

from fieldmanual.rolls.expression import Has, Sum, Tries
from fieldmanual.rolls.patterns import Pattern
from fieldmanual.rolls.pool import COMPARISONS

_Roll = Iterable[tuple[int, int]]
"""Each face that is in it, from the lowest, with its copies."""


def _stand_ins(tries: Tries) -> dict[int, int]:
    """For each face, the lowest that serves the aim just as well."""
    pool, first_of = tries.pool, dict[object, int]()
    kind_of: Callable[[int], object] = int if pool.picks else pool.worth
    if isinstance(tries.aim, Has):
        kind_of = Pattern(tries.aim).kind_of
    return {face: first_of.setdefault(kind_of(face), face) for face in sorted(pool.die)}


def _judge(tries: Tries) -> Callable[[_Roll], bool]:
    pool, aim = tries.pool, tries.aim
    if isinstance(aim, Has):
        return Pattern(aim).holds_for

    def holds(roll: _Roll) -> bool:
        worths = [pool.worth(face) for face, copies in roll for _copy in range(copies)]
        total = sum(worths[pool.kept.start : pool.kept.stop])

        def value(side: Sum) -> int:
            return side.constant + sum(term.times * total for term in side.terms)

        return COMPARISONS[aim.comparison](value(aim.left), value(aim.right))

    return holds


def digits_of(tries: Tries) -> float:
    return tries.pool.count * tries.rolls * log10(sum(tries.pool.die.values()))


def seconds_for(tries: Tries) -> float:
    count, kinds = tries.pool.count, len(set(_stand_ins(tries).values()))
    rolls = min(comb(count + kinds - 1, count), 10**12)
    steps = rolls * count
    a_step = 1.6e-7 * (1 + digits_of(tries) / 400) * (1 + kinds / 150)
    return rolls * (6e-6 + min(count, kinds) * 2.5e-6) + steps * a_step * 2 * (tries.rolls + 1)


class BestPlay:
    """A set of dice is one number, with a digit for the copies of each face. So adding a die is an addition.

    A set's chance is a whole number, over a denominator that grows with each roll.
    """

    def __init__(self, tries: Tries) -> None:
        self.pool = tries.pool
        self._stand_ins, count = _stand_ins(tries), tries.pool.count
        weights: Counter[int] = Counter()
        for face, ways in tries.pool.die.items():
            weights[self._stand_ins[face]] += ways
        self._digit = {face: (count + 1) ** at for at, face in enumerate(sorted(weights))}
        self._die = [(self._digit[face], ways) for face, ways in weights.items()]
        self._cases = sum(weights.values())
        self._scale = self._cases**count
        sets: dict[int, tuple[tuple[int, int], ...]] = {0: ()}
        self._by_size: list[list[int]] = []
        for _size in range(count):
            self._by_size.append(list(sets))
            sets = self._with_one_more(sets)
        holds = _judge(tries)
        by_roll = {dice: int(holds(roll)) for dice, roll in sets.items()}
        self._after_keeping, self._denominator = by_roll, 1
        self.chances: list[Fraction] = []
        """With one roll, with two, and so on."""
        for roll in range(1, tries.rolls + 1):
            after_keeping = self._before_rolling(by_roll)
            self.chances.append(Fraction(after_keeping[0], self._scale**roll))
            if roll < tries.rolls:
                self._after_keeping, self._denominator = after_keeping, self._scale**roll
                by_roll = self._with_the_best_kept(after_keeping)

    def _with_one_more(self, sets: dict[int, tuple[tuple[int, int], ...]]) -> dict[int, tuple[tuple[int, int], ...]]:
        """The new die is never lower than the others, so each set is made once."""
        larger = {}
        for dice, roll in sets.items():
            for face, digit in reversed(self._digit.items()):
                if roll and face == roll[-1][0]:
                    larger[dice + digit] = (*roll[:-1], (face, roll[-1][1] + 1))
                    break
                larger[dice + digit] = (*roll, (face, 1))
        return larger

    def _before_rolling(self, by_roll: dict[int, int]) -> dict[int, int]:
        """The chance of each set that may be kept: the mean of those that have one more die."""
        chances = {dice: chance * self._scale for dice, chance in by_roll.items()}
        for sets in reversed(self._by_size):
            for dice in sets:
                chances[dice] = sum([chances[dice + digit] * ways for digit, ways in self._die]) // self._cases
        return chances

    def _with_the_best_kept(self, after_keeping: dict[int, int]) -> dict[int, int]:
        """The chance of each whole roll: the best of any set within it."""
        best = dict(after_keeping)
        for sets in self._by_size:
            for dice in sets:
                chance = best.pop(dice)
                for digit in self._digit.values():
                    if chance > best[dice + digit]:
                        best[dice + digit] = chance
        return best

    def to_keep(self, rolled: Sequence[int]) -> tuple[list[int], Fraction]:
        """From the first roll, with the chance that it leaves. Among equal choices, the most dice and the highest."""
        by_kind: dict[int, list[int]] = {}
        for face in sorted(rolled, reverse=True):
            by_kind.setdefault(self._digit[self._stand_ins[face]], []).append(face)
        choices = []
        for numbers in product(*(range(len(faces) + 1) for faces in by_kind.values())):
            dice = sum(digit * number for digit, number in zip(by_kind, numbers))
            kept = [face for faces, number in zip(by_kind.values(), numbers) for face in faces[:number]]
            choices.append((self._after_keeping[dice], len(kept), sum(kept), kept))
        chance, *_, kept = max(choices)
        return sorted(kept), Fraction(chance, self._denominator)
