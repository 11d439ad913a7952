"""Odd or Even: one player calls a die. Written for release 1b38f5c, and never to be changed."""

from dataclasses import dataclass
from typing import NamedTuple

from fieldmanual.games.contract import CHANCE, Event, Game, require
from fieldmanual.games.dice import roll


@dataclass(frozen=True)
class Called(Event):
    odd: bool


@dataclass(frozen=True)
class Rolled(Event):
    face: int


class State(NamedTuple):
    odd: bool | None = None
    face: int = 0


def to_act(state):
    return 0 if state.odd is None else None if state.face else CHANCE


def apply(state, event):
    require(to_act(state) == (0 if isinstance(event, Called) else CHANCE), "That is out of turn.")
    return state._replace(**vars(event))


GAME = Game(
    "odd-or-even",
    (Called, Rolled),
    start=lambda setup: State(),
    to_act=to_act,
    chance=lambda state, rng: Rolled(*roll(1, 6, rng)),
    legal_moves=lambda state: map(Called, (True, False)),
    apply=apply,
    view=lambda state, seat: state,
    winners=lambda state: (int(state.face % 2 != state.odd),) if state.face else (),
)
