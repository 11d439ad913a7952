import base64
import json
import re
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fieldmanual.edition.builtin_games import builtin_ids
from fieldmanual.edition.house_rules import HouseRules, differences
from fieldmanual.play.host import luck
from fieldmanual.play.requests import RequestHandler
from samples import SAVED_GAMES, load_rulebooks, read_save


@pytest.fixture
def ask():
    handler = RequestHandler()

    def ask(op, **details):
        reply = json.loads(handler.handle(json.dumps({"op": op, "seed": 1, "rules": {}, **details})))
        if "error" in reply:
            raise ValueError(reply["error"])
        return reply["value"]

    return ask


def play(ask, scene, choose=None):
    while scene["waiting"] != "over":
        yield scene
        if scene["waiting"] in ("move", "cover"):
            scene = ask("move", move=(choose and choose(scene)) or ask("hint")["move"])
        else:
            scene = ask("play-on", span="pass") if scene["waiting"] == "go" else ask("step")
    yield scene


def forged(save, change):
    document = json.loads(zlib.decompress(base64.urlsafe_b64decode(save[2:] + "==")))
    change(document)
    return "1." + base64.urlsafe_b64encode(zlib.compress(json.dumps(document).encode())).decode()


@pytest.mark.parametrize("game", builtin_ids())
def test_a_whole_game_is_logged_against_real_rules_and_reopens(ask, game):
    rules = {"veterans_of_war.to_win": 4, "war_of_1812.ouija": "once"}
    *_, final = play(ask, ask("new", game=game, seats=["human", "advisor"], rules=rules))
    (rulebook,) = [rulebook for rulebook in load_rulebooks(HouseRules()) if rulebook.id == game]
    assert {note["rule"] for note in final["log"]} <= {rule.id for rule in rulebook.rules()}
    assert final["log"][-1]["text"].endswith(" won.")
    assert ask("review")["luck"]
    assert ask("open", game=game, save=final["save"]) == final


@pytest.mark.slow
def test_people_who_share_a_device_never_see_each_others_cards(ask):
    scenes = list(play(ask, ask("new", game="generals-gamble", seats=["human", "random", "human", "most-kills"])))
    assert {scene["waiting"] for scene in scenes} == {"auto", "cover", "over"}
    assert all(card["up"] or card["rank"] == "?" for s in scenes for line in s["board"]["lines"] for card in line)
    ask("new", game="generals-gamble", seats=["human", "human"])
    ask("step")
    lines = ask("look", holder=0)["board"]["lines"]
    assert ["?" in {card["rank"] for card in line} for line in lines] == [False, True]


def test_the_coach_finds_bad_turns_and_not_good_ones(ask):
    def all_on_the_first_card(scene):
        board = scene["board"]
        if board["phase"] == "declare" and scene["step"] < 12:
            return ["Declared", "defend"]
        if board["phase"] == "place" and board["action"] == "attack":
            return ["Placed", 1, [board["dice"]] + [[]] * (len(board["lines"][1]) - 1)]

    for choose, found in ((all_on_the_first_card, 3), (None, 0)):
        list(play(ask, ask("new", game="generals-gamble", seats=["human", "random"]), choose))
        assert len(ask("review")["mistakes"]) == found


def test_the_coach_finds_a_wasteful_reserve(ask):
    def send_the_lowest(scene):
        pile = sorted(scene["board"]["pile"], key=lambda soldier: soldier["card"])
        return ["Sent", [[soldier["card"], soldier["fought"]] for soldier in pile[: scene["board"]["to_send"]]]]

    scene = ask("new", game="veterans-of-war", seats=["human", "advisor"], rules={"veterans_of_war.to_win": 3})
    list(play(ask, scene, send_the_lowest))
    review = ask("review")
    assert "It was better" in review["mistakes"][0]
    slip = review["slips"][0]
    assert re.match(r"Campaign \d+, pass \d+ again", slip["again"])
    ask("retry", at=slip["at"])
    assert ask("verdict", move=slip["played"]).startswith("That cuts your chance by about")
    assert ask("verdict", move=ask("hint")["move"]) == "That is the better move."


