"""What leaves a followed table: its link, its review, and its screen under Hide."""

import gc
import json
import tracemalloc
from dataclasses import replace
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.companion.sharing import open_shared, public_events, share
from fieldmanual.builtin.generals_gamble.companion.tracker import Tracker
from fieldmanual.builtin.generals_gamble.host.review import review
from fieldmanual.games.contract import CHANCE, Setup
from fieldmanual.play import packing
from fieldmanual.play.host import Step
from fieldmanual.play.requests import RequestHandler
from real_games import DONE, EVENTS, JOIN, card, mark, random_game, roll
from samples import DEFAULT, DIG_IN, ROOT, SKIRMISH, holds, places_of

RULES = [replace(DEFAULT, deal=2), replace(DEFAULT, deal=3), replace(DIG_IN, deal=2), SKIRMISH]


def ask(op, **request):
    reply = json.loads(RequestHandler().handle(json.dumps({"op": op, "rules": {}, **request})))
    return reply.get("value", reply)


def events_of(seed, rules, players, short=False):
    return [event for turn, _ in random_game(seed, rules, players, short) for event in turn]


def assert_reopens(rules, events):
    own = Tracker(rules).follow(events, len(events))
    friend = Tracker(rules)
    assert friend.follow(open_shared(friend, share(rules, events, secrets=True))) == own
    # Without my face-down cards, it is the table as Hide shows it.
    public = friend.follow(open_shared(friend, share(rules, events, secrets=False)))
    hidden = Tracker(rules).follow(events, hidden=True)
    for reply in (public, hidden):
        reply["scene"] |= {"hidden": True, "link_with_secrets": []}
    for each in hidden["scene"]["seats"][0]["cards"]:
        each["rank"] = each["rank"] if each["up"] else "?"
    assert public == hidden


@settings(max_examples=60)
@given(st.integers(0, 10**6), st.sampled_from(RULES), st.integers(2, 4), st.booleans(), st.randoms())
@pytest.mark.slow
def test_a_link_reopens_as_the_very_same_table_at_any_moment_of_any_game(seed, rules, players, short, rng):
    events = events_of(seed, rules, players, short)[:250]
    asking = [at for at, event in enumerate(events) if event["kind"] in ("rank", "roll-off")]
    for moment in (rng.randrange(len(events)), *rng.sample(asking, min(len(asking), 2)), len(events)):
        assert_reopens(rules, events[:moment])


@pytest.mark.slow
@given(st.lists(EVENTS, min_size=120, max_size=120))
def test_so_does_one_made_after_any_taps_and_corrections(events):
    rules = replace(DEFAULT, deal=2)
    refused = Tracker(rules).follow(events)["refused"]
    assert_reopens(rules, [event for at, event in enumerate(events) if at not in refused])


