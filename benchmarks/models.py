"""Fits the models of the original rules, Dig In and Skirmish, and stores them in the package."""

import sys
from typing import NamedTuple

from tqdm import tqdm

from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.training.fitting import Games, fit, refine, store, with_short_game
from fieldmanual.edition.rules_file import load_rules
from fieldmanual.files.paths import EXAMPLES


class Course(NamedTuple):
    rounds: int
    short_rounds: int
    more: tuple[tuple[Games, int], ...] = ()
    """Further stages, with larger networks at the tables that need them: the games in a round, and the rounds."""


COURSES = {
    "original": Course(220, 110, (({2: 800, 3: 1400, 4: 800, 5: 30, 6: 40}, 150), ({2: 4500}, 160))),
    "dig-in": Course(150, 60, (({2: 3000}, 100),)),
    "skirmish": Course(120, 100),
}
RULES = {
    name: GambleRules() if name == "original" else load_rules(EXAMPLES / f"{name}.toml").section(GambleRules)
    for name in COURSES
}


def main() -> None:
    """Fits those named on the command line, or else all."""
    for name in sys.argv[1:] or COURSES:
        rules, (rounds, short_rounds, more) = RULES[name], COURSES[name]
        with tqdm(total=rounds + short_rounds + sum(each for _, each in more), desc=name, unit="round") as bar:
            model = fit(rules, rounds, bar.update)
            for games, more_rounds in more:
                model = refine(rules, model, games, more_rounds, bar.update)
            store(rules, with_short_game(rules, model, short_rounds, bar.update))


if __name__ == "__main__":
    main()
