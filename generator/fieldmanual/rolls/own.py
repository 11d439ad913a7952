"""A game's own decks and dice, as a question names them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from fieldmanual.edition import key_names
from fieldmanual.games.components import NO_COMPONENTS, CardRow, Components, Value, folded
from fieldmanual.rolls.pool import Condition
from fieldmanual.text.language import _
from fieldmanual.text.words import listed, quoted

NAME = "name"
"""Stands for the column of names, whatever its heading."""
_BETWEEN_ITEMS, _WORD = re.compile(r"[,;/|·—–]| - "), re.compile(r"\w+(?:'\w+)?")
_NOTATION = re.compile(r"(d|df|cards?|max|min|floor|ceil|wins|has|have|in)(?![^\W\d])")
_Index = dict[str, dict[str, set[int]]]
"""By word, then by heading: the rows that have it there."""


class Named(NamedTuple):
    """Some cards of a deck, or a symbol on a die."""

    word: str
    amounts: tuple[int, ...]
    """How many each counts for, by its row or its face."""
    column: str = ""
    """Where the word was found. Empty for a symbol."""

    def amount(self, face: int) -> int:
        return self.amounts[face]


def did_you_mean(typed: str, names: Sequence[str]) -> str:
    """As a further sentence; empty unless one is close."""
    by_folded = {folded(name): name for name in names}
    close = key_names.nearest(folded(typed), by_folded)
    return f" {key_names.did_you_mean(by_folded[close])}" if close else ""


def as_typed(name: str) -> str:
    """As a question would have it."""
    is_plain = re.fullmatch(r"[^\W\d]\w*", name) and name.lower() not in ("and", "or", "no", "of", "alike", "exactly")
    return name if is_plain else f'"{name}"'


def is_free_name(name: str) -> bool:
    """For a die or a deck: whether the notation could not mean something else by it."""
    return bool(re.fullmatch(r"[^\W\d][\w ]*", folded(name))) and not _NOTATION.match(folded(name))


class NamedDeck:
    def __init__(self, name: str, rows: Sequence[CardRow], components: Components) -> None:
        self.name, self.rows = name, rows
        self._sentences, self._hidden = components["sentences"], components["hidden"]
        self._headings = {folded(head): head for row in rows for head in row["columns"]}

    @property
    def size(self) -> int:
        return sum(row["copies"] for row in self.rows)

    def _cells(self, heading: str) -> list[Value]:
        return [row["title"] if heading == NAME else row["columns"].get(heading, "") for row in self.rows]

    @cached_property
    def number_columns(self) -> list[str]:
        """Those of whole numbers alone."""
        kinds = {head: {type(cell) for cell in self._cells(head) if cell != ""} for head in self._headings.values()}
        return [head for head, found in kinds.items() if found == {int} and head not in self._hidden]

    def heading(self, typed: str) -> str:
        if folded(typed) not in self._headings and folded(typed) != NAME:
            headings = [head for head in self._headings.values() if head not in self._hidden]
            raise ValueError(
                _("these cards have no column {typed}.", typed=quoted(typed)) + did_you_mean(typed, headings)
            )
        return self._headings.get(folded(typed), NAME)

    def has_gaps(self, heading: str) -> bool:
        return "" in self._cells(heading)

    def worths(self, heading: str) -> tuple[int, ...]:
        """By row. An empty cell counts 0."""
        cells = self._cells(heading)
        for row, cell in zip(self.rows, cells):
            if cell != "" and not isinstance(cell, int):
                holes = {"name": row["title"], "typed": quoted(cell), "column": heading}
                raise ValueError(_("{name} has {typed} under {column}, which is not a whole number.", **holes))
        return tuple(int(cell or 0) for cell in cells)

    def worth(self, heading: str, wanted: Condition) -> Named:
        """The cards whose number there is as wanted. An empty cell has none."""
        amounts = tuple(int(not isinstance(cell, str) and wanted.holds(cell)) for cell in self._cells(heading))
        return Named(f"{wanted.comparison} {wanted.number}".removeprefix("= "), amounts, heading)

    def _indexed(self, within_text: bool) -> _Index:
        index: _Index = defaultdict(lambda: defaultdict(set))
        titles = self._cells(NAME)
        for heading in (NAME, *(head for head in self._headings.values() if self._cells(head) != titles)):
            is_text = heading == NAME or heading in self._sentences
            for at, cell in enumerate(self._cells(heading)):
                text = folded(str(cell))
                if within_text:
                    words = _WORD.findall(text) if is_text else []
                else:
                    words = [text] if is_text else [text, *_BETWEEN_ITEMS.split(text), *_WORD.findall(text)]
                for word in filter(None, map(str.strip, words)):
                    index[word][heading].add(at)
        return index

    @cached_property
    def _labels(self) -> _Index:
        return self._indexed(within_text=False)

    @cached_property
    def _words_in_text(self) -> _Index:
        return self._indexed(within_text=True)

    def _places(self, word: str, heading: str) -> dict[str, set[int]]:
        """A name or a kind comes before a word in a sentence, and each as it was typed before its singular."""
        if heading and heading != NAME and self._cells(heading) == self._cells(NAME):
            heading = NAME
        for within_text in (False, True):
            index = self._words_in_text if within_text else self._labels
            for form in (word, word.removesuffix("s"), word.removesuffix("es")):
                places = index.get(form, {}).items()
                found = {
                    head: rows for head, rows in places if (head == heading if heading else head not in self._hidden)
                }
                if found:
                    return found
        return {}

    def called(self, typed: str, heading: str = "") -> Named:
        """By name, or by a word in any column or in the one given."""
        places = self._places(folded(typed), heading)
        if not places:
            close = did_you_mean(typed, [*self._labels_shown(heading)])
            raise ValueError(_("no card is called {typed}, or has that word.", typed=quoted(typed)) + close)
        (column, rows), *others = places.items()
        if any(each != rows for __, each in others):
            ways = listed((f"{as_typed(head)}:{as_typed(typed)}" for head in places), "or")
            raise ValueError(_("that could mean two things. {advice}", advice=_("Write {first}.", first=ways)))
        cell = str(self._cells(column)[min(rows)])
        word = cell if folded(cell) in (folded(typed), folded(typed).removesuffix("s")) else typed
        return Named(word, tuple(int(at in rows) for at in range(len(self.rows))), column)

    def _labels_shown(self, heading: str) -> set[str]:
        headings = [heading] if heading else [NAME, *(self._headings.values())]
        shown = (head for head in headings if head == heading or head not in (*self._sentences, *self._hidden))
        return {cell for head in shown for cell in self._cells(head) if isinstance(cell, str)}

    def commonest_kind(self) -> Named:
        """To start a question from: the label that most different cards share, though not all."""
        shared = [
            (len(rows), word, head)
            for word, places in self._labels.items()
            for head, rows in places.items()
            if len(places) == 1 and head not in (*self._sentences, *self._hidden) and word[0].isalpha()
            if len(rows) < len(self.rows) and '"' not in word
        ]
        __, word, heading = max(shared, key=lambda each: each[0], default=(0, self.rows[0]["title"], NAME))
        return self.called(word, heading)


class Own:
    def __init__(self, components: Components) -> None:
        self.components = components
        by_deck: dict[str, list[CardRow]] = {}
        for row in components["cards"]:
            by_deck.setdefault(row["deck"], []).append(row)
        self.decks = {folded(name): NamedDeck(name, rows, components) for name, rows in by_deck.items()}
        self.dice = {folded(name): (name, faces) for name, faces in components["dice"].items()}
        self.all_cards = NamedDeck("", components["cards"], components)
        names = sorted(filter(is_free_name, [*self.dice, *self.decks]), key=len, reverse=True)
        either = "|".join("[ _-]".join(map(re.escape, name.split())) for name in names)
        self.pattern = rf"(?:{either})(?!\w)" if names else ""
        """Finds the name of a die or a further deck, in small letters."""

    def __bool__(self) -> bool:
        return bool(self.decks or self.dice)

    @property
    def main_deck(self) -> NamedDeck | None:
        return next(iter(self.decks.values()), None)


NOTHING_OF_ITS_OWN = Own(NO_COMPONENTS)
