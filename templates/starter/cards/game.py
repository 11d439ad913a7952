"""The engine of the game in rules.md. Its cards are in cards.csv. No function changes the state it is given."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from fieldmanual.games.contract import CHANCE, Event, Game, Setup
from fieldmanual.games.shuffling import shuffled

# A card is its name. In a view, None is a card face down.
Cards = tuple[str | None, ...]


@dataclass(frozen=True)
class Shuffled(Event):
    deck: tuple[str, ...]


# A move that names a card is made by tapping that card.
@dataclass(frozen=True)
class Play(Event):
    card: str


class State(NamedTuple):
    setup: Setup
    scores: tuple[int, ...]
    hands: tuple[Cards, ...]
    played_cards: tuple[str, ...] = ()
    seat: int = 0


def start(setup: Setup) -> State:
    return State(setup, scores=(0,) * setup.players, hands=((),) * setup.players)


def to_act(state: State) -> int | None:
    """A seat, counted from 0; CHANCE when the deal is next; or None when the game is over."""
    if not any(state.hands) and not state.played_cards:
        return CHANCE
    return state.seat if state.hands[state.seat] else None


def chance(state: State, rng: Random) -> Event:
    # setup.deck has a name for each copy of each card.
    return Shuffled(shuffled(state.setup.deck, rng))


def legal_moves(state: State) -> Iterator[Event]:
    return (Play(card) for card in state.hands[state.seat] if card)


def apply(state: State, event: Shuffled | Play) -> State:
    players = state.setup.players
    if isinstance(event, Shuffled):
        size = state.setup.settings["hand"]
        return state._replace(hands=tuple(event.deck[size * seat : size * (seat + 1)] for seat in range(players)))

    hand = list(state.hands[state.seat])
    hand.remove(event.card)
    hands = tuple(tuple(hand) if seat == state.seat else other for seat, other in enumerate(state.hands))
    # The last round stays on the table until the next one begins.
    played = state.played_cards if len(state.played_cards) < players else ()
    state = state._replace(hands=hands, played_cards=(*played, event.card), seat=(state.seat + 1) % players)
    return end_round(state) if len(state.played_cards) == players else state


def end_round(state: State) -> State:
    # setup.cards has each card's columns, by its name.
    cards = [state.setup.cards[name] for name in state.played_cards]
    strengths = [int(card["Strength"]) for card in cards]
    winner = (state.seat + strengths.index(max(strengths))) % len(cards)
    coins = sum(int(card["Coins"]) for card in cards)
    scores = tuple(score + coins if seat == winner else score for seat, score in enumerate(state.scores))
    return state._replace(scores=scores, seat=winner)


def view(state: State, seat: int | None) -> State:
    """What that seat may see; None is an onlooker."""
    hands = tuple(hand if at == seat else (None,) * len(hand) for at, hand in enumerate(state.hands))
    return state._replace(hands=hands)


def winners(state: State) -> tuple[int, ...]:
    best = max(state.scores)
    return tuple(seat for seat, score in enumerate(state.scores) if score == best) if to_act(state) is None else ()


GAME = Game(
    id="starter",
    events=(Shuffled, Play),
    start=start,
    to_act=to_act,
    chance=chance,
    legal_moves=legal_moves,
    apply=apply,
    view=view,
    winners=winners,
)
