"""The saved form of a game: its rules, its seats and every event, so a replay needs no random generator."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields
from functools import cache
from typing import Any, NamedTuple, get_type_hints

from fieldmanual.edition.house_rules import HouseRules, flatten
from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.files.json_types import WrongShape, converted, read_as
from fieldmanual.games.contract import Event, Game, Setup
from fieldmanual.play import packing
from fieldmanual.play.engines import find_game
from fieldmanual.play.resigning import SAVED_AS, Resigned
from fieldmanual.text.language import _, grouped

FORMAT = 1
LARGEST_RECORD = packing.LARGEST
MOST_EVENTS = 50_000


def _too_large() -> ValueError:
    return ValueError(_("A saved game may be at most {most} MB, and this one is larger.", most=LARGEST_RECORD // 10**6))


class Damaged(ValueError):
    def __str__(self) -> str:
        return _("This saved game is damaged or cut short, so it cannot be opened.")


class RulesChanged(ValueError):
    """The engine no longer replays a saved game as it was played. `summary` is how that game last stood."""

    def __init__(self, summary: str = "") -> None:
        super().__init__(summary)
        self.summary = summary

    def __str__(self) -> str:
        changed = _("The rules have changed, so this game cannot go on. It is kept as it was.")
        return " ".join([changed, _("How it stood: {summary}", summary=self.summary)]) if self.summary else changed


class Record(NamedTuple):
    game: Game[Any]
    seats: tuple[str, ...]
    """'human', or the name of a computer player."""
    events: tuple[Event, ...] = ()
    rules: HouseRules = HouseRules()
    short: bool = False
    settings: Mapping[str, int | str] = {}
    as_saved: tuple[object, ...] = ()
    """The events that were read from a save. They are written again so, though a class may have gained a field."""
    check: str = ""
    """Of the position that those led to."""

    @property
    def setup(self) -> Setup:
        return Setup(self.rules.section_of(self.game.id), len(self.seats), self.short, self.settings)

    def until(self, steps: int) -> "Record":
        return self._replace(events=self.events[:steps], as_saved=self.as_saved[:steps], check="")


def encode_event(event: Any) -> list[Any]:
    return [
        SAVED_AS if isinstance(event, Resigned) else type(event).__name__,
        *(getattr(event, field.name) for field in fields(event)),
    ]


@cache
def _field_types(kind: Any) -> list[object]:
    hints = get_type_hints(kind)
    return [hints[field.name] for field in fields(kind)]


def decode_event(game: Game[Any], data: Any) -> Event:
    name, *values = data
    kind: Any = Resigned if name == SAVED_AS else {kind.__name__: kind for kind in game.events}[name]
    for added in fields(kind)[len(values) :]:
        if added.default is added.default_factory is MISSING:
            raise ValueError(_("That is not a move in this game."))
    try:
        typed = [converted(*pair) for pair in zip(values, _field_types(kind)[: len(values)], strict=True)]
    except WrongShape:
        raise ValueError(_("That is not a move in this game.")) from None
    event: Event = kind(*typed)
    return event


def saved_events(record: Record) -> list[object]:
    return [*record.as_saved, *map(encode_event, record.events[len(record.as_saved) :])]


def to_document(record: Record, names: Sequence[str] = ()) -> dict[str, Any]:
    return {
        "game": record.game.id,
        "rules": flatten(record.rules),
        "seats": record.seats,
        "short": record.short,
        "events": saved_events(record),
        **({"names": names} if names else {}),
        **({"settings": record.settings} if record.settings else {}),
    }


def document_in(text: str) -> dict[str, object]:
    if (version := packing.version(text)) > FORMAT:
        raise ValueError(
            _("This game was saved in format {format}, which needs a newer edition of the site.", format=version)
        )
    if len(text) > 2 * LARGEST_RECORD:
        raise _too_large()
    try:
        document: dict[str, object] = read_as(dict, packing.unpack(FORMAT, text))
    except packing.TooLarge:
        raise _too_large() from None
    except ValueError:
        raise Damaged from None
    return document


def from_document(document: Mapping[str, Any]) -> tuple[Record, tuple[str, ...]]:
    if isinstance(listed := document.get("events"), list) and len(listed) > MOST_EVENTS:
        sizes = {"most": grouped(MOST_EVENTS), "typed": grouped(len(listed))}
        raise ValueError(_("A saved game may have at most {most} steps, and this one has {typed}.", **sizes))
    try:
        game = find_game(document["game"])
        seats, rules = read_as(tuple[str, ...], document["seats"]), from_mapping(document["rules"])
        short, settings = read_as(bool, document["short"]), read_as(dict, document.get("settings", {}))
        names = read_as(tuple[str, ...], document.get("names", []))
        if len(names) not in (0, len(seats)):
            raise ValueError
        saved, check = tuple(read_as(list, document["events"])), read_as(str, document.get("check", ""))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Damaged from None
    try:
        events = tuple(decode_event(game, event) for event in saved)
        record = Record(game, seats, events, rules, short, settings, saved, check)
        game.start(record.setup)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise RulesChanged if game.can_change else Damaged from None
    return record, names
