"""Running Typst. Text reaches it as JSON, never as markup."""

import io
import json
import re
import tempfile
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import typst
from pypdf import PdfReader, PdfWriter

from fieldmanual.publish.fonts import font_folders
from fieldmanual.publish.kept import kept
from fieldmanual.publish.kit.lanes import in_a_lane
from fieldmanual.publish.logo import PNG
from fieldmanual.publish.sources import TEMPLATES
from fieldmanual.words import quoted

Sources = tuple[tuple[str, bytes], ...]
Part = tuple[str, dict[str, Any], int]
"""A template, its data, and a number of copies."""
KEPT_AS = "typeset"
_IMPORT = re.compile(rb'#import "([^"]+)"')


def _sources(template: str) -> dict[str, bytes]:
    source = (TEMPLATES / "print" / template).read_bytes()
    found = {template: source}
    for name in _IMPORT.findall(source):
        found |= _sources(name.decode())
    return found


@lru_cache(maxsize=2)
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system, font_paths=font_folders())


class _Refused(Exception):
    """Typst's own error cannot be sent from one process to another."""


def _run_typst(sources: Sources, system_fonts: bool, options: dict[str, Any]) -> bytes:
    """Fixed time and fonts give fixed bytes."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in sources:
            Path(folder, name).write_bytes(content)
        try:
            made = typst.compile(Path(folder, "main.typ"), font_paths=_fonts(system_fonts), timestamp=0, **options)
        except typst.TypstError as error:
            raise _Refused(str(error)) from None
    assert isinstance(made, bytes)
    if "format" not in options:
        _MEMORY.note(len(made))
    return made


@cache
def _tools() -> bytes:
    return " ".join(map(version, ("typst", "fontpkg-barlow", "fontpkg-barlow-condensed"))).encode()


@lru_cache(maxsize=512)
def _compile(sources: Sources, system_fonts: bool = False, **options: Any) -> bytes:
    """Kept, so that a build remakes only what has changed. Not with the computer's own fonts, which may change too."""
    make = partial(in_a_lane, partial(_run_typst, sources, system_fonts, options))
    inputs = [_tools(), repr(options).encode(), *(part for name, data in sources for part in (name.encode(), data))]
    return make() if system_fonts else kept(KEPT_AS, inputs, make)


class _Memory:
    """Typst keeps its work on the last ten documents, which doubles a build's memory. Empty ones push it out."""

    MOST_BYTES = 120_000
    """Of PDF. The work on less takes little room, and speeds up the same piece on the other paper."""

    def __init__(self) -> None:
        self._bytes = 0

    def note(self, size: int) -> None:
        self._bytes += size
        if self._bytes > self.MOST_BYTES:
            self._bytes = 0
            for _ in range(10):
                typst.compile(b"", font_paths=_fonts(False), format="svg")


_MEMORY = _Memory()


def _lettered(data: str, stand_ins: Mapping[int, str]) -> str:
    """`data` is JSON. Symbols that lead a title only adorn it, and are left out rather than named."""
    named = "".join(chr(code) for code, name in stand_ins.items() if name != chr(code))

    def unadorned(entry: dict[str, object]) -> dict[str, object]:
        for key in ("title", "game", "short_game"):
            if isinstance(title := entry.get(key), str) and title.startswith(tuple(named)):
                entry[key] = title.strip(f"{named} ") or title
        return entry

    if not named:
        return data
    return json.dumps(json.loads(data, object_hook=unadorned), ensure_ascii=False).translate(stand_ins)


def make_pack(parts: Sequence[Part], frame: dict[str, Any], system_fonts: bool = False, inner: bytes = b"") -> bytes:
    """`frame` has the `name`, the `paper` and the `edition`'s heading, and perhaps `pictures` and `stand_ins`."""
    edition = dict(frame["edition"])
    logo = edition.pop("logo", b"")
    edition["logo"] = bool(logo)
    job = {
        "paper": frame["paper"],
        "title": f"{edition['title']}: {frame['name']}",
        "label": edition["label"],
        "parts": [
            {"template": template, "data": data, "copies": copies, "edition": edition}
            for template, data, copies in parts
        ],
    }
    text = _lettered(json.dumps(job, default=dict, ensure_ascii=False), frame.get("stand_ins", {}))
    files = {"data.json": text.encode(), "inner.pdf": inner, "logo.png": logo, **frame.get("pictures", {})}
    for template in ("main.typ", *(template for template, _, _ in parts)):
        files |= _sources(template)
    # PDF/UA does not allow pages of another PDF as pictures, which is how a booklet is imposed.
    standard = {} if inner else {"pdf_standards": "ua-1"}
    try:
        return _compile(tuple(files.items()), system_fonts, **standard)
    except _Refused as error:
        raise ValueError(f"{frame['name']}: {str(error).removeprefix('assertion failed: ')}") from None


