"""Runs the simulations behind the strategy and balance pages, and stores them in the package."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tqdm import tqdm

from fieldmanual.games.house_rules import GambleRules, VeteransRules
from fieldmanual.games.rules_file import load_rules
from fieldmanual.tables import gamble_questions, gamble_studies, veterans_simulation
from fieldmanual.tables.gamble_studies import STUDY
from fieldmanual.tables.stored import store

VETERANS_GAMES = 5000
QUESTION_DEALS = 2000


def main() -> None:
    """Runs the studies named on the command line, or else all."""
    examples = sorted((Path(__file__).parents[1] / "examples").glob("*.toml"))
    original, veterans = GambleRules(), VeteransRules()
    editions = [original, *(load_rules(path).generals_gamble for path in examples)]
    studies: list[tuple[str, object, Callable[[], object]]] = [
        *(("balance", each, partial(gamble_studies.balance, each, STUDY, cores=None)) for each in editions),
        ("strategy", original, partial(gamble_studies.strategy, original, STUDY, cores=None)),
        ("questions", original, partial(gamble_questions.questions, original, QUESTION_DEALS)),
        ("veterans", veterans, partial(veterans_simulation.study, veterans, VETERANS_GAMES)),
    ]
    for name, rules, run in tqdm([each for each in studies if each[0] in sys.argv[1:] or not sys.argv[1:]]):
        store(name, rules, run())


if __name__ == "__main__":
    main()
