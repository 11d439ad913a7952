"""Under `serve`, an edit shows on the pages first, and the PDFs follow."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from threading import Event, Lock

from fieldmanual.edition.edition import Edition
from fieldmanual.paper.kit import Kit
from fieldmanual.site.problem_page import explained

QUIET_SECONDS = 3
"""Edits come in runs, and each would only stop the typesetting of the one before."""


class BackgroundPdfs:
    def __init__(self, report: Callable[[str], object]) -> None:
        self._report, self._typesetter = report, ThreadPoolExecutor(1)
        self._last: tuple[Edition, Kit] | None = None
        self._making: Future[None] | None = None
        self._writing, self._hurried = Lock(), Event()
        self.overtaken = Event()
        """Set by the next edit. A kit that is still being made gives up, and leaves the cores to the pages."""
        self.problem = ""
        """Why the PDFs could not be remade after the last edit."""

    def stand_in(self, edition: Edition) -> Kit | None:
        """The last kit, unless the rules have changed: then it may not even have the same pieces."""
        self.give_up()
        return self._last[1] if self._last and self._last[0] == edition else None

    def give_up(self) -> None:
        with self._writing:
            self.overtaken.set()
            self.overtaken = Event()
        self._hurried.set()

    def keep(self, edition: Edition, kit: Kit) -> None:
        self._last, self.problem = (edition, kit), ""

    def remake(self, edition: Edition, typeset: Callable[[], Kit], site: Path) -> None:
        overtaken = self.overtaken
        hurried = self._hurried = Event()

        def work() -> None:
            hurried.wait(QUIET_SECONDS)
            try:
                if not overtaken.is_set():
                    write(typeset())
            except Exception as error:  # On this thread, nobody else would hear of it.
                if not overtaken.is_set():
                    self.problem = explained(error)
                    self._report(self.problem)

        def write(kit: Kit) -> None:
            with self._writing:
                if not overtaken.is_set():
                    for name, data in kit.files.items():
                        (site / name).write_bytes(data)
                    self.keep(edition, kit)

        self._making = self._typesetter.submit(work)

    def wait(self) -> None:
        """For someone who wants a PDF now."""
        self._hurried.set()
        if self._making:
            wait([self._making])
