"""Computer players. Each is handed a view, so none can see a hidden card."""

from collections.abc import Callable
from functools import lru_cache, partial
from random import Random

from fieldmanual.games.contract import Event
from fieldmanual.games.dice import Dice, roll
from fieldmanual.games.shuffling import shuffled

from .. import combat, engine
from ..engine import Arranged, Declared, Placed, State
from ..odds.outcomes import Outcomes
from ..placements import Stacks, among_like_cards, best_placement, to_placement, to_stacks
from ..position import Position, from_view
from .advisor import MOVE_ONLY, SKIMMING, Advisor
from .evaluators.base import Effort
from .thumb import attack_by_thumb

Player = Callable[[State, Random], Event]
Attack = Callable[[Position, Dice, Random], tuple[int, Stacks]]
"""Picks an opponent, by index in the position, and a placement."""


def attack_at_random(position: Position, dice: Dice, rng: Random) -> tuple[int, Stacks]:
    opponent = roll(1, len(position.enemies), rng)[0] - 1
    size = len(position.enemies[opponent])
    places = tuple(place - 1 for place in roll(len(dice), size, rng))
    return opponent, to_stacks(engine.spread(dice, places, size))


def attack_for_most_kills(position: Position, dice: Dice, rng: Random) -> tuple[int, Stacks]:
    outcomes = Outcomes(position.rules, position.unseen)

    def chance(card: combat.Card, total: int) -> float:
        return float(outcomes.removal(card, total))

    plans = [best_placement(line, dice, chance) for line in position.enemies]
    kills = [sum(chance(line[at], sum(on)) for at, on in plan) for line, plan in zip(position.enemies, plans)]
    opponent = kills.index(max(kills))
    return opponent, plans[opponent]


def attack_as_advised(position: Position, dice: Dice, rng: Random, effort: Effort = MOVE_ONLY) -> tuple[int, Stacks]:
    best = Advisor(position, effort).attack(dice).options[0]
    return best.opponent, best.stacks


def attacker(attack: Attack, view: State, rng: Random) -> Event:
    """A player who never defends."""
    if view.phase == "arrange":
        return Arranged(shuffled((card.rank for card in view.lines[view.seat]), rng))
    if view.phase == "declare":
        return Declared("attack")
    opponent, stacks = attack(from_view(view), view.dice, rng)
    seat = engine.opponents(view)[opponent]
    return _placed(view, seat, stacks, rng)


def _placed(view: State, seat: int, stacks: Stacks, rng: Random) -> Placed:
    """Always taking the first of like cards would reward an opponent for the order of their line."""
    line = view.lines[seat]
    return Placed(seat, to_placement(among_like_cards(stacks, line, rng), len(line)))


@lru_cache(maxsize=64)
def _action(position: Position, effort: Effort) -> str:
    """Remembered, because two dug-in lines can face each other unchanged for hundreds of turns."""
    advisor = Advisor(position, effort._replace(figures=False))
    return advisor.decide().action if advisor.may_gain_by_defending else "attack"


def advised(effort: Effort, view: State, rng: Random) -> Event:
    if view.phase == "declare":
        return Declared(_action(from_view(view), effort))
    if view.phase == "place" and view.action == "defend":
        best = Advisor(from_view(view), effort).defense(view.dice).options[0]
        return _placed(view, view.seat, best.stacks, rng)
    return attacker(partial(attack_as_advised, effort=effort), view, rng)


PLAYERS: dict[str, Player] = {
    "random": partial(attacker, attack_at_random),
    "most-kills": partial(attacker, attack_for_most_kills),
    "advisor": partial(advised, MOVE_ONLY),
}
thumb_player: Player = partial(attacker, attack_by_thumb)
skimming_advisor: Player = partial(advised, SKIMMING._replace(figures=False))
"""The advisor on card costs alone: several times faster, for studies of many games."""
