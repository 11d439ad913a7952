"""A real game of General's Gamble, followed from what a player taps in. Undo is the same list, one event shorter."""

from collections.abc import Sequence

from fieldmanual.files.json_types import has_shape
from fieldmanual.games.contract import require
from fieldmanual.play.messages import LogLine
from fieldmanual.text.language import N_, _, grouped

from ..messages import Followed, TableEvent
from ..settings import GambleRules
from .events import apply, check_copies
from .scene import scene
from .secrecy import history_of
from .table import Table, new_table

MOST_EVENTS = 20_000
_DAMAGED = N_("This table is damaged, so it cannot be opened.")


class Tracker:
    """Remembers the table after each event, so that a tap late in a long game costs no more than the first."""

    def __init__(self, rules: GambleRules) -> None:
        self.rules = rules
        self._events: list[TableEvent] = []
        self._tables = [new_table(rules)]
        # The log is kept once, since a copy in each table would grow with the square of the events.
        self._log: list[LogLine] = []
        self._log_spans = [range(0)]
        """The lines of it that belong to each table."""

    @property
    def table(self) -> Table:
        return self._tables[-1]._replace(log=tuple(self._log[self._log_spans[-1].start :]))

    @property
    def tables(self) -> Sequence[Table]:
        """Before the first event, and after each; without their logs."""
        return self._tables

    def _add(self, event: TableEvent, is_new: bool, hidden: bool) -> None:
        table = apply(self._tables[-1], event)
        if is_new and event["kind"] not in ("position", "setup"):
            check_copies(self._tables[-1], table, hidden)
        start = len(self._log) if event["kind"] in ("position", "setup") else self._log_spans[-1].start
        self._log += table.log
        self._events.append(event)
        self._tables.append(table._replace(log=()))
        self._log_spans.append(range(start, len(self._log)))

    def follow(
        self, events: Sequence[TableEvent], checked: int = 0, hidden: bool = False, log_lines: int | None = None
    ) -> Followed:
        """The first `checked` were accepted before: one of those that fails is damage, and a later one is refused."""
        same = next((at for at, pair in enumerate(zip(events, self._events)) if pair[0] != pair[1]), None)
        same = min(len(events), len(self._events)) if same is None else same
        del self._events[same:], self._tables[same + 1 :], self._log_spans[same + 1 :]
        del self._log[self._log_spans[-1].stop :]
        refused, complaint = [], ""
        for at, event in enumerate(events[same:], same):
            require(has_shape(event, TableEvent), _(_DAMAGED))
            try:
                if at >= MOST_EVENTS:
                    most = grouped(MOST_EVENTS)
                    raise ValueError(_("A table holds at most {most} entries. Start a new one.", most=most))
                self._add(event, at >= checked, hidden)
            except ValueError as error:
                if at < checked:
                    raise ValueError(_(_DAMAGED)) from None
                refused.append(at)
                complaint = str(error)
        span = self._log_spans[-1]
        if hidden:
            first_public = history_of(self._events, self._tables).first_public
            span = range(max(span.start, self._log_spans[first_public].stop), span.stop)
        omitted = 0 if log_lines is None else max(len(span) - log_lines, 0)
        return {
            "scene": scene(self._tables[-1], hidden),
            "log": self._log[span.start + omitted :],
            "log_omitted": omitted,
            "refused": refused,
            "complaint": complaint,
        }
