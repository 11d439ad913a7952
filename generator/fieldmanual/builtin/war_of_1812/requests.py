"""The Second War of 1812 in the picker."""

from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.play.operations import PickerExtras
from fieldmanual.text.language import _

from .settings import WarRules


def _warning(rules: HouseRules) -> str:
    return _("With a one-sided die, the war of 1812 never ends.") if rules.section(WarRules).sides == 1 else ""


PICKER_EXTRAS = PickerExtras(warning=_warning)
