"""Seeded random games. CI plays 1,000 of each; a local run plays fewer, to stay quick."""

import os
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fieldmanual.builtin.generals_gamble import game as generals_gamble
from fieldmanual.builtin.generals_gamble.engine import Arranged, Declared, Placed, spread
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.veterans_of_war import game as veterans_of_war
from fieldmanual.builtin.war_of_1812 import game as war_of_1812
from fieldmanual.builtin.war_of_1812.settings import WarRules
from fieldmanual.games.contract import CHANCE, Setup
from samples import small_rules

GAMES = int(os.environ.get("FIELDMANUAL_GAMES", "200"))


def states(game, setup, move, rng, limit=50_000):
    state = game.start(setup)
    for _ in range(limit):
        if (seat := game.to_act(state)) is None:
            return
        before, state = state, game.apply(state, game.chance(state, rng) if seat == CHANCE else move(state, rng))
        yield before, state


def any_gamble_move(state, rng):
    line = state.lines[state.seat]
    if state.phase == "arrange":
        return Arranged(tuple(rng.sample([card.rank for card in line], len(line))))
    if state.phase == "declare":
        return Declared("defend" if state.rules.defense_dice and rng.random() < 0.2 else "attack")
    if state.action == "defend":
        return Placed(state.seat, spread(state.dice, rng.sample(range(-6, len(line)), len(state.dice)), len(line)))
    seat = rng.choice([seat for seat, cards in enumerate(state.lines) if cards and seat != state.seat])
    size = len(state.lines[seat])
    return Placed(seat, spread(state.dice, [rng.randrange(size) for _ in state.dice], size))


def check_gamble(setup, seed, limit=50_000):
    game, rules, dealt = generals_gamble.GAME, setup.rules, None
    for before, state in states(game, setup, any_gamble_move, Random(seed), limit):
        if state.lines is before.lines:
            continue
        owned = [sorted([c.rank for c in line] + list(fallen)) for line, fallen in zip(state.lines, state.fallen)]
        dealt = dealt or owned
        assert owned == dealt
        assert state.phase == "over" or state.lines[state.seat]
        for seat, (old, new) in enumerate(zip(before.lines, state.lines)):
            assert all(card.defense == 0 or card.defense in rules.defense_faces for card in new)
            if before.phase in ("place", "roll-off") and old != new:
                assert (seat == before.seat) == (before.action == "defend")
                assert len(old) - len(new) <= rules.attack_dice
                remaining = iter(old)
                assert all(any(c.rank == was.rank and c.face_up >= was.face_up for was in remaining) for c in new)
        assert all(card.face_up or card.rank == "?" for line in game.view(state, None).lines for card in line)
    assert Counter(rank for hand in dealt for rank in hand) <= Counter(rules.deck)
    return state


def test_generals_gamble_keeps_its_invariants():
    for seed in range(GAMES):
        rules = GambleRules(deal=1 + seed % 6)
        final = check_gamble(Setup(rules, (2, 2, 2, 3, 6)[seed % 5], short=seed % 7 == 0), seed)
        assert final.phase == "over"
        assert final.short or sum(map(bool, final.lines)) == len(generals_gamble.GAME.winners(final)) == 1


@given(small_rules(), st.integers(2, 6), st.integers())
def test_generals_gamble_keeps_them_under_any_house_rules(rules, players, seed):
    check_gamble(Setup(rules, players), seed, limit=600)


@pytest.mark.slow
def test_veterans_keeps_every_card_and_never_retires_an_ace_or_a_two():
    game, full = veterans_of_war.GAME, sorted([*range(2, 15)] * 2)

    def move(state, rng):
        return veterans_of_war.Sent(
            tuple(rng.sample(state.armies[state.seat].soldiers, veterans_of_war.to_send(state)))
        )

    for seed in range(GAMES):
        for before, state in states(game, Setup(), move, Random(seed)):
            if state.phase == before.phase:
                continue
            for old, army in zip(before.armies, state.armies):
                assert (
                    sorted([*army.fresh, *army.victors, *army.out, *army.veterans, *(c for c, _ in army.stack)]) == full
                )
                assert army.veterans[: len(old.veterans)] == old.veterans
                assert not {2, 14} & set(army.veterans)
            assert state.phase != "fight" or len(state.armies[0].stack) == len(state.armies[1].stack) > 0
        low, high = sorted(len(army.veterans) for army in state.armies)
        assert low < 13 <= high


def test_yankforce_always_wins_on_a_real_die():
    game = war_of_1812.GAME
    for seed in range(GAMES):
        rules = WarRules(1 + seed % 8, ("off", "once", "every-roll")[seed % 3])
        played = states(
            game,
            Setup(rules),
            lambda s, rng: rng.choice(list(game.legal_moves(s))),
            Random(seed),
        )
        *_, (_, final) = played
        assert game.winners(final) == (0,) * (rules.sides > 1)
        assert final.drinks <= {"off": 0, "once": 1, "every-roll": final.rolls}[rules.ouija]
