"""How large an answer will be, and how long it will take, reckoned before any of it is worked out.

The costs are in seconds on a slow core. `benchmarks.dice_estimates` compares them with the time taken.
"""

from collections import Counter
from math import comb, gcd, isfinite, log10, perm, prod
from typing import NamedTuple

from fieldmanual.rolls import dealing, exploding, rerolls
from fieldmanual.rolls.exploding import Chain, chain_of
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
    Test,
    Tries,
    Wins,
)
from fieldmanual.rolls.patterns import Pattern
from fieldmanual.rolls.polynomials import most_totals, seconds_a_step
from fieldmanual.rolls.pool import MOST_DICE, Pool, Ways
from fieldmanual.rolls.reach import bounds
from fieldmanual.rolls.sums import seconds_as_numbers, seconds_by_pairs, step_of
from fieldmanual.rolls.work import check_seconds
from fieldmanual.text.language import _, grouped

MOST_DIGITS = 2000
_BITS_A_DIGIT = 3.33
_A_STEP_OF_FRACTIONS = 5e-6
_SAMPLES = 8
"""Where there are many faces, or many numbers of dice, the work is reckoned from so many."""


class Size(NamedTuple):
    totals: int
    span: int
    """From the lowest total to the highest."""
    step: int
    """Every total is a whole number of these from every other."""
    digits: float
    """In the number of cases."""
    seconds: float = 0.0

    def after(self, seconds: float) -> "Size":
        return _checked(self._replace(seconds=self.seconds + seconds))


_NOTHING = Size(1, 0, 0, 0.0)


def checked_size(question: Question, deck: Ways) -> Size:
    if isinstance(question, Tries):
        return _checked(Size(2, 1, 1, rerolls.digits_of(question), rerolls.seconds_for(question)))
    return _of_sum(question, deck) if isinstance(question, Sum) else _of_part(question, deck)


def _checked(size: Size) -> Size:
    if size.digits > MOST_DIGITS:
        raise ValueError(
            _("The fractions would have more than {most} digits. Use fewer dice.", most=grouped(MOST_DIGITS))
        )
    check_seconds(size.seconds)
    return size


def _of_sum(total: Sum, deck: Ways) -> Size:
    size = _of_cards(cards, deck) if (cards := total.cards) else _NOTHING
    for times, part in total.terms:
        if not isinstance(part, Cards):
            totals, span, step, digits, seconds = _of_part(part, deck)
            own = Size(totals if times else 1, span * abs(times), step * abs(times), digits, seconds)
            size = own if size is _NOTHING else _added(size, own)
    return size


def _of_part(part: Part, deck: Ways) -> Size:
    match part:
        case Pool():
            return _of_pool(part)
        case Cards():
            return _of_cards(Sum.of(part).cards, deck)
        case Best():
            return _of_best(part, deck)
        case Divided():
            size = _of_sum(part.total, deck)
            span = size.span // part.by + 1
            return size._replace(totals=min(size.totals, span + 1), span=span, step=1).after(size.totals * 3e-7)
        case Repeat():
            return _of_repeat(part, deck)
        case Wins():
            return _of_wins(*part)
        case Test():
            left, right = (_of_sum(side, deck) for side in part.sides)
            digits, totals = left.digits + right.digits, left.totals + right.totals
            return _checked(Size(2, 1, 1, digits, left.seconds + right.seconds + totals * (2e-6 + digits * 3e-9)))
        case Has():
            cases = sum((deck if isinstance(part.source, Cards) else part.source.die).values())
            return _checked(Size(2, 1, 1, part.source.count * log10(cases), Pattern(part).least_seconds(deck)))


def _added(first: Size, second: Size, most: int | None = None) -> Size:
    span, step, digits = first.span + second.span, gcd(first.step, second.step), first.digits + second.digits
    pairs, places = first.totals * second.totals, span // (step or 1) + 1
    totals = min(places, pairs, most or pairs)
    seconds = min(seconds_by_pairs(pairs, digits) + totals * 5e-7, seconds_as_numbers(places, digits))
    return _checked(Size(totals, span, step, digits, first.seconds + second.seconds + seconds))


