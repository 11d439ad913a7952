"""Listing every state of a game for one or two, and finding what each is worth under best play."""

from array import array
from collections.abc import Sequence
from math import log
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from fieldmanual.fitting.progress import Progress, Work
from fieldmanual.games.contract import CHANCE, Game, Setup
from fieldmanual.games.referee import moves_in
from fieldmanual.players.look_ahead import wins_at_once
from fieldmanual.players.luck import outcomes
from fieldmanual.players.model import shares_of
from fieldmanual.players.solution import LONGEST_DELAY, STEPS_IN_A_WIN, comparable, identity, key_of

MOST_STATES, MOST_STEPS = 600_000, 4_000_000
"""The second counts the moves and the ways for luck to fall, from all the states together."""
_MOST_LETTERS, _SIZED_EVERY = 40_000_000, 100
"""Of all the states, if they were written out. Large ones would run out of memory before there were too many."""
_STEPS_UNTOLD = 500
_SMALL = 20_000
"""With so few states, even those after a missed win are listed."""
_MOST_OUTCOMES, _MOST_SWEPT = 8_000, 4_000_000_000
_SETTLED, _CERTAIN = 1e-12, 1e-13
_OVER = -2
_Floats = NDArray[np.float64]
_Numbers = NDArray[np.intp]


class Solved(NamedTuple):
    first_player: float
    states: int
    has_luck: bool
    has_draws: bool
    entries: bytes
    """For a `Solution`."""


class _Graph:
    """States are numbered as they are found. Each that is not over has a run of steps, to the states that follow."""

    def __init__(self, engine: Game[Any], setup: Setup, follows_missed_wins: bool) -> None:
        self._engine, self._players, self._follows_missed_wins = engine, setup.players, follows_missed_wins
        self.states: list[object] = []
        self._numbers: dict[object, int] = {}
        self._waiting: list[int] = []
        self._views: set[object] = set()
        self.actors, self.sources, self.starts, self.targets = array("b"), array("i"), array("i"), array("i")
        self.odds, self.results = array("d"), dict[int, float]()
        self.steps, self.letters = 0, 0
        self._number(engine.start(setup))

    def _number(self, state: object) -> int:
        number = self._numbers.setdefault(identity(state), len(self.states))
        if number == len(self.states):
            self.states.append(state)
            self.letters += 0 if number % _SIZED_EVERY else _SIZED_EVERY * len(ascii(comparable(state)))
            actor = self._engine.to_act(state)
            self.actors.append(_OVER if actor is None else actor)
            if actor is None:
                self.results[number] = shares_of(self._engine.winners(state), self._players)[0]
            else:
                self._waiting.append(number)
        return number

    def listed(self, most_states: int, most_steps: int) -> Work[bool]:
        # In a random order most steps find a new state, so a game that is too large is soon seen to be.
        waiting, rng, told = self._waiting, Random(0), 0
        while waiting:
            at = int(rng.random() * len(waiting))
            waiting[at], waiting[-1] = waiting[-1], waiting[at]
            if not self._follow(waiting.pop()) or len(self.states) > most_states or self.steps > most_steps:
                return False
            if self.letters > _MOST_LETTERS:
                return False
            if self.steps > told + _STEPS_UNTOLD:
                told = self.steps
                yield Progress("listing its states", max(len(self.states) / MOST_STATES, self.steps / MOST_STEPS))
        return True

    def _follow(self, number: int) -> bool:
        engine, state, actor = self._engine, self.states[number], self.actors[number]
        if actor == CHANCE:
            if not (luck := outcomes(engine.chance, state, _MOST_OUTCOMES)):
                return False
            following, odds = [engine.apply(state, event) for event in luck], list(luck.values())
            # The rarest outcome shows how many ways there were, and so about how many dice were thrown for each.
            ways = 1 / max(min(odds), 1 / _MOST_OUTCOMES) if len(odds) > 2 else len(odds)
            self.steps += round(ways * max(log(ways, 6), 1))
        else:
            if not self._is_plain_to_see(state, actor):
                return False
            following = [engine.apply(state, move) for move in moves_in(engine, state)]
            self.steps += len(following)
            if not self._follows_missed_wins:
                # Otherwise a game may have no end of states: in Pig, one can roll on past the goal.
                following = [each for each in following if wins_at_once(engine, each, actor)][:1] or following
            odds = [1.0] * len(following)
        self.sources.append(number)
        self.starts.append(len(self.targets))
        self.targets.extend(map(self._number, following))
        self.odds.extend(odds)
        return True

    def _is_plain_to_see(self, state: object, seat: int) -> bool:
        """A view may leave out a field and still hide nothing, so long as no other state looks the same."""
        view = self._engine.view(state, seat)
        if view is state:
            return True
        count = len(self._views)
        self._views.add((seat, identity(view)))
        return len(self._views) > count


