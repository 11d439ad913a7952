"""A designer's engine on our table."""

import json
import re
from dataclasses import make_dataclass
from random import Random

import pytest

import fieldmanual
from fieldmanual.cli import main
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.games.contract import CHANCE, Event, Setup
from fieldmanual.games.referee import Played, refereed
from fieldmanual.loading.load import load_game
from fieldmanual.play import record
from fieldmanual.play.game_log import GameLog, identity_for
from fieldmanual.play.record import Record
from fieldmanual.play.session import Session
from fieldmanual.play.showing import Layout, worded
from fieldmanual.players.roll_outs import RollOuts
from folders import CROWDED_ENGINE, PIG, PIG_CODE, PIG_RULES, SALT_ROAD, SECRET_ENGINE, engine_of, read
from samples import ROOT, read_save

MANUAL = (ROOT / "docs/manual/your-own-game.md").read_text(encoding="utf-8")
MANUAL_CODE = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[-1]


@pytest.fixture(scope="module")
def pig():
    return engine_of(load_game(PIG, HouseRules()))


@pytest.fixture
def secret(tmp_path):
    return engine_of(read(tmp_path, "High card wins.", game_py=SECRET_ENGINE))


def session(game, *seats, seed=1):
    return Session(GameLog(Record(game, seats, settings=game.settings), (), identity_for(seed)))


def test_only_a_listed_move_is_allowed_and_its_button_keeps_its_place(pig):
    table = session(pig, "human", "random")
    assert [(move["label"], move["allowed"]) for move in table.scene()["board"]["moves"]] == [
        ("Roll", True),
        ("Hold", False),
    ]
    for move in (["Hold"], ["Rolled", 6]):
        with pytest.raises(ValueError, match="not allowed now"):
            table.move(move)


def test_a_saved_game_keeps_its_settings_when_the_designer_changes_them(pig, monkeypatch):
    saved = json.loads((ROOT / "tests/saved/games-format-1-folder.json").read_bytes())
    monkeypatch.setattr(record, "find_game", lambda _: refereed(pig.design._replace(settings={"goal": 500})))
    scene = Session(GameLog(read_save(saved["save"])[0], (), identity_for(0))).scene()
    assert (scene["ending"], scene["steps"]) == (saved["ending"], saved["steps"])


def test_no_hidden_card_reaches_a_page_that_may_not_see_it(secret):
    table = session(secret, "human", "human")
    table.step()
    hands = table.state.state.hands

    def cards_in(scene):
        # The game itself, packed and as lines, is there to be stored, and is never drawn.
        drawn = scene | {"save": "", "check": "", "lines": "", "seating": ""}
        return {int(card) for card in re.findall(r"\b1[0-4]\d\b", json.dumps(drawn))}

    assert (table.scene()["waiting"], cards_in(table.scene())) == ("cover", set())
    assert cards_in(table.scene(holder=0)) == set(hands[0])
    table.move(["Play", hands[0][0]])
    assert (table.scene()["waiting"], cards_in(table.scene())) == ("cover", set())
    assert cards_in(table.scene(holder=1)) == set(hands[1])
    assert table.scene()["log"][-1]["text"] == "Player 1 chose “Play”."


def test_the_computer_cannot_tell_games_apart_that_look_alike_to_it(secret):
    dealt, play = secret.events
    rng = Random(0)
    choices = set()
    for theirs in ((101, 102, 103), (138, 139, 140), (110, 120, 130)):
        played = secret.apply(secret.start(Setup()), dealt((theirs, (111, 125, 135))))
        sight = secret.view(secret.apply(played, play(rng.choice(theirs))), 1)
        player = RollOuts(secret.engine)
        choices.add((player(sight, Random(5)), tuple(player._imagination.worlds(sight, rng))))
    ((move, worlds),) = choices
    assert move == play(135)
    assert {world.hands[1] for world in worlds} == {(111, 125, 135)}
    assert len({world.played_cards for world in worlds}) > 10


@pytest.mark.slow
def test_the_computer_wins_by_what_it_may_see(secret, tmp_path):
    found = fieldmanual.simulate(["advisor", "random"], game=tmp_path / "my-game", games=60, cores=1)
    # The best of three cards beats one card three times in four.
    assert found["win_rate"]["low"] > 0.5
    assert found["win_rate"]["low"] < 0.75 < found["win_rate"]["high"]


@pytest.mark.parametrize(("score", "total", "move"), [(20, 4, "Roll"), (20, 35, "Hold"), (95, 6, "Hold")])
def test_in_pig_it_rolls_for_little_and_holds_much(pig, score, total, move):
    start = pig.start(Setup())
    played = Played(start.state._replace(scores=(score, 20), turn_total=total), start.setup)
    assert type(RollOuts(pig.engine)(pig.view(played, 0), Random(1))).__name__ == move


def random_pig(rng, goal):
    """Written apart from the engine: the turns, and whether the first player won."""
    scores, turns = [0, 0], 0
    while max(scores) < goal:
        total = 0
        while (face := rng.randint(1, 6)) > 1:
            total += face
            if rng.random() < 0.5:
                scores[turns % 2] += total
                break
        turns += 1
    return turns, scores[0] >= goal


@pytest.mark.slow
def test_a_simulation_agrees_with_play_outs_written_apart(tmp_path):
    read(tmp_path, "---\nsettings: {goal: 15}\n---\nPig.", game_py=PIG_CODE)
    found, rng = fieldmanual.simulate(game=tmp_path / "my-game", games=1500, cores=1), Random(0)
    turns, firsts = (sum(each) / len(each) for each in zip(*(random_pig(rng, 15) for _ in range(40_000))))
    assert found["turns"]["value"] == pytest.approx(turns, abs=0.25)
    assert found["first_player"]["value"] == pytest.approx(firsts, abs=0.04)
    assert found["first_player"]["low"] > found["fair_share"]