def make_pdf(template: str, data: dict[str, Any], system_fonts: bool = False, inner: bytes = b"") -> bytes:
    return make_pack([(template, {**data, "edition": None}, 1)], data, system_fonts, inner)


@lru_cache(maxsize=2)
def with_bleed_box(pdf: bytes) -> bytes:
    """Typst gives a page with bleed its trim box only."""

    def rewritten() -> bytes:
        # Whole, since pypdf leaves the title out of the trailer of an update.
        writer, out = PdfWriter(clone_from=io.BytesIO(pdf), keep_initial_header=True), io.BytesIO()
        for page in writer.pages:
            page.bleedbox = page.mediabox
        writer.write(out)
        return out.getvalue()

    return kept(KEPT_AS, [pdf, version("pypdf").encode(), Path(__file__).read_bytes()], rewritten)


@lru_cache(maxsize=256)
def count_pages(pdf: bytes) -> int:
    """Strictly, since the lenient reader first visits every object in search of faults."""
    return len(PdfReader(io.BytesIO(pdf), strict=True).pages)


def _png(name: str, picture: bytes, size: str, clear: bool = False) -> bytes:
    fill = "none" if clear else "white"
    page = f'#set page(width: auto, height: auto, margin: 0pt, fill: {fill})\n#image("{name}", {size})'
    return _compile((("main.typ", page.encode()), (name, picture)), format="png", ppi=72)


def preview_png(pdf: bytes, page: int = 1, large: bool = False) -> bytes:
    return _png("first.pdf", pdf, f"page: {page}, height: {560 if large else 360}pt", clear=True)


def icon_png(svg: str, pixels: int) -> bytes:
    return _png("icon.svg", svg.encode(), f"width: {pixels}pt")


def logo_png(logo: bytes, pixels: int, square: bool = True) -> bytes:
    """On white. A square one has the margin that a phone's icon needs; the other keeps its own shape."""
    name = "logo.png" if logo.startswith(PNG) else "logo.svg"
    fitted = f'image("{name}", width: 100%, height: 100%, fit: "contain")'
    source = f"#set page(width: {pixels}pt, height: {pixels}pt, margin: {pixels * 0.12}pt)\n#{fitted}"
    if not square:
        wide = f'calc.clamp(measure(image("{name}", height: {pixels}pt)).width / 1pt, {pixels / 2}, {pixels * 2}) * 1pt'
        source = f"#context page(width: {wide}, height: {pixels}pt, margin: {pixels * 0.04}pt, {fitted})"
    try:
        return _compile((("main.typ", source.encode()), (name, logo)), True, format="png", ppi=72)
    except _Refused as error:
        raise ValueError(f"logo: the picture cannot be drawn ({' '.join(str(error).split())[:200]}).") from None


def drawn_svg(svg: bytes, longest: int, name: str) -> tuple[bytes, int, int]:
    """As a PNG that is sharp on paper, with the width and height at which a browser would show the original."""
    page = f"""#context {{
        let size = measure(image("picture.svg"))
        let scale = calc.min(3, {longest}pt / calc.max(size.width, size.height))
        page(width: auto, height: auto, margin: 0pt, fill: none, image("picture.svg", width: size.width * scale))
    }}"""
    natural = '#set page(width: auto, height: auto, margin: 0pt)\n#image("picture.svg")'
    try:
        png = _compile((("main.typ", page.encode()), ("picture.svg", svg)), True, format="png", ppi=72)
        box = (
            PdfReader(io.BytesIO(_compile((("main.typ", natural.encode()), ("picture.svg", svg)), True)))
            .pages[0]
            .mediabox
        )
    except _Refused as error:
        raise ValueError(f"{name} cannot be drawn ({' '.join(str(error).split())[:200]}). Save it as a PNG.") from None
    return png, max(round(box.width), 1), max(round(box.height), 1)


@lru_cache(maxsize=1024)
def missing_letter(text: str, system: bool) -> str:
    """Empty if the fonts have them all. Typst prints a blank box and says nothing, except when asked for PDF/A."""
    probe = b'#set text(font: ("Barlow", "Libertinus Serif"))\n#read("title.txt")'
    try:
        if text:
            _compile((("main.typ", probe), ("title.txt", text.encode())), system, pdf_standards="a-2b")
    except _Refused as error:
        letters = re.search('`"(.*?)"`', str(error))
        return letters[1] if letters and letters[1] in text else text
    return ""


def needs_system_fonts(title: str, what: str = "title") -> bool:
    if not missing_letter(title, system=False):
        return False
    if letters := missing_letter(title, system=True):
        raise ValueError(
            f"{what}: no font on this computer can print {quoted(letters)} in the PDFs; "
            "install one that can, or do without it."
        )
    return True
