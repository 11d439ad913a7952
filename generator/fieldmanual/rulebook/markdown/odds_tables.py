"""An `odds` block: a table of exact figures, each with its working."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from markdown.extensions.toc import slugify

from fieldmanual.edition.game_folder import Line
from fieldmanual.edition.key_names import nearest
from fieldmanual.games.own_modules import CODE_FILE
from fieldmanual.rulebook.markdown.formula_values import Number, has_too_many_digits
from fieldmanual.rulebook.markdown.formulas import FORMULA, Formulas, Names
from fieldmanual.rulebook.markdown.keys import Value, by_key, compose
from fieldmanual.tables.plot import MOST_SERIES
from fieldmanual.tables.table import Row, Table
from fieldmanual.tables.working import Explanation, Workings, explained
from fieldmanual.text.language import N_, _, capitalised
from fieldmanual.text.words import quoted

MOST_TABLES, MOST_CELLS, LONGEST_LABEL, LONGEST_TITLE = 100, 10_000, 40, 120
"""The cells are those of the whole rulebook."""
_KEYS = ("id", "title", "reading", "chance", "mean", "rows", "columns", "chart", "draft")
_CHARTS = {"line": "line", "lines": "line", "bar": "bars", "bars": "bars"}
_Work = Callable[[], tuple[Fraction, Explanation]]


class _Axis(NamedTuple):
    name: str
    values: dict[str, int | str]
    """By label."""

    @property
    def heading(self) -> str:
        return capitalised(self.name.replace("_", " "))


class OddsTable(NamedTuple):
    """Read and checked, but its dice are not yet worked out."""

    frame: Table
    cells: dict[str, list[_Work]]
    """By the label of their row."""
    question: str
    """The dice of a cell in its middle. Empty if that comes from a formula or a function."""

    def worked_out(self) -> tuple[Table, Workings]:
        done = {label: [work() for work in row] for label, row in self.cells.items()}
        rows = tuple(Row(label, tuple(figure for figure, __ in row)) for label, row in done.items())
        table = self.frame._replace(rows=rows)
        return table, explained(table, lambda row, at: done[row.label][at][1])


class OddsTables:
    def __init__(self, formulas: Formulas, with_drafts: bool = False) -> None:
        self._formulas, self._with_drafts, self._cells, self._published = formulas, with_drafts, 0, 0
        self.tables: dict[str, OddsTable] = {}

    def add(self, text: str, line: Line) -> str:
        """Returns its id, or nothing for a draft that is left out. `line` is that of the block's opening fence."""
        block = compose(text, line.down(1), "an odds table")
        keys = by_key(block, _KEYS, 'chance: "2d6 >= {{ target }}"') if block else {}
        is_draft = "draft" in keys and _is_draft(keys["draft"])
        if is_draft and not self._with_drafts:
            return ""
        if ("chance" in keys) == ("mean" in keys):
            raise line.mistake('an odds table needs either `chance: "2d6 >= {{ target }}"` or `mean: "{{ dice }}d6"`.')
        if "rows" not in keys:
            raise line.mistake("an odds table needs rows, such as `rows: {target: 2..12}`.")
        is_chance = "chance" in keys
        rows = self._axis(keys["rows"])
        alone = _Axis("", {_("Chance") if is_chance else _("Average"): ""})
        columns = self._axis(keys["columns"]) if "columns" in keys else alone
        if rows.name == columns.name:
            raise keys["columns"].line.mistake("the rows and the columns need different names.")
        self._cells += len(rows.values) * len(columns.values)
        if self._cells > MOST_CELLS or len(self.tables) == MOST_TABLES:
            raise line.mistake(f"a rulebook may have {MOST_TABLES} tables, with {MOST_CELLS:,} figures in all.")
        title = self._text(keys.get("title"), LONGEST_TITLE)
        table_id = self._id(keys.get("id"), title, is_draft)
        if is_draft:
            title = _("{title} (draft)", title=title) if title else _("Draft table")
        else:
            self._published += 1
        frame = Table(
            id=table_id,
            title=title or _("Table {number}", number=self._published),
            reading=self._text(keys.get("reading"), 500),
            corner=rows.heading,
            columns=tuple(columns.values),
            rows=(),
            unit="chance" if is_chance else "number",
            across=columns.heading,
            chart=_chart(keys["chart"], rows, columns) if "chart" in keys else "",
        )
        asked = keys["chance" if is_chance else "mean"]
        cells = {
            label: [
                self._cell(asked, {rows.name: row, columns.name: column}, is_chance, frame.title)
                for column in columns.values.values()
            ]
            for label, row in rows.values.items()
        }
        middle = {axis.name: list(axis.values.values())[len(axis.values) // 2] for axis in (rows, columns)}
        self.tables[frame.id] = OddsTable(frame, cells, self._dice_of(asked, middle))
        return frame.id

    def _text(self, value: Value | None, longest: int) -> str:
        return self._formulas.fill(value.text(longest), value.line) if value else ""

    def _id(self, given: Value | None, title: str, is_draft: bool) -> str:
        """A draft takes no id that a published table would have had."""
        if given is None and is_draft:
            return f"draft-{len(self.tables) - self._published + 1}"
        if given is None:
            derived = slugify(title, "-")[:60]
            free = derived and derived not in self.tables and not derived.startswith("working-")
            return derived if free else f"table-{self._published + 1}"
        table_id = given.text(60).lower()
        if not re.fullmatch("(?!working-)[a-z0-9][a-z0-9_-]*", table_id):
            raise given.line.mistake(
                f"{quoted(table_id)} cannot name a table’s files. Use letters, digits and hyphens, as in `id: to-hit`, "
                "and do not begin with “working-”."
            )
        if table_id in self.tables:
            raise given.line.mistake(f"another table has the id {quoted(table_id)}. Give this one its own.")
        return table_id

    def _axis(self, given: Value) -> _Axis:
        entries = given.entries(f"{given.name}: {{target: 2..12}}")
        if len(entries) != 1 or not entries[0][0].text(LONGEST_LABEL).isidentifier() or not entries[0][1].node.value:
            raise given.line.mistake(
                f"{given.name} takes one name and its values, like `{given.name}: {{target: 2..12}}` or "
                f"`{given.name}: {{extra_dice: [1, 2, 3]}}`."
            )
        ((name, values),) = entries
        if values.is_mapping:
            pairs = [(label.text(), value.scalar()) for label, value in values.entries("{Sword: d8, Axe: 2d4}")]
        else:
            pairs = [(str(value), value) for value in values.series()]
        for label, __ in pairs:
            if "{{" in label:
                raise values.line.mistake(f"{given.name} cannot hold a formula. Write the values out.")
            if len(label) > LONGEST_LABEL:
                raise values.line.mistake(f"{quoted(label)} is too long to head a row or column. Shorten it.")
        if len(dict(pairs)) < len(pairs):
            raise values.line.mistake(f"{given.name} lists a value twice. Keep one.")
        return _Axis(name.text(), dict(pairs))

    def _dice_of(self, asked: Value, names: Names) -> str:
        typed = self._formulas.fill(asked.text(), asked.line, names)
        return typed if typed in self._formulas.dice_read else ""

    def _cell(self, asked: Value, names: Names, is_chance: bool, title: str) -> _Work:
        formulas, text, line = self._formulas, asked.text(), asked.line
        functions = formulas.code.functions if formulas.code else {}
        if text.removesuffix("()") in functions:
            name = text.removesuffix("()")
            figure = formulas.call(name, {**formulas.settings, **names}, line)
            return _given(figure, is_chance, Explanation(title, [functions[name] or _(_BY_FORMULA)], None, ""), line)
        if re.fullmatch(r"[^\W\d]{4}\w*(\(\))?", text) and text.lower() != "card":
            close = nearest(text, functions)
            advice = f'Did you mean "{close}"?' if close else "Write it there, or give dice instead."
            raise line.mistake(f"{CODE_FILE} has no function {quoted(text)}. {advice}")
        if (whole := FORMULA.fullmatch(text)) and not isinstance(figure := formulas.value(whole[1], line, names), str):
            return _given(figure, is_chance, Explanation(title, [_(_BY_FORMULA)], None, ""), line)
        return formulas.working(formulas.fill(text, line, names), is_chance, line, names)


def _is_draft(given: Value) -> bool:
    if (is_draft := given.yes_or_no()) is None:
        raise given.line.mistake("write `draft: true` to show a table only under serve, or else leave draft out.")
    return is_draft


def _chart(given: Value, rows: _Axis, columns: _Axis) -> str:
    if given.yes_or_no() is False:
        return ""
    if given.text().lower() not in _CHARTS:
        raise given.line.mistake(f"write `chart: line` or `chart: bars`, not {quoted(given.text())}.")
    if min(len(rows.values), len(columns.values)) > MOST_SERIES:
        raise given.line.mistake(f"for a chart, either the rows or the columns must number at most {MOST_SERIES}.")
    return _CHARTS[given.text().lower()]


_BY_FORMULA = N_("This figure comes from the designer’s own formula.")


def _given(figure: object, is_chance: bool, explanation: Explanation, line: Line) -> _Work:
    if isinstance(figure, str) and re.fullmatch(r"-?\d{1,2000}(/[1-9]\d{0,2000})?", figure):
        figure = Fraction(figure)
    if isinstance(figure, Number) and not figure.is_exact:
        raise line.mistake("a figure must be exact, and this is made from one that is not. Give only the dice.")
    if not isinstance(figure, Fraction | int):
        raise line.mistake(f"a figure must be exact, and this gave {quoted(figure)}. Return a fractions.Fraction.")
    exact = Fraction(figure)
    if has_too_many_digits(exact):
        raise line.mistake("this figure has too many digits.")
    if is_chance and not 0 <= exact <= 1:
        raise line.mistake(f"a chance is from 0 to 1, and this gave {quoted(exact)}. For other figures, use `mean:`.")
    return lambda: (exact, explanation)
