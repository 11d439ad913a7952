"""Reading fitted networks in plain Python, which is all that a browser has."""

import struct
from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import mul
from typing import Protocol

Vector = Sequence[float]
INPUT = struct.Struct("<if")
"""One input that is not zero: its place and its amount. A network is given a run of these, and repeats add up."""


def times(vector: Vector, columns: Iterable[Vector]) -> list[float]:
    return [sum(map(mul, vector, column)) for column in columns]


def rectified(units: Iterable[float]) -> list[float]:
    return [unit if unit > 0 else 0.0 for unit in units]


class Scorer(Protocol):
    def scores(self, inputs: Sequence[bytes]) -> Sequence[Vector]: ...


def stored_length(sizes: Sequence[int]) -> int:
    return sum(2 * (inputs + 1) * outputs for inputs, outputs in pairwise(sizes))


class Network:
    """Each layer is stored as a row of half-precision weights for each input, and then a row of constants."""

    def __init__(self, sizes: Sequence[int], stored: bytes) -> None:
        weights, layers = iter(struct.unpack(f"<{len(stored) // 2}e", stored)), []
        for inputs, outputs in pairwise(sizes):
            layers.append([[next(weights) for _ in range(outputs)] for _ in range(inputs + 1)])
        self._first, self._others = layers[0], [list(zip(*rows)) for rows in layers[1:]]

    def scores(self, inputs: Sequence[bytes]) -> list[Vector]:
        return list(map(self._scores, inputs))

    def _scores(self, packed: bytes) -> Vector:
        amounts = {-1: 1.0}
        for place, amount in INPUT.iter_unpack(packed):
            amounts[place] = amounts.get(place, 0.0) + amount
        units = times(list(amounts.values()), zip(*(self._first[place] for place in amounts)))
        for columns in self._others:
            units = times([*rectified(units), 1.0], columns)
        return units
