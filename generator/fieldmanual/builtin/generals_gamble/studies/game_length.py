"""How many turns a game of General's Gamble takes, for each number of players."""

from functools import partial
from random import Random
from typing import TypedDict

from fieldmanual.games.contract import CHANCE, Setup
from fieldmanual.players import intervals

from .. import engine
from ..advisor.players import skimming_advisor
from ..settings import GambleRules
from .measures import Budget

_TABLES = range(2, 7)
_FEWEST_GAMES = 10
"""With fewer, a table's size is left out."""


class Length(TypedDict):
    players: int
    whole: intervals.Estimate | None
    short: intervals.Estimate | None
    """Until the first player is out."""


def _turns(rules: GambleRules, players: int, limit: int, game: int) -> tuple[int, int] | None:
    """Until the first player is out, and until the end; None if the game reaches the limit."""
    state, rng = engine.start(Setup(rules, players)), Random(f"{players}/{game}")
    first_out = 0
    while (seat := engine.to_act(state)) is not None:
        if state.turns >= limit:
            return None
        event = engine.chance(state, rng) if seat == CHANCE else skimming_advisor(engine.view(state, seat), rng)
        state = engine.apply(state, event)
        if not first_out and state.phase in ("declare", "over") and not all(state.lines):
            first_out = state.turns
    return first_out, state.turns


def _games(rules: GambleRules, players: int, budget: Budget) -> list[tuple[int, int]]:
    """Empty if any did not finish, since the rest would make the rules look quicker than they are."""
    # A turn weighs each opponent's line.
    allowed = budget.affords(rules) / (players - 1)
    play = partial(_turns, rules, players, budget.limit(rules))
    games: list[tuple[int, int]] = []
    for game in map(play, range(budget.games or budget.turns)):
        if game is None:
            return []
        games.append(game)
        allowed -= game[1]
        if allowed <= 0 and not budget.games:
            break
    return games


def lengths(rules: GambleRules, budget: Budget) -> list[Length]:
    """All follow the advisor's card costs. It stops at the first table that is too large to deal, or to measure."""
    found: list[Length] = []
    for players in _TABLES:
        games = _games(rules, players, budget) if players * rules.deal <= rules.deck_size else []
        if len(games) < _FEWEST_GAMES:
            break
        short, whole = map(intervals.mean, zip(*games))
        found.append({"players": players, "whole": whole, "short": short})
    return found
