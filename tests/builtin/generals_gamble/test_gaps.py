"""Cards keep their numbers when others fall, and a headline places every die."""

import re

import pytest

from fieldmanual import advise
from fieldmanual.builtin.generals_gamble import engine, practice
from fieldmanual.builtin.generals_gamble.advisor.typed_table import meters_on_their_turn, shown_advice
from fieldmanual.builtin.generals_gamble.companion.tracker import Tracker
from real_games import random_game
from samples import DEFAULT


@pytest.mark.parametrize("seed", range(6))
def test_a_card_stays_where_it_was_dealt_in_play_and_when_followed(seed):
    tracker, events, dealt = Tracker(DEFAULT), [], None
    for turn, state in random_game(seed, DEFAULT, 2 + seed % 2):
        dealt = dealt or [[card.rank for card in line] for line in state.lines]
        seats = tracker.follow(events := events + turn)["scene"]["seats"]
        for seat, ranks in enumerate(dealt):
            laid = engine.laid_line(state, seat)
            assert [ranks[place] for place in laid.places] == [card.rank for card in laid.cards]
            gaps = {gap["place"]: gap["rank"] for gap in seats[seat]["gaps"]}
            assert gaps == {place: rank for place, rank in enumerate(ranks) if place not in laid.places}


@pytest.mark.parametrize("dice", ["4 4 4", "6 4 2", "2 1 1", "6 6 5"])
def test_every_way_names_each_die_and_counts_the_gaps(dice):
    table = {"enemies": ["_ ? _ 9 ? ?"], "mine": "", "gone": "", "turn": "attack", "dice": dice}
    for way in shown_advice(DEFAULT, table, False, 1)["ways"]:
        said = {}
        for faces, card in re.findall(r"([\d +]+) on (the nine|card \d)", way["headline"]):
            said[4 if card == "the nine" else int(card[-1])] = sorted(map(int, faces.split("+")))
        assert said == {number: sorted(on) for number, on in zip((2, 4, 5, 6), way["dice"]) if on}


def test_a_gap_changes_the_words_and_no_figure():
    plain, gapped = (advise(line, roll="6 4 2") for line in ("K 9 ?", "K _ 9 ?"))
    assert gapped["options"][0]["dice"] == plain["options"][0]["dice"]
    assert ("card 3" in plain["explanation"], "card 4" in gapped["explanation"]) == (True, True)


@pytest.mark.parametrize(
    ("enemies", "mine"),
    [(["K 9"], "Q (8) (A) (10)"), (["K Q J 9 8 10 7"], "(K) 3 (2) 5 (9) 6"), (["K 9", "Q 10 8"], "(K) (2) 7")],
)
def test_a_roll_that_does_nothing_leaves_the_chances_of_their_turn(enemies, mine):
    table = {"enemies": enemies, "mine": mine, "gone": "", "turn": "attack", "dice": "1 2 2"}
    after_nothing = shown_advice(DEFAULT, table, False, 1, laid={"opponent": 0, "places": [0, 0, 0]})["laid"]["meters"]
    on_their_turn = meters_on_their_turn(DEFAULT, table | {"turn": "theirs", "dice": ""}, 0)
    assert [each["share"] for each in on_their_turn] == pytest.approx([each["share"] for each in after_nothing])


def test_with_like_lines_the_chances_go_round_with_the_turn():
    table = {"enemies": ["9 5 K", "9 5 K"], "mine": "9 5 K", "gone": "", "turn": "theirs", "dice": ""}
    first, second = ([each["share"] for each in meters_on_their_turn(DEFAULT, table, seat)] for seat in (0, 1))
    assert second == pytest.approx([first[2], first[0], first[1]])
    assert first != pytest.approx(second)


@pytest.mark.slow
def test_most_positions_to_practise_have_a_card_face_up():
    lines = [practice.find(DEFAULT, seed)["enemies"][0] for seed in range(24)]
    assert sum(not re.search(r"(^| )[\dAJQK]", line) for line in lines) <= 8
