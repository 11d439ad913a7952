"""The Second War of 1812 in the picker."""

from fieldmanual.api.desks import Picking
from fieldmanual.games.house_rules import HouseRules
from fieldmanual.language import _


def _warning(rules: HouseRules) -> str:
    return _("With a one-sided die, the war of 1812 never ends.") if rules.war_of_1812.sides == 1 else ""


PICKING = Picking(warning=_warning)
