"""Fitting the networks to their own play.

The one for states learns toward a look one step ahead, corrected by how the game then went. With hidden cards, the one
for moves learns what the first says of every move that its player had. It sees only that player's view, so it comes to
average over whatever might be hidden.
"""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit, softmax

from fieldmanual.fitting.learner import Floats, Learner
from fieldmanual.fitting.progress import Progress, Work
from fieldmanual.fitting.self_play import Choices, Networks, SelfPlay, Step
from fieldmanual.games.contract import Game, Setup

_STEPS_AN_INPUT, _FEWEST_STEPS, _MOST_STEPS = 40_000, 1_800_000, 8_000_000
"""The more facts a game has, the more there is to learn."""
_FEWEST_GAMES = 1_000
"""At each size of table. A long game takes more steps before enough endings have been seen."""
_LEAST_STEPS_A_GAME = 200
"""A very short game has less to learn, so it counts as this long."""
_AT_ONCE, _STEPS_A_ROUND, _ROUNDS_KEPT, _BATCH, _REUSE = 96, 12, 6, 192, 3
_FIRST_RATE, _LAST_RATE = 0.004, 0.0001
_EXPLORING, _CARRIED_BACK = 0.1, 0.8
"""The share of moves made at random; and how much of a later surprise reaches back through each step."""
_STRESS_ON_DIFFERENCES = 10
"""A choice turns on small differences between its moves, which luck in the deal would otherwise drown."""


class _Lesson(NamedTuple):
    rows: Floats
    chances: Floats


def _lesson(steps: Sequence[Step]) -> _Lesson:
    """Each state that was reached gets its target from the step after it."""
    surprise, rows, chances = np.zeros_like(steps[0].expected), [], []
    for before, step in zip(steps[-2::-1], steps[:0:-1]):
        target = step.expected + _CARRIED_BACK * surprise * step.kept_to_best[:, None]
        surprise = (target - before.reached) * before.goes_on[:, None]
        width = target.shape[1]
        from_seat = np.take_along_axis(target, (np.arange(width) + before.seats[:, None]) % width, 1)
        rows.append(before.rows[before.goes_on])
        chances.append(from_seat[before.goes_on])
    return _Lesson(np.vstack(rows), np.vstack(chances))


def _learn_states(network: Learner, lessons: Sequence[_Lesson], rate: float, rng: np.random.Generator) -> None:
    rows, chances = map(np.vstack, zip(*lessons))
    for _ in range(-(-_REUSE * len(lessons[-1].rows) // _BATCH)):
        picked = rng.integers(len(rows), size=_BATCH)
        forward, width = network.forward(rows[picked]), chances.shape[1]
        errors = np.zeros_like(forward[-1])
        errors[:, :width] = (softmax(forward[-1][:, :width], 1) - chances[picked]) / _BATCH
        network.learn(forward, errors, rate)


def _learn_moves(network: Learner, kept: Sequence[Choices], count: int, rate: float, rng: np.random.Generator) -> None:
    for at in rng.integers(len(kept), size=count):
        rows, chances, counts = kept[at]
        forward = network.forward(rows)
        errors = expit(forward[-1][:, 0]) - chances
        shared = np.repeat(np.add.reduceat(errors, np.cumsum(counts) - counts) / counts, counts)
        slopes = (shared + _STRESS_ON_DIFFERENCES * (errors - shared)) / np.repeat(counts, counts) / _AT_ONCE
        network.learn(forward, slopes.astype(np.float32)[:, None], rate)


def learn(engine: Game[Any], setups: Sequence[Setup], networks: Networks, effort: float) -> Work[bool]:
    """Gives whether any game was drawn or shared."""
    inputs = sum(each.sizes[0] for each in (networks.for_states, networks.for_moves) if each)
    rng, usual_steps = np.random.default_rng(0), max(_STEPS_AN_INPUT * inputs, _FEWEST_STEPS)
    tables = [SelfPlay(engine, setup, networks, _AT_ONCE, f"learning {setup.players}") for setup in setups]
    lessons = [deque[_Lesson](maxlen=_ROUNDS_KEPT) for _ in tables]
    choices = deque[Choices](maxlen=_ROUNDS_KEPT * _STEPS_A_ROUND)
    steps, done = [[table.step(_EXPLORING)] for table in tables], 0.0
    while done < 1:
        rate = _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * (1 - done) ** 2
        for table, own, kept in zip(tables, steps, lessons):
            del own[:-1]
            for _ in range(_STEPS_A_ROUND):
                own.append(table.step(_EXPLORING))
                yield Progress("learning it", done)
            kept.append(_lesson(own))
            _learn_states(networks.for_states, kept, rate, rng)
            choices += (new := [step.choices for step in own[1:] if step.choices])
            if networks.for_moves and new:
                _learn_moves(networks.for_moves, choices, _REUSE * len(new), rate, rng)
        work, games = sum(table.work for table in tables), sum(table.finished for table in tables)
        work = max(work, games * _LEAST_STEPS_A_GAME)
        done = max(min(work / usual_steps, games / len(tables) / _FEWEST_GAMES), work / _MOST_STEPS) / effort
    return any(table.has_draws for table in tables)
