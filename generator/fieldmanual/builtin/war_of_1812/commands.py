"""Its rows in `fieldmanual compare`."""

from fieldmanual.tables.table import cell

from .odds import war_odds
from .settings import WarRules


def compared(rules: WarRules) -> dict[str, tuple[str, str, list[str]]]:
    """By id: a label, how it was found, and the figure under the original rules and these."""
    wars = [war_odds(each) for each in (WarRules(), rules)]
    return {
        measure: (f"1812: {measure}", "exact", [cell(getattr(war, measure), "number")["text"] for war in wars])
        for measure in ("rolls", "drinks")
    }
