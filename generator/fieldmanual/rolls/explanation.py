"""The figure that some dice give, with how it was counted."""

from collections.abc import Mapping
from fractions import Fraction

from fieldmanual.rolls import counting, reach
from fieldmanual.rolls.bins import binned
from fieldmanual.rolls.counting import Split
from fieldmanual.rolls.description import reading
from fieldmanual.rolls.expression import Sum, Test, Ways, pools_in
from fieldmanual.tables.table import Approximate
from fieldmanual.tables.working import Bar, Chart, Explanation
from fieldmanual.text.language import N_, _, grouped, pgettext

_MOST_BARS = 40
_LARGEST_COUNT = 10**15
"""A page counts in floating point, and a reader has had enough long before."""


def of_figure(typed: str, expression: Sum | Test, deck: Ways) -> tuple[Fraction, Explanation]:
    """The chance of a comparison, or else the mean."""
    return _of_chance(typed, expression, deck) if isinstance(expression, Test) else _of_mean(typed, expression, deck)


def _of_chance(typed: str, test: Test, deck: Ways) -> tuple[Fraction, Explanation]:
    by_total = counting.splits(test, deck)
    chance, (holds, fails) = counting.chance_from(test, by_total), counting.in_all(by_total)
    cases = holds + fails
    words, left = [reading(test), _cases(test, chance, cases)], ""
    if _is_countable(test, cases):
        words.append(_("It succeeds in {figure} of them.", figure=grouped(holds)))
        left = f"{grouped(holds)} ÷ {grouped(cases)}"
    return chance, Explanation(typed, words, _chart_of_test(test, by_total, deck), left)


def _chart_of_test(test: Test, by_total: Mapping[int, Split], deck: Ways) -> Chart | None:
    # With cards on both sides, what was counted on the left is not what was written there.
    if test.sides[0] != test.left or len(by_total) < 2 or reach.is_approximate(test):
        return None
    is_followed = reach.is_followed_to(test.left, deck)
    followed = {total: split for total, split in by_total.items() if is_followed(total)}
    legend = (pgettext("after a number of cases", "succeed"), pgettext("after a number of cases", "fail"))
    if rest := {total: split for total, split in by_total.items() if total not in followed}:
        if not reach.rises_without_limit(test.left):
            return None
        followed[min(rest)] = counting.in_all(rest)
    chart = _chart(_("Cases, by the total on the left"), followed, legend, test)
    if rest:
        label, *sizes = chart["bars"].pop()
        chart["bars"].append((f"{label.rstrip('…')}+", sizes[0], sizes[1], sizes[2]))
    return chart


def _of_mean(typed: str, total: Sum, deck: Ways) -> tuple[Fraction, Explanation]:
    ways, cases = counting.listed(total, deck)
    mean = counting.mean_of(total, deck, ways)
    words, left = [reading(total), _cases(total, mean, cases)], ""
    if not _explodes(total):
        words.append(_("Add up the totals of them all, and divide by their number."))
    if _is_countable(total, cases):
        left = f"{grouped(int(mean * cases))} ÷ {grouped(cases)}"
    by_total = {each: Split(count, 0) for each, count in ways.items()}
    chart = _chart(_("Cases, by their total"), by_total, (pgettext("after a number", "cases"), ""), total)
    return mean, Explanation(typed, words, chart, left)


def _explodes(expression: Sum | Test) -> bool:
    return any(pool.explosion for pool in pools_in(expression))


def _is_countable(expression: Sum | Test, cases: int) -> bool:
    return cases <= _LARGEST_COUNT and not _explodes(expression)


def _cases(expression: Sum | Test, figure: Fraction, cases: int) -> str:
    if isinstance(figure, Approximate):
        return _("Dice explode on both sides, so this figure is not exact. What is left out is too small to show.")
    if _explodes(expression):
        return _("A die may explode any number of times. The figure allows for them all, each by its chance.")
    if cases > _LARGEST_COUNT:
        return _("There are too many cases to write out here, but every one was counted.")
    if cases == 1:
        return _("Nothing is left to chance, so there is only one case.")
    if any(pool.changes for pool in pools_in(expression)):
        said = N_("Counting every extra roll, whether or not it is needed, there are {ways} equally likely cases.")
        return _(said, ways=grouped(cases))
    return _("There are {ways} cases, all equally likely.", ways=grouped(cases))


def _chart(caption: str, by_total: Mapping[int, Split], legend: tuple[str, str], expression: Sum | Test) -> Chart:
    weights = {total: sum(split) for total, split in by_total.items()}
    cases = sum(weights.values())
    exact = _is_countable(expression, cases)
    shrink = 1 if exact else max(cases // 10**6, 1)
    bars: list[Bar] = []
    for label, totals in binned(weights, _MOST_BARS).items():
        holds, fails = counting.in_all({total: by_total[total] for total in totals})
        # A bar for several totals has no room for both ends.
        bars.append((label if len(totals) == 1 else f"{totals[0]}…", holds // shrink, 0, fails // shrink))
    return {"caption": caption, "bars": bars, "target": "", "legend": [legend[0], "", legend[1]], "exact": exact}
