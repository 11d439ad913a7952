import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fieldmanual import advise
from fieldmanual.builtin.generals_gamble import engine, notation
from fieldmanual.builtin.generals_gamble.advisor import typed_table
from fieldmanual.builtin.generals_gamble.companion.tracker import Tracker
from real_games import DONE, EVENTS, JOIN, card, mark, random_game, roll
from samples import DEFAULT, LASTING, ROOT, holds

RULES = [DEFAULT, DEFAULT, replace(LASTING, deal=2, cap=15), replace(DEFAULT, ties="attacker", defense_dice=0, deal=3)]


MY_HAND = [card(0, place, rank) for place, rank in enumerate("3QJ57")]


def follow(*events):
    return Tracker(DEFAULT).follow(events)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, *(pytest.param(count, marks=pytest.mark.slow) for count in (3, 4))])
def test_the_table_equals_the_engine_after_every_turn(players):
    for seed in range(120):
        rules = RULES[seed % len(RULES)]
        tracker, events = Tracker(rules), []
        for turn, state in random_game(seed, rules, players, short=seed % 5 == 0):
            events += turn
            reply = tracker.follow(events)
            ours, seen = tracker.table.state, engine.view(state, 0)
            assert reply["refused"] == []
            assert (ours.lines, ours.fallen, ours.turns, ours.phase) == (
                seen.lines,
                seen.fallen,
                seen.turns,
                seen.phase,
            )
            assert ours.seat == seen.seat
        assert reply["scene"]["waiting"] == "over"
        assert engine.winners(ours) == engine.winners(state)


def test_undo_takes_back_exactly_the_last_event():
    events = [event for turn, _ in random_game(1, DEFAULT, 3) for event in turn]
    tracker = Tracker(DEFAULT)
    replies = [tracker.follow(events[:count]) for count in range(len(events) + 1)]
    assert [tracker.follow(events[:count]) for count in range(len(events), -1, -1)] == replies[::-1]


def test_marks_are_kept_when_the_next_turn_is_begun_too_soon():
    reply = follow(JOIN, *MY_HAND, DONE, mark(0, 1), mark(0, 1), mark(2, 0))
    assert reply["complaint"] == "That belongs to another turn. End Opponent 1’s first, or undo it."
    assert [each.get("fate") for each in reply["scene"]["seats"][0]["cards"]] == [None, "falls", None, None, None]


def test_seats_keep_their_names_when_one_is_out_and_a_finished_game_takes_no_roll():
    def wipe_out(seat, ranks):
        return [
            event
            for rank in ranks
            for event in (card(seat, 0, rank), {"kind": "take-out", "seat": seat, "place": 0, "fell": True})
        ]

    start = [JOIN, JOIN, *wipe_out(1, "A2345")]
    scene = follow(*start, *roll(6, 4, 2))["scene"]
    assert [scene["seats"][seat]["name"] for seat in scene["opponents"]] == ["Opponent 2", "Opponent 3"]
    reply = follow(*start, *wipe_out(2, "A2345"), *wipe_out(3, "A2345"), *roll(6))
    assert (reply["scene"]["prompt"], reply["scene"]["question"]) == ("You won", None)
    assert "The game is over" in reply["complaint"]


@pytest.mark.parametrize("seed", range(8))
def test_a_position_in_card_notation_opens_at_every_turn_and_after_the_end(seed):
    tracker, events = Tracker(DEFAULT), []
    for turn, _ in random_game(seed, DEFAULT, 2 + seed % 3):
        scene = tracker.follow(events := events + turn)["scene"]
        state, (mine, *enemies) = tracker.table.state, scene["seats"]
        typed = [
            notation.format_line(line, [gap["place"] for gap in seat["gaps"]])
            for line, seat in zip(state.lines, scene["seats"])
        ]
        gone = " ".join(rank for seat in scene["seats"] for rank in seat["fallen"])
        table = {"mine": typed[0], "enemies": typed[1:], "gone": gone, "lost": not mine["cards"]}
        table |= {"mover": str(scene["mover"]), "turn": "theirs" if scene["mover"] else "attack", "dice": ""}
        opened = follow({"kind": "position", "table": typed_table.read_table(DEFAULT, table)})["scene"]
        for was, now in zip([mine, *enemies], opened["seats"], strict=True):
            assert now["cards"] == was["cards"]
            places = [{gap["place"] for gap in seat["gaps"]} for seat in (was, now)]
            assert places[0] == places[1] or not was["cards"]
        assert opened["prompt"] == scene["prompt"]


def test_a_fifth_king_is_refused_and_what_follows_it_is_kept():
    reply = follow(*(card(1, place, "K") for place in range(5)), *roll(6))
    assert (reply["refused"], reply["scene"]["dice"]) == ([4], (6,))
    assert reply["complaint"] == "The deck has only 4 Kings, and you have seen them all."


