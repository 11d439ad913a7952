"""What a game gets that has no art: a back with its name, and faces for its own dice."""

from collections.abc import Callable

from fieldmanual.decks.cell_text import Run
from fieldmanual.decks.colours import tint
from fieldmanual.decks.layout import Size, largest
from fieldmanual.decks.shapes import Box, Image, Shape, Strokes, drawn
from fieldmanual.decks.typesetting import Text
from fieldmanual.games.components import BLANK, symbols_on
from fieldmanual.graphics.art import WHITE, Art, ArtLine, ArtRun
from fieldmanual.graphics.fonts import heading_width, shortened
from fieldmanual.rulebook.markdown.own_keys import SIZES
from fieldmanual.text.language import _, pgettext

_MARGIN, _LATTICE, _WIDEST_NAME = 4.5, 5, 22
_DIE, _SMALLEST_ON_A_DIE = 30, 2
_PLACES: dict[int, tuple[float, list[tuple[float, float]]]] = {
    1: (20, [(5, 5)]),
    2: (13.5, [(1.8, 2.2), (14.7, 14.3)]),
    3: (12, [(9, 2.5), (2.5, 15.5), (15.5, 15.5)]),
    4: (11.5, [(3, 3), (15.5, 3), (3, 15.5), (15.5, 15.5)]),
}
"""By the number of icons on a face: their size, and where each goes."""

FileOf = Callable[[Run], str]


def plain_back(name: str, colour: str, size: Size, file_of: FileOf) -> Art:
    """Mostly white, so that it is cheap to print."""
    width, height = size[0] - 2 * _MARGIN, size[1] - 2 * _MARGIN
    lines = []
    for step in range(_LATTICE, int(width + height), _LATTICE):
        (x1, y1), (x2, y2) = (min(step, width), max(step - width, 0)), (max(step - height, 0), min(step, height))
        for left, right in ((x1, x2), (width - x1, width - x2)):
            lines.append((_MARGIN + left, _MARGIN + y1, _MARGIN + right, _MARGIN + y2))
    plate = Box(_MARGIN + width * 0.08, size[1] / 2 - width * 0.27, width * 0.84, width * 0.54, colour, 2.5)
    shapes: list[Shape] = [Box(0, 0, *size, WHITE), Strokes(lines, tint(colour, 0.6))]
    shapes += [Box(_MARGIN, _MARGIN, width, height, "none", 1, colour), plate]
    words = Text([[Run(shortened(name.upper(), _WIDEST_NAME, heading_width))]], file_of, is_display=True)
    if title := largest(words, plate.width - 4, plate.height - 4, width / 4.8):
        shapes += title.shapes(plate.x + 2, (size[1] - title.height) / 2, WHITE, "middle")
    return drawn("card own", size, shapes, _("Face-down card"))


def numbered_card(value: int, colour: str) -> Art:
    """For a deck that has only values."""
    (width, height), text = SIZES["poker"], str(value).replace("-", "−")
    size = min(44, (width - 2 * _MARGIN) / heading_width(text))
    figure = ArtLine(width / 2, height / 2 + size * 0.35, size, colour, (ArtRun(text),), True, "middle")
    return drawn("card own", (width, height), [Box(0, 0, width, height, WHITE), figure], text)


def whole_picture(file: str, size: Size, label: str) -> Art:
    return drawn(
        "card own", size, [Box(0, 0, *size, WHITE), Image(0, 0, *size, file, is_cropped=True)], label, edge=file
    )


def die_face(face: str, colour: str, icon_of: Callable[[str], str], file_of: FileOf) -> Art:
    """`icon_of` gives a symbol's picture, or nothing."""
    shapes: list[Shape] = [Box(0.4, 0.4, _DIE - 0.8, _DIE - 0.8, "#fffdf6", 6.5, colour)]
    symbols = {} if face == BLANK else symbols_on(face)
    icons = [icon_of(symbol) for symbol, number in symbols.items() for _copy in range(number)]
    if len(icons) in _PLACES and all(icons):
        side, places = _PLACES[len(icons)]
        shapes += (Image(x, y, side, side, file) for file, (x, y) in zip(icons, places))
    elif symbols:
        lines = [
            [*([Run(f"{number} ")] if number > 1 else []), Run(symbol, is_an_icon=bool(icon_of(symbol)))]
            for symbol, number in symbols.items()
        ]
        if words := largest(Text(lines, file_of, is_display=True), _DIE - 5, _DIE - 5, 20, _SMALLEST_ON_A_DIE):
            shapes += words.shapes(2.5, (_DIE - words.height) / 2, colour, "middle")
    return drawn("die", (_DIE, _DIE), shapes, pgettext("a face of a die", "blank") if face == BLANK else face)