def _repeated(die: Size, count: int) -> Size:
    """By doubling, as it will be done."""
    if count <= 1:
        return die
    half = _repeated(die, count // 2)
    size = _added(half, half._replace(seconds=0), most_totals(count // 2 * 2, die.totals, die.span))
    return _added(size, die._replace(seconds=0), most_totals(count, die.totals, die.span)) if count % 2 else size


def _of_die(die: Ways) -> Size:
    return Size(len(die), max(die) - min(die), step_of(die), log10(sum(die.values())), 2e-5 + len(die) * 1e-6)


def _of_pool(pool: Pool) -> Size:
    if pool.is_empty:
        return _NOTHING
    if pool.brings_dice and pool.picks:
        return _of_picking(pool)
    if pool.explosion and not pool.is_by_the_die:
        return _of_chain(chain_of(pool), pool.count, pool.reach)
    die = _of_exploded_die(pool) if pool.explosion else _of_die(pool.die)
    worths = die._replace(totals=2, span=1, step=1) if pool.success else die
    return _repeated(worths, pool.count) if pool.keeps_all else _of_keeping(pool, die, worths)


def _of_keeping(pool: Pool, die: Size, worths: Size) -> Size:
    """For each face, every polynomial is scaled once to settle it, and once for each number of dice that may follow."""
    kept, digits = len(pool.kept), die.digits * pool.count
    seen, bits = min(pool.kept.stop, pool.count - pool.kept.start), digits * _BITS_A_DIGIT
    # The ways to choose those dice. An exploded die's faces have large weights as well.
    choosing = min(pool.count, seen * log10(pool.count) * _BITS_A_DIGIT) / 2
    choosing += seen * die.digits if pool.explosion else 0

    def a_step(share_seen: float, faces: int, scale_bits: float) -> float:
        dice = max(round(kept * share_seen), 1)
        totals = most_totals(dice, min(faces, worths.totals), worths.span)
        span = min(dice * worths.span, pool.reach / 3) if pool.is_endless else dice * worths.span
        return seconds_a_step(span, totals, bits, scale_bits) + digits * 1e-8

    def for_a_face(earlier: int) -> float:
        growing = seen * (seen - 1) / 2 * a_step(1 / 3, earlier, choosing) if earlier < die.totals - 1 else 0
        return growing + (seen - 1) * a_step(1 / 2, earlier, bits / 2) + a_step(1 / 2, earlier, 0) + 2e-6

    some = range(1, die.totals, die.totals // _SAMPLES + 1) or [1]
    seconds = die.seconds + (die.totals - 1) * sum(map(for_a_face, some)) / len(some)
    span = pool.reach if pool.is_endless else kept * worths.span
    return _checked(Size(min(most_totals(kept, worths.totals, worths.span), span + 1), span, 1, digits, seconds))


def _of_chain(chain: Chain, count: int, reach: int) -> Size:
    stopping = _repeated(_of_die(chain.stopping), count)
    if not chain.exploding:
        return stopping
    step = gcd(*chain.exploding)
    amounts = reach // step + 1
    digits = (count + exploding.most_explosions(chain, reach)) * log10(chain.cases) - stopping.digits
    seconds = amounts * (1e-6 + len(chain.exploding) * (1.5e-7 + digits * 1e-9))
    near = stopping._replace(totals=min(stopping.totals, reach), span=min(stopping.span, reach))
    size = _added(near, _checked(Size(amounts, reach, step, digits, seconds)), reach + 1)
    return size._replace(span=reach, step=1)


def _of_exploded_die(pool: Pool) -> Size:
    chain = chain_of(pool)
    die = _of_chain(chain, 1, exploding.die_reach(pool))
    if pool.is_endless:
        # For its mean, which takes every number up to there.
        numbers, powers = exploding.reach_for_the_mean(pool), 1 if pool.keeps_all else pool.count
        die = die.after(_of_chain(chain, 1, numbers).seconds + (numbers / 4 + powers) * powers * _A_STEP_OF_FRACTIONS)
    return die._replace(digits=2 * die.digits) if pool.later_reroll else die


def _of_picking(pool: Pool) -> Size:
    """From dice that bring more dice. For each face, every state meets every number of dice that may show it."""
    assert pool.explosion
    (pick,), faces = pool.picks, len(pool.die)
    explodes = sum(map(pool.explosion.condition.holds, pool.die))
    if pick.keeps:
        span, explosions, stopped = pool.highest - pool.lowest, pick.number, min(pick.number, pool.count)
    else:
        explosions = exploding.most_explosions(chain_of(pool), pool.reach) + pick.number
        span, stopped = pool.reach, pool.count
    digits = (pool.count + explosions) * log10(sum(pool.die.values())) * explodes
    steps = (span + 1) * ((faces - explodes) * stopped**2 + (explodes - 1) * explosions**2 + explosions) / 2
    # Many states are settled early, so this errs on the short side, and the counting keeps its own tally.
    a_step = (1 + digits / explodes / 300) * (4e-7 if pick.keeps else 4e-8)
    return _checked(Size(span + 1, span, 1, digits, steps * a_step))


def _of_best(best: Best, deck: Ways) -> Size:
    rolls, kept = [_of_sum(roll, deck) for roll in best.rolls], best.pick.number
    results, digits = sum(roll.totals for roll in rolls), sum(roll.digits for roll in rolls)
    leasts = [least for roll in best.rolls if isfinite(least := bounds(roll, deck).least)] or [0]
    spread = int(max(leasts) - min(leasts)) + max(roll.span for roll in rolls)
    widest = min(results, spread + 1)
    states = sum(comb(len(rolls) - 1, shown) * most_totals(shown, widest, spread) for shown in range(kept))
    seconds = sum(roll.seconds for roll in rolls) + results * (3e-6 + seconds_by_pairs(min(states, 10**12), digits))
    return _checked(Size(most_totals(kept, widest, spread), kept * spread, 1, digits, seconds))


def _of_repeat(repeat: Repeat, deck: Ways) -> Size:
    pool, (fewest, most) = repeat.pool, bounds(repeat.number, deck)
    if fewest < 0:
        raise ValueError(_("The number of dice could be below 0. Write it like (max(d6 - 2, 0))d6."))
    if exploding.is_one_chain(repeat):
        return _of_chain(*exploding.chain_through(repeat), pool.reach)
    number = _of_sum(repeat.number, deck)
    fewest, most = int(fewest), int(min(most, fewest + number.span))
    if most > MOST_DICE:
        raise ValueError(_("The number of dice could be above {most}. Use fewer dice.", most=MOST_DICE))
    if pool.explosion or pool.picks:
        some = [_of_pool(pool.of(count)) for count in range(most, fewest - 1, -((most - fewest) // _SAMPLES + 1))]
        digits, span = number.digits + some[0].digits, some[0].span + (most - fewest) * max(map(abs, pool.die))
        each = sum(size.seconds + seconds_by_pairs(size.totals, digits) for size in some) / len(some)
        totals = min(span + 1, number.totals * some[0].totals)
        return _checked(Size(totals, span, 1, digits, number.seconds + number.totals * each))
    die = pool.worths(pool.die)
    digits, span = number.digits + most * log10(sum(die.values())), max(0, *die) - min(0, *die)
    totals = most_totals(most, len(die) + 1, span)
    seconds = most * len(die) * seconds_a_step(most * span / 2, totals / 2, digits * _BITS_A_DIGIT, 0)
    return _checked(Size(totals, most * span, 1, digits, number.seconds + seconds + totals * 1e-6))


def _of_wins(first: Pool, second: Pool) -> Size:
    pairs, states = min(first.count, second.count), (first.count + 1) * (second.count + 1)
    digits = sum(pool.count * log10(sum(pool.die.values())) for pool in (first, second))
    steps = states * (first.count * len(first.die) + second.count * len(second.die)) / 2
    a_step = seconds_a_step(2 + pairs / 3, pairs, digits * _BITS_A_DIGIT, max(first.count, second.count) / 2) - 2.5e-7
    return _checked(Size(pairs + 1, pairs, 1, digits, steps * a_step))


def _of_cards(dealt: list[Dealt], deck: Ways) -> Size:
    (span, totals), groups = dealing.extent(dealt, deck), Counter(dealt).values()
    digits = log10(perm(sum(deck.values()), len(dealt)))
    copies = min(max(deck.values()), len(dealt))
    steps = len(deck) * prod(cards + 1 for cards in groups) * sum(min(cards, copies) for cards in groups) / 2
    steps *= 1 + min(copies, len(groups) - 1) / 2
    a_step = 1e-6 + seconds_a_step(span / 2, totals / 2 ** len(groups), digits * _BITS_A_DIGIT, 0)
    return _checked(Size(totals, span, 1, digits, steps * a_step + totals * 1e-6))
