"""Runs the simulations behind the strategy and balance pages, and stores them in the package."""

import sys
from collections.abc import Callable
from functools import partial

from tqdm import tqdm

from fieldmanual.builtin.veterans_of_war.settings import VeteransRules
from fieldmanual.builtin.veterans_of_war.studies import simulation
from fieldmanual.games.rules_file import load_rules
from fieldmanual.games.sections.generals_gamble import GambleRules
from fieldmanual.publish.sources import EXAMPLES
from fieldmanual.tables import gamble_length, gamble_questions, gamble_studies, gamble_tables
from fieldmanual.tables.gamble_studies import STUDY, Budget
from fieldmanual.tables.stored import store

VETERANS_GAMES = 5000
QUESTION_DEALS = 2000
TABLE_GAMES = 16_000
LENGTH = Budget(0, 2000, games=400)


def main() -> None:
    """Runs the studies named on the command line, or else all."""
    examples = sorted(EXAMPLES.glob("*.toml"))
    original, veterans = GambleRules(), VeteransRules()
    editions = [original, *(load_rules(path).generals_gamble for path in examples)]
    named = [original, *(load_rules(EXAMPLES / f"{name}.toml").generals_gamble for name in ("dig-in", "skirmish"))]
    studies: list[tuple[str, object, Callable[[], object]]] = [
        *(("balance", each, partial(gamble_studies.balance, each, STUDY, cores=None)) for each in editions),
        *(("length", each, partial(gamble_length.lengths, each, LENGTH)) for each in named),
        ("strategy", original, partial(gamble_studies.strategy, original, STUDY, cores=None)),
        ("questions", original, partial(gamble_questions.questions, original, QUESTION_DEALS)),
        ("tables", original, partial(gamble_tables.study, original, TABLE_GAMES)),
        ("veterans", veterans, partial(simulation.study, veterans, VETERANS_GAMES)),
    ]
    for name, rules, run in tqdm([each for each in studies if each[0] in sys.argv[1:] or not sys.argv[1:]]):
        store(name, rules, run())


if __name__ == "__main__":
    main()
