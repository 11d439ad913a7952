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


def test_on_their_turn_the_chances_are_those_of_their_side_of_the_table():
    table = {"enemies": ["5 10 Q"], "mine": "3 9 K", "gone": "", "turn": "theirs", "dice": ""}
    mine, theirs = meters_on_their_turn(DEFAULT, table, 0)
    as_they_see_it = shown_advice(DEFAULT, table | {"enemies": ["3 9 K"], "mine": "5 10 Q", "turn": "attack"}, False, 1)
    assert [theirs, mine] == as_they_see_it["meters"]


@pytest.mark.slow
def test_most_positions_to_practise_have_a_card_face_up():
    lines = [practice.find(DEFAULT, seed)["enemies"][0] for seed in range(24)]
    assert sum(not re.search(r"(^| )[\dAJQK]", line) for line in lines) <= 8
