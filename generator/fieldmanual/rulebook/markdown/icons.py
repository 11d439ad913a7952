"""A game's own icons: `:sail:` is icons/sail.svg."""

import posixpath
import re
from html import escape

from fieldmanual.edition.game_folder import Folder, Line
from fieldmanual.games.components import folded
from fieldmanual.text.words import listed

ICON_NAME = re.compile(r":(\w[\w+-]{0,59}):")
_PICTURE = re.compile(r"(?i)(.+)\.(?:png|jpe?g|gif|webp|svg|bmp)")


def stem_of(file: str) -> str:
    """Folded; empty unless it is a picture."""
    found = _PICTURE.fullmatch(posixpath.basename(file))
    return folded(found[1]) if found else ""


def icon_tag(name: str) -> str:
    return f'<img data-icon="{escape(name)}">'


class Icons(dict[str, list[str]]):
    """Their files, by folded name."""

    PIXELS = 360

    def __init__(self, folder: Folder, beside: str) -> None:
        places = {"icons", posixpath.join(posixpath.dirname(beside), "icons").lower()}
        for name in folder.files:
            if posixpath.dirname(name).lower() in places and stem_of(name):
                self.setdefault(stem_of(name), []).append(name)

    def file_of(self, name: str, line: Line) -> str:
        """Empty if there is none."""
        first, *others = self.get(folded(name), [""])
        if others:
            raise line.mistake(f":{name}: could be {listed([first, *others], 'or')}. Keep one of them there.")
        return first
