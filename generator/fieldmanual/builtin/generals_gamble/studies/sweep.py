"""A search for a better General's Gamble, among rules for one ordinary deck and six-sided dice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any, TypedDict

from fieldmanual.players.cores import spread

from ..settings import GambleRules
from . import measures
from .measures import Budget

MEASURES = ("turns", "first_player", "beats_most_kills", "defend_turns")
GOALS = {"turns": 25, "first_player": 0.53, "beats_most_kills": 0.70, "defend_turns": 0.10}
_BAD_MISS = {"turns": 10, "first_player": 0.05, "beats_most_kills": -0.05, "defend_turns": -0.10}
"""Misses that count as equally bad. The sign says which side of the goal is a miss."""
HEATS, FINAL, FINALISTS = Budget(4_000, 200), Budget(40_000, 500), 10


class Entry(TypedDict):
    changes: dict[str, Any]
    final: bool
    games: int
    unfinished: int
    measured: dict[str, float]


def candidates() -> Iterator[GambleRules]:
    ties = ("roll-off", "attacker", "defender")
    for dice, tie, jokers, deal in product((3, 4), ties, (0, 2), (3, 5)):
        yield GambleRules(attack_dice=dice, cap=6 * dice, ties=tie, jokers=jokers, deal=deal)
    # Below the best roll, or nothing could shift a card that is dug in.
    limits = ((3, 0, 13), (3, 0, 14), (3, 2, 15), (4, 0, 16), (4, 0, 18))
    for (dice, jokers, cap), defense, tie, deal in product(limits, (1, 2, 3), ties, (4, 5)):
        yield GambleRules(dice, defense, cap=cap, ties=tie, defense_lasts="until-removed", jokers=jokers, deal=deal)


def _entry(entrants: Sequence[GambleRules], budget: Budget, at: int) -> Entry:
    figures, original = measures.essentials(entrants[at], budget), GambleRules().by_key()
    return {
        "changes": {key: value for key, value in entrants[at].by_key().items() if value != original[key]},
        "final": budget == FINAL,
        "games": figures["games"],
        "unfinished": figures["unfinished"],
        "measured": {name: round(figures[name]["value"], 4) if figures[name] else 0.0 for name in MEASURES},
    }


def standing(entry: Entry) -> tuple[float, float]:
    """Lower is better: how far it misses the goals in all, and then its skill."""
    measured = entry["measured"]
    missed = sum(max((measured[name] - goal) / _BAD_MISS[name], 0.0) for name, goal in GOALS.items())
    return missed, -measured["beats_most_kills"]


def sweep(
    entrants: Sequence[GambleRules], heats: Budget = HEATS, finalists: int = FINALISTS, cores: int | None = None
) -> list[Entry]:
    """Best first. Every set plays a short heat, and the leaders a long final."""
    ranked = sorted(spread(partial(_entry, entrants, heats), range(len(entrants)), cores), key=standing)
    leaders = [replace(GambleRules(), **entry["changes"]) for entry in ranked[:finalists]]
    final = spread(partial(_entry, leaders, FINAL), range(len(leaders)), cores)
    return [*sorted(final, key=standing), *ranked[finalists:]]
