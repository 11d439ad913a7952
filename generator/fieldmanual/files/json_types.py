"""JSON or YAML as the type that an annotation declares, so that the code behind it meets nothing else."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

_Kind = TypeVar("_Kind")
_types_of_keys = cache(get_type_hints)
_TRUTH_VALUES = {"true": True, "1": True, "false": False, "0": False}


class WrongShape(ValueError):
    """Says where, and what was expected there."""


def read_as(kind: type[_Kind], value: object, *, from_text: bool = False) -> _Kind:
    """Keys that the type does not name are left out. `from_text` also reads numbers and truth values out of text."""
    return cast(_Kind, converted(value, kind, from_text))


def has_shape(value: object, kind: object) -> bool:
    try:
        converted(value, kind)
    except WrongShape:
        return False
    return True


def converted(value: object, kind: object, from_text: bool = False, place: str = "$") -> object:
    """As `read_as`, for any annotation. `place` is the path to the value, for a message."""
    if type(value) is kind:
        return value
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal and value in parts:
        return value
    if origin in (Union, UnionType):
        for part in parts:
            with suppress(WrongShape):
                return converted(value, part, from_text, place)
    if origin in (list, Sequence, tuple) and isinstance(value, list | tuple):
        kinds = parts if origin is tuple and parts[-1] is not Ellipsis else parts[:1] * len(value)
        if len(kinds) == len(value):
            items = [converted(item, kinds[at], from_text, f"{place}[{at}]") for at, item in enumerate(value)]
            return tuple(items) if origin is tuple else items
    if origin in (dict, Mapping) and isinstance(value, Mapping):
        return {key: converted(item, parts[1], from_text, f"{place}.{key}") for key, item in value.items()}
    if isinstance(kind, type) and (is_typeddict(kind) or is_dataclass(kind)) and isinstance(value, Mapping):
        return _record(value, kind, from_text, place)
    if from_text and kind is bool and str(value).lower() in _TRUTH_VALUES:
        return _TRUTH_VALUES[str(value).lower()]
    if from_text and kind is int and str(value).isdecimal():
        return int(str(value))
    raise WrongShape(f"expected {getattr(kind, '__name__', kind)} at {place}, not {type(value).__name__}")


def _record(value: Mapping[str, object], kind: type, from_text: bool, place: str) -> object:
    if is_dataclass(kind):
        required = {each.name for each in fields(kind) if each.default is each.default_factory is MISSING}
    else:
        required = vars(kind)["__required_keys__"]
    if missing := required - value.keys():
        raise WrongShape(f'"{min(missing)}" is missing at {place}')
    given = {key: part for key, part in _types_of_keys(kind).items() if key in value}
    return kind(**{key: converted(value[key], part, from_text, f"{place}.{key}") for key, part in given.items()})
