"""What has been learned of a game: a network for whole states, and with hidden cards another for what a seat sees."""

from collections.abc import Sequence
from math import exp
from typing import Any, NamedTuple

from fieldmanual.games.components import ByName, Card
from fieldmanual.games.contract import CHANCE, Event, Game
from fieldmanual.players.features import Encoder, Vocabulary, fields_of
from fieldmanual.players.network import Scorer, Vector


def shares_of(winners: Sequence[int], players: int) -> list[float]:
    """Of the win, by seat. A draw is shared by all, unless one plays alone."""
    if not winners:
        return [1 / players if players > 1 else 0.0] * players
    return [1 / len(set(winners)) if seat in winners else 0.0 for seat in range(players)]


def _shares(scores: Vector) -> list[float]:
    top = max(scores)
    weights = [exp(score - top) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]


class Input(NamedTuple):
    packed: bytes
    seat: int
    """The network's first score is this seat's, and the others follow in order of play."""


class StateModel:
    """Each seat's chance. It needs the whole state, though the players that it learned from did not see that."""

    def __init__(self, engine: Game[Any], vocabulary: Vocabulary, cards: ByName[Card], network: Scorer) -> None:
        self._engine, self._encoder, self._network = engine, Encoder(vocabulary, cards), network
        self._mover, self._rotates = vocabulary["mover"], bool(vocabulary["per_seat"])

    def input(self, state: object, actor: int, players: int) -> Input:
        fields = fields_of(state)
        seat = seat_to_read_from(fields, actor, self._mover, players) if self._rotates else 0
        return Input(self._encoder.position(fields, seat, players, actor), seat)

    def chances(self, states: Sequence[object], players: int) -> list[list[float]]:
        """Of games that are not over."""
        inputs = [self.input(state, self._engine.to_act(state) or 0, players) for state in states]
        found = []
        for (_, seat), scores in zip(inputs, self._network.scores([each.packed for each in inputs])):
            shares = _shares(scores[: max(players, 2)])[:players]
            found.append(shares[players - seat :] + shares[: players - seat])
        return found


def seat_to_read_from(fields: dict[str, object], actor: int, mover: str, players: int) -> int:
    seat = fields.get(mover) if actor == CHANCE else actor
    return seat if isinstance(seat, int) and 0 <= seat < players else 0


class MoveModel:
    """A seat's chance after each of its moves, from its view alone."""

    def __init__(self, vocabulary: Vocabulary, cards: ByName[Card], network: Scorer) -> None:
        self._encoder, self._network = Encoder(vocabulary, cards), network

    def inputs(self, view: object, moves: Sequence[Event], seat: int, players: int) -> list[bytes]:
        seen = self._encoder.position(fields_of(view), seat, players, seat)
        return [seen + self._encoder.move(move, seat, players) for move in moves]

    def chances(self, view: object, moves: Sequence[Event], seat: int, players: int) -> list[float]:
        return [_shares([score, 0])[0] for (score,) in self._network.scores(self.inputs(view, moves, seat, players))]
