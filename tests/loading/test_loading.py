"""A game's parts are checked as they are loaded."""

import json
import subprocess
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fieldmanual.builtin.veterans_of_war.settings import VeteransRules
from fieldmanual.builtin.war_of_1812.settings import WarRules
from fieldmanual.edition.edition import Edition
from fieldmanual.edition.house_rules import HouseRules, flatten
from fieldmanual.graphics import art
from fieldmanual.loading.load import load_games
from fieldmanual.play import picker
from fieldmanual.rulebook.figures import Figures
from fieldmanual.rulebook.templating import read_yaml
from fieldmanual.rulebook.yaml_reader import read_rulebook, rules_path
from fieldmanual.tables.table import Row, Table
from samples import ROOT, sheets_of, small_rules, without_studies


def test_a_loaded_game_holds_all_of_its_game():
    (game,) = load_games(HouseRules(games=("war-of-1812",)))
    assert (game.id, game.playable) == ("war-of-1812", True)
    assert list(game.settings) == ["war_of_1812.sides", "war_of_1812.ouija"]
    assert [table.id for table in game.figures.tables] == ["combat", "victory", "length"]
    assert game.paper(Edition(HouseRules(), "")).cards_id == "war-cards"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda source: source.pop("tagline"), '"tagline" is missing'),
        (lambda source: source.update(minute="Roll."), r"expected tuple at \$.minute, not str"),
        (lambda source: source.update(color="#000000"), 'Did you mean "colour"'),
        (lambda source: source.update(colour="red; x"), "must have a colour"),
        (lambda source: source["tabs"].update(help="Help"), 'tab "help"'),
        (lambda source: source["sections"][0]["rules"][0].update(breif="x"), 'Did you mean "brief"'),
        (lambda source: source["sections"][0]["rules"][0].update(unused="maybe"), "expected bool"),
        (lambda source: source["sections"][1].update(id="setting-up"), 'uses the id "setting-up" twice'),
    ],
)
def test_a_rule_source_is_checked(change, cause):
    source = read_yaml(rules_path("war-of-1812"))
    change(source)
    with pytest.raises(ValueError, match=cause):
        read_rulebook("war-of-1812", HouseRules(), source)


@pytest.mark.parametrize(("written", "title"), [(True, "The die"), ("{{ 1 < 2 }}", "The die"), ("", "The forces")])
def test_unused_is_a_truth_value(written, title):
    source = read_yaml(rules_path("war-of-1812"))
    source["sections"][0]["rules"][0]["unused"] = written
    assert next(read_rulebook("war-of-1812", HouseRules(), source).rules()).title == title


def test_figures_are_checked():
    table = Table("call", "The call", "", "Call", ("Wins", "Loses"), (Row("Odd", (Fraction(1, 2),)),))
    with pytest.raises(ValueError, match="needs an emblem"):
        Figures([], [], [])
    with pytest.raises(ValueError, match="a figure for each column"):
        Figures([table], [], [art.card("A")])


def test_each_game_has_its_own_paper():
    gamble, veterans, war = sheets_of(Edition(HouseRules(), "abcdef0"), without_studies(HouseRules())).papers.values()
    assert [len(paper.faces()) for paper in (gamble, war)] == [8, 6]
    assert (len(gamble.deck()[0].data["faces"]), gamble.mat().data["deal"]) == (54, 5)
    assert veterans.mat().data["to_win"] == 13


@pytest.mark.slow
@given(st.lists(st.tuples(small_rules(), st.integers(1, 13), st.integers(1, 1000)), min_size=8, max_size=8))
@settings(max_examples=4)
def test_a_page_words_house_rules_as_the_engine_does(drawn):
    houses = [
        HouseRules("x", "", sections=(own, VeteransRules(wins), WarRules(sides, "once"))) for own, wins, sides in drawn
    ]
    houses.append(houses[0].with_section(WarRules(1000)))
    script = """import { changesIn } from "./docs/assets/js/changes.js";
        const [sayings, houses] = JSON.parse(process.argv[1]);
        console.log(JSON.stringify(houses.map((rules) => changesIn(sayings, rules))));"""
    given = json.dumps([picker.sayings(HouseRules()), list(map(flatten, houses))])
    said = subprocess.check_output(["node", "--input-type=module", "-e", script, given], cwd=ROOT)
    assert json.loads(said) == list(map(picker.changes, houses))
