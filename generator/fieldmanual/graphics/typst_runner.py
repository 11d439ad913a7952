"""Running Typst on a few files. What it makes is cached."""

import re
import tempfile
from functools import cache, lru_cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import typst

from fieldmanual.files.cache import cached
from fieldmanual.graphics.fonts import FONT_PACKAGES, font_folders
from fieldmanual.graphics.workers import on_a_free_core

Sources = tuple[tuple[str, bytes], ...]
"""Each file's name and content. One is main.typ."""
CACHED_AS = "typeset"


@lru_cache(maxsize=2)
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system, font_paths=font_folders())


@cache
def installed_families() -> set[str]:
    return {family.lower() for family in _fonts(True).families()}


class Refused(Exception):
    """Typst's own error cannot be sent from one process to another."""


def _run_typst(sources: Sources, system_fonts: bool, options: dict[str, Any]) -> bytes:
    """Fixed time and fonts give fixed bytes."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in sources:
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_bytes(content)
        try:
            made = typst.compile(Path(folder, "main.typ"), font_paths=_fonts(system_fonts), timestamp=0, **options)
        except typst.TypstError as error:
            raise Refused(str(error)) from None
    assert isinstance(made, bytes)
    if "format" not in options:
        _MEMORY.note(len(made))
    return made


@cache
def _tools() -> bytes:
    return " ".join(map(version, ("typst", *FONT_PACKAGES))).encode()


def compiled_on_disk(sources: Sources, system_fonts: bool = False, **options: Any) -> bytes:
    """Cached, so that a build remakes only what has changed; but not with the computer's fonts, which may change."""
    make = partial(on_a_free_core, partial(_run_typst, sources, system_fonts, options))
    inputs = [_tools(), repr(options).encode(), *(part for name, data in sources for part in (name.encode(), data))]
    return make() if system_fonts else cached(CACHED_AS, inputs, make)


compiled = lru_cache(maxsize=512)(compiled_on_disk)


class _Memory:
    """Typst keeps its work on the last ten documents, which doubles a build's memory. Empty ones push it out."""

    MOST_BYTES = 2_000_000
    """Of PDF. Work that is kept speeds up the pieces that follow, so it goes only when there is much."""

    def __init__(self) -> None:
        self._bytes = 0

    def note(self, size: int) -> None:
        self._bytes += size
        if self._bytes > self.MOST_BYTES:
            self._bytes = 0
            for _ in range(10):
                typst.compile(b"", font_paths=_fonts(False), format="svg")


_MEMORY = _Memory()


@lru_cache(maxsize=1024)
def missing_letter(text: str, system: bool) -> str:
    """Empty if the fonts have them all. Typst prints a blank box and says nothing, except when asked for PDF/A."""
    probe = b'#set text(font: ("Barlow", "Libertinus Serif"))\n#read("title.txt")'
    try:
        if text:
            compiled((("main.typ", probe), ("title.txt", text.encode())), system, pdf_standards="a-2b")
    except Refused as error:
        letters = re.search('`"(.*?)"`', str(error))
        return letters[1] if letters and letters[1] in text else text
    return ""
