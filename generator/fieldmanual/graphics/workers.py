"""One worker for each core."""

import os
from collections.abc import Callable
from concurrent.futures import Executor
from functools import cache
from threading import Lock, Semaphore
from typing import TypeVar

_Result = TypeVar("_Result")
_IN_THIS_PROCESS = 2
"""Typst's memory grows with the documents that it sets at once, so further workers are processes of their own."""
_IDLE_SECONDS = 10
_here, _starting = Semaphore(_IN_THIS_PROCESS), Lock()


@cache
def count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(cores or 1, _IN_THIS_PROCESS)


@cache
def _other_processes() -> Executor:
    """Loky's, which does not run the caller's script again; not its shared one, which joblib takes for its own."""
    # Late: it is slow to import.
    from joblib.externals.loky import ProcessPoolExecutor

    pool: Executor = ProcessPoolExecutor(count() - _IN_THIS_PROCESS, timeout=_IDLE_SECONDS)
    return pool


def on_a_free_core(work: Callable[[], _Result]) -> _Result:
    """For up to `count()` threads to call at once. `work` may have to be pickled."""
    if _here.acquire(blocking=count() == _IN_THIS_PROCESS):
        try:
            return work()
        finally:
            _here.release()
    with _starting:
        pool = _other_processes()
    return pool.submit(work).result()
