"""A game on paper, when nobody has written for these small spaces. Each takes as much as it can hold."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil
from typing import TypedDict

from fieldmanual.graphics.fonts import heading_width, shortened, text_width
from fieldmanual.paper.data import CheatSheet, Face, NumberedFace, NumberedLine, OddsFace
from fieldmanual.paper.printing import Printing
from fieldmanual.rulebook.model import Aid, Rule, Section, Step
from fieldmanual.rulebook.prose import Block, Spans, all_text, in_one_run, led_by, plain
from fieldmanual.tables.table import ShownRow, Table
from fieldmanual.text.language import N_, _

_MOST_FACES, _MOST_WORDY_FACES = 8, 4
"""Eight faces fill one sheet."""
_ROWS_A_FACE = 14
# In ems of 9 pt. The template may go down to 7 pt, which leaves room for these to be wrong.
_LINE, _LINES_A_FACE, _GAP = 13.5, 18, 0.5
_LINES_IN_SMALL_TYPE, _MOST_SHORTENED, _MOST_COLUMNS = 23, 8, 8
"""On a face of the player card, which must hold all that it can."""
_LARGE_LINE, _MOST_STEPS, _LETTERS_AN_EM = 25, 12, 6
_SHORTER_PAGES = ((8, 4), (8, 2), (10, 1), (4, 1))
"""For the game on one page, when it is too long: the most steps, and the most lines of each."""
_THE_REST = N_("The rulebook has the rest")
_TABLE_WIDTH, _WIDEST_LABEL, _WIDEST_TITLE, _WIDEST_FOOT = 16.5, 7.5, 18, 34
_TITLE_POINTS, _FACE_POINTS = 17, 150
"""The size of a card's title, and the width that it may take."""
_LETTERS_A_SHEET, _CELLS_A_SHEET = 9000, 600
"""More could not fit at any size, and need not be tried."""
_COLUMNS_IN_HALF, _LETTERS_IN_HALF = 5, 50
"""A larger table, or a longer line of a diagram, takes the sheet's whole width."""


class _Entry(TypedDict):
    kind: str
    number: str
    title: str
    blocks: list[Block]


class _Level(TypedDict):
    """The rules in some degree of detail."""

    entries: list[_Entry]
    note: str
    letters: int
    wide: bool
    sections_only: bool


class _SummarySheet(CheatSheet):
    levels: list[_Level]
    small_tables: bool
    minute: list[Spans]


