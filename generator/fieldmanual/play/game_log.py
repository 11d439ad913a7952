"""A game's log: a saved game with an id and a seed, so that any two copies of it can be compared and played on."""

import json
import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from fieldmanual.edition.house_rules import SETTINGS, HouseRules, flatten
from fieldmanual.games.contract import require
from fieldmanual.play import packing
from fieldmanual.play.record import FORMAT, Damaged, Record, document_in, from_document, saved_events, to_document
from fieldmanual.text.language import _

_ID = re.compile(r"[A-Za-z0-9_-]{1,60}")
_LONGEST_SUMMARY = 300
_SAVED_AS = {"own_devices": "apart"}


class Identity(NamedTuple):
    id: str
    seed: str
    own_devices: bool = False
    """Each seat is on a device of its own."""
    hints: bool = True
    tickets: tuple[str, ...] = ()
    """In a live game, by seat: what each device gave when it joined."""

    def luck(self, step: int, purpose: str = "") -> Random:
        """The same for that step on every device, however often it is asked."""
        return Random(f"{self.seed}/{step}{purpose}")


class GameLog(NamedTuple):
    record: Record
    names: tuple[str, ...]
    identity: Identity


def derived(text: str) -> str:
    """An id or a seed that every device makes alike from the same text."""
    return f"{int(Random(text).random() * 2**53):x}"


def identity_for(seed: int | str, game_id: str = "") -> Identity:
    require(not game_id or bool(_ID.fullmatch(game_id)), _("That is not a game’s id."))
    return Identity(game_id or derived(str(seed)), str(seed))


def _head(log: GameLog) -> dict[str, object]:
    """All but the events. Whatever has its usual value is left out, to keep links short."""
    head, original = to_document(log.record.until(0), log.names), flatten(HouseRules())
    del head["events"]
    head["rules"] = {key: value for key, value in head["rules"].items() if key in SETTINGS and value != original[key]}
    usual = Identity._field_defaults
    return head | {
        _SAVED_AS.get(key, key): value for key, value in log.identity._asdict().items() if usual.get(key) != value
    }


def as_line(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), sort_keys=True)


def lines_of(log: GameLog) -> list[str]:
    """Its head, and then one for each event. A page compares them, and never reads them."""
    return [as_line({"format": FORMAT, **_head(log)}), *map(as_line, saved_events(log.record))]


def packed(log: GameLog, summary: str = "") -> str:
    """The summary is for whoever opens it after the rules have changed."""
    about = {key: value for key, value in {"check": log.record.check, "summary": summary}.items() if value}
    return packing.pack(FORMAT, {**_head(log), "events": saved_events(log.record), **about})


def summary_in(save: str) -> str:
    return str(document_in(save).get("summary", ""))[:_LONGEST_SUMMARY]


def from_save(text: str, otherwise: Identity) -> GameLog:
    """A game that was saved with no identity takes the other one."""
    return _read(document_in(text), otherwise)


def from_lines(lines: Sequence[str], check: str = "") -> GameLog:
    try:
        head, *events = map(json.loads, lines)
        is_newer, document = head["format"] > FORMAT, {**head, "events": events, "check": check}
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Damaged from None
    require(not is_newer, _("This game needs a newer edition of the site."))
    return _read(document, Identity("", ""))


def _read(document: Mapping[str, object], otherwise: Identity) -> GameLog:
    record, names = from_document(document)
    match [document.get(_SAVED_AS.get(key, key), usual) for key, usual in otherwise._asdict().items()]:
        case [str(game_id), str(seed), bool(own_devices), bool(hints), [*tickets]] if (
            _ID.fullmatch(game_id)
            and len(tickets) in (0, len(record.seats))
            and all(isinstance(ticket, str) for ticket in tickets)
            and (not own_devices or set(record.seats) == {"human"})
        ):
            return GameLog(record, names, Identity(game_id, seed, own_devices, hints, tuple(map(str, tickets))))
    raise Damaged
