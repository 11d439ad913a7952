from dataclasses import dataclass
from typing import NamedTuple

from fieldmanual.games.contract import Event, Game

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@dataclass(frozen=True)
class Mark(Event):
    square: int


class State(NamedTuple):
    squares: tuple = ("",) * 9
    seat: int = 0


def winners(state):
    lines = {"".join(state.squares[at] for at in line) for line in LINES}
    return tuple(seat for seat, mark in enumerate("XO") if mark * 3 in lines)


def apply(state, event):
    squares = list(state.squares)
    squares[event.square - 1] = "XO"[state.seat]
    return State(tuple(squares), 1 - state.seat)


GAME = Game(
    id="tic-tac-toe",
    events=(Mark,),
    start=lambda setup: State(),
    to_act=lambda state: None if winners(state) or all(state.squares) else state.seat,
    chance=lambda state, rng: None,
    legal_moves=lambda state: (Mark(at) for at, mark in enumerate(state.squares, 1) if not mark),
    apply=apply,
    # Not the state, though it hides nothing.
    view=lambda state, seat: {"board": (state.squares[:3], state.squares[3:6], state.squares[6:])},
    winners=winners,
)
