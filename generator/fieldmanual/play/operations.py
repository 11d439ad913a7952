"""What a game answers in the browser apart from play: one module a game, which may leave out any of it.

A module marks its own requests with `operation`, and says what it adds to the picker's answers as `PICKING`.
"""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple, TypeVar, get_args

from fieldmanual.edition.house_rules import HouseRules

Handler = TypeVar("Handler", bound=Callable[..., object])

OPERATIONS: dict[str, Callable[..., object]] = {}
"""Each handler by its op. Its annotations are the contract, for mypy and for the pages alike."""


def operation(handler: Handler) -> Handler:
    """A handler is given the page's desk, and the request."""
    (op,) = get_args(handler.__annotations__["request"].__annotations__["op"])
    OPERATIONS[op] = handler
    return handler


class Picking(NamedTuple):
    with_rules: Callable[[HouseRules], Mapping[str, object]] = lambda _: {}
    """Keys that go with any set of rules."""
    with_pick: Callable[[HouseRules], Mapping[str, object]] = lambda _: {}
    """Keys that take longer, for the picker alone."""
    warning: Callable[[HouseRules], str] = lambda _: ""


@cache
def open_desks() -> list[Picking]:
    """Imports every game's module, which also adds its operations."""
    modules = [importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)]
    return [module.PICKING for module in modules if hasattr(module, "PICKING")]
