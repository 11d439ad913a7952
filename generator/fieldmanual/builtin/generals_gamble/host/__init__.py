"""Hosting General's Gamble."""

from collections.abc import Sequence
from random import Random

from fieldmanual.games.contract import Event
from fieldmanual.play.host import Host, Note, Step
from fieldmanual.play.messages import Odds, Outlook, Review
from fieldmanual.play.seat_names import numbered_player, role, you
from fieldmanual.text.language import N_, _, ngettext

from .. import engine
from ..advisor.advisor import COACHING
from ..advisor.players import PLAYERS, advised
from ..advisor.typed_table import card_data
from ..engine import Placed, State
from ..messages import GambleBoard, GamblePicture
from . import coach, story

_OFFICERS = {
    # Translators: The three computer players: each alone, within a sentence, and where several share the rank.
    "random": (N_("The Cadet"), N_("the Cadet"), N_("Cadet {number}")),
    "most-kills": (N_("The Captain"), N_("the Captain"), N_("Captain {number}")),
    "advisor": (N_("The Colonel"), N_("the Colonel"), N_("Colonel {number}")),
}
_ANY_OTHER = (N_("The Computer"), N_("the Computer"), N_("Computer {number}"))
_SETTING_UP = ("deal", "arrange", "toss", "start-roll")


class GambleHost(Host):
    computers = tuple(PLAYERS)
    most_seats = 6

    def name(self, seat: int) -> str:
        kind = self.seats[seat]
        is_the_only_one = self.seats.count(kind) == 1
        if kind == "human":
            return you() if is_the_only_one else numbered_player(seat)
        alone, within, numbered = _OFFICERS.get(kind, _ANY_OTHER)
        return role(_(alone), _(within)) if is_the_only_one else _(numbered, number=seat + 1)

    def board(self, view: State, viewer: int | None, rng: Random) -> GambleBoard:
        # With the cover down, the table faces the last person to have had a turn.
        earlier = ((view.seat - back) % len(self.seats) for back in range(len(self.seats)))
        return {
            "phase": view.phase,
            "seat": view.seat,
            "near": next((seat for seat in earlier if self.seats[seat] == "human"), 0),
            "action": view.action,
            "actions": engine.actions(view.rules),
            "sides": view.rules.sides,
            "values": view.rules.value,
            "dice": view.dice,
            "lines": [card_data(line) for line in view.lines],
            "fallen": view.fallen,
            "targets": engine.opponents(view) if view.action == "attack" else [view.seat],
            "guide": story.guide(view) if viewer == engine.to_act(view) else "",
        }

    def turn(self, state: State) -> str:
        return "" if state.phase in _SETTING_UP else str(state.turns + 1)

    def title(self, state: State) -> str:
        return _("Game over") if state.phase == "over" else super().title(state) or _("Setting up")

    def ending(self, state: State, winners: Sequence[int]) -> str:
        # Translators: {result} is a headline, such as "You won".
        return ngettext(
            "{result} in {count} turn", "{result} in {count} turns", state.turns, result=super().ending(state, winners)
        )

    def mid_turn(self, state: State) -> bool:
        return state.phase in ("roll", "place")

    def outlook(self, view: State) -> Outlook | None:
        return coach.outlook(view)

    def narrate(self, step: Step) -> list[Note]:
        return story.narrate(self.names, step)

    def picture(self, step: Step) -> GamblePicture | None:
        return story.picture(self.names, step)

    def computer_move(self, computer: str, view: State, rng: Random) -> Event:
        # The Colonel thinks as long as a hint does.
        return advised(COACHING, view, rng) if computer == "advisor" else PLAYERS[computer](view, rng)

    def odds(self, view: State, move: Placed) -> Odds:
        return coach.odds(view, move)

    def hint(self, view: State, rng: Random) -> tuple[str, Event]:
        return coach.hint(self.names, view, rng)

    def verdict(self, step: Step) -> str:
        from .review import verdict  # Late: a game starts sooner without it.

        return verdict(self.names, step)

    def review(self, steps: Sequence[Step]) -> Review:
        from .review import review

        return review(self.names, self.seats, steps)


HOST = GambleHost
