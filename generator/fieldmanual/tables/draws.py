"""Counting draws without replacement: each of several places takes a different card from one pool."""

from collections.abc import Sequence
from math import comb, perm


def nested_rook_numbers(sizes: Sequence[int]) -> list[int]:
    """The ways for k of the places all to hit, when each hits on a set of this size and the sets are nested."""
    rooks = [1] + [0] * len(sizes)
    for done, size in enumerate(sorted(sizes)):
        for k in range(done, -1, -1):
            rooks[k + 1] += rooks[k] * (size - k)
    return rooks


def exactly(rooks: Sequence[int], pool: int) -> list[int]:
    """The draws in which exactly k places hit, by inclusion and exclusion."""
    places = len(rooks) - 1
    at_least = [ways * perm(pool - k, places - k) for k, ways in enumerate(rooks)]
    return [sum((-1) ** (j - k) * comb(j, k) * at_least[j] for j in range(k, places + 1)) for k in range(places + 1)]
