"""The program that `process.py` starts: it answers pickled requests until its input ends."""

import faulthandler
import os
import pickle
import signal
import sys
from pathlib import Path

from fieldmanual.edition.game_folder import Mistake
from fieldmanual.game_code.loaded import MOST_GIGABYTES, Loaded


def main(trace_path: str, seconds: str) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # The designer's own input and output must not meet the requests, nor a command's JSON.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        import resource

        most, allowed = MOST_GIGABYTES * 2**30, resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (most if allowed < 0 else min(most, allowed), allowed))
    with Path(trace_path).open("w") as trace:
        faulthandler.enable(trace)
        # Its timer runs outside Python, so no loop and no `except` can hold it up.
        loaded = Loaded(lambda: faulthandler.dump_traceback_later(float(seconds), exit=True, file=trace))
        while requests.peek():
            method, given, named = pickle.load(requests)
            loaded.restart_clock()
            try:
                reply = method(loaded, *given, **named)
            except Mistake as mistake:
                reply = mistake
            faulthandler.cancel_dump_traceback_later()
            sys.stdout.flush()
            pickle.dump(reply, replies)
            replies.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
