"""Pig for two, solved apart from the engine and the solver, over (own score, other score, turn total)."""

from collections.abc import Callable
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

Holds = Callable[[tuple[int, int], int, int], bool]
"""From both scores, the seat and the turn total."""
_SWEEPS = 150


@cache
def chances(goal: int) -> NDArray[np.float64]:
    own, total = np.arange(goal)[:, None, None], np.arange(goal + 7)
    has_won = np.broadcast_to(own + total >= goal, (goal, goal, goal + 7))
    wins = has_won.astype(np.float64)
    for _ in range(_SWEEPS):
        after_a_turn = 1 - wins[:, :, 0].T
        for turn in reversed(range(goal)):
            rolling = (after_a_turn + wins[:, :, turn + 2 : turn + 7].sum(2)) / 6
            holding = after_a_turn[np.minimum(np.arange(goal) + turn, goal - 1)] if turn else rolling
            wins[:, :, turn] = np.where(has_won[:, :, turn], 1, np.maximum(rolling, holding))
    return wins


def roll_and_hold(goal: int, own: int, other: int, total: int) -> tuple[float, float]:
    wins = chances(goal)
    rolling = (1 - wins[other, own, 0] + sum(wins[own, other, min(total + face, goal)] for face in range(2, 7))) / 6
    return float(rolling), 1.0 if own + total >= goal else float(1 - wins[other, own + total, 0])


def points_given_away(goal: int, holds: Holds, number: int) -> float:
    """In one game against best play: what each of the player's choices lost, in all. It starts every other game."""
    rng, scores, seat, total, lost = Random(number), [0, 0], 0, 0, 0.0
    while max(scores) < goal:
        rolling, holding = roll_and_hold(goal, scores[seat], scores[1 - seat], total)
        is_held = total > 0 and holding > rolling
        if total and seat == number % 2:
            is_held = holds((scores[0], scores[1]), seat, total)
            lost += max(rolling, holding) - (holding if is_held else rolling)
        face = 0 if is_held else rng.randint(1, 6)
        scores[seat] += total if is_held else 0
        seat, total = (1 - seat, 0) if face <= 1 else (seat, total + face)
    return 100 * lost
