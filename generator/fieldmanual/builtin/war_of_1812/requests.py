"""The Second War of 1812 in the picker."""

from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.play.operations import Picking
from fieldmanual.text.language import _


def _warning(rules: HouseRules) -> str:
    return _("With a one-sided die, the war of 1812 never ends.") if rules.war_of_1812.sides == 1 else ""


PICKING = Picking(warning=_warning)
