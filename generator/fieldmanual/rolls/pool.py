"""Some dice that are alike, and what is done to them."""

import operator
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

Ways = Mapping[int, int]
"""The number of equally likely cases, by total. A deck has the same shape: the copies of each value."""
MOST_DICE = 500
DIGIT_DICE = {int("6" * dice): tuple(int("".join(roll)) for roll in product("123456", repeat=dice)) for dice in (2, 3)}
"""The faces of d66 and d666."""
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<=": operator.le,
    "<": operator.lt,
}


class Condition(NamedTuple):
    comparison: str
    number: int

    def holds(self, result: float) -> bool:
        return COMPARISONS[self.comparison](result, self.number)

    def amount(self, face: int) -> int:
        """How many that face counts for."""
        return int(self.holds(face))


class Reroll(NamedTuple):
    condition: Condition
    repeats: bool = False
    """Until the die shows something else. Otherwise only once."""

    def applied(self, die: Ways) -> Ways:
        if self.repeats:
            return {face: ways for face, ways in die.items() if not self.condition.holds(face)}
        cases, again = sum(die.values()), sum(ways for result, ways in die.items() if self.condition.holds(result))
        if again in (0, cases):
            return die
        return {face: ways * (again if self.condition.holds(face) else again + cases) for face, ways in die.items()}


class Limit(NamedTuple):
    """A face beyond this number counts as the number."""

    number: int
    is_least: bool

    def applied(self, die: Ways) -> Ways:
        limited: Counter[int] = Counter()
        for face, ways in die.items():
            limited[max(face, self.number) if self.is_least else min(face, self.number)] += ways
        return limited


class Explode(NamedTuple):
    condition: Condition
    same_die: bool
    """The new roll adds to the die that exploded. Otherwise it is one more die."""


class Pick(NamedTuple):
    """Keeping or dropping some dice at one end."""

    keeps: bool
    highest: bool
    number: int

    def among(self, places: range) -> range:
        edge = max(len(places) - self.number, 0) if self.highest else self.number
        return places[edge:] if self.keeps == self.highest else places[:edge]


class OwnDie(NamedTuple):
    name: str
    symbol: str = ""
    """If a face is worth as many as it has of this."""
    faces: tuple[str, ...] = ()
    """If they have no worth. The pool's own faces are then places in this list."""


@dataclass(frozen=True)
class Pool:
    count: int
    faces: tuple[int, ...]
    changes: tuple[Reroll | Limit, ...] = ()
    """To each roll of a die, in order."""
    explosion: Explode | None = None
    later_reroll: Reroll | None = None
    """One that comes after the explosion, and so sees the die's total."""
    picks: tuple[Pick, ...] = ()
    success: Condition | None = None
    reach: int = 1
    """If it is endless: how far above its lowest it is followed. Whatever goes further counts as going that far."""
    is_cut_short: bool = False
    """Going further could change the answer, though it is very unlikely."""
    own: OwnDie | None = None

    @property
    def symbols(self) -> tuple[str, ...]:
        """The faces of a game's own die, if they have no worth."""
        return self.own.faces if self.own else ()

    def of(self, count: int) -> "Pool":
        return replace(self, count=count)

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

    @cached_property
    def die(self) -> Ways:
        """One roll of one die, before it explodes."""
        die: Ways = Counter(self.faces)
        for change in self.changes:
            die = change.applied(die)
        return die

    def worth(self, result: int) -> int:
        return int(self.success.holds(result)) if self.success else result

    def worths(self, die: Ways) -> Ways:
        if not self.success:
            return die
        hits = sum(ways for result, ways in die.items() if self.success.holds(result))
        return {worth: ways for worth, ways in ((0, sum(die.values()) - hits), (1, hits)) if ways}

    @property
    def is_plain(self) -> bool:
        """Every die counts, once and by its face."""
        return not (self.explosion or self.picks or self.success)

    @property
    def brings_dice(self) -> bool:
        return self.explosion is not None and not self.explosion.same_die

    @property
    def is_empty(self) -> bool:
        """Only a number of dice that is itself rolled can leave none after dropping some."""
        return not self.count or not (self.kept or self.brings_dice)

    @property
    def is_by_the_die(self) -> bool:
        """Whether it matters what each exploded die comes to, and not only what they all do."""
        same_die = self.explosion is not None and self.explosion.same_die
        return same_die and bool(self.picks or self.success or self.later_reroll)

    @cached_property
    def is_endless(self) -> bool:
        """Whether its total has no limit."""
        if not self.explosion or self.is_empty:
            return False
        is_limited = any(pick.keeps for pick in self.picks) if self.brings_dice else bool(self.success)
        return not is_limited and any(self.worth(face) for face in filter(self.explosion.condition.holds, self.die))

    @property
    def _counted(self) -> tuple[int, int]:
        """The fewest and the most dice that count, apart from any that make it endless."""
        if not self.brings_dice or not self.picks or not self.count:
            return len(self.kept), len(self.kept)
        (pick,) = self.picks
        return len(self.kept), pick.number if pick.keeps else self.count

    @property
    def lowest(self) -> int:
        """No total is lower."""
        if self.success:
            return 0 if self.explosion else len(self.kept) * min(map(self.worth, self.die))
        return min(dice * min(self.die) for dice in self._counted)

    @property
    def highest(self) -> int:
        """Unless it is endless, no total is higher."""
        return max(dice * (1 if self.success else max(self.die)) for dice in self._counted)
