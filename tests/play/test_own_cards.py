"""A designer's cards and dice in play, and the log of any designer's game."""

import json
import re
import shutil
from random import Random

import pytest

from fieldmanual.command.starter import write_starter
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.games.components import Components
from fieldmanual.loading.load import load_game
from fieldmanual.play import record
from fieldmanual.play.game_log import GameLog, identity_for
from fieldmanual.play.record import Record
from fieldmanual.play.session import Session
from fieldmanual.play.showing import Layout
from folders import MARKET_FILES, PIG, PIG_CODE, PIG_RULES, SECRET_ENGINE, STORM_COAST, engine_of, read, write
from samples import ROOT, read_save


def table_after(game, *events):
    """Each event is its class's name and its fields."""
    kinds = {kind.__name__: kind for kind in game.events}
    made = tuple(kinds[name](*fields) for name, *fields in events)
    return Session(GameLog(Record(game, ("human", "random"), made, settings=game.settings), (), identity_for(1)))


def story(table):
    return " ".join(line["text"] for line in table.scene()["log"] if line["text"])


@pytest.fixture(scope="module")
def storm_coast():
    return engine_of(load_game(STORM_COAST, HouseRules()))


def test_a_pig_says_what_was_lost():
    pig = engine_of(load_game(PIG, HouseRules()))
    table = table_after(pig, ["Roll"], ["Rolled", 4], ["Roll"], ["Rolled", 4], ["Roll"], ["Rolled", 1])
    assert story(table) == (
        "You rolled 4. The turn total rose from 0 to 4. You rolled 4. The turn total rose from 4 to 8. "
        "You rolled 1. Pig! The turn total fell from 8 to 0."
    )
    assert table_after(pig, ["Roll"], ["Rolled", 4], ["Roll"], ["Rolled", 4]).scene()["board"]["rolled"]


def test_the_log_tells_a_turn_with_cards(storm_coast):
    deck = ("Gale", "Rigger", "Rigger", "Squall", *["Deckhand"] * 4, "Maelstrom")
    faces = ("sail", "blank", "2 sail", "bolt")
    table = table_after(storm_coast, ["Shuffled", deck], ["SailFor", "Gale"], ["Rolled", faces])
    moves = table.scene()["board"]["moves"]
    assert [(move["label"], move["cards"]) for move in moves] == [
        ("Call Rigger", [["0|Hand|Rigger"]]),
        ("Turn back", []),
    ]
    table.move(moves[0]["move"])
    assert story(table) == (
        "You took 4 cards. The computer took 4 cards. You chose “Sail for Gale”. "
        "You rolled sail, blank, 2 sail and bolt. That is 3 of 4 sails. You chose “Call Rigger”. "
        "The dice show 2 sail, blank, 2 sail and bolt. That is enough. Your glory rose from 0 to 3."
    )


def test_a_card_that_takes_the_place_of_one_like_it_is_named(tmp_path):
    write_starter(tmp_path / "duel", playable=True, cards=True)
    game = engine_of(load_game(tmp_path / "duel", HouseRules()))
    deal = ["Shuffled", ("Bear", "Mouse", "Fox", "Fox", "Mouse", "Fox", "Fox", "Wolf")]
    table = table_after(game, deal, ["Play", "Bear"], ["Play", "Mouse"], ["Play", "Mouse"])
    assert "You chose “Play Mouse”." in story(table)


def test_no_card_is_named_before_it_has_been_seen(storm_coast):
    names = "|".join(row["name"] for row in storm_coast.design.components["cards"])
    for seed in range(3):
        rng, seen = Random(seed), set()
        table = Session(
            GameLog(Record(storm_coast, ("human", "random"), settings=storm_coast.settings), (), identity_for(seed))
        )
        while (scene := table.scene())["waiting"] != "over":
            state = table.state.state
            seen |= {state.voyage_card, *state.discards}
            assert set(re.findall(names, story(table))) <= seen
            assert set(re.findall(names, json.dumps(scene["board"]))) <= seen | set(state.hands[0])
            table.move(rng.choice(scene["board"]["moves"])["move"]) if scene["waiting"] == "move" else table.play_on("")
        assert len(seen) > 4


