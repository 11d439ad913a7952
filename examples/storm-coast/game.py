"""Storm Coast. The cards come from cards.csv and the dice from rules.md, so neither is listed here."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from fieldmanual.games.components import ByName, Card
from fieldmanual.games.contract import CHANCE, Event, Game, Setup
from fieldmanual.games.dice import count_symbols, roll_faces
from fieldmanual.games.shuffling import shuffled

TURNS_TO = {"blank": "sail", "bolt": "2 sail", "sail": "2 sail"}
"""By what a Crew card has under Does: the face that it turns, and what to."""

Cards = tuple[str, ...]


@dataclass(frozen=True)
class Shuffled(Event):
    deck: Cards


@dataclass(frozen=True)
class Rolled(Event):
    faces: tuple[str, ...]


@dataclass(frozen=True)
class SailFor(Event):
    card: str


@dataclass(frozen=True)
class Call(Event):
    card: str


@dataclass(frozen=True)
class TurnBack(Event):
    pass


@dataclass(frozen=True)
class Rest(Event):
    pass


class Rules(NamedTuple):
    cards: ByName[Card]
    wind: tuple[str, ...]
    goal: int
    hand: int
    limit: int
    dice: int


class State(NamedTuple):
    rules: Rules
    hands: tuple[Cards, ...]
    player_glory: tuple[int, ...]
    deck: Cards = ()
    voyage_card: str = ""
    dice: tuple[str | None, ...] = ()
    discards: Cards = ()
    seat: int = 0
    step: str = "deal"
    owed: int = 0
    """Cards that the player has still to draw, once the discards are shuffled."""


class View(NamedTuple):
    """What is on the table. None is a card face down, or a die that is yet to be rolled."""

    rules: Rules
    hands: tuple[tuple[str | None, ...], ...]
    player_glory: tuple[int, ...]
    deck: tuple[None, ...]
    voyage_card: str
    dice: tuple[str | None, ...]
    discards: Cards
    seat: int


def start(setup: Setup) -> State:
    settings = (setup.settings[name] for name in ("goal", "hand", "limit", "dice"))
    rules = Rules(setup.cards, setup.dice["wind"], *settings)
    return State(rules, ((),) * setup.players, (0,) * setup.players, deck=setup.deck, dice=(None,) * rules.dice)


def winners(state: State) -> tuple[int, ...]:
    return tuple(seat for seat, glory in enumerate(state.player_glory) if glory >= state.rules.goal)


def to_act(state: State) -> int | None:
    if max(state.player_glory) >= state.rules.goal:
        return None
    return CHANCE if state.step in ("deal", "shuffle", "roll") else state.seat


def sails(state: State | View) -> int:
    return count_symbols(filter(None, state.dice), "sail")


def need(state: State | View) -> int:
    return int(state.rules.cards[state.voyage_card]["Need"])


def would_help(state: State, card: str) -> bool:
    does = state.rules.cards[card]["Does"]
    return "blank" in state.dice or "bolt" in state.dice if does == "again" else does in state.dice


def legal_moves(state: State) -> Iterator[Event]:
    hand = state.hands[state.seat]
    if state.step == "ashore":
        yield from (SailFor(card) for card in hand if state.rules.cards[card]["Type"] != "Crew")
        yield Rest()
    else:
        yield from (Call(card) for card in hand if would_help(state, card))
        yield TurnBack()


def chance(state: State, rng: Random) -> Event:
    if state.step != "roll":
        return Shuffled(shuffled(state.deck + state.discards, rng))
    rolled = roll_faces(state.rules.dice, state.rules.wind, rng)
    return Rolled(tuple(kept or new for kept, new in zip(state.dice, rolled)))


def with_hand(state: State, hand: Cards) -> State:
    return state._replace(hands=(*state.hands[: state.seat], hand, *state.hands[state.seat + 1 :]))


def without(state: State, card: str) -> State:
    hand = state.hands[state.seat]
    return with_hand(state, hand[: hand.index(card)] + hand[hand.index(card) + 1 :])


def dealt(state: State, deck: Cards) -> State:
    size, players = state.rules.hand, len(state.hands)
    hands = tuple(deck[size * seat : size * (seat + 1)] for seat in range(players))
    return state._replace(hands=hands, deck=deck[size * players :], step="ashore")


def turn_ended(state: State, draws: int) -> State:
    hand = state.hands[state.seat]
    draws = min(draws, state.rules.limit - len(hand))
    if draws > len(state.deck) and state.discards:
        return state._replace(step="shuffle", owed=draws)
    state = with_hand(state, hand + state.deck[:draws])
    return state._replace(deck=state.deck[draws:], seat=(state.seat + 1) % len(state.hands), step="ashore", owed=0)


def settled(state: State) -> State:
    """The voyage ends as soon as there are sails enough."""
    if sails(state) < need(state):
        return state._replace(step="at sea")
    voyage, glory = state.rules.cards[state.voyage_card], list(state.player_glory)
    glory[state.seat] += int(voyage["Glory"])
    return turn_ended(state._replace(player_glory=tuple(glory)), draws=2 if voyage["Type"] == "Port" else 0)


def set_sail(state: State, card: str) -> State:
    discards = (*state.discards, state.voyage_card) if state.voyage_card else state.discards
    state = without(state, card)
    return state._replace(voyage_card=card, discards=discards, dice=(None,) * state.rules.dice, step="roll")


def called(state: State, card: str) -> State:
    does = str(state.rules.cards[card]["Does"])
    state = without(state, card)._replace(discards=(*state.discards, card))
    if does == "again":
        return state._replace(dice=tuple(face if face and "sail" in face else None for face in state.dice), step="roll")
    at = state.dice.index(does)
    return settled(state._replace(dice=(*state.dice[:at], TURNS_TO[does], *state.dice[at + 1 :])))


def rested(state: State) -> State:
    hand = state.hands[state.seat]
    if len(hand) >= state.rules.limit:
        state = with_hand(state, hand[1:])._replace(discards=(*state.discards, hand[0]))
    return turn_ended(state, draws=2)


def apply(state: State, event: Event) -> State:
    match event:
        case Shuffled(deck) if state.step == "deal":
            return dealt(state, deck)
        case Shuffled(deck):
            return turn_ended(state._replace(deck=deck, discards=()), state.owed)
        case Rolled(faces):
            return settled(state._replace(dice=faces))
        case SailFor(card):
            return set_sail(state, card)
        case Call(card):
            return called(state, card)
    return rested(state) if isinstance(event, Rest) else turn_ended(state, draws=1)


def view(state: State, seat: int | None) -> View:
    hands = tuple(hand if at == seat else (None,) * len(hand) for at, hand in enumerate(state.hands))
    deck = (None,) * len(state.deck)
    return View(state.rules, hands, state.player_glory, deck, state.voyage_card, state.dice, state.discards, state.seat)


def remark(before: View, after: View) -> str:
    if after.dice == before.dice or None in after.dice:
        return ""
    return "That is enough." if sails(after) >= need(after) else f"That is {sails(after)} of {need(after)} sails."


GAME = Game(
    id="storm-coast",
    events=(Shuffled, Rolled, SailFor, Call, TurnBack, Rest),
    start=start,
    to_act=to_act,
    chance=chance,
    legal_moves=legal_moves,
    apply=apply,
    view=view,
    winners=winners,
    remark=remark,
)
