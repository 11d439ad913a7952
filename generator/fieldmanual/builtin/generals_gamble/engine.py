"""The whole game, from the deal to the last card."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations, product
from random import Random
from typing import Literal, NamedTuple

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.contract import CHANCE, Event, Setup, out_of_turn, require
from fieldmanual.games.dice import Dice, check_roll, roll
from fieldmanual.games.shuffling import shuffled
from fieldmanual.text.language import _, ngettext

from . import combat
from .combat import Card, Line
from .gaps import Gap, LaidLine
from .settings import GambleRules

Placement = tuple[Dice, ...]
"""The dice on each card of a line, left to right."""
Phase = Literal["deal", "arrange", "toss", "start-roll", "declare", "roll", "place", "roll-off", "over"]
Action = Literal["attack", "defend"]


@dataclass(frozen=True)
class Dealt(Event):
    hands: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Arranged(Event):
    ranks: tuple[str, ...]


@dataclass(frozen=True)
class Tossed(Event):
    first: int


@dataclass(frozen=True)
class Declared(Event):
    action: str


@dataclass(frozen=True)
class Rolled(Event):
    """An attack, a defense, a roll-off (attacker's die first), or a die each for who starts."""

    dice: Dice


@dataclass(frozen=True)
class Placed(Event):
    seat: int
    dice: Placement


EVENTS = (Dealt, Arranged, Tossed, Declared, Rolled, Placed)


class Strike(NamedTuple):
    """What became of one attacked card."""

    place: int
    card: Card
    dice: Dice
    target: int
    removed: bool | None
    """None until its roll-off is decided."""


class State(NamedTuple):
    rules: GambleRules
    short: bool
    lines: tuple[Line, ...]
    fallen: tuple[tuple[str, ...], ...]
    phase: Phase = "deal"
    seat: int = 0
    turns: int = 0
    contenders: tuple[int, ...] = ()
    action: Literal["", "attack", "defend"] = ""
    dice: Dice = ()
    attacked: int = 0
    strikes: tuple[Strike, ...] = ()
    gaps: tuple[Gap, ...] = ()


def start(setup: Setup) -> State:
    rules, players = setup.rules_as(GambleRules), setup.players
    require(players >= 2, _("General's Gamble needs at least two players."))
    require(
        players * rules.deal <= rules.deck_size,
        ngettext(
            "{players} players with {count} card each need {needed} cards, but there are only {most}.",
            "{players} players with {count} cards each need {needed} cards, but there are only {most}.",
            rules.deal,
            players=players,
            needed=players * rules.deal,
            most=rules.deck_size,
        ),
    )
    return State(rules, setup.short, lines=((),) * players, fallen=((),) * players)


def to_act(state: State) -> int | None:
    if state.phase in ("arrange", "declare", "place"):
        return state.seat
    return None if state.phase == "over" else CHANCE


def winners(state: State) -> tuple[int, ...]:
    most = max(map(len, state.lines))
    return tuple(seat for seat, line in enumerate(state.lines) if len(line) == most) if state.phase == "over" else ()


def view(state: State, seat: int | None) -> State:
    """The same state, with every other player's face-down card blanked."""
    return state._replace(
        lines=tuple(
            line if owner == seat else tuple(c if c.face_up else Card(UNKNOWN, False, c.defense) for c in line)
            for owner, line in enumerate(state.lines)
        )
    )


def opponents(state: State) -> list[int]:
    """The other players still in, in turn order."""
    seats = len(state.lines)
    return [seat for step in range(1, seats) if state.lines[seat := (state.seat + step) % seats]]


def laid_line(state: State, seat: int) -> LaidLine:
    return LaidLine(state.lines[seat], tuple(sorted(gap.place for gap in state.gaps if gap.seat == seat)))


def actions(rules: GambleRules) -> tuple[Action, ...]:
    return ("attack", "defend") if rules.defense_dice else ("attack",)


def chance(state: State, rng: Random) -> Event:
    rules = state.rules
    if state.phase == "deal":
        deck = shuffled(Counter(rules.deck).elements(), rng)
        return Dealt(tuple(deck[seat * rules.deal : (seat + 1) * rules.deal] for seat in range(len(state.lines))))
    if state.phase == "toss":
        return Tossed(roll(1, 2, rng)[0] - 1)
    return Rolled(roll(_dice_due(state), rules.sides, rng))


def legal_moves(state: State) -> Iterator[Event]:
    line = state.lines[state.seat]
    if state.phase == "arrange":
        yield from map(Arranged, permutations(card.rank for card in line))
    elif state.phase == "declare":
        yield from map(Declared, actions(state.rules))
    elif state.phase == "place" and state.action == "attack":
        for seat in opponents(state):
            size = len(state.lines[seat])
            for places in product(range(size), repeat=len(state.dice)):
                yield Placed(seat, spread(state.dice, places, size))
    elif state.phase == "place":
        for places in product(range(-1, len(line)), repeat=len(state.dice)):
            placement = spread(state.dice, places, len(line))
            if all(len(dice) < 2 for dice in placement):
                yield Placed(state.seat, placement)


def spread(dice: Dice, places: tuple[int, ...], size: int) -> Placement:
    """Each die on the card at its place; a place outside the line leaves the die unplaced."""
    stacks: list[Dice] = [()] * size
    for die, place in zip(dice, places):
        if 0 <= place < size:
            stacks[place] += (die,)
    return tuple(stacks)


def apply(state: State, event: Event) -> State:
    match state.phase, event:
        case "declare", Declared(action):
            choices = _("A turn is to attack or defend.") if state.rules.defense_dice else _("A turn is to attack.")
            require(action in actions(state.rules), choices)
            return state._replace(phase="roll", action="attack" if action == "attack" else "defend", strikes=())
        case (("roll" | "roll-off" | "start-roll"), Rolled(dice)):
            check_roll(dice, _dice_due(state), state.rules.sides)
            if state.phase == "roll":
                return state._replace(phase="place", dice=dice)
            return _roll_off(state, *dice) if state.phase == "roll-off" else _roll_to_start(state, dice)
        case "place", Placed():
            return _attack(state, event) if state.action == "attack" else _defend(state, event)
        case "deal", Dealt(hands):
            return _deal(state, hands)
        case "arrange", Arranged(ranks):
            return _arrange(state, ranks)
        case "toss", Tossed(first):
            require(first in (0, 1), _("The toss must pick one of the two players."))
            return state._replace(phase="declare", seat=first)
    raise out_of_turn(event, state.phase)


def _dice_due(state: State) -> int:
    if state.phase == "roll":
        return state.rules.attack_dice if state.action == "attack" else state.rules.defense_dice
    return 2 if state.phase == "roll-off" else len(state.contenders)


def with_line(state: State, seat: int, line: Line) -> State:
    return state._replace(lines=(*state.lines[:seat], line, *state.lines[seat + 1 :]))


def _deal(state: State, hands: tuple[tuple[str, ...], ...]) -> State:
    rules = state.rules
    if [len(hand) for hand in hands] != [rules.deal] * len(state.lines):
        raise ValueError(ngettext("Each player gets {count} card.", "Each player gets {count} cards.", rules.deal))
    require(Counter(sum(hands, ())) <= Counter(rules.deck), _("The deal holds cards that the deck does not."))
    return state._replace(phase="arrange", lines=tuple(tuple(Card(rank, False) for rank in hand) for hand in hands))


def _arrange(state: State, ranks: tuple[str, ...]) -> State:
    require(sorted(ranks) == sorted(card.rank for card in state.lines[state.seat]), _("A line holds the cards dealt."))
    state = with_line(state, state.seat, tuple(Card(rank, False) for rank in ranks))
    return _next_to_arrange(state)


def _next_to_arrange(state: State) -> State:
    players = tuple(seat for seat, line in enumerate(state.lines) if line)
    if state.seat < players[-1]:
        return state._replace(seat=opponents(state)[0])
    return state._replace(phase="toss" if len(state.lines) == 2 else "start-roll", contenders=players)


def _roll_to_start(state: State, dice: Dice) -> State:
    highest = tuple(seat for seat, die in zip(state.contenders, dice) if die == max(dice))
    return state._replace(contenders=highest, seat=highest[0], phase="start-roll" if highest[1:] else "declare")


def _defend(state: State, move: Placed) -> State:
    line = state.lines[state.seat]
    require(move.seat == state.seat and len(move.dice) == len(line), _("Defense dice go on your own cards."))
    require(all(len(dice) < 2 for dice in move.dice), _("A card takes at most one defense die."))
    require(Counter(sum(move.dice, ())) <= Counter(state.dice), _("Those are not the dice that were rolled."))
    line = tuple(card._replace(defense=dice[0]) if dice else card for card, dice in zip(line, move.dice))
    return _end_turn(with_line(state, state.seat, line))


def _attack(state: State, move: Placed) -> State:
    require(move.seat in opponents(state), _("Attack dice go on the cards of one opponent who is still in."))
    line = state.lines[move.seat]
    if len(move.dice) != len(line):
        raise ValueError(ngettext("That line has {count} card.", "That line has {count} cards.", len(line)))
    require(sorted(sum(move.dice, ())) == sorted(state.dice), _("Every attack die must be placed, once."))
    strikes = []
    for place, (card, dice) in enumerate(zip(line, move.dice)):
        if dice:
            target = combat.card_target(card, state.rules)
            verdict = combat.verdict(sum(dice), target, state.rules)
            removed = None if verdict == combat.ROLL_OFF else verdict == combat.REMOVED
            strikes.append(Strike(place, card, dice, target, removed))
    return _strike(state, move.seat, strikes)


def _strike(state: State, seat: int, strikes: list[Strike]) -> State:
    turned = list(state.lines[seat])
    for strike in strikes:
        turned[strike.place] = strike.card._replace(face_up=True)
    return _resolve(with_line(state, seat, tuple(turned))._replace(attacked=seat, strikes=tuple(strikes)))


def report_attack(state: State, seat: int, removed: Mapping[int, bool]) -> State:
    """A whole turn at a real table whose dice went unrecorded: each attacked card's place, and whether it fell."""
    require(seat in opponents(state), _("Attack dice go on the cards of one opponent who is still in."))
    cards = {place: state.lines[seat][place] for place in sorted(removed)}
    strikes = [Strike(at, card, (), combat.card_target(card, state.rules), removed[at]) for at, card in cards.items()]
    return _strike(state._replace(action="attack"), seat, strikes)


def report_defense(state: State, dice: Mapping[int, int]) -> State:
    """Likewise: the die that was put on each card."""
    placement = tuple((dice[place],) if place in dice else () for place in range(len(state.lines[state.seat])))
    rolled = state._replace(action="defend", dice=tuple(dice.values()), strikes=())
    return _defend(rolled, Placed(state.seat, placement))


def _roll_off(state: State, attacker: int, defender: int) -> State:
    if attacker == defender:
        return state
    tied = next(strike for strike in state.strikes if strike.removed is None)
    strikes = tuple(s._replace(removed=attacker > defender) if s is tied else s for s in state.strikes)
    return _resolve(state._replace(strikes=strikes))


def _resolve(state: State) -> State:
    if any(strike.removed is None for strike in state.strikes):
        return state._replace(phase="roll-off")
    line = list(state.lines[state.attacked])
    for strike in state.strikes:
        line[strike.place] = combat.survivor(strike.card, state.rules)
    state = with_line(state, state.attacked, tuple(line))
    return _end_turn(with_fallen(state, state.attacked, [strike.place for strike in state.strikes if strike.removed]))


def with_fallen(state: State, seat: int, indexes: Sequence[int]) -> State:
    """Those cards of a line go to its pile, and leave their gaps."""
    if not indexes:
        return state
    line, places, piles = state.lines[seat], laid_line(state, seat).places, list(state.fallen)
    piles[seat] += tuple(line[at].rank for at in indexes)
    gaps = (*state.gaps, *(Gap(seat, places[at], line[at].rank) for at in indexes))
    state = with_line(state, seat, tuple(card for at, card in enumerate(line) if at not in indexes))
    return state._replace(fallen=tuple(piles), gaps=gaps)


def without_player(state: State, seat: int) -> State:
    """They have resigned, and take their face-down cards with them unseen."""
    state = with_fallen(state, seat, [at for at, card in enumerate(state.lines[seat]) if card.face_up])
    state = with_line(state, seat, ())._replace(strikes=())
    if is_decided(state):
        return state._replace(phase="over", dice=())
    if seat != state.seat:
        return state
    return _next_to_arrange(state) if state.phase == "arrange" else _end_turn(state)


def is_decided(state: State) -> bool:
    return sum(map(bool, state.lines)) < 2 or (state.short and not all(state.lines))


def _end_turn(state: State) -> State:
    if is_decided(state):
        return state._replace(phase="over", dice=(), turns=state.turns + 1)
    return state._replace(phase="declare", seat=opponents(state)[0], dice=(), turns=state.turns + 1)
