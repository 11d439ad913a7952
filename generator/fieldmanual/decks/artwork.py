"""The pictures of a designer's cards, found by their names and drawn at the size that paper needs."""

import io
import posixpath
import re
import unicodedata
from functools import cached_property, lru_cache

from PIL import Image

from fieldmanual.decks.cell_text import Run
from fieldmanual.decks.layout import CardPicture
from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import Folder, Line
from fieldmanual.games.components import folded
from fieldmanual.graphics.emoji_pictures import emoji_in
from fieldmanual.rulebook.markdown.icons import Icons, stem_of
from fieldmanual.rulebook.markdown.pictures import Pictures
from fieldmanual.text.words import listed, quoted

MOST_PICTURES = 4100
"""A picture and a back for every card."""
_EMOJI_PIXELS = 160
_DARKEST_COLOUR = 60
"""Out of 255. An icon with nothing lighter is black, and takes the colour of its card."""


class Artwork:
    def __init__(self, folder: Folder, beside: str, icons: Icons, flaws: Flaws) -> None:
        """`beside` is the rulebook."""
        self._folder, self._beside, self.icons, self._flaws = folder, beside, icons, flaws
        self._pictures = Pictures(folder, MOST_PICTURES)
        self.files = self._pictures.files
        self._emoji: dict[str, str] = {}

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name in self._folder.files:
            if stem := stem_of(name):
                found.setdefault(_loosely(stem), []).append(name)
        return found

    def _called(self, stem: str) -> list[str]:
        names = self._by_stem.get(_loosely(stem), [])
        return [name for name in names if stem_of(name) == stem] or names

    def _candidates(self, typed: str) -> list[str]:
        if stem_of(typed) and (exact := self._folder.find(typed, self._beside)):
            return [exact]
        place, last = posixpath.split(typed.replace("\\", "/").strip(":"))
        names = self._called(stem_of(last) or folded(last))
        names = [name for name in names if folded(f"/{posixpath.dirname(name)}").endswith(folded(place.strip("./")))]
        ending = posixpath.splitext(last)[1].lower()
        names = [name for name in names if name.lower().endswith(ending)] or names
        return [name for name in names if self._is_in(name, "art")] or names

    def _is_in(self, name: str, folder: str) -> bool:
        places = {folder, posixpath.join(posixpath.dirname(self._beside), folder).rstrip("/")}
        return posixpath.dirname(name).lower() in {place.lower() for place in places}

    def is_an_icon(self, name: str) -> bool:
        return self._is_in(name, "icons")

    def has(self, typed: str) -> bool:
        return bool(self._candidates(typed))

    def _the_one(self, names: list[str], line: Line) -> str:
        if names[1:]:
            raise line.mistake(
                f"that could be {listed(names[:5], 'or')}. Keep one, or give its whole name in a Picture column."
            )
        return next(iter(names), "")

    def find(self, typed: str, line: Line) -> str:
        """With its ending or without. A flaw, if there is no such file."""
        if not (name := self._the_one(self._candidates(typed), line)):
            self._flaws.add(line, f"there is no picture {quoted(typed)} in the game’s folder.")
        return name

    def called(self, stem: str, folder: str, line: Line) -> str:
        """The picture of that name in a folder beside the rules, if there is one."""
        return self._the_one([name for name in self._called(folded(stem)) if self._is_in(name, folder)], line)

    def picture(self, name: str, longest: int, colour: str, line: Line) -> CardPicture | None:
        """`longest` is in pixels."""
        drawn = self._pictures.add_sized(name, longest, line) if name else None
        if isinstance(drawn, str):
            self._flaws.add(line, drawn)
        if not isinstance(drawn, dict):
            return None
        file = self._in_colour(drawn["file"], colour) if self.is_an_icon(name) else drawn["file"]
        return CardPicture(file, drawn["width"] / drawn["height"], _is_opaque(self.files[drawn["file"]]))

    def _in_colour(self, file: str, colour: str) -> str:
        if not (recoloured := _recoloured(self.files[file], colour)):
            return file
        self.files[name := f"{posixpath.splitext(file)[0]}-{colour[1:]}.png"] = recoloured
        return name

    def icon(self, name: str, colour: str, line: Line) -> str:
        """Its file; empty if there is no such icon."""
        found = self.picture(self.icons.file_of(name, line), Icons.PIXELS, colour, line)
        return found.file if found else ""

    def file_of(self, run: Run, colour: str, line: Line) -> str:
        """Of an icon or an emoji within a line."""
        if run.is_an_icon:
            return self.icon(run.text, colour, line)
        if run.text not in self._emoji:
            drawn = self._pictures.add_data(emoji_in(run.text)[run.text].svg, "emoji.svg", line, _EMOJI_PIXELS)
            if isinstance(drawn, str):
                raise line.mistake(drawn)
            self._emoji[run.text] = drawn["file"]
        return self._emoji[run.text]


def _loosely(stem: str) -> str:
    """Without the accents and stops that people leave out of a file's name."""
    return re.sub(r"[\u0300-\u036f '!?.,:&]", "", unicodedata.normalize("NFD", stem)) or stem


@lru_cache(maxsize=MOST_PICTURES)
def _is_opaque(data: bytes) -> bool:
    with Image.open(io.BytesIO(data)) as picture:
        return picture.mode != "RGBA" or picture.getchannel("A").getextrema()[0] == 255


@lru_cache(maxsize=1024)
def _recoloured(data: bytes, colour: str) -> bytes:
    """Empty unless it is black on a clear ground."""
    with Image.open(io.BytesIO(data)) as opened:
        picture = opened.convert("RGBA")
    on_black = Image.alpha_composite(Image.new("RGBA", picture.size, "black"), picture)
    if _is_opaque(data) or on_black.convert("L").point(lambda light: light > _DARKEST_COLOUR).getbbox():
        return b""
    coloured, out = Image.new("RGBA", picture.size, colour), io.BytesIO()
    coloured.putalpha(picture.getchannel("A"))
    coloured.save(out, "PNG")
    return out.getvalue()
