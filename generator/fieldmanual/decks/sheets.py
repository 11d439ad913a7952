"""A folder's lists of cards: which files they are, where the headings stand, and each row's name and copies."""

import posixpath
import re
from typing import NamedTuple

from fieldmanual.decks.cells import Grid, failure_in, in_plain_digits, letter_of, read_grid
from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import Folder, Line, Mistake
from fieldmanual.games.components import folded
from fieldmanual.rolls.own import did_you_mean
from fieldmanual.rulebook.markdown.own_keys import CardKeys
from fieldmanual.text.words import listed, one_line, quoted

MOST_DECKS, MOST_OF_ONE_CARD, LONGEST_NAME, LONGEST_HEADING = 10, 1000, 80, 60
_FILE = re.compile(r"(?i)cards(?:[-_ ]+(?P<deck>\w[\w -]{0,39}))?\.(?P<ending>csv|xlsx|ods|xls|numbers|tsv)")
_NAMES, _COPIES = ("name", "title", "card", "card name"), ("qty", "quantity", "count", "copies")
_OF_COPIES = re.compile(r"\b(qty|quantity|copies|quantité|exemplaires|cantidad|copias)\b")
_PERHAPS_COPIES = ("amount", "number", "num", "n", "#", "total", "how many", "in deck")
_PICTURE = "picture"
_ROWS_ABOVE_THE_HEADINGS = 20


class Row(NamedTuple):
    number: int
    name: str
    cells: dict[str, str]
    """By heading."""


class Sheet(NamedTuple):
    deck: str
    """Empty for the main one."""
    grid: Grid
    columns: dict[str, int]
    """Each heading's place."""
    name: str
    copies: str
    """Both are headings. The second may be empty."""
    rows: list[Row]

    def place(self, row: Row, heading: str) -> Line:
        return self.grid.place(row.number, self.columns[heading], heading)

    def heading(self, *names: str) -> str:
        """The first of those that it has, as it was typed; empty if there is none."""
        return _first_of(self.columns, *names)


def _first_of(columns: dict[str, int], *names: str) -> str:
    typed = {folded(heading).rstrip(".:"): heading for heading in columns}
    return next((typed[key] for name in names if (key := folded(name).rstrip(".:")) in typed), "")


def card_files(folder: Folder, beside: str, flaws: Flaws) -> dict[str, str]:
    """By deck, the main one first. They stand `beside` the rulebook, or else at the top of a folder that was given."""
    for place in dict.fromkeys([posixpath.dirname(beside), *([] if folder.named_file else [""])]):
        near = (name for name in folder.files if posixpath.dirname(name) == place)
        matches = {name: found for name in near if (found := _FILE.fullmatch(posixpath.basename(name)))}
        decks: dict[str, str] = {}
        for name, found in matches.items():
            deck = folded(found["deck"] or "")
            if found["ending"].lower() not in ("csv", "xlsx"):
                flaws.add(Line(str(folder.shown / name), 0), "only cards in a CSV or XLSX file are read.", False)
            elif decks.setdefault(deck, name) != name:
                raise Mistake(
                    f"{folder.shown}: both {decks[deck]} and {name} list the same deck. Keep one of them there."
                )
        if len(decks) > MOST_DECKS:
            raise Mistake(f"{folder.shown}: a game may have {MOST_DECKS} decks, and this has {len(decks)}.")
        if decks:
            return dict(sorted(decks.items()))
    return {}


def read_sheets(folder: Folder, beside: str, keys: CardKeys, flaws: Flaws) -> list[Sheet]:
    files = card_files(folder, beside, flaws) if keys.wanted else {}
    if files and keys.mistake:
        raise keys.mistake
    sheets = [_sheet(deck, read_grid(folder, name, flaws), keys, flaws) for deck, name in files.items()]
    if keys.line and not sheets:
        flaws.add(keys.line, "cards is ignored, since there is no cards.csv or cards.xlsx beside the rules.", False)
    headings = list(dict.fromkeys(heading for sheet in sheets for heading in sheet.columns))
    for typed in keys.headings if sheets else ():
        if keys.line and not any(sheet.heading(typed) for sheet in sheets):
            advice = did_you_mean(typed, headings) or f" The columns are {listed(headings)}."
            raise keys.line.mistake(f"the cards have no column {quoted(typed)}.{advice}")
    return sheets


def _row_of_headings(grid: Grid, keys: CardKeys) -> int:
    """A title above it fills fewer cells than the list does."""
    first = dict(list(grid.rows.items())[:_ROWS_ABOVE_THE_HEADINGS])
    filled = {number: sum(map(bool, cells)) for number, cells in first.items()}
    widest, known = max(filled.values()), {*_NAMES, *_COPIES, folded(keys.name)} - {""}
    wide = [number for number in first if 2 * filled[number] > widest]
    named = [number for number, cells in first.items() if known & set(map(folded, cells))]
    usable = [number for number in named if filled[number] > 1 or widest == 1]
    # Under a lone Name, a longer row has a stray comma.
    usable = usable or [number for number in named if number < wide[0]]
    # A card may itself be called Count, but its row is no wider than the headings.
    likely = (number for number in usable if number <= wide[0] or widest == 1 or filled[number] > filled[wide[0]])
    return max(likely, key=filled.__getitem__, default=wide[0])