@pytest.mark.slow
@given(st.lists(EVENTS, min_size=120, max_size=120), st.booleans())
def test_a_table_that_was_ended_by_hand_after_any_taps_has_a_review(events, hidden):
    rules = replace(DEFAULT, deal=2)
    fall = {"kind": "take-out", "place": 0, "fell": True}
    answers = [DONE, *[{"kind": "rank", "rank": "7"}, {"kind": "roll-off", "falls": True}] * 3]
    ending = [each for at, rank in enumerate("3456" * 4) for each in (card(at // 4, 0, rank), fall | {"seat": at // 4})]
    events = [*events, *answers, *ending]
    reply = Tracker(rules).follow(events)
    assume(reply["scene"]["waiting"] == "over")
    kept = [event for at, event in enumerate(events) if at not in reply["refused"]]
    found = ask("review-table", rules={"generals_gamble.deal": 2}, events=kept, hidden=hidden)
    assert len(found["mistakes"]) == len(found.get("slips", []))


def with_other_secrets(rules, events):
    """The same game so far, had my cards that are still face down been others. None if there are none."""
    tracker, places = Tracker(rules), list(range(rules.deal))
    tracker.follow(events)
    for taken, after in {id(table.taken): (table.taken, table.state) for table in tracker.tables}.values():
        if taken and after.attacked == 0 and after.phase != "roll-off":
            fell = {strike.place for strike in after.strikes if strike.removed}
            places = [place for at, place in enumerate(places) if at not in fell]
    mine = tracker.follow(events)["scene"]["seats"][0]["cards"]
    secret = {place for place, each in zip(places, mine) if not each["up"]}
    spare = iter(rank for rank in rules.deck if not tracker.table.known[rank])
    changed = [
        card(0, event["place"], next(spare)) if event["kind"] == "card" and event["place"] in secret else event
        for event in events
    ]
    return changed if changed != events else None


def on_screen(events, hidden):
    """All that the page is given to show, with my face-down cards covered as it covers them."""
    reply = ask("follow", events=events, checked=len(events), hidden=hidden)
    scene = reply["scene"] | {"link_with_secrets": None}
    scene["seats"][0]["cards"] = [each | {"rank": each["up"] and each["rank"]} for each in scene["seats"][0]["cards"]]
    advice = scene["question"] and ask("advise", table=scene["question"], solve=False, most=1)
    over = scene["waiting"] == "over" and ask("review-table", events=events, hidden=hidden)
    return scene, reply["log"], advice, over, ask("share-table", events=events, secrets=not hidden)


@pytest.mark.slow
def test_with_hide_on_nothing_depends_on_a_hidden_card():
    compared = 0
    for seed in range(12):
        events = []
        for event in events_of(seed, DEFAULT, 2 + seed % 2):
            # Dice lie on the cards before they are played.
            events += [event | {"kind": "lay"}, event] if event["kind"] == "play" else [event]
        for moment in [at + 1 for at, event in enumerate(events[:60]) if event["kind"] == "lay"]:
            if other := with_other_secrets(DEFAULT, events[:moment]):
                assert on_screen(events[:moment], True) == on_screen(other, True)
                compared += 1
    assert compared > 30


def test_nor_do_the_tags_on_my_cards_or_the_review():
    def attacked(*ranks):
        hand = [card(0, place, rank) for place, rank in enumerate(ranks)]
        return [*hand, DONE, *roll(6, 4, 2), {"kind": "lay", "seat": 0, "places": [0, 0, 1]}]

    def tags(events, hidden):
        return [each.get("chance") for each in on_screen(events, hidden)[0]["seats"][0]["cards"][:2]]

    assert tags(attacked("9", "2"), False) == ["100%", "50%"]
    assert tags(attacked("9", "2"), True) == tags(attacked("K", "Q"), True) == ["70%", "11%"]

    def won(rank):
        attack = [*roll(6, 6, 6), {"kind": "play", "seat": 1, "places": [0, 0, 0]}, {"kind": "rank", "rank": "9"}]
        return [{"kind": "setup", "players": 2, "deal": 1, "short": False, "names": []}, card(0, 0, rank), *attack]

    assert on_screen(won("2"), True) == on_screen(won("K"), True)
    assert on_screen(won("2"), False)[3] != on_screen(won("K"), False)[3]


def with_slips(seed, secret):
    """One of my cards is turned up, attacked, renamed and moved in any way, but ends face down."""
    rng, events, place = Random(seed), [card(0, at, rank) for at, rank in enumerate((secret, *"2345"))], 0

    def mine(rank, up):
        return card(0, place, rank) | {"card": {"rank": rank, "up": up, "defense": 0}}

    for _ in range(rng.randrange(1, 7)):
        other = (place + 1) % 5
        slips = [
            [mine(secret, True)],
            [mine(secret, False)],
            [DONE, mark(0, place), DONE],
            [DONE, mark(0, other), DONE],
            [{"kind": "seen", "ranks": [secret]}, {"kind": "seen", "ranks": []}],
            [card(1, 0, secret), card(1, 0, "?")],
            [{"kind": "take-out", "seat": 0, "place": place, "fell": False}, card(0, 4, secret)],
        ]
        events += (slip := rng.choice(slips))
        place = 4 if slip is slips[-1] else place
    return [*events, mine(secret, False), DONE, mark(0, (place + 1) % 5), DONE]


@pytest.mark.parametrize("seed", range(40))
def test_nor_does_anything_after_a_card_has_been_turned_down_again(seed):
    joker, king = with_slips(seed, "Joker"), with_slips(seed, "K")
    assert ask("follow", events=joker, checked=0)["refused"] == []
    assert on_screen(joker, True) == on_screen(king, True)
    assert on_screen(joker, True)[1], "What has happened since is still told."
    assert_reopens(DEFAULT, joker)


def test_nor_does_whether_a_fifth_king_is_refused():
    kings = [card(1, place, "K") for place in range(4)]
    refused = [
        ask("follow", events=[card(0, 0, mine), *kings, *more], checked=1, hidden=hidden)["refused"]
        for mine, more, hidden in (("K", [], False), ("K", [], True), ("2", [], True), ("2", [card(1, 4, "K")], True))
    ]
    assert refused == [[4], [], [], [5]]
    assert ask("follow", events=[card(0, 0, "K"), *kings], checked=5)["refused"] == []


def test_with_three_players_every_turn_is_followed_except_in_a_link_of_format_1():
    attack = [*roll(1, 1, 1), {"kind": "play", "seat": 1, "places": [0, 0, 0]}]
    events = [JOIN, card(1, 0, "K"), *attack]
    assert ask("follow", events=events, checked=0)["scene"]["mover"] == 1
    earlier = ask("open-table", shared=packing.pack(1, [*events, *attack]))
    scene = ask("follow", events=earlier, checked=0)["scene"]
    assert (scene["mover"], scene["title"]) == (0, "Turn 7")


def test_a_card_that_i_take_out_as_fallen_is_no_secret():
    events = [card(0, 0, "K"), card(0, 1, "Q"), {"kind": "take-out", "seat": 0, "place": 0, "fell": True}]
    public = public_events(DEFAULT, events)
    assert Tracker(DEFAULT).follow(public)["scene"]["seats"][0]["fallen"] == ("K",)
    assert "Q" not in json.dumps(public)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (share(DEFAULT, roll(6, 4), True)[:-4], "damaged or cut short"),
        ("", "damaged or cut short"),
        (packing.pack(1, {"kind": "die"}), "damaged or cut short"),
        (packing.pack(1, roll(7)), "damaged or cut short"),
        (packing.pack(3, []), "newer edition"),
    ],
)
def test_a_bad_link_says_why(text, complaint):
    assert complaint in ask("open-table", shared=text)["error"]


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_link_opens(version):
    saved = json.loads((ROOT / f"tests/saved/table-link-format-{version}.json").read_bytes())
    scene = ask("follow", events=ask("open-table", shared=saved["table"]), checked=0)["scene"]
    assert holds(scene, saved["scene"])


@pytest.mark.slow
def test_memory_grows_in_step_with_the_events():
    attack = [*roll(1, 1, 1), {"kind": "play", "seat": 1, "places": [0, 0, 0]}]

    def kept(count):
        events = [card(1, 0, "K"), *attack * (count // len(attack))]
        gc.collect()
        tracemalloc.start()
        tracker = Tracker(DEFAULT)
        reply = tracker.follow(events, log_lines=10)
        # It also empties Python's free lists, which would count or not by what ran before.
        gc.collect()
        size, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert (len(reply["log"]), reply["log_omitted"]) == (10, count // 2 - 10)
        return size

    # Four times the events would take sixteen times as much, if it grew with their square.
    assert kept(2400) < 5 * kept(600)


def recorded_in_full(seed):
    """A duel's steps as Play has them, and its events with every roll; None if a card never turned up."""
    rng, steps = Random(seed), []
    state = engine.start(Setup(DEFAULT))
    while (seat := engine.to_act(state)) is not None:
        event = engine.chance(state, rng) if seat == CHANCE else rng.choice(list(engine.legal_moves(state)))
        event = engine.Declared("attack") if state.phase == "declare" else event
        steps.append(Step(state, event, state := engine.apply(state, event)))
    first = next(step.before for step in steps if step.before.phase == "declare")
    events = [card(0, place, each.rank) for place, each in enumerate(first.lines[0])] + [DONE] * first.seat
    for before, event, after in steps:
        if isinstance(event, engine.Placed):
            events += [*roll(*before.dice), {"kind": "play", "seat": event.seat}]
            events[-1]["places"] = places_of(before.dice, event.dice)
            turned = [strike for strike in after.strikes if event.seat and not strike.card.face_up]
            events += [{"kind": "rank", "rank": strike.card.rank} for strike in turned]
        elif before.phase == "roll-off" and event.dice[0] != event.dice[1]:
            events.append({"kind": "roll-off", "falls": event.dice[0] > event.dice[1]})
    return (steps, events) if all(each.face_up for each in state.lines[1]) else None


@pytest.mark.slow
def test_a_game_recorded_in_full_gets_the_review_that_play_gives_it():
    slips = 0
    for steps, events in filter(None, map(recorded_in_full, range(5))):
        expected = json.loads(json.dumps(review(["You", "Opponent"], ["human", "advisor"], steps)))
        found = ask("review-table", events=events, hidden=False)
        if all(each.face_up for each in steps[-1].after.lines[0]):
            assert ask("review-table", events=public_events(DEFAULT, events), hidden=False) == found
        for each in (*expected["slips"], *found["slips"]):
            del each["at"]
        assert found == expected
        slips += len(found["slips"])
    assert slips > 2


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_game_recorded_in_part_gets_what_that_allows(seed):
    players = 2 + seed % 3
    events = events_of(seed, replace(DEFAULT, deal=2), players, short=seed > 3)
    found = ask("review-table", rules={"generals_gamble.deal": 2}, events=events, hidden=False)
    lines = found["graph"]["lines"]
    assert len(lines) == (1 if players == 2 else players)
    assert all(0 <= share <= 1 for line in lines for share in line["shares"])
    assert all(slip["seat"] == 0 and slip["point"] < len(lines[0]["shares"]) for slip in found["slips"])
    if players == 2:
        assert [part["label"] for part in found["parts"]][1] == "luck, and Opponent’s choices"
        assert 50 + sum(part["points"] for part in found["parts"]) == 100 * lines[0]["shares"][-1]


def test_without_my_own_line_the_review_is_in_turns():
    def attack(dice, place):
        return [*roll(*dice), {"kind": "play", "seat": 1, "places": [place] * 3}]

    start = [{"kind": "setup", "players": 2, "deal": 2, "short": False, "names": []}, card(1, 0, "K"), card(1, 1, "3")]
    found = ask("review-table", events=[*start, *attack((6, 6, 2), 1), *attack((6, 6, 6), 0)], hidden=False)
    (slip,) = found["slips"]
    # A King alone takes 432/91 turns and a three 432/431, so that is what the wrong one wastes.
    assert slip["title"] == f"Turn 1 wasted about {432 / 91 - 432 / 431:.1f} turns"
    assert "graph" not in found
    assert ask("mark", table=slip["table"], places=[0, 0, 0])["right"]
