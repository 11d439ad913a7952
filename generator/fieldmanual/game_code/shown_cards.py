"""Finding shuffled cards that a view shows to everyone before anyone has moved.

The game is dealt many times with the same dice, so whatever differs between the deals has been shuffled.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from random import Random
from typing import Any, NamedTuple, TypeVar

from fieldmanual.games import dice
from fieldmanual.games.components import ByName
from fieldmanual.games.contract import CHANCE, Game, Setup
from fieldmanual.games.state_fields import parts_of

LONGEST_ROW = 5
"""More shuffled cards than this are a pile. Fewer are taken for a row that is meant to be seen."""
_DEALS, _MOST_STEPS, _LARGEST_DIE = 24, 500, 1000
_PILES = re.compile(r"(deck|pile|stock|bag)$", re.IGNORECASE)
_SEAT_IN_A_NAME = re.compile(r"\d+|(?<![a-z])(?:[a-z]|one|two)(?![a-z\d])")
_Item = TypeVar("_Item")


class _SameDice(Random):
    """Dice come out the same whatever the seed, and shuffles and draws do not."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._dice, self._last_size = Random(0), 0

    def random(self) -> float:
        is_roll = sys._getframe(1).f_globals["__name__"] == dice.__name__
        return self._dice.random() if is_roll else super().random()

    def getrandbits(self, bits: int) -> int:
        """Defined, so that `shuffle` and `sample` use it and not `random`."""
        return super().getrandbits(bits)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        return self.choice(range(start) if stop is None else range(start, stop, step))

    def choice(self, among: Sequence[_Item]) -> _Item:  # type: ignore[override]
        """A draw leaves one fewer to choose from next time, and a die does not."""
        size = sys.maxsize if isinstance(among, range) and among[_LARGEST_DIE:] else len(among)
        is_draw, self._last_size = size == self._last_size - 1 or size > _LARGEST_DIE, size
        if size == sys.maxsize:
            return among[super().getrandbits(30) % len(among[: 2**30])]
        return super().choice(among) if is_draw else self._dice.choice(among)

    def choices(self, population: Any, weights: Any = None, **more: Any) -> list[Any]:
        """Weights are how many of each card are left."""
        return Random.choices(self if weights else self._dice, population, weights, **more)


class _Card(NamedTuple):
    field: str
    """With dots between the names of records within records."""
    place: tuple[int, ...]
    sizes: tuple[int, ...]
    """Of each list that it lies within, from the outermost."""


class Shown(NamedTuple):
    """By field."""

    in_a_pile: set[str]
    for_each_seat: set[str]


def _is_one_card(value: object) -> bool:
    """Such as (rank, suit)."""
    return type(value) is tuple and len(value) == 2 and type(value[0]) is not type(value[1]) and None not in value


def _in_order(items: Collection[object]) -> Collection[object]:
    if isinstance(items, Mapping):
        return items.values()
    return sorted(items, key=repr) if isinstance(items, Set) else items


def _cards(
    value: object, field: str = "", place: tuple[int, ...] = (), sizes: tuple[int, ...] = ()
) -> Iterator[tuple[_Card, object]]:
    has_names = not isinstance(value, Mapping) or not field or all(isinstance(key, str) for key in value)
    if isinstance(value, ByName):
        yield _Card(field, place, sizes), getattr(value, "name", "")
    elif has_names and (parts := parts_of(value)) and not isinstance(value, type):
        for name, part in parts.items():
            yield from _cards(part, f"{field}.{name}".lstrip("."), place, sizes)
    elif isinstance(value, Collection) and not isinstance(value, str | bytes) and not _is_one_card(value):
        for at, item in enumerate(_in_order(value)):
            yield from _cards(item, field, (*place, at), (*sizes, len(value)))
    elif not isinstance(value, bool):
        yield _Card(field, place, sizes), value


def _dealt(engine: Game[Any], setup: Setup, seed: int) -> object:
    state, rng = engine.start(setup), _SameDice(seed)
    for _ in range(_MOST_STEPS):
        if engine.to_act(state) != CHANCE:
            break
        state = engine.apply(state, engine.chance(state, rng))
    return state


def _seen_by_all(engine: Game[Any], state: object, players: int) -> dict[_Card, object]:
    """By an onlooker, or else by each of the players."""
    first, *others = (dict(_cards(engine.view(state, seat))) for seat in range(players))
    common = {
        card: value for card, value in first.items() if others and all(each.get(card) == value for each in others)
    }
    return common | {card: value for card, value in _cards(engine.view(state, None)) if value is not None}


def shown_cards(engine: Game[Any], setup: Setup) -> Shown:
    states = [_dealt(engine, setup, seed) for seed in range(_DEALS)]
    deals = [_seen_by_all(engine, state, setup.players) for state in states]
    shuffled: defaultdict[str, dict[_Card, set[str]]] = defaultdict(dict)
    for card in dict.fromkeys(card for deal in deals for card in deal):
        values = {repr(deal[card]) for deal in deals if deal.get(card) is not None}
        if len(values) > 1:
            shuffled[card.field][card] = values
    for field, cards in list(shuffled.items()):
        # The order of play is no secret.
        if len(cards) == setup.players and set().union(*cards.values()) == set(map(repr, range(setup.players))):
            del shuffled[field]
    in_a_pile = {field for field, cards in shuffled.items() if _is_a_pile(field, cards)}
    for_each_seat = {
        field for field, cards in shuffled.items() if any(card.sizes[:1] == (setup.players,) for card in cards)
    }
    for_each_seat |= _one_field_for_each_seat(shuffled, setup.players)
    return Shown(in_a_pile, for_each_seat)


def _is_a_pile(field: str, cards: Mapping[_Card, set[str]]) -> bool:
    # A pile may be written as one text, which is then never the same twice.
    if any(len(values) == _DEALS and min(map(len, values)) > 4 * LONGEST_ROW for values in cards.values()):
        return True
    places = {card.place for card in cards}
    return len(places) > (1 if any(map(_PILES.search, field.split("."))) else LONGEST_ROW)


def _one_field_for_each_seat(shuffled: Mapping[str, Mapping[_Card, set[str]]], players: int) -> set[str]:
    """As with `north` and `south`, which are lists of one size, or `card_1` and `card_2`."""
    alike = defaultdict(set)
    for field, cards in shuffled.items():
        sizes = next(iter(cards)).sizes
        within = field.partition(".")[2] if sizes else ""
        alike[(sizes, within) if sizes else _SEAT_IN_A_NAME.sub("", field)].add(field)
    return {field for fields in alike.values() if len(fields) == players for field in fields}
