"""How far is the chance of winning from the truth, position by position? The truth is play-outs through the engine."""

from random import Random
from statistics import fmean, quantiles

from tqdm import tqdm

from benchmarks import goals
from fieldmanual.builtin.generals_gamble.advisor.advisor import AT_ONCE, Advisor
from fieldmanual.builtin.generals_gamble.advisor.players import PLAYERS
from fieldmanual.builtin.generals_gamble.engine import Declared, State
from fieldmanual.builtin.generals_gamble.position import Position, from_view
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies.fingerprints import store_study
from fieldmanual.builtin.generals_gamble.studies.simulated_games import play
from fieldmanual.games.contract import Event
from tests.support.play_outs import played_out

GAMES = 200
"""Each gives one position."""
PLAY_OUTS = 10_000
GOAL, WORST_GOAL = 0.006, 0.025
RULES = GambleRules()
_DEFENDS = 0.15
"""How often the players defend on the way to a position, so that some have defense dice."""


def _careless(view: State, rng: Random) -> Event:
    return Declared("defend") if view.phase == "declare" and rng.random() < _DEFENDS else PLAYERS["advisor"](view, rng)


def _position(game: int) -> Position:
    views: list[State] = []
    play(RULES, [_careless] * 2, f"calibration/{game}", watch=views.append)
    return from_view(Random(game).choice([v for v in views if not all(c.face_up for line in v.lines for c in line)]))


def _summary(errors: list[float]) -> dict[str, float]:
    return {"positions": len(errors), "mean": fmean(errors), "most": quantiles(errors, n=20)[-1], "worst": max(errors)}


def main() -> None:
    errors: dict[bool, list[float]] = {False: [], True: []}
    noise = []
    for game in tqdm(range(GAMES), unit="position", disable=None):
        position = _position(game)
        truth, error = played_out(position, Random(game), PLAY_OUTS)
        guarded = any(card.defense for card in position.mine + position.enemies[0])
        errors[guarded].append(abs(Advisor(position, AT_ONCE).decide().wins["attack"] - truth))
        noise.append(error)
    every = _summary(errors[False] + errors[True])
    figures = {"all": every, "bare": _summary(errors[False]), "defended": _summary(errors[True])}
    store_study("calibration", RULES, figures | {"play_outs": PLAY_OUTS, "noise": fmean(noise)})
    measured = f"mean {100 * every['mean']:.2f} points, worst {100 * every['worst']:.2f} (goals 0.6 and 2.5)"
    goals.report("Error of the chance of winning", measured, every["mean"] <= GOAL and every["worst"] <= WORST_GOAL)
    goals.finish()


if __name__ == "__main__":
    main()
