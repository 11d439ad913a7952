"""Spreading seeded games over the cores. Results come back in order, so their number changes no figure."""

from collections.abc import Callable, Iterator
from typing import TypeVar

Result = TypeVar("Result")
_LARGEST_SHARE = 200


def _each(work: Callable[[int], Result], numbers: range) -> list[Result]:
    return [work(number) for number in numbers]


def spread(work: Callable[[int], Result], numbers: range, cores: int | None) -> Iterator[Result]:
    """`cores` of None is all of them. With one, nothing is done until it is asked for."""
    if cores == 1:
        yield from map(work, numbers)
        return
    from joblib import Parallel, cpu_count, delayed  # Late: a build uses one core, and need not wait for it.

    jobs = cores or cpu_count()
    size = min(len(numbers) // (8 * jobs) + 1, _LARGEST_SHARE)
    shares = (delayed(_each)(work, numbers[at : at + size]) for at in range(0, len(numbers), size))
    for results in Parallel(jobs, return_as="generator")(shares):
        yield from results
