"""A rulebook's pictures. Only copies drawn from them are published, so nothing in a file can run, load or tell."""

import hashlib
import io
import posixpath
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from markdown.extensions.toc import slugify
from PIL import Image, ImageOps

from fieldmanual.edition.game_folder import MEGABYTE, Folder, Line
from fieldmanual.graphics.png import drawn_svg
from fieldmanual.rulebook.prose import Picture
from fieldmanual.text.words import quoted

MOST_PICTURES, LARGEST_PICTURE, MOST_PIXELS = 300, 20 * MEGABYTE, 50_000_000
_WIDEST = 1600
"""Pixels. Enough for a page at 250 to the inch."""
_TALLEST_ICON = 64


class _Drawn(NamedTuple):
    data: bytes
    suffix: str
    width: int
    height: int


class Pictures:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.files: dict[str, bytes] = {}

    def add(self, address: str, line: Line) -> Picture:
        # As GitHub reads it: from the top of the repository, and with anything after the name ignored.
        name = unquote(address.partition("?")[0].partition("#")[0]).replace("\\", "/").lstrip("/")
        stem, suffix = posixpath.splitext(posixpath.basename(name))
        try:
            drawn = _drawn(self._folder.read(name, LARGEST_PICTURE), suffix.lower() == ".svg", quoted(name))
        except ValueError as error:
            raise line.mistake(str(error)) from None
        file = f"{slugify(stem, '-')[:40] or 'picture'}-{hashlib.sha256(drawn.data).hexdigest()[:8]}.{drawn.suffix}"
        self.files[file] = drawn.data
        if len(self.files) > MOST_PICTURES:
            raise line.mistake(f"a rulebook may have at most {MOST_PICTURES} pictures.")
        return {"file": file, "width": drawn.width, "height": drawn.height, "icon": drawn.height <= _TALLEST_ICON}


@lru_cache(maxsize=MOST_PICTURES)
def _drawn(data: bytes, is_svg: bool, name: str) -> _Drawn:
    if is_svg:
        png, width, height = drawn_svg(data, _WIDEST, name)
        return _Drawn(png, "png", width, height)
    too_large = ValueError(f"{name} may have at most {MOST_PIXELS // 10**6} million pixels. Make it smaller.")
    try:
        opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP"))
        if opened.width * opened.height > MOST_PIXELS:
            raise too_large
        is_photo = opened.format != "PNG" and opened.mode in ("RGB", "CMYK", "L")
        picture = ImageOps.exif_transpose(opened).convert("RGB" if is_photo else "RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError):
        raise ValueError(f"{name} is not a picture that can be read. Save it as PNG, JPEG, GIF, WebP or SVG.") from None
    picture.thumbnail((_WIDEST, 2 * _WIDEST))
    out = io.BytesIO()
    picture.save(out, "JPEG" if is_photo else "PNG", quality=88)
    return _Drawn(out.getvalue(), "jpg" if is_photo else "png", picture.width, picture.height)
