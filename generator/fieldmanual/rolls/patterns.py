"""What a roll or a hand has: sets, runs and values."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import accumulate
from math import comb
from typing import NamedTuple

from fieldmanual.rolls.expression import Cards, Clause, Has
from fieldmanual.rolls.own import Named
from fieldmanual.rolls.pool import Ways
from fieldmanual.rolls.work import spend

_SECONDS_A_STEP, _SECONDS_A_TALLY = 2.2e-7, 4e-6


class Tally(NamedTuple):
    """All that matters about the faces gone through so far."""

    sets: tuple[int, ...]
    """The sizes of the largest."""
    run: int
    """Up to the last face."""
    longest: int
    values: tuple[int, ...]
    """How many there are of each value that is asked about."""


class _Faces(NamedTuple):
    """Some that need not be told apart."""

    face: int
    """Any one of them."""
    ways: int
    """To roll each, or its copies in the deck."""
    number: int
    follows_on: bool
    """The value just below it is a face too."""


_Going = Mapping[Tally, Mapping[int, int]]
"""Each tally's ways, by the number of dice or cards that have no face yet."""


class Pattern:
    """Counts only as high as its clauses need, unless it is to count `in_full`."""

    def __init__(self, has: Has, in_full: bool = False) -> None:
        self._has, clauses = has, [clause for choice in has.choices for clause in choice]

        def enough(some: Iterable[Clause], most_on_one: int = 1) -> int:
            most = has.source.count * most_on_one
            needs = [number + (comparison in ("=", "<=")) for comparison, number in (each.wanted for each in some)]
            return most if in_full and needs else min(max(needs, default=0), most)

        alike = [clause for clause in clauses if clause.counts == "alike"]
        ranks = range(max((clause.rank + 1 for clause in alike), default=0))
        self._set_limits = [enough(clause for clause in alike if clause.rank >= rank) for rank in ranks]
        self._run_limit = enough(clause for clause in clauses if clause.counts == "row")
        by_value = [clause for clause in clauses if clause.counts == "value"]
        self._value_limits = {
            values: enough(
                (each for each in by_value if each.values == values),
                max(values.amounts) if isinstance(values, Named) else 1,
            )
            for values in (clause.values for clause in by_value)
        }
        self.nothing = Tally((0,) * len(ranks), 0, 0, (0,) * len(self._value_limits))

    def kind_of(self, face: int) -> object:
        """Faces of one kind need not be told apart."""
        if self._set_limits or self._run_limit:
            return face
        return self._counts_for(face)

    def _counts_for(self, face: int) -> tuple[int, ...]:
        """How many it is of each thing that is asked about."""
        return tuple(values.amount(face) for values in self._value_limits)

    def after(self, tally: Tally, face: int, copies: int, follows_on: bool) -> Tally:
        sets, run, longest, values = tally
        if not copies:
            return Tally(sets, 0, longest, values)
        if sets and copies > sets[-1]:
            sets = tuple(map(min, sorted((*sets, copies), reverse=True), self._set_limits))
        if longest < self._run_limit:
            run = run + 1 if follows_on else 1
            longest = max(longest, run)
        if values:
            values = tuple(
                min(so_far + copies * wanted.amount(face), limit)
                for so_far, (wanted, limit) in zip(values, self._value_limits.items())
            )
        return Tally(sets, run if longest < self._run_limit else 0, longest, values)

    def count_in(self, tally: Tally, clause: Clause) -> int:
        if clause.counts == "value":
            return tally.values[list(self._value_limits).index(clause.values)]
        return tally.sets[clause.rank] if clause.counts == "alike" else tally.longest

    def holds(self, tally: Tally) -> bool:
        return any(all(each.wanted.holds(self.count_in(tally, each)) for each in some) for some in self._has.choices)

    def holds_for(self, roll: Iterable[tuple[int, int]]) -> bool:
        """Each face that is in it, from the lowest, with its copies."""
        tally, last = self.nothing, None
        for face, copies in roll:
            tally, last = self.after(tally, face, copies, last == face - 1), face
        return self.holds(tally)

    def _groups(self, deck: Ways) -> list[_Faces]:
        """From the lowest up. Without a run to look for, faces that are as likely as each other can go together."""
        source = self._has.source
        ways_of = deck if isinstance(source, Cards) else source.die
        groups: dict[object, _Faces] = {}
        for face, ways in sorted(ways_of.items()):
            wanted = self._counts_for(face)
            key = face if self._run_limit else (wanted, ways) if self._set_limits else wanted
            if not (group := groups.get(key)):
                groups[key] = _Faces(face, ways, 1, face - 1 in ways_of)
            elif self._set_limits:
                groups[key] = group._replace(number=group.number + 1)
            else:
                groups[key] = group._replace(ways=group.ways + ways)
        return list(groups.values())

    def least_seconds(self, deck: Ways) -> float:
        """As if only its largest count were asked for. `tallies` refuses the rest once it sees how many there are."""
        count, groups = self._has.source.count, self._groups(deck)
        copies = min(max(group.ways for group in groups), count) if isinstance(self._has.source, Cards) else count
        tallies = max(1, min(max(self._set_limits, default=0), copies), min(self._run_limit, len(groups)) ** 2 / 2)
        # Among faces that go together, fewer dice are left for each further one.
        passes = sum(max(min(group.number, count / 4), 1) for group in groups)
        return max(passes - 1, 1) * tallies * copies * (_SECONDS_A_TALLY / 2 + count * _SECONDS_A_STEP / 5)

    def tallies(self, deck: Ways) -> dict[Tally, int]:
        """Goes through the faces, asking how many dice or cards show each."""
        count, groups = self._has.source.count, self._groups(deck)
        bits = (sum(group.ways * group.number for group in groups) ** count).bit_length()
        going: _Going = {self.nothing: {count: 1}}
        for at, group in enumerate(groups, 1):
            after: defaultdict[Tally, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
            for tally, by_left in going.items():
                _add(after[self.after(tally, group.face, 0, group.follows_on)], by_left, 1)
            # There are never fewer tallies for a later group, so none will take less than this one does.
            to_come = (len(groups) - at) * self._seconds_for(going, group, bits)
            for showing in range(1, min(group.number, count) + 1):
                spend(self._seconds_for(going, group, bits), to_come)
                going = self._with_one_more_face(going, group, is_last=at == len(groups) and showing == group.number)
                for tally, by_left in going.items():
                    _add(after[tally], by_left, comb(group.number, showing))
            going = dict(after)
        return {tally: by_left[0] for tally, by_left in going.items() if 0 in by_left}

    def _most_copies(self, group: _Faces) -> int:
        source = self._has.source
        return min(group.ways, source.count) if isinstance(source, Cards) else source.count

    def _seconds_for(self, going: _Going, group: _Faces, bits: int) -> float:
        most = self._most_copies(group)
        steps = [min(left, most) + 1 for by_left in going.values() for left in by_left]
        return sum(steps) * _SECONDS_A_STEP * (1 + bits / 600) + len(going) * max(steps, default=0) * _SECONDS_A_TALLY

    def _with_one_more_face(self, going: _Going, group: _Faces, is_last: bool) -> _Going:
        """At least one die or card shows it. The last face takes all that are left."""
        after: defaultdict[Tally, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
        source, most = self._has.source, max((left for by_left in going.values() for left in by_left), default=0)
        # By how many are left, the ways to choose which dice show it. The cards of a hand have no order.
        places = [1] * (most + 1)
        for copies in range(1, min(self._most_copies(group), most) + 1):
            if isinstance(source, Cards):
                own = comb(group.ways, copies)
            else:
                own, places = group.ways**copies, [0, *accumulate(places[:-1])]
            for tally, by_left in going.items():
                if lefts := [left for left in by_left if left == copies or (left > copies and not is_last)]:
                    ways = after[self.after(tally, group.face, copies, group.follows_on)]
                    for left in lefts:
                        ways[left - copies] += by_left[left] * own * places[left]
        return after


def _add(into: defaultdict[int, int], by_left: Mapping[int, int], times: int) -> None:
    for left, ways in by_left.items():
        into[left] += ways * times
