"""Any state, view or move as numbers for a network.

A value gives named facts, such as ("hands+0*=Gale", 1) for a Gale in one's own hand. `fitting.vocabulary` picks the
names that are worth keeping.
"""

from collections.abc import Callable, Collection, Iterator, Sequence, Set
from enum import Enum
from functools import lru_cache
from typing import NamedTuple, TypedDict

from fieldmanual.games.components import ByName, Card, Die
from fieldmanual.games.contract import Event, Setup
from fieldmanual.games.state_fields import parts_of
from fieldmanual.players.network import INPUT

IS, ANY_ITEM, LENGTH = "=", "*", "#"
_LONGEST_WORD, _LONGEST_LIST, _DEEPEST_NAME, _REMEMBERED = 24, 200, 120, 2**16


class Shape(TypedDict):
    """What trial games showed of the fields."""

    per_seat: list[str]
    """Those with an entry for each seat. They are read from the seat that asks, so all seats learn as one."""
    seats: list[str]
    """Those that seem to hold a seat."""
    mover: str
    """One that always says whose move it is, if there is one."""
    boards: list[str]
    """The lists whose length never changes, so that each place may have a meaning."""


class Vocabulary(Shape):
    fields: list[str]
    scales: dict[str, float]
    """By fact, in the order of the network's inputs."""


class Split(NamedTuple):
    facts: list[tuple[str, float]]
    inner: list[tuple[str, object]]
    """Values that have further facts."""


def fields_of(value: object) -> dict[str, object]:
    return parts_of(value) or {"state": value}


class Reader:
    def __init__(self, shape: Shape, cards: ByName[Card]) -> None:
        self._per_seat, self._seats, self._boards = set(shape["per_seat"]), set(shape["seats"]), set(shape["boards"])
        self._cards = dict(cards)

    def table(self, seat: int, players: int, actor: int) -> Split:
        mover = (actor - seat) % players if actor >= 0 else actor
        return Split([(f"[seat]{IS}{seat}", 1), (f"[players]{IS}{players}", 1), (f"[mover]{IS}{mover}", 1)], [])

    def field(self, name: str, value: object, seat: int, players: int) -> Split:
        if name in self._per_seat and isinstance(value, Sequence) and len(value) == players:
            own, *others = entries = [*value[seat:], *value[:seat]]
            are_numbers = others and all(isinstance(each, int | float) for each in entries)
            lead = [(f"{name}[lead]", own - max(others))] if are_numbers else []
            return Split(lead, [(f"{name}+{after}", each) for after, each in enumerate(entries)])
        is_a_seat = name in self._seats and isinstance(value, int) and value >= 0
        after = [(f"{name}[after]{IS}{(value - seat) % players}", 1.0)] if is_a_seat and isinstance(value, int) else []
        return Split(after, [(name, value)])

    def move(self, move: Event, seat: int, players: int) -> Split:
        kind, found = f"[{type(move).__name__}]", Split([], [])
        for name, value in (parts_of(move) or {}).items():
            facts, inner = self.field(kind + name, value, seat, players)
            found = Split(found.facts + facts, found.inner + inner)
        return Split([(kind, 1), *found.facts], found.inner)

    def value(self, name: str, value: object) -> Split:
        if isinstance(value, Card | Enum):
            value = value.name
        if value is None:
            return Split([(f"{name}[none]", 1)], [])
        if isinstance(value, str):
            return Split([(f"{name}{IS}{value[: 2 * _LONGEST_WORD]}", 1), *self._columns(name, value)], [])
        if isinstance(value, int | float):
            amount = float(value) if abs(value) < 1e9 else 0.0
            return Split([(name, amount), (f"{name}{IS}{amount:g}", 1)], [])
        if isinstance(value, ByName | Die | Setup) or len(name) > _DEEPEST_NAME:
            return Split([], [])
        if (parts := parts_of(value) or getattr(value, "__dict__", None)) is not None:
            return Split([], [(f"{name}.{part}", each) for part, each in parts.items()])
        return self._items(name, value) if isinstance(value, Collection) else Split([], [])

    def _columns(self, name: str, card: str) -> Iterator[tuple[str, float]]:
        """What is learned of one card then holds for those like it."""
        for heading, cell in self._cards.get(card, {}).items():
            if not isinstance(cell, str):
                yield f"{name}:{heading}", cell
            elif cell not in ("", card) and len(cell) <= _LONGEST_WORD:
                yield f"{name}:{heading}{IS}{cell}", 1

    def _items(self, name: str, value: Collection[object]) -> Split:
        items = list(value)[-_LONGEST_LIST:]
        facts: list[tuple[str, float]] = [(name + LENGTH, len(value))]
        inner = [(name + ANY_ITEM, item) for item in items]
        if numbers := [item for item in items if isinstance(item, int | float) and abs(item) < 1e9]:
            facts += [(f"{name}[most]", max(numbers)), (f"{name}[least]", min(numbers))]
        if isinstance(value, Set):
            return Split(facts, inner)
        if name in self._boards:
            inner += [(f"{name}[{at}]", item) for at, item in enumerate(items)]
        elif items:
            inner += [(f"{name}[first]", items[0]), (f"{name}[last]", items[-1])]
        return Split(facts, inner)


class Encoder:
    """Most of a state is as it was a step ago, so each part's inputs are remembered."""

    def __init__(self, vocabulary: Vocabulary, cards: ByName[Card]) -> None:
        self._fields = vocabulary["fields"]
        self._inputs = {name: (place, scale) for place, (name, scale) in enumerate(vocabulary["scales"].items())}
        reader = Reader(vocabulary, cards)
        self._table, self._field = self._packing(reader.table), self._packing(reader.field)
        self._value, self.move = self._packing(reader.value), self._packing(reader.move)

    def _packing(self, split: Callable[..., Split]) -> Callable[..., bytes]:
        def packed(*given: object) -> bytes:
            facts, inner = split(*given)
            known = [(self._inputs[name], amount) for name, amount in facts if amount and name in self._inputs]
            own = [INPUT.pack(place, amount * scale) for (place, scale), amount in known]
            return b"".join([*own, *(self._value(*each) for each in inner)])

        remembered = lru_cache(_REMEMBERED)(packed)

        def either(*given: object) -> bytes:
            try:
                return remembered(*given)
            except TypeError:  # A list or a dictionary cannot be remembered.
                return packed(*given)

        return either

    def position(self, fields: dict[str, object], seat: int, players: int, actor: int) -> bytes:
        field = self._field
        own = [field(name, fields[name], seat, players) for name in self._fields if name in fields]
        return self._table(seat, players, actor) + b"".join(own)
