"""What only a build works out: the odds of every die."""

from dataclasses import replace
from fractions import Fraction

from fieldmanual.edition.house_rules import SETTINGS
from fieldmanual.rulebook.figures import Figures
from fieldmanual.tables.table import cell
from fieldmanual.text.language import cached_by_language

from .figures import averages_for, chances_for
from .figures import figures as plain_figures
from .odds import combat_table
from .settings import WarRules


def _lookup(sides: int) -> dict[str, object]:
    def brief(value: Fraction | None, unit: str) -> list[str]:
        shown = cell(value, unit, places=1 if unit == "chance" else 2)
        return [shown["text"], shown["exact"]]

    return {
        "combat": [[faces, result, *brief(chance, "chance")] for faces, result, chance in combat_table(sides)],
        "figures": [brief(chances_for(sides)[0], "chance"), *(brief(value, "number") for value in averages_for(sides))],
    }


@cached_by_language
def figures(rules: WarRules) -> Figures:
    most = SETTINGS["war_of_1812.sides"].high
    any_die = {"dice": [_lookup(n) for n in range(1, most + 1)]}
    return replace(plain_figures(rules), data={"any-die": any_die}, names={"most_sides": most})
