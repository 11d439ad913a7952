"""Exact counts by convolution."""

from collections.abc import Sequence
from math import gcd, isqrt

_INT64_MAX = 2**63 - 1


def power(counts: Sequence[int], times: int) -> list[int]:
    """Counts convolved with themselves, as plain ints."""
    # Late: SciPy takes most of a second to import, and the quick commands do not need it.
    import numpy as np
    from scipy.signal import convolve

    if sum(counts) ** times > _INT64_MAX:
        raise OverflowError("These counts would overflow 64-bit integers.")
    step, result = np.array(counts, dtype=np.int64), np.ones(1, dtype=np.int64)
    for _ in range(times):
        # The FFT method is not exact.
        result = convolve(result, step, method="direct")
    return [int(count) for count in result]


def convolved(first: Sequence[int], second: Sequence[int]) -> list[int]:
    """Exact however large the counts are.

    Past 64 bits, it is done once for each of several moduli that are small enough not to overflow. The Chinese
    remainder theorem then gives the one number that leaves all those remainders.
    """
    # SciPy would hand these to NumPy, after an import and checks that take longer than most dice do.
    import numpy as np

    largest = sum(first) * sum(second)
    if largest <= _INT64_MAX:
        return list(np.convolve(np.array(first, np.int64), np.array(second, np.int64)).tolist())
    moduli, product = _coprime_moduli(isqrt(_INT64_MAX // min(len(first), len(second))), largest)
    operands = np.array(first, object), np.array(second, object)
    total = np.zeros(len(first) + len(second) - 1, object)
    for modulus in moduli:
        left, right = ((each % modulus).astype(np.int64) for each in operands)
        remainders = np.convolve(left, right) % modulus
        others = product // modulus
        total += remainders.astype(object) * (others * pow(others, -1, modulus))
    return list((total % product).tolist())


def _coprime_moduli(highest: int, to_exceed: int) -> tuple[list[int], int]:
    """With their product."""
    moduli, product, candidate = [], 1, highest
    while product <= to_exceed:
        if gcd(candidate, product) == 1:
            moduli.append(candidate)
            product *= candidate
        candidate -= 1
    return moduli, product


def dice_sums(count: int, sides: int) -> list[int]:
    """The ways to roll each total, from 0 up."""
    return power([0] + [1] * sides, count)
