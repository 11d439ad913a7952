import json

import pytest

from fieldmanual.edition.builtin_games import builtin_ids
from fieldmanual.play.requests import RequestHandler
from samples import ROOT

GAMBLE = "generals-gamble"


def device(game=GAMBLE):
    handler = RequestHandler()

    def ask(op, **details):
        reply = json.loads(handler.handle(json.dumps({"op": op, "game": game, **details})))
        if "error" in reply:
            raise ValueError(reply["error"])
        return reply["value"]

    return ask


def step(ask, scene):
    if scene["waiting"] in ("move", "cover"):
        return ask("move", move=ask("hint")["move"])
    return ask("step")


def after(ask, steps, **game):
    """The first moment, after so many steps, at which someone may resign."""
    scene = ask("new", seed=3, rules={}, **game)
    for count in range(200):
        if count >= steps and scene["may_resign"]:
            return scene
        scene = step(ask, scene)
    raise AssertionError("Nobody could resign.")


@pytest.mark.parametrize(
    ("game", "steps"), [*((game, 0) for game in builtin_ids()), (GAMBLE, 12), ("veterans-of-war", 9)]
)
def test_the_other_player_wins_and_the_game_reopens_and_has_a_review(game, steps):
    ask = device(game)
    assert after(ask, steps, seats=["human", "advisor"])["may_resign"] == [0]
    with pytest.raises(ValueError, match="cannot resign"):
        ask("resign", seat=1)
    final = ask("resign", seat=0)
    assert (final["waiting"], final["winners"], final["may_resign"]) == ("over", [1], [])
    assert final["ending"].endswith(" won")
    assert final["why"].endswith("resigned.")
    assert "luck" in ask("review")
    assert device(game)("open", save=final["save"]) == final
    with pytest.raises(ValueError, match="is over"):
        ask("resign", seat=0)


@pytest.mark.parametrize("steps", [0, 4, 9, 10, 11, 12, 13, 14, 15, 16])
def test_the_others_play_on_whatever_was_under_way(steps):
    ask = device()
    seat = steps % 3
    after(ask, steps, seats=["human"] * 3, names=["Ada", "Bo", "Cy"])
    scene = ask("resign", seat=seat)
    while scene["waiting"] != "over":
        assert seat not in (scene["seat"], *scene["may_resign"])
        scene = step(ask, scene)
    assert len(scene["winners"]) == 1
    assert scene["winners"] != [seat]
    assert device()("open", save=scene["save"]) == scene


def test_computers_do_not_play_on_alone():
    ask = device()
    after(ask, 9, seats=["human", "random", "random"])
    assert ask("resign", seat=0)["waiting"] == "over"


def test_by_link_only_a_player_can_resign_for_themselves():
    ask = device()
    ask("new", seats=["human"] * 2, seed=1, rules={}, own_devices={"hints": True}, names=["Ada", "Sam"])
    with pytest.raises(ValueError, match="cannot resign"):
        ask("resign", seat=1)
    theirs = device()("open", save=ask("resign", seat=0)["save"])
    assert (theirs["ending"], theirs["why"]) == ("You won", "Ada resigned.")


def test_a_saved_resignation_opens():
    saved = json.loads((ROOT / "tests/saved/games-format-1-resigned.json").read_bytes())
    scene = device()("open", save=saved["save"])
    assert (scene["winners"], scene["steps"]) == (saved["winners"], saved["steps"])
