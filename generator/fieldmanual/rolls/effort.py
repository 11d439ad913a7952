"""How large an expression's answer will be, and how long it will take, reckoned before any of it is worked out.

The costs are in seconds on a slow core, and err on the long side.
"""

from math import comb, gcd, log10, perm
from typing import NamedTuple

from fieldmanual.rolls.exploding import Chain, chain_of, die_reach, most_explosions, regular_from
from fieldmanual.rolls.expression import Pool, Sum, Test, Ways
from fieldmanual.rolls.reach import MOST_RESULTS_TO_KEEP
from fieldmanual.text.language import in_words

MOST_TOTALS, MOST_DIGITS, MOST_SECONDS = 25_000, 2000, 10
MOST_CARDS = 5
SPARSEST = 100
"""Convolving visits the gaps between totals too. Past this many steps for each that is needed, icepool is quicker."""

_A_STEP_OF_CONVOLUTION, _A_STEP_OF_ICEPOOL, _A_STEP_OF_KEEPING, _A_DEAL = 1.5e-9, 1.5e-6, 2e-7, 2e-5
_A_STEP_OF_FRACTIONS = 1e-5
_DIGITS_A_MODULUS = 7


class _Size(NamedTuple):
    totals: int
    span: int
    """From the lowest total to the highest."""
    digits: float
    """In the number of cases."""
    seconds: float = 0.0


def checked_effort(expression: Sum | Test, deck: Ways) -> float:
    if expression.deals > 1:
        raise ValueError("Several cards can only be added or compared directly, not in comparisons of their own.")
    size = _of_test(expression, deck) if isinstance(expression, Test) else _of_sum(expression, deck)
    return _checked(size).seconds


def _checked(size: _Size) -> _Size:
    if size.totals > MOST_TOTALS:
        raise ValueError(f"These dice have more than {MOST_TOTALS:,} different totals. Use fewer, or smaller ones.")
    if size.digits > MOST_DIGITS:
        raise ValueError(f"The fractions would have more than {MOST_DIGITS:,} digits. Use fewer dice.")
    if size.seconds > MOST_SECONDS:
        raise ValueError(
            f"That could take more than {MOST_SECONDS} seconds to work out exactly. Roll fewer dice, or keep fewer."
        )
    return size


def _of_test(test: Test, deck: Ways) -> _Size:
    left, right = (_of_sum(side, deck) for side in test.sides)
    return _Size(2, 1, left.digits + right.digits, left.seconds + right.seconds)


def _of_sum(total: Sum, deck: Ways) -> _Size:
    size = _of_cards(total.cards, deck) if total.cards else _Size(1, 0, 0)
    for times, part in total.terms:
        if isinstance(part, Pool | Test):
            own = _of_pool(part) if isinstance(part, Pool) else _of_test(part, deck)
            size = _added(size, own._replace(span=own.span * abs(times)))
    return size


def _added(first: _Size, second: _Size, most_totals: int | None = None) -> _Size:
    span, digits, pairs = first.span + second.span, first.digits + second.digits, first.totals * second.totals
    steps, moduli = (first.span + 1) * (second.span + 1), 1 + digits / _DIGITS_A_MODULUS
    if steps <= SPARSEST * pairs:
        seconds = moduli * (steps * _A_STEP_OF_CONVOLUTION + span * _A_STEP_OF_ICEPOOL)
    else:
        seconds = pairs * _A_STEP_OF_ICEPOOL * (1 + digits / 200)
    totals = min(span + 1, pairs, most_totals or pairs)
    return _checked(_Size(totals, span, digits, first.seconds + second.seconds + seconds))


def _of_die(die: Ways) -> _Size:
    return _Size(len(die), max(die) - min(die), log10(sum(die.values())), len(die) * 20 * _A_STEP_OF_ICEPOOL)


def _of_chain(chain: Chain, count: int, reach: int) -> _Size:
    stopping = _repeated(_of_die(chain.stopping), count)
    if not chain.exploding:
        return stopping
    amounts = reach // gcd(*chain.exploding) + 1
    digits = (count + most_explosions(chain, reach)) * log10(chain.cases) - stopping.digits
    seconds = amounts * len(chain.exploding) * _A_STEP_OF_ICEPOOL * (1 + digits / 500)
    near = stopping._replace(totals=min(stopping.totals, reach), span=min(stopping.span, reach))
    size = _added(near, _checked(_Size(amounts, reach, digits, seconds)), reach + 1)
    return size._replace(span=reach)


