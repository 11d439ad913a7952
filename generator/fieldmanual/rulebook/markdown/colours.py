"""A game's colour, which must be dark enough to carry cream letters."""

import zlib

from PIL import ImageColor

from fieldmanual.rulebook.markdown.keys import Value
from fieldmanual.text.words import quoted

_PALETTE = ("#1f5f5a", "#5a2f6e", "#7a3b16", "#24496b", "#6b2346", "#3f5a1f")
_BRIGHTEST = 0.11
"""The relative luminance at which the faintest words on it still have WCAG's contrast of 4.5."""


def usual_colour(game_id: str) -> str:
    return _PALETTE[zlib.crc32(game_id.encode()) % len(_PALETTE)]


def read_colour(value: Value) -> str:
    try:
        return dark_enough(value.text().replace(" ", ""))
    except ValueError:
        advice = 'Write it like `colour: "#1f5f5a"`, or `colour: teal`.'
        raise value.line.mistake(f"{quoted(value.text())} is not a colour. {advice}") from None


def dark_enough(colour: str) -> str:
    colour = darkened(colour, 1)
    while _luminance(colour) > _BRIGHTEST:
        colour = darkened(colour, 0.97)
    return colour


def darkened(colour: str, share: float) -> str:
    return "#" + "".join(f"{min(int(part * share), 255):02x}" for part in ImageColor.getrgb(colour)[:3])


def _luminance(colour: str) -> float:
    shares = (part / 255 for part in ImageColor.getrgb(colour))
    linear = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return float(sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear)))
