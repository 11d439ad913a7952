"""A game on paper, when nobody has written for these small spaces. A piece that would be of no use is left out."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple, TypedDict

from fieldmanual.graphics.fonts import heading_width, shortened, text_width
from fieldmanual.paper import summary
from fieldmanual.paper.data import CheatSheet, Face, NumberedFace, NumberedLine, OddsFace
from fieldmanual.paper.own_deck import deck_pieces, dice_pieces
from fieldmanual.paper.printing import Piece, Printing, Short
from fieldmanual.rulebook.model import Aid, Rule, Section, Step, blocks_of
from fieldmanual.rulebook.prose import Block, Spans, plain, runs_in
from fieldmanual.tables.table import ShownRow, Table
from fieldmanual.text.language import N_, _

_MOST_FACES, _MOST_WORDY_FACES = 8, 4
"""Eight faces fill one sheet."""
_ROWS_A_FACE = 14
_MOST_COLUMNS = 8
"""Of a table on the player card."""
_GAP = 0.45
_LARGE_LINE, _LARGE_LINES, _LARGE_GAP = 23, 28, 1.0
"""For the game on one page, in ems and lines of 18 pt."""
_THE_REST = N_("The rulebook has the rest")
_TABLE_WIDTH, _WIDEST_LABEL, _WIDEST_TITLE, _WIDEST_FOOT = 16.5, 7.5, 18, 34
_TITLE_POINTS, _FACE_POINTS = 17, 150
"""The size of a card's title, and the width that it may take."""
_SHEET_COLUMN, _SHEET_LINES, _CELLS_A_SHEET = 27, 56, 600
"""In ems and lines of the cheat sheet's smallest type, which it sets in two columns."""
_COLUMNS_IN_HALF, _LETTERS_IN_HALF = 5, 50
"""A larger table, or a longer line of a diagram, takes the sheet's whole width."""


class _Room(NamedTuple):
    """What a card's face holds. The template goes to smaller type if this proves wrong."""

    ems: float
    lines: float


_IN_USUAL_TYPE, _IN_SMALL_TYPE = _Room(15, 17), _Room(18, 20)


class _Entry(TypedDict):
    kind: str
    number: str
    title: str
    blocks: list[Block]


class _Text(TypedDict):
    """All the rules, or the designer's own summary of them."""

    minute: list[Spans]
    entries: list[_Entry]
    note: str
    wide: bool


class _SummarySheet(CheatSheet):
    text: _Text
    small_tables: bool


class _Steps(NamedTuple):
    lines: list[Spans]
    is_whole: bool


