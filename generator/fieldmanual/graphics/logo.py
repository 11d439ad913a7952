"""Crops a logo to its ink, and sets it on a ground where all of it shows."""

import io
from functools import lru_cache

import numpy as np
from PIL import Image, ImageChops, ImageColor, ImageFilter, ImageOps

from fieldmanual.edition.logo_file import MOST_PIXELS, PNG
from fieldmanual.graphics.art import OLIVE
from fieldmanual.graphics.svg_pictures import readied
from fieldmanual.graphics.typst_runner import Refused, compiled, missing_letter
from fieldmanual.text.words import quoted

_GROUNDS = ("#ffffff", OLIVE, "#8c8c8c")
"""The first that will do. The last is for a logo that is partly white and partly dark."""
_FAINT = 12
"""Of 255: less difference than this is no ink, but a scan's noise or a shadow's fringe."""
_DISTINCT, _MOST_OUTLINE_LOST = 80, 0.1
_NARROWEST, _WIDEST = 0.5, 4
_LOGO_DRAWN_AT, _SMALLEST_LOGO = 1024, 64
"""Pixels. One that fills little of its page is drawn again, larger."""


def _if_inked(level: int) -> int:
    return 255 if level > _FAINT else 0


def _ground_for(picture: Image.Image) -> str:
    """It is the outline that meets the ground, so that must stand out from it."""
    small = ImageOps.contain(picture, (256, 256)) if min(picture.size) > 16 else picture
    solid = small.getchannel("A").point(_if_inked)
    outline = np.asarray(small)[np.asarray(ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))) > 0]

    def lost(ground: str) -> float:
        """The share of the outline that is too like this ground to be seen on it."""
        differences = np.abs(outline[:, :3].astype(int) - ImageColor.getrgb(ground)).max(axis=1)
        return float(np.mean(differences < _DISTINCT)) if len(outline) else 0.0

    good_enough = [ground for ground in _GROUNDS if lost(ground) <= _MOST_OUTLINE_LOST]
    return good_enough[0] if good_enough else min(_GROUNDS, key=lost)


def _cropped(png: bytes) -> tuple[Image.Image, str] | None:
    """On its ground, and with that colour. None if there is nothing to see."""
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    if not (box := picture.getchannel("A").point(_if_inked).getbbox()):
        return None
    picture = picture.crop(box)
    colour = _ground_for(picture)
    ground = Image.new("RGBA", picture.size, colour)
    shown = Image.alpha_composite(ground, picture).convert("RGB")
    ink = ImageChops.difference(shown, ground.convert("RGB")).point(_if_inked).getbbox()
    return (shown.crop(ink), colour) if ink else None


def _framed(ink: Image.Image, ground: str, pixels: int, square: bool) -> bytes:
    """A square one has the margin that a phone's icon needs; the other keeps its own shape."""
    width = pixels if square else round(pixels * min(max(ink.width / ink.height, _NARROWEST), _WIDEST))
    margin = round(pixels * (0.12 if square else 0.04))
    scale = min((width - 2 * margin) / ink.width, (pixels - 2 * margin) / ink.height)
    fitted = ink.resize((max(round(ink.width * scale), 1), max(round(ink.height * scale), 1)), Image.Resampling.LANCZOS)
    frame, out = Image.new("RGB", (width, pixels), ground), io.BytesIO()
    frame.paste(fitted, ((width - fitted.width) // 2, (pixels - fitted.height) // 2))
    frame.save(out, "PNG")
    return out.getvalue()


def _logo_drawn(name: str, picture: bytes, longest: int) -> bytes:
    page = f"""#context {{
        let size = measure(image("{name}"))
        let side = if size.width > size.height {{ (width: {longest}pt) }} else {{ (height: {longest}pt) }}
        page(width: auto, height: auto, margin: 0pt, fill: none, image("{name}", ..side))
    }}"""
    return compiled((("main.typ", page.encode()), (name, picture)), name.endswith(".svg"), format="png", ppi=72)


@lru_cache(maxsize=2)
def _logo_ink(logo: bytes) -> tuple[Image.Image, str]:
    name, undrawn, lettering = "logo.png", "", ""
    try:
        if not logo.startswith(PNG):
            name, (logo, undrawn, lettering) = "logo.svg", readied(logo)
        found = None if undrawn else _cropped(_logo_drawn(name, logo, _LOGO_DRAWN_AT))
        if found and max(found[0].size) < _LOGO_DRAWN_AT / 2:
            found = _cropped(_logo_drawn(name, logo, MOST_PIXELS))
    except (Refused, ValueError) as error:
        cause = " ".join(str(error).split())[:200]
        raise ValueError(f"logo: the picture cannot be drawn ({cause}). Save it again as a PNG.") from None
    if undrawn:
        raise ValueError(f"logo: the picture uses {undrawn}, which only a browser can draw. Save it as a PNG.")
    if letters := missing_letter(lettering, system=True):
        raise ValueError(f"logo: no font on this computer can draw {quoted(letters)}. Save the picture as a PNG.")
    if not found or max(found[0].size) < _SMALLEST_LOGO:
        raise ValueError("logo: the picture comes out blank, or as a speck. Crop it, and save it as a PNG.")
    return found


def logo_png(logo: bytes, pixels: int, square: bool = True) -> bytes:
    return _framed(*_logo_ink(logo), pixels, square)
