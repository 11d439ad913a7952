"""A designer's view and moves as a player sees them. The names of the fields say how each is drawn."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import Literal

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.components import BLANK, NO_COMPONENTS, ByName, Card, Components, Die
from fieldmanual.games.contract import Event, Setup
from fieldmanual.games.state_fields import has_own_words, parts_of
from fieldmanual.play.messages import ShownPart
from fieldmanual.text.language import _, capitalised

_KINDS: dict[str, Literal["text", "dice", "cards", "stack", "aside"]] = {
    **dict.fromkeys(("phase", "stage"), "aside"),
    **dict.fromkeys(("die", "dice", "roll"), "dice"),
    **dict.fromkeys(("card", "cards", "hand", "hands"), "cards"),
}
"""By the last word of a field's name."""
_ONE_FOR_EACH_PLAYER = {"scores": "score", "hands": "hand", "points": "points", "lives": "lives"}
_PILES = ("deck", "pile", "stock", "bag")
"""Face down, one is shown as a count."""
_STACKS = (*_PILES, "discard", "discards")
"""Of the game's own cards face up, only the last shows."""
_A_PLAYER = ("player", "seat", "opponent", "rival")
NO_CARD = "–"
_NOT_SHOWN = ("seat", "player", "to_act", "rules", "settings")
"""The table marks whose turn it is, and the rulebook has the rest."""


def in_words(name: str) -> str:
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
        return in_words(value.name)
    parts = None if has_own_words(value) else parts_of(value)
    inner = _items(value) if parts is None else list(parts.values())
    return str(value) if inner is None else " ".join(filter(None, map(_text, inner)))


def worded(event: Event, names: Sequence[str] = ()) -> str:
    """Its own `__str__`, or else its name and its fields: "Bid 3", or with a flag that is true, "Bid 3, doubled"."""
    if has_own_words(event):
        return str(event)
    parts = parts_of(event) or {}
    flags = {name: value for name, value in parts.items() if isinstance(value, bool) and len(parts) > 1}
    others = [value for name, value in (parts | players_in(event, names)).items() if name not in flags]
    raised = [in_words(name).lower() for name, value in flags.items() if value]
    return ", ".join([with_its_parts(event, texts_of(others)), *raised])


def players_in(event: Event, names: Sequence[str]) -> dict[str, str]:
    """By its fields that hold a seat."""
    parts = (parts_of(event) or {}).items()
    seats = {field: value for field, value in parts if field.rpartition("_")[2] in _A_PLAYER and type(value) is int}
    return {field: names[seat] for field, seat in seats.items() if 0 <= seat < len(names)}


def texts_of(value: object) -> list[str]:
    """Of a value, or of each one in it."""
    items = _items(value)
    return [_text(value)] if items is None else [text for item in items for text in texts_of(item)]


def with_its_parts(event: Event, parts: Sequence[str]) -> str:
    """Names would run together without commas."""
    are_names = sum(part[:1].isupper() and part[1:2].islower() for part in parts) > 1
    return f"{in_words(type(event).__name__)} {(', ' if are_names else ' ').join(filter(None, parts))}".strip()


def _card(value: object) -> str:
    if value is False or value == "":
        return NO_CARD
    return "" if value == UNKNOWN else _text(value)


def _fields(view: object, prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in (parts_of(view) or {"table": view}).items():
        # A record within the view is opened out, unless it is a card or knows how to word itself.
        opens = name.rpartition("_")[2] not in _KINDS and not has_own_words(value)
        is_of_the_setup = isinstance(value, ByName | Die | Setup) and not isinstance(value, Card)
        if name in _NOT_SHOWN or name.startswith("_") or value is False or is_of_the_setup:
            continue
        if opens and parts_of(value):
            yield from _fields(value, f"{prefix}{name}_")
        else:
            yield prefix + name, value


class Layout:
    def __init__(self, components: Components = NO_COMPONENTS) -> None:
        self.cards = {row["name"] for row in components["cards"]}
        self.faces = {face for faces in components["dice"].values() for face in faces}

    def of(self, view: object, players: int, flags: bool = True) -> tuple[list[list[ShownPart]], list[ShownPart]]:
        """What goes beside each player, and what goes in the middle. `flags` are the truth values that are true."""
        seats: list[list[ShownPart]] = [[] for __ in range(players)]
        middle = []
        for name, value in _fields(view):
            items = _items(value) or []
            own_name = name.removeprefix("player_") if name.startswith("player_") else _ONE_FOR_EACH_PLAYER.get(name)
            if own_name and len(items) == players:
                for seat, item in zip(seats, items):
                    seat.append(self._part(own_name, (None,) if item is None else item))
            elif flags or value is not True:
                middle.append(self._part(name, value))
        return seats, middle

    def _face(self, value: object) -> str:
        if value == "":
            return BLANK
        return "" if _text(value) in ("0", UNKNOWN) and _text(value) not in self.faces else _text(value)

    def _are_own_cards(self, items: list[object]) -> bool:
        texts = {_card(item) for item in items} - {"", NO_CARD}
        return bool(texts) and texts <= self.cards and all(isinstance(item, str | Card) or not item for item in items)

    def _part(self, name: str, value: object) -> ShownPart:
        last_word, items, label = name.rpartition("_")[2], _items(value), in_words(name)
        kind = _KINDS.get(last_word, "text")
        if last_word in _PILES and items is not None and all(item in (None, UNKNOWN) for item in items):
            is_of_cards = bool(self.cards) and last_word != "bag"
            return {
                "label": label,
                "kind": "pile" if is_of_cards else "aside",
                "single": True,
                "rows": [[str(len(items))]],
            }
        if items is None:
            rows = [[value]]
        else:
            inner = list(map(_items, items))
            rows = [row or [] for row in inner] if items and None not in inner else [items]
        is_a_stack = last_word in _STACKS and items is not None and bool(self.cards)
        if kind == "text" and (
            self._are_own_cards([item for row in rows for item in row]) or (is_a_stack and not items)
        ):
            kind = "stack" if is_a_stack else "cards"
        worded_as = {"dice": self._face, "cards": _card, "stack": _card}.get(kind, _text)
        texts = [list(map(worded_as, row)) for row in rows]
        if kind == "cards" and items is None and not value:
            texts = [[]]
        return {"label": label, "kind": kind, "single": items is None, "rows": texts}
