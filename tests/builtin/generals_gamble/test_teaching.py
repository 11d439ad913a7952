"""The lesson, practice, the review and the working of a figure."""

import json
import re
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fieldmanual import advise
from fieldmanual.builtin.generals_gamble import practice
from fieldmanual.builtin.generals_gamble.advisor.players import attack_for_most_kills
from fieldmanual.builtin.generals_gamble.lesson import lesson
from fieldmanual.builtin.generals_gamble.odds.chances import Chances
from fieldmanual.builtin.generals_gamble.odds.table_workings import workings
from fieldmanual.builtin.generals_gamble.odds.tables import gamble_tables
from fieldmanual.builtin.generals_gamble.position import from_text
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.play.engines import find_game
from fieldmanual.play.game_log import GameLog, identity_for
from fieldmanual.play.record import Record
from fieldmanual.play.reviewing import whole_points
from fieldmanual.play.session import Session
from samples import DEFAULT, LASTING, places_of, small_rules


@given(small_rules() | st.just(DEFAULT))
def test_under_any_rules_the_lesson_shows_a_kill_a_hold_a_tie_and_a_defense(rules):
    frames = lesson(rules)["frames"]
    struck = [card for frame in frames for line in frame["lines"] for card in line if "fate" in card]
    margins = [sum(card["lying"]) - min(int(card["rank"]) + card["defense"], rules.cap) for card in struck]
    assert {(margin > 0) - (margin < 0) for margin in margins} == {-1, 0, 1}
    for card, margin in zip(struck, margins):
        assert margin == 0 or card["fate"] == ("falls" if margin > 0 else "holds")
    assert any(frame["defending"] for frame in frames) == (rules.defense_dice > 0)
    assert any("oll off" in frame["button"] for frame in frames) == (rules.ties == "roll-off")
    assert all(1 <= die <= rules.sides for frame in frames for die in frame["dice"])


@pytest.mark.parametrize("seed", range(12))
def test_in_practice_the_tempting_placement_is_wrong_and_the_better_one_is_right(seed):
    table = practice.find(DEFAULT, seed)
    dice = tuple(map(int, table["dice"].split()))
    position = from_text(DEFAULT, table["enemies"], table["mine"], table["gone"])
    on = dict(attack_for_most_kills(position, dice, Random(0))[1])
    marked = practice.mark(DEFAULT, table, places_of(dice, [on.get(at, ()) for at in range(len(position.enemies[0]))]))
    assert not marked["right"]
    assert float(re.fullmatch(r"That cuts your chance by (\d+) in 100", marked["verdict"])[1]) >= 1
    assert practice.mark(DEFAULT, table, places_of(dice, marked["best"]))["right"]
    options = advise(table["enemies"], mine=table["mine"], gone=table["gone"], roll=table["dice"])["options"]
    assert options[0]["dice"] == marked["best"]


def test_practice_finds_a_position_under_lasting_defense():
    assert practice.puzzle(LASTING, practice.find(LASTING, 1))["lines"][1]


def played(seats, seed, careless, rules=DEFAULT):
    session = Session(
        GameLog(
            Record(find_game("generals-gamble"), seats, rules=HouseRules(sections=(rules,))), (), identity_for(seed)
        )
    )
    while (scene := session.scene())["waiting"] != "over":
        board = scene["board"]
        if scene["waiting"] != "move":
            session.step()
        elif careless and (board["phase"], board["action"]) == ("place", "attack"):
            seat = board["targets"][0]
            session.move(["Placed", seat, [list(board["dice"])] + [[]] * (len(board["lines"][seat]) - 1)])
        else:
            session.move(json.loads(json.dumps(session.hint()["move"])))
    return session


@pytest.mark.parametrize("seed", range(4))
def test_the_parts_of_a_review_add_up_to_the_result_and_a_slip_can_be_retried(seed):
    session = played(("human", "random"), seed, careless=True)
    review, scene = session.review(), session.scene()
    deal, dice, mine, theirs = (part["points"] for part in review["parts"])
    shares = review["graph"]["lines"][0]["shares"]
    assert 50 + deal + dice + mine + theirs == 100 * shares[-1] == 100 * (scene["winners"] == [0])
    assert (len(shares), mine <= 0 <= theirs) == (session.state.turns + 1, True)
    assert abs(50 + deal - 100 * shares[0]) < 1
    for slip in review["slips"]:
        again = session.until(slip["at"], identity_for(0)).scene()
        assert (again["title"], again["waiting"]) == (f"Turn {slip['turn']}", "move")
        assert sorted(again["board"]["dice"]) == sorted(
            die for card in slip["ways"][1]["cards"] for die in card["lying"]
        )


def test_a_player_who_takes_every_hint_loses_nothing_by_choices():
    assert played(("human", "random"), 1, careless=False).review()["parts"][2]["points"] == 0


@pytest.mark.slow
def test_with_three_players_the_review_draws_every_chance_and_counts_in_points_to_the_end():
    session = played(("human", "random", "random"), 2, careless=True)
    review = session.review()
    turns = list(zip(*(line["shares"] for line in review["graph"]["lines"])))
    assert list(map(sum, turns)) == pytest.approx([1] * (session.state.turns + 1))
    assert [seat for seat, share in enumerate(turns[-1]) if share] == list(session.scene()["winners"])
    assert len(review["luck"]) == 3
    assert "line" in review["slips"][0]["ways"][0]["label"]
    assert all(re.fullmatch(r"Turn \d+ cut your chance by \d+ in 100", slip["title"]) for slip in review["slips"])
    assert "0.0" not in json.dumps(review["luck"])


@pytest.mark.slow
def test_a_slip_at_a_larger_table_is_marked_on_retry_as_the_review_judged_it():
    slips = played(("human", "random", "random"), 4, careless=True).review()["slips"]
    slip = next(slip for slip in slips if len(slip.get("opponents", ())) == 2)
    marked = practice.mark(DEFAULT, slip["table"], [0, 0, 0], 0)
    assert marked["verdict"].partition(" by ")[2] == slip["title"].partition(" by ")[2] != ""


def test_under_unmeasured_rules_the_review_gives_no_points():
    review = played(("human", "random"), 2, careless=True, rules=GambleRules(ties="defender")).review()
    assert review["slips"]
    assert not re.search("point|%", json.dumps([review["mistakes"], review["luck"], review["graph"]["spoken"]]))
    assert "parts" not in review
    assert review["graph"]["spoken"].endswith(("won", "lost"))


def test_whole_points_still_add_up():
    assert whole_points([0.125, 0.125, 0.126, 0.124]) == [13, 12, 13, 12]


@given(small_rules() | st.just(DEFAULT))
@pytest.mark.slow
def test_every_working_comes_to_the_figure_in_its_table(rules):
    for table in gamble_tables(Chances(rules)):
        cells = workings(rules, table)["cells"]
        for row in table.rows[::3]:
            for column, value in zip(table.columns, row.cells):
                for side in (
                    [] if column in table.idle else cells[row.label][column]["sum"].rpartition(", or")[0].split(" = ")
                ):
                    formula = re.sub(r"[\d.]+", r"Fraction('\g<0>')", side.replace(",", "").replace("÷", "/"))
                    assert eval(formula, {"Fraction": Fraction}) == value
