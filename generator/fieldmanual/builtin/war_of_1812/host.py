"""Hosting The Second War of 1812."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from fieldmanual.games.contract import Event
from fieldmanual.games.dice import roll
from fieldmanual.play.host import Highlight, Host, Note, Step
from fieldmanual.play.messages import Review
from fieldmanual.play.seat_names import who_won, whom
from fieldmanual.text.language import N_, _, ngettext
from fieldmanual.text.words import percent

from . import game as war
from .game import SIDES, Deployed, Predicted, Rolled, State
from .messages import WarBoard, WarPicture
from .odds import war_odds

RESULTS = {
    "eliminated": Note(N_("CanuckBlock is eliminated."), "combat"),
    "again": Note(N_("YankForce rolls again."), "combat"),
    "drink": Note(N_("The board was right: YankForce owes a drink, and rolls again."), "ouija-result"),
    "sudden-death": Note(N_("The board was wrong: a Sudden Death Victory for YankForce."), "ouija-result"),
}


class WarHost(Host):
    has_secrets = False
    swaps_sides = True

    def name(self, seat: int) -> str:
        return _(SIDES[seat])

    def name_among_friends(self, seat: int, person: str) -> str:
        return f"{self.name(seat)} ({whom(person)})"

    def turn(self, state: State) -> str:
        """The whole war is one turn."""
        return "1"

    def title(self, state: State) -> str:
        phases = {"deploy": _("Turn 1: Movement"), "over": _("Turn 1: Victory"), "stalemate": _("Turn 1: Stalemate")}
        return phases.get(state.phase, _("Turn 1: Combat"))

    def why_it_ended(self, state: State) -> str:
        if state.phase == "stalemate":
            return _("Every roll will be a 1. The war is an endless stalemate.")
        return " ".join([_("YankForce rolled {die}.", die=state.face), _(RESULTS[state.result].text)])

    def board(self, view: State, viewer: int | None, rng: Random) -> WarBoard:
        return {
            "phase": view.phase,
            "forces": SIDES,
            "deployed": view.deployed,
            "prediction": view.prediction,
            "rolls": view.rolls,
            "drinks": view.drinks,
            "face": view.face,
            "result": view.result,
            "rules": None,
            "sides": view.rules.sides,
            "odds": _("The next roll ends the war: {chance}.", chance=percent(war_odds(view.rules).first_roll_ends_it)),
        }

    def picture(self, step: Step) -> WarPicture | None:
        if not isinstance(step.event, Rolled):
            return None
        face = step.event.face
        return {"face": face, "falls": step.after.phase == "over", "caption": _("YankForce rolled {die}", die=face)}

    def narrate(self, step: Step) -> list[Note]:
        before, event, after = step
        if isinstance(event, Deployed):
            return [Note(_("{Name} moved to the table.", name=self.name(1 - before.deployed)), "movement")]
        if isinstance(event, Predicted):
            said = N_("The ouija board predicted {die}.") if event.face else N_("The ouija board stayed in its box.")
            return [Note(_(said, die=event.face), "ouija")]
        if not isinstance(event, Rolled):
            return []
        result = RESULTS[after.result]
        notes = [result._replace(text=" ".join([_("YankForce rolled {die}.", die=event.face), _(result.text)]))]
        if after.phase == "stalemate":
            notes.append(Note(_("Every roll will be a 1. The war is an endless stalemate."), "one-side"))
        if after.phase == "over":
            notes.append(Highlight(who_won([self.names[war.YANKFORCE]]) + ".", "victory"))
        return notes

    def computer_move(self, computer: str, view: State, rng: Random) -> Event:
        return Predicted(roll(1, view.rules.sides, rng)[0]) if view.phase == "predict" else next(war.legal_moves(view))

    def hint(self, view: State, rng: Random) -> tuple[str, Event]:
        text = _("Every number is as likely as any other, and only the board can win you a drink.")
        only = _("Exhaustive analysis favours the only legal move.")
        return text if view.phase == "predict" else only, self.computer_move("advisor", view, rng)

    def review(self, steps: Sequence[Step]) -> Review:
        final: State = steps[-1].after
        if final.phase == "stalemate":
            return {"mistakes": [], "luck": [_("A one-sided die leaves nothing to luck.")]}
        if final.phase != "over":
            return {"mistakes": [], "luck": []}
        if final.rolls == 1:
            return {"mistakes": [], "luck": [_("The first roll settled the war. That is normal.")]}
        as_long = Fraction(1, final.rules.sides) ** (final.rolls - 1)
        verdict = _("That is lucky for CanuckBlock.") if as_long < Fraction(1, 20) else _("That is normal.")
        text = ngettext(
            "The war took one roll; {chance} of wars last so long.",
            "The war took {count:words} rolls; {chance} of wars last so long.",
            final.rolls,
            chance=percent(as_long),
        )
        return {"mistakes": [], "luck": [f"{text} {verdict}"]}


HOST = WarHost
