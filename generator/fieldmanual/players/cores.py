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
    from joblib import Parallel, delayed  # Late: a build uses one core, and need not wait for it.

    jobs = core_count(cores)
    for results in Parallel(jobs, return_as="generator")(
        delayed(_each)(work, each) for each in shares_of(numbers, jobs)
    ):
        yield from results


def core_count(cores: int | None) -> int:
    from joblib import cpu_count

    return cores or int(cpu_count())


def shares_of(numbers: range, jobs: int) -> list[range]:
    """Small enough that no job is left alone at the end."""
    size = min(len(numbers) // (8 * jobs) + 1, _LARGEST_SHARE)
    return [numbers[at : at + size] for at in range(0, len(numbers), size)]
