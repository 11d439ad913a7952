"""Hint, the meter and the review in a designer's game, and the figures that its rules take from play."""

import re
from dataclasses import replace

import pytest

import fieldmanual
from fieldmanual.command.simulation import playable
from fieldmanual.edition.game_folder import Mistake
from fieldmanual.game_code.judges import Waiting, for_the_browser
from fieldmanual.games.referee import refereed
from fieldmanual.play.game_log import GameLog, identity_for
from fieldmanual.play.record import Record
from fieldmanual.play.session import Session
from fieldmanual.players.fitted import Fitted, with_open_tables
from fieldmanual.rulebook.prose import all_text
from folders import JUDGED, PIG, PIG_CODE, SECRET_ENGINE, read
from tests.support import stored_judges
from tests.support.exact_pig import chances, roll_and_hold


def session(game, *seats, events=()):
    return Session(GameLog(Record(game, seats, settings=game.settings)._replace(events=events), (), identity_for(1)))


@pytest.fixture(scope="module")
def pig():
    design = playable(PIG).engine.tried.design
    return refereed(design, fitted=lambda _: stored_judges.path_for(design).read_bytes())


@pytest.fixture(scope="module")
def tic_tac_toe():
    engine = playable(JUDGED / "tic-tac-toe").engine
    (packed,) = for_the_browser(engine, Waiting()).judges.values()
    return refereed(with_open_tables(engine.tried.design, {2: Fitted.unpacked(packed).about}), fitted=lambda _: packed)


def with_about(game, **changed):
    about, data = Fitted.unpacked(game.fitted(2))
    return replace(game, fitted=lambda _: Fitted(about | changed, data).packed())


def test_a_measured_chance_is_shown_and_is_near_the_truth(pig):
    table = session(pig, "human", "advisor")
    assert table.outlook()["share"] == pytest.approx(0.53059273, abs=0.015)
    assert re.fullmatch(r"about 5\d%", text := table.outlook()["text"])
    assert table.hint()["text"].endswith(f"Your chance of winning would be {text}.")


@pytest.mark.parametrize("changed", [{"error": 0.2}, {"method": "roll-outs"}])
def test_a_chance_that_has_not_earned_a_figure_is_given_in_words(pig, changed):
    table = session(with_about(pig, **changed), "human", "random")
    assert table.outlook() == {"share": 0.5, "text": "about even"}
    assert not re.search(r"\d", table.hint()["text"])
    table.move(["Roll"])
    table.step()
    table.resign(0)
    assert "%" not in str(table.review())


def test_the_review_finds_a_reckless_roll_and_says_what_it_cost(pig):
    roll, _, rolled = pig.events
    table = session(pig, "human", "advisor", events=(*[roll(), rolled(6)] * 9, roll(), rolled(1)))
    table.resign(0)
    (slip,) = table.review()["slips"]
    rolling, holding = roll_and_hold(100, 0, 0, 54)
    assert (slip["at"], slip["why"]) == (18, "You chose “Roll”, and “Hold” was better.")
    assert int(re.search(r"by (\d+) in 100", slip["title"])[1]) == pytest.approx(100 * (holding - rolling), abs=1.5)
    again = table.until(slip["at"], identity_for(2))
    assert again.verdict(["Hold"]) == "That is the better move."
    assert again.verdict(["Roll"]).startswith("“Hold” is better, by ")


@pytest.mark.slow
def test_the_parts_of_a_result_add_up_and_hard_gives_nothing_away(pig):
    table = session(pig, "human", "advisor")
    while table.to_act is not None:
        if table.to_act == 0:
            table.move(["Hold" if table.state.state.turn_total else "Roll"])
        else:
            table.step()
    review = table.review()
    points = {part["label"]: part["points"] for part in review["parts"]}
    assert (sum(points.values()), points["the computer’s choices"]) == (-50, 0)
    assert points["your choices"] < -15
    assert len(review["graph"]["lines"][0]["shares"]) == table.state.turns + 1


def test_a_solved_game_says_a_draw_is_a_draw_and_finds_the_losing_move(tic_tac_toe):
    (mark,) = tic_tac_toe.events
    assert session(tic_tac_toe, "human", "advisor").outlook()["text"] == "even (a draw)"
    # A corner is answered only by the centre.
    table = session(tic_tac_toe, "advisor", "human", events=(mark(1), mark(2)))
    while table.to_act is not None:
        if table.to_act == 0:
            table.step()
        else:
            assert table.outlook()["text"] == "0%"
            table.move(table.hint()["move"])
    assert table.review()["mistakes"] == [
        "Turn 2 cut your chance by 50 in 100. You chose “Mark 2”, and “Mark 5” was better."
    ]


def rules_text(tmp_path, text, code, front=""):
    return all_text(read(tmp_path, f"---\n{front}\n---\n{text}", game_py=code).rulebook.blocks())


@pytest.mark.slow
def test_the_rules_may_give_the_first_players_chance_and_the_length(tmp_path):
    text = rules_text(tmp_path, "{{ first_player | percent(4) }} in {{ turns }}.", PIG_CODE, "settings: {goal: 10}")
    found = fieldmanual.simulate(["advisor"] * 2, game=tmp_path / "my-game", cores=1)
    assert text.strip() == f"{100 * chances(10)[0, 0, 0]:.4f}% in {round(found['turns']['value'])}."


@pytest.mark.slow
def test_a_simulated_figure_has_no_tenths(tmp_path):
    text = rules_text(tmp_path, "{{ first_player }} {{ 1 - first_player }}", SECRET_ENGINE)
    first, second = map(int, re.fullmatch(r"(\d+)% (\d+)%", text.strip()).groups())
    assert (first + second, first) == (100, pytest.approx(50, abs=6))


def test_a_designers_own_turns_and_players_are_left_alone(tmp_path):
    game = read(tmp_path, "---\nsettings: {goal: 9, turns: 7}\n---\n{{ turns }}", game_py=f"{PIG_CODE}\nPLAYERS = 4")
    assert (all_text(game.rulebook.blocks()).strip(), game.engine.strategies) == ("7", [])


def test_a_figure_from_play_needs_an_engine(tmp_path):
    with pytest.raises(Mistake, match=r"line 4: .*needs a game\.py with a GAME"):
        read(tmp_path, "---\nsettings: {goal: 9}\n---\nIt takes {{ turns }} turns.")