class AutomaticPrinting(Printing):
    sheet_template = "designers-cheat-sheet.typ"
    about_cards = N_("The game in brief, and as many of its tables as will go on cards.")
    for_club_nights = False

    def faces(self) -> list[Face]:
        faces = self._wordy_faces()
        for table in self.figures.tables:
            own = list(self._table_faces(table))
            if len(faces) + len(own) <= _MOST_FACES:
                faces += own
        return faces

    def player_card(self) -> tuple[Face, Face]:
        """How to play comes first. The back has a table only if the front has room for every step."""
        title, rows, foot = next(choice for choice in self._summaries() if choice[1])
        table = self._small_table()
        packings = [_packed(rows, lines) for lines in (_LINES_A_FACE, _LINES_IN_SMALL_TYPE)]
        rooms = (1, 2) if table else (2,)
        packed = next((each for room in rooms for each in packings if 0 < len(each) <= room), None)
        if not packed:
            packed, foot = _shortened_onto(rows, faces=1 if table else 2), _(_THE_REST)
        front, *more = _steps_faces(title, packed, foot)
        return front, more[0] if more else table or front

    def _small_table(self) -> OddsFace | None:
        """The first that will go on one face, with some of its rows and columns left out if need be."""
        for table in self.figures.tables:
            for columns in range(_MOST_COLUMNS, 1, -1):
                faces = list(self._table_faces(table.thinned(_ROWS_A_FACE, columns)))
                if len(faces) == 1:
                    return faces[0]
        return None

    def one_page(self) -> list[Aid]:
        rows = next(rows for _title, rows, _foot in self._summaries() if rows)
        steps = [_in_one_size(spans) for _number, spans in rows]
        feet = (self.rulebook.needs, "") if len(steps) <= _MOST_STEPS else ()
        whole = [Aid([Step(words) for words in steps], foot=foot) for foot in feet]
        shorter = (
            [Step(_cut(words, lines * _LARGE_LINE)) for words in steps[:count]] for count, lines in _SHORTER_PAGES
        )
        return whole + [Aid(some, foot=_("The rulebook has the rest.")) for some in shorter]

    def _wordy_faces(self) -> list[Face]:
        *choices, (_title, premise, _foot) = self._summaries()
        for title, rows, foot in choices:
            if 0 < len(packed := _packed(rows)) <= _MOST_WORDY_FACES:
                return _steps_faces(title, packed, foot)
        return _steps_faces(_("About the game"), [premise], _(_THE_REST))

    def _summaries(self) -> list[tuple[str, list[NumberedLine], str]]:
        """Ways to put the game in brief, the best first: each a title, its rows, and a foot. The last always fits."""
        rulebook = self.rulebook
        steps = [NumberedLine(str(at), _without_pictures(step)) for at, step in enumerate(rulebook.minute, 1)]
        briefs = [NumberedLine(place.number, _headed(place)) for place in rulebook.places() if _start(place)]
        contents = [NumberedLine(each.number, [{"kind": "text", "text": each.title}]) for each in rulebook.sections]
        opening = [
            NumberedLine("", run) for block in _printable(rulebook.before_minute) if (run := in_one_run([block]))
        ]
        premise = shortened(rulebook.premise or rulebook.title, _LINE * _LINES_A_FACE / 2)
        return [
            (_("How to play"), steps, rulebook.needs if text_width(rulebook.needs) <= _WIDEST_FOOT else ""),
            (_("The rules in brief"), briefs, _("The rulebook has them in full")),
            (_("In the rulebook"), contents, ""),
            (_("About the game"), opening, ""),
            (_("About the game"), [NumberedLine("", [{"kind": "text", "text": premise}])], _(_THE_REST)),
        ]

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
        rulebook, cells = self.rulebook, sum(len(table.rows) * len(table.columns) for table in self.figures.tables)
        return {
            **common,
            "levels": self._levels,
            "small_tables": 0 < cells <= _CELLS_A_SHEET,
            "minute": list(map(_without_pictures, rulebook.minute)),
        }

    @cached_property
    def _levels(self) -> list[_Level]:
        """The rules in less and less detail. The template takes the first that fits."""
        rulebook = self.rulebook
        opening = _printable([*rulebook.before_minute, *rulebook.after_minute]) if not rulebook.sections else []
        sections, pictures = rulebook.sections, _("The pictures are in the rulebook.") if rulebook.pictures else ""
        too_long = _("The rules are too long for one sheet. These are in the rulebook.")
        levels = [
            _level(opening, sections, "all", pictures),
            _level(
                opening[:1], sections, "first", _("Only the start of each rule is here. The rulebook has the rest.")
            ),
            _level([], sections, "titles", too_long),
            _level([], sections, "sections", too_long),
            _level([], [], "sections", _("The rules are too long for one sheet. See the rulebook.")),
        ]
        return [level for level in levels if level["letters"] <= _LETTERS_A_SHEET]


def _foot_of(table: Table) -> str | None:
    if table.is_part:
        return _("This is a part of the table. The rulebook has it all.")
    return table.reading if 0 < text_width(table.reading) <= _WIDEST_FOOT else None


def _level(opening: list[Block], sections: Sequence[Section], detail: str, note: str) -> _Level:
    def kept(place: Section | Rule) -> list[Block]:
        if detail == "all":
            return _printable(_blocks(place))
        return _start(place) if detail == "first" else []

    entries: list[_Entry] = [{"kind": "opening", "number": "", "title": "", "blocks": opening}] if opening else []
    for section in sections:
        entries.append({"kind": "section", "number": section.number, "title": section.title, "blocks": kept(section)})
        for rule in section.rules if detail != "sections" else ():
            entries.append({"kind": "rule", "number": rule.number, "title": rule.title, "blocks": kept(rule)})
    # An entry takes at least a line.
    letters = sum(max(len(each["title"]) + len(all_text(each["blocks"])), 50) for each in entries)
    wide = any(_is_wide(block) for each in entries for block in each["blocks"])
    return {"entries": entries, "note": note, "letters": letters, "wide": wide, "sections_only": detail == "sections"}


def _is_wide(block: Block) -> bool:
    if block["kind"] == "code":
        return max(map(len, plain(block["spans"]).split("\n"))) > _LETTERS_IN_HALF
    return len(block.get("align", ())) > _COLUMNS_IN_HALF


