"""Veterans of War in the browser, apart from play: which cards to hold back."""

from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.play.operations import operation

from . import messages as m
from .settings import VeteransRules


@operation
def _reserves(_handler: object, request: m.ReservesRequest) -> m.ReservesAdvice:
    from .advisor.reserves import reserves_advice  # Late: only one page needs it.

    return reserves_advice(from_mapping(request["rules"]).section(VeteransRules).to_win, *request["piles"])
