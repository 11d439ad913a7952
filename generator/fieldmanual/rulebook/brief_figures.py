"""Figures cut down for small spaces."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import TypedDict

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.rulebook.figures import Figures
from fieldmanual.tables.table import Row, ShownPanel, ShownTable, Table
from fieldmanual.text.language import _
from fieldmanual.text.words import percentage

_MOST_NAMED_DICE = 3
"""With more, a column is too narrow for "4 dice"."""
_ROWS_ON_A_CARD, _COLUMNS_ON_A_CARD = 16, 3


class ShownBar(TypedDict):
    label: str
    share: float
    text: str


class CardBack(TypedDict):
    corner: str
    panel: ShownPanel
    bars: list[ShownBar]
    foot: str


def whole(chance: Fraction) -> str:
    """A percentage without its sign, which the face's foot gives."""
    return percentage(chance, 0)


def bare_figures(table: Table, widest: int = 14) -> ShownPanel:
    (panel,) = table.shown(0, widest)["panels"]
    for row, shown in zip(table.rows, panel["rows"]):
        if row.key == UNKNOWN:
            shown["label"] = UNKNOWN
        for cell in shown["cells"]:
            if cell["exact"] == "0":
                cell["text"] = "–"
            elif cell["exact"] and table.unit == "chance":
                cell["text"] = whole(Fraction(cell["exact"]))
    return panel


def on_its_side(table: Table) -> Table:
    rows = (Row(label, tuple(row.cells[at] for row in table.rows)) for at, label in enumerate(table.columns))
    return table._replace(columns=tuple(row.label for row in table.rows), rows=tuple(rows))


def _as_a_part(about: str) -> str:
    return " ".join([about.removesuffix(".") + ".", _("The rulebook has more.")])


def in_brief(table: Table) -> ShownTable:
    """In whole percentages, without their sign, which its reading must give."""
    reading = _as_a_part(table.reading) if table.is_part else table.reading
    return {**table.shown(), "reading": reading, "panels": [bare_figures(table, len(table.columns))]}


def dice_heads(by_dice: Table) -> Sequence[str]:
    count = len(by_dice.columns)
    return by_dice.columns if count <= _MOST_NAMED_DICE else [f"{dice} ×" for dice in range(1, count + 1)]


def runs(chances: dict[int, Fraction]) -> list[tuple[str, Fraction]]:
    """Neighbours that would print alike share a row, so that a card can hold them all."""
    rows = []
    for __, alike in groupby(chances, key=lambda number: whole(chances[number])):
        first, *rest = alike
        if not rest:
            label = str(first)
        elif rest[-1] == max(chances):
            label = f"{first}+"
        else:
            label = f"{first}–{rest[-1]}"
        rows.append((label, chances[first]))
    return rows


def shown_bar(label: str, chance: Fraction) -> ShownBar:
    return {"label": label, "share": float(chance), "text": whole(chance)}


def card_back(figures: Figures) -> CardBack | None:
    """For the PDF and the page alike. A game that has chosen nothing for it gets its first table."""
    if figures.card_odds:
        table, foot, bars = figures.card_odds
    elif figures.cheat_tables:
        table, bars = figures.cheat_tables[0].thinned(_ROWS_ON_A_CARD, _COLUMNS_ON_A_CARD), None
        foot = _("{title}, in %", title=table.title) if table.unit == "chance" else table.title
    else:
        return None
    if table.is_part or (bars and bars.is_part):
        foot = _as_a_part(foot)
    shown = [shown_bar(row.label, row.cells[0] or Fraction()) for row in bars.rows] if bars else []
    return {"corner": table.corner, "panel": bare_figures(table), "bars": shown, "foot": foot}
