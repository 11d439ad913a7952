"""Every player's chance of winning, from the lines in order of play: by the fitted model, or else by a rough rule."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from math import exp, log
from operator import mul
from typing import NamedTuple

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.players.network import Vector

from .. import combat
from ..combat import Card
from ..position import Position
from . import network
from .costs import Costs
from .network import Model, Network, Sight, model_for

_FOR_STRENGTH = 2
"""The power of a line's turns. It makes the best attack the one with the most turns saved, times the line's turns."""
_FOR_A_CARD = 0.7
"""In log-odds, in the short game."""
_FEW_CARDS = 3
"""A player, on average."""


class Turning(NamedTuple):
    """A face-down card that has held against this total, and so is any of the unseen cards that could."""

    card: Card
    total: int


Prospect = tuple[Card | Turning, ...]
"""A line, as it may stand after a move."""


def _shares(log_odds: Sequence[float]) -> list[float]:
    odds = [exp(each - max(log_odds)) for each in log_odds]
    return [each / sum(odds) for each in odds]


class Forecast(ABC):
    """Its answers are in the order of `lines`: mine, and then each enemy's. A shared win counts as a part of one."""

    def __init__(self, position: Position) -> None:
        self._position = position
        # If my line was not given, it is taken to be an ordinary one.
        stand_in = (Card(UNKNOWN, False),) * max(map(len, position.enemies))
        self.lines = (position.mine or stand_in, *position.enemies)
        self._unseen = position.unseen or tuple((value, 1) for value in position.rules.value.values())
        self.after = cache(self._after)

    @abstractmethod
    def _chances(self, lines: Sequence[Prospect]) -> list[float]:
        """With the first line's owner to move."""

    def now(self) -> list[float]:
        """Before my turn."""
        return self._chances(self.lines)

    def on_turn_of(self, seat: int) -> list[float]:
        chances = self._chances([*self.lines[seat:], *self.lines[:seat]])
        return chances[-seat:] + chances[:-seat]

    def _after(self, seat: int, line: Prospect) -> list[float]:
        """Once my turn has left the line in that seat like this."""
        lines = [*self.lines[:seat], line, *self.lines[seat + 1 :]]
        if not line and (self._position.short or len(lines) == 2):
            sizes = list(map(len, lines))
            return [1 / sizes.count(size) if size == max(sizes) else 0.0 for size in sizes]
        order = [at for at in (*range(1, len(lines)), 0) if lines[at]]
        chances = dict(zip(order, self._chances([lines[at] for at in order])))
        return [chances.get(at, 0.0) for at in range(len(lines))]


class RoughForecast(Forecast):
    """For any rules and any table. It ignores the order of play."""

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self._costs = Costs(position.rules, self._unseen)

    def _cost(self, card: Card | Turning) -> float:
        if isinstance(card, Card):
            return self._costs.of_card(card)
        return (self._costs.of_card(card.card) - self._costs.attack_gain(*card)) / self._costs.holds(*card)

    def _chances(self, lines: Sequence[Prospect]) -> list[float]:
        scores = [log(1 + sum(map(self._cost, line))) for line in lines]
        if self._position.short:
            return _shares([score + _FOR_A_CARD * len(line) for score, line in zip(scores, lines)])
        return _shares([_FOR_STRENGTH * score for score in scores])


class FittedForecast(Forecast):
    def __init__(self, position: Position, model: Model) -> None:
        super().__init__(position)
        self._model = model
        self._card, self._summary, self._seated = cache(self._of_card), cache(self._of_line), cache(self._of_seat)

    def _of_card(self, net: Network, card: Card | Turning) -> Vector:
        rules, values = self._position.rules, [value for value, _ in self._unseen]
        weights = [float(copies) for _, copies in self._unseen]
        if isinstance(card, Turning):
            sight, defense = Sight.TURNING, combat.defense_after_attack(card.card.defense, rules)
            targets = (combat.target(value, card.card.defense, rules) for value in values)
            weights = [n * (combat.REMOVED - combat.verdict(card.total, t, rules)) for n, t in zip(weights, targets)]
        elif card.rank == UNKNOWN:
            sight, defense = Sight.UNKNOWN, card.defense
        else:
            return net.card(Sight.FACE_UP if card.face_up else Sight.KNOWN, rules.value[card.rank], card.defense)
        faces, total = [net.card(sight, value, defense) for value in values], sum(weights)
        return [sum(map(mul, weights, column)) / total for column in zip(*faces)]

    def _of_line(self, net: Network, line: Prospect) -> Vector:
        return net.summary(self._card(net, card) for card in line)

    def _of_seat(self, net: Network, seat: int, line: Prospect) -> Vector:
        return net.seated(seat, self._summary(net, line))

    def _chances(self, lines: Sequence[Prospect]) -> list[float]:
        use = network.purpose(len(lines), self._position.short)
        return _shares(self._scores(self._model.chances(use), lines))

    def _scores(self, net: Network, lines: Sequence[Prospect]) -> list[float]:
        seated = [self._seated(net, seat, line) for seat, line in enumerate(lines)]
        return net.scores(seated, [self._summary(net, line) for line in lines])

    def gain_by_defending(self) -> float | None:
        """Over attacking, in log-odds. None where Defend never gains."""
        net = self._model.defending(network.purpose(len(self.lines), self._position.short))
        return self._scores(net, self.lines)[0] if net else None


def _model(position: Position) -> Model | None:
    """Only for a table like those that it was fitted to."""
    lines = (position.mine, *position.enemies)
    fits = len(lines) <= network.MOST_PLAYERS and max(map(len, lines)) <= network.LONGEST
    return model_for(position.rules) if fits else None


def forecast_for(position: Position) -> Forecast:
    model = _model(position)
    return FittedForecast(position, model) if model else RoughForecast(position)


def is_measured(position: Position) -> bool:
    """Whether the benchmarks have measured the error of an estimated chance, at such a table under these rules."""
    model = _model(position)
    return bool(model and model.has_its_deck)


def is_endgame(position: Position) -> bool:
    """With three or more players and few cards, a choice that is all the same to one may decide the game for the rest.
    No smooth model can follow that.
    """
    lines = [line for line in (position.mine, *position.enemies) if line]
    return len(position.enemies) > 1 and sum(map(len, lines)) < _FEW_CARDS * len(lines)


def is_unsteady(position: Position) -> bool:
    """Where the benchmarks have found the model ten points off, or more."""
    is_hard_to_foresee = position.short or position.rules.defense_stays
    return is_endgame(position) or (len(position.enemies) > 1 and is_hard_to_foresee)
