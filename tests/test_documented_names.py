"""The Python names that the user docs and the starter show. Anything else may move."""

import inspect

import pytest

import fieldmanual
from fieldmanual.builtin.generals_gamble.advisor.players import PLAYERS
from fieldmanual.games.contract import CHANCE, Event, Game, Setup
from fieldmanual.games.dice import roll
from fieldmanual.games.shuffling import shuffled


@pytest.mark.parametrize(
    ("function", "by_place", "by_name"),
    [
        (fieldmanual.dice, "expression", "rules game rolled"),
        (fieldmanual.odds, "card", "total mine gone rules"),
        (fieldmanual.advise, "enemy", "roll defend mine gone rules short"),
        (fieldmanual.simulate, "players", "games seed rules cores game"),
        (fieldmanual.compare, "files", "games cores"),
        (Game, "id events start to_act chance legal_moves apply view winners", "face_up"),
        (roll, "count sides rng", ""),
        (shuffled, "items rng", ""),
    ],
)
def test_a_function_takes_what_the_docs_say(function, by_place, by_name):
    signature = inspect.signature(function)
    assert list(signature.parameters)[: len(by_place.split())] == by_place.split()
    signature.bind(*by_place.split(), **dict.fromkeys(by_name.split()))


def test_the_other_names_stay():
    assert (CHANCE, Event.__name__, Setup().players, Setup().settings) == (-1, "Event", 2, {})
    assert tuple(PLAYERS) == ("random", "most-kills", "advisor")
