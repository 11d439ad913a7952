"""Following every move and every roll from some states, one step at a time, for as long as the work allows."""

from collections.abc import Callable, Sequence
from operator import itemgetter, mul
from typing import Any, NamedTuple

from fieldmanual.games.contract import CHANCE, Game
from fieldmanual.games.referee import moves_in
from fieldmanual.players.luck import outcomes
from fieldmanual.players.model import shares_of
from fieldmanual.players.solution import identity

Chances = Sequence[float]
"""By seat."""
_TWO_DICE = 36
_SURE = 1.01
"""A win that has happened ranks above any that is still to come."""


class Search(NamedTuple):
    engine: Game[Any]
    players: int
    most_states: int
    known: Callable[[object], Chances | None]
    """What is already exact needs no looking into."""
    guessed: Callable[[Sequence[object]], Sequence[Chances]]


class _Node:
    __slots__ = ("actor", "chances", "children", "is_exact", "odds", "state")

    def __init__(self, state: object, search: Search) -> None:
        self.state, self.actor = state, search.engine.to_act(state)
        self.children: list[_Node] = []
        self.odds: Sequence[float] = ()
        if self.actor is None:
            shares = shares_of(search.engine.winners(state), search.players)
            self.chances: Chances = [_SURE if each == 1 else each or 1 - _SURE for each in shares]
        else:
            self.chances = search.known(state) or ()
        self.is_exact = bool(self.chances)

    def back_up(self) -> None:
        found = [child.chances for child in self.children]
        if self.actor == CHANCE:
            by_seat = ([min(max(each, 0), 1) for each in own] for own in zip(*found))
            # Rounded, so that six sixths of a win are a whole one.
            self.chances = [round(sum(map(mul, self.odds, own)), 14) for own in by_seat]
        else:
            # A step further off, a certain result ranks a little nearer to an uncertain one.
            best = max(found, key=itemgetter(self.actor or 0))
            self.chances = [each if 0 <= each <= 1 else (each + (each > 1)) / 2 for each in best]
        self.is_exact = all(child.is_exact for child in self.children)


def looked_ahead(states: Sequence[object], search: Search) -> tuple[list[Chances], bool]:
    """Their chances, which lie just past 0 or 1 where a result is certain; and whether all are exact."""
    levels, room = [[_Node(state, search) for state in states]], search.most_states - len(states)
    while following := _next_level(levels[-1], search, room):
        levels.append(following)
        room -= len(following)
    nodes = [node for level in levels for node in level]
    if leaves := [node for node in nodes if not node.chances and not node.children]:
        for leaf, chances in zip(leaves, search.guessed([leaf.state for leaf in leaves])):
            leaf.chances = chances
    for node in reversed(nodes):
        if node.children:
            node.back_up()
    return [node.chances for node in levels[0]], all(node.is_exact for node in levels[0])


def _next_level(level: list[_Node], search: Search, room: int) -> list[_Node]:
    """Empty unless there is room for all of it, so that no move is looked into further than another."""
    engine, open_nodes = search.engine, [node for node in level if not node.is_exact]
    if 2 * len(open_nodes) > room:
        return []
    made: dict[object, _Node] = {}
    for node in open_nodes:
        luck = outcomes(engine.chance, node.state, max(room, _TWO_DICE)) if node.actor == CHANCE else None
        node.odds = list(luck.values()) if luck else ()
        states = [
            engine.apply(node.state, event)
            for event in (luck or () if node.actor == CHANCE else moves_in(engine, node.state))
        ]
        wins = [] if luck else [state for state in states if wins_at_once(engine, state, node.actor)]
        for state in wins[:1] or states:
            if (key := identity(state)) not in made:
                made[key] = _Node(state, search)
            node.children.append(made[key])
        if len(made) > room:
            for each in open_nodes:
                each.children = []
            return []
    return list(made.values())


def wins_at_once(engine: Game[Any], after: object, mover: int | None) -> bool:
    return engine.to_act(after) is None and set(engine.winners(after)) == {mover}
