"""Where on the table each card that a move names is to be tapped."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from fieldmanual.games.contract import Event
from fieldmanual.games.state_fields import parts_of
from fieldmanual.play.messages import ShownPart
from fieldmanual.play.showing import texts_of


class _Spot(NamedTuple):
    seat: int | None
    label: str
    zone: str
    """The same for whoever is to move, such as "own Hand"."""


class CardSpots:
    def __init__(
        self, cards: set[str], seats: list[list[ShownPart]], middle: list[ShownPart], mover: int | None
    ) -> None:
        self._spots: dict[str, list[_Spot]] = {}
        for seat, parts in ((None, middle), *enumerate(seats)):
            whose = "middle" if seat is None else "own" if seat == mover else "other"
            for part in (part for part in parts if part["kind"] in ("cards", "stack")):
                names = [name for row in part["rows"] for name in row]
                for name in cards.intersection(names[-1:] if part["kind"] == "stack" else names):
                    self._spots.setdefault(name, []).append(_Spot(seat, part["label"], f"{whose} {part['label']}"))

    def _named(self, move: Event) -> Iterator[tuple[str, str]]:
        """Each card on the table, after its field of the move, such as "Buy.card"."""
        for field, value in (parts_of(move) or {}).items():
            names = (name for name in texts_of(value) if name in self._spots)
            yield from ((f"{type(move).__name__}.{field}", name) for name in names)

    def narrow(self, zones: dict[str, list[str]], move: Event) -> None:
        """A hand and a market may have the same card. Over many moves, only one of them always has the one named."""
        for field, name in self._named(move):
            here = {spot.zone for spot in self._spots[name]}
            zones[field] = sorted(here.intersection(zones.get(field, here)))

    def of(self, move: Event, zones: Mapping[str, Sequence[str]]) -> list[list[str]]:
        """For each of its cards, where that may be tapped."""
        found = []
        for field, name in self._named(move):
            spots = [spot for spot in self._spots[name] if spot.zone in zones.get(field, ())] or self._spots[name]
            found.append([f"{'middle' if spot.seat is None else spot.seat}|{spot.label}|{name}" for spot in spots])
        return found
