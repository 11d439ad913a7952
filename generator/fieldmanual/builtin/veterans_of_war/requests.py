"""Veterans of War in the browser, apart from play: which cards to hold back."""

from fieldmanual.api.desks import operation
from fieldmanual.builtin.generals_gamble.commands import messages as m
from fieldmanual.games.rules_file import from_mapping


@operation
def _reserves(_desk: object, request: m.ReservesRequest) -> m.ReservesAdvice:
    from fieldmanual.builtin.veterans_of_war.advisor.reserves import reserves_advice  # Late: only one page needs it.

    return reserves_advice(from_mapping(request["rules"]).veterans_of_war.to_win, *request["piles"])
