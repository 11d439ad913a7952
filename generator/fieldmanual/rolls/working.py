"""The figure that some dice give, with how it was counted."""

from collections.abc import Mapping
from fractions import Fraction

from fieldmanual.language import _, grouped, pgettext
from fieldmanual.rolls import counting
from fieldmanual.rolls.bins import binned
from fieldmanual.rolls.counting import Split, Ways
from fieldmanual.rolls.expression import Sum, Test, pools_in
from fieldmanual.strategy.working import Bar, Chart, Explanation

_MOST_BARS = 40
_LARGEST_COUNT = 10**15
"""A page counts in floating point, and a reader has had enough long before."""


def of_chance(typed: str, test: Test, deck: Ways) -> tuple[Fraction, Explanation]:
    by_total = counting.splits(test, deck)
    holds, fails = counting.in_all(by_total)
    cases = holds + fails
    words, left = [_cases(test, cases)], ""
    if cases <= _LARGEST_COUNT:
        words.append(_("It succeeds in {figure} of them.", figure=grouped(holds)))
        left = f"{grouped(holds)} ÷ {grouped(cases)}"
    # With cards on both sides, what was counted on the left is not what was written there.
    drawable = test.sides[0] == test.left and len(by_total) > 1
    chart = (
        _chart(
            _("Cases, by the total on the left"),
            by_total,
            (pgettext("after a number of cases", "succeed"), pgettext("after a number of cases", "fail")),
        )
        if drawable
        else None
    )
    return Fraction(holds, cases), Explanation(typed, words, chart, left)


def of_mean(typed: str, total: Sum, deck: Ways) -> tuple[Fraction, Explanation]:
    ways = counting.ways_of(total, deck)
    cases, mean = sum(ways.values()), counting.mean(ways)
    words = [_cases(total, cases), _("Add up the totals of them all, and divide by their number.")]
    left = f"{grouped(int(mean * cases))} ÷ {grouped(cases)}" if cases <= _LARGEST_COUNT else ""
    chart = _chart(
        _("Cases, by their total"),
        {each: Split(count, 0) for each, count in ways.items()},
        (pgettext("after a number", "cases"), ""),
    )
    return mean, Explanation(typed, words, chart, left)


def _cases(expression: Sum | Test, cases: int) -> str:
    if cases > _LARGEST_COUNT:
        return _("There are too many cases to write out here, but every one was counted.")
    if cases == 1:
        return _("Nothing is left to chance, so there is only one case.")
    if any(pool.changes for pool in pools_in(expression)):
        return _(
            "Counting every extra roll, whether or not it is needed, there are {ways} equally likely cases.",
            ways=grouped(cases),
        )
    return _("There are {ways} cases, all equally likely.", ways=grouped(cases))


def _chart(caption: str, by_total: Mapping[int, Split], legend: tuple[str, str]) -> Chart:
    weights = {total: sum(split) for total, split in by_total.items()}
    cases = sum(weights.values())
    shrink = 1 if cases <= _LARGEST_COUNT else cases // 10**6
    bars: list[Bar] = []
    for label, totals in binned(weights, _MOST_BARS).items():
        holds, fails = counting.in_all({total: by_total[total] for total in totals})
        # A bar for several totals has no room for both ends.
        bars.append((label if len(totals) == 1 else f"{totals[0]}…", holds // shrink, 0, fails // shrink))
    return {"caption": caption, "bars": bars, "target": "", "legend": [legend[0], "", legend[1]], "exact": shrink == 1}
