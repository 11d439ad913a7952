"""A rulebook's pictures. Only copies drawn from them are published, so nothing in a file can run, load or tell."""

import base64
import hashlib
import io
import math
import posixpath
import re
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import PIL
from markdown.extensions.toc import slugify
from PIL import Image, ImageOps, ImageSequence

from fieldmanual.edition.game_folder import MEGABYTE, Folder, Line
from fieldmanual.files.cache import cached
from fieldmanual.graphics.png import drawn_svg, svg_at
from fieldmanual.rulebook.prose import Picture
from fieldmanual.text.words import quoted

MOST_PICTURES, LARGEST_PICTURE, MOST_PIXELS = 1000, 20 * MEGABYTE, 50_000_000
CACHED_AS = "pictures"
_WIDEST = 1600
"""Pixels. Enough for a page at 250 to the inch."""
_TALLEST_ICON = 64
_MOST_COLOURS_OF_A_DRAWING, _LARGEST_DRAWING = 20_000, 400 * 400
"""A picture past both is kept as a photograph would be, at a tenth of the bytes."""
_SUFFIXES = {"JPEG": "jpg", "PNG": "png", "GIF": "gif"}
_EMBEDDED = re.compile(r"data:image/([\w+]+);base64,([A-Za-z\d+/=]+)")
_ON_GITHUB = re.compile(r"(?i)https?://(?:raw\.githubusercontent\.com|(?:www\.)?github\.com|[\w-]+\.github\.io)(/.*)")


class _Drawn(NamedTuple):
    data: bytes
    suffix: str
    width: int
    height: int


class Pictures:
    def __init__(self, folder: Folder, most: int = MOST_PICTURES) -> None:
        self._folder, self._most = folder, most
        self._sized: dict[tuple[str, int], Picture | str] = {}
        self._embedded: dict[str, bytes] = {}
        self.files: dict[str, bytes] = {}

    def take_embedded(self, text: str) -> str:
        """Gives a short name to each picture that is written out in the text, as Google Docs exports them."""

        def named(found: re.Match[str]) -> str:
            name = f"embedded-{len(self._embedded)}.{found[1].partition('+')[0]}"
            digits = found[2].replace("=", "")
            self._embedded[name] = base64.b64decode(f"{digits}A==" if len(digits) % 4 == 1 else f"{digits}==")
            return name

        return _EMBEDDED.sub(named, text)

    def own_copy(self, address: str) -> str:
        """Of a picture that is given by its address on GitHub. Empty if the folder has none."""
        found = _ON_GITHUB.fullmatch(address)
        name = self._folder.find(_file_in(found[1]), "") if found else ""
        return f"/{name}" if found and name and _file_in(found[1]).lower().endswith(f"/{name.lower()}") else ""

    def add(self, address: str, beside: str, line: Line) -> Picture | str:
        """Or why it cannot be shown. `beside` is the file that has the address."""
        written = _file_in(address)
        if written in self._embedded:
            return self.add_data(self._embedded[written], written, line)
        as_written = posixpath.normpath(posixpath.join(posixpath.dirname(beside), written)).lstrip("/")
        name = self._folder.find(written, beside) or as_written
        return self._add_file(name, line)

    def add_sized(self, name: str, longest: int, line: Line) -> Picture | str:
        """For a card or an icon. Its longer side has at most that many pixels, and an SVG gets them all."""
        if (name, longest) not in self._sized:
            self._sized[name, longest] = self._add_file(name, line, longest)
        return self._sized[name, longest]

    def _add_file(self, name: str, line: Line, longest: int = 0) -> Picture | str:
        try:
            data = self._folder.read(name, LARGEST_PICTURE)
        except ValueError as error:
            return str(error)
        return self.add_data(data, name, line, longest)

    def add_data(self, data: bytes, name: str, line: Line, longest: int = 0) -> Picture | str:
        stem, suffix = posixpath.splitext(posixpath.basename(name))
        try:
            drawn = _drawn(data, suffix.lower() == ".svg", quoted(name), longest)
        except ValueError as error:
            return str(error)
        file = f"{slugify(stem, '-')[:40] or 'picture'}-{hashlib.sha256(drawn.data).hexdigest()[:8]}.{drawn.suffix}"
        self.files[file] = drawn.data
        if len(self.files) > self._most:
            raise line.mistake(f"a rulebook may have at most {self._most:,} pictures.")
        return resized({"file": file, "width": drawn.width, "height": drawn.height, "icon": False}, drawn.width)


def resized(picture: Picture, width: float) -> Picture:
    height = max(round(picture["height"] * width / picture["width"]), 1)
    return {**picture, "width": max(round(width), 1), "height": height, "icon": height <= _TALLEST_ICON}


def _file_in(address: str) -> str:
    """As GitHub reads it, with anything after the name ignored."""
    return unquote(address.partition("?")[0].partition("#")[0]).replace("\\", "/").strip()


@lru_cache(maxsize=MOST_PICTURES)
def _drawn(data: bytes, is_svg: bool, name: str, longest: int = 0) -> _Drawn:
    if is_svg and not longest:
        png, width, height = drawn_svg(data, _WIDEST, name)
        return _Drawn(png, "png", width, height)
    most = (longest, longest) if longest else (_WIDEST, 2 * _WIDEST)
    inputs = [data, repr(most).encode(), PIL.__version__.encode(), Path(__file__).read_bytes()]
    copy = svg_at(data, longest, name) if is_svg else cached(CACHED_AS, inputs, partial(_copy_of, data, name, most))
    with Image.open(io.BytesIO(copy)) as picture:
        return _Drawn(copy, _SUFFIXES[picture.format or ""], picture.width, picture.height)


def _copy_of(data: bytes, name: str, most: tuple[int, int]) -> bytes:
    too_large = ValueError(f"{name} may have at most {MOST_PIXELS // 10**6} million pixels. Make it smaller.")
    try:
        opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP"))
        if opened.width * opened.height > MOST_PIXELS:
            raise too_large
        if opened.format == "GIF" and 1 < getattr(opened, "n_frames", 1) <= 4 * MOST_PIXELS // math.prod(opened.size):
            return _animation(opened)
        is_photo = opened.format != "PNG" and opened.mode in ("RGB", "CMYK", "L")
        picture = ImageOps.exif_transpose(opened).convert("RGB" if is_photo else "RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError):
        raise ValueError(f"{name} is not a picture that can be read. Save it as PNG, JPEG, GIF, WebP or SVG.") from None
    picture.thumbnail(most)
    if not is_photo and picture.getchannel("A").getextrema()[0] == 255:
        picture = picture.convert("RGB")
        is_large = picture.width * picture.height > _LARGEST_DRAWING
        is_photo = is_large and picture.getcolors(_MOST_COLOURS_OF_A_DRAWING) is None
    out = io.BytesIO()
    picture.save(out, "JPEG" if is_photo else "PNG", quality=88)
    return out.getvalue()


def _animation(opened: Image.Image) -> bytes:
    """On paper, its first frame stands for it."""
    frames, durations = [], []
    for frame in ImageSequence.Iterator(opened):
        frames.append(frame.convert("RGBA"))
        durations.append(frame.info.get("duration", 100))
        frames[-1].info = {}
    out = io.BytesIO()
    frames[0].save(out, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, disposal=2)
    return out.getvalue()
