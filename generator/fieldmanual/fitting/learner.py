"""The networks of `players.network` in NumPy, where they can learn."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from fieldmanual.players.network import INPUT, Vector

Floats = NDArray[np.float32]
_MOMENTUM, _STEADYING = 0.9, 0.99
"""Adam's two rates of forgetting."""
_DECAY = 0.6
"""Draws the first weights toward 0, so that luck in the games is not taken for something that matters."""
_INPUTS = np.dtype([("place", "<i4"), ("amount", "<f4")])


class Adam:
    """Moves each weight against its slope, by a step that suits how much that slope varies."""

    def __init__(self, layers: Sequence[Floats]) -> None:
        self._layers, self._steps = layers, 0
        self._drift = [np.zeros_like(layer) for layer in layers]
        self._spread = [np.zeros_like(layer) for layer in layers]

    def step(self, slopes: Sequence[Floats], rate: float) -> None:
        self._steps += 1
        for layer, drift, spread, slope in zip(self._layers, self._drift, self._spread, slopes):
            drift += (1 - _MOMENTUM) * (slope - drift)
            spread += (1 - _STEADYING) * (slope * slope - spread)
            # The floor keeps unused weights from drifting down to numbers so small that they are slow.
            np.maximum(spread, 1e-14, out=spread)
            drift[np.abs(drift) < 1e-20] = 0
            layer -= rate * drift / (np.sqrt(spread / (1 - _STEADYING**self._steps)) + 1e-5)


class Learner:
    """Each layer has a row for each input, and a last row of constants."""

    def __init__(self, layers: Sequence[Floats], means: Floats | None = None) -> None:
        self._layers, self._adam = layers, Adam(layers)
        self.sizes = [len(layers[0]) - 1, *(layer.shape[1] for layer in layers)]
        self._means = np.zeros(self.sizes[0], np.float32) if means is None else means
        """Inputs are centred on these, which makes learning quicker."""

    @classmethod
    def untrained(cls, means: Floats, sizes: Sequence[int], rng: np.random.Generator) -> "Learner":
        shapes = [(inputs + 1, outputs) for inputs, outputs in pairwise([len(means), *sizes])]
        layers = [rng.normal(0, rows**-0.5, (rows, columns)).astype(np.float32) for rows, columns in shapes]
        layers[-1] *= 0.05
        return cls(layers, means)

    @classmethod
    def restored(cls, sizes: Sequence[int], stored: bytes) -> "Learner":
        weights, layers = np.frombuffer(stored, "<f2").astype(np.float32), []
        for inputs, outputs in pairwise(sizes):
            layer, weights = np.split(weights, [(inputs + 1) * outputs])
            layers.append(layer.reshape(-1, outputs))
        return cls(layers)

    def stored(self) -> bytes:
        first = self._layers[0].astype("<f2").astype(np.float32)
        first[-1] -= self._means @ first[:-1]
        return b"".join(layer.astype("<f2").tobytes() for layer in (first, *self._layers[1:]))

    def rows(self, inputs: Sequence[bytes]) -> Floats:
        width, pairs = self.sizes[0], np.frombuffer(b"".join(inputs), _INPUTS)
        starts = np.repeat(np.arange(len(inputs)) * width, [len(each) // INPUT.size for each in inputs])
        sums = np.bincount(starts + pairs["place"], pairs["amount"], len(inputs) * width)
        rows: Floats = sums.astype(np.float32).reshape(len(inputs), width) - self._means
        return rows

    def forward(self, rows: Floats) -> list[Floats]:
        """What goes into each layer, and then the scores."""
        found = [rows]
        for layer in self._layers:
            sums = found[-1] @ layer[:-1] + layer[-1]
            found.append(sums if layer is self._layers[-1] else np.maximum(sums, 0, out=sums))
        return found

    def scores(self, inputs: Sequence[bytes]) -> list[Vector]:
        return list(self.forward(self.rows(inputs))[-1].tolist())

    def learn(self, forward: Sequence[Floats], errors: Floats, rate: float) -> None:
        """`errors` are the slopes of the loss at the scores."""
        slopes: list[Floats] = []
        for layer, came_in in zip(self._layers[::-1], forward[-2::-1]):
            slopes.insert(0, np.vstack([came_in.T @ errors, errors.sum(0)]))
            if layer is not self._layers[0]:
                # A unit that is off is 0, and passes no error back.
                errors = (errors @ layer[:-1].T) * np.sign(came_in)
        self._adam.step(slopes, rate)
        self._layers[0][:-1] *= 1 - rate * _DECAY
