"""Fits the two weights with which the Veterans advisor values a score, and checks those in the package."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from tqdm import tqdm

from benchmarks import goals
from fieldmanual.builtin.veterans_of_war import game as veterans
from fieldmanual.builtin.veterans_of_war.advisor import advisor, stakes
from fieldmanual.games.contract import CHANCE, Setup

GAMES = 10_000


def main() -> None:
    features, won = [], []
    for game in tqdm(range(GAMES), unit="game", leave=False):
        rng, state, scores = Random(game), veterans.start(Setup()), 0
        while (seat := veterans.to_act(state)) is not None:
            if state.phase == "shuffle":
                red, black = (army.veterans for army in state.armies)
                features.append((len(red) - len(black), stakes.strength(red) - stakes.strength(black)))
                scores += 1
            if seat == CHANCE:
                state = veterans.apply(state, veterans.chance(state, rng))
            else:
                state = veterans.apply(state, advisor.send(advisor.hold_lowest, veterans.view(state, seat), rng))
        won += [0 in veterans.winners(state)] * scores
    x, y = np.array(features), np.array(won)

    def log_loss(weights: NDArray[np.float64]) -> float:
        return float(np.mean(np.logaddexp(0, x @ weights) - y * (x @ weights)))

    fitted = minimize(log_loss, np.zeros(2)).x
    used = (stakes.PER_VETERAN_AHEAD, stakes.PER_RANK_STRONGER)
    goals.report("Weights", f"fitted {fitted.round(3)}, in use {used}", np.allclose(fitted, used, rtol=0.1, atol=0.02))
    goals.finish()


if __name__ == "__main__":
    main()
