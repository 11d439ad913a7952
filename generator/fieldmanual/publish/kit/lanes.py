"""One lane of work for each core."""

import os
from collections.abc import Callable
from functools import cache
from threading import Semaphore
from typing import TypeVar

_Result = TypeVar("_Result")
_IN_THIS_PROCESS = 2
"""Typst's memory grows with the documents that it sets at once, so further lanes are processes of their own."""
_here = Semaphore(_IN_THIS_PROCESS)


@cache
def count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(cores or 1, _IN_THIS_PROCESS)


def in_a_lane(work: Callable[[], _Result]) -> _Result:
    """For up to `count()` threads to call at once. `work` may have to be pickled."""
    if _here.acquire(blocking=count() == _IN_THIS_PROCESS):
        try:
            return work()
        finally:
            _here.release()
    # Late: it is slow to import. Unlike Python's own pool, it does not run the caller's script again.
    from joblib.externals.loky import get_reusable_executor

    result: _Result = get_reusable_executor(count() - _IN_THIS_PROCESS).submit(work).result()
    return result
