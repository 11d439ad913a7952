"""Hosting General's Gamble."""

from collections.abc import Sequence
from random import Random

from fieldmanual.games.contract import Event
from fieldmanual.play.host import Host, Note, Step
from fieldmanual.play.messages import Odds, Outlook, Review
from fieldmanual.play.seat_names import numbered_player, role, whom, you
from fieldmanual.text.language import N_, _, ngettext
from fieldmanual.text.words import percent

from .. import combat, engine
from ..advisor import explain
from ..advisor.advice import reported
from ..advisor.advisor import COACHING, Advisor
from ..advisor.meters import meters
from ..advisor.players import PLAYERS, advised
from ..advisor.typed_table import card_data, gap_data
from ..engine import Declared, Placed, State
from ..messages import GambleBoard, GamblePicture
from ..odds.outcomes import Outcomes
from ..placements import to_placement
from ..position import as_laid, from_view
from . import story

_OFFICERS = {
    # Translators: The three computer players: each alone, within a sentence, and where several share the rank.
    "random": (N_("The Cadet"), N_("the Cadet"), N_("Cadet {number}")),
    "most-kills": (N_("The Captain"), N_("the Captain"), N_("Captain {number}")),
    "advisor": (N_("The Colonel"), N_("the Colonel"), N_("Colonel {number}")),
}
_ANY_OTHER = (N_("The Computer"), N_("the Computer"), N_("Computer {number}"))
_SETTING_UP = ("deal", "arrange", "toss", "start-roll")


def _chances(advisor: Advisor, view: State) -> list[float]:
    """If the player to move makes the best move: theirs, and then each opponent's."""
    if view.phase == "arrange":
        return []
    if view.phase == "declare":
        chances = advisor.chances(advisor.decide())
    else:
        defending = view.action == "defend"
        chances = advisor.chances((advisor.defense if defending else advisor.attack)(view.dice).options[0], defending)
    return [reported(chance, advisor.solved) for chance in chances]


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
            "gaps": gap_data(view),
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

    def why_it_ended(self, state: State) -> str:
        return story.why_it_ended(self.names, state)

    def standing(self, state: State) -> str:
        sizes = "–".join(str(len(line)) for line in state.lines)
        return _("Cards left: {sizes}", sizes=sizes) if state.turns and state.phase != "over" else ""

    def still_in(self, state: State) -> list[int]:
        return [seat for seat, line in enumerate(state.lines) if line]

    def without(self, state: State, seat: int) -> State:
        return engine.without_player(state, seat)

    def mid_turn(self, state: State) -> bool:
        return state.phase in ("roll", "place")

    def outlook(self, view: State) -> Outlook | None:
        advisor = Advisor(from_view(view), COACHING)
        if not (chances := _chances(advisor, view)):
            return None
        each = meters(advisor, chances)
        found: Outlook = {"share": each[0]["share"], "text": each[0]["text"]}
        if len(each) > 2:
            by_seat = dict(zip([view.seat, *engine.opponents(view)], each))
            found["seats"] = [by_seat.get(seat) for seat in range(len(view.lines))]
        return found

    def narrate(self, step: Step) -> list[Note]:
        return story.narrate(self.names, step)

    def picture(self, step: Step) -> GamblePicture | None:
        return story.picture(self.names, step)

    def computer_move(self, computer: str, view: State, rng: Random) -> Event:
        # The Colonel thinks as long as a hint does.
        return advised(COACHING, view, rng) if computer == "advisor" else PLAYERS[computer](view, rng)

    def odds(self, view: State, move: Placed) -> Odds:
        if view.phase != "place" or view.action != "attack" or move.seat not in engine.opponents(view):
            return {}
        outcomes = Outcomes(view.rules, from_view(view).unseen)
        line: combat.Line = view.lines[move.seat]
        return {"cards": [percent(outcomes.removal(c, sum(on)), 0) if on else "" for c, on in zip(line, move.dice)]}

    def hint(self, view: State, rng: Random) -> tuple[str, Event]:
        if view.phase == "arrange":
            return _("Any order is as good as another, if it cannot be guessed."), PLAYERS["advisor"](view, rng)
        advisor = Advisor(as_laid(view), COACHING)
        if view.phase == "declare":
            decision = advisor.decide()
            return explain.explain_decision(advisor, decision), Declared(decision.action)
        if view.action == "defend":
            best, seat = advisor.defense(view.dice).options[0], view.seat
            why = explain.explain_defense(advisor, best)
        else:
            options, opponents = advisor.attack(view.dice).options, engine.opponents(view)
            best, seat = options[0], opponents[options[0].opponent]
            why = explain.explain_best_attack(advisor, options, [whom(self.names[at]) for at in opponents])
        return why, Placed(seat, to_placement(best.stacks, len(view.lines[seat])))

    def verdict(self, step: Step) -> str:
        from .review import verdict  # Late: a game starts sooner without it.

        return verdict(self.names, step)

    def review(self, steps: Sequence[Step]) -> Review:
        from .review import review

        return review(self.names, self.seats, steps)


HOST = GambleHost
