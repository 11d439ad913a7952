"""The Second War of 1812, a satire by Brian Train."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from fieldmanual.games.contract import CHANCE, Event, Game, Setup, out_of_turn, require
from fieldmanual.games.dice import check_roll, roll
from fieldmanual.text.language import N_, _

from .settings import WarRules

YANKFORCE, CANUCKBLOCK = 0, 1
# Translators: The two forces in Brian Train's game: the invaders from the United States, and the Canadians.
SIDES = (N_("YankForce"), N_("CanuckBlock"))
Phase = Literal["deploy", "predict", "attack", "roll", "over", "stalemate"]


@dataclass(frozen=True)
class Deployed(Event):
    """The player's card goes on the table."""


@dataclass(frozen=True)
class Predicted(Event):
    face: int
    """0 leaves the ouija board in its box."""


@dataclass(frozen=True)
class Attacked(Event):
    """YankForce picks up the die."""


@dataclass(frozen=True)
class Rolled(Event):
    face: int


class State(NamedTuple):
    rules: WarRules
    phase: Phase = "deploy"
    deployed: int = 0
    prediction: int = 0
    rolls: int = 0
    drinks: int = 0
    face: int = 0
    result: str = ""
    """Of the last roll: eliminated, again, drink or sudden-death."""


def start(setup: Setup) -> State:
    require(setup.players == 2, _("The Second War of 1812 is for two players."))
    return State(setup.rules_as(WarRules))


def to_act(state: State) -> int | None:
    if state.phase == "deploy":
        return YANKFORCE if state.deployed else CANUCKBLOCK
    return {"predict": CANUCKBLOCK, "attack": YANKFORCE, "roll": CHANCE}.get(state.phase)


def winners(state: State) -> tuple[int, ...]:
    return (YANKFORCE,) if state.phase == "over" else ()


def view(state: State, seat: int | None) -> State:
    """Nothing in this war is secret."""
    return state


def chance(state: State, rng: Random) -> Event:
    return Rolled(roll(1, state.rules.sides, rng)[0])


def legal_moves(state: State) -> Iterator[Event]:
    if state.phase == "predict":
        yield from map(Predicted, range(state.rules.sides + 1))
    elif state.phase in ("deploy", "attack"):
        yield Deployed() if state.phase == "deploy" else Attacked()


def combat_result(face: int, sides: int, prediction: int = 0) -> str:
    if prediction:
        return "drink" if face == prediction else "sudden-death"
    return "again" if face == sides else "eliminated"


def apply(state: State, event: Event) -> State:
    rules = state.rules
    match state.phase, event:
        case "deploy", Deployed():
            opening: Phase = "attack" if rules.ouija == "off" else "predict"
            return state._replace(deployed=state.deployed + 1, phase=opening if state.deployed else "deploy")
        case "predict", Predicted(face):
            require(
                0 <= face <= rules.sides,
                _("The board can predict 1 to {sides}, not {typed}.", sides=rules.sides, typed=face),
            )
            return state._replace(prediction=face, phase="attack")
        case "attack", Attacked():
            return state._replace(phase="roll")
        case "roll", Rolled(face):
            check_roll((face,), 1, rules.sides)
            return _combat(state, face)
    raise out_of_turn(event, state.phase)


def _combat(state: State, face: int) -> State:
    result = combat_result(face, state.rules.sides, state.prediction)
    if result in ("eliminated", "sudden-death"):
        phase: Phase = "over"
    elif state.rules.sides == 1:
        phase = "stalemate"
    else:
        phase = "predict" if result == "drink" and state.rules.ouija == "every-roll" else "attack"
    drinks = state.drinks + (result == "drink")
    return state._replace(phase=phase, prediction=0, rolls=state.rolls + 1, drinks=drinks, face=face, result=result)


GAME = Game(
    id="war-of-1812",
    events=(Deployed, Predicted, Attacked, Rolled),
    start=start,
    to_act=to_act,
    chance=chance,
    legal_moves=legal_moves,
    apply=apply,
    view=view,
    winners=winners,
    other_names=("1812", "second-war-of-1812", "the-second-war-of-1812"),
    position=lambda state: (state.rolls, state.drinks),
)
