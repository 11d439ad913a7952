"""A fallen card leaves a gap on the table, so the others keep their numbers. The rules see only those that stand."""

from collections.abc import Collection
from typing import NamedTuple

from .combat import Line


class Gap(NamedTuple):
    seat: int
    place: int
    """On the table, counting from 0 and counting other gaps."""
    rank: str
    """UNKNOWN if it was not recorded."""


class LaidLine(NamedTuple):
    """A line as it lies on the table."""

    cards: Line
    gaps: Collection[int] = ()

    @property
    def places(self) -> list[int]:
        """Of each card that stands."""
        return [place for place in range(len(self.cards) + len(self.gaps)) if place not in self.gaps][: len(self.cards)]

    def number(self, index: int) -> int:
        """What players call that one of its cards."""
        return self.places[index] + 1
