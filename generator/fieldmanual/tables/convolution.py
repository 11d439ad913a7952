"""Exact counts by convolution."""

from collections.abc import Sequence
from math import gcd, isqrt

_INT64_MAX, _EXACT_IN_A_FLOAT = 2**63 - 1, 2**53


def dice_sums(count: int, sides: int) -> list[int]:
    """The ways to roll each total, from 0 up."""
    # Late: the quick commands do not need them. Not scipy.signal, which takes most of a second to import.
    import numpy as np
    from scipy.ndimage import convolve1d

    if sides**count > _EXACT_IN_A_FLOAT:
        raise OverflowError("These counts are too large for SciPy, which adds them up as floats.")
    die, ways = np.array([0] + [1] * sides), np.zeros(count * sides + 1, np.int64)
    ways[0] = 1
    for _ in range(count):
        # The origin puts the die's first face, and not its middle, on each total.
        ways = convolve1d(ways, die, mode="constant", origin=-(len(die) // 2))
    return list(ways.tolist())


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
