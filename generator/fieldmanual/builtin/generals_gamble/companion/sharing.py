"""A table in a link: all of its events, with or without my face-down cards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.contract import require
from fieldmanual.play import packing
from fieldmanual.play.messages import CardData
from fieldmanual.text.language import N_, _

from ..advisor.typed_table import gap_data
from ..messages import TableEvent
from ..settings import GambleRules
from .events import apply
from .secrecy import History, history_of
from .table import ME, Table, new_table
from .tracker import Tracker

FORMAT = 2
_DAMAGED = N_("It is damaged or cut short.")


class _Censor:
    """Leaves out every rank that was a secret when it was entered, or that a correction has since taken back."""

    def __init__(self, history: History, tables: Sequence[Table]) -> None:
        self._history, self._tables = history, tables

    def _card(self, at: int, seat: int, place: int) -> CardData:
        card = self._tables[at].state.lines[seat][place]
        __, since = self._history.shown.get(self._history.numbers[at][seat][place], ("", at + 1))
        is_shown = since <= at
        return {"rank": card.rank if is_shown else UNKNOWN, "up": is_shown and card.face_up, "defense": card.defense}

    def _seen(self, at: int) -> list[str]:
        seen, now = self._tables[at].seen, self._tables[-1].seen
        return list(seen if seen == now else (Counter(seen) & Counter(now)).elements())

    def position(self, at: int) -> TableEvent:
        """That table, without the history that led to it."""
        table = self._tables[at]
        state = table.state
        mine, *enemies = (
            [self._card(at, seat, place) for place in range(len(line))] for seat, line in enumerate(state.lines)
        )
        return {
            "kind": "position",
            "table": {
                "enemies": enemies,
                "mine": mine if table.tracked else [],
                "lost": table.tracked and not mine,
                "gone": self._seen(at),
                "turn": table.turn.action if state.seat == ME else "theirs",
                "mover": state.seat,
                "dice": table.turn.dice,
                "names": list(table.names),
                "fallen": list(map(list, state.fallen)),
                "gaps": gap_data(state),
                "turns": state.turns,
                "skipped": table.skipped,
                "deal": state.rules.deal,
                "short": state.short,
            },
        }

    def events(self, at: int, event: TableEvent, public: Table) -> Iterator[TableEvent]:
        """In place of the event that led to that table."""
        if event["kind"] == "card":
            yield {**event, "card": self._card(at, event["seat"], event["place"])}
        elif event["kind"] == "position":
            yield self.position(at)
        elif event["kind"] == "seen":
            yield {**event, "ranks": self._seen(at)}
        elif event["kind"] == "take-out" and event["fell"]:
            seat, place = event["seat"], event["place"]
            card = self._tables[at - 1].state.lines[seat][place]
            if public.state.lines[seat][place].rank == UNKNOWN:
                shown: CardData = {"rank": card.rank, "up": True, "defense": card.defense}
                yield {"kind": "card", "seat": seat, "place": place, "card": shown}
            yield event
        else:
            yield event


def public_events(rules: GambleRules, events: Sequence[TableEvent]) -> list[TableEvent]:
    """The same game, as if each card had been named only when it was turned up for good."""
    tracker = Tracker(rules)
    tracker.follow(events, len(events))
    tables = tracker.tables
    history = history_of(events, tables)
    censor, first = _Censor(history, tables), history.first_public
    found: list[TableEvent] = []
    public = new_table(rules)

    def add(event: TableEvent) -> Table:
        found.append(event)
        return apply(public, event)._replace(log=())

    if first and events[first]["kind"] not in ("position", "setup"):
        public = add(censor.position(first))
    for at, event in enumerate(events[first:], first + 1):
        for each in censor.events(at, event, public):
            public = add(each)
        # An attack now asks for cards that had not needed to be named.
        while (place := public.unnamed) is not None and place != tables[at].unnamed:
            line = tables[at - 1].state.lines[public.turn.touched or ME]
            public = add({"kind": "rank", "rank": line[place].rank})
    return found


def share(rules: GambleRules, events: Sequence[TableEvent], secrets: bool) -> str:
    return packing.pack(FORMAT, events if secrets else public_events(rules, events))


def open_shared(tracker: Tracker, text: str) -> list[TableEvent]:
    require(packing.version(text) <= FORMAT, _("It needs a newer edition of this site."))
    try:
        version = packing.version(text) or FORMAT
        events = packing.unpack(version, text)
        if not isinstance(events, list) or not all(isinstance(event, dict) for event in events):
            raise ValueError
        if version == 1:
            events = [event | {"skips": True} if event.get("kind") == "play" else event for event in events]
        tracker.follow(events, len(events))
    except packing.TooLarge:
        raise ValueError(
            _("A shared table may be at most {most} MB, and this is larger.", most=packing.LARGEST // 10**6)
        ) from None
    except ValueError:
        raise ValueError(_(_DAMAGED)) from None
    return events
