"""How far to follow dice whose total has no limit.

Each part of a question has a window: the totals that must be told apart. Where the window has a top, all that is
higher counts as one, and the answer is exact. Where it has none, as when dice explode on both sides, they are
followed until almost no chance is left.
"""

from dataclasses import replace
from fractions import Fraction
from math import comb, inf, isinf, log
from typing import NamedTuple

from fieldmanual.rolls.exploding import Chain, chain_of, is_one_chain
from fieldmanual.rolls.expression import (
    Best,
    Cards,
    Dealt,
    Divided,
    Has,
    Part,
    Question,
    Repeat,
    Sum,
    Term,
    Test,
    Wins,
    all_in,
    pools_in,
    quotient,
)
from fieldmanual.rolls.pool import MOST_DICE, Pool, Ways

WITHIN = Fraction(1, 10**9)
_MOST_EXPLOSIONS = 100_000
"""Far past the limit on digits, which then refuses the dice."""
_TOO_RARE_TO_CHART = 0.01


class Bounds(NamedTuple):
    """Each is whole, or infinite."""

    least: float
    most: float

    def times(self, factor: int) -> "Bounds":
        return Bounds(*sorted((self.least * factor, self.most * factor))) if factor else Bounds(0, 0)

    def before_multiplying(self, factor: int) -> "Bounds":
        """The whole numbers that come within these when they are multiplied."""
        if not factor:
            return Bounds(0, 0)
        least, most = self if factor > 0 else self.times(-1)
        return Bounds(_divided(least, abs(factor), rounds_up=True), _divided(most, abs(factor)))

    def holds(self, total: int) -> bool:
        return self.least <= total <= self.most


EVERYTHING = Bounds(-inf, inf)
_A_TIE = Bounds(0, 0)
"""The window of a comparison's margin: it matters only which side of this it is on."""


def _divided(number: float, by: int, rounds_up: bool = False) -> float:
    return number if isinf(number) else quotient(int(number), by, rounds_up)


def bounds(part: Sum | Part, deck: Ways, unlikely: float = 0) -> Bounds:
    """With `unlikely`, each endless pool ends at a total that it passes only with that chance."""
    match part:
        case Sum():
            ends = [_ends(each, deck, unlikely).times(times) for times, each in part.terms]
            return Bounds(*map(sum, zip((part.constant, part.constant), *ends)))
        case Pool() if part.is_endless:
            return Bounds(part.lowest, _likely_highest(part, unlikely) if unlikely else inf)
        case Pool():
            return Bounds(part.lowest, part.highest)
        case Cards():
            worths = list(map(Dealt(1, part.worths).worth, deck))
            return Bounds(min(worths), max(worths)).times(part.count)
        case Best():
            by_end = zip(*(bounds(roll, deck, unlikely) for roll in part.rolls))
            return Bounds(*(sum(sorted(ends, reverse=part.pick.highest)[: part.pick.number]) for ends in by_end))
        case Divided():
            return Bounds(*(_divided(end, part.by, part.rounds_up) for end in bounds(part.total, deck, unlikely)))
        case Repeat():
            fewest, most = bounds(part.number, deck, unlikely)
            few, many = (bounds(part.pool.of(_dice(count)), deck, unlikely) for count in (fewest, most))
            if isinf(most) and not any(pick.keeps for pick in part.pool.picks):
                many = Bounds(*(end * inf if end else 0 for end in many))
            return Bounds(min(few.least, many.least), max(few.most, many.most))
        case Wins():
            return Bounds(0, min(part.first.count, part.second.count))
        case Test() | Has():
            return Bounds(0, 1)


def _ends(part: Part, deck: Ways, unlikely: float) -> Bounds:
    """An end that it really has is kept, however unlikely."""
    ends = bounds(part, deck)
    if not unlikely or not any(map(isinf, ends)):
        return ends
    return Bounds(*(likely if isinf(end) else end for end, likely in zip(ends, bounds(part, deck, unlikely))))


