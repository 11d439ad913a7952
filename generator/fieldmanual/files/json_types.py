"""Whether JSON from a page or from storage has the shape that its message type declares."""

from collections.abc import Mapping, Sequence
from functools import cache
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

_keys_of = cache(get_type_hints)


def has_shape(value: object, kind: object) -> bool:
    """Keys that the type does not name are allowed."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        required: frozenset[str] = vars(kind)["__required_keys__"]
        if not (isinstance(value, Mapping) and required <= value.keys()):
            return False
        return all(has_shape(value[key], part) for key, part in _keys_of(kind).items() if key in value)
    if origin in (Union, UnionType):
        return any(has_shape(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin in (list, Sequence):
        return isinstance(value, list | tuple) and all(has_shape(item, parts[0]) for item in value)
    return type(value) is kind
