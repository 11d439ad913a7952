"""A colour for each kind of card."""

import colorsys
from collections.abc import Iterable

from PIL import ImageColor

from fieldmanual.games.components import folded
from fieldmanual.rulebook.markdown.colours import dark_enough

_PALETTE = (
    "#4a3d7c",
    "#1d6446",
    "#96480f",
    "#1f5580",
    "#9c2438",
    "#5c5c16",
    "#136169",
    "#7d2f73",
    "#54463a",
    "#39414b",
)
_GOLDEN_TURN = 0.381966
"""Hues that are this far apart never come round to the same one."""


def nth_colour(number: int) -> str:
    if number < len(_PALETTE):
        return _PALETTE[number]
    parts = colorsys.hsv_to_rgb(number * _GOLDEN_TURN % 1, 0.75, 0.6)
    return dark_enough("#" + "".join(f"{round(part * 255):02x}" for part in parts))


def colours_of(kinds: Iterable[str]) -> dict[str, str]:
    """By folded name, in the order of the list. A kind that is called Red is red."""
    names = dict.fromkeys(map(folded, kinds))
    return {name: _named(name) or nth_colour(at) for at, name in enumerate(filter(None, names))}


def _named(kind: str) -> str:
    usual = (
        "red",
        "blue",
        "green",
        "yellow",
        "orange",
        "purple",
        "black",
        "white",
        "brown",
        "pink",
        "grey",
        "gray",
        "gold",
    )
    return dark_enough(kind) if kind in usual else ""


def tint(colour: str, share: float = 0.13) -> str:
    return "#" + "".join(f"{round(255 - (255 - part) * share):02x}" for part in ImageColor.getrgb(colour)[:3])
