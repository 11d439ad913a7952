"""States that a game might be in, for all that one seat has seen of it.

Each is played from the start with dice and moves of its own, chosen to look as the real game did. Nothing here is
ever given more than that seat may know.
"""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from fieldmanual.games.contract import CHANCE, Event, Game
from fieldmanual.games.referee import Glimpse, Sight, moves_in
from fieldmanual.games.shuffling import shuffled
from fieldmanual.games.state_fields import parts_of, with_parts

_WORLDS, _TRIES = 30, 24
_ENOUGH_EXACT = 8
"""With this many that look exactly right, those that had to be touched up are dropped."""


class _Guess(NamedTuple):
    state: object
    exact: bool


class Imagination:
    """One seat's, through one game. It takes up where it left off."""

    def __init__(self, engine: Game[Any]) -> None:
        self._engine, self._steps = engine, 0
        self._worlds: list[object] = []

    def worlds(self, sight: Sight, rng: Random) -> list[object]:
        """Empty if none could be found."""
        if sight.state is not None:
            self._worlds, self._steps = [sight.state], sight.steps
            return self._worlds
        if not self._worlds or sight.steps < self._steps:
            self._worlds, self._steps = [self._engine.start(sight.setup)], 0
        for glimpse in sight.since(self._steps):
            self._worlds = [glimpse.view] if glimpse.whole else self._after(glimpse, sight.seat, rng)
        self._steps = sight.steps
        return self._worlds

    def _after(self, glimpse: Glimpse, seat: int | None, rng: Random) -> list[object]:
        if not self._worlds:
            return []
        tried = (self._followed(self._worlds[at % len(self._worlds)], glimpse, seat, rng) for at in range(_WORLDS))
        guesses = [guess for guess in tried if guess]
        exact = [guess.state for guess in guesses if guess.exact]
        return exact if len(exact) >= _ENOUGH_EXACT else [guess.state for guess in guesses]

    def _followed(self, world: object, glimpse: Glimpse, seat: int | None, rng: Random) -> _Guess | None:
        engine, near = self._engine, []
        try:
            for event in self._events(world, glimpse, rng):
                after = engine.apply(world, event)
                view = engine.view(after, seat)
                if view == glimpse.view:
                    return _Guess(after, exact=True)
                near.append((after, view))
            after, view = min(near, key=lambda pair: _differences(pair[1], glimpse.view))
            return _Guess(_touched_up(after, view, glimpse.view), exact=False)
        except Exception:  # A state that was touched up may be one that the engine was never meant to meet.
            return None

    def _events(self, world: object, glimpse: Glimpse, rng: Random) -> Iterator[Event]:
        if self._engine.to_act(world) != glimpse.actor:
            return
        if glimpse.own_move is not None:
            yield glimpse.own_move
        elif glimpse.actor == CHANCE:
            yield from (self._engine.chance(world, rng) for _ in range(_TRIES))
        else:
            yield from shuffled(moves_in(self._engine, world), rng)


def _differences(ours: object, real: object) -> int:
    own_parts, real_parts = parts_of(ours), parts_of(real)
    if own_parts is None or real_parts is None:
        return 1
    return sum(own_parts.get(name) != part for name, part in real_parts.items())


def _touched_up(state: object, its_view: object, real_view: object) -> object:
    """Whatever a view shows as it is, is taken from the real one. What it hides stays as imagined."""
    if state == its_view:
        return real_view
    own, shown, real = parts_of(state), parts_of(its_view), parts_of(real_view)
    if own is not None and shown is not None and real is not None:
        names = own.keys() & shown.keys() & real.keys()
        return with_parts(state, {name: _touched_up(own[name], shown[name], real[name]) for name in names})
    if isinstance(state, tuple) and isinstance(its_view, tuple) and isinstance(real_view, tuple):
        alike = len(state) == len(its_view) == len(real_view)
        return tuple(map(_touched_up, state, its_view, real_view)) if alike else state
    return state