def _dice(count: float) -> int:
    """Any other number of them is refused later."""
    return int(min(max(count, 0), 2 * MOST_DICE))


def is_approximate(question: Question | Part) -> bool:
    return any(pool.is_cut_short for pool in pools_in(question))


def has_exact_mean(part: Sum | Part, deck: Ways) -> bool:
    """The mean of a sum is the sum of the means, and an exploding pool has a formula for its own."""
    if isinstance(part, Sum):
        return all(has_exact_mean(each, deck) for times, each in part.terms if times)
    if isinstance(part, Repeat):
        return has_exact_mean(part.number, deck) and (not part.pool.picks or _is_counted_whole(part.number, deck))
    return isinstance(part, Pool) or _is_counted_whole(part, deck)


def _is_counted_whole(part: Sum | Part, deck: Ways) -> bool:
    return not any(map(isinf, bounds(part, deck))) and not is_approximate(part)


def with_reach(question: Question, deck: Ways, for_a_chart: bool = False) -> tuple[Question, Bounds]:
    """With the totals that are followed to the end: its own, or those on the left of its comparison."""
    if not isinstance(question, Sum | Test) or not any(pool.explosion for pool in pools_in(question)):
        return question, EVERYTHING
    # Half of what may be lost is kept for rounding.
    unlikely = float(WITHIN) / 2 / sum(1 for _pool in pools_in(question))
    if isinstance(question, Test):
        aims, ends = bounds(question.right, deck), _endless_ends(question.left)
        spare = _window_for_a_chart(question, deck) if for_a_chart else _A_TIE
        followed = Bounds(
            aims.least + spare.least if -1 in ends else -inf, aims.most + spare.most if 1 in ends else inf
        )
        return _Plan(deck, unlikely).test(question, spare), followed
    planned, followed = _listed(question, deck, unlikely)
    if has_exact_mean(planned, deck):
        return planned, followed
    # What is left out takes less than its chance, times the width of all the likely totals, from the mean.
    widths = (bounds(each, deck, unlikely) for each in all_in(question) if isinstance(each, Sum))
    return _listed(question, deck, unlikely / max(most - least + 1 for least, most in widths))


def _endless_ends(part: Sum | Part) -> set[int]:
    """1 if explosions raise it, and -1 if they lower it."""
    match part:
        case Sum():
            return {end if times > 0 else -end for times, each in part.terms for end in _endless_ends(each)}
        case Best():
            return {end for roll in part.rolls for end in _endless_ends(roll)}
        case Divided():
            return _endless_ends(part.total)
        case Repeat():
            ends = _endless_ends(part.number) | _endless_ends(part.pool.of(MOST_DICE))
            return {1, -1} if ends and (min(part.pool.die) < 0 or part.pool.picks) else ends
    return {1} if isinstance(part, Pool) and part.is_endless else set()


def _listed(total: Sum, deck: Ways, unlikely: float) -> tuple[Sum, Bounds]:
    ends, likely = bounds(total, deck), bounds(total, deck, unlikely)
    window = Bounds(likely.least if isinf(ends.least) else -inf, likely.most if isinf(ends.most) else inf)
    return _Plan(deck, unlikely).sum(total, window), window


def _window_for_a_chart(test: Test, deck: Ways) -> Bounds:
    """Of the margin by which the left is higher. A chart goes on past the aim."""
    least, most = bounds(test.left + test.right * -1, deck, _TOO_RARE_TO_CHART)
    return Bounds(min(least, 0), max(most, 0))


