"""An answer as `fieldmanual dice --json` gives it."""

from collections.abc import Callable
from fractions import Fraction
from math import gcd
from typing import NotRequired, TypedDict

from fieldmanual.rolls import reach
from fieldmanual.rolls.description import described
from fieldmanual.rolls.expression import Sum, Test
from fieldmanual.rolls.own import NOTHING_OF_ITS_OWN, Own
from fieldmanual.rolls.pool import Ways
from fieldmanual.rolls.reading import Read, read
from fieldmanual.rolls.result import Result, worked_out
from fieldmanual.rolls.rolled import advise, read_roll
from fieldmanual.tables.table import Approximate

MOST_TOTALS = 25_000


class Answer(TypedDict):
    """Each figure is a fraction, or a decimal if it is not exact."""

    expression: str
    reading: str
    chance: NotRequired[str]
    distribution: NotRequired[dict[str, str]]
    mean: NotRequired[str]
    within: NotRequired[str]
    """The most by which a decimal is off, and the most chance that the totals not listed have together."""
    by_roll: NotRequired[dict[str, str]]
    keep: NotRequired[list[int | str]]
    chance_after: NotRequired[str]
    advice: NotRequired[str]


def answer(
    typed: str, deck: Ways | Callable[[], Ways], rolled: str | None = None, own: Own = NOTHING_OF_ITS_OWN
) -> Answer:
    asked = read(typed, deck, own=own)
    roll = None if rolled is None else read_roll(rolled, asked.question)
    result, left_out = worked_out(asked), Fraction(0)
    found: Answer = {"expression": " ".join(typed.split()), "reading": described(asked.question)}
    if not isinstance(asked.question, Sum):
        found["chance"] = str(result.figure)
    if result.by_total and not isinstance(asked.question, Test):
        found["distribution"], left_out = _distribution(asked, result)
    if isinstance(asked.question, Sum):
        found["mean"] = str(result.figure)
    if within := max(left_out, result.figure.within if isinstance(result.figure, Approximate) else 0):
        found["within"] = str(Fraction(1, 10 ** (len(str(int(1 / within))) - 1)))
    if result.play:
        found["by_roll"] = {str(rolls): str(chance) for rolls, chance in enumerate(result.by_roll, 1)}
    if result.play and roll is not None:
        keep, chance, words = advise(result.play, roll)
        found |= {"keep": keep, "chance_after": str(chance), "advice": words}
    return found


def _distribution(asked: Read, result: Result) -> tuple[dict[str, str], Fraction]:
    """With the most that it leaves out."""
    cases, (least, most) = result.cases, asked.followed
    ways = {total: holds + fails for total, (holds, fails) in sorted(result.by_total.items()) if least <= total <= most}
    if len(ways) > MOST_TOTALS:
        raise ValueError(
            f"These dice have more than {MOST_TOTALS:,} different totals, too many to list. Ask for a chance instead."
        )
    left_out = Fraction(cases - sum(ways.values()), cases)
    if not reach.is_approximate(asked.question):
        return {str(total): _reduced(count, cases) for total, count in ways.items()}, left_out
    chances = {total: Approximate.of_chance(Fraction(count, cases), reach.WITHIN) for total, count in ways.items()}
    return {str(total): str(chance) for total, chance in chances.items()}, max(left_out * 2, reach.WITHIN)


def _reduced(ways: int, cases: int) -> str:
    """As `Fraction` would write it, but sooner."""
    common = gcd(ways, cases)
    return "1" if ways == cases else f"{ways // common}/{cases // common}"
