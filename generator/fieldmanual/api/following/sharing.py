"""A table in a link: all of its events, with or without my face-down cards."""

from collections.abc import Iterator, Sequence

from fieldmanual.api.following import Follower
from fieldmanual.api.following.events import apply
from fieldmanual.api.following.table import ME, Table, new_table
from fieldmanual.api.messages import CardData, TableEvent
from fieldmanual.games import packing
from fieldmanual.games.contract import require
from fieldmanual.games.generals_gamble.combat import UNKNOWN
from fieldmanual.games.house_rules import GambleRules
from fieldmanual.language import N_, _

FORMAT = 1
_DAMAGED = N_("It is damaged or cut short.")


def _covered(card: CardData) -> CardData:
    return card if card["up"] else {**card, "rank": UNKNOWN}


def _as_others_see(event: TableEvent, before: Table, public: Table) -> Iterator[TableEvent]:
    if event["kind"] == "card" and event["seat"] == ME:
        yield {**event, "card": _covered(event["card"])}
    elif event["kind"] == "position":
        yield {**event, "table": {**event["table"], "mine": list(map(_covered, event["table"]["mine"]))}}
    elif event["kind"] == "take-out" and event["fell"] and event["seat"] == ME:
        place = event["place"]
        card = before.state.lines[ME][place]
        if public.state.lines[ME][place].rank == UNKNOWN:
            shown: CardData = {"rank": card.rank, "up": True, "defense": card.defense}
            yield {"kind": "card", "seat": ME, "place": place, "card": shown}
        yield event
    else:
        yield event


def public_events(rules: GambleRules, events: Sequence[TableEvent]) -> list[TableEvent]:
    """The same game, as if I had named each of my cards only when it was turned up."""
    follower = Follower(rules)
    follower.follow(events, len(events))
    found: list[TableEvent] = []
    public = new_table(rules)

    def add(event: TableEvent) -> Table:
        found.append(event)
        return apply(public, event)._replace(log=())

    for event, before, after in zip(events, follower.tables, follower.tables[1:]):
        for each in _as_others_see(event, before, public):
            public = add(each)
        # An attack now asks for cards that I had not needed to name.
        while (place := public.unnamed) is not None and place != after.unnamed:
            public = add({"kind": "rank", "rank": before.state.lines[ME][place].rank})
    return found


def share(rules: GambleRules, events: Sequence[TableEvent], secrets: bool) -> str:
    return packing.pack(FORMAT, events if secrets else public_events(rules, events))


def open_shared(follower: Follower, text: str) -> list[TableEvent]:
    require(packing.version(text) <= FORMAT, _("It needs a newer edition of this site."))
    try:
        events = packing.unpack(FORMAT, text)
        if not isinstance(events, list):
            raise ValueError
        follower.follow(events, len(events))
    except packing.TooLarge:
        raise ValueError(
            _("A shared table may be at most {most} MB, and this is larger.", most=packing.LARGEST // 10**6)
        ) from None
    except ValueError:
        raise ValueError(_(_DAMAGED)) from None
    return events