def solved(engine: Game[Any], setup: Setup, effort: float) -> Work[Solved | None]:
    """None if something is hidden, the luck cannot be listed, or there is too much of it."""
    for follows_missed_wins, most in ((True, _SMALL), (False, max(round(MOST_STATES * effort), _SMALL))):
        graph = _Graph(engine, setup, follows_missed_wins)
        if (yield from graph.listed(most, most * MOST_STEPS // MOST_STATES)):
            break
    else:
        return None
    found = (yield from _swept(graph, setup.players)) if graph.sources else None
    if found is None:
        return None
    worths, delays = found
    entries = yield from _entries(graph, worths, delays)
    if entries is None:
        return None
    has_luck, has_draws = CHANCE in graph.actors, 0.5 in graph.results.values()
    return Solved(_first_player(graph, worths), len(graph.states), has_luck, has_draws, entries)


def _swept(graph: _Graph, players: int) -> Work[tuple[_Floats, _Numbers] | None]:
    """The first seat's worth of each state, and how many sweeps passed before a certain result was known.

    Each sweep looks a step further. What lies beyond counts as a draw, and so does a game that never ends.
    """
    sources, starts, targets = (np.array(each, np.intp) for each in (graph.sources, graph.starts, graph.targets))
    actors, counts, size = np.array(graph.actors)[sources], np.diff(starts, append=len(targets)), len(graph.states)
    steps = csr_array((np.array(graph.odds), targets, np.append(starts, len(targets))), (len(sources), size))
    luck, before_luck = steps[actors == CHANCE], sources[actors == CHANCE]
    # A seat's states with as many moves make one block, with a row for each move.
    blocks = [
        (np.min if seat else np.max, sources[own], targets[starts[own] + np.arange(count)[:, None]])
        for seat in range(players)
        for count in np.unique(counts[actors == seat])
        for own in [(actors == seat) & (counts == count)]
    ]
    worths, delays = np.full(size, shares_of((), players)[0]), np.zeros(size, np.intp)
    worths[list(graph.results)] = list(graph.results.values())
    for sweep in range(_MOST_SWEPT // max(len(targets), 40_000)):
        before = worths.copy()
        if sweep < LONGEST_DELAY:
            delays += ~_is_certain(worths) if players == 2 else worths < 1 - _CERTAIN
        worths[before_luck] = luck @ worths
        for (_, states, _), best in zip(blocks, [best(worths[following], 0) for best, _, following in blocks]):
            worths[states] = best
        if (change := np.abs(worths - before).max()) < _SETTLED:
            return worths, delays
        yield Progress("solving it", np.log(change) / np.log(_SETTLED))
    return None


def _is_certain(worths: _Floats) -> NDArray[np.bool_]:
    return np.abs(worths - 0.5) > 0.5 - _CERTAIN


def _entries(graph: _Graph, worths: _Floats, delays: _Numbers) -> Work[bytes | None]:
    """Only the states that a move leads to are needed. None if two that differ have one key."""
    actors, counts = np.array(graph.actors), np.diff(graph.starts, append=len(graph.targets))
    after_a_move = np.array(graph.targets)[np.repeat(actors[graph.sources] != CHANCE, counts)]
    spare = LONGEST_DELAY - delays
    certain = np.where(worths > 0.5, STEPS_IN_A_WIN + spare, -spare)
    codes = np.where(_is_certain(worths), certain, np.clip(np.round(worths * STEPS_IN_A_WIN), 1, STEPS_IN_A_WIN - 1))
    kept: Sequence[int] = np.unique(after_a_move).tolist()
    by_key: dict[bytes, int] = {}
    for count, (number, code) in enumerate(zip(kept, (codes[kept] + LONGEST_DELAY).astype(int).tolist())):
        if abs(by_key.setdefault(key_of(graph.states[number]), code) - code) > 1:
            return None
        if count % 1000 == 0:
            yield Progress("writing its table", count / len(kept))
    return b"".join(key + code.to_bytes(2) for key, code in sorted(by_key.items()))


def _first_player(graph: _Graph, worths: _Floats) -> float:
    """The chance of whoever moves first, which the dice may decide."""
    runs = {source: at for at, source in enumerate(graph.sources)}
    ends, reached, found = [*graph.starts[1:], len(graph.targets)], {0: 1.0}, 0.0
    for _ in range(10_000):
        following: dict[int, float] = {}
        for number, share in reached.items():
            if graph.actors[number] != CHANCE:
                found += share * float(1 - worths[number] if graph.actors[number] == 1 else worths[number])
            elif share > _SETTLED / len(graph.states):
                for step in range(graph.starts[runs[number]], ends[runs[number]]):
                    following[graph.targets[step]] = following.get(graph.targets[step], 0) + share * graph.odds[step]
        reached = following
    return round(found, 10)
