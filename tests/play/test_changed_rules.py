"""A save replays as it was played, or says that the rules have changed."""

import json

import pytest

from fieldmanual.games.referee import Design, refereed
from fieldmanual.play import record, requests
from folders import PIG_CODE
from samples import ROOT


@pytest.fixture
def ask(monkeypatch):
    """A request to a new page, whose site has that engine."""

    def ask(source, *asked):
        game = refereed(Design("pig", source, {"goal": 100}))
        monkeypatch.setattr(record, "find_game", lambda _: game)
        monkeypatch.setattr(requests, "find_game", lambda _: game)
        handler = requests.RequestHandler()
        return [json.loads(handler.handle(json.dumps({"game": "pig", **request}))) for request in asked][-1]

    return ask


@pytest.fixture
def played(ask):
    new = {"op": "new", "rules": {}, "seats": ["random", "random"], "seed": 4}
    scene = ask(PIG_CODE, new, *[{"op": "step"}] * 30)["value"]
    assert '["Hold"]' in scene["lines"]
    return scene


def ways_to_open(scene):
    stored = {
        "lines": scene["lines"],
        "check": scene["check"],
        "summary": scene["summary"]["detail"] + " · " + scene["standing"],
    }
    return {"op": "open", **stored}, {"op": "read-game", "save": scene["save"]}


@pytest.mark.parametrize(
    "edits",
    [
        {"+ total,": "+ total + 10,"},
        {"+ total,": "+ total + 10,", "scores": "points"},
        {"Hold": "Bank"},
        {"    face: int\n": "    face: int\n    sides: int\n"},
        {"if state.turn_total:": "if state.turn_total > 50:"},
        {"scores[seat] + total": "scores[9] + total"},
        {">= state.goal else": ">= 1 + max(state.scores) - (max(state.scores) > 0) else"},
    ],
    ids=str,
)
def test_a_game_that_replays_otherwise_is_not_opened_and_says_how_it_stood(ask, played, edits):
    source, scores = PIG_CODE, "–".join(part["rows"][0][0] for (part,) in played["board"]["seats"])
    for old, new in edits.items():
        source = source.replace(old, new)
    for request in ways_to_open(played):
        error = ask(source, request)["error"]
        assert error.startswith("The rules have changed")
        assert error.endswith(f"{played['title']} · Score: {scores}")


@pytest.mark.parametrize(
    "edits",
    [
        {},
        {"A 1: pig!": "Pig!"},
        {"turn_total": "running_total"},
        {"    rolling: bool = False\n": "    rolling: bool = False\n    rounds: int = 7\n", "seat, _ =": "seat, *_ ="},
        {"    face: int\n": "    face: int\n    loaded: bool = False\n"},
    ],
    ids=str,
)
def test_new_words_and_new_fields_are_no_change(ask, played, edits):
    source = PIG_CODE
    for old, new in edits.items():
        source = source.replace(old, new)
    for request in ways_to_open(played):
        scene = ask(source, request)["value"]
        assert (scene["lines"], scene["summary"]) == (played["lines"], played["summary"])
    assert ask(source, ways_to_open(played)[0], {"op": "step"})["value"]["lines"][:-1] == played["lines"]


def test_saves_with_a_check_open_in_every_later_release(ask):
    ours, pig = (saved := json.loads((ROOT / "tests/saved/games-format-1-checked.json").read_bytes()))[:-1], saved[-1]
    for each in ours:
        reply = json.loads(
            requests.RequestHandler().handle(json.dumps({"op": "open", "game": each["game"], "save": each["save"]}))
        )
        assert reply["value"]["steps"] == each["steps"]
    assert ask(PIG_CODE, {"op": "open", "save": pig["save"]})["value"]["steps"] == pig["steps"]
    assert (
        "rules have changed" in ask(PIG_CODE.replace("+ total,", "+ 1,"), {"op": "open", "save": pig["save"]})["error"]
    )
