"""Comparing rules, the sweep, and the examples that came of it."""

from dataclasses import replace

import pytest

import fieldmanual
from fieldmanual.builtin.generals_gamble.advisor.players import skimming_advisor
from fieldmanual.builtin.generals_gamble.commands import terminal
from fieldmanual.builtin.generals_gamble.settings import CardValues, GambleRules
from fieldmanual.builtin.generals_gamble.studies import measures, sweep
from fieldmanual.builtin.generals_gamble.studies.balance_report import show_length
from fieldmanual.builtin.generals_gamble.studies.measures import Budget
from fieldmanual.builtin.generals_gamble.studies.simulated_games import play
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.edition.rules_file import load_rules
from fieldmanual.play.picker import warning
from fieldmanual.players.stored_studies import stored
from samples import DEFAULT, ROOT

DIG_IN, SKIRMISH = ROOT / "examples/dig-in.toml", ROOT / "examples/skirmish.toml"
ENDLESS = GambleRules(6, 0, 6, 36, deal=1, values=CardValues(36, 36, 36, 36, 36))


@pytest.mark.slow
def test_the_answer_is_the_same_on_any_number_of_cores():
    one, three = (fieldmanual.compare(DIG_IN, SKIRMISH, games=20, cores=cores) for cores in (1, 3))
    assert one == three
    assert [(each["title"], each["house"]["games"]) for each in one["files"]] == [("Dig In", 20), ("Skirmish", 20)]
    assert all(words in terminal.comparison(one) for words in ("Dig In", "Skirmish", "Turns that are a Defend"))
    assert fieldmanual.simulate(games=30, cores=1) == fieldmanual.simulate(games=30, cores=2)
    # With a budget of turns, where it stops must not depend on the cores either.
    rules, budget = load_rules(SKIRMISH).section(GambleRules), Budget(900, 100)
    assert measures.essentials(rules, budget, 1) == measures.essentials(rules, budget, 2)


def test_unfinished_games_count_in_the_length_and_stand_beside_it():
    figures = measures.self_play(ENDLESS, Budget(0, 30, games=100))
    assert figures["turns"]["value"] >= 30 * figures["unfinished"] / 100 > 2
    assert f"; {figures['unfinished']} of 100 unfinished at 30" in show_length(figures)


def test_the_share_of_defends_is_what_the_games_show():
    rules, defends, turns = load_rules(DIG_IN).section(GambleRules), 0, 0
    for deal in range(5):
        for first in (0, 1):
            game = play(rules, [skimming_advisor] * 2, str(deal), first)
            defends, turns = defends + game.defenses, turns + game.turns
    share = measures.essentials(rules, Budget(0, 2000, games=10))["defend_turns"]["value"]
    assert 0 < share == pytest.approx(defends / turns, abs=1e-3)


def test_dig_in_is_the_winner_of_the_sweep_and_meets_its_aims():
    ranked, rules = stored("sweep", DEFAULT), load_rules(DIG_IN).section(GambleRules)
    assert len(ranked) == len({*sweep.candidates()})
    assert replace(DEFAULT, **min((each for each in ranked if each["final"]), key=sweep.standing)["changes"]) == rules
    measured = {name: stored("balance", rules)[name]["value"] for name in sweep.MEASURES}
    assert measured["turns"] <= 25
    assert measured["first_player"] <= 0.53
    assert measured["beats_most_kills"] >= 0.7
    assert measured["defend_turns"] >= 0.1


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.toml")), ids=lambda path: path.stem)
def test_the_picker_warns_of_just_those_examples_that_take_long(path):
    rules = load_rules(path)
    assert bool(warning(rules)) == (stored("balance", rules.section(GambleRules))["turns"]["value"] > 60)


def test_the_picker_warns_of_endless_rules():
    assert "very long" in warning(HouseRules(sections=(ENDLESS,)))
