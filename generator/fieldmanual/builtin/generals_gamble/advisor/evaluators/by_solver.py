"""Best play by both sides, where two face-up lines are short enough."""

from collections.abc import Sequence

from fieldmanual.games.dice import Dice

from ...combat import Line
from ...placements import Stacks
from ...position import Position
from ..open_lines import attack_result, open_line
from ..solver import can_solve, can_solve_defenses, solver_for
from .base import Decision, Effort, Evaluator, Option, Trust, by_wins, defended, is_open


def is_solvable(position: Position, effort: Effort, defending: bool = False) -> bool:
    rules, (enemy, *_), mine, *_ = position
    if not (effort.positions and position.is_duel and is_open(enemy + mine)):
        return False
    lines = open_line(mine, rules), open_line(enemy, rules)
    if defending and not can_solve_defenses(*lines, rules.defense_dice, rules, effort.positions):
        return False
    return can_solve(*lines, rules, effort.positions)


class BySolver:
    """It knows only chances of winning, so its turns are those of an estimate."""

    trust: Trust = "solved"

    def __init__(self, position: Position, estimate: Evaluator) -> None:
        self._position, self._estimate, self._solver = position, estimate, solver_for(position.rules)

    def turns(self, line: Line, stacks: Stacks, defending: bool) -> float:
        return self._estimate.turns(line, stacks, defending)

    def best(self, line: Line, dice: Dice, defending: bool) -> None:
        return None

    def wins(self, options: Sequence[Option], defending: bool) -> list[float]:
        rules, (enemy,), mine, *_ = self._position
        win, ours, theirs = self._solver.win, open_line(mine, rules), open_line(enemy, rules)
        if defending:
            return [1 - win(theirs, open_line(defended(mine, option.stacks), rules)) for option in options]
        results = (attack_result(enemy, option.stacks, rules) for option in options)
        return [sum(chance * (1 - win(after, ours)) for chance, after in result) for result in results]

    def decide(self, may_defend: bool) -> Decision:
        rules, (enemy,), mine, *_ = self._position
        return by_wins(self._solver.win_by_action(open_line(mine, rules), open_line(enemy, rules)), solved=True)