@pytest.mark.slow
def test_the_command_gives_the_same_on_any_number_of_cores(capsys):
    for cores in "12":
        assert (
            main(["simulate", "--game", str(PIG), "--games", "30", "--cores", cores, "--players", *["random"] * 3]) == 0
        )
    first, second = capsys.readouterr().out.split("30 games")[1:]
    assert first == second
    assert "33.3%" in first


@pytest.mark.slow
@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"game": SALT_ROAD}, "needs a game.py with a GAME"),
        ({"game": PIG, "players": ["random"]}, "seats 2 to 6"),
        ({"game": PIG, "players": ["random", "most-kills"]}, "random, medium and advisor"),
        ({"game": PIG, "rules": "club.toml"}, "not both"),
    ],
)
def test_a_simulation_that_cannot_be_run_says_why(given, cause):
    with pytest.raises(ValueError, match=cause):
        fieldmanual.simulate(**given)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sound", "broken", "blamed", "mend"),
    [
        ("from random import Random", "from random import Random\nimport numpy", "import numpy", "has no numpy"),
        ("events=(Roll, Hold, Rolled)", "events=(Roll, Hold)", "def chance", "add its class there"),
        ("roll(1, SIDES, rng)", "roll(1, SIDES, Random())", "def chance", "all its luck from the rng"),
        ("face: int", "face: str", "class Rolled", "cannot be saved"),
        ("@dataclass(frozen=True)\nclass Roll(", "@dataclass\nclass Roll(", "class Roll(", "frozen=True"),
        ("class Rolled(Event)", "class Rolled", "class Rolled", "must be an Event"),
        ("    yield Roll()\n", "", "def legal_moves", "no legal move"),
        ("(seat + 1) % len(scores)", "seat + 1", "def to_act", "a seat from 0 to 1"),
        ("scores[seat] + total", "scores[9] + total", "scores[9]", "IndexError"),
        ("    return State(banked, 0, 0, goal, following)", "", "def apply", "must return a new state"),
        ("winners=winners", "winners=lambda state: 0", "winners=lambda", "such as (0,)"),
    ],
)
def test_a_fault_in_an_engine_is_found_at_its_line(tmp_path, sound, broken, blamed, mend):
    code = PIG_CODE.replace(sound, broken)
    line = code.count("\n", 0, code.index(blamed)) + 1
    with pytest.raises(ValueError, match=rf"game\.py, line {line}: .*{re.escape(mend)}"):
        read(tmp_path, PIG_RULES, game_py=code)


def test_a_view_is_drawn_by_the_names_of_its_fields():
    view = {"scores": (3, 4), "red_dice": (0, 5), "top_card": 7, "board": (("X", None), (None, "O")), "seat": CHANCE}
    seats, middle = Layout().of(view | {"heaps": (1, 2), "over": False}, 2)
    assert [(part["label"], part["rows"]) for (part,) in seats] == [("Score", [["3"]]), ("Score", [["4"]])]
    assert [(part["label"], part["kind"], part["rows"]) for part in middle] == [
        ("Red dice", "dice", [["", "5"]]),
        ("Top card", "cards", [["7"]]),
        ("Board", "text", [["X", ""], ["", "O"]]),
        ("Heaps", "text", [["1", "2"]]),
    ]


def test_cards_may_be_face_down_absent_or_a_pile():
    seats, middle = Layout().of(
        {"player_card": (None, False, 7), "row_cards": (0, False, None), "deck": (None,) * 18}, 3
    )
    assert [part["rows"] for (part,) in seats] == [[[""]], [[]], [["7"]]]
    assert [part["rows"] for part in middle] == [[["0", "–", ""]], [["18"]]]


@pytest.mark.parametrize(
    ("fields", "label"),
    [
        ({"card": 6, "with_pilot": True}, "Load 6, with pilot"),
        ({"card": 6, "pilot": False}, "Load 6"),
        ({"all": False}, "Load no"),
    ],
)
def test_a_flag_in_a_move_is_named(fields, label):
    assert worded(make_dataclass("Load", fields, bases=(Event,), frozen=True)(**fields)) == label


@pytest.mark.slow
def test_a_turn_is_a_run_of_moves(tmp_path):
    twice = "state._replace(rolls=2, seat=state.seat + (state.board == ()), board=() if state.board else ('a',))"
    read(tmp_path, "Cargo.", game_py=CROWDED_ENGINE.replace("state._replace(rolls=2, seat=state.seat + 1)", twice))
    found = fieldmanual.simulate(game=tmp_path / "my-game", games=2, cores=1)
    assert (found["turns"]["value"], found["moves"]["value"]) == (2, 4)


def test_the_manuals_game_can_be_played(tmp_path):
    table = session(engine_of(read(tmp_path, "High card wins.", game_py=MANUAL_CODE)), "advisor", "advisor")
    table.step()
    highest = list(map(max, table.state.state.hands))
    table.play_on("")
    table.play_on("")
    assert f"Computer 1 chose “Play {highest[0]}”." in [line["text"] for line in table.scene()["log"]]
    assert table.scene()["winners"] == [highest.index(max(highest))]


def test_a_hand_is_covered_while_everyone_watches_the_dice(tmp_path):
    table = session(engine_of(read(tmp_path, "Cargo.", game_py=CROWDED_ENGINE)), "human", "human")
    table.step()
    table.move(table.scene(holder=0)["board"]["moves"][0]["move"])
    assert table.scene()["viewer"] == 0
    table.step()
    assert (table.scene()["waiting"], table.scene()["viewer"]) == ("auto", None)