class AutomaticPrinting(Printing):
    sheet_template = "designers-cheat-sheet.typ"
    about_cards = N_("The game in brief, and as many of its tables as will go on cards.")
    for_club_nights = False

    def left_out(self) -> dict[Short, str]:
        steps = "begin the rules with a short numbered list, or put one under a heading called Summary"
        wanted = {Short.PLAYER_CARD: self._card_faces, Short.ONE_PAGE: self.one_page(), Short.CHEAT_SHEET: self._text}
        return {
            piece: f"shorten the summary, or {steps}" if self._steps else steps
            for piece, made in wanted.items()
            if not made
        }

    @cached_property
    def _steps(self) -> list[_Steps]:
        """The ways to put the game in a few steps, the best first."""
        lists = [list(map(summary.for_a_sheet, self.rulebook.minute))]
        lists += map(summary.steps_in, summary.summaries(self.rulebook))
        whole = [lines for lines in lists if lines]
        starts = ([summary.first_sentence(line) for line in lines] for lines in whole)
        return [*(_Steps(lines, True) for lines in whole), *(_Steps(lines, False) for lines in starts)]

    def _on_faces(self, most: int, *rooms: _Room) -> list[Face]:
        """The first steps that go on that many."""
        needs = self.rulebook.needs if text_width(self.rulebook.needs) <= _WIDEST_FOOT else ""
        for steps in self._steps:
            rows = [NumberedLine(str(at), line) for at, line in enumerate(steps.lines, 1)]
            foot = needs if steps.is_whole else _(_THE_REST)
            packings = [_packed(rows, room) for room in rooms]
            if packed := min((each for each in packings if 0 < len(each) <= most), key=len, default=None):
                return [
                    NumberedFace(kind="steps", title=_("How to play"), foot=foot or None, rows=each) for each in packed
                ]
        return []

    @cached_property
    def _card_faces(self) -> list[Face]:
        return self._on_faces(2, _IN_USUAL_TYPE, _IN_SMALL_TYPE)

    def faces(self) -> list[Face]:
        faces = self._on_faces(_MOST_WORDY_FACES, _IN_USUAL_TYPE)
        for table in self.figures.tables:
            own = list(self._table_faces(table))
            if len(faces) + len(own) <= _MOST_FACES:
                faces += own
        return faces

    def deck(self) -> list[Piece]:
        return [*deck_pieces(self.rulebook), *dice_pieces(self.rulebook)]

    def player_card(self) -> tuple[Face, Face]:
        """How to play comes first. The back has a table only if the front has room for every step."""
        front, *more = self._card_faces
        return front, more[0] if more else self._small_table() or front

    def _small_table(self) -> OddsFace | None:
        """The first that will go on one face, with some of its rows and columns left out if need be."""
        for table in self.figures.tables:
            for columns in range(_MOST_COLUMNS, 1, -1):
                faces = list(self._table_faces(table.thinned(_ROWS_A_FACE, columns)))
                if len(faces) == 1:
                    return faces[0]
        return None

    def one_page(self) -> list[Aid]:
        aids = []
        for steps in self._steps:
            height = sum(max(summary.lines_taken(line, _LARGE_LINE), 1.4) + _LARGE_GAP for line in steps.lines)
            feet = (self.rulebook.needs, "") if steps.is_whole else (_("The rulebook has the rest."),)
            if height <= _LARGE_LINES:
                aids += [Aid([Step(_in_one_size(line)) for line in steps.lines], foot=foot) for foot in feet]
        return aids

    def _table_faces(self, table: Table) -> Iterator[OddsFace]:
        title = shortened(table.title.upper(), _WIDEST_TITLE, heading_width)
        (whole,) = table.shown(places=1 if len(table.columns) <= 3 else 0, widest=len(table.columns))["panels"]
        corner, heads = _label(table.corner), list(map(_label, whole["columns"]))
        rows: list[ShownRow] = [{**row, "label": _label(row["label"])} for row in whole["rows"]]
        label = max(heading_width(text) for text in (corner, *(_label(row["label"]) for row in whole["rows"])))
        column = max(
            *map(heading_width, heads), *(text_width(cell["text"]) for row in whole["rows"] for cell in row["cells"])
        )
        room = int((_TABLE_WIDTH - label) / (column + 0.5))
        for down in _even_parts(len(rows), _ROWS_A_FACE) if room > 0 else ():
            for across in _even_parts(len(heads), room):
                some: list[ShownRow] = [
                    {**row, "cells": own["cells"][across]} for row, own in zip(rows[down], whole["rows"][down])
                ]
                yield {
                    "kind": "odds",
                    "title": title,
                    "title_size": min(_TITLE_POINTS, _FACE_POINTS / heading_width(title)),
                    "foot": _foot_of(table),
                    "corner": corner,
                    "panel": {"columns": heads[across], "rows": some, "across": _label(table.across)},
                }

    def sheet(self, common: CheatSheet) -> _SummarySheet:
        assert self._text
        cells = sum(len(table.rows) * len(table.columns) for table in self.figures.tables)
        return {**common, "text": self._text, "small_tables": 0 < cells <= _CELLS_A_SHEET}

    @cached_property
    def _text(self) -> _Text | None:
        """The fullest that fits one sheet."""
        rulebook, rest = self.rulebook, _("The rulebook has the rest.")
        minute, rules = list(map(summary.for_a_sheet, rulebook.minute)), summary.rules_alone(rulebook)
        opening = [*rulebook.before_minute, *rulebook.after_minute]
        pictures = (span for run in runs_in(rulebook.blocks()) for span in run if "picture" in span)
        note = "" if all(map(summary.is_small, pictures)) else _("The pictures are in the rulebook.")
        note = rest if rulebook.footnotes else note
        brief = [summary.with_rules(place) for place in summary.summaries(rulebook)]
        # With a list of steps, what stands round it only sets the scene.
        ways = [(minute, [] if minute and rules else opening, rules, note)]
        ways += [(minute, [], [place for places in brief for place in places], rest)]
        ways += [([], [], places, rest) for places in brief] + [(minute, [], [], rest)]
        texts = (_sheet_text(*way) for way in ways)
        return next((text for text in texts if _fits_a_sheet(text)), None)


