"""What a face is made of. Lengths are in millimetres, from its top left corner."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from fieldmanual.decks.cell_text import Run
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


class Words(NamedTuple):
    x: float
    baseline: float
    size: float
    colour: str
    runs: Sequence[Run]
    is_display: bool = False
    anchor: str = "start"


Shape = Box | Strokes | Image | Words


def _line(words: Words) -> ArtLine:
    x, baseline, size = (round(length, 3) for length in (words.x, words.baseline, words.size))
    runs = tuple((run.text, run.bold, run.italic) for run in words.runs)
    return ArtLine(x, baseline, size, words.colour, runs, words.is_display, words.anchor)


def drawn(kind: str, size: tuple[float, float], shapes: Sequence[Shape], label: str, edge: str = "") -> Art:
    macros: Any = environment().get_template("art/face.svg").module
    markup = str(macros.face([(type(shape).__name__, shape) for shape in shapes if not isinstance(shape, Words)]))
    lines = tuple(_line(shape) for shape in shapes if isinstance(shape, Words))
    return Art(kind, f"0 0 {size[0]:g} {size[1]:g}", (), label, markup=markup, lines=lines, edge=edge)
