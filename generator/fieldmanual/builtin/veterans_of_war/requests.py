"""Veterans of War in the browser, apart from play: which cards to hold back."""

from fieldmanual.builtin.veterans_of_war import messages as m
from fieldmanual.builtin.veterans_of_war.settings import VeteransRules
from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.play.operations import operation


@operation
def _reserves(_handler: object, request: m.ReservesRequest) -> m.ReservesAdvice:
    from fieldmanual.builtin.veterans_of_war.advisor.reserves import reserves_advice  # Late: only one page needs it.

    return reserves_advice(from_mapping(request["rules"]).section(VeteransRules).to_win, *request["piles"])
