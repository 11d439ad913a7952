"""How long a face-up line lasts against an attacker who plays for the fewest turns."""

from functools import lru_cache
from itertools import accumulate
from math import floor
from typing import NamedTuple

from ..settings import GambleRules
from .open_lines import OpenLine, attack_choices, count_placements, count_remnants

Clock = list[float]
"""The chance that a line falls on exactly turn 0, 1, 2 … up to some horizon."""

WORK_LIMIT = 180_000
"""In placements examined; keeps a first answer well inside a tenth of a second on a phone."""


class Plan(NamedTuple):
    turns: float
    stuck: float
    """The chance that a turn changes nothing."""
    next_lines: dict[OpenLine, float]


def work(line: OpenLine, rules: GambleRules) -> int:
    return count_remnants(line, rules) * count_placements(len(line), rules)


@lru_cache(maxsize=32_768)
def plan(line: OpenLine, rules: GambleRules) -> Plan:
    """Policy iteration; the only cycle is a turn that changes nothing."""
    if not line:
        return Plan(0.0, 0.0, {})
    results, rolls = attack_choices(line, rules)
    stuck = [sum(chance for chance, after in result if after == line) for result in results]
    onward = [sum(chance * plan(after, rules).turns for chance, after in result if after != line) for result in results]
    turns = 1e18
    while True:
        scores = [rest + again * turns for rest, again in zip(onward, stuck)]
        picks = [(chance, min(choice, key=scores.__getitem__)) for chance, choice in rolls]
        moving = sum(chance * (1 - stuck[pick]) for chance, pick in picks)
        improved = (1 + sum(chance * onward[pick] for chance, pick in picks)) / moving
        # Equality counts: past some 10,000 turns the margin is lost in rounding.
        if improved >= turns - 1e-12:
            break
        turns = improved
    next_lines: dict[OpenLine, float] = {}
    for roll_chance, pick in picks:
        for chance, after in results[pick]:
            if after != line:
                next_lines[after] = next_lines.get(after, 0.0) + roll_chance * chance
    return Plan(turns, 1 - moving, next_lines)


@lru_cache(maxsize=16_384)
def clock(line: OpenLine, rules: GambleRules, horizon: int) -> Clock:
    if not line:
        return [1.0] + [0.0] * (horizon - 1)
    _, stuck, next_lines = plan(line, rules)
    onward = mixed([(chance, clock(after, rules, horizon)) for after, chance in next_lines.items()])
    return [0.0, *stalled(onward[:-1], stuck)]


def mixed(clocks: list[tuple[float, Clock]]) -> Clock:
    total = [0.0] * len(clocks[0][1])
    for weight, part in clocks:
        total = [so_far + weight * chance for so_far, chance in zip(total, part)]
    return total


def later(clock: Clock, turns: float) -> Clock:
    """A part of a turn is that chance of a whole one."""
    whole = floor(turns := max(turns, 0.0))
    part, size = turns - whole, len(clock)
    shifted = [0.0] * min(whole + 1, size + 1) + clock
    return mixed([(1 - part, shifted[1 : size + 1]), (part, shifted[:size])])


def stalled(before: Clock, stuck: float) -> Clock:
    """Later by any run of stuck turns; the caller scales by the chance of getting unstuck."""
    return list(accumulate(before, lambda waiting, new: waiting * stuck + new))
