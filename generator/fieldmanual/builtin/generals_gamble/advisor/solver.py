"""Best play by both sides when two lines are face up."""

from functools import lru_cache
from math import comb, perm, prod

from fieldmanual.games.dice import count_distinct_rolls

from ..settings import GambleRules
from .open_lines import Choices, OpenLine, attack_choices, count_placements, count_remnants, defense_choices, open_card

_ALWAYS_SOLVED = 3
"""Cards in a line."""
_MOST_PLACEMENTS = 800_000
"""On one line, over all rolls, so that no single step is long."""
_LINE_WORK = 32
"""Bounds the longer line alone, since listing its attacks is slow however short the other is."""
_MOST_DEFENSE_ROLLS = 2000
"""Three twenty-sided dice."""
_DEFENSE_SHARING = 2, 10
"""The lines that a defense roll leads to share most of their positions and attacks, so the limits on each stretch."""
_MOST_REMEMBERED = 1_500_000
"""Positions; past it the memory is cleared."""
_TOLERANCE = 1e-14

Linear = tuple[float, float]
"""A win chance as constant + slope × (the mover's chance if the turn changes nothing)."""
Action = tuple[Linear, list[tuple[float, list[Linear]]]]
"""The rolls whose best result is already known, summed; and the rest, each with its chance and its choices."""


def defend_is_ruled_out(cards: int, rules: GambleRules) -> bool:
    """True when the next attack can strip every die that a Defend puts on a line of this many cards."""
    return not rules.defense_dice or (not rules.defense_stays and min(rules.defense_dice, cards) <= rules.attack_dice)


def can_solve(mine: OpenLine, enemy: OpenLine, rules: GambleRules, most_positions: int) -> bool:
    longest = max(len(mine), len(enemy))
    if count_placements(longest, rules) > _MOST_PLACEMENTS:
        return False
    if defend_is_ruled_out(longest, rules):
        remnants = count_remnants(mine, rules), count_remnants(enemy, rules)
        return prod(remnants) <= most_positions and max(remnants) ** 2 <= _LINE_WORK * most_positions
    # Dice that come and go make cycles, which this solver does not handle.
    if not rules.defense_stays or count_distinct_rolls(rules.defense_dice, rules.sides) > _MOST_DEFENSE_ROLLS:
        return False
    ceilings = (max(open_card(value, rules.sides, rules)[1] - target, 0) for value, target in mine + enemy)
    return prod(2 + room for room in ceilings) <= most_positions


def can_solve_defenses(mine: OpenLine, enemy: OpenLine, dice: int, rules: GambleRules, most_positions: int) -> bool:
    """For a position that can be solved: whether it also can be after each placement of this many defense dice."""
    if rules.defense_stays or len(mine) <= _ALWAYS_SOLVED:
        return True
    ways = sum(comb(dice, placed) * perm(len(mine), placed) / 2**placed for placed in range(dice + 1))
    lines = ways * count_remnants(mine, rules)
    positions, placements = _DEFENSE_SHARING
    few_positions = lines * count_remnants(enemy, rules) <= positions * most_positions
    return few_positions and lines * count_placements(len(mine), rules) <= placements * _MOST_PLACEMENTS


class Solver:
    """Cards only leave and lasting dice only grow, so the one cycle is two turns that change nothing."""

    def __init__(self, rules: GambleRules) -> None:
        self._rules = rules
        self._may_defend = rules.defense_stays and rules.defense_dice > 0
        self._wins: dict[tuple[OpenLine, OpenLine], float] = {}

    def win(self, mine: OpenLine, enemy: OpenLine) -> float:
        """For the player about to move."""
        if not mine:
            return 0.0
        if (mine, enemy) not in self._wins:
            if len(self._wins) > _MOST_REMEMBERED:
                self._wins.clear()
            ours, theirs = _settle(self._actions(mine, enemy), self._actions(enemy, mine))
            self._wins[enemy, mine], self._wins[mine, enemy] = theirs, ours
        return self._wins[mine, enemy]

    def win_by_action(self, mine: OpenLine, enemy: OpenLine) -> dict[str, float]:
        """Defend is left out where it is ruled out."""
        unchanged = 1 - self.win(enemy, mine)
        lines = (_best_line([action], unchanged) for action in self._actions(mine, enemy))
        return {name: constant + slope * unchanged for name, (constant, slope) in zip(("attack", "defend"), lines)}

    def _actions(self, mine: OpenLine, enemy: OpenLine) -> list[Action]:
        actions = [self._action(attack_choices(enemy, self._rules), mine, enemy, attacking=True)]
        if self._may_defend:
            actions.append(self._action(defense_choices(mine, self._rules), mine, enemy, attacking=False))
        return actions

    def _action(self, choices: Choices, mine: OpenLine, enemy: OpenLine, attacking: bool) -> Action:
        now = enemy if attacking else mine
        values = []
        for result in choices.results:
            constant = slope = 0.0
            for chance, after in result:
                if after == now:
                    slope += chance
                else:
                    constant += chance * (1 - (self.win(after, mine) if attacking else self.win(enemy, after)))
            values.append((constant, slope))
        known_constant = known_slope = 0.0
        open_rolls = []
        for chance, choice in choices.rolls:
            options = [values[at] for at in choice]
            if len(options) > 1 and any(slope for _, slope in options):
                open_rolls.append((chance, options))
            else:
                constant, slope = max(options)
                known_constant += chance * constant
                known_slope += chance * slope
        return (known_constant, known_slope), open_rolls


def _best_line(actions: list[Action], unchanged: float) -> Linear:
    """The best action and placements at this point; Attack keeps a tie."""
    best, best_value = (0.0, 0.0), -1.0
    for (constant, slope), open_rolls in actions:
        for chance, options in open_rolls:
            _, more, steeper = max((c + s * unchanged, c, s) for c, s in options)
            constant, slope = constant + chance * more, slope + chance * steeper
        if (value := constant + slope * unchanged) > best_value + _TOLERANCE:
            best, best_value = (constant, slope), value
    return best


def _settle(ours: list[Action], theirs: list[Action]) -> tuple[float, float]:
    """Both players' chances when it is their move: Newton's method on straight pieces, kept safe by bisection."""
    low, high, guess = 0.0, 1.0, 0.5
    while True:
        their_constant, their_slope = _best_line(theirs, 1 - guess)
        reply = their_constant + their_slope * (1 - guess)
        constant, slope = _best_line(ours, 1 - reply)
        error = constant + slope * (1 - reply) - guess
        loop = 1 - slope * their_slope
        if abs(error) <= _TOLERANCE * max(loop, 0.01) or high - low < _TOLERANCE:
            return guess, reply
        low, high = (guess, high) if error > 0 else (low, guess)
        newton = guess + error / loop if loop > 0 else -1.0
        guess = newton if low <= newton <= high and newton not in (low, high) else (low + high) / 2


@lru_cache(maxsize=4)
def solver_for(rules: GambleRules) -> Solver:
    return Solver(rules)
