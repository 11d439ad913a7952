"""Checks that Defend never beats Attack, from every pair of bare, face-up two-card lines.

Suppose the opponent only attacks, so that their line stays bare. If in no position that I can then reach does one
Defend beat one Attack, no run of Defends can gain either. By symmetry, never defending is best play for both.
"""

from itertools import combinations_with_replacement

from tqdm import tqdm

from benchmarks import goals
from fieldmanual.builtin.generals_gamble.advisor.open_lines import OpenCard, OpenLine, defense_choices, open_card
from fieldmanual.builtin.generals_gamble.advisor.solver import Solver
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies.fingerprints import store_study


def _lines(cards: set[OpenCard]) -> list[OpenLine]:
    return [line for size in (1, 2) for line in combinations_with_replacement(sorted(cards), size)]


def main() -> None:
    rules = GambleRules()
    values = rules.value.values()
    bare = _lines({open_card(value, 0, rules) for value in values})
    defended = _lines({open_card(value, die, rules) for value in values for die in (0, *rules.defense_faces)})
    solver, better, closest = Solver(rules), 0, -1.0
    for mine in tqdm(defended, unit="line", leave=False):
        results, rolls = defense_choices(mine, rules)
        for enemy in bare:
            wins = [1 - solver.win(enemy, after) for ((_, after),) in results]
            gain = sum(chance * max(wins[at] for at in choice) for chance, choice in rolls) - solver.win(mine, enemy)
            better += gain > 1e-12
            closest = max(closest, gain)
    pairs, positions = sum(len(line) == 2 for line in bare) ** 2, len(bare) * len(defended)
    store_study("defend", rules, {"pairs": pairs, "positions": positions, "better": better})
    measured = f"better in {better} of {positions:,} positions, from {pairs:,} pairs; largest gain {closest:.2e}"
    goals.report("Defend never beats Attack", measured, not better)
    goals.finish()


if __name__ == "__main__":
    main()
