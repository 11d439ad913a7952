"""The cells of a CSV or XLSX file, as text."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable
from datetime import datetime
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import MEGABYTE, Folder, Line, Mistake
from fieldmanual.files.decoding import decoded
from fieldmanual.text.words import listed, quoted

if TYPE_CHECKING:
    from openpyxl import Workbook

LARGEST_SHEET, LARGEST_UNPACKED = 20 * MEGABYTE, 100 * MEGABYTE
MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 10_000, 100, 2000
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_ROWS_TO_JUDGE_BY, _ROWS_OF_A_WORKBOOK = 50, 1_048_576
_ERRORS = re.compile(r"#(REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|N/A|SPILL!|ERROR!)")
NO_VALUE = "#NO VALUE"
"""Stands for a formula that the program which saved it never worked out."""


class Grid(NamedTuple):
    file: str
    rows: dict[int, list[str]]
    """By their numbers, without the empty ones."""
    is_typed: bool
    """It is a CSV file, in which a stray comma makes a cell."""

    def place(self, row: int, column: int, heading: str = "") -> Line:
        return Line(self.file, row, f"{letter_of(column)} ({heading})" if heading else letter_of(column))


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def in_plain_digits(cell: str) -> str:
    """Not all that NFKC would change, since 2² is not 22."""
    return re.sub("[０-９＋－]", lambda wide: unicodedata.normalize("NFKC", wide[0]), cell)


def failure_in(cell: str) -> str:
    """Empty unless a spreadsheet's own formula has gone wrong there."""
    if cell == NO_VALUE:
        return "this formula was saved without its value. Open the file in a spreadsheet program, and save it again."
    return f"the spreadsheet’s formula here gives {cell}. Mend it there." if _ERRORS.fullmatch(cell) else ""


def read_grid(folder: Folder, name: str, flaws: Flaws) -> Grid:
    grid = Grid(str(folder.shown / name), {}, is_typed=name.lower().endswith(".csv"))
    try:
        data = folder.read(name, LARGEST_SHEET)
    except ValueError as error:
        raise Mistake(f"{folder.shown}: {error}") from None
    rows = _from_csv(data, grid) if grid.is_typed else _from_xlsx(data, grid, flaws)
    for number, row in enumerate(rows, 1):
        if not any(row):
            continue
        cells = list(map(_tidied, row))
        for at, cell in enumerate(cells):
            if cell and (at >= MOST_COLUMNS or number > MOST_ROWS):
                raise grid.place(number, at).mistake(f"a sheet may have {MOST_ROWS:,} rows and {MOST_COLUMNS} columns.")
            if len(cell) > LONGEST_CELL:
                raise grid.place(number, at).mistake(f"a cell may have {LONGEST_CELL:,} characters. Shorten it.")
            if control := _CONTROL.search(cell):
                raise grid.place(number, at).mistake(
                    f"there is a control character (U+{ord(control[0]):04X}). Delete it."
                )
        # A list that was pasted from a chat may have kept its fence.
        if any(cells) and not re.fullmatch("```[a-z]*", "".join(cells)):
            grid.rows[number] = cells
    return grid


def _tidied(cell: str) -> str:
    lines = re.sub("[\u200b\ufeff]", "", unicodedata.normalize("NFC", cell)).rstrip("\x1a").splitlines()
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def _from_csv(data: bytes, grid: Grid) -> list[list[str]]:
    try:
        text = decoded(data)
    except UnicodeDecodeError:
        advice = "In Excel, save it as “CSV UTF-8”. Or save it as an XLSX file in its place."
        raise Mistake(f"{grid.file}: this is not Unicode, so its accents could be misread. {advice}") from None

    def reader(between: str, strict: bool = False) -> Iterable[list[str]]:
        return csv.reader(io.StringIO(text, newline=""), delimiter=between, skipinitialspace=True, strict=strict)

    def evenness(between: str) -> tuple[int, int]:
        """How many rows it divides, and into how many cells. A mark within sentences misses the headings."""
        some = [row for row in islice(reader(between), _ROWS_TO_JUDGE_BY) if any(row)]
        return sum(len(row) > 1 for row in some), sum(map(len, some))

    rows: list[list[str]] = []
    try:
        for row in reader(max(",;\t", key=evenness), strict=True):
            rows.append(row)
    except csv.Error:
        advice = "Put quotes round the whole cell, and write each quote within it twice."
        raise Mistake(
            f"{grid.file}, row {len(rows) + 1}: a quote is never closed, or ends too soon. {advice}"
        ) from None
    return rows


def _text_of(value: object, number_format: str) -> str:
    """As the spreadsheet shows it, apart from any rounding."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        sign = "+" if value > 0 and number_format.lstrip('\\"').startswith("+") else ""
        return f"{sign}{value * 100:.12g}%" if "%" in number_format else f"{sign}{value:.15g}"
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value)


def _from_xlsx(data: bytes, grid: Grid, flaws: Flaws) -> list[list[str]]:
    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()) > LARGEST_UNPACKED:
            raise Mistake(
                f"{grid.file}: it may hold {LARGEST_UNPACKED // MEGABYTE} MB, unpacked. Save the cards alone."
            )
        with warnings.catch_warnings(action="ignore"):
            return _cells_of_the_cards(data, grid, flaws)
    except Mistake:
        raise
    except Exception:  # A damaged workbook may fail in any part of the library.
        advice = "Take off any password, and save it again as XLSX, or as CSV."
        raise Mistake(f"{grid.file}: this cannot be read as an XLSX file. {advice}") from None


def _cells_of_the_cards(data: bytes, grid: Grid, flaws: Flaws) -> list[list[str]]:
    from openpyxl import load_workbook  # Late: it is slow to import.
    from openpyxl.utils.escape import unescape

    values, formulas = (load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False))
    title = _chosen_sheet(values, grid, flaws)
    for book in (values, formulas):
        # The size that a file states is often wrong.
        book[title].reset_dimensions()
    rows = []
    for shown, typed in islice(zip(values[title].iter_rows(), formulas[title].iter_rows()), _ROWS_OF_A_WORKBOOK):
        rows.append(
            [
                NO_VALUE
                if source.data_type == "f" and cell.value is None and cell.data_type == "n"
                else unescape(_text_of(cell.value, cell.number_format or ""))
                for cell, source in zip(shown, typed)
            ]
        )
    return rows


def _chosen_sheet(book: "Workbook", grid: Grid, flaws: Flaws) -> str:
    titles = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
    title = next((each for each in titles if each.strip().lower() in ("cards", "deck")), titles[0])
    if others := [quoted(each) for each in titles if each != title]:
        complaint = f"the cards are those on the sheet {quoted(title)}. It leaves out {listed(others)}."
        flaws.add(Line(grid.file, 0), complaint, noticeable=False)
    return title
