"""The learned player among the roll-outs that it replaced, in games with hidden cards; and how fast it plays.

Name folders to try those alone.
"""

import sys
from functools import partial
from pathlib import Path

from fieldmanual.command.simulation import playable
from fieldmanual.fitting.fit import quick_judge
from fieldmanual.game_code.judges import Waiting, fitted, task_for
from fieldmanual.games.referee import Design, refereed
from fieldmanual.players import intervals
from fieldmanual.players.cores import spread
from fieldmanual.players.fitted import Fitted, tables_like
from fieldmanual.players.levels import HARD, computer
from fieldmanual.players.simulation import Match, match_game, shares_with_draws

STORM_COAST = "examples/storm-coast"
GAMES = {STORM_COAST: 600, "tests/judged/lanterns": 600, "tests/judged/sealed-bids": 600}
TIMES_A_FAIR_SHARE, GAMES_IN_A_MINUTE = 1.2, 1000


def share(design: Design, packed: bytes, number: int) -> float:
    game, players = refereed(design), design.usual_players
    judges = {"ours": quick_judge(game, players, packed), "theirs": None}
    match = Match(["ours", *["theirs"] * (players - 1)], seed=1)
    return shares_with_draws(match_game(game, match, lambda name: computer(HARD, game.engine, judges[name]), number))[0]


def main() -> None:
    games = {folder: int(sys.argv[1]) for folder in sys.argv[2:]} or GAMES
    engines = [playable(Path(folder)).engine for folder in games]
    designs = [engine.tried.design for engine in engines]
    tasks = [task_for(tables_like(each.usual_players, each.fewest, each.most)) for each in designs]
    for design, packed, count in zip(designs, fitted(list(zip(engines, tasks)), Waiting()), games.values()):
        found = intervals.proportion(list(spread(partial(share, design, packed), range(count), None)))
        about = Fitted.unpacked(packed).about
        print(
            design.id,
            about["method"],
            about.get("error"),
            about.get("roll_outs"),
            intervals.show_share(found),
            flush=True,
        )


if __name__ == "__main__":
    main()
