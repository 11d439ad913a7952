"""A view may not show shuffled cards to everyone, unless its designer says so."""

import pytest

from fieldmanual.edition.game_folder import Line, Text
from fieldmanual.game_code.sources import Sources
from fieldmanual.game_code.trial import tried
from fieldmanual.games.own_modules import run_code
from fieldmanual.games.referee import Design

ENGINE = """
from dataclasses import dataclass
from typing import NamedTuple
from fieldmanual.games.contract import CHANCE, Event, Game
from fieldmanual.games.dice import roll
from fieldmanual.games.shuffling import shuffled

@dataclass(frozen=True)
class Dealt(Event):
    cards: tuple[int, ...]
    dice: tuple[int, ...]

@dataclass(frozen=True)
class Pass(Event):
    pass

class Card(NamedTuple):
    rank: int
    suit: int

def drawn(rng):
    deck = list(range(40))
    return tuple(deck.pop(rng.randrange(len(deck))) for _ in range(40))

def view(state, seat):
    players, cards, dice, done = state
    hands = tuple(cards[2 * at : 2 * at + 2] for at in range(players))
    rest = cards[2 * players :]
    return {"own": () if seat is None else hands[seat], SHOWN} if cards else {}

GAME = Game("any", (Dealt, Pass), lambda setup: (setup.players, (), (), False),
            lambda state: None if state[3] else 0 if state[1] else CHANCE,
            lambda state, rng: Dealt(SHUFFLE, (*roll(4, 6, rng), *(rng.randint(1, 6) for _ in range(4)))),
            lambda state: [Pass()],
            lambda state, event: (*state[:3], True) if state[1] else (state[0], event.cards, event.dice, False),
            view, lambda state: (), face_up=FACE_UP)
"""


def try_out(shown, shuffle="shuffled(range(40), rng)", face_up=(), players=(2, 2)):
    source = ENGINE.replace("SHOWN", shown).replace("SHUFFLE", shuffle).replace("FACE_UP", repr(face_up))
    design = Design("any", source, {}, *players)
    return tried(run_code("any", source).GAME, Sources(Text(source, Line("game.py", 1))), design, lambda: None)


@pytest.mark.slow
@pytest.mark.parametrize(
    "shown",
    [
        '"x": rest',
        '"x": rest[:6]',
        '"x": tuple(sorted(rest))',
        '"x": " ".join(map(str, rest))',
        '"x": {"to_come": list(rest)}',
        '"x": tuple(Card(*divmod(card, 4)) for card in rest)',
        '"x": () if seat is None else rest',
        '"x": hands',
        '"x": tuple(hand[0] for hand in hands)',
        '"x": tuple(frozenset(hand) for hand in hands)',
        '"x": dict(enumerate(hands))',
        '"x": tuple({"score": 0, "held": hand} for hand in hands)',
        '"x": tuple(hand if at == (seat or 0) else (None, None) for at, hand in enumerate(hands))',
        '"x": hands[0], "y": hands[1]',
        '"x": {"draw_pile": rest[:3]}',
    ],
)
def test_a_pile_or_a_hand_stops_the_build_until_it_is_named(shown):
    with pytest.raises(ValueError, match=r'line 25: view shows everyone the shuffled cards in "x.*face_up=\("x",\)'):
        try_out(shown)
    assert try_out(shown, face_up=("x", "y")).design.secrets


@pytest.mark.parametrize("shuffle", ["tuple(rng.sample(range(40), 40))", "drawn(rng)"])
def test_however_it_was_shuffled(shuffle):
    with pytest.raises(ValueError, match="shuffled cards"):
        try_out('"x": rest', shuffle)


@pytest.mark.slow
@pytest.mark.parametrize(
    "shown",
    [
        '"deck": (None,) * len(rest)',
        '"market": rest[:3], "trump": rest[5], "discard_pile": rest[6:7]',
        '"market": tuple(Card(*divmod(card, 4)) for card in rest[:5])',
        '"top": f"The card numbered {rest[0]} of the forty"',
        '"rolled": dice, "each": dice[:players]',
        '"order": tuple(card for card in cards if card < players)',
    ],
)
def test_a_short_row_or_dice_may_be_seen(shown):
    assert try_out(shown, players=(2, 4)).design.secrets
