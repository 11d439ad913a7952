"""Runs the simulations behind the strategy and balance pages, and stores them in the package."""

from pathlib import Path

from tqdm import tqdm

from fieldmanual.games.house_rules import GambleRules, VeteransRules
from fieldmanual.games.rules_file import load_rules
from fieldmanual.tables import gamble_questions, gamble_studies, veterans_simulation
from fieldmanual.tables.stored import store

VETERANS_GAMES = 5000
QUESTION_DEALS = 2000


def main() -> None:
    examples = sorted((Path(__file__).parents[1] / "examples").glob("*.toml"))
    editions = [GambleRules(), *(load_rules(path).generals_gamble for path in examples)]
    with tqdm(total=len(editions) + 3, unit="study") as bar:
        for rules in editions:
            store("balance", rules, gamble_studies.balance(rules, gamble_studies.STUDY))
            bar.update()
        store("strategy", GambleRules(), gamble_studies.strategy(GambleRules(), gamble_studies.STUDY))
        bar.update()
        store("questions", GambleRules(), gamble_questions.questions(GambleRules(), QUESTION_DEALS))
        bar.update()
        store("veterans", VeteransRules(), veterans_simulation.study(VeteransRules(), VETERANS_GAMES))
        bar.update()


if __name__ == "__main__":
    main()
