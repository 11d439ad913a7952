"""A game's own cards and dice: as JSON carries them, and as its engine and its odds read them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Self, TypedDict, TypeVar

from fieldmanual.text.words import listed, quoted

BLANK = "blank"
"""A face of a die with nothing on it."""
_MOST_OFFERED = 12

Value = int | float | str
_Item = TypeVar("_Item")


class CardRow(TypedDict):
    name: str
    """No other card has it."""
    title: str
    """As it is printed. Cards that differ may share one."""
    deck: str
    """Empty for the main one."""
    copies: int
    columns: dict[str, Value]
    """By heading. An empty cell is empty text."""


class Components(TypedDict):
    cards: list[CardRow]
    dice: dict[str, list[str]]
    """The faces of each, such as "blank", "3", "2 sail" or "sail + storm"."""
    sentences: list[str]
    hidden: list[str]
    """Both are headings: of the columns of long text, and of those that no face shows."""


NO_COMPONENTS = Components(cards=[], dice={}, sentences=[], hidden=[])


@lru_cache(maxsize=8192)
def folded(name: str) -> str:
    """The same for "Hit Points", "hit_points" and "hit-points"."""
    plain = unicodedata.normalize("NFC", name).lower().replace("’", "'")
    return re.sub(r"[\s_-]+", " ", plain).strip() or plain.strip()


@lru_cache(maxsize=1024)
def symbols_on(face: str) -> Mapping[str, int]:
    """A number or a blank is a symbol of its own."""
    found: Counter[str] = Counter()
    for part in face.split(" + "):
        several = re.fullmatch("([0-9]+) (.+)", part)
        found[several[2] if several else part] += int(several[1]) if several else 1
    return found


class ByName(dict[str, _Item]):
    """Any letter case finds an entry. It never changes, so a state may hold it, and the table does not draw it."""

    def __init__(self, entries: Iterable[tuple[str, _Item]] = ()) -> None:
        super().__init__(entries)
        self._spellings = {folded(name): name for name in self}

    def __missing__(self, name: str) -> _Item:
        if name not in self:
            names = [*self][:_MOST_OFFERED] + (["more"] if len(self) > _MOST_OFFERED else [])
            raise KeyError(f"there is no {quoted(name)}, only {listed(names) or 'nothing'}")
        return self[self._spellings[folded(name)]]

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and folded(name) in self._spellings

    def get(self, name: str, otherwise: object = None) -> object:  # type: ignore[override]
        return super().get(self._spellings.get(folded(name), name), otherwise)

    def __hash__(self) -> int:  # type: ignore[override]
        return len(self)

    def __deepcopy__(self, _copied: object) -> Self:
        return self


class Card(ByName[Value]):
    """Its columns. In a column of numbers, an empty cell is 0."""

    def __init__(self, name: str, columns: Iterable[tuple[str, Value]]) -> None:
        super().__init__(columns)
        self.name = name

    def __str__(self) -> str:
        return self.name


class Die(tuple[str, ...]):
    """Its faces. The table does not draw it."""


def cards_by_name(components: Components) -> ByName[Card]:
    rows = components["cards"]
    numbers = {(row["deck"], head) for row in rows for head, cell in row["columns"].items() if type(cell) is not str}

    def card(row: CardRow) -> Card:
        cells = row["columns"].items()
        return Card(
            row["name"], ((head, 0 if cell == "" and (row["deck"], head) in numbers else cell) for head, cell in cells)
        )

    return ByName((row["name"], card(row)) for row in rows)


def copies_by_deck(components: Components) -> ByName[tuple[str, ...]]:
    """A name for each copy."""
    decks: dict[str, list[str]] = {}
    for row in components["cards"]:
        decks.setdefault(row["deck"], []).extend([row["name"]] * row["copies"])
    return ByName((deck, tuple(names)) for deck, names in decks.items())
