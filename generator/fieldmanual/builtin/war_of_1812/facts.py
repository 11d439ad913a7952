"""Names for the rule text to use."""

from fieldmanual.builtin.war_of_1812.odds import combat_table
from fieldmanual.builtin.war_of_1812.settings import WarRules
from fieldmanual.text.language import _


def facts(rules: WarRules) -> dict[str, object]:
    rows = combat_table(rules.sides)
    return {
        "combat": " ".join(
            _("On {faces}: {result}.", faces=faces, result=result) for faces, result, chance in rows if chance
        )
    }