def _of_exploded_die(pool: Pool) -> _Size:
    chain = chain_of(pool)
    die = _of_chain(chain, 1, die_reach(pool))
    if pool.is_endless:
        # For its mean, which takes every number up to there.
        numbers = regular_from(pool) + max(pool.faces) - min(pool.faces)
        powers = 1 if pool.keeps_all else pool.count
        seconds = _of_chain(chain, 1, numbers).seconds + (numbers + powers) * powers * _A_STEP_OF_FRACTIONS
        die = die._replace(seconds=die.seconds + seconds)
    return die._replace(digits=2 * die.digits) if pool.later_reroll else die


def _of_picking(pool: Pool) -> _Size:
    """From dice that bring more dice. For each face, every state meets every number of dice that may show it."""
    assert pool.explosion
    (pick,), faces = pool.picks, len(pool.die)
    exploding = sum(map(pool.explosion.condition.holds, pool.die))
    if pick.keeps:
        span, explosions, stopped = pool.highest - pool.lowest, pick.count, min(pick.count, pool.count)
    else:
        span, explosions, stopped = pool.reach, most_explosions(chain_of(pool), pool.reach) + pick.count, pool.count
    digits = (pool.count + explosions) * log10(sum(pool.die.values())) * exploding
    steps = (span + 1) * ((faces - exploding) * stopped**2 + (exploding - 1) * explosions**2 + explosions) / 2
    return _checked(_Size(span + 1, span, digits, steps * _A_STEP_OF_FRACTIONS * (1 + digits / 300)))


def _totals_of(count: int, die: _Size) -> int:
    return min(count * die.span + 1, comb(count + die.totals - 1, count))


def _repeated(die: _Size, count: int) -> _Size:
    """By doubling, as it will be done."""
    if count <= 1:
        return die
    half = _repeated(die, count // 2)
    size = _added(half, half._replace(seconds=0), _totals_of(count // 2 * 2, die))
    return _added(size, die._replace(seconds=0), _totals_of(count, die)) if count % 2 else size


def _of_pool(pool: Pool) -> _Size:
    if pool.brings_dice and pool.picks:
        return _of_picking(pool)
    if pool.explosion and not pool.is_by_the_die:
        return _of_chain(chain_of(pool), pool.count, pool.reach)
    die = _of_exploded_die(pool) if pool.explosion else _of_die(pool.die)
    counted_as = die._replace(totals=2, span=1) if pool.success else die
    if pool.keeps_all:
        return _repeated(counted_as, pool.count)
    if die.totals > MOST_RESULTS_TO_KEEP:
        raise ValueError(f"To keep or drop dice, each may have at most {MOST_RESULTS_TO_KEEP} different results.")
    kept, digits = len(pool.kept), die.digits * pool.count
    totals = _totals_of(kept, counted_as)
    # icepool works from one end, through every way that each result can fall among the dice up to the last kept.
    reach = min(pool.kept.stop, pool.count - pool.kept.start)
    steps = die.totals * (totals * reach**2 + 10 * pool.count**2)
    seconds = die.seconds + steps * _A_STEP_OF_KEEPING * (1 + digits / 300)
    return _Size(totals, kept * counted_as.span, digits, seconds)


def _of_cards(multipliers: list[int], deck: Ways) -> _Size:
    count, size = len(multipliers), sum(deck.values())
    if not deck:
        raise ValueError("There is no deck to take a card from. Give one in the front matter: deck: {2..10: 4}.")
    if count > min(MOST_CARDS, size):
        most = "one card" if size == 1 else f"{in_words(min(MOST_CARDS, size))} cards"
        raise ValueError(f"At most {most} can be dealt from this deck at once.")
    span = (max(deck) - min(deck)) * sum(map(abs, multipliers))
    if len(set(multipliers)) == 1:
        totals = min(span + 1, comb(count + len(deck) - 1, count))
        seconds = len(deck) * totals * count**2 * _A_STEP_OF_ICEPOOL
    else:
        totals, seconds = min(span + 1, len(deck) ** count), len(deck) ** count * _A_DEAL
    return _checked(_Size(totals, span, log10(perm(size, count)), seconds))
