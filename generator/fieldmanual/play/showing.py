"""A designer's view and moves as a player sees them. The names of the fields say how each is drawn."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import Literal

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.contract import Event
from fieldmanual.games.state_fields import parts_of
from fieldmanual.play.messages import ShownPart
from fieldmanual.text.language import _, capitalised

_KINDS: dict[str, Literal["text", "dice", "cards", "aside"]] = {
    **dict.fromkeys(("phase", "stage"), "aside"),
    **dict.fromkeys(("die", "dice", "roll"), "dice"),
    **dict.fromkeys(("card", "cards", "hand", "hands"), "cards"),
}
"""By the last word of a field's name."""
_ONE_FOR_EACH_PLAYER = {"scores": "score", "hands": "hand", "points": "points", "lives": "lives"}
_PILES = ("deck", "pile", "stock", "bag")
"""Face down, one is shown as a count."""
_NO_CARD = "–"
_NOT_SHOWN = ("seat", "player", "to_act", "rules", "settings")
"""The table marks whose turn it is, and the rulebook has the rest."""


def _in_words(name: str) -> str:
    """`turn_total` and `TurnTotal` are both "Turn total"."""
    return capitalised(re.sub(r"(?<=[a-z\d])(?=[A-Z])|_+", " ", name).lower().strip())


def _items(value: object) -> list[object] | None:
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    return list(value) if isinstance(value, tuple | list) and parts_of(value) is None else None


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, Enum):
        return _in_words(value.name)
    parts = parts_of(value) if type(value).__str__ is object.__str__ else None
    inner = _items(value) if parts is None else list(parts.values())
    return str(value) if inner is None else " ".join(filter(None, map(_text, inner)))


def worded(event: Event) -> str:
    """Its own `__str__`, or else its name and its fields: "Bid 3", or with a flag that is true, "Bid 3, doubled"."""
    if type(event).__str__ is not object.__str__:
        return str(event)
    parts = parts_of(event) or {}
    flags = {name: value for name, value in parts.items() if isinstance(value, bool) and len(parts) > 1}
    others = _text([value for name, value in parts.items() if name not in flags])
    raised = [_in_words(name).lower() for name, value in flags.items() if value]
    return ", ".join([f"{name_of(event)} {others}".strip(), *raised])


def name_of(event: Event) -> str:
    return _in_words(type(event).__name__)


def _card(value: object) -> str:
    if value is False or value == "":
        return _NO_CARD
    return "" if value == UNKNOWN else _text(value)


def _face(value: object) -> str:
    return "" if _text(value) in ("0", UNKNOWN) else _text(value)


def _part(name: str, value: object) -> ShownPart:
    last_word, items = name.rpartition("_")[2], _items(value)
    kind = _KINDS.get(last_word, "text")
    if last_word in _PILES and items is not None and all(item in (None, UNKNOWN) for item in items):
        return {"label": _in_words(name), "kind": "aside", "rows": [[str(len(items))]]}
    if items is None:
        rows = [[value]]
    else:
        inner = list(map(_items, items))
        rows = [row or [] for row in inner] if items and None not in inner else [items]
    texts = [list(map({"dice": _face, "cards": _card}.get(kind, _text), row)) for row in rows]
    if kind == "cards" and items is None and not value:
        texts = [[]]
    return {"label": _in_words(name), "kind": kind, "rows": texts}


def _fields(view: object, prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in (parts_of(view) or {"table": view}).items():
        # A record within the view is opened out, unless it is a card or knows how to word itself.
        opens = name.rpartition("_")[2] not in _KINDS and type(value).__str__ is object.__str__
        if name in _NOT_SHOWN or name.startswith("_") or value is False:
            continue
        if opens and parts_of(value):
            yield from _fields(value, f"{prefix}{name}_")
        else:
            yield prefix + name, value


def laid_out(view: object, players: int, flags: bool = True) -> tuple[list[list[ShownPart]], list[ShownPart]]:
    """What goes beside each player, and what goes in the middle. `flags` are the truth values that are true."""
    seats: list[list[ShownPart]] = [[] for __ in range(players)]
    middle = []
    for name, value in _fields(view):
        items = _items(value) or []
        own_name = name.removeprefix("player_") if name.startswith("player_") else _ONE_FOR_EACH_PLAYER.get(name)
        if own_name and len(items) == players:
            for seat, item in zip(seats, items):
                seat.append(_part(own_name, (None,) if item is None else item))
        elif flags or value is not True:
            middle.append(_part(name, value))
    return seats, middle


def in_a_line(part: ShownPart) -> str:
    """For the log. Empty for what would only clutter it, such as cards that nobody can see."""
    texts = [text for row in part["rows"] for text in row]
    if part["kind"] == "aside" or set(texts) <= {"", _NO_CARD}:
        return ""
    shown = (text or UNKNOWN for text in texts) if part["kind"] == "cards" else filter(None, texts)
    return f"{part['label']} {' '.join(shown)}"
