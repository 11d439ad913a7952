"""A player that needs no fitting. It tries each move, plays on at random, and sees which wins most."""

from math import ceil, log2
from random import Random
from typing import Any, NamedTuple

from fieldmanual.games.contract import CHANCE, Event, Game
from fieldmanual.games.referee import Sight, moves_in
from fieldmanual.games.shuffling import shuffled
from fieldmanual.players.possible_states import Imagination

STEPS_A_CHOICE = 30_000
"""Counted and not timed, so that a seed gives the same game on any machine."""
_MOST_ROUNDS = 200
"""A short game would otherwise use all the steps, long after the answer is plain."""
_MOST_WEIGHED, _LONGEST_ROLL_OUT = 64, 1000
_HASTE = 0.97
"""What a win or a loss is worth for each turn that it is away. How soon it comes says more than a few results can."""


class _Result(NamedTuple):
    worth: float
    steps: int


class RollOuts:
    """Plays one seat of one game."""

    def __init__(self, engine: Game[Any], steps: int = STEPS_A_CHOICE) -> None:
        self._engine, self._steps, self._imagination = engine, steps, Imagination(engine)

    def __call__(self, sight: Sight, rng: Random) -> Event:
        moves = list(shuffled(sight.moves, rng)[:_MOST_WEIGHED])
        worlds = self._imagination.worlds(sight, rng) if len(moves) > 1 else []
        worth = dict.fromkeys(moves, 0.0)
        # The worse half is dropped after each stage, so that most of the work goes on the close calls.
        stages = ceil(log2(len(moves))) if worlds else 0
        for _ in range(stages):
            left = self._steps // stages
            for count in range(_MOST_ROUNDS):
                world, seed = worlds[count % len(worlds)], int(rng.random() * 2**32)
                for move in moves:
                    result = self._tried(world, move, sight, seed)
                    worth[move] += result.worth
                    left -= result.steps
                if left <= 0:
                    break
            moves = sorted(moves, key=worth.__getitem__, reverse=True)[: ceil(len(moves) / 2)]
        return moves[0]

    def _tried(self, world: object, move: Event, sight: Sight, seed: int) -> _Result:
        try:
            return self._rolled_out(self._engine.apply(world, move), sight, seed)
        except Exception:
            # An imagined state may be one that the engine was never meant to meet. The real one is not.
            if sight.state is not None:
                raise
            return _Result(0.0, 1)

    def _rolled_out(self, state: object, sight: Sight, seed: int) -> _Result:
        """Every move is tried with the same luck in each later turn, so that only the move makes the difference."""
        engine, rng, turns, mover = self._engine, Random(seed), 0, sight.seat
        for steps in range(1, _LONGEST_ROLL_OUT):
            actor = engine.to_act(state)
            if actor is None:
                return _Result(_result(engine.winners(state), sight) * _HASTE**turns, steps)
            if actor == CHANCE:
                state = engine.apply(state, engine.chance(state, rng))
                continue
            if actor != mover:
                turns, mover = turns + 1, actor
                rng.seed(seed + turns)
            moves = list(engine.legal_moves(state)) or list(moves_in(engine, state))  # Which says what is wrong.
            state = engine.apply(state, moves[int(rng.random() * len(moves))])
        return _Result(0.0, _LONGEST_ROLL_OUT)


def _result(winners: tuple[int, ...], sight: Sight) -> float:
    """Above or below a fair share. With no winner it is a draw, except for someone who plays alone."""
    players = sight.setup.players
    if players == 1:
        return 1.0 if winners else -1.0
    if not winners:
        return 0.0
    return (1 / len(winners) if sight.seat in winners else 0.0) - 1 / players
