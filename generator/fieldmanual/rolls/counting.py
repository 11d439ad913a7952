"""The number of equally likely cases that give each total, or that make a claim hold."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from fieldmanual.rolls import exploding, ranking
from fieldmanual.rolls.dealing import dealt
from fieldmanual.rolls.expression import Best, Cards, Divided, Has, Part, Repeat, Sum, Test, Wins, quotient
from fieldmanual.rolls.more_dice import picked_from_more_dice
from fieldmanual.rolls.patterns import Pattern
from fieldmanual.rolls.pool import COMPARISONS, Pool, Ways
from fieldmanual.rolls.sums import NOTHING, added, mixed, repeated, summed_by_count, times


class Split(NamedTuple):
    holds: int
    fails: int


def in_all(by_total: Mapping[int, Split]) -> Split:
    return Split(*map(sum, zip(*by_total.values())))


def splits(test: Test, deck: Ways) -> dict[int, Split]:
    """By the total on the left."""
    left, right = (ways_of(side, deck) for side in test.sides)
    totals = sorted(right)
    up_to = [0, *accumulate(right[total] for total in totals)]
    if_above, if_equal, if_below = (COMPARISONS[test.comparison](margin, 0) for margin in (1, 0, -1))
    found, every = {}, up_to[-1]
    for total, cases in left.items():
        lower, not_higher = up_to[bisect_left(totals, total)], up_to[bisect_right(totals, total)]
        holding = lower if if_above else every - not_higher if if_below else 0
        holding += not_higher - lower if if_equal else 0
        found[total] = Split(cases * holding, cases * (every - holding))
    return found


def splits_by_count(has: Has, deck: Ways, in_full: bool = False) -> dict[int, Split]:
    """By what its first clause counts, if that is counted `in_full`. Otherwise all stand under 0."""
    pattern, found = Pattern(has, in_full), dict[int, Split]()
    for tally, cases in pattern.tallies(deck).items():
        count = pattern.count_in(tally, has.choices[0][0]) if in_full else 0
        holds, fails = found.get(count, (0, 0))
        found[count] = Split(holds + cases, fails) if pattern.holds(tally) else Split(holds, fails + cases)
    return found


def ways_of(total: Sum, deck: Ways) -> Ways:
    ways = dealt(cards, deck) if (cards := total.cards) else NOTHING
    for factor, part in total.terms:
        if not isinstance(part, Cards):
            ways = added(ways, times(ways_of_part(part, deck), factor))
    return {each + total.constant: cases for each, cases in ways.items() if cases}


def ways_of_part(part: Part, deck: Ways) -> Ways:
    match part:
        case Pool():
            return rolled(part)
        case Cards():
            return dealt(Sum.of(part).cards, deck)
        case Best():
            return ranking.best([ways_of(roll, deck) for roll in part.rolls], part.pick)
        case Divided():
            ways: defaultdict[int, int] = defaultdict(int)
            for total, cases in ways_of(part.total, deck).items():
                ways[quotient(total, part.by, part.rounds_up)] += cases
            return ways
        case Repeat():
            return _repeated(part, deck)
        case Wins():
            return ranking.wins(part.first, part.second)
        case Test() | Has():
            holds, fails = in_all(splits(part, deck) if isinstance(part, Test) else splits_by_count(part, deck))
            return {1: holds, 0: fails}


def rolled(pool: Pool) -> Ways:
    if pool.is_empty:
        return NOTHING
    if pool.brings_dice and pool.picks:
        return picked_from_more_dice(pool)
    if pool.explosion and not pool.is_by_the_die:
        return exploding.chained(exploding.chain_of(pool), pool.count, pool.reach)
    die = exploding.exploded_die(pool, exploding.die_reach(pool)) if pool.explosion else pool.die
    return repeated(pool.worths(die), pool.count) if pool.keeps_all else ranking.kept(pool, die)


def _repeated(repeat: Repeat, deck: Ways) -> Ways:
    pool = repeat.pool
    if exploding.is_one_chain(repeat):
        return exploding.chained(*exploding.chain_through(repeat), pool.reach)
    counts = ways_of(repeat.number, deck)
    if pool.explosion or pool.picks:
        return mixed([(cases, rolled(pool.of(count))) for count, cases in counts.items()])
    return summed_by_count(counts, pool.worths(pool.die), max(counts))
