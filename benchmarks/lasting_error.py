"""Under lasting defense: the estimate against the two-sided solver, on face-up duels."""

from collections import Counter
from random import Random
from statistics import fmean

from tqdm import tqdm

from benchmarks import goals
from fieldmanual.builtin.generals_gamble.advisor.advisor import AT_ONCE, THOROUGH, Advisor
from fieldmanual.builtin.generals_gamble.advisor.evaluators.by_solver import is_solvable
from fieldmanual.builtin.generals_gamble.position import from_text
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies.fingerprints import store_study

RULES = GambleRules(defense_lasts="until-removed")
DUELS = {"two": (2, 120), "three": (3, 40)}
"""The cards of the longer line, against two; and how many duels."""
GOAL = 0.02


def _errors(longer: int, duels: int) -> list[float]:
    rng, errors = Random(longer), list[float]()
    with tqdm(total=duels, unit="duel", leave=False, disable=None) as bar:
        while len(errors) < duels:
            ranks, defended = rng.sample(list(Counter(RULES.deck).elements()), longer + 2), rng.choice((0, 0.5))
            cards = [rank if rng.random() >= defended else f"{rank}+{rng.randint(1, RULES.sides)}" for rank in ranks]
            enemy, mine = rng.sample([" ".join(cards[:2]), " ".join(cards[2:])], 2)
            if is_solvable(position := from_text(RULES, [enemy], mine, ""), THOROUGH):
                guess, truth = (max(Advisor(position, effort).decide().wins.values()) for effort in (AT_ONCE, THOROUGH))
                errors.append(abs(guess - truth))
                bar.update()
    return errors


def main() -> None:
    figures = {}
    for name, (longer, duels) in DUELS.items():
        errors = _errors(longer, duels)
        figures[name] = {"positions": duels, "mean": fmean(errors), "worst": max(errors)}
        measured = f"mean {100 * fmean(errors):.2f} points, worst {100 * max(errors):.1f} (goal: mean 2)"
        goals.report(f"Lasting defense, {name} cards against two", measured, fmean(errors) <= GOAL)
    store_study("lasting", RULES, figures)
    goals.finish()


if __name__ == "__main__":
    main()
