"""Barlow, cut down for the web, and as outlines for artwork that must need no font."""

import io
import unicodedata
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from itertools import accumulate, takewhile
from pathlib import Path

import fontTools
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from fieldmanual.files.cache import cached

_FIGURES = "BarlowCondensed-Bold"
_FACES = {
    "Barlow-Medium": "fontpkg_barlow",
    "Barlow-Bold": "fontpkg_barlow",
    _FIGURES: "fontpkg_barlow_condensed",
}
FONT_PACKAGES = (
    *sorted(set(_FACES.values())),
    "fontpkg_heebo",
    "fontpkg_noto_sans_arabic",
    "fontpkg_noto_sans_devanagari",
)
# Latin-1 and our own punctuation.
_LETTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "‘’“”–—−…‹›•"
# The rest of Europe's Latin letters and Vietnam's, as in base.css. A browser fetches them only if a word needs one.
_MORE_LETTERS = "".join(
    map(chr, [*range(0x100, 0x180), *range(0x1A0, 0x1B1), *range(0x218, 0x21C), *range(0x1EA0, 0x1EFA)])
)


def font_file(face: str) -> bytes:
    return (files(_FACES[face]) / "files" / f"{face}.ttf").read_bytes()


def font_folders() -> list[str]:
    return [str(files(package) / "files") for package in FONT_PACKAGES]


def _open(face: str) -> TTFont:
    return TTFont(io.BytesIO(font_file(face)), recalcTimestamp=False)


def _cut_down(face: str, letters: str) -> bytes:
    from fontTools import subset  # Late: it is slow to import, and most builds find the result cached.

    font, out = _open(face), io.BytesIO()
    cutter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum"], hinting=False))
    cutter.populate(text=letters)
    cutter.subset(font)
    font.flavor = "woff2"
    font.save(out)
    return out.getvalue()


@cache
def web_fonts() -> dict[str, bytes]:
    made = {"assets/fonts/LICENSE.txt": (files("fontpkg_barlow") / "LICENSE").read_bytes()}
    for face in _FACES:
        inputs = [font_file(face), Path(__file__).read_bytes(), fontTools.version.encode()]
        for name, letters in ((face, _LETTERS), (f"{face}-more", _MORE_LETTERS)):
            cut_down = partial(_cut_down, face, letters)
            made[f"assets/fonts/{name}.woff2"] = cached("fonts", [*inputs, name.encode()], cut_down)
    return made


@cache
def _figures() -> TTFont:
    return _open(_FIGURES)


def _letters(text: str) -> list[str]:
    """Glyph names; a letter that Barlow lacks is left out."""
    names = _figures().getBestCmap()
    return [names[ord(letter)] for letter in text if ord(letter) in names]


@cache
def advances(face: str = "Barlow-Medium") -> dict[str, float]:
    """The width of each letter that it has, at size 1."""
    font = _open(face)
    return {chr(code): font["hmtx"][name][0] / font["head"].unitsPerEm for code, name in font.getBestCmap().items()}


def width(text: str) -> float:
    """In Barlow Condensed of size 1, less any letter that it lacks."""
    font = _figures()
    return float(max(sum(font["hmtx"][name][0] for name in _letters(text)), 1) / font["head"].unitsPerEm)


def _guessed_width(letter: str) -> float:
    """For a letter from another font. Most are taken to be square, which errs on the safe side."""
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0.0
    return 0.65 if unicodedata.bidirectional(letter) in ("R", "AL") else 1.0


def text_width(text: str, face: str = "Barlow-Medium") -> float:
    """At size 1."""
    known = advances(face)
    return sum(known[letter] if letter in known else _guessed_width(letter) for letter in text)


def heading_width(text: str) -> float:
    return text_width(text, _FIGURES)


def shortened(text: str, room: float, measure: Callable[[str], float] = text_width) -> str:
    if measure(text) <= room:
        return text
    fits = sum(1 for _ in takewhile(lambda used: used <= room - measure("…"), accumulate(map(measure, text))))
    # Only a word that has all the room to itself is cut.
    fits = at if (at := text.rfind(" ", 0, fits + 1)) > 0 else fits
    # A letter keeps its vowel sign.
    while 0 < fits < len(text) and unicodedata.category(text[fits]) == "Mc":
        fits -= 1
    return f"{text[:fits].rstrip()}…"


@cache
def outline(text: str, x: float, baseline: float, size: float, centred: bool = True) -> str:
    """SVG path data for a few letters in Barlow Condensed."""
    font = _figures()
    glyphs, scale = font.getGlyphSet(), size / font["head"].unitsPerEm
    letters = [glyphs[name] for name in _letters(text)]
    left = x - centred * size * width(text) / 2
    pen = SVGPathPen(glyphs, ntos=lambda number: f"{round(number, 1):g}")
    for letter in letters:
        letter.draw(TransformPen(pen, (scale, 0, 0, -scale, left, baseline)))
        left += scale * letter.width
    return str(pen.getCommands())
