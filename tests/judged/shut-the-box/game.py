from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from fieldmanual.games.contract import CHANCE, Event, Game
from fieldmanual.games.dice import roll


@dataclass(frozen=True)
class Rolled(Event):
    dice: tuple[int, ...]


@dataclass(frozen=True)
class Shut(Event):
    tiles: tuple[int, ...]


class State(NamedTuple):
    tiles: tuple = tuple(range(1, 10))
    dice: tuple = ()


def legal_moves(state):
    for count in range(1, 5):
        yield from (Shut(tiles) for tiles in combinations(state.tiles, count) if sum(tiles) == sum(state.dice))


def to_act(state):
    if not state.dice:
        return CHANCE if state.tiles else None
    return 0 if any(legal_moves(state)) else None


def apply(state, event):
    if isinstance(event, Rolled):
        return state._replace(dice=event.dice)
    return State(tuple(tile for tile in state.tiles if tile not in event.tiles))


def highest_tile(view, moves, rng):
    return max(moves, key=lambda move: move.tiles[::-1])


PLAYERS = {"highest": highest_tile}
GAME = Game(
    id="shut-the-box",
    events=(Rolled, Shut),
    start=lambda setup: State(),
    to_act=to_act,
    chance=lambda state, rng: Rolled(roll(2, 6, rng)),
    legal_moves=legal_moves,
    apply=apply,
    view=lambda state, seat: state,
    winners=lambda state: () if state.tiles else (0,),
)
