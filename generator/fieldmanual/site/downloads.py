"""The files that a reader or a script can take away: CSV, JSON and zip."""

import csv
import io
import json
import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from fieldmanual.tables.table import Approximate, Table
from fieldmanual.text.words import decimal, rounded

_PLACES = 12


def as_json(data: Mapping[str, Any], edition: str) -> bytes:
    return json.dumps({"edition": edition, **data}, ensure_ascii=False, separators=(",", ":")).encode()


def _decimal(value: Fraction) -> str:
    """Twelve places, or as many more as it takes not to read as a whole number when it is not one."""
    places = _PLACES
    while value.denominator > 1 and rounded(value, places).denominator == 1:
        places += _PLACES
    return decimal(value, places).replace(",", "").replace("−", "-")


def _figures(value: Fraction | None) -> list[object]:
    if value is None or isinstance(value, Approximate):
        return ["", "", "" if value is None else str(value)]
    return [*value.as_integer_ratio(), _decimal(value)]


def _as_text(label: str) -> str:
    """A spreadsheet would run anything but a number that begins like a formula."""
    return f"'{label}" if re.match(r"[=+\-@]", label) and not re.fullmatch(r"[+-]\d+", label) else label


def table_files(folder: str, table: Table, edition: str, rules: Mapping[str, int | str]) -> dict[str, bytes]:
    """The CSV has a row a cell, and no "a/b", which a spreadsheet would turn into a date.

    For a designer's game, the `rules` are its settings.
    """
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["row", "column", "numerator", "denominator", "decimal", "edition"])
    for row in table.rows:
        for column, value in zip(table.columns, row.cells):
            writer.writerow([_as_text(row.label.replace("–", "-")), _as_text(column), *_figures(value), edition])
    document = {"rules": rules, **table.exact()}
    return {
        f"{folder}/{table.id}.csv": text.getvalue().encode(),
        f"{folder}/{table.id}.json": as_json(document, edition),
    }
