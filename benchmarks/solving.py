"""Solving small games and learning Pig, each from an empty cache; and Pig against OpenSpiel's tree search.

It needs OpenSpiel: pip install ".[spiel]". With `store`, it writes the judges that the tests use instead.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks import goals
from benchmarks.build_speed import timed
from fieldmanual.command.simulation import playable
from fieldmanual.files.paths import EXAMPLES
from fieldmanual.fitting.fit import quick_judge
from fieldmanual.game_code.judges import Waiting, fitted, task_for
from fieldmanual.games.contract import Setup
from fieldmanual.games.referee import refereed
from fieldmanual.games.state_fields import with_parts
from fieldmanual.players import intervals
from fieldmanual.players.levels import HARD, computer
from tests.support import stored_judges
from tests.support.exact_pig import Holds, points_given_away, roll_and_hold

SECONDS, MEGABYTES, ERROR, POINTS = 60, 1000, 1e-6, 1
GOAL, GAMES, SPIEL_GAMES, SIMULATIONS = 100, 400, 40, 5000


def _pig_to(goal: int, scratch: Path) -> Path:
    (folder := scratch / f"pig-to-{goal}").mkdir()
    (folder / "game.py").write_bytes((EXAMPLES / "pig/game.py").read_bytes())
    (folder / "rules.md").write_text(f"---\nplayers: 2\nsettings: {{goal: {goal}}}\n---\nPig.")
    return folder


def _solve(folder: Path, published: float) -> None:
    command = ["fieldmanual", "simulate", "--game", str(folder), "--games", "1", "--json"]
    seconds, megabytes = timed(*command)
    solved = json.loads(subprocess.check_output([sys.executable, "-m", *command]))["solved"]
    error = abs(solved["first_player"] - published)
    measured = f"{solved['states']:,} states, {seconds:.1f} s, {megabytes:.0f} MB, off by {error:.0e}"
    goals.report(folder.name, measured, seconds <= SECONDS and megabytes <= MEGABYTES and error <= ERROR)


def _given_away(holds: Holds, games: int) -> tuple[float, str]:
    times = []

    def timed_choice(scores: tuple[int, int], seat: int, total: int) -> bool:
        start = time.perf_counter()
        is_held = holds(scores, seat, total)
        times.append(time.perf_counter() - start)
        return is_held

    found = intervals.mean([points_given_away(GOAL, timed_choice, number) for number in range(games)])
    assert found
    return found[
        "value"
    ], f"{intervals.show_mean(found, 2)} points a game, {1000 * sum(times) / len(times):.1f} ms a move"


def _learn_pig() -> None:
    engine, start = playable(EXAMPLES / "pig").engine, time.perf_counter()
    (packed,) = fitted([(engine, task_for(engine.tried.design, 2))], Waiting())
    seconds, game, errors = time.perf_counter() - start, refereed(engine.tried.design), list[float]()
    judge, played, rng = quick_judge(game, 2, packed), game.start(Setup()), Random(0)
    hard = computer(HARD, game.engine, judge)

    def holds(scores: tuple[int, int], seat: int, total: int) -> bool:
        state = with_parts(
            played.state, {"scores": scores, "seat": seat, "turn_total": total, "die": rng.randint(2, 6)}
        )
        sight = game.view(replace(played, state=state), seat)
        if len(errors) < 5000 and (rating := judge.rated(sight)):
            errors.append(rating.chance(rating.best) - max(roll_and_hold(GOAL, scores[seat], scores[1 - seat], total)))
        return type(hard(sight, rng)).__name__ == "Hold"

    points, measured = _given_away(holds, GAMES)
    goals.report("Pig to 100", f"{measured}, after {seconds:.0f} s", points <= POINTS and seconds <= SECONDS)
    print(
        f"        Its chances are off by {100 * fmean(map(abs, errors)):.2f}; it said {100 * judge.about['error']:.1f}."
    )


def _open_spiel() -> None:
    import pyspiel

    game = pyspiel.load_game("pig", {"winscore": GOAL})
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 2.0, SIMULATIONS, 1000, True, 0, False)
    roll, stop = 0, 1

    def holds(scores: tuple[int, int], seat: int, total: int) -> bool:
        state = game.new_initial_state()
        # Its states can only be reached by play: each seat banks its score, and then the mover rolls up the total.
        for points, is_banked in ((scores[0], True), (scores[1], True), *([(0, True)] if seat else []), (total, False)):
            while points:
                face = points if points <= 6 else 2
                state.apply_action(roll)
                state.apply_action(face - 1)
                points -= face
            if is_banked:
                state.apply_action(stop)
        return bool(bot.step(state) == stop)

    print(f"        OpenSpiel, {SIMULATIONS:,} simulations: {_given_away(holds, SPIEL_GAMES)[1]}")


def _store() -> None:
    engines = [playable(EXAMPLES / name).engine for name in stored_judges.EXAMPLES]
    made = fitted([(engine, task_for(engine.tried.design, 2)) for engine in engines], Waiting())
    for path in stored_judges.FOLDER.iterdir():
        path.unlink()
    for engine, packed in zip(engines, made):
        stored_judges.path_for(engine.tried.design).write_bytes(packed)


def main() -> None:
    if sys.argv[1:] == ["store"]:
        return _store()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        _solve(_pig_to(20, Path(scratch)), 0.61555855)
        _solve(_pig_to(40, Path(scratch)), 0.54469439)
        _solve(Path("tests/judged/shut-the-box"), float(Fraction(466473281, 6530347008)))
        _solve(Path("tests/judged/tic-tac-toe"), 0.5)
        _learn_pig()
    _open_spiel()
    goals.finish()


if __name__ == "__main__":
    main()
