"""The letters and lines of a PDF, read by PDFium. pdfplumber is twenty times slower, and is kept for the rest."""

import ctypes
from collections.abc import Iterator
from math import hypot
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw


class Box(NamedTuple):
    """In points, from the top left corner of the page."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


class Letter(NamedTuple):
    text: str
    size: float
    box: Box
    origin: tuple[float, float]
    """Where it starts on its baseline, measured as a box is."""


class Page:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self.width, self.height = page.get_size()
        self._page, self._text = page, page.get_textpage()
        self.text: str = self._text.get_text_range().replace("\r\n", "\n").replace("\ufffe", "-\n")

    def letters(self) -> Iterator[Letter]:
        """Without spaces, and in the order that they were set, which also works for cards that lie on their sides."""
        text, matrix, box = self._text.raw, raw.FS_MATRIX(), raw.FS_RECTF()
        x, y = ctypes.c_double(), ctypes.c_double()
        runs = self._page.get_objects([raw.FPDF_PAGEOBJ_TEXT])
        order = {ctypes.addressof(run.raw.contents): place for place, run in enumerate(runs)}
        letters = {at: chr(raw.FPDFText_GetUnicode(text, at)) for at in range(self._text.count_chars())}
        inked = (at for at, letter in letters.items() if not letter.isspace())
        for at in sorted(inked, key=lambda at: order[ctypes.addressof(raw.FPDFText_GetTextObject(text, at).contents)]):
            raw.FPDFText_GetMatrix(text, at, matrix)
            raw.FPDFText_GetLooseCharBox(text, at, box)
            raw.FPDFText_GetCharOrigin(text, at, x, y)
            size = raw.FPDFText_GetFontSize(text, at) * hypot(matrix.c, matrix.d)
            place = Box(box.left, self.height - box.top, box.right, self.height - box.bottom)
            yield Letter(letters[at], size, place, (x.value, self.height - y.value))

    def inside(self, margin: float) -> Box:
        return Box(margin, margin, self.width - margin, self.height - margin)

    def lines(self) -> Iterator[Box]:
        """Each straight line that is drawn by itself."""
        x, y = ctypes.c_float(), ctypes.c_float()
        for path in self._page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            if raw.FPDFPath_CountSegments(path) == 2:
                ends = []
                for at in (0, 1):
                    raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, at), x, y)
                    ends.append(path.get_matrix().on_point(x.value, y.value))
                (left, right), (low, high) = map(sorted, zip(*ends))
                yield Box(left, self.height - high, right, self.height - low)


def read_pdf(source: Path | bytes) -> list[Page]:
    return list(map(Page, pypdfium2.PdfDocument(source)))
