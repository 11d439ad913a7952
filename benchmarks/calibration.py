"""Does the estimated win chance come true? The advisor plays itself, and predicts at the start of every turn."""

import sys

from tqdm import tqdm

from fieldmanual.games.generals_gamble.engine import State
from fieldmanual.games.house_rules import GambleRules
from fieldmanual.strategy.gamble.advisor import AT_ONCE, Advisor
from fieldmanual.strategy.gamble.players import PLAYERS
from fieldmanual.strategy.gamble.position import from_view
from fieldmanual.tables.gamble_simulation import play
from fieldmanual.tables.stored import store

GAMES = 20_000
GOAL = 0.03


def main() -> None:
    rules = GambleRules()
    tenths: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
    for game in tqdm(range(GAMES), unit="game"):
        views: list[State] = []
        winner = play(rules, [PLAYERS["advisor"]] * 2, f"calibration/{game}", watch=views.append).winner
        for view in views:
            predicted = Advisor(from_view(view), AT_ONCE).decide().wins["attack"]
            tenths[min(int(predicted * 10), 9)].append((predicted, view.seat == winner))
    rows = [
        {
            "positions": len(seen),
            "predicted": sum(predicted for predicted, _ in seen) / len(seen),
            "actual": sum(won for _, won in seen) / len(seen),
        }
        for seen in tenths
    ]
    worst = max(abs(row["predicted"] - row["actual"]) for row in rows)
    store("calibration", rules, {"games": GAMES, "tenths": rows, "worst": worst})
    for row in rows:
        print(f"predicted {row['predicted']:6.1%}  won {row['actual']:6.1%}  over {row['positions']:,} positions")
    print(f"Worst gap: {100 * worst:.1f} points (goal: {100 * GOAL:.0f}).")
    sys.exit(worst > GOAL)


if __name__ == "__main__":
    main()
