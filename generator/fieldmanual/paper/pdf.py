"""A piece as a PDF. Text reaches Typst as JSON, never as markup."""

import io
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path

from pypdf import PdfReader, PdfWriter
from pypdf.generic import DictionaryObject

from fieldmanual.files.cache import cached
from fieldmanual.files.paths import BUILTIN, TEMPLATES
from fieldmanual.graphics.emoji_pictures import emoji_in
from fieldmanual.graphics.lettering import Lettering, lettering, needs_system_fonts
from fieldmanual.graphics.png import linked_pictures
from fieldmanual.graphics.script_fonts import script_fonts
from fieldmanual.graphics.typst_runner import CACHED_AS, Refused, compiled, compiled_on_disk, installed_families
from fieldmanual.paper.data import Heading
from fieldmanual.paper.directions import directed
from fieldmanual.paper.printing import Piece
from fieldmanual.text.direction import isolated, may_turn
from fieldmanual.text.language import key_of, spoken
from fieldmanual.text.words import labelled
from fieldmanual.translation.calls import calls_in

_PICTURE = re.compile(r'"file": "([^"]+)"')
_IMPORT = re.compile(rb'#import "([^"]+)"')

_THICK_BOOKLET = 48
"""Pages. In such a one, a sheet is not worth smaller type throughout."""


def make_pdf(piece: Piece, paper: str, heading: Heading) -> bytes:
    if piece.batches:
        batches = (piece._replace(data=data) for data in piece.batches)
        return _joined(piece, [_typeset(batch, paper, heading, _lettering(batch, heading)) for batch in batches])
    letters = _lettering(piece, heading)
    pdf = _typeset(piece, paper, heading, letters)
    pages = count_pages(pdf)
    if piece.most_pages and pages > piece.most_pages:
        raise ValueError(f"{piece.name}: the content overflows to {pages} pages, and must fit {piece.most_pages}.")
    if piece.imposed:
        if pages % 4 == 1 and 4 < pages < _THICK_BOOKLET:
            # One page over would leave three empty, and slightly smaller type may save the sheet.
            tighter = _typeset(piece._replace(data={**piece.data, "tight": True}), paper, heading, letters)
            if count_pages(tighter) < pages:
                pdf, pages = tighter, count_pages(tighter)
        sheets = piece._replace(template="booklet.typ", data={"sides": booklet_order(pages)})
        return _typeset(sheets, paper, heading, letters._replace(system_fonts=False), inner=pdf)
    return _joined(piece, [pdf]) if piece.any_paper and not piece.to_zip else pdf


