"""The saved form of a game: its rules, its seats and every event, so a replay needs no random generator."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields
from functools import cache
from types import UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from fieldmanual.edition.house_rules import flatten
from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.games import find_game
from fieldmanual.games.contract import Event, Game, Setup
from fieldmanual.play import packing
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
    setup: Setup
    seats: tuple[str, ...]
    """'human', or the name of a computer player."""
    events: tuple[Event, ...]
    as_saved: tuple[object, ...] = ()
    """The events that were read from a save. They are written again so, though a class may have gained a field."""
    check: str = ""
    """Of the position that those led to."""

    def until(self, steps: int) -> "Record":
        return self._replace(events=self.events[:steps], as_saved=self.as_saved[:steps], check="")


def encode_event(event: Any) -> list[Any]:
    return [type(event).__name__, *(getattr(event, field.name) for field in fields(event))]


@cache
def _field_types(kind: Any) -> list[object]:
    hints = get_type_hints(kind)
    return [hints[field.name] for field in fields(kind)]


def decode_event(game: Game[Any], data: Any) -> Event:
    name, *values = data
    kind: Any = {kind.__name__: kind for kind in game.events}[name]
    for added in fields(kind)[len(values) :]:
        if added.default is added.default_factory is MISSING:
            raise ValueError(_("That is not a move in this game."))
    event: Event = kind(
        *(_typed(value, each) for value, each in zip(values, _field_types(kind)[: len(values)], strict=True))
    )
    return event


def saved_events(record: Record) -> list[object]:
    return [*record.as_saved, *map(encode_event, record.events[len(record.as_saved) :])]


def to_document(record: Record, names: Sequence[str] = ()) -> dict[str, Any]:
    return {
        "game": record.game.id,
        "rules": flatten(record.setup.rules),
        "seats": record.seats,
        "short": record.setup.short,
        "events": saved_events(record),
        **({"names": names} if names else {}),
        **({"settings": record.setup.settings} if record.setup.settings else {}),
    }


def pack(record: Record, names: Sequence[str] = ()) -> str:
    """Text that is safe in a link."""
    return packing.pack(FORMAT, to_document(record, names))


def unpack(text: str) -> Record:
    return unpack_named(text)[0]


def unpack_named(text: str) -> tuple[Record, tuple[str, ...]]:
    """With the names that the players typed, if any."""
    return from_document(document_in(text))


def document_in(text: str) -> dict[str, object]:
    if (version := packing.version(text)) > FORMAT:
        raise ValueError(
            _("This game was saved in format {format}, which needs a newer edition of the site.", format=version)
        )
    if len(text) > 2 * LARGEST_RECORD:
        raise _too_large()
    try:
        document: dict[str, object] = _typed(packing.unpack(FORMAT, text), dict)
    except packing.TooLarge:
        raise _too_large() from None
    except ValueError:
        raise Damaged from None
    return document


def from_document(document: Mapping[str, Any]) -> tuple[Record, tuple[str, ...]]:
    if isinstance(listed := document.get("events"), list) and len(listed) > MOST_EVENTS:
        raise ValueError(
            _(
                "A saved game may have at most {most} steps, and this one has {typed}.",
                most=grouped(MOST_EVENTS),
                typed=grouped(len(listed)),
            )
        )
    try:
        game = find_game(document["game"])
        seats = _typed(document["seats"], tuple[str, ...])
        short, settings = _typed(document["short"], bool), _typed(document.get("settings", {}), dict)
        setup = Setup(from_mapping(document["rules"]), len(seats), short, settings)
        names = _typed(document.get("names", []), tuple[str, ...])
        if len(names) not in (0, len(seats)):
            raise ValueError
        saved, check = tuple(_typed(document["events"], list)), _typed(document.get("check", ""), str)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Damaged from None
    try:
        events = tuple(decode_event(game, event) for event in saved)
        game.start(setup)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise RulesChanged if game.can_change else Damaged from None
    return Record(game, setup, seats, events, saved, check), names


def _typed(value: Any, kind: Any) -> Any:
    """JSON as the declared type, so that the engines meet nothing else."""
    if get_origin(kind) is tuple and isinstance(value, list):
        parts = get_args(kind)
        kinds = parts[:1] * len(value) if parts[-1] is Ellipsis else parts
        return tuple(_typed(item, part) for item, part in zip(value, kinds, strict=True))
    if get_origin(kind) is Literal and value in get_args(kind):
        return value
    if get_origin(kind) in (Union, UnionType) and type(value) in get_args(kind):
        return value
    if type(value) is not kind:
        raise ValueError(_("That is not a move in this game."))
    return value