@pytest.mark.parametrize(
    ("shown", "told"),
    [
        ("state.played_cards", "You chose “Play 101”."),
        ("(None,) * len(state.played_cards)", "You chose “Play”."),
    ],
)
def test_a_move_is_told_only_as_far_as_it_was_seen(tmp_path, shown, told):
    code = SECRET_ENGINE.replace("played_cards=(None,) * len(state.played_cards)", f"played_cards={shown}")
    code = code.replace("    card: int\n", "    card: int\n    wager: int = 77\n")
    game = engine_of(read(tmp_path, "High card wins.", game_py=code))
    table = table_after(game, ["Dealt", ((101, 102, 103), (104, 105, 106))], ["Play", 101])
    assert story(table) == f"You took 3 cards. The computer took 3 cards. {told}"


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    return engine_of(load_game(write(tmp_path_factory.mktemp("market"), MARKET_FILES), HouseRules()))


def test_a_card_in_both_hand_and_market_is_tapped_where_its_move_takes_it_from(market):
    moves = {move["label"]: move["cards"] for move in table_after(market, ["Rolled", 3]).scene()["board"]["moves"]}
    assert moves["Buy Tea"] == [["middle|Market|Tea"]]
    assert moves["Trade Rice, Tea"] == [["0|Hand|Rice"], ["middle|Market|Tea"]]
    assert moves["Send Fan, The computer"] == [["0|Hand|Fan"]]


def test_a_roll_that_begins_a_turn_is_that_players(market):
    told = story(table_after(market, ["Rolled", 3], ["Buy", "Tea"], ["Rolled", 5]))
    assert (told.startswith("You rolled 3."), told.endswith("The computer rolled 5.")) == (True, True)


def test_a_card_that_was_sent_in_secret_is_not_named(market):
    assert "Fan" not in story(table_after(market, ["Rolled", 3], ["Send", "Fan", 1], ["Rolled", 5]))


def test_a_blank_face_is_not_a_die_that_is_yet_to_be_rolled():
    layout = Layout(Components(cards=[], dice={"luck": ["blank", "0", "1"]}, sentences=[], hidden=[]))
    _seats, (dice,) = layout.of({"dice": ("blank", "", 0, None)}, 2)
    assert dice["rows"] == [["blank", "blank", "0", ""]]


def test_a_saved_game_outlasts_new_wording_but_not_new_numbers(tmp_path, monkeypatch):
    saved = json.loads((ROOT / "tests/saved/games-format-1-cards.json").read_bytes())
    folder = shutil.copytree(STORM_COAST, tmp_path / "storm-coast")
    cards = (folder / "cards.csv").read_text(encoding="utf-8")

    def opened(sheet):
        (folder / "cards.csv").write_text(sheet, encoding="utf-8")
        game = engine_of(load_game(folder, HouseRules()))
        monkeypatch.setattr(record, "find_game", lambda _: game)
        return Session(GameLog(read_save(saved["save"])[0], (), identity_for(0))).scene()

    scene = opened(cards.replace("Needs", "It takes"))
    assert (scene["ending"], scene["steps"]) == (saved["ending"], saved["steps"])
    with pytest.raises(ValueError, match="changed"):
        opened(re.sub(r",[1-4],,", ",5,,", cards))


def test_an_engine_may_import_a_file_beside_it(tmp_path):
    code = PIG_CODE.replace("SIDES, PIG = 6, 1", "from helpers import PIG, SIDES")
    game = read(tmp_path, PIG_RULES, game_py=code, helpers_py="SIDES, PIG = 6, 1", private_py="SECRET = 1")
    assert list(game.engine.tried.design.modules) == ["helpers"]
    assert "Pig!" in story(table_after(engine_of(game), ["Roll"], ["Rolled", 1]))
    with pytest.raises(ValueError, match=r"helpers\.py, line 2: .*ZeroDivisionError"):
        read(tmp_path, PIG_RULES, game_py=code, helpers_py="PIG = 1\nSIDES = 6 // 0")


@pytest.mark.slow
def test_a_dictionary_in_a_move_is_blamed_on_that_move(tmp_path):
    code = PIG_CODE.replace("class Hold(Event):\n    pass", "class Hold(Event):\n    how: dict").replace(
        "Hold()", "Hold({})"
    )
    line = code.count("\n", 0, code.index("def legal_moves")) + 1
    with pytest.raises(ValueError, match=rf"game\.py, line {line}: .*Hold"):
        read(tmp_path, PIG_RULES, game_py=code)
