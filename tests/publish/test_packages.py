"""A game's parts are checked as they are gathered."""

import json
import subprocess
from dataclasses import replace
from fractions import Fraction
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fieldmanual.builtin.veterans_of_war.settings import VeteransRules
from fieldmanual.builtin.war_of_1812.settings import WarRules
from fieldmanual.edition.edition import Edition
from fieldmanual.edition.house_rules import HouseRules, flatten
from fieldmanual.graphics import art, workers
from fieldmanual.loading.load import load_games
from fieldmanual.paper import kit
from fieldmanual.paper.kit import Kit, make_piece
from fieldmanual.paper.sheets import Sheets
from fieldmanual.play import picker
from fieldmanual.rulebook.figures import Figures
from fieldmanual.rulebook.templating import read_yaml
from fieldmanual.rulebook.yaml_reader import load_rulebooks, make_rulebook
from fieldmanual.site import background_pdfs
from fieldmanual.site.background_pdfs import BackgroundPdfs
from fieldmanual.tables.table import Row, Table
from samples import ROOT, small_rules


def test_a_package_holds_all_of_its_game():
    (package,) = load_games(HouseRules(games=("war-of-1812",)))
    assert (package.id, package.host.__name__) == ("war-of-1812", "WarHost")
    assert list(package.settings) == ["war_of_1812.sides", "war_of_1812.ouija"]
    assert [table.id for table in package.figures.tables] == ["combat", "victory", "length"]
    assert package.paper(Edition(HouseRules(), "")).cards_id == "war-cards"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda source: source.pop("tagline"), "missing required field `tagline`"),
        (lambda source: source.update(minute="Roll."), r"Expected `array`, got `str` - at `\$.minute`"),
        (lambda source: source.update(color="#000000"), 'Did you mean "colour"'),
        (lambda source: source.update(colour="red; x"), "must have a colour"),
        (lambda source: source["tabs"].update(help="Help"), 'tab "help"'),
        (lambda source: source["sections"][0]["rules"][0].update(breif="x"), 'Did you mean "brief"'),
        (lambda source: source["sections"][0]["rules"][0].update(unused="maybe"), "Expected `bool`"),
        (lambda source: source["sections"][1].update(id="setting-up"), 'uses the id "setting-up" twice'),
    ],
)
def test_a_rule_source_is_checked(change, cause):
    source = read_yaml("rules/war-of-1812.yml")
    change(source)
    with pytest.raises(ValueError, match=cause):
        make_rulebook("war-of-1812", source, HouseRules())


@pytest.mark.parametrize(("written", "title"), [(True, "Not used"), ("{{ 1 < 2 }}", "Not used"), ("", "The forces")])
def test_unused_is_a_truth_value(written, title):
    source = read_yaml("rules/war-of-1812.yml")
    source["sections"][0]["rules"][0]["unused"] = written
    assert next(make_rulebook("war-of-1812", source, HouseRules()).rules()).title == title


def test_figures_are_checked():
    table = Table("call", "The call", "", "Call", ("Wins", "Loses"), (Row("Odd", (Fraction(1, 2),)),))
    with pytest.raises(ValueError, match='need "emblem"'):
        Figures.of({"tables": [], "cheat_tables": []})
    with pytest.raises(ValueError, match="a figure for each column"):
        Figures([table], [], [art.card("A")])


def test_the_released_ways_to_a_games_paper_still_lead_there():
    rules = HouseRules()
    sheets = Sheets(Edition(rules, "abcdef0"), load_rulebooks(rules))
    assert [len(each()["faces"]) for each in (sheets.reference_cards, sheets.war_cards)] == [8, 6]
    assert (len(sheets.odds_deck()["faces"]), sheets.gamble_aids()["deal"]) == (54, 5)
    assert sheets.veterans_mat()["to_win"] == 13


def test_pdfs_that_an_edit_has_overtaken_are_dropped(tmp_path):
    late, edition = BackgroundPdfs(pytest.fail), Edition(HouseRules(), "draft")

    def overtaken():
        late.stand_in(edition)
        return Kit({"old.pdf": b""}, {})

    for typeset in (overtaken, lambda: Kit({"new.pdf": b""}, {})):
        late.remake(edition, typeset, tmp_path)
        late.wait()
    assert [path.name for path in tmp_path.iterdir()] == ["new.pdf"]


def test_an_edit_stops_the_typesetting_of_the_edit_before(tmp_path, monkeypatch):
    late, begun = BackgroundPdfs(pytest.fail), []
    edition = Edition(HouseRules(games=("war-of-1812",)), "draft")

    def edited_meanwhile(piece, *rest):
        begun.append(piece.id)
        late.stand_in(edition)
        return make_piece(piece, *rest)

    monkeypatch.setattr(kit, "make_piece", edited_meanwhile)
    late.remake(edition, partial(kit.make_kit, edition, load_games(edition.rules), give_up=late.overtaken), tmp_path)
    late.wait()
    assert 1 <= len(begun) <= workers.count()
    assert (late.problem, list(tmp_path.iterdir())) == ("", [])


def test_the_pdfs_wait_for_a_pause_in_the_edits_or_for_a_reader(tmp_path, monkeypatch):
    monkeypatch.setattr(background_pdfs, "QUIET_SECONDS", 3600)
    late, edition, begun = BackgroundPdfs(pytest.fail), Edition(HouseRules(), "draft"), []
    for edit in range(3):
        late.stand_in(edition)
        late.remake(edition, lambda edit=edit: begun.append(edit) or Kit({}, {}), tmp_path)
    late.wait()
    assert begun == [2]


def test_any_failure_to_remake_the_pdfs_is_reported(tmp_path):
    heard = []
    late = BackgroundPdfs(heard.append)
    late.remake(Edition(HouseRules(), "draft"), lambda: {}["no such piece"], tmp_path)
    late.wait()
    assert heard == [late.problem]
    assert "KeyError: 'no such piece'" in late.problem


@given(st.lists(st.tuples(small_rules(), st.integers(1, 13), st.integers(1, 1000)), min_size=8, max_size=8))
@settings(max_examples=4)
def test_a_page_words_house_rules_as_the_engine_does(drawn):
    houses = [HouseRules("x", "", own, VeteransRules(wins), WarRules(sides, "once")) for own, wins, sides in drawn]
    houses.append(replace(houses[0], war_of_1812=WarRules(1000)))
    script = """import { changesIn } from "./docs/assets/js/changes.js";
        const [sayings, houses] = JSON.parse(process.argv[1]);
        console.log(JSON.stringify(houses.map((rules) => changesIn(sayings, rules))));"""
    given = json.dumps([picker.sayings(HouseRules()), list(map(flatten, houses))])
    said = subprocess.check_output(["node", "--input-type=module", "-e", script, given], cwd=ROOT)
    assert json.loads(said) == list(map(picker.changes, houses))
