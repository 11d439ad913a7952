"""What every evaluator provides."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from fieldmanual.games.dice import Dice

from ...combat import Line
from ...placements import Stacks

Trust = Literal["solved", "book", "fitted", "rough"]
SAME = 1e-12
"""Figures nearer than this differ only by rounding."""


class Effort(NamedTuple):
    positions: int
    """The most positions to solve."""
    best_only: bool = False
    costs_only: bool = False
    sampled_rolls: int = 48
    """To look ahead over, where there are too many to list."""
    figures: bool = True
    """False when only the move is wanted, and not what it is worth."""


class Option(NamedTuple):
    opponent: int
    stacks: Stacks
    turns: float
    """The turns of work that an attack saves, or that a defense makes for the enemy."""
    win: float | None = None


class Decision(NamedTuple):
    action: str
    wins: dict[str, float]
    """By action; empty where there is no such figure."""
    solved: bool


class Evaluator(Protocol):
    """`line` is an enemy's when attacking, and my own when defending."""

    trust: Trust

    def turns(self, line: Line, stacks: Stacks, defending: bool) -> float:
        """See Option."""

    def best(self, line: Line, dice: Dice, defending: bool) -> Stacks | None:
        """The best placement, if it can be found without weighing them all."""

    def wins(self, options: Sequence[Option], defending: bool) -> list[float] | None:
        """For options sorted by their turns. None if this evaluator has no such figure."""

    def decide(self, may_defend: bool) -> Decision:
        """Before the roll. Defend need be weighed only if it may gain."""


def by_wins(wins: dict[str, float], solved: bool = False) -> Decision:
    """Attack keeps a tie."""
    return Decision("defend" if wins.get("defend", 0) > wins["attack"] + SAME else "attack", wins, solved)


def is_open(line: Line) -> bool:
    return all(card.face_up for card in line)


def defended(line: Line, stacks: Stacks) -> Line:
    dice = dict(stacks)
    return tuple(card._replace(defense=dice[place][0]) if place in dice else card for place, card in enumerate(line))
