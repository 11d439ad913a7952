"""The fitted model: small networks that give each player's chance of winning. `training.fitting` writes them.

Each card adds its features to its line's. A line is boiled down to a few numbers, and those of all the lines, in order
of play, go through two hidden layers. Reading it needs no NumPy.
"""

import json
import pkgutil
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import chain
from math import log
from operator import mul
from typing import Literal, TypedDict

from fieldmanual.players.network import Vector, rectified, times

from .. import combat
from ..settings import GambleRules
from .costs import open_cost, removal_chance

FORMAT = 1
MOST_PLAYERS, LONGEST = 6, 10
"""The largest table, and the longest line, in the games that it is fitted to."""
STEP = 0.001
"""Weights are stored as whole numbers of this."""
TURNS_IN_A_FEATURE = 5
"""Scales a card's cost to the size of its other features."""
_FAINT = 0.25
"""A faint feature is learnt slowly, so that luck in the games is not taken for a quirk of one card."""
_LONG_WAIT = 8
"""Turns."""

Purpose = Literal["duel", "three", "more", "short"]
"""The tables that a network serves."""


class Sight(IntEnum):
    """What the player who asks knows of a card."""

    FACE_UP = 0
    KNOWN = 1
    """Face down, but known to them."""
    UNKNOWN = 2
    TURNING = 3
    """Unknown, and about to be turned up by an attack that it will survive."""


def deck_by_value(rules: GambleRules) -> list[list[int]]:
    """Each value with its copies, lowest first."""
    copies = Counter(rules.value[rank] for rank in Counter(rules.deck).elements())
    return [[value, copies[value]] for value in sorted(copies)]


def features(sight: Sight, value: int, defense: int, values: Sequence[int], rules: GambleRules) -> list[float]:
    """Its cost, and a few smooth measures of it; then a faint mark for its very value, target and defense die."""

    def one_of(count: int, at: int) -> list[float]:
        return [_FAINT if each == at else 0.0 for each in range(count)]

    def difficulty(target: int) -> list[float]:
        wait = 1 / removal_chance(target, rules.attack_dice, rules)
        return [target / rules.best_roll, log(wait) / 2, min(wait, _LONG_WAIT) / _LONG_WAIT]

    target, dice = combat.target(value, defense, rules), len(rules.defense_faces)
    cost = open_cost((value, target), rules) / TURNS_IN_A_FEATURE
    is_down = sight in (Sight.KNOWN, Sight.UNKNOWN)
    by_sight = ((0.5, cost, value / rules.best_roll) if sight == each else (0.0, 0.0, 0.0) for each in list(Sight)[1:])
    return [
        cost,
        0.5,
        *difficulty(value),
        *difficulty(target),
        *difficulty(combat.target(value, dice, rules)),
        *chain(*by_sight),
        *((0.5, defense / dice, cost, float(is_down)) if defense else (0.0,) * 4),
        *one_of(2 * len(values), values.index(value) + (0 if is_down else len(values))),
        *one_of(rules.cap if dice else 0, target - 1),
        *one_of(dice, defense - 1),
    ]


def purpose(players: int, short: bool) -> Purpose:
    return "duel" if players == 2 else "short" if short else "three" if players == 3 else "more"


class Weights(TypedDict):
    """Each is a row for each input, and a column for each output."""

    cards: list[list[int]]
    line: list[list[int]]
    """Two rows: for a constant, and for the logarithm of the line's turns."""
    summary: list[list[int]]
    seats: list[list[int]]
    """The rows for one line's summary, for each seat in turn."""
    players: list[list[int]]
    """A row for each number of players, from two."""
    deep: list[list[int]]
    """A second layer of units."""
    scores: list[list[int]]
    """The rows for the first layer's units, and then for the second's."""


class Stored(TypedDict):
    format: int
    fingerprint: str
    deck: list[list[int]]
    turns: int
    """Of self-play."""
    chances: dict[Purpose, Weights]
    """Their scores are each player's log-odds."""
    defending: dict[Purpose, Weights]
    """Their first score is what Defend gains over Attack, in log-odds. There is none where Defend never gains."""


def _columns(rows: Iterable[Sequence[int]]) -> list[Vector]:
    return [[STEP * weight for weight in column] for column in zip(*rows)]


class Network:
    def __init__(self, weights: Weights, values: Sequence[int], rules: GambleRules) -> None:
        self._values, self._rules = values, rules
        self._cards, self._line = _columns(weights["cards"]), _columns(weights["line"])
        self._summary, self._scores = _columns(weights["summary"]), _columns(weights["scores"])
        rows, size = weights["seats"], len(self._summary)
        self._seats = [_columns(rows[at : at + size]) for at in range(0, len(rows), size)]
        self._deep = _columns(weights["deep"])
        self._players = [[STEP * weight for weight in row] for row in weights["players"]]
        self.card = cache(self._card)

    def _card(self, sight: Sight, value: int, defense: int) -> Vector:
        """What a card adds to its line. The last number is its cost."""
        found = features(sight, value, defense, self._values, self._rules)
        return [*times(found, self._cards), found[0] * TURNS_IN_A_FEATURE]

    def summary(self, cards: Iterable[Vector]) -> Vector:
        *sums, cost = map(sum, zip(*cards))
        log_turns = log(1 + cost)
        units = [total + constant + slope * log_turns for total, (constant, slope) in zip(sums, self._line)]
        return times(rectified(units), self._summary)

    def seated(self, seat: int, summary: Vector) -> Vector:
        """What a line adds to the hidden layer."""
        return times(summary, self._seats[seat])

    def scores(self, seated: Sequence[Vector], summaries: Sequence[Vector]) -> list[float]:
        """The first number of a line's summary goes straight to its owner's score."""
        hidden = map(sum, zip(self._players[len(seated) - 2], *seated))
        units = rectified(hidden)
        units += rectified(times(units, self._deep))
        return [sum(map(mul, units, column)) + own[0] for own, column in zip(summaries, self._scores)]


class Model:
    def __init__(self, stored: Stored, rules: GambleRules) -> None:
        self.values = [value for value, _ in stored["deck"]]
        self.has_its_deck = stored["deck"] == deck_by_value(rules)
        """Its error is measured only for the deck that it was fitted to."""
        self._stored, self._rules = stored, rules
        self.chances, self.defending = cache(self._chances), cache(self._defending)

    def _chances(self, use: Purpose) -> Network:
        return Network(self._stored["chances"][use], self.values, self._rules)

    def _defending(self, use: Purpose) -> Network | None:
        weights = self._stored["defending"].get(use)
        return Network(weights, self.values, self._rules) if weights else None


def model_name(rules: GambleRules) -> str:
    """The same whatever the deal and the deck."""
    facts = [FORMAT, rules.attack_dice, rules.defense_dice, rules.sides, rules.cap, rules.ties, rules.defense_lasts]
    return f"{zlib.crc32(json.dumps(facts).encode()):08x}.json"


@lru_cache(maxsize=8)
def model_for(rules: GambleRules) -> Model | None:
    """The package has those of the original rules, Dig In and Skirmish."""
    try:
        stored = pkgutil.get_data("fieldmanual.builtin.generals_gamble", f"data/models/{model_name(rules)}")
    except OSError:
        return None
    model = Model(json.loads(stored), rules) if stored else None
    return model if model and set(rules.value.values()) <= set(model.values) else None
