"""Runs the simulations behind the strategy and balance pages, and stores them in the package."""

import sys
from collections.abc import Callable
from functools import partial

from tqdm import tqdm

from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies import game_length, large_tables, measures, players_questions
from fieldmanual.builtin.generals_gamble.studies.fingerprints import store_study
from fieldmanual.builtin.generals_gamble.studies.measures import STUDY, Budget
from fieldmanual.builtin.veterans_of_war.settings import VeteransRules
from fieldmanual.builtin.veterans_of_war.studies import simulation
from fieldmanual.edition.rules_file import load_rules
from fieldmanual.files.paths import EXAMPLES
from fieldmanual.players.stored_studies import store

VETERANS_GAMES = 5000
QUESTION_DEALS = 2000
TABLE_GAMES = 16_000
LENGTH = Budget(0, 2000, games=400)


def main() -> None:
    """Runs the studies named on the command line, or else all."""
    examples = sorted(EXAMPLES.glob("*.toml"))
    original, veterans = GambleRules(), VeteransRules()
    editions = [original, *(load_rules(path).section(GambleRules) for path in examples)]
    named = [original, *(load_rules(EXAMPLES / f"{name}.toml").section(GambleRules) for name in ("dig-in", "skirmish"))]
    studies: list[tuple[str, GambleRules, Callable[[], object]]] = [
        *(("balance", each, partial(measures.balance, each, STUDY, cores=None)) for each in editions),
        *(("length", each, partial(game_length.lengths, each, LENGTH)) for each in named),
        ("strategy", original, partial(measures.strategy, original, STUDY, cores=None)),
        ("questions", original, partial(players_questions.questions, original, QUESTION_DEALS)),
        ("tables", original, partial(large_tables.study, original, TABLE_GAMES)),
    ]
    for name, rules, run in tqdm([each for each in studies if each[0] in sys.argv[1:] or not sys.argv[1:]]):
        store_study(name, rules, run())
    if "veterans" in sys.argv[1:] or not sys.argv[1:]:
        store("veterans", veterans, simulation.study(veterans, VETERANS_GAMES), simulation.fingerprint(veterans))


if __name__ == "__main__":
    main()
