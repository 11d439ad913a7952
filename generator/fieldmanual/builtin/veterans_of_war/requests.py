"""Veterans of War in the browser, apart from play: which cards to hold back."""

from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.play.messages import Rules
from fieldmanual.play.operations import operation

from . import messages as m
from .settings import VeteransRules


@operation
def _reserves(rules: Rules, piles: list[str]) -> m.ReservesAdvice:
    """The piles are my army, their army, my veterans and their veterans."""
    from .advisor.reserves import reserves_advice  # Late: only one page needs it.

    return reserves_advice(from_mapping(rules).section(VeteransRules).to_win, *piles)
