"""Ending a command on SIGTERM by an exception, so that a build tidies up."""

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_STATUS = 128 + signal.SIGTERM
_REMINDER_SECONDS = 0.2


def _comes_of_an_exit(error: BaseException | None) -> bool:
    return error is not None and (isinstance(error, SystemExit) or _comes_of_an_exit(error.__context__))


@contextmanager
def stoppable() -> Iterator[None]:
    """The exception lands anywhere: Python drops it in a finaliser, and a library may wrap it or catch it.

    So it is raised again until the block is left, except while it is being handled.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    asked, left = False, threading.Event()

    def remind() -> None:
        while not left.wait(_REMINDER_SECONDS):
            _thread.interrupt_main(signal.SIGTERM)

    def stop(*_: object) -> None:
        nonlocal asked
        if not asked:
            asked = True
            threading.Thread(target=remind, daemon=True).start()
        if not _comes_of_an_exit(sys.exception()):
            sys.exit(_STATUS)

    usual = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    finally:
        left.set()
        signal.signal(signal.SIGTERM, usual or signal.SIG_DFL)
        if asked:
            sys.exit(_STATUS)
