"""Its cards are all alike, but for the power that a setting plants in the Oak."""

from dataclasses import dataclass
from typing import NamedTuple

from fieldmanual.games.contract import CHANCE, Event, Game, Setup
from fieldmanual.games.dice import roll
from fieldmanual.games.shuffling import shuffled


@dataclass(frozen=True)
class Shuffled(Event):
    deck: tuple[str, ...]


@dataclass(frozen=True)
class Rolled(Event):
    die: int


@dataclass(frozen=True)
class Play(Event):
    card: str


class State(NamedTuple):
    setup: Setup
    hands: tuple = ((), ())
    deck: tuple = ()
    scores: tuple = (0, 0)
    played_card: str = ""
    turns: int = 0


def to_act(state):
    return None if state.turns == 6 else CHANCE if state.played_card or not state.deck else state.turns % 2


def put(pair, seat, item):
    return (pair[0], item) if seat else (item, pair[1])


def apply(state, event):
    seat = state.turns % 2
    if isinstance(event, Shuffled):
        return state._replace(hands=(event.deck[:4], event.deck[4:8]), deck=event.deck[8:])
    if isinstance(event, Rolled):
        score = state.scores[seat] + event.die + state.setup.cards[state.played_card]["Power"]
        return state._replace(scores=put(state.scores, seat, score), played_card="", turns=state.turns + 1)
    hand = [*state.hands[seat], state.deck[0]]
    hand.remove(event.card)
    return state._replace(hands=put(state.hands, seat, tuple(hand)), deck=state.deck[1:], played_card=event.card)


def view(state, seat):
    hands = tuple(hand if at == seat else (None,) * len(hand) for at, hand in enumerate(state.hands))
    return state._replace(hands=hands, deck=(None,) * len(state.deck))


GAME = Game(
    id="lucky-draw",
    events=(Shuffled, Rolled, Play),
    start=State,
    to_act=to_act,
    chance=lambda state, rng: Rolled(*roll(1, 6, rng)) if state.deck else Shuffled(shuffled(state.setup.deck, rng)),
    legal_moves=lambda state: map(Play, state.hands[state.turns % 2]),
    apply=apply,
    view=view,
    winners=lambda state: tuple(
        seat for seat in (0, 1) if state.turns == 6 and state.scores[seat] == max(state.scores)
    ),
)