def _columns(grid: Grid, top: int, flaws: Flaws) -> dict[str, int]:
    columns: dict[str, int] = {}
    for at, heading in enumerate(map(one_line, grid.rows[top])):
        if len(heading) > LONGEST_HEADING:
            advice = "The first row of the list names its columns, as in Name, Qty and Text."
            raise grid.place(top, at).mistake(f"a heading may have {LONGEST_HEADING} characters. {advice}")
        if heading and (same := _first_of(columns, heading)):
            raise grid.place(top, at).mistake(
                f"column {letter_of(columns[same])} is called {quoted(same)} too. Rename one."
            )
        if heading:
            columns[heading] = at
    for number, cells in grid.rows.items():
        if number < top:
            flaws.add(grid.place(number, 0), "this row is above the headings, so it is no card.", noticeable=False)
        for at in (at for at, cell in enumerate(cells) if cell and number > top and at not in columns.values()):
            if grid.is_typed and at >= len(grid.rows[top]):
                advice = "If a cell has a comma or a semicolon in it, put it in quotes."
                raise grid.place(number, at).mistake(f"this row has more cells than there are headings. {advice}")
            flaws.add(grid.place(top, at), "this column has no heading, so it is left out.", noticeable=False)
    return columns


def _sheet(deck: str, grid: Grid, keys: CardKeys, flaws: Flaws) -> Sheet:
    empty = Mistake(f"{grid.file}: there are no cards yet. Write a row of headings, and under it a row for each card.")
    if not grid.rows:
        raise empty
    top = _row_of_headings(grid, keys)
    columns = _columns(grid, top, flaws)
    counts = [heading for name in _COPIES if (heading := _first_of(columns, name))]
    counts = counts or [heading for heading in columns if _OF_COPIES.search(folded(heading))]
    copies = _first_of(columns, keys.copies) or next(iter(counts), "")
    if counts[1:] and not _first_of(columns, keys.copies):
        advice = f"Say which in the front matter of the rules, as in `cards: {{copies: {counts[0]}}}`."
        raise grid.place(top, columns[counts[1]]).mistake(f"{listed(counts, 'or')} could give the copies. {advice}")
    if not copies and (perhaps := _first_of(columns, *_PERHAPS_COPIES)):
        advice = "If this column gives them, call it Qty."
        flaws.add(grid.place(top, columns[perhaps], perhaps), f"each row counts as one copy. {advice}", False)
    name = _first_of(columns, keys.name, *_NAMES) or next((each for each in columns if each != copies), copies)
    sheet = Sheet(deck, grid, columns, name, copies, [])
    for number, cells in grid.rows.items():
        row = Row(number, "", {heading: cells[at] if at < len(cells) else "" for heading, at in columns.items()})
        is_headings_again = all(folded(cell) == folded(heading) for heading, cell in row.cells.items())
        if number > top and any(row.cells.values()) and not is_headings_again:
            sheet.rows.extend(_card(sheet, row, keys, flaws))
    if not sheet.rows:
        raise empty
    return sheet


def _card(sheet: Sheet, row: Row, keys: CardKeys, flaws: Flaws) -> list[Row]:
    """One row, or none."""
    name, place = one_line(row.cells[sheet.name]), sheet.place(row, sheet.name)
    picture = row.cells.get(sheet.heading(_PICTURE), "")
    if picture and (not name or sheet.name == sheet.heading(_PICTURE)):
        name = re.sub(r"\.\w{3,4}$", "", re.split(r"[/\\]", one_line(picture))[-1])
    is_a_sum = folded(name).rstrip(":") in ("total", "totals", "sum") and not _has_words(row, but=sheet.name)
    if not name or is_a_sum:
        why = "adds up the others" if is_a_sum else "has no name"
        flaws.add(place, f"this row {why}, so it is no card.", noticeable=_has_words(row, but=sheet.name))
        return []
    if len(name) > LONGEST_NAME:
        raise place.mistake(f"a card’s name may have {LONGEST_NAME} characters. Is this the column of names?")
    hidden = {sheet.heading(each) for each in keys.hide}
    for heading, cell in row.cells.items():
        if heading not in hidden and (failure := failure_in(cell)):
            raise sheet.place(row, heading).mistake(failure)
    return [row._replace(name=name)]


def _has_words(row: Row, but: str) -> bool:
    return any(any(map(str.isalpha, cell)) for heading, cell in row.cells.items() if heading != but)


def copies_in(typed: str, place: Line) -> int:
    """An empty cell is one."""
    found = re.fullmatch(r"[x×]? ?([0-9]{1,9})(?:[.,]0{1,2})? ?[x×]?", in_plain_digits(typed).lower() or "1")
    if not found or int(found[1]) > MOST_OF_ONE_CARD:
        raise place.mistake(f"the copies are a whole number from 0 to {MOST_OF_ONE_CARD:,}, not {quoted(typed)}.")
    return int(found[1])
