"""Exact odds for any dice, written as on a virtual tabletop."""

from fractions import Fraction
from math import gcd
from typing import NotRequired, TypedDict

from fieldmanual.rolls.description import reading
from fieldmanual.rolls.effort import checked_effort
from fieldmanual.rolls.expression import Sum, Test, Ways
from fieldmanual.rolls.notation import parse
from fieldmanual.rolls.reach import WITHIN, is_approximate, with_reach
from fieldmanual.tables.table import Approximate


class Answer(TypedDict):
    """A chance, or else a distribution and its mean. Each figure is a fraction, or a decimal if it is not exact."""

    expression: str
    reading: str
    chance: NotRequired[str]
    distribution: NotRequired[dict[str, str]]
    mean: NotRequired[str]
    within: NotRequired[str]
    """The most by which a decimal is off, and the most chance that the totals not listed have together."""


def read(typed: str, deck: Ways) -> tuple[Sum | Test, float]:
    """With about how many seconds it will take. Whatever cannot be answered is refused here, and at once."""
    expression = with_reach(parse(typed), deck)
    return expression, checked_effort(expression, deck)


def answer(typed: str, deck: Ways) -> Answer:
    """`deck` has the copies of each value."""
    expression, _ = read(typed, deck)
    from fieldmanual.rolls import counting  # Late: a refusal need not wait for it.

    found: Answer = {"expression": " ".join(typed.split()), "reading": reading(expression)}
    if isinstance(expression, Test):
        figure, left_out = counting.chance(expression, deck), Fraction(0)
        found["chance"] = str(figure)
    else:
        ways, cases = counting.listed(expression, deck)
        figure, left_out = counting.mean_of(expression, deck, ways), Fraction(cases - sum(ways.values()), cases)
        if is_approximate(expression):
            chances = {total: Approximate.of_chance(Fraction(ways[total], cases), WITHIN) for total in sorted(ways)}
            found["distribution"] = {str(total): str(chance) for total, chance in chances.items()}
            left_out += WITHIN
        else:
            found["distribution"] = {str(total): _reduced(ways[total], cases) for total in sorted(ways)}
        found["mean"] = str(figure)
    if within := max(left_out, figure.within if isinstance(figure, Approximate) else 0):
        found["within"] = str(Fraction(1, 10 ** (len(str(int(1 / within))) - 1)))
    return found


def _reduced(ways: int, cases: int) -> str:
    """As `Fraction` would write it, but sooner."""
    common = gcd(ways, cases)
    return "1" if ways == cases else f"{ways // common}/{cases // common}"
