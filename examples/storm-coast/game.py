"""Storm Coast. The cards come from cards.csv and the dice from rules.md, so neither is listed here."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from fieldmanual.games.components import ByName, Card
from fieldmanual.games.contract import CHANCE, Event, Game, Setup
from fieldmanual.games.dice import count_symbols, roll_faces
from fieldmanual.games.shuffling import shuffled

TURNS_TO = {"blank": "sail", "bolt": "2 sail", "sail": "2 sail"}
"""By what a Crew card has under Does: the face that it turns, and what to."""

Cards = tuple[str, ...]


@dataclass(frozen=True)
class Shuffled(Event):
    sea: Cards
    dock: Cards


@dataclass(frozen=True)
class Rolled(Event):
    faces: tuple[str, ...]


@dataclass(frozen=True)
class SetSail(Event):
    pass


@dataclass(frozen=True)
class Play(Event):
    card: str


@dataclass(frozen=True)
class TurnBack(Event):
    pass


class Rules(NamedTuple):
    cards: ByName[Card]
    wind: tuple[str, ...]
    goal: int
    hand: int
    dice: int


class State(NamedTuple):
    rules: Rules
    hands: tuple[Cards, ...]
    player_glory: tuple[int, ...]
    sea_deck: Cards = ()
    voyage: str = ""
    dice: tuple[str | None, ...] = ()
    discards: Cards = ()
    """Of Crew."""
    sailed: Cards = ()
    """The sea's discards."""
    dock: Cards = ()
    seat: int = 0
    step: str = "shuffle"


def start(setup: Setup) -> State:
    rules = Rules(setup.cards, setup.dice["wind"], *(setup.settings[name] for name in ("goal", "hand", "dice")))
    crew = tuple(name for name in setup.deck if setup.cards[name]["Type"] == "Crew")
    sea = tuple(name for name in setup.deck if name not in crew)
    glory = (0, *[1] * (setup.players - 1))
    return State(rules, ((),) * setup.players, glory, dice=(None,) * rules.dice, discards=crew, sailed=sea)


def winners(state: State) -> tuple[int, ...]:
    return tuple(seat for seat, glory in enumerate(state.player_glory) if glory >= state.rules.goal)


def to_act(state: State) -> int | None:
    if max(state.player_glory) >= state.rules.goal:
        return None
    return CHANCE if state.step in ("shuffle", "roll") else state.seat


def sails(state: State) -> int:
    return count_symbols(filter(None, state.dice), "sail")


def need(state: State) -> int:
    return int(state.rules.cards[state.voyage]["Need"])


def would_help(state: State, card: str) -> bool:
    does = state.rules.cards[card]["Does"]
    return "blank" in state.dice or "bolt" in state.dice if does == "again" else does in state.dice


def legal_moves(state: State) -> Iterator[Event]:
    if state.step == "ready":
        yield SetSail()
        return
    yield from (Play(card) for card in state.hands[state.seat] if would_help(state, card))
    yield TurnBack()


def chance(state: State, rng: Random) -> Event:
    if state.step == "shuffle":
        return Shuffled(state.sea_deck or shuffled(state.sailed, rng), state.dock or shuffled(state.discards, rng))
    rolled = roll_faces(state.rules.dice, state.rules.wind, rng)
    return Rolled(tuple(kept or new for kept, new in zip(state.dice, rolled)))


def with_hand(state: State, hand: Cards, discarded: Cards = ()) -> State:
    hands = (*state.hands[: state.seat], hand, *state.hands[state.seat + 1 :])
    return state._replace(hands=hands, discards=state.discards + discarded)


def restocked(state: State, event: Shuffled) -> State:
    sailed, discards = state.sailed if state.sea_deck else (), state.discards if state.dock else ()
    hands, dock, size = state.hands, event.dock, state.rules.hand
    if not state.voyage:
        hands, dock = tuple(dock[size * at : size * (at + 1)] for at in range(len(hands))), dock[size * len(hands) :]
    return state._replace(hands=hands, sea_deck=event.sea, dock=dock, sailed=sailed, discards=discards, step="ready")


def played(state: State, card: str) -> State:
    hand, does = state.hands[state.seat], str(state.rules.cards[card]["Does"])
    state = with_hand(state, hand[: hand.index(card)] + hand[hand.index(card) + 1 :], (card,))
    if does == "again":
        return state._replace(dice=tuple(face if face and "sail" in face else None for face in state.dice), step="roll")
    at = state.dice.index(does)
    return settled(state._replace(dice=(*state.dice[:at], TURNS_TO[does], *state.dice[at + 1 :])))


def settled(state: State) -> State:
    """The voyage ends as soon as there are sails enough."""
    if sails(state) < need(state):
        return state._replace(step="short")
    voyage, glory = state.rules.cards[state.voyage], list(state.player_glory)
    glory[state.seat] += int(voyage["Glory"])
    return turn_ended(state._replace(player_glory=tuple(glory)), hires=voyage["Type"] == "Port")


def turned_back(state: State) -> State:
    hand = state.hands[state.seat]
    is_a_storm = state.rules.cards[state.voyage]["Type"] == "Storm"
    return turn_ended(with_hand(state, hand[1:], hand[:1]) if is_a_storm else state, hires=True)


def turn_ended(state: State, hires: bool) -> State:
    if hires:
        state = with_hand(state, state.hands[state.seat] + state.dock[:1])._replace(dock=state.dock[1:])
    sailed = (*state.sailed, state.voyage)
    is_out = not state.sea_deck or bool(not state.dock and state.discards)
    return state._replace(
        sailed=sailed, seat=(state.seat + 1) % len(state.hands), step="shuffle" if is_out else "ready"
    )


def apply(state: State, event: Event) -> State:
    if isinstance(event, Shuffled):
        return restocked(state, event)
    if isinstance(event, SetSail):
        voyage, *rest = state.sea_deck
        return state._replace(voyage=voyage, sea_deck=tuple(rest), dice=(None,) * state.rules.dice, step="roll")
    if isinstance(event, Rolled):
        return settled(state._replace(dice=event.faces))
    return played(state, event.card) if isinstance(event, Play) else turned_back(state)


def view(state: State, seat: int | None) -> State:
    """None is a card face down, and False keeps a field off the table."""
    hidden: dict[str, Any] = {
        "hands": tuple(hand if at == seat else (None,) * len(hand) for at, hand in enumerate(state.hands)),
        "sea_deck": (None,) * len(state.sea_deck),
        "discards": state.discards if state.voyage else (),
        **dict.fromkeys(("dock", "sailed", "step"), False),
    }
    return state._replace(**hidden)


def remark(before: State, after: State) -> str:
    if after.dice == before.dice or None in after.dice:
        return ""
    count = sails(after)
    return f"That is {count} {'sail' if count == 1 else 'sails'}, and the {after.voyage} needs {need(after)}."


GAME = Game(
    id="storm-coast",
    events=(Shuffled, Rolled, SetSail, Play, TurnBack),
    start=start,
    to_act=to_act,
    chance=chance,
    legal_moves=legal_moves,
    apply=apply,
    view=view,
    winners=winners,
    remark=remark,
)
