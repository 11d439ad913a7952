"""What became of each card and each kind of move in one game."""

from collections import Counter
from collections.abc import Container, Iterator
from typing import NamedTuple

from fieldmanual.games.components import ByName, Card, Die
from fieldmanual.games.contract import CHANCE, Event, Setup
from fieldmanual.games.referee import Played, RefereedGame
from fieldmanual.games.state_fields import has_own_words, parts_of

_HANDS = ("hand", "hands", "player_card", "player_cards")
_CARD_FIELDS = ("card", "cards")


class Tally(NamedTuple):
    made: Counter[str]
    """Moves, by kind."""
    kinds_offered: frozenset[str]
    had_a_choice: frozenset[str]
    """The kinds that were made where another kind could have been."""
    offered: frozenset[str]
    played: frozenset[str]
    """The cards that a legal move named, and those that a chosen one did."""
    drawn: list[tuple[str, int]]
    """Each card that luck put into a hand, with that seat."""


def _name(card: object) -> str:
    return " ".join(map(str, card)) if isinstance(card, tuple) and not has_own_words(card) else str(card)


def _listed(value: object) -> list[str]:
    """A pair of unlike things, such as (7, "clubs"), is one card."""
    items = list(value) if isinstance(value, tuple | list | set | frozenset) and parts_of(value) is None else [value]
    if len(items) == 2 and None not in items and type(items[0]) is not type(items[1]):
        items = [tuple(items)]
    return [_name(item) for item in items if item is not None and item is not False and item != ""]


def cards_named(move: Event, own: Container[str]) -> set[str]:
    """`own` are those of the game's spreadsheet. Any other is known by its field's name."""
    fields = (parts_of(move) or {}).items()
    return {card for field, value in fields for card in _listed(value) if card in own or field.endswith(_CARD_FIELDS)}


def _within(value: object) -> Iterator[str]:
    if isinstance(value, ByName | Die | Setup) and not isinstance(value, Card):
        return
    yield _name(value) if not isinstance(value, tuple | list) or len(value) <= 2 else ""
    parts = parts_of(value)
    for inner in parts.values() if parts else value if isinstance(value, tuple | list | set | frozenset) else ():
        yield from _within(inner)


def _hands(state: object, players: int) -> list[Counter[str]]:
    """From a field with a hand for each seat, or one with a record for each that holds a hand."""
    hands = [Counter[str]() for _ in range(players)]
    for name, value in (parts_of(state) or {}).items():
        by_seat = [value] if players == 1 and name == "hand" else value
        if isinstance(by_seat, tuple | list) and len(by_seat) == players:
            for hand, entry in zip(hands, by_seat):
                hand.update(_listed(entry if name.endswith(_HANDS) else (parts_of(entry) or {}).get("hand")))
    return hands


def _in_the_open(game: RefereedGame, played: Played, seat: int) -> Counter[str]:
    view = game.engine.view(played.state, seat)
    lists = [part for part in (parts_of(view) or {}).values() if not isinstance(part, int)]
    return Counter(card for part in lists for card in _within(part))


def tally(game: RefereedGame, last: Played) -> Tally:
    own, players = set(last.setup.cards), last.setup.players
    made, with_choice, offered, played, drawn = Counter[str](), set[str](), set[str](), set[str](), []
    kinds, after, hands = set[str](), last, _hands(last.state, players)
    while (before := after.earlier) and after.event is not None:
        named = set()
        if after.actor != CHANCE:
            moves, named = list(game.legal_moves(before)), cards_named(after.event, own)
            made[type(after.event).__name__] += 1
            with_choice |= {type(after.event).__name__} if len(set(map(type, moves))) > 1 else set()
            kinds |= {type(move).__name__ for move in moves}
            offered = offered.union(*(cards_named(move, own) for move in moves))
            played |= named
        earlier = _hands(before.state, players)
        gained = [now - was for now, was in zip(hands, earlier)]
        lost = sum((was - now for now, was in zip(hands, earlier)), Counter[str]())
        for seat, new in enumerate(gained):
            # Not one that was chosen, passed on by another player, or picked up from the table.
            if (new := new - lost - Counter(named)) and after.actor != CHANCE:
                new &= _in_the_open(game, after, seat) - _in_the_open(game, before, seat)
            drawn += [(card, seat) for card in new.elements()]
        after, hands = before, earlier
    return Tally(made, frozenset(kinds), frozenset(with_choice), frozenset(offered), frozenset(played), sorted(drawn))
