"""A deck as Tabletop Simulator takes it: pictures of 10 cards by 7, with the hidden face in the last place."""

import io
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from PIL import Image

from fieldmanual.files.archives import as_zip
from fieldmanual.files.cache import cached
from fieldmanual.graphics.typst_runner import CACHED_AS
from fieldmanual.text.language import _

ACROSS, DOWN, _MOST_PIXELS = 10, 7, 4096
_A_SHEET = ACROSS * DOWN - 1
_PDFIUM = Lock()
"""It may be used by only one thread at a time."""


class TabletopDeck(NamedTuple):
    name: str
    cards: Sequence[tuple[int, int]]
    """Each copy's front and back, by their pages."""
    back: int


def tabletop_zip(decks: Sequence[TabletopDeck], pdf: bytes) -> bytes:
    """The `pdf` has a page for each face."""
    guide = "\n".join(_guide(decks)).encode()
    inputs = [pdf, repr(decks).encode(), guide, version("pypdfium2").encode(), Path(__file__).read_bytes()]
    return cached(CACHED_AS, inputs, partial(_zipped, decks, pdf, guide))


class _Sheet(NamedTuple):
    faces_file: str
    back_file: str
    faces: list[int]
    backs: list[int]
    """Empty if all have the deck's."""


def _sheets(deck: TabletopDeck) -> Iterator[_Sheet]:
    stem = deck.name.replace(" ", "-")
    # Tabletop Simulator takes no sheet of one card, so the last has at least two.
    starts = [min(start, max(len(deck.cards) - 2, 0)) for start in range(0, len(deck.cards), _A_SHEET)]
    for number, (start, end) in enumerate(pairwise([*starts, len(deck.cards)]), 1):
        faces, backs = map(list, zip(*deck.cards[start:end]))
        if set(backs) == {deck.back}:
            yield _Sheet(f"{stem}-{number}.jpg", f"{stem}-back.jpg", faces, [])
        else:
            yield _Sheet(f"{stem}-{number}.jpg", f"{stem}-{number}-backs.jpg", faces, backs)


def _guide(decks: Sequence[TabletopDeck]) -> Iterator[str]:
    # Translators: Leave the names of Tabletop Simulator's menus and fields in English.
    yield _("In Tabletop Simulator, choose Objects, Components, Custom, Deck. Fill that in once for each line below.")
    yield ""
    for sheet in (sheet for deck in decks for sheet in _sheets(deck)):
        fields = {"Face": sheet.faces_file, "Back": sheet.back_file, "Unique Backs": "☑" if sheet.backs else "☐"}
        fields |= {"Width": str(ACROSS), "Height": str(DOWN), "Number": str(len(sheet.faces))}
        yield "   ".join(f"{name}: {value}" for name, value in fields.items())
    yield ""


def _zipped(decks: Sequence[TabletopDeck], pdf: bytes, guide: bytes) -> bytes:
    import pypdfium2  # Late: only a game with cards needs it.

    files = {"README.txt": guide}
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        left, bottom, right, top = document[0].get_trimbox()
        scale = min(_MOST_PIXELS // ACROSS / (right - left), _MOST_PIXELS // DOWN / (top - bottom))
        size = (round((right - left) * scale), round((top - bottom) * scale))

        @lru_cache(maxsize=8)
        def picture(number: int) -> Image.Image:
            page = document[number]
            page.set_cropbox(left, bottom, right, top)
            drawn: Image.Image = page.render(scale=scale).to_pil().crop((0, 0, *size))
            page.close()
            return drawn

        for deck in decks:
            for sheet in _sheets(deck):
                files[sheet.faces_file] = _tiled(sheet.faces, deck.back, picture)
                files[sheet.back_file] = (
                    _tiled(sheet.backs, deck.back, picture) if sheet.backs else _jpeg(picture(deck.back))
                )
    return as_zip(files)


def _tiled(faces: Sequence[int], hidden: int, picture: Callable[[int], Image.Image]) -> bytes:
    width, height = picture(hidden).size
    sheet = Image.new("RGB", (ACROSS * width, DOWN * height), "white")
    for place, face in (*enumerate(faces), (_A_SHEET, hidden)):
        sheet.paste(picture(face), (place % ACROSS * width, place // ACROSS * height))
    return _jpeg(sheet)


def _jpeg(picture: Image.Image) -> bytes:
    out = io.BytesIO()
    picture.convert("RGB").save(out, "JPEG", quality=82)
    return out.getvalue()
