"""The networks of `advisor.network` in NumPy, where they can learn."""

from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np

from fieldmanual.fitting.learner import Adam

from ..advisor.network import STEP, TURNS_IN_A_FEATURE, Weights
from .batch import Floats

Link = Callable[[Floats], Floats]
"""From scores to answers."""


class Size(NamedTuple):
    """The units in each layer."""

    line: int
    summary: int
    hidden: int
    deep: int


class _Layers(NamedTuple):
    """See `Weights`."""

    cards: Floats
    line: Floats
    summary: Floats
    seats: Floats
    players: Floats
    deep: Floats
    scores: Floats


class _Pass(NamedTuple):
    """What went into each layer, in the same order."""

    inputs: _Layers
    answers: Floats


class Learner:
    def __init__(self, layers: _Layers, link: Link) -> None:
        self._layers, self._link = layers, link
        self._adam, self._width = Adam(layers), layers.summary.shape[1]

    @classmethod
    def untrained(cls, features: int, seats: int, size: Size, link: Link, rng: np.random.Generator) -> "Learner":
        shapes_and_spreads = (
            ((features, size.line), 0.1),
            ((2, size.line), 0.5),
            ((size.line, size.summary), 0.15),
            ((seats * size.summary, size.hidden), 0.2),
            ((seats - 1, size.hidden), 0.2),
            ((size.hidden, size.deep), 0.12),
            ((size.hidden + size.deep, seats), 0.02),
        )
        layers = (rng.normal(0, spread, shape).astype(np.float32) for shape, spread in shapes_and_spreads)
        return cls(_Layers(*layers), link)

    @classmethod
    def restored(cls, weights: Weights, link: Link) -> "Learner":
        return cls(_Layers(**{name: STEP * np.array(rows, np.float32) for name, rows in weights.items()}), link)

    def widened(self, size: Size, rng: np.random.Generator) -> "Learner":
        """With the same answers, and more units to learn with. The new ones listen, but are not yet listened to."""
        old, seats = self._layers, self._layers.scores.shape[1]
        new = self.untrained(len(old.cards), seats, size, self._link, rng)._layers
        hidden, deep = old.deep.shape
        by_seat = new.seats.reshape(seats, size.summary, -1), old.seats.reshape(seats, self._width, -1)
        for wider, layer in (*zip(new[:3], old[:3]), by_seat, (new.players, old.players), (new.deep, old.deep)):
            *_, inputs, outputs = layer.shape
            wider[..., :outputs] = 0
            wider[..., :inputs, :outputs] = layer
        new.scores[:] = 0
        new.scores[:hidden], new.scores[size.hidden : size.hidden + deep] = np.vsplit(old.scores, [hidden])
        return Learner(new, self._link)

    def weights(self) -> Weights:
        layers = self._layers._asdict().items()
        return cast(Weights, {name: np.round(layer / STEP).astype(int).tolist() for name, layer in layers})

    def _forward(self, lines: Floats) -> _Pass:
        layers, (count, players, _) = self._layers, lines.shape
        cards = lines.reshape(count * players, -1)
        line = np.ones((len(cards), 2), np.float32)
        line[:, 1] = np.log1p(TURNS_IN_A_FEATURE * cards[:, 0])
        units = np.maximum(cards @ layers.cards + line @ layers.line, 0)
        summaries = (units @ layers.summary).reshape(count, -1)
        sizes = np.zeros((count, len(layers.players)), np.float32)
        sizes[:, players - 2] = 1
        hidden = np.maximum(summaries @ layers.seats[: players * self._width] + layers.players[players - 2], 0)
        both = np.hstack([hidden, np.maximum(hidden @ layers.deep, 0)])
        scores = both @ layers.scores[:, :players] + summaries[:, :: self._width]
        return _Pass(_Layers(cards, line, units, summaries, sizes, hidden, both), self._link(scores))

    def answers(self, lines: Floats) -> Floats:
        """From each line's features, by game and seat."""
        return self._forward(lines).answers

    def learn(self, lines: Floats, results: Floats, rate: float) -> None:
        """One step of Adam towards the results, which may be for the first seats alone."""
        layers, players, given = self._layers, lines.shape[1], results.shape[1]
        inputs, answers = self._forward(lines)
        at_scores = np.zeros_like(answers)
        at_scores[:, :given] = (answers[:, :given] - results) / len(results)
        # A unit that is off is 0, and passes no error back.
        at_both = (at_scores @ layers.scores[:, :players].T) * np.sign(inputs.scores)
        at_hidden, at_deep = np.hsplit(at_both, [len(layers.deep)])
        at_hidden += (at_deep @ layers.deep.T) * np.sign(inputs.deep)
        at_summaries = at_hidden @ layers.seats[: players * self._width].T
        at_summaries[:, :: self._width] += at_scores
        at_summary = at_summaries.reshape(-1, self._width)
        at_units = (at_summary @ layers.summary.T) * np.sign(inputs.summary)
        errors = at_units, at_units, at_summary, at_hidden, at_hidden, at_deep, at_scores
        slopes = [np.zeros_like(layer) for layer in layers]
        for slope, came_in, error in zip(slopes, inputs, errors):
            slope[: came_in.shape[1], : error.shape[1]] = came_in.T @ error
        self._adam.step(slopes, rate)
