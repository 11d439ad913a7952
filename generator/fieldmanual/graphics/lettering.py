"""Which fonts a piece's text needs, and what to print for a symbol that none of them has."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from fieldmanual.graphics.emoji_pictures import emoji_in, without_emoji
from fieldmanual.graphics.fonts import advances
from fieldmanual.graphics.typst_runner import missing_letter
from fieldmanual.text.words import quoted


class Lettering(NamedTuple):
    system_fonts: bool
    stand_ins: dict[int, str]
    """For `str.translate`."""


def _unusual(text: str) -> tuple[str, str]:
    """What Barlow lacks: letters of other scripts, and symbols."""
    found = sorted(char for char in set(text) - advances().keys() if not char.isspace())
    letters = [char for char in found if unicodedata.category(char)[0] in "LM" and not _is_a_selector(char)]
    return "".join(letters), "".join(char for char in found if char not in letters)


def _is_a_selector(char: str) -> bool:
    """It chooses how the emoji before it is drawn."""
    return "\ufe00" <= char <= "\ufe0f" or char == "\u20e3"


def unprintable(text: str) -> str:
    """A letter that no font on this computer has, if there is one."""
    letters, _ = _unusual(without_emoji(text))
    return missing_letter(letters, system=False) and missing_letter(letters, system=True)


@lru_cache(maxsize=1024)
def _stand_in(symbol: str) -> str:
    if unicodedata.category(symbol) == "Co":
        return ""  # It meant something only in a font of its writer's.
    is_silent = unicodedata.category(symbol) in ("Cf", "Mn", "Me")
    if not missing_letter(symbol, system=False) or not (is_silent or missing_letter(symbol, system=True)):
        return symbol
    if is_silent:
        return ""
    return f"[{unicodedata.name(symbol, '?').lower()}]"


def lettering(text: str) -> Lettering:
    """A symbol that no font has is printed by its name. Emoji need no font."""
    letters, symbols = _unusual(without_emoji(text))
    in_emoji = "".join(emoji_in(text))
    stand_ins = {ord(each): _stand_in(each) for each in symbols if each not in in_emoji}
    kept = "".join(each for each in symbols if stand_ins.get(ord(each)) == each)
    return Lettering(bool(missing_letter(letters + kept, system=False)), stand_ins)


def needs_system_fonts(title: str, what: str = "title") -> bool:
    title = without_emoji(title)
    if not missing_letter(title, system=False):
        return False
    if letters := missing_letter(title, system=True):
        raise ValueError(
            f"{what}: no font on this computer can print {quoted(letters)} in the PDFs; "
            "install one that can, such as Noto, or do without it."
        )
    return True
