"""A shuffle that gives the same order for a seed in every Python."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def shuffled(items: Iterable[Item], rng: Random) -> tuple[Item, ...]:
    # Random.shuffle may change between versions; random() may not.
    return tuple(sorted(items, key=lambda _: rng.random()))