def booklet_order(pages: int) -> list[list[int | None]]:
    """The left and right page of each side of each sheet; None is a blank."""
    last = -(-pages // 4) * 4
    sides = [(last - side, side + 1) if side % 2 == 0 else (side + 1, last - side) for side in range(last // 2)]
    return [[page if page <= pages else None for page in side] for side in sides]


def _parts(piece: Piece) -> list[dict[str, object]]:
    return [
        {"template": each.template, "data": {**each.data, "half": each.imposed}, "copies": copies}
        for each, copies in piece.parts or [(piece, 1)]
    ]


def _as_json(data: object) -> str:
    return json.dumps(data, default=asdict, ensure_ascii=False)


def _lettering(piece: Piece, heading: Heading) -> Lettering:
    """A club's own words are printed as they are, or refused. Free text or a translation may have a symbol named."""
    clubs_title = "" if heading["free_form"] else heading["title"]
    club_needs_fonts = [needs_system_fonts(clubs_title), needs_system_fonts(heading["notes"], "a note")]
    if not (heading["free_form"] or spoken().messages):
        return Lettering(any(club_needs_fonts), {})
    found = lettering(_as_json([piece.name, heading["title"], heading["game"], _parts(piece)]))
    clubs_words = clubs_title + heading["notes"]
    stand_ins = {code: text for code, text in found.stand_ins.items() if chr(code) not in clubs_words}
    return Lettering(found.system_fonts or any(club_needs_fonts), stand_ins)


def _typeset(piece: Piece, paper: str, heading: Heading, letters: Lettering, inner: bytes = b"") -> bytes:
    """`inner` is a PDF whose pages the template may place."""
    files = _with_imports("main.typ")
    for each, _copies in piece.parts or [(piece, 1)]:
        files |= _with_imports(each.template)
    edition = {**heading, "logo": bool(heading["logo"]), "pictures": None}
    job = {
        "paper": paper,
        "title": labelled(isolated(heading["title"]), piece.name),
        "language": heading["language"],
        "rtl": spoken().right_to_left,
        "words": _translations(files.values()),
        "label": heading["label"],
        "parts": [{**part, "edition": edition} for part in _parts(piece)],
    }
    text = _as_json(job).translate(letters.stand_ins)
    if may_turn(text):
        text = _as_json(directed(json.loads(text)))
    fonts = script_fonts(text, installed_families)
    files |= {"data.json": text.encode(), "fonts.json": json.dumps(fonts.families).encode()}
    files |= {"inner.pdf": inner, "logo.png": heading["logo"], **_emoji_files(text)}
    files |= {name: heading["pictures"][name] for name in sorted(set(_PICTURE.findall(text)) & {*heading["pictures"]})}
    files |= linked_pictures(text, heading["pictures"])
    # PDF/UA does not allow pages of another PDF as pictures, which is how a booklet is imposed.
    standard = {} if inner else {"pdf_standards": "ua-1"}
    sources, system_fonts = tuple(files.items()), letters.system_fonts or fonts.of_the_computer
    try:
        if piece.batches:
            # Tags would not survive the joining.
            return compiled_on_disk(sources, system_fonts, pdf_tags=False)
        return compiled(sources, system_fonts, **standard)
    except Refused as error:
        raise ValueError(f"{piece.name}: {str(error).removeprefix('assertion failed: ')}") from None


def _with_imports(template: str) -> dict[str, bytes]:
    """Its source, and that of each template that it imports. It is a shared one, or in a game's print/."""
    found, wanted = {}, [template]
    while wanted:
        if (name := wanted.pop()) not in found:
            shared = TEMPLATES / "print" / name
            found[name] = (shared if shared.exists() else next(BUILTIN.glob(f"*/print/{name}"))).read_bytes()
            wanted += map(bytes.decode, _IMPORT.findall(found[name]))
    return found


def _translations(sources: Iterable[bytes]) -> dict[str, str]:
    if not (messages := spoken().messages):
        return {}
    keys = (key for source in sources for key in _message_keys(source))
    return {key: messages[key][0] for key in keys if key in messages}


@lru_cache(maxsize=64)
def _message_keys(source: bytes) -> list[str]:
    return [key_of(call.message, call.context) for call in calls_in(source.decode())]


def _emoji_files(text: str) -> dict[str, bytes]:
    found = emoji_in(text)
    listed = {each: {"file": f"emoji-{at}.svg", "name": found[each].name} for at, each in enumerate(found)}
    return {"emoji.json": json.dumps(listed).encode()} | {listed[each]["file"]: found[each].svg for each in found}


def _joined(piece: Piece, pdfs: Sequence[bytes]) -> bytes:
    """With a bleed box for a print shop, since Typst gives a page with bleed its trim box only."""

    def rewritten() -> bytes:
        # Whole, since pypdf leaves the title out of the trailer of an update.
        writer, out = PdfWriter(clone_from=io.BytesIO(pdfs[0]), keep_initial_header=True), io.BytesIO()
        for pdf in pdfs[1:]:
            writer.append(io.BytesIO(pdf))
        for page in writer.pages if piece.any_paper else ():
            page.bleedbox = page.mediabox
        writer.write(out)
        return out.getvalue()

    return cached(CACHED_AS, [*pdfs, version("pypdf").encode(), Path(__file__).read_bytes()], rewritten)


@lru_cache(maxsize=256)
def count_pages(pdf: bytes) -> int:
    """Strictly, since the lenient reader first visits every object in search of faults."""
    pages = PdfReader(io.BytesIO(pdf), strict=True).root_object["/Pages"]
    assert isinstance(pages, DictionaryObject)
    return int(str(pages["/Count"]))
