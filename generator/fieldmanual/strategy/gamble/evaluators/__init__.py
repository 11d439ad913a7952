"""An evaluator says how good a position is, and how far to trust that. `best_evaluator` picks one, once."""

from fieldmanual.strategy.gamble import book
from fieldmanual.strategy.gamble.evaluators.base import Effort, Evaluator
from fieldmanual.strategy.gamble.evaluators.besieged import Besieged, DugIn, can_dig_in
from fieldmanual.strategy.gamble.evaluators.booked import Booked
from fieldmanual.strategy.gamble.evaluators.costed import Costed, Raced
from fieldmanual.strategy.gamble.evaluators.solved import Solved, is_solvable
from fieldmanual.strategy.gamble.position import Position


def best_evaluator(position: Position, effort: Effort, defending: bool = False) -> Evaluator:
    estimate = _best_estimate(position, effort)
    return Solved(position, estimate) if is_solvable(position, effort, defending) else estimate


def _best_estimate(position: Position, effort: Effort) -> Evaluator:
    rules = position.rules
    if not book.serves(rules):
        return (DugIn if can_dig_in(position) and not effort.costs_only else Besieged)(position, effort)
    if effort.costs_only:
        return Costed(position, effort)
    short = all(len(line) <= book.LONGEST for line in (*position.enemies, position.mine if position.is_duel else ()))
    solved_lines = book.book_for(rules) if short else None
    return Booked(position, effort, solved_lines) if solved_lines else Raced(position, effort)
