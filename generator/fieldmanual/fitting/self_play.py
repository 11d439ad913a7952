"""Many seeded games at once, between players who go by the networks as they stand."""

from itertools import compress
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, softmax

from fieldmanual.fitting.learner import Floats, Learner
from fieldmanual.games.contract import CHANCE, Event, Game, Setup
from fieldmanual.games.referee import moves_in
from fieldmanual.players.luck import outcomes
from fieldmanual.players.model import MoveModel, StateModel, shares_of
from fieldmanual.players.network import INPUT

_MOST_OUTCOMES, _SAMPLED_OUTCOMES, _MOST_MOVES, _LONGEST_GAME = 12, 2, 40, 2_000
_INPUTS_IN_A_STEP = 24
"""Reading this many inputs takes about as long as an engine's step, and counts as one."""
Numbers = NDArray[np.intp]


class Networks(NamedTuple):
    states: StateModel
    for_states: Learner
    moves: MoveModel | None = None
    for_moves: Learner | None = None


class Choices(NamedTuple):
    """Every move of some choices, as its player saw it, with the chance that it gave in the true state."""

    rows: Floats
    chances: Floats
    counts: Numbers


class Step(NamedTuple):
    """One step of every game. Chances are by game and seat."""

    expected: Floats
    """A step on, over the rolls, or after the move that seemed best."""
    reached: Floats
    """In the state that the game did come to."""
    rows: Floats
    seats: Numbers
    """That state as the network reads it, and the seat that it is read from."""
    is_over: NDArray[np.bool_]
    goes_on: NDArray[np.bool_]
    """It is neither over nor given up as endless."""
    kept_to_best: NDArray[np.bool_]
    movers: Numbers
    foreseen: Floats
    """The chance that a mover would have been shown."""
    choices: Choices | None


class SelfPlay:
    """Games at one size of table. Each begins again when it ends."""

    def __init__(self, engine: Game[Any], setup: Setup, networks: Networks, games: int, seed: str) -> None:
        self._engine, self._setup, self._networks, self.players = engine, setup, networks, setup.players
        self._rng, self._start = Random(seed), engine.start(setup)
        self._states, self._lengths = [self._start] * games, [0] * games
        self.width = max(setup.players, 2)
        """A lone player's losses go to a second column."""
        self.steps, self.work, self.finished, self.has_draws = 0, 0, 0, False

    def keep(self, games: NDArray[np.bool_]) -> None:
        self._states, self._lengths = list(compress(self._states, games)), list(compress(self._lengths, games))

    def _luck(self, state: object, to_learn: bool) -> tuple[list[Event], list[float]]:
        engine = self._engine
        if to_learn and (luck := outcomes(engine.chance, state, _MOST_OUTCOMES)):
            return list(luck), list(luck.values())
        count = _SAMPLED_OUTCOMES if to_learn else 1
        return [engine.chance(state, self._rng) for _ in range(count)], [1 / count] * count

    def _valued(self, states: list[object]) -> tuple[Floats, Floats, Numbers, NDArray[np.bool_]]:
        engine, players, (model, network, *_) = self._engine, self.players, self._networks
        actors = list(map(engine.to_act, states))
        inputs = [
            (b"", 0) if actor is None else model.input(each, actor, players) for each, actor in zip(states, actors)
        ]
        packed, seats = zip(*inputs)
        rows, first = network.rows(packed), np.array(seats)
        self.work += len(states) + sum(map(len, packed)) // (INPUT.size * _INPUTS_IN_A_STEP)
        from_seat = softmax(network.forward(rows)[-1][:, : self.width], 1)
        chances = np.take_along_axis(from_seat, (np.arange(self.width) - first[:, None]) % self.width, 1)
        goes_on = np.array([actor is not None for actor in actors])
        for at in np.flatnonzero(~goes_on).tolist():
            shares = shares_of(engine.winners(states[at]), players)
            chances[at] = shares if players > 1 else (shares[0], 1 - shares[0])
        return chances, rows, first, goes_on

    def step(self, exploring: float, to_learn: bool = True) -> Step:
        engine, rng, (_, _, move_model, for_moves) = self._engine, self._rng, self._networks
        movers = [engine.to_act(state) or 0 for state in self._states]
        following, odds, counts, seen = list[object](), list[float](), list[int](), list[bytes]()
        for state, mover in zip(self._states, movers):
            if mover == CHANCE:
                events, weights = self._luck(state, to_learn)
            else:
                events = list(moves_in(engine, state))
                events = events if len(events) <= _MOST_MOVES else rng.sample(events, _MOST_MOVES)
                weights = [1 / len(events)] * len(events)
                if move_model:
                    seen += move_model.inputs(engine.view(state, mover), events, mover, self.players)
            following += [engine.apply(state, event) for event in events]
            odds += weights
            counts.append(len(events))
        chances, rows, seats, goes_on = self._valued(following)

        sizes, actors = np.array(counts), np.array(movers)
        starts, is_a_move = np.cumsum(sizes) - sizes, np.repeat(actors != CHANCE, sizes)
        ratings = chances[np.arange(len(following)), np.repeat(actors, sizes)]
        choices = None
        if for_moves and seen:
            self.work += sum(map(len, seen)) // (INPUT.size * _INPUTS_IN_A_STEP)
            choices = Choices(for_moves.rows(seen), ratings[is_a_move], sizes[actors != CHANCE])
            ratings[is_a_move] = expit(for_moves.forward(choices.rows)[-1][:, 0])
        best = np.lexsort((-ratings, np.repeat(np.arange(len(sizes)), sizes)))[starts]
        # Each game's odds add up to 1, so the games lie end to end on one scale.
        throws = np.arange(len(sizes)) + np.array([rng.random() for _ in counts])
        at_random = np.clip(np.searchsorted(np.cumsum(odds), throws), starts, starts + sizes - 1)
        explores = np.array([rng.random() < exploring for _ in counts])
        taken = np.where((actors == CHANCE) | explores, at_random, best)
        averages = np.add.reduceat(chances * np.array(odds, np.float32)[:, None], starts)
        expected = np.where((actors == CHANCE)[:, None], averages, chances[best])

        still = goes_on[taken]
        self.steps += len(taken)
        for game, at in enumerate(taken.tolist()):
            self._lengths[game] += 1
            self._states[game] = following[at]
            if not still[game] or self._lengths[game] > _LONGEST_GAME:
                self.finished += not still[game]
                self.has_draws |= not still[game] and self.players > 1 and len(engine.winners(following[at])) != 1
                self._states[game], self._lengths[game], still[game] = self._start, 0, False
        kept_to_best = (actors == CHANCE) | (taken == best)
        return Step(
            expected,
            chances[taken],
            rows[taken],
            seats[taken],
            ~goes_on[taken],
            still,
            kept_to_best,
            actors,
            ratings[best],
            choices,
        )
