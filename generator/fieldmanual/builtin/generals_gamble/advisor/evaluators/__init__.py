"""An evaluator says how good a position is, and how far to trust that. `best_evaluator` picks one, once."""

from ...position import Position
from .. import book
from ..forecast import FittedForecast, RoughForecast, forecast_for
from .base import Effort, Evaluator, is_open
from .by_book import ByBook
from .by_costs import ByCosts, ByRace
from .by_forecast import ByForecast
from .by_lasting_defense import CHAMPIONS, ByLastingDefense, ByQuickDuel, can_dig_in
from .by_solver import BySolver, is_solvable


def best_evaluator(position: Position, effort: Effort, defending: bool = False) -> Evaluator:
    estimate = _best_estimate(position, effort)
    return BySolver(position, estimate) if is_solvable(position, effort, defending) else estimate


def _best_estimate(position: Position, effort: Effort) -> Evaluator:
    by_lines = _by_lines(position, effort)
    if len(position.enemies) > 1:
        forecast = RoughForecast(position) if effort.costs_only else forecast_for(position)
        return ByForecast(position, by_lines, forecast, effort)
    if not position.is_duel or effort.costs_only or _needs_no_model(position, by_lines):
        return by_lines
    forecast = forecast_for(position)
    if isinstance(forecast, FittedForecast):
        return ByForecast(position, by_lines, forecast, effort)
    return ByRace(position, effort) if isinstance(by_lines, ByBook) else by_lines


def _by_lines(position: Position, effort: Effort) -> Evaluator:
    """The best at counting the turns that a line will take."""
    rules = position.rules
    if not book.serves(rules):
        return (ByQuickDuel if can_dig_in(position) and not effort.costs_only else ByLastingDefense)(position, effort)
    if effort.costs_only:
        return ByCosts(position, effort)
    solved_lines = book.book_for(rules) if min(map(len, position.enemies)) <= book.LONGEST else None
    return ByBook(position, effort, solved_lines) if solved_lines else ByRace(position, effort)


def _needs_no_model(duel: Position, by_lines: Evaluator) -> bool:
    """The book, and the quick duel when it has every card in it, are nearer the truth."""
    (enemy,), mine = duel.enemies, duel.mine
    longest = max(len(enemy), len(mine))
    if isinstance(by_lines, ByBook):
        return longest <= book.LONGEST
    return isinstance(by_lines, ByQuickDuel) and longest <= CHAMPIONS and is_open(enemy + mine)
