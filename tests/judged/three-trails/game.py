from dataclasses import dataclass
from typing import NamedTuple

from fieldmanual.games.contract import CHANCE, Event, Game
from fieldmanual.games.shuffling import shuffled

TRAILS, TOLL = ("coast", "forest", "pass"), 9
DECK = tuple(f"{trail} {number}" for trail in TRAILS for number in range(1, 9))


@dataclass(frozen=True)
class Shuffled(Event):
    deck: tuple[str, ...]


@dataclass(frozen=True)
class Lay(Event):
    card: str


@dataclass(frozen=True)
class Discard(Event):
    card: str


class State(NamedTuple):
    hands: tuple = ((), ())
    player_trails: tuple = ((0, 0, 0), (0, 0, 0))
    """The last number on each."""
    scores: tuple = (0, 0)
    deck: tuple = ()
    discards: tuple = ()
    seat: int = 0


def put(items, at, item):
    return (*items[:at], item, *items[at + 1 :])


def read(card):
    trail, number = card.split()
    return TRAILS.index(trail), int(number)


def to_act(state):
    return CHANCE if not state.hands[0] else state.seat if state.deck else None


def legal_moves(state):
    for card in state.hands[state.seat]:
        trail, number = read(card)
        if number > state.player_trails[state.seat][trail]:
            yield Lay(card)
        yield Discard(card)


def apply(state, event):
    hands, trails, scores, deck, discards, seat = state
    if isinstance(event, Shuffled):
        return State((event.deck[:4], event.deck[4:8]), deck=event.deck[8:])
    if isinstance(event, Lay):
        trail, number = read(event.card)
        scores = put(scores, seat, scores[seat] + number - (0 if trails[seat][trail] else TOLL))
        trails = put(trails, seat, put(trails[seat], trail, number))
    else:
        discards = (*discards, event.card)
    hand = (*(card for card in hands[seat] if card != event.card), deck[0])
    return State(put(hands, seat, hand), trails, scores, deck[1:], discards, 1 - seat)


def view(state, seat):
    hands = tuple(hand if at == seat else (None,) * len(hand) for at, hand in enumerate(state.hands))
    return state._replace(hands=hands, deck=(None,) * len(state.deck))


def winners(state):
    return tuple(seat for seat in (0, 1) if to_act(state) is None and state.scores[seat] == max(state.scores))


GAME = Game(
    id="three-trails",
    events=(Shuffled, Lay, Discard),
    start=lambda setup: State(),
    to_act=to_act,
    chance=lambda state, rng: Shuffled(shuffled(DECK, rng)),
    legal_moves=legal_moves,
    apply=apply,
    view=view,
    winners=winners,
)
