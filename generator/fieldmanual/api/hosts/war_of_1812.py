"""Hosting The Second War of 1812."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from fieldmanual.api.hosts import Highlight, Host, Note, Step
from fieldmanual.api.messages import WarBoard, WarPicture
from fieldmanual.api.seat_names import whom
from fieldmanual.games import war_of_1812 as war
from fieldmanual.games.contract import Event
from fieldmanual.games.dice import roll
from fieldmanual.games.war_of_1812 import SIDES, Deployed, Predicted, Rolled, State
from fieldmanual.strategy.war_of_1812 import war_odds
from fieldmanual.words import counted, percent

RESULTS = {
    "eliminated": Note("CanuckBlock is eliminated.", "combat"),
    "again": Note("YankForce rolls again.", "combat"),
    "drink": Note("The board was right: YankForce owes a drink, and rolls again.", "ouija-result"),
    "sudden-death": Note("The board was wrong: a Sudden Death Victory for YankForce.", "ouija-result"),
}


class WarHost(Host):
    has_secrets = False
    swaps_sides = True

    def name(self, seat: int) -> str:
        return SIDES[seat]

    def name_among_friends(self, seat: int, person: str) -> str:
        return f"{SIDES[seat]} ({whom(person)})"

    def turn(self, state: State) -> str:
        """The whole war is one turn."""
        return "1"

    def title(self, state: State) -> str:
        phases = {"deploy": "Movement", "over": "Victory", "stalemate": "Stalemate"}
        return f"Turn 1: {phases.get(state.phase, 'Combat')}"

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
            "odds": f"The next roll ends the war: {percent(war_odds(view.rules).first_roll_ends_it)}.",
        }

    def picture(self, step: Step) -> WarPicture | None:
        if not isinstance(step.event, Rolled):
            return None
        face = step.event.face
        return {"face": face, "falls": step.after.phase == "over", "caption": f"YankForce rolled {face}"}

    def narrate(self, step: Step) -> list[Note]:
        before, event, after = step
        if isinstance(event, Deployed):
            return [Note(f"{SIDES[1 - before.deployed]} moved to the table.", "movement")]
        if isinstance(event, Predicted):
            text = f"The ouija board predicted {event.face}." if event.face else "The ouija board stayed in its box."
            return [Note(text, "ouija")]
        if not isinstance(event, Rolled):
            return []
        result = RESULTS[after.result]
        notes = [result._replace(text=f"YankForce rolled {event.face}. {result.text}")]
        if after.phase == "stalemate":
            notes.append(Note("Every roll will be a 1. The war is an endless stalemate.", "one-side"))
        if after.phase == "over":
            notes.append(Highlight(f"{self.names[war.YANKFORCE]} won.", "victory"))
        return notes

    def computer_move(self, computer: str, view: State, rng: Random) -> Event:
        return Predicted(roll(1, view.rules.sides, rng)[0]) if view.phase == "predict" else next(war.legal_moves(view))

    def hint(self, view: State, rng: Random) -> tuple[str, Event]:
        text = "Every number is as likely as any other, and only the board can win you a drink."
        only = "Exhaustive analysis favours the only legal move."
        return text if view.phase == "predict" else only, self.computer_move("advisor", view, rng)

    def review(self, steps: Sequence[Step]) -> dict[str, list[str]]:
        final: State = steps[-1].after
        if final.phase == "stalemate":
            return {"mistakes": [], "luck": ["A one-sided die leaves nothing to luck."]}
        if final.rolls == 1:
            return {"mistakes": [], "luck": ["The first roll settled the war. That is normal."]}
        as_long = Fraction(1, final.rules.sides) ** (final.rolls - 1)
        verdict = "lucky for CanuckBlock" if as_long < Fraction(1, 20) else "normal"
        text = (
            f"The war took {counted(final.rolls, 'roll')}; {percent(as_long)} of wars last so long. That is {verdict}."
        )
        return {"mistakes": [], "luck": [text]}


HOST = WarHost
