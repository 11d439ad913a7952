"""Pig: its engine, and the figures that dice notation cannot say."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple

from fieldmanual.games.contract import CHANCE, Event, Game, Setup
from fieldmanual.games.dice import roll

SIDES, PIG = 6, 1


@dataclass(frozen=True)
class Roll(Event):
    pass


@dataclass(frozen=True)
class Hold(Event):
    pass


@dataclass(frozen=True)
class Rolled(Event):
    face: int


class State(NamedTuple):
    scores: tuple[int, ...]
    die: int = 0
    turn_total: int = 0
    goal: int = 0
    seat: int = 0
    rolling: bool = False


def start(setup: Setup) -> State:
    return State(scores=(0,) * setup.players, goal=setup.settings["goal"])


def winners(state: State) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(state.scores) if score >= state.goal)


def to_act(state: State) -> int | None:
    if state.rolling:
        return CHANCE
    return None if max(state.scores) >= state.goal else state.seat


def chance(state: State, rng: Random) -> Event:
    return Rolled(*roll(1, SIDES, rng))


def legal_moves(state: State) -> Iterator[Event]:
    yield Roll()
    if state.turn_total:
        yield Hold()


def apply(state: State, event: Event) -> State:
    scores, die, total, goal, seat, _ = state
    following = (seat + 1) % len(scores)
    if isinstance(event, Roll):
        return State(scores, die, total, goal, seat, rolling=True)
    if isinstance(event, Rolled) and event.face == PIG:
        return State(scores, PIG, 0, goal, following)
    if isinstance(event, Rolled):
        return State(scores, event.face, total + event.face, goal, seat)
    banked = (*scores[:seat], scores[seat] + total, *scores[seat + 1 :])
    return State(banked, 0, 0, goal, following)


def remark(before: State, after: State) -> str:
    return "Pig!" if before.rolling and after.die == PIG else ""


GAME = Game(
    id="pig",
    events=(Roll, Hold, Rolled),
    start=start,
    to_act=to_act,
    chance=chance,
    legal_moves=legal_moves,
    apply=apply,
    view=lambda state, seat: state,
    winners=winners,
    remark=remark,
)


def _turn(hold_at: int) -> dict[int, Fraction]:
    """The chance of each score, for a player who holds on reaching that turn total."""
    reaching = defaultdict(Fraction, {0: Fraction(1)})
    nothing = Fraction(0)
    for total in range(hold_at):
        each_face = reaching.pop(total, Fraction(0)) / SIDES
        nothing += each_face
        for face in range(PIG + 1, SIDES + 1):
            reaching[total + face] += each_face
    return {0: nothing, **reaching}


def scoring(score: int, hold_at: int) -> Fraction:
    """Follow every way that the turn can go, one turn total at a time, and add up those that end on this score."""
    return _turn(hold_at).get(score, Fraction(0))


def pigging_out(hold_at: int) -> Fraction:
    """Follow every way that the turn can go, one turn total at a time, and add up those that end in a 1."""
    return scoring(0, hold_at)


def average_turn(hold_at: int) -> Fraction:
    """Take each score that the turn can end on, times its chance, and add them up."""
    return sum((score * chance for score, chance in _turn(hold_at).items()), Fraction(0))
