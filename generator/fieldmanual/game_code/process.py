"""A designer's game.py. It runs in a process of its own, so that nothing it does can hang or end a build."""

import os
import pickle
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from fieldmanual.edition.game_folder import Line, Mistake
from fieldmanual.fitting.progress import Progress, Task
from fieldmanual.game_code.loaded import Loaded
from fieldmanual.game_code.replay import Tried
from fieldmanual.game_code.sources import Sources
from fieldmanual.games.referee import Design

if TYPE_CHECKING:
    from fieldmanual.players.simulation import Match, Outcome

MOST_SECONDS_AT_ONCE = 20
_LINE_IN_A_TRACE = re.compile(r'File "(\w+\.py)", line (\d+)')
_Given = ParamSpec("_Given")
_Result = TypeVar("_Result")


class Code:
    """Use it in a `with`, which ends its process."""

    def __init__(self, game_id: str, source: Sources) -> None:
        self.id, self.source = game_id, source

    def __enter__(self) -> "Code":
        with ExitStack() as stack:
            self._trace = Path(stack.enter_context(tempfile.TemporaryDirectory()), "trace")
            # A fixed hash seed, so that the order of a set cannot change a figure from one run to the next.
            environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"}
            # With more threads, NumPy would add in another order on each computer, and be no quicker.
            environment |= dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")
            command = [sys.executable, "-P", "-m", f"{__package__}.main", str(self._trace), str(MOST_SECONDS_AT_ONCE)]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
            stack.callback(self._end)
            self.functions = self._ask(Loaded.load, self.id, self.source)
            """By name, the first paragraph of each one's docstring."""
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def _end(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:
            pass

    def _ask(
        self, method: Callable[Concatenate[Loaded, _Given], _Result], *given: _Given.args, **named: _Given.kwargs
    ) -> _Result:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump((method, given, named), self._process.stdin)
            self._process.stdin.flush()
            reply: _Result = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise self._why_it_ended() from None
        if isinstance(reply, Mistake):
            raise reply
        return reply

    def _why_it_ended(self) -> Mistake:
        trace = self._trace.read_text(errors="replace") if self._trace.exists() else ""
        innermost = _LINE_IN_A_TRACE.search(trace)
        place = self.source.line(innermost[1], int(innermost[2])) if innermost else self.source.main.top
        if trace.startswith("Timeout"):
            return place.mistake(
                f"this was still running after {MOST_SECONDS_AT_ONCE} seconds, which is the time limit. "
                "Look for a loop that never ends."
            )
        return place.mistake("this ended Python before it had answered.")

    def call(self, name: str, on_offer: Mapping[str, object], line: Line, /, *given: object, **named: object) -> object:
        """The function's other arguments are taken by name from what is on offer."""
        return self._ask(Loaded.call, name, dict(on_offer), line, given, named)

    def tried(self, design: Design) -> Tried | None:
        """None if the file has no GAME."""
        return self._ask(Loaded.tried, design)

    def strategies(self) -> list[str] | None:
        return self._ask(Loaded.strategies)

    def played(self, design: Design, fitted: bytes, match: "Match", numbers: range) -> "list[Outcome]":
        return self._ask(Loaded.played, design, fitted, match, numbers)

    def fitting(self, design: Design, task: Task, is_unhurried: bool) -> Iterator[Progress | bytes]:
        """The last is the result."""
        self._ask(Loaded.begin_fitting, design, task, is_unhurried)
        while isinstance(reply := self._ask(Loaded.fit_on), Progress):
            yield reply
        yield reply
