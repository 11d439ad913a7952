"""A short check of where a game stands, by which a save can tell that its engine now replays it otherwise.

It has a mark for each field of the state, so a field that was added since changes nothing.
"""

import re
import zlib
from base64 import urlsafe_b64encode
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Set
from enum import Enum
from typing import Any

from fieldmanual.games.components import ByName, Card, Die
from fieldmanual.games.contract import Game
from fieldmanual.games.state_fields import parts_of

_NAME_DIGITS, _VALUE_DIGITS = 3, 4
_MOST_FIELDS_WITHIN = 16
"""A larger dictionary within a state is taken for one field, or a link would grow with each of its keys."""


def check_of(game: Game[Any], state: object) -> str:
    by_field = defaultdict(list)
    for name, text in _values(game.position(state), "", ""):
        by_field[_mark(name, _NAME_DIGITS)].append(text)
    by_field[_mark("turn and winners", _NAME_DIGITS)].append(repr((game.to_act(state), sorted(game.winners(state)))))
    return "".join(name + _mark(repr(sorted(texts)), _VALUE_DIGITS) for name, texts in by_field.items())


def still_holds(saved: str, now: str) -> bool:
    """A field may have been renamed, if it holds what it did."""
    before, after = _by_name(saved), _by_name(now)
    added = {value for name, value in after.items() if name not in before}
    return all(after[name] == value if name in after else value in added for name, value in before.items())


def _by_name(check: str) -> dict[str, str]:
    size = _NAME_DIGITS + _VALUE_DIGITS
    marks = (check[at : at + size] for at in range(0, len(check), size))
    return {mark[:_NAME_DIGITS]: mark[_NAME_DIGITS:] for mark in marks}


def _mark(text: str, digits: int) -> str:
    return urlsafe_b64encode(zlib.crc32(text.encode(errors="replace")).to_bytes(4)).decode()[:digits]


def _fields(value: object, name: str) -> Mapping[str, object] | None:
    if isinstance(value, Enum) or callable(value):
        return None
    if isinstance(value, Mapping) and name:
        has_names = all(isinstance(key, str) for key in value) and 0 < len(value) <= _MOST_FIELDS_WITHIN
        return value if has_names else None
    return parts_of(value) or getattr(value, "__dict__", None) or None


def _values(value: object, name: str, place: str) -> Iterator[tuple[str, str]]:
    """Each with the name of its field, and its place within that. They are the same in any Python."""
    if isinstance(value, ByName | Die):
        # A card may be reworded, and its number matters only once it has changed how the game stands.
        yield name, f"{place}={value.name if isinstance(value, Card) else ''}"
    elif (fields := _fields(value, name)) is not None:
        for field, part in fields.items():
            yield from _values(part, f"{name}.{field}", place)
    elif isinstance(value, Collection) and not isinstance(value, str | bytes | Enum):
        yield name, f"{place}#{len(value)}"
        for at, item in enumerate(value):
            if isinstance(value, Mapping):
                yield from _values(value[item], name, f"{place}/{sorted(_values(item, '', ''))}")
            else:
                yield from _values(item, name, f"{place}/{'' if isinstance(value, Set) else at}")
    else:
        text = f"{value:.9g}" if isinstance(value, float) else re.sub(r" at 0x\w+", "", repr(value))
        yield name, f"{place}={text}"