def test_a_stored_event_that_no_longer_holds_is_damage_and_is_not_dropped():
    with pytest.raises(ValueError, match="damaged"):
        Tracker(DEFAULT).follow(roll(7), checked=1)


@pytest.mark.parametrize("event", [None, {}, {"kind": "die"}, {"kind": "die", "face": "6"}, card(0, 0, 9)])
def test_an_event_of_the_wrong_shape_is_damage(event):
    with pytest.raises(ValueError, match="damaged"):
        Tracker(DEFAULT).follow([event])


def test_a_fault_of_ours_is_not_blamed_on_the_table(monkeypatch):
    monkeypatch.setattr(
        "fieldmanual.builtin.generals_gamble.companion.turns.add_die", lambda table, face: table.no_such_thing
    )
    with pytest.raises(AttributeError):
        Tracker(DEFAULT).follow(roll(6), checked=1)


def test_a_format_2_table_still_opens():
    entries = map(json.loads, json.loads((ROOT / "tests/saved/storage-format-2.json").read_bytes()).values())
    (saved,) = [entry["data"] for entry in entries if entry["kind"] == "advisor"]
    scene = Tracker(DEFAULT).follow(saved["events"], saved["checked"])["scene"]
    assert holds(json.loads(json.dumps(scene))["seats"], [{"cards": s["cards"]} for s in saved["scene"]["seats"]])


@pytest.mark.slow
@given(st.lists(EVENTS, min_size=150, max_size=150))
def test_any_taps_are_taken_or_refused_and_what_was_taken_replays(events):
    rules = replace(DEFAULT, deal=2)
    tracker, kept = Tracker(rules), []
    for event in events:
        reply = tracker.follow([*kept, event], len(kept))
        kept += [event] * (not reply["refused"])
    assert Tracker(rules).follow(kept, len(kept))["scene"] == reply["scene"]


def test_turns_are_numbered_whether_or_not_the_opponents_are_recorded():
    attack = [*roll(1, 1, 1), {"kind": "play", "seat": 1, "places": [0, 0, 0]}, {"kind": "rank", "rank": "K"}]
    titles = [follow(*attack, *[DONE] * passes)["scene"]["title"] for passes in range(3)]
    assert titles == ["Turn 3", "Turn 2", "Turn 3"]


def test_a_table_is_set_up_in_one_event():
    setup = {"players": 3, "deal": 8, "short": True, "names": ["", "Zoë", ""]}
    scene = follow({"kind": "setup", **setup})["scene"]
    assert [(seat["name"], len(seat["cards"])) for seat in scene["seats"]] == [
        ("You", 8),
        ("Zoë", 8),
        ("Opponent 2", 8),
    ]
    assert scene["setup"] == setup
    assert len(follow({"kind": "setup", **setup}, JOIN)["scene"]["seats"][3]["cards"]) == 8
    assert "there are only 54" in follow({"kind": "setup", **setup, "players": 7})["complaint"]


def shown(enemies, dice, mine="", turn="attack", laid=None):
    table = {"enemies": enemies, "mine": mine, "gone": "", "turn": turn, "dice": dice}
    return typed_table.shown_advice(DEFAULT, table, True, 1, laid=laid)


def test_other_ways_are_few_and_really_different():
    def ways(*asked):
        return [(way.get("opponent"), way["dice"]) for way in shown(*asked)["ways"]]

    assert sorted(sum(map(bool, dice)) for _, dice in ways(["? ? ? ? ?"], "6 4 2")) == [1, 2, 3]
    assert [dice for _, dice in ways(["K 9"], "6 4 2")] == [[[], [6, 4, 2]]]
    assert len(ways(["? ? ? ? ?"] * 4, "6 4 2", "K 9 5")) == 3
    opponents = [opponent for opponent, _ in ways(["K 8 ? ?", "9 4 ?", "3 ?"], "6 3 1", "6 5 2 K")]
    assert sorted(map(opponents.count, (1, 2, 3))) == [1, 1, 3]


def test_the_dice_as_laid_get_their_own_chance_of_winning():
    advice = shown(["9 3 K"], "6 5 3", "6 5 Q", laid={"opponent": 0, "places": [1, 1, 1]})
    # With the three gone, it is the opponent's turn.
    theirs = advise("6 5 Q", mine="9 K", gone="3")["win"]
    assert advice["laid"]["meters"][0]["share"] == pytest.approx(1 - theirs)
    assert advice["meters"][0]["share"] > 1.4 - theirs
    assert advice["laid"]["verdict"] == "This is much worse."
    defended = shown(["9 K"], "5 2", "6 Q", "defend", {"opponent": 0, "places": [1, -1]})["laid"]
    assert defended["win"] == pytest.approx(1 - advise("6 Q+5", mine="9 K")["win"])
