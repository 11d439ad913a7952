"""A written table, whether it was typed as Markdown or as HTML."""

import re
from collections.abc import Callable, Iterator

from selectolax.lexbor import LexborNode as Node

from fieldmanual.edition.game_folder import Line
from fieldmanual.rulebook.prose import Block, Cell, Spans

MOST_COLUMNS, MOST_ROWS, MOST_CELLS = 30, 4000, 20_000
"""The last two are for all the written tables of a rulebook, since the PDFs hold them all in memory at once."""


def alignment_of(node: Node) -> str:
    """Empty if it has none of its own."""
    given = node.attributes
    if not given:
        return ""
    found = re.search(r"text-align: *(\w+)", given.get("style") or "")
    side = (found[1] if found else given.get("align") or "").lower()
    return side if side in ("left", "center", "right") else ""


def _rows_of(table: Node) -> Iterator[list[Node]]:
    for row in (row for part in table.iter() for row in part.iter() if row.tag == "tr"):
        yield [cell for cell in row.iter() if cell.tag in ("td", "th")]


def _count(cell: Node, name: str, most: int) -> int:
    typed = (cell.attributes.get(name) or "").strip()
    return max(min(int(typed[:4]), most), 1) if typed.isascii() and typed.isdigit() else 1


class Tables:
    def __init__(self) -> None:
        self._rows = self._cells = 0

    def read(self, table: Node, line: Line, spans_in: Callable[[Node], Spans]) -> Block | None:
        written = [row for row in _rows_of(table) if row]
        widest = max(map(len, written), default=0)
        self._rows += max(len(written) - 1, 0)
        self._cells += max(len(written) - 1, 0) * widest
        if self._rows > MOST_ROWS or self._cells > MOST_CELLS:
            raise line.mistake(
                f"a rulebook’s written tables may have {MOST_ROWS:,} rows and {MOST_CELLS:,} cells in all, and this "
                "one goes past that. Shorten it."
            )
        rows: list[list[Cell]] = [[] for _ in written]
        taken: set[tuple[int, int]] = set()
        for at, nodes in enumerate(written):
            column = 0
            for node in nodes:
                while (at, column) in taken:
                    column += 1
                if column >= MOST_COLUMNS:
                    raise line.mistake(f"a table may have at most {MOST_COLUMNS} columns. Split it, or turn it round.")
                # A span that is too wide ends at the table's edge, or at a cell that comes down from above.
                free = next((each for each in range(column, MOST_COLUMNS) if (at, each) in taken), MOST_COLUMNS)
                across, down = _count(node, "colspan", free - column), _count(node, "rowspan", len(written) - at)
                taken |= {(at + row, column + each) for row in range(down) for each in range(across)}
                rows[at].append(_cell(node, spans_in(node), column, across, down))
        return _whole(rows, taken) if any(cell["spans"] for row in rows for cell in row) else None


def _cell(node: Node, spans: Spans, column: int, across: int, down: int) -> Cell:
    cell: Cell = {"spans": spans, "column": column, "align": alignment_of(node) or "left"}
    if node.tag == "th" or (node.parent and node.parent.parent and node.parent.parent.tag == "thead"):
        cell["head"] = True
    if across > 1:
        cell["across"] = across
    if down > 1:
        cell["down"] = down
    return cell


def _whole(rows: list[list[Cell]], taken: set[tuple[int, int]]) -> Block:
    """With every place filled, and with its head found."""
    columns = 1 + max(cell["column"] for row in rows for cell in row)
    head_rows = 0
    while head_rows < len(rows) - 1 and all(cell.get("head") or not cell["spans"] for cell in rows[head_rows]):
        head_rows += 1
    if any(at + cell.get("down", 1) > head_rows for at, row in enumerate(rows[:head_rows]) for cell in row):
        head_rows = 0
    for at, row in enumerate(rows):
        for cell in (cell for cell in row if "across" in cell):
            cell["across"] = min(cell["across"], columns - cell["column"])
        row += ({"spans": [], "column": each, "align": "left"} for each in range(columns) if (at, each) not in taken)
        row.sort(key=lambda cell: cell["column"])
    # Markdown has no table without a head, so people leave it empty.
    if not any(cell["spans"] for row in rows[:head_rows] for cell in row):
        rows, head_rows = rows[head_rows:], 0
    return {"kind": "table", "rows": rows, "head_rows": head_rows, "columns": columns}