class _Plan(NamedTuple):
    deck: Ways
    unlikely: float

    def test(self, test: Test, window: Bounds) -> Test:
        margin, own = self.sum(test.left + test.right * -1, window).terms, len(test.left.terms)
        right = Sum(-test.right.constant, margin[own:]) * -1
        return Test(Sum(test.left.constant, margin[:own]), test.comparison, right)

    def sum(self, total: Sum, window: Bounds) -> Sum:
        ends, terms = [bounds(part, self.deck).times(times) for times, part in total.terms], []
        for at, (times, part) in enumerate(total.terms):
            others = Bounds(*map(sum, zip((total.constant, total.constant), *ends[:at], *ends[at + 1 :])))
            share = Bounds(window.least - others.most, window.most - others.least)
            terms.append(Term(times, self._part(part, share.before_multiplying(times))))
        return Sum(total.constant, tuple(terms))

    def _part(self, part: Part, window: Bounds) -> Part:
        match part:
            case Pool():
                return self._pool(part, window.most - part.lowest)
            case Test():
                return self.test(part, _A_TIE)
            case Divided():
                spare = part.by - 1
                wider = Bounds(window.least * part.by - spare, window.most * part.by + spare)
                return part._replace(total=self.sum(part.total, wider))
            case Best():
                return self._best(part, window)
            case Repeat():
                return self._repeat(part, window)
        return part

    def _pool(self, pool: Pool, distance: float) -> Pool:
        """`distance` is from its lowest total to the top of its window."""
        if not pool.is_endless:
            return pool
        if isinf(distance):
            return replace(pool, reach=_likely_highest(pool, self.unlikely) + 1 - pool.lowest, is_cut_short=True)
        return replace(pool, reach=max(int(distance) + 1, 1))

    def _best(self, best: Best, window: Bounds) -> Best:
        leasts, mosts = map(sorted, zip(*(bounds(roll, self.deck) for roll in best.rolls)))
        number = best.pick.number
        others = Bounds(leasts[0], mosts[-1]).times(number - 1)
        least, most = window.least - others.most, window.most - others.least
        # A result that enough other rolls are sure to beat is never kept.
        own = (
            Bounds(max(least, leasts[-number]), most)
            if best.pick.highest
            else Bounds(least, min(most, mosts[number - 1]))
        )
        return best._replace(rolls=tuple(self.sum(roll, own) for roll in best.rolls))

    def _repeat(self, repeat: Repeat, window: Bounds) -> Repeat:
        distance = window.most - bounds(repeat, self.deck).least
        if is_one_chain(repeat):
            likely = bounds(repeat, self.deck, self.unlikely).most
            reach = max(int(likely if isinf(distance) else window.most) + 1, 1)
            return repeat._replace(pool=replace(repeat.pool, reach=reach, is_cut_short=isinf(distance)))
        # If every die adds something, too many dice take the total past the window.
        each = 0 if repeat.pool.picks else repeat.pool.lowest
        enough = _divided(window.most, each) if each > 0 else inf
        number = self.sum(repeat.number, Bounds(-inf, enough if enough < MOST_DICE else inf))
        most = _dice(bounds(repeat.number, self.deck, self.unlikely).most)
        return Repeat(number, self._pool(repeat.pool.of(most), distance).of(1))


def _likely_highest(pool: Pool, unlikely: float) -> int:
    """Only with that chance is its total higher."""
    chain, dice, choices = chain_of(pool), pool.count, 1
    if pool.is_by_the_die:
        # The dice that are kept may be any of them, and each may have been rolled twice.
        dice = len(pool.kept)
        choices = comb(pool.count, dice) * (2**dice if pool.later_reroll else 1)
    explosions = _likely_explosions(chain, dice, log(unlikely) - log(choices))
    return dice * max(*chain.stopping, 0) + explosions * max(chain.exploding)


def _likely_explosions(chain: Chain, dice: int, log_of_unlikely: float) -> int:
    """Past its peak, each further explosion is less likely by a ratio that only falls, so a series bounds the rest."""
    again = sum(chain.exploding.values()) / chain.cases
    log_of_next = dice * log(1 - again)
    for explosions in range(_MOST_EXPLOSIONS):
        log_of_next += log(again * (dice + explosions) / (explosions + 1))
        ratio = again * (dice + explosions + 1) / (explosions + 2)
        if ratio < 1 and log_of_next - log(1 - ratio) < log_of_unlikely:
            return explosions
    return _MOST_EXPLOSIONS
