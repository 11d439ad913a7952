"""What a face is made of. Lengths are in millimetres, from its top left corner."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from fieldmanual.graphics.art import Art, ArtLine
from fieldmanual.rulebook.templating import environment


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str
    radius: float = 0
    stroke: str = ""


class Strokes(NamedTuple):
    lines: Sequence[tuple[float, float, float, float]]
    colour: str


class Image(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    file: str
    is_cropped: bool = False
    """It fills its place. Otherwise all of it shows."""


Shape = Box | Strokes | Image | ArtLine


def drawn(kind: str, size: tuple[float, float], shapes: Sequence[Shape], label: str, edge: str = "") -> Art:
    macros: Any = environment().get_template("art/face.svg").module
    markup = str(macros.face([(type(shape).__name__, shape) for shape in shapes if not isinstance(shape, ArtLine)]))
    lines = tuple(shape for shape in shapes if isinstance(shape, ArtLine))
    return Art(kind, f"0 0 {size[0]:g} {size[1]:g}", (), label, markup=markup, lines=lines, edge=edge)
