"""A solved game's table: the first seat's chance after any move."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Set
from enum import Enum
from hashlib import blake2s
from types import FunctionType

from fieldmanual.games.components import ByName, Card
from fieldmanual.games.contract import Setup
from fieldmanual.games.state_fields import parts_of

KEY_BYTES, ENTRY_BYTES = 6, 8
"""An entry is a state's key, and then its code in two bytes. They are in order of their keys."""
LONGEST_DELAY = 255
STEPS_IN_A_WIN = 2**16 - 1 - 2 * LONGEST_DELAY
"""A code counts these, from `LONGEST_DELAY`. The codes beyond each end say how soon a certain result will come."""
_PLAIN = {int, str, type(None)}


def comparable(value: object) -> object:
    """As nested tuples, which can be hashed, and are written alike in any Python."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, Card | Enum):
        return value.name
    if isinstance(value, ByName | Setup):
        return None
    if isinstance(value, FunctionType | type):
        return value.__qualname__, getattr(getattr(value, "__code__", None), "co_firstlineno", 0)
    if isinstance(value, tuple | list):
        return tuple([item if type(item) in _PLAIN else comparable(item) for item in value])
    if isinstance(value, int):
        return int(value)
    if isinstance(value, Mapping | Set):
        return tuple(sorted(map(comparable, value.items() if isinstance(value, Mapping) else value), key=repr))
    if parts := parts_of(value) or getattr(value, "__dict__", None):
        return comparable(list(parts.values()))
    return comparable(list(value)) if isinstance(value, Collection) and not isinstance(value, str) else value


def identity(state: object) -> object:
    """Equal for equal states, and quick where the state can be hashed as it is."""
    try:
        hash(state)
    except TypeError:
        return comparable(state)
    return state


def key_of(state: object) -> bytes:
    return blake2s(ascii(comparable(state)).encode(), digest_size=KEY_BYTES).digest()


class Solution:
    def __init__(self, entries: bytes) -> None:
        self._entries, self._starts = entries, range(0, len(entries), ENTRY_BYTES)

    def worth(self, state: object) -> float | None:
        """A little over 1 for a certain win, and more if it is soon; a little under 0 for a certain loss."""
        key, entries = key_of(state), self._entries
        start = ENTRY_BYTES * bisect_left(self._starts, key, key=lambda at: entries[at : at + KEY_BYTES])
        if entries[start : start + KEY_BYTES] != key:
            return None
        return (int.from_bytes(entries[start + KEY_BYTES : start + ENTRY_BYTES]) - LONGEST_DELAY) / STEPS_IN_A_WIN
