"""How far to follow dice whose total has no limit.

If all such dice push the same way, there is a total past which nothing changes, and the answer is exact. If they push
against each other there is none, so they are followed until almost no chance is left.
"""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from math import ceil, log
from typing import cast

from fieldmanual.rolls.exploding import Chain, chain_of
from fieldmanual.rolls.expression import Card, Pool, Sum, Term, Test, Ways, pools_in

WITHIN = Fraction(1, 10**9)
MOST_RESULTS_TO_KEEP = 200
"""Of one die. icepool goes a level deeper for each, and Python's stack is only so deep."""
_MOST_EXPLOSIONS = 100_000
"""Far past the limit on digits, which then refuses the dice."""


def with_reach(expression: Sum | Test, deck: Ways) -> Sum | Test:
    endless = sum(pool.is_endless for pool in pools_in(expression))
    # Half of what may be lost is kept for rounding.
    return _planned(expression, deck, float(WITHIN) / 2 / endless) if endless else expression


def is_approximate(expression: Sum | Test) -> bool:
    total = _margin(expression)
    return len(_directions(total)) > 1 or bool(weight_of_approximate(total))


def weight_of_approximate(total: Sum) -> int:
    """How many times over a sum counts comparisons that are not exact."""
    return sum(abs(times) for times, part in total.terms if isinstance(part, Test) and is_approximate(part))


def is_followed_to(total: Sum, deck: Ways) -> Callable[[int], bool]:
    """Whether every way of making a total has been counted."""
    if len(directions := _directions(total)) != 1:
        return lambda _total: True
    (direction,) = directions
    beyond = _least(total * direction, deck) + min(abs(times) * pool.reach for times, pool in _endless(total))
    return lambda each: each * direction < beyond


def rises_without_limit(total: Sum) -> bool:
    return _directions(total) == {1}


def _margin(expression: Sum | Test) -> Sum:
    return expression.left + expression.right * -1 if isinstance(expression, Test) else expression


def _endless(total: Sum) -> list[tuple[int, Pool]]:
    return [(times, part) for times, part in total.terms if times and isinstance(part, Pool) and part.is_endless]


def _directions(total: Sum) -> set[int]:
    return {1 if times > 0 else -1 for times, _pool in _endless(total)}


def _ends(part: Pool | Card | Test, deck: Ways) -> tuple[int, int]:
    """Endless dice count as their lowest total."""
    if isinstance(part, Pool):
        return part.lowest, part.lowest if part.is_endless else part.highest
    return (min(deck, default=0), max(deck, default=0)) if isinstance(part, Card) else (0, 1)


def _least(total: Sum, deck: Ways) -> int:
    return total.constant + sum(min(times * end for end in _ends(part, deck)) for times, part in total.terms)


def _planned(expression: Sum | Test, deck: Ways, unlikely: float) -> Sum | Test:
    margin = _margin(expression)
    directions = _directions(margin)
    needed = None
    if len(directions) == 1 and isinstance(expression, Test):
        needed = 1 - _least(margin * min(directions), deck)
    elif len(directions) == 1:
        needed = _worth_listing(margin, deck, unlikely)

    def planned(term: Term) -> Term:
        times, part = term
        if isinstance(part, Test):
            return Term(times, cast(Test, _planned(part, deck, unlikely)))
        if not isinstance(part, Pool) or not part.is_endless or not times:
            return term
        reach = _likely_reach(part, unlikely) if needed is None else ceil(Fraction(needed, abs(times)))
        return Term(times, replace(part, reach=max(reach, 1)))

    def side(total: Sum) -> Sum:
        return replace(total, terms=tuple(map(planned, total.terms)))

    if isinstance(expression, Test):
        return replace(expression, left=side(expression.left), right=side(expression.right))
    return side(expression)


def _worth_listing(total: Sum, deck: Ways, unlikely: float) -> int:
    """How far a list of totals goes from its least."""
    distance, endless = -_least(total * -1, deck) - _least(total, deck), _endless(total)
    for times, pool in endless:
        stopping = chain_of(pool).stopping
        others = (len(pool.kept) - 1) * (max(stopping) - min(stopping)) // 2 if pool.is_by_the_die else 0
        distance += abs(times) * (_likely_reach(pool, unlikely) + others)
    keeping = [abs(times) for times, pool in endless if pool.is_by_the_die and pool.picks]
    return min([distance, *(times * (MOST_RESULTS_TO_KEEP - 1) for times in keeping)])


def _likely_reach(pool: Pool, unlikely: float) -> int:
    """Only with that chance does it go further."""
    chain = chain_of(pool)
    if pool.is_by_the_die:
        explosions = _likely_explosions(chain, 1, unlikely / pool.count)
        return max(chain.stopping) + explosions * max(chain.exploding) + 1 - min(pool.faces)
    explosions = _likely_explosions(chain, pool.count, unlikely)
    return pool.count * max(*chain.stopping, 0) + explosions * max(chain.exploding) + 1 - pool.lowest


def _likely_explosions(chain: Chain, dice: int, unlikely: float) -> int:
    """Past its peak, each further explosion is less likely by a ratio that only falls, so a series bounds the rest."""
    again = sum(chain.exploding.values()) / chain.cases
    log_of_next = dice * log(1 - again)
    for explosions in range(_MOST_EXPLOSIONS):
        log_of_next += log(again * (dice + explosions) / (explosions + 1))
        ratio = again * (dice + explosions + 1) / (explosions + 2)
        if ratio < 1 and log_of_next - log(1 - ratio) < log(unlikely):
            return explosions
    return _MOST_EXPLOSIONS
