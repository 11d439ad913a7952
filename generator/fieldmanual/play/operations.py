"""The table of requests. A game's requests.py marks its own with `operation`, and may have `PICKER_EXTRAS`."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple, TypeVar, get_args

from fieldmanual.edition.builtin_games import modules_named
from fieldmanual.edition.house_rules import HouseRules

Handler = TypeVar("Handler", bound=Callable[..., object])

OPERATIONS: dict[str, Callable[..., object]] = {}
"""Each handler by its op. Its annotations are the contract, for mypy and for the pages alike."""


def operation(handler: Handler) -> Handler:
    """A handler is given the page's `RequestHandler`, and the request."""
    (op,) = get_args(handler.__annotations__["request"].__annotations__["op"])
    OPERATIONS[op] = handler
    return handler


class PickerExtras(NamedTuple):
    with_rules: Callable[[HouseRules], Mapping[str, object]] = lambda _: {}
    """Keys that go with any set of rules."""
    with_pick: Callable[[HouseRules], Mapping[str, object]] = lambda _: {}
    """Keys that take longer, for the picker alone."""
    warning: Callable[[HouseRules], str] = lambda _: ""


@cache
def picker_extras() -> list[PickerExtras]:
    return [module.PICKER_EXTRAS for module in modules_named("requests") if hasattr(module, "PICKER_EXTRAS")]
