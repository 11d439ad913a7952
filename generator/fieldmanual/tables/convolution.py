"""Exact counts from SciPy's convolution."""

from collections.abc import Sequence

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


def dice_sums(count: int, sides: int) -> list[int]:
    """The ways to roll each total, from 0 up."""
    return power([0] + [1] * sides, count)
