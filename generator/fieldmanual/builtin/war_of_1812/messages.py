"""The messages of The Second War of 1812."""

from collections.abc import Sequence
from typing import Literal, TypedDict


class WarBoard(TypedDict):
    phase: Literal["deploy", "predict", "attack", "roll", "over", "stalemate"]
    forces: Sequence[str]
    deployed: int
    prediction: int
    rolls: int
    drinks: int
    face: int
    result: str
    rules: None
    sides: int
    odds: str


class WarPicture(TypedDict):
    face: int
    falls: bool
    caption: str