def _foot_of(table: Table) -> str | None:
    if table.is_part:
        return _("This is a part of the table. The rulebook has it all.")
    return table.reading if 0 < text_width(table.reading) <= _WIDEST_FOOT else None


def _sheet_text(minute: list[Spans], opening: list[Block], places: Sequence[Section | Rule], note: str) -> _Text:
    entries: list[_Entry] = [{"kind": "opening", "number": "", "title": "", "blocks": summary.printable(opening)}]
    for place in places:
        kind, blocks = "rule" if isinstance(place, Rule) else "section", summary.printable(blocks_of(place))
        entries.append({"kind": kind, "number": place.number, "title": place.title, "blocks": blocks})
    # A title stays only if something stands under it.
    entries = [each for each in entries if each["blocks"] or each["kind"] == "section"]
    heads_rules = [following["kind"] == "rule" for following in entries[1:]] + [False]
    entries = [each for each, heads in zip(entries, heads_rules) if each["blocks"] or heads]
    wide = any(_is_wide(block) for each in entries for block in each["blocks"])
    return {"minute": minute, "entries": entries, "note": note, "wide": wide}


def _fits_a_sheet(text: _Text) -> bool:
    whole = 2.1 * _SHEET_COLUMN
    columns, ems = (1, whole) if text["wide"] else (2, _SHEET_COLUMN)
    height = sum(summary.lines_taken(step, whole) + 0.7 for step in text["minute"])
    for entry in text["entries"]:
        if height > _SHEET_LINES:
            return False
        is_rule = entry["kind"] == "rule"
        title = text_width(entry["title"]) / ems + 0.3 if is_rule else 1.9
        height += (title + summary.height_of(entry["blocks"], ems - 2 if is_rule else ems)) / columns
    return 0 < height <= _SHEET_LINES


def _is_wide(block: Block) -> bool:
    if block["kind"] == "code":
        return max(map(len, plain(block["spans"]).split("\n"))) > _LETTERS_IN_HALF
    return block.get("columns", 0) > _COLUMNS_IN_HALF


def _in_one_size(spans: Spans) -> Spans:
    """Code, and what is raised or lowered, is set smaller than its line."""
    same = [span.copy() for span in spans]
    for span in (span for span in same if "marks" in span):
        span["marks"] = [mark for mark in span["marks"] if mark not in ("code", "sup", "sub")]
    return same


def _packed(rows: list[NumberedLine], room: _Room) -> list[list[NumberedLine]]:
    """Onto faces. Empty if one of them is too long for a face by itself."""
    heights = [summary.lines_taken(spans, room.ems) + _GAP for __, spans in rows]
    if not rows or max(heights) > room.lines:
        return []
    faces: list[list[NumberedLine]] = []
    left = 0.0
    for row, height in zip(rows, heights):
        if height > left:
            faces.append([])
            left = room.lines
        faces[-1].append(row)
        left -= height
    return faces


def _label(text: str) -> str:
    return shortened(text, _WIDEST_LABEL, heading_width)


def _even_parts(count: int, most: int) -> list[slice]:
    size = ceil(count / ceil(count / most))
    return [slice(start, start + size) for start in range(0, count, size)]
