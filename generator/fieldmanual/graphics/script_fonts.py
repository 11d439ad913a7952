"""The fonts for scripts that Barlow lacks. Left to itself, Typst would take any that has the letters, however unfit."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from fontTools import unicodedata

# Libertinus Serif has what Barlow lacks of the first three. The others belong to no one script.
_NEEDS_NO_MORE = {"Latn", "Grek", "Cyrl", "Zyyy", "Zinh", "Zzzz"}
_INSTALLED_WITH_US = {"Hebr": "Heebo", "Arab": "Noto Sans Arabic", "Deva": "Noto Sans Devanagari"}
# For Linux, macOS and Windows. The three languages share characters, but draw them differently.
_JAPANESE = ("Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo", "IPAexGothic", "IPAGothic")
_KOREAN = ("Noto Sans CJK KR", "Noto Sans KR", "Apple SD Gothic Neo", "Malgun Gothic", "NanumGothic")
_CHINESE = ("Noto Sans CJK SC", "Noto Sans SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei")
_EAST_ASIAN = {"Hira": _JAPANESE, "Kana": _JAPANESE, "Hang": _KOREAN, "Hani": _CHINESE, "Bopo": _CHINESE}
_FOR_MANY_SCRIPTS = (
    "Nirmala UI",
    "Leelawadee UI",
    "Thonburi",
    "Segoe UI",
    "Ebrima",
    "Droid Sans Fallback",
    "DejaVu Sans",
)


class ScriptFonts(NamedTuple):
    families: list[str]
    """The best first."""
    of_the_computer: bool


def _suited_to(script: str) -> tuple[str, ...]:
    name = unicodedata.script_name(script)
    return _EAST_ASIAN.get(script) or (f"Noto Sans {name}", f"Noto Serif {name}", f"{name} Sangam MN")


def script_fonts(text: str, installed: Callable[[], Collection[str]]) -> ScriptFonts:
    """`installed` gives the computer's families in lower case. It is slow, and most text does not need it."""
    scripts = set(map(unicodedata.script, set(text))) - _NEEDS_NO_MORE
    ours = [family for script, family in _INSTALLED_WITH_US.items() if script in scripts]
    # Chinese last, so that Japanese and Korean have their own forms of its characters.
    others = sorted(scripts - _INSTALLED_WITH_US.keys(), key=lambda script: (script in ("Hani", "Bopo"), script))
    if not others:
        return ScriptFonts(ours, False)
    wanted = dict.fromkeys([*(family for script in others for family in _suited_to(script)), *_FOR_MANY_SCRIPTS])
    found = [family for family in wanted if family.lower() in installed()]
    return ScriptFonts(ours + found, bool(found))
