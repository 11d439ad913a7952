"""Looking inside a designer's state, whether it is a named tuple, a dataclass or a dictionary."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace

from fieldmanual.games.components import ByName


def parts_of(value: object) -> dict[str, object] | None:
    """None for anything that has no named parts."""
    if isinstance(value, ByName):
        return None
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return dict(zip(value._fields, value))
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    if isinstance(value, Mapping):
        return {str(name): part for name, part in value.items()}
    return None


def has_own_words(value: object) -> bool:
    return type(value).__str__ is not object.__str__


def with_parts(value: object, changed: Mapping[str, object]) -> object:
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **changed)
    if isinstance(value, Mapping):
        return {name: changed.get(str(name), part) for name, part in value.items()}
    return type(value)(**{**(parts_of(value) or {}), **changed})
