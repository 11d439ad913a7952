"""In games with hidden cards: the learned player among roll-outs at full strength, and how fast it plays."""

import sys
import time
from functools import partial

import fieldmanual
from benchmarks import goals
from fieldmanual.command.simulation import playable
from fieldmanual.fitting.fit import quick_judge
from fieldmanual.game_code.judges import Waiting, fitted, task_for
from fieldmanual.games.referee import Design, refereed
from fieldmanual.players import intervals
from fieldmanual.players.cores import spread
from fieldmanual.players.fitted import Fitted
from fieldmanual.players.levels import HARD, computer
from fieldmanual.players.simulation import Match, match_game, shares_with_draws

STORM_COAST = "examples/storm-coast"
FOLDERS = ("tests/judged/three-trails", "tests/judged/sealed-bids", STORM_COAST)
GAMES, TIMES_A_FAIR_SHARE, SECONDS = 420, 1.2, 60


def share(design: Design, packed: bytes, number: int) -> float:
    game, players = refereed(design), design.usual_players
    judges = {"learned": quick_judge(game, players, packed), "roll-outs": None}
    match = Match(["learned", *["roll-outs"] * (players - 1)], seed=1)
    return shares_with_draws(match_game(game, match, lambda name: computer(HARD, game.engine, judges[name]), number))[0]


def main() -> None:
    engines = [playable(folder).engine for folder in sys.argv[1:] or FOLDERS]
    jobs = [(engine, task_for(engine.tried.design, engine.tried.design.usual_players)) for engine in engines]
    for engine, packed in zip(engines, fitted(jobs, Waiting())):
        design, about = engine.tried.design, Fitted.unpacked(packed).about
        found = intervals.proportion(list(spread(partial(share, design, packed), range(GAMES), None)))
        goal = TIMES_A_FAIR_SHARE / design.usual_players
        measured = f"{intervals.show_share(found)} (goal {goal:.0%}); {about['method']}, error {about.get('error')}"
        goals.report(f"Wins in {design.id}", measured, found is not None and found["value"] >= goal)
    start = time.perf_counter()
    fieldmanual.simulate([HARD, HARD], game=STORM_COAST, games=1000)
    seconds = time.perf_counter() - start
    goals.report("1,000 games of Storm Coast", f"{seconds:.1f} s (goal {SECONDS})", seconds <= SECONDS)
    goals.finish()


if __name__ == "__main__":
    main()