def _without_pictures(spans: Spans) -> Spans:
    """An icon stands for a word, so its description takes its place."""
    return [
        {"kind": "text", "text": span["text"]} if "picture" in span else span
        for span in spans
        if "picture" not in span or span["picture"]["icon"]
    ]


def _printable(blocks: Sequence[Block]) -> list[Block]:
    """What a cheat sheet keeps among its rules. Tables of odds have their own place."""
    kept = []
    for block in (block.copy() for block in blocks if block["kind"] not in ("ruling", "odds", "line")):
        if "spans" in block:
            block["spans"] = _without_pictures(block["spans"])
        if "items" in block:
            block["items"] = list(map(_printable, block["items"]))
        if "rows" in block:
            block["rows"] = [list(map(_without_pictures, row)) for row in block["rows"]]
        if block.get("spans") != []:
            kept.append(block)
    return kept


def _blocks(place: Section | Rule) -> list[Block]:
    if isinstance(place, Rule) and place.text:
        return [{"kind": "paragraph", "spans": place.text}, *place.body]
    return list(place.body)


def _start(place: Section | Rule) -> list[Block]:
    """Its first paragraph or list, and the list or table that a paragraph leads into."""
    blocks = [block for block in _printable(_blocks(place)) if block["kind"] in ("paragraph", "list", "table")]
    leads_on = bool(blocks) and plain(blocks[0].get("spans", ())).rstrip().endswith(":")
    return blocks[: 2 if leads_on else 1]


def _headed(place: Section | Rule) -> Spans:
    """A card has no room for a table, so it only points to a rule that starts with one."""
    title = place.title if place.title.endswith((".", "?", "!", ":")) else f"{place.title}."
    start = _start(place)
    if any(block["kind"] == "table" for block in start):
        return led_by(title, _("See the table in the rulebook."))
    before_list: Spans = [{"kind": "break", "text": ""}] if start[0]["kind"] == "list" else []
    return [*led_by(title), *before_list, *in_one_run(start)]


def _cut(spans: Spans, room: float) -> Spans:
    """To that many ems, on one line of text. A bold beginning stays bold."""
    text = " ".join(shortened(plain(spans)[: int(room * _LETTERS_AN_EM)], room).split())
    is_bold = bool(spans) and (spans[0]["kind"] == "strong" or "strong" in spans[0].get("marks", ()))
    lead = len(spans[0]["text"].strip()) if is_bold else 0
    return [{"kind": "strong", "text": text[:lead]}, {"kind": "text", "text": text[lead:]}]


def _shortened_onto(rows: list[NumberedLine], faces: int) -> list[list[NumberedLine]]:
    some = rows[: faces * _MOST_SHORTENED]
    lines = max(int(faces * _LINES_A_FACE / len(some) - _GAP), 1)
    cut = [NumberedLine(number, _cut(spans, min(lines, _LINES_A_FACE) * _LINE)) for number, spans in some]
    return _packed(cut, _LINES_IN_SMALL_TYPE)[:faces]


def _in_one_size(spans: Spans) -> Spans:
    """Code is set smaller than its line."""
    same = [span.copy() for span in spans]
    for span in (span for span in same if "marks" in span):
        span["marks"] = [mark for mark in span["marks"] if mark != "code"]
    return same


def _packed(rows: list[NumberedLine], lines: int = _LINES_A_FACE) -> list[list[NumberedLine]]:
    """Onto faces. Empty if one of them is too long for a face by itself."""
    heights = [
        ceil(text_width(plain(spans)) / _LINE) + sum(span["kind"] == "break" for span in spans) + _GAP
        for __, spans in rows
    ]
    if not rows or max(heights) > lines:
        return []
    faces: list[list[NumberedLine]] = []
    left = 0.0
    for row, height in zip(rows, heights):
        if height > left:
            faces.append([])
            left = lines
        faces[-1].append(row)
        left -= height
    return faces


def _steps_faces(title: str, packed: list[list[NumberedLine]], foot: str) -> list[Face]:
    return [NumberedFace(kind="steps", title=title, foot=foot or None, rows=rows) for rows in packed]


def _label(text: str) -> str:
    return shortened(text, _WIDEST_LABEL, heading_width)


def _even_parts(count: int, most: int) -> list[slice]:
    size = ceil(count / ceil(count / most))
    return [slice(start, start + size) for start in range(0, count, size)]
