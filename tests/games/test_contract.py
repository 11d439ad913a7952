"""Every game, ours and the examples, against the contract."""

import copy
import json
import re
from dataclasses import fields, replace
from itertools import islice
from random import Random

import pytest

from fieldmanual.command.starter import write_starter
from fieldmanual.edition.builtin_games import builtin_ids
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.files.paths import EXAMPLES
from fieldmanual.games.contract import CHANCE
from fieldmanual.games.referee import Played, Sight
from fieldmanual.loading.load import load_game
from fieldmanual.play import record
from fieldmanual.play.engines import find_game
from fieldmanual.play.record import Record, from_document, to_document
from folders import engine_of, read
from samples import ROOT

SEEDS, DEALS = range(3), 24
MANUAL = (ROOT / "docs/manual/your-own-game.md").read_text(encoding="utf-8")
FOLDERS = {path.parent.name: path.parent for path in EXAMPLES.glob("*/game.py")}
WITH_SECRETS = {"generals-gamble", "veterans-of-war", "manual", "storm-coast", "card-starter"}


@pytest.fixture(scope="module", params=[*builtin_ids(), *FOLDERS, "starter", "card-starter", "manual"])
def named_game(request, tmp_path_factory):
    name = request.param
    if name in builtin_ids():
        return name, find_game(name)
    if name in FOLDERS:
        return name, engine_of(load_game(FOLDERS[name], HouseRules()))
    folder = tmp_path_factory.mktemp(name)
    if name == "manual":
        (code,) = re.findall(r"(?s)```python\n([^`]*?GAME = .*?)```", MANUAL)
        return name, engine_of(read(folder, "The highest card wins.", game_py=code))
    write_starter(folder, playable=True, cards=name == "card-starter")
    return name, engine_of(load_game(folder, HouseRules()))


def bare(thing):
    """Without the referee's own record."""
    return thing.state if isinstance(thing, Played) else thing.view if isinstance(thing, Sight) else thing


def saved_form(game, events=()):
    return Record(game, ("human", "human"), tuple(events), settings=game.settings)


def play(game, seed):
    """Each state with the event that followed it, and the last state."""
    rng, state, steps = Random(seed), game.start(saved_form(game).setup), []
    while (seat := game.to_act(state)) is not None:
        event = game.chance(state, rng) if seat == CHANCE else rng.choice(some_moves(game, state))
        steps.append((state, event))
        state = game.apply(state, event)
    return steps, state


def some_moves(game, state):
    return list(islice(game.legal_moves(state), 130))


def views_of_deals(game, state, seat):
    """By each state that the next deal or roll may lead to: what that seat sees of it."""
    dealt = (game.apply(state, game.chance(state, Random(seed))) for seed in range(DEALS))
    return {repr(bare(after)): repr(bare(game.view(after, seat))) for after in dealt}


def test_a_game_keeps_the_contract(named_game, monkeypatch):
    name, game = named_game
    monkeypatch.setattr(record, "find_game", lambda _: game)
    for seed in SEEDS:
        steps, last = play(game, seed)
        events = [event for _, event in steps]
        assert game.winners(last) or name == "manual"
        with pytest.raises(ValueError, match=r"cannot happen|is over"):
            game.apply(last, events[-1])

        for state, event in steps[:: len(steps) // 20 + 1]:
            before = copy.deepcopy(bare(state))
            assert before not in [bare(game.apply(state, each)) for each in some_moves(game, state)]
            game.view(game.apply(state, event), 0)
            assert bare(state) == before, "states never change"

        assert [event for _, event in play(game, seed)[0]] == events, "a seed repeats"

        opened, _names = from_document(json.loads(json.dumps(to_document(saved_form(game, events)))))
        state = game.start(opened.setup)
        for event in opened.events:
            state = game.apply(state, event)
        assert bare(state) == bare(last), "a save replays"

    # What an onlooker sees of the first deal or roll tells which it was, unless the game has secrets.
    first = next(state for state, _ in steps if game.to_act(state) == CHANCE)
    seen = views_of_deals(game, first, None)
    assert len(seen) > 1
    assert len(set(seen.values())) == (1 if name in WITH_SECRETS else len(seen)), "a view hides what it should"
    if name in WITH_SECRETS:
        as_dealt, otherwise = (game.apply(first, deal) for deal in two_deals_alike_for_the_first_seat(game, first))
        assert bare(as_dealt) != bare(otherwise)
        assert bare(game.view(as_dealt, 0)) == bare(game.view(otherwise, 0)), "from a player too"


def two_deals_alike_for_the_first_seat(game, state):
    """A deal holds a pile for each seat, or else one deck that is dealt from the top, to the first seat first."""
    one, other = (game.chance(state, Random(seed)) for seed in (0, 1))
    field = fields(one)[0].name
    cards = getattr(one, field)
    if isinstance(cards[0], tuple):
        return one, replace(one, **{field: (cards[0], getattr(other, field)[1])})
    hand = len(bare(game.apply(state, one)).hands[0])
    return one, replace(one, **{field: (*cards[:hand], *reversed(cards[hand:]))})
