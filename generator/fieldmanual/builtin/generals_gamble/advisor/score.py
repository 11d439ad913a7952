"""What a move is worth, and the one key that ranks moves."""

from collections.abc import Sequence
from enum import IntEnum
from math import log

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import Dice

from .. import combat
from ..combat import Card, Line
from ..odds.outcomes import Outcomes
from ..placements import Stacks, best_placement
from ..position import Position
from ..settings import GambleRules
from .costs import Costs
from .evaluators.base import Evaluator, Option

_WIN_FOR_A_LINE = 0.015
"""An estimate loses this much for wasting all the turns that a line would take. In a close game that is next to
nothing. In a lopsided one, where estimates blur, it decides."""
_NO_TURNS = 1e-6
_FOR_A_HIT = 100
"""Outweighs the logarithm of any chance, so that a search first gives every card some chance of falling."""


class Fate(IntEnum):
    """What is certain to come of a move, whatever the cards and dice."""

    LOSS = -1
    OPEN = 0
    """A win that is shared is only a part of one, so it ranks by its value."""
    WIN = 1


def _falls_to_any_roll(line: Line, rules: GambleRules) -> bool:
    """Even to ones on every die. An attacker cannot tell face-down cards apart."""
    if any(card.rank == UNKNOWN or (len(line) > 1 and not card.face_up) for card in line):
        return False
    targets = [combat.card_target(card, rules) for card in line]
    enough = (target if combat.verdict(target, target, rules) == combat.REMOVED else target + 1 for target in targets)
    return sum(enough) <= rules.attack_dice


def fate_of_clearing(position: Position, opponent: int) -> Fate:
    others = [len(line) for at, line in enumerate(position.enemies) if at != opponent]
    if not others:
        return Fate.WIN
    if not position.short:
        return Fate.OPEN
    lead = len(position.mine) - max(others)
    return Fate.WIN if lead > 0 else Fate.OPEN if lead == 0 else Fate.LOSS


def any_attack_wins(position: Position) -> bool:
    return any(
        fate_of_clearing(position, at) == Fate.WIN and _falls_to_any_roll(line, position.rules)
        for at, line in enumerate(position.enemies)
    )


class Judge:
    """Ranks moves by an evaluator's estimates, but for what is certain."""

    def __init__(self, position: Position, evaluator: Evaluator, outcomes: Outcomes) -> None:
        self._position, self._evaluator, self._outcomes = position, evaluator, outcomes
        self._last_chance = position.is_duel and _falls_to_any_roll(position.mine, position.rules)

    def fate(self, option: Option, defending: bool) -> Fate:
        if defending:
            return Fate.OPEN
        clears = self._outcomes.clears(self._position.enemies[option.opponent], option.stacks)
        if clears == 1:
            return fate_of_clearing(self._position, option.opponent)
        return Fate.LOSS if self._last_chance and not clears else Fate.OPEN

    def decisive(self, line: Line, dice: Dice) -> list[Stacks]:
        """What a search must not pass by: an attack that wins at once, and those that keep from losing at once."""
        if len(line) > len(dice):
            return []

        def log_chance(card: Card, total: int) -> float:
            return _FOR_A_HIT + log(chance) if (chance := self._outcomes.removal(card, total)) else 0.0

        likeliest = best_placement(line, dice, log_chance)
        found = [likeliest] if self._last_chance or self._outcomes.clears(line, likeliest) == 1 else []
        return [*found, ((0, tuple(sorted(dice, reverse=True))),)] if self._position.short else found

    def ranked(self, options: Sequence[Option], defending: bool) -> list[Option]:
        """Best first, each with its chance of winning if there is one. Among equals, fewer cards are easier to read."""
        options = sorted(options, key=lambda option: -round(option.turns, 10))
        wins, found = self._wins(options, defending), []
        for at, option in enumerate(options):
            fate, turns, win = self.fate(option, defending), round(option.turns, 10), None
            if wins:
                win = min(max(wins[at], 0.0), 1.0) if fate == Fate.OPEN else float(fate == Fate.WIN)
            merit = fate, turns if win is None else round(win, 12), turns, -len(option.stacks)
            found.append((merit, option._replace(win=win)))
        return [option for _, option in sorted(found, key=lambda each: each[0], reverse=True)]

    def _wins(self, options: Sequence[Option], defending: bool) -> list[float] | None:
        rules, enemies, mine, unseen, *_ = position = self._position
        wins = self._evaluator.wins(options, defending) if mine or len(enemies) > 1 else None
        # In the short game, wasting a roll can be the best move.
        if not wins or self._evaluator.trust == "solved" or (position.short and not defending):
            return wins
        whole = list(map(Costs(rules, unseen).of_line, [mine] if defending else enemies))
        most = {option.opponent: option.turns for option in reversed(options)}
        wins = [
            win - _WIN_FOR_A_LINE * min((most[option.opponent] - option.turns) / whole[option.opponent], 1)
            for option, win in zip(options, wins)
        ]
        # Doing nothing is never better than doing something.
        least = min(wins)
        idle = (
            not defending
            and option.turns < _NO_TURNS
            and not self._outcomes.achieves(enemies[option.opponent], option.stacks)
            for option in options
        )
        return [least if is_idle else win for is_idle, win in zip(idle, wins)]
