"""A dice expression, once it has been read."""

import operator
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

Ways = Mapping[int, int]
"""The number of equally likely cases, by total. A deck has the same shape: the copies of each value."""
DIGIT_DICE = {int("6" * dice): tuple(int("".join(roll)) for roll in product("123456", repeat=dice)) for dice in (2, 3)}
"""The faces of d66 and d666."""
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<=": operator.le,
    "<": operator.lt,
}


class Condition(NamedTuple):
    comparison: str
    number: int

    def holds(self, result: int) -> bool:
        return COMPARISONS[self.comparison](result, self.number)


@dataclass(frozen=True)
class Reroll:
    condition: Condition

    def applied(self, die: Ways) -> Ways:
        cases, again = sum(die.values()), sum(ways for result, ways in die.items() if self.condition.holds(result))
        if again in (0, cases):
            return die
        return {face: ways * (again if self.condition.holds(face) else again + cases) for face, ways in die.items()}


@dataclass(frozen=True)
class Explode:
    condition: Condition
    same_die: bool
    """The new roll adds to the die that exploded. Otherwise it is one more die."""


@dataclass(frozen=True)
class Pick:
    """Keeping or dropping some dice at one end."""

    keeps: bool
    highest: bool
    count: int

    def among(self, places: range) -> range:
        edge = len(places) - self.count if self.highest else self.count
        return places[edge:] if self.keeps == self.highest else places[:edge]


@dataclass(frozen=True)
class Pool:
    """Some dice that are alike."""

    count: int
    faces: tuple[int, ...]
    changes: tuple[Reroll | Explode, ...] = ()
    """To each die by itself, in order."""
    picks: tuple[Pick, ...] = ()
    success: Condition | None = None
    reach: int = 1
    """If it is endless: how far above its lowest it is followed. Whatever goes further counts as going that far."""

    @cached_property
    def kept(self) -> range:
        """Places among the dice, from the lowest up. It takes no account of dice that explosions bring."""
        places = range(self.count)
        for pick in self.picks:
            places = pick.among(places)
        return places

    @property
    def keeps_all(self) -> bool:
        return len(self.kept) == self.count

    @property
    def explosion(self) -> Explode | None:
        return next((change for change in self.changes if isinstance(change, Explode)), None)

    @property
    def later_reroll(self) -> Reroll | None:
        """One that comes after the explosion, and so sees the die's total."""
        return self.changes[-1] if self.changes[1:] and isinstance(self.changes[-1], Reroll) else None

    @cached_property
    def die(self) -> Ways:
        """One roll of one die, before it explodes."""
        first = self.changes[0] if self.changes else None
        return first.applied(Counter(self.faces)) if isinstance(first, Reroll) else Counter(self.faces)

    def worth(self, result: int) -> int:
        return int(self.success.holds(result)) if self.success else result

    @property
    def brings_dice(self) -> bool:
        return self.explosion is not None and not self.explosion.same_die

    @property
    def is_by_the_die(self) -> bool:
        """Whether it matters what each exploded die comes to, and not only what they all do."""
        same_die = self.explosion is not None and self.explosion.same_die
        return same_die and bool(self.picks or self.success or self.later_reroll)

    @cached_property
    def is_endless(self) -> bool:
        """Whether its total has no limit."""
        if not self.explosion or not self.count:
            return False
        is_limited = any(pick.keeps for pick in self.picks) if self.brings_dice else bool(self.success)
        return not is_limited and any(self.worth(face) for face in filter(self.explosion.condition.holds, self.faces))

    @property
    def _counted(self) -> tuple[int, int]:
        """The fewest and the most dice that count, apart from any that make it endless."""
        if not self.brings_dice or not self.picks:
            return len(self.kept), len(self.kept)
        (pick,) = self.picks
        return (min(pick.count, self.count), pick.count) if pick.keeps else (self.count - pick.count, self.count)

    @property
    def lowest(self) -> int:
        """No total is lower."""
        return 0 if self.success else min(dice * min(self.faces) for dice in self._counted)

    @property
    def highest(self) -> int:
        """Unless it is endless, no total is higher."""
        return max(dice * (1 if self.success else max(self.faces)) for dice in self._counted)


@dataclass(frozen=True)
class Card:
    """All the cards in an expression are dealt from one deck."""


class Term(NamedTuple):
    times: int
    of: "Pool | Card | Test"


@dataclass(frozen=True)
class Sum:
    constant: int = 0
    terms: tuple[Term, ...] = ()

    def __add__(self, other: "Sum") -> "Sum":
        return Sum(self.constant + other.constant, self.terms + other.terms)

    def __mul__(self, times: int) -> "Sum":
        return Sum(self.constant * times, tuple(term._replace(times=term.times * times) for term in self.terms))

    @property
    def cards(self) -> list[int]:
        """What each of its own cards is multiplied by."""
        return [term.times for term in self.terms if isinstance(term.of, Card)]

    @property
    def deals(self) -> int:
        """The number of places in it that deal cards: itself, and any comparison within it."""
        within = sum(term.of.deals for term in self.terms if isinstance(term.of, Test))
        return within + 1 if self.cards else within


@dataclass(frozen=True)
class Test:
    """Within a sum, it counts 1 if it holds and 0 if not."""

    left: Sum
    comparison: str
    right: Sum

    @property
    def sides(self) -> tuple[Sum, Sum]:
        """Two sums that are independent of each other. If both have cards, all go to the left."""
        if not (self.left.cards and self.right.cards):
            return self.left, self.right
        cards = Sum(0, tuple(term for term in self.right.terms if isinstance(term.of, Card)))
        rest = tuple(term for term in self.right.terms if not isinstance(term.of, Card))
        return self.left + cards * -1, Sum(self.right.constant, rest)

    @property
    def deals(self) -> int:
        return sum(side.deals for side in self.sides)


def pools_in(expression: Sum | Test) -> Iterator[Pool]:
    for side in (expression.left, expression.right) if isinstance(expression, Test) else (expression,):
        for _, part in side.terms:
            if isinstance(part, Pool):
                yield part
            elif isinstance(part, Test):
                yield from pools_in(part)
