"""The number of equally likely cases that give each total. Sums are convolved; icepool keeps and deals."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from operator import mul
from typing import NamedTuple, TypeVar

import icepool

from fieldmanual.rolls import exploding, reach
from fieldmanual.rolls.effort import SPARSEST
from fieldmanual.rolls.exploding import Chain, chain_of, die_reach, regular_from
from fieldmanual.rolls.expression import COMPARISONS, Pool, Sum, Test, Ways
from fieldmanual.tables.convolution import convolved
from fieldmanual.tables.table import Approximate

_Addend = TypeVar("_Addend")


class Split(NamedTuple):
    holds: int
    fails: int


def _mean(ways: Ways) -> Fraction:
    return Fraction(sum(total * cases for total, cases in ways.items()), sum(ways.values()))


def mean_of(total: Sum, deck: Ways, ways: Ways | None = None) -> Fraction:
    """`ways` are those of the total, if they have been counted already."""
    endless = [(times, part) for times, part in total.terms if isinstance(part, Pool) and part.is_endless]
    if endless or ways is None:
        ways = ways_of(replace(total, terms=tuple(term for term in total.terms if term not in endless)), deck)
    mean = _mean(ways) + sum(times * _endless_mean(pool) for times, pool in endless)
    doubt = reach.weight_of_approximate(total)
    return Approximate.of(mean, doubt * reach.WITHIN) if doubt else mean


def _endless_mean(pool: Pool) -> Fraction:
    if pool.is_by_the_die:
        die = _exploded_die(pool, regular_from(pool) + max(pool.faces) - min(pool.faces))
        return exploding.mean_of_kept(pool, die)
    dropped = (replace(pool, picks=(replace(pick, keeps=True),)) for pick in pool.picks)
    return pool.count * chain_of(pool).mean - sum(_mean(_rolled(each)) for each in dropped)


def listed(total: Sum, deck: Ways) -> tuple[Ways, int]:
    """The totals that have been followed to the end, and the number of cases in all."""
    ways, is_followed = ways_of(total, deck), reach.is_followed_to(total, deck)
    return {each: cases for each, cases in ways.items() if is_followed(each)}, sum(ways.values())


def chance(test: Test, deck: Ways) -> Fraction:
    return chance_from(test, splits(test, deck))


def chance_from(test: Test, by_total: Mapping[int, Split]) -> Fraction:
    holds, fails = in_all(by_total)
    counted = Fraction(holds, holds + fails)
    return Approximate.of_chance(counted, reach.WITHIN) if reach.is_approximate(test) else counted


def in_all(by_total: Mapping[int, Split]) -> Split:
    return Split(*map(sum, zip(*by_total.values())))


def splits(test: Test, deck: Ways) -> dict[int, Split]:
    """By the total on the left."""
    left, right = (ways_of(side, deck) for side in test.sides)
    totals = sorted(right)
    up_to = [0, *accumulate(right[total] for total in totals)]
    compare, every = COMPARISONS[test.comparison], up_to[-1]
    found = {}
    for total, cases in left.items():
        lower, not_higher = up_to[bisect_left(totals, total)], up_to[bisect_right(totals, total)]
        # The cases on the right, by how far the left is above them: a bit, not at all, or a bit below.
        by_margin = {1: lower, 0: not_higher - lower, -1: every - not_higher}
        holding = sum(ways for margin, ways in by_margin.items() if compare(margin, 0))
        found[total] = Split(cases * holding, cases * (every - holding))
    return found


def ways_of(total: Sum, deck: Ways) -> Ways:
    ways: Ways = _dealt(total.cards, deck) if total.cards else {0: 1}
    for times, part in total.terms:
        if isinstance(part, Pool):
            ways = _added(ways, _times(_rolled(part), times))
        elif isinstance(part, Test):
            holds, fails = in_all(splits(part, deck))
            ways = _added(ways, _times({1: holds, 0: fails}, times))
    return {each + total.constant: cases for each, cases in ways.items() if cases}


def _times(ways: Ways, times: int) -> Ways:
    if times == 0:
        return {0: sum(ways.values())}
    return {total * times: cases for total, cases in ways.items()}


def _added(first: Ways, second: Ways) -> Ways:
    if first == {0: 1}:
        return second
    ranges = [range(min(ways), max(ways) + 1) for ways in (first, second)]
    if len(ranges[0]) * len(ranges[1]) > SPARSEST * len(first) * len(second):
        return dict((icepool.Die(first) + icepool.Die(second)).items())
    dense = ([ways.get(total, 0) for total in totals] for ways, totals in zip((first, second), ranges))
    return {total: cases for total, cases in enumerate(convolved(*dense), ranges[0][0] + ranges[1][0]) if cases}


def _repeated(die: Ways, count: int) -> Ways:
    """A die with no gap between its results is convolved as it stands."""
    if count <= 1:
        return die if count else {0: 1}
    if len(die) > max(die) - min(die):
        counts = _by_doubling([die[total] for total in sorted(die)], count, convolved)
        return dict(enumerate(counts, count * min(die)))
    return _by_doubling(die, count, _added)


def _by_doubling(one: _Addend, count: int, add: Callable[[_Addend, _Addend], _Addend]) -> _Addend:
    if count == 1:
        return one
    half = _by_doubling(one, count // 2, add)
    doubled = add(half, half)
    return add(doubled, one) if count % 2 else doubled


def _chained(chain: Chain, count: int, distance: int) -> Ways:
    """The total of that many dice. Whatever is that far above the lowest, or further, is put together there."""
    stopping = _repeated(chain.stopping, count)
    if not chain.exploding:
        return stopping
    cap = min(stopping) + distance
    near = {total: cases for total, cases in stopping.items() if total < cap}
    ways = _added(near, exploding.added_by_explosions(chain, count, distance))
    below = {total: cases for total, cases in ways.items() if total < cap and cases}
    return below | {cap: chain.cases ** (count + exploding.most_explosions(chain, distance)) - sum(below.values())}


def _exploded_die(pool: Pool, distance: int) -> Ways:
    die = _chained(chain_of(pool), 1, distance)
    return pool.later_reroll.applied(die) if pool.later_reroll else die


def _rolled(pool: Pool) -> Ways:
    if pool.brings_dice and pool.picks:
        return exploding.picked_from_more_dice(pool)
    if pool.explosion and not pool.is_by_the_die:
        return _chained(chain_of(pool), pool.count, pool.reach) if pool.count else {0: 1}
    die = _exploded_die(pool, die_reach(pool)) if pool.explosion else pool.die
    successes = set(filter(pool.success.holds, die)) if pool.success else None
    if pool.keeps_all:
        if successes is not None:
            hits = sum(die[result] for result in successes)
            die = {1: hits, 0: sum(die.values()) - hits}
        return _repeated(die, pool.count)
    alike, kept = icepool.Die(die), pool.kept
    if successes is not None:
        result = alike.pool(pool.count)[kept.start : kept.stop].keep_outcomes(successes).size()
    elif kept.start == 0:
        result = alike.lowest(pool.count, len(kept))
    elif kept.stop == pool.count:
        result = alike.highest(pool.count, len(kept))
    else:
        result = alike.pool(pool.count)[kept.start : kept.stop].sum()
    return dict(result.items())


def _dealt(multipliers: list[int], deck: Ways) -> Ways:
    if len(multipliers) == 1:
        return _times(deck, multipliers[0])
    cards = icepool.Deck(deck)
    if len(set(multipliers)) == 1:
        return _times(dict(cards.deal(len(multipliers)).sum().items()), multipliers[0])
    ways: Counter[int] = Counter()
    for hand, cases in cards.sequence(len(multipliers)).items():
        ways[sum(map(mul, multipliers, hand))] += cases
    return ways
