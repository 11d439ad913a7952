"""The computer players of a designer's game."""

from collections.abc import Callable
from math import log
from random import Random
from typing import Any

from fieldmanual.games.contract import Event, Game
from fieldmanual.games.referee import Sight
from fieldmanual.players.judge import Judge
from fieldmanual.players.roll_outs import STEPS_A_CHOICE, RollOuts

Player = Callable[[Sight, Random], Event]
EASY, MEDIUM, HARD = LEVELS = ("random", "medium", "advisor")
_MEDIUM_DOUBT, _DOUBT_WITHOUT_LUCK, _LEAST_DOUBT = 0.8, 0.05, 1e-9
"""How far a level may misjudge a move, in units of what a move at random gives away."""
_MEDIUM_STEPS = 1_000


def at_random(sight: Sight, rng: Random) -> Event:
    return sight.moves[int(rng.random() * len(sight.moves))]


def computer(level: str, engine: Game[Any], judge: Judge | None) -> Player:
    """For one seat of one game. Until there is a judge, it goes by roll-outs."""
    if level == EASY:
        return at_random
    roll_outs = RollOuts(engine, STEPS_A_CHOICE if level == HARD else _MEDIUM_STEPS)
    if judge is None or judge.about["method"] == "roll-outs":
        return roll_outs
    # With no luck in it, a game would otherwise go the same way every time.
    is_sure = judge.about["has_luck"] or "solved" in judge.about
    doubt = _MEDIUM_DOUBT if level == MEDIUM else 0 if is_sure else _DOUBT_WITHOUT_LUCK
    spread = max(doubt * judge.about["usual_loss"], _LEAST_DOUBT)

    def choose(sight: Sight, rng: Random) -> Event:
        if len(sight.moves) == 1:
            return sight.moves[0]
        if not (rating := judge.rated(sight)):
            return roll_outs(sight, rng)
        # Gumbel's noise: the chance of a move falls off evenly with what it gives away.
        return max(sight.moves, key=lambda move: rating.worths[move] - spread * log(-log(rng.random() or 0.5)))

    return choose