@pytest.mark.parametrize("saved", SAVED_GAMES, ids=lambda saved: saved["game"])
def test_a_format_1_game_still_opens_whole(ask, saved):
    scene = ask("open", game=saved["game"], save=saved["save"])
    was = saved["expect"]
    assert (scene["winners"], scene["steps"]) == (was["winners"], was["steps"])
    changes = differences(read_save(scene["save"])[0].rules)
    assert [f"{each.label}: {each.value} (originally {each.original})" for each in changes] == was["changes"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda save: save[:-9], "damaged or cut short"),
        (lambda save: save[:40] + ("A" if save[40] != "A" else "B") + save[41:], "damaged or cut short"),
        (lambda save: "", "damaged or cut short"),
        (lambda save: "2" + save[1:], "newer edition"),
        (lambda save: forged(save, lambda game: game["events"].insert(0, ["Rolled", ["six"]])), "damaged"),
        (lambda save: forged(save, lambda game: game["events"].pop(1)), "damaged at step 2"),
        (lambda save: forged(save, lambda game: game.update(seats=["human", "oracle", "human"])), "unknown kind"),
        (lambda save: forged(save, lambda game: game.update(padding=" " * 3_000_000)), "at most 2 MB"),
        (lambda save: forged(save, lambda game: game.update(events=[["Tossed", 0]] * 50_001)), "at most 50,000 steps"),
        (lambda save: forged(save, lambda game: game.update(id="a:b")), "damaged"),
        (lambda save: forged(save, lambda game: game.update(apart=True)), "damaged"),
        (lambda save: forged(save, lambda game: game.update(seats=["human"] * 10_000)), "damaged"),
        (lambda save: forged(SAVED_GAMES[1]["save"], lambda game: game["seats"].append("human")), "damaged"),
        (lambda save: SAVED_GAMES[1]["save"], "another game"),
    ],
)
def test_a_damaged_save_is_refused_and_the_open_game_is_kept(ask, damage, cause):
    before = ask("new", game="generals-gamble", seats=["human", "advisor"])
    with pytest.raises(ValueError, match=cause):
        ask("open", game="generals-gamble", save=damage(SAVED_GAMES[0]["save"]))
    assert ask("look") == before


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["human", "Rolled", "K", "attack", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["title", "sides"]), inner),
    max_leaves=4,
)


@given(st.sampled_from(SAVED_GAMES), st.lists(st.integers(0, 999), min_size=1, max_size=4), JSON)
@settings(max_examples=150)
def test_a_save_with_any_part_replaced_opens_or_gets_a_message(saved, route, value):
    def change(part):
        for depth, step in enumerate(route, 1):
            keys = list(part) if isinstance(part, dict) else range(len(part))
            name = keys[step % len(keys)]
            if depth == len(route) or not (part[name] and isinstance(part[name], list | dict)):
                part[name] = value
                return
            part = part[name]

    reply = json.loads(
        RequestHandler().handle(json.dumps({"op": "open", "seed": 1, **saved, "save": forged(saved["save"], change)}))
    )
    assert "value" in reply or re.search("damaged|unknown kind", reply["error"])


def test_luck_is_judged_the_right_way_round_and_on_the_figures_shown():
    verdicts = [luck(total, 167.25, 30).split()[-1] for total in (150, 157, 178, 179)]
    assert verdicts == ["unlucky.", "normal.", "normal.", "lucky."]


def test_advice_comes_with_its_figures_as_text(ask):
    table = {"enemies": ["K 9 ?"], "mine": "(7) Q", "gone": "", "turn": "attack", "dice": "6 4 2"}
    best = ask("advise", table=table, solve=False, most=1)["options"][0]
    assert (best["remove_text"], best["kills_text"]) == (["0%", "100%", "12%"], ["0%", "88%", "12%", "0%"])
    assert (best["headline"], best["meter"]["brief"]) == ("6 + 4 on the nine, 2 on card 3", f"{best['win']:.0%}")


@pytest.mark.parametrize(
    ("names", "cause"), [(["Al", "al"], "Two players"), (["x" * 21, ""], "20 letters"), (["A"], "each seat")]
)
def test_names_are_checked_and_kept(ask, names, cause):
    with pytest.raises(ValueError, match=cause):
        ask("new", game="generals-gamble", seats=["human", "human"], names=names)
    save = ask("new", game="generals-gamble", seats=["human", "random"], names=[" Zoë  B ", ""])["save"]
    assert ask("open", game="generals-gamble", save=save)["names"] == ["Zoë B", "The Cadet"]


def test_a_second_try_gets_a_verdict_whatever_the_choice_was(ask):
    def always_defend_badly(scene):
        board = scene["board"]
        if board["phase"] == "declare":
            return ["Declared", "defend" if scene["step"] < 12 else "attack"]
        return board["action"] == "defend" and ["Placed", 0, [[]] * len(board["lines"][0])]

    scenes = list(play(ask, ask("new", game="generals-gamble", seats=["human", "advisor"]), always_defend_badly))
    for phase in ("declare", "place"):
        scene = next(each for each in scenes if each["waiting"] == "move" and each["board"]["phase"] == phase)
        ask("open", game="generals-gamble", save=scene["save"])
        assert ask("verdict", move=always_defend_badly(scene)).startswith("That cuts your chance")
        assert ask("verdict", move=ask("hint")["move"]) == "That is the better move."
