"""The table of requests. A game's requests.py marks its own with `operation`, and may have `PICKER_EXTRAS`."""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import getfullargspec
from typing import NamedTuple, TypeVar

from fieldmanual.edition.builtin_games import modules_named
from fieldmanual.edition.house_rules import HouseRules

Handler = TypeVar("Handler", bound=Callable[..., object])

OPERATIONS: dict[str, Callable[..., object]] = {}
"""Each handler by its op. Its signature is the contract, for mypy and for the pages alike."""
_arguments_of = cache(getfullargspec)


def operation(handler: Handler) -> Handler:
    """`_read_game` answers "read-game", and is given the request's keys as its arguments."""
    OPERATIONS[handler.__name__.strip("_").replace("_", "-")] = handler
    return handler


def answer(handler: Callable[..., object], on_offer: Mapping[str, object]) -> object:
    """The handler gets only what it asks for, unless it has a ** argument."""
    asked = _arguments_of(handler)
    return handler(**{key: value for key, value in on_offer.items() if asked.varkw or key in asked.args})


class PickerExtras(NamedTuple):
    with_rules: Callable[[HouseRules], Mapping[str, object]] = lambda _: {}
    """Keys that go with any set of rules."""
    with_pick: Callable[[HouseRules], Mapping[str, object]] = lambda _: {}
    """Keys that take longer, for the picker alone."""
    warning: Callable[[HouseRules], str] = lambda _: ""


@cache
def picker_extras() -> list[PickerExtras]:
    return [module.PICKER_EXTRAS for module in modules_named("requests") if hasattr(module, "PICKER_EXTRAS")]
