"""Two things that players ask, put to the engine: does the order of a line matter, and can a defense die bluff?"""

from collections.abc import Callable
from functools import partial
from random import Random

from fieldmanual.games.contract import Event
from fieldmanual.games.dice import Dice
from fieldmanual.players import intervals

from .. import engine
from ..advisor import players
from ..advisor.players import PLAYERS, Player
from ..combat import Card
from ..engine import Arranged, Declared, Placed, State
from ..placements import Stacks, to_placement
from ..position import Position, from_view
from ..settings import GambleRules
from .simulated_games import play

Order = Callable[[State], Arranged]
Figures = dict[str, dict[str, intervals.Estimate | None]]
_ADVISOR = PLAYERS["advisor"]


def _ordered(highest_first: bool, view: State) -> Arranged:
    ranks = (card.rank for card in view.lines[view.seat])
    return Arranged(tuple(sorted(ranks, key=view.rules.value.__getitem__, reverse=highest_first)))


def _from_the_left(view: State, rng: Random) -> Event:
    """The advisor, always taking the first of like cards."""
    if view.phase != "place":
        return _ADVISOR(view, rng)
    _, stacks = players.attack_as_advised(from_view(view), view.dice, rng)
    return Placed(1 - view.seat, to_placement(stacks, len(view.lines[1 - view.seat])))


def _bluffer(view: State, rng: Random) -> Event:
    """Opens by defending its lowest cards, as if they were worth it."""
    if view.turns > 1:
        return _ADVISOR(view, rng)
    if view.phase == "declare":
        return Declared("defend")
    line = view.lines[view.seat]
    lowest = sorted(range(len(line)), key=lambda place: (line[place].face_up, view.rules.value[line[place].rank]))
    stacks = tuple((place, (die,)) for place, die in zip(lowest, sorted(view.dice, reverse=True)))
    return Placed(view.seat, to_placement(stacks, len(line)))


def _believing(position: Position, dice: Dice, rng: Random) -> tuple[int, Stacks]:
    """Takes every defended face-down card for a King."""
    line = tuple(Card("K", True, c.defense) if c.defense and not c.face_up else c for c in position.enemies[0])
    return players.attack_as_advised(position._replace(enemies=(line,)), dice, rng)


def _wins(rules: GambleRules, ours: Player, theirs: Player, deals: int, order: Order | None = None) -> list[float]:
    """By deal, each played with either side starting."""

    def laid(state: State) -> State:
        view = engine.view(state._replace(seat=0), 0)
        return engine.with_line(state, 0, tuple(Card(rank, False) for rank in order(view).ranks)) if order else state

    games = (
        (play(rules, (ours, theirs), f"asked/{deal}", first, set_up=laid) for first in (0, 1)) for deal in range(deals)
    )
    return [sum(game.winner == 0 for game in pair) / 2 for pair in games]


def _gain(trial: list[float], usual: list[float]) -> intervals.Estimate | None:
    """In points of the chance of winning, on the same deals and dice."""
    return intervals.mean([100 * (ours - base) for ours, base in zip(trial, usual)])


def questions(rules: GambleRules, deals: int) -> Figures:
    order: dict[str, intervals.Estimate | None] = {}
    for name, rival in (("from_the_left", _from_the_left), ("at_random", _ADVISOR)):
        high, low = (_wins(rules, _ADVISOR, rival, deals, partial(_ordered, first)) for first in (True, False))
        order[name] = _gain(low, high)
    usual = _wins(rules, _ADVISOR, _ADVISOR, deals)
    rivals: dict[str, Player] = {"ignored": _ADVISOR, "believed": partial(players.attacker, _believing)}
    bluff = {name: _gain(_wins(rules, _bluffer, rival, deals), usual) for name, rival in rivals.items()}
    return {"order": order, "bluff": bluff}
