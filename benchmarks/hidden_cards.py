"""In games with hidden cards: the learned player among roll-outs at full strength, and how fast it plays.

With `room`, it asks instead how much is left to gain: by fitting for longer, and by looking at the hidden cards.
"""

import sys
import time
from functools import partial
from random import Random

import fieldmanual
from benchmarks import goals
from fieldmanual.command.simulation import playable
from fieldmanual.fitting.fit import quick_judge
from fieldmanual.game_code.judges import Waiting, fitted, task_for
from fieldmanual.games.contract import CHANCE, Setup
from fieldmanual.games.referee import Design, refereed
from fieldmanual.players import intervals
from fieldmanual.players.cores import spread
from fieldmanual.players.fitted import Fitted
from fieldmanual.players.levels import HARD, computer
from fieldmanual.players.model import shares_of
from fieldmanual.players.simulation import Match, match_game, shares_with_draws

STORM_COAST = "examples/storm-coast"
FOLDERS = ("tests/judged/three-trails", "tests/judged/sealed-bids", STORM_COAST)
GAMES, TIMES_A_FAIR_SHARE, SECONDS = 420, 1.2, 60
LONGER, QUICK_GAMES = 5, 6000


def share(design: Design, packed: bytes, number: int) -> float:
    game, players = refereed(design), design.usual_players
    judges = {"learned": quick_judge(game, players, packed), "roll-outs": None}
    match = Match(["learned", *["roll-outs"] * (players - 1)], seed=1)
    return shares_with_draws(match_game(game, match, lambda name: computer(HARD, game.engine, judges[name]), number))[0]


def _among_the_usual(design: Design, usual: bytes, longer: bytes, peeks: bool) -> str:
    game, players = refereed(design), design.usual_players
    others, judge = computer(HARD, game.engine, quick_judge(game, players, usual)), quick_judge(game, players, longer)
    shares = []
    for number in range(QUICK_GAMES):
        seat, luck, played = number % players, Random(number // players), game.start(Setup(players=players))
        while (actor := game.to_act(played)) is not None:
            if actor == CHANCE:
                event = game.chance(played, luck)
            elif actor == seat and peeks:
                after = {move: judge.chances(game.apply(played, move).state)[seat] for move in game.legal_moves(played)}
                event = max(after, key=after.__getitem__)
            else:
                player = computer(HARD, game.engine, judge) if actor == seat else others
                event = player(game.view(played, actor), Random(0))
            played = game.apply(played, event)
        shares.append(shares_of(game.winners(played), players)[seat])
    return intervals.show_share(intervals.proportion(shares))


def _room() -> None:
    engines = [playable(folder).engine for folder in FOLDERS[1:]]
    jobs = [(engine, task_for(engine.tried.design, engine.tried.design.usual_players)) for engine in engines]
    longer = fitted([(engine, task._replace(effort=LONGER)) for engine, task in jobs], Waiting())
    for engine, *judges in zip(engines, fitted(jobs, Waiting()), longer):
        plain, peeking = (_among_the_usual(engine.tried.design, judges[0], judges[1], peeks) for peeks in (False, True))
        print(f"{engine.tried.design.id}: fitted {LONGER} times as long, {plain}; seeing every card too, {peeking}")


def main() -> None:
    if sys.argv[1:] == ["room"]:
        return _room()
    engines = [playable(folder).engine for folder in FOLDERS]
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
