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
from PIL import Image
from pypdf import PdfReader, PdfWriter

from fieldmanual.edition.logo_file import MOST_PIXELS, PNG
from fieldmanual.files.cache import kept
from fieldmanual.files.paths import TEMPLATES
from fieldmanual.graphics.fonts import FONT_PACKAGES, font_folders
from fieldmanual.graphics.logo import cropped, framed
from fieldmanual.graphics.script_fonts import script_fonts
from fieldmanual.graphics.svg_pictures import readied
from fieldmanual.graphics.workers import in_a_lane
from fieldmanual.paper.directions import directed
from fieldmanual.text.direction import isolated, may_turn
from fieldmanual.text.language import key_of, spoken
from fieldmanual.text.words import labelled, quoted
from fieldmanual.translation.calls import calls_in

Sources = tuple[tuple[str, bytes], ...]
Part = tuple[str, dict[str, Any], int]
"""A template, its data, and a number of copies."""
KEPT_AS = "typeset"
_LOGO_DRAWN_AT, _SMALLEST_LOGO = 1024, 64
"""Pixels. One that fills little of its page is drawn again, larger."""
_IMPORT = re.compile(rb'#import "([^"]+)"')


def _sources(template: str) -> dict[str, bytes]:
    source = (TEMPLATES / "print" / template).read_bytes()
    found = {template: source}
    for name in _IMPORT.findall(source):
        found |= _sources(name.decode())
    return found


def _words(template: str) -> dict[str, str]:
    """The translation of each message in a template and in what it imports."""
    calls = (call for source in _sources(template).values() for call in calls_in(source.decode()))
    keys, messages = (key_of(call.message, call.context) for call in calls), spoken().messages
    return {key: messages[key][0] for key in keys if key in messages}


@lru_cache(maxsize=2)
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system, font_paths=font_folders())


@cache
def _installed_families() -> set[str]:
    return {family.lower() for family in _fonts(True).families()}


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
    return " ".join(map(version, ("typst", *FONT_PACKAGES))).encode()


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
    templates = dict.fromkeys(["main.typ", *(template for template, _data, _copies in parts)])
    job = {
        "paper": frame["paper"],
        "title": labelled(isolated(edition["title"]), frame["name"]),
        "language": spoken().code.partition("-")[0],
        "words": {key: words for name in templates for key, words in _words(name).items()},
        "label": edition["label"],
        "parts": [
            {"template": template, "data": data, "copies": copies, "edition": edition}
            for template, data, copies in parts
        ],
    }
    text = _lettered(json.dumps(job, default=dict, ensure_ascii=False), frame.get("stand_ins", {}))
    if may_turn(text):
        text = json.dumps(directed(json.loads(text)), ensure_ascii=False)
    fonts = script_fonts(text, _installed_families)
    system_fonts = system_fonts or fonts.of_the_computer
    files = {"data.json": text.encode(), "fonts.json": json.dumps(fonts.families).encode()}
    files |= {"inner.pdf": inner, "logo.png": logo, **frame.get("pictures", {})}
    for template in templates:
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


def captioned_png(svg: str, pixels: int, caption: str) -> bytes:
    """With one line across its foot, in any script."""
    fonts = script_fonts(caption, _installed_families)
    data = json.dumps({"caption": isolated(caption), "fonts": fonts.families, "width": pixels}).encode()
    source = (TEMPLATES / "print" / "captioned.typ").read_bytes()
    files = (("main.typ", source), ("picture.svg", svg.encode()), ("data.json", data))
    return _compile(files, fonts.of_the_computer or bool(missing_letter(caption, False)), format="png", ppi=72)


def _logo_drawn(name: str, picture: bytes, longest: int) -> bytes:
    page = f"""#context {{
        let size = measure(image("{name}"))
        let side = if size.width > size.height {{ (width: {longest}pt) }} else {{ (height: {longest}pt) }}
        page(width: auto, height: auto, margin: 0pt, fill: none, image("{name}", ..side))
    }}"""
    return _compile((("main.typ", page.encode()), (name, picture)), name.endswith(".svg"), format="png", ppi=72)


@lru_cache(maxsize=2)
def _logo_ink(logo: bytes) -> tuple[Image.Image, str]:
    name, undrawn, lettering = "logo.png", "", ""
    try:
        if not logo.startswith(PNG):
            name, (logo, undrawn, lettering) = "logo.svg", readied(logo)
        found = None if undrawn else cropped(_logo_drawn(name, logo, _LOGO_DRAWN_AT))
        if found and max(found[0].size) < _LOGO_DRAWN_AT / 2:
            found = cropped(_logo_drawn(name, logo, MOST_PIXELS))
    except (_Refused, ValueError) as error:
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
    return framed(*_logo_ink(logo), pixels, square)


def drawn_svg(svg: bytes, longest: int, name: str) -> tuple[bytes, int, int]:
    """As a PNG that is sharp on paper, with the width and height at which a browser would show the original."""
    page = f"""#context {{
        let size = measure(image("picture.svg"))
        let scale = calc.min(3, {longest}pt / calc.max(size.width, size.height))
        page(width: auto, height: auto, margin: 0pt, fill: none, image("picture.svg", width: size.width * scale))
    }}"""
    natural = '#set page(width: auto, height: auto, margin: 0pt)\n#image("picture.svg")'
    try:
        svg = readied(svg).svg
        png = _compile((("main.typ", page.encode()), ("picture.svg", svg)), True, format="png", ppi=72)
        box = (
            PdfReader(io.BytesIO(_compile((("main.typ", natural.encode()), ("picture.svg", svg)), True)))
            .pages[0]
            .mediabox
        )
    except (_Refused, ValueError) as error:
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
            "install one that can, such as Noto, or do without it."
        )
    return True
