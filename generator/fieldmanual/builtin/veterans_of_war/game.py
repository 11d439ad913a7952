"""Veterans of War: a card war whose survivors retire."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import permutations
from random import Random
from typing import Literal, NamedTuple

from fieldmanual.games import cards
from fieldmanual.games.contract import CHANCE, Event, Game, Setup, out_of_turn, require
from fieldmanual.games.shuffling import shuffled
from fieldmanual.text.language import N_, _, ngettext

from .settings import VeteransRules

# A card is its strength: 2 to 10, then Jack 11 up to Ace 14.
TWO, ACE = 2, 14
RANK_OF = dict(zip(range(TWO, ACE + 1), (*cards.RANKS[1:13], "A")))
FULL_ARMY = tuple(sorted([*RANK_OF] * 2))
# Translators: The names of the two sides in Veterans of War. Each takes a verb in the singular.
SIDES = (N_("Red"), N_("Black"))

Phase = Literal["shuffle", "send", "fight", "over"]
Pile = tuple[int, ...]
Soldier = tuple[int, bool]
"""A card's strength, and whether it has fought in this campaign."""


@dataclass(frozen=True)
class Shuffled(Event):
    stacks: tuple[Pile, ...]


@dataclass(frozen=True)
class Sent(Event):
    order: tuple[Soldier, ...]


@dataclass(frozen=True)
class Fought(Event):
    """Both players turn their top card."""


class Army(NamedTuple):
    fresh: Pile = FULL_ARMY
    victors: Pile = ()
    stack: tuple[Soldier, ...] = ()
    out: Pile = ()
    veterans: Pile = ()

    @property
    def soldiers(self) -> tuple[Soldier, ...]:
        """Every card still in the campaign, weakest first."""
        return tuple(sorted([*((c, False) for c in self.fresh), *((c, True) for c in self.victors), *self.stack]))


class State(NamedTuple):
    rules: VeteransRules
    armies: tuple[Army, ...] = (Army(), Army())
    phase: Phase = "shuffle"
    seat: int = 0
    campaign: int = 1
    passes: int = 0
    battles: int = 0
    last_battle: Pile = ()


class ArmyView(NamedTuple):
    soldiers: tuple[Soldier, ...]
    """In order of strength. Anyone can work these out from the cards that have been shown."""
    fresh: int
    victors: int
    stack: int
    out: Pile
    veterans: Pile


class View(NamedTuple):
    armies: tuple[ArmyView, ...]
    phase: Phase
    seat: int
    to_send: int
    to_win: int
    campaign: int


def start(setup: Setup) -> State:
    require(setup.players == 2, _("Veterans of War is for two players."))
    return State(setup.rules_as(VeteransRules))


def to_act(state: State) -> int | None:
    return state.seat if state.phase == "send" else None if state.phase == "over" else CHANCE


def winners(state: State) -> tuple[int, ...]:
    return tuple(seat for seat, army in enumerate(state.armies) if len(army.veterans) >= state.rules.to_win)


def to_send(state: State) -> int:
    return min(len(army.fresh) + len(army.victors) + len(army.stack) for army in state.armies)


def beats(card: int, other: int) -> bool:
    """Equal cards beat neither, so both are out."""
    return card > other


def view(state: State, seat: int | None) -> View:
    """Nobody sees the order of a stack, nor what the other player has sent before choosing too."""
    armies = []
    for army in state.armies:
        if state.phase == "send":
            army = _recall(army)
        sizes = len(army.fresh), len(army.victors), len(army.stack)
        armies.append(ArmyView(army.soldiers, *sizes, army.out, army.veterans))
    return View(tuple(armies), state.phase, state.seat, to_send(state), state.rules.to_win, state.campaign)


def chance(state: State, rng: Random) -> Event:
    return Shuffled(tuple(shuffled(army.fresh, rng) for army in state.armies)) if state.phase == "shuffle" else Fought()


def legal_moves(state: State) -> Iterator[Event]:
    if state.phase == "send":
        yield from map(Sent, permutations(state.armies[state.seat].soldiers, to_send(state)))


def apply(state: State, event: Event) -> State:
    match state.phase, event:
        case "fight", Fought():
            return _battle(state)
        case "send", Sent(order):
            due, typed = to_send(state), len(order)
            said = ngettext(
                "Send in {count} card, not {typed}.", "Send in {count} cards, not {typed}.", due, typed=typed
            )
            require(typed == due, said)
            red, black = state.armies
            if state.seat == 0:
                return state._replace(armies=(_send(red, order), black), seat=1)
            return state._replace(armies=(red, _send(black, order)), seat=0, phase="fight", passes=state.passes + 1)
        case "shuffle", Shuffled(stacks):
            shuffles = [tuple(sorted(stack)) for stack in stacks]
            require(shuffles == [army.fresh for army in state.armies], _("A shuffle must keep each player's cards."))
            size = to_send(state)
            orders = (tuple((card, False) for card in stack[:size]) for stack in stacks)
            return state._replace(armies=tuple(map(_send, state.armies, orders)), phase="fight", passes=1)
    raise out_of_turn(event, state.phase)


def _with_soldiers(army: Army, soldiers: Iterable[Soldier], stack: tuple[Soldier, ...]) -> Army:
    kept = sorted(soldiers)
    fresh, victors = tuple(c for c, fought in kept if not fought), tuple(c for c, fought in kept if fought)
    return Army(fresh, victors, stack, army.out, army.veterans)


def _recall(army: Army) -> Army:
    return _with_soldiers(army, army.soldiers, ())


def _send(army: Army, order: tuple[Soldier, ...]) -> Army:
    kept = Counter(army.soldiers)
    kept.subtract(order)
    require(min(kept.values()) >= 0, _("You can send in only cards that you still hold."))
    return _with_soldiers(army, kept.elements(), order)


def _after_battle(army: Army, enemy: int) -> Army:
    card = army.stack[0][0]
    if beats(card, enemy):
        return Army(army.fresh, (*army.victors, card), army.stack[1:], army.out, army.veterans)
    return Army(army.fresh, army.victors, army.stack[1:], (*army.out, card), army.veterans)


def _battle(state: State) -> State:
    red, black = state.armies
    turned = red.stack[0][0], black.stack[0][0]
    armies = _after_battle(red, turned[1]), _after_battle(black, turned[0])
    state = State(state.rules, armies, "fight", 0, state.campaign, state.passes, state.battles + 1, turned)
    if armies[0].stack:
        return state
    return state._replace(phase="send") if to_send(state) else _end_campaign(state)


def _end_campaign(state: State) -> State:
    armies = tuple(
        Army(fresh=tuple(sorted(army.fresh + army.out)), veterans=army.veterans + tuple(sorted(army.victors)))
        for army in state.armies
    )
    state = state._replace(armies=armies)
    if winners(state):
        return state._replace(phase="over")
    return state._replace(phase="shuffle", campaign=state.campaign + 1, passes=0)


def position(state: State) -> object:
    return [(army.soldiers, army.veterans) for army in state.armies]


GAME = Game(
    "veterans-of-war",
    (Shuffled, Sent, Fought),
    start,
    to_act,
    chance,
    legal_moves,
    apply,
    view,
    winners,
    position=position,
)
