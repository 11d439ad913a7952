"""The letters of a PDF, read by PDFium. pdfplumber is twenty times slower, and is kept for lines and shapes."""

import ctypes
from collections.abc import Iterator
from math import hypot
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw


class Letter(NamedTuple):
    text: str
    size: float
    margin: float
    """How near it comes to an edge of its page. All are in points."""


class Page:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self.width, self.height = page.get_size()
        self._text = page.get_textpage()
        self.text: str = self._text.get_text_range().replace("\r\n", "\n").replace("\ufffe", "-\n")

    def letters(self) -> Iterator[Letter]:
        handle, matrix, box = self._text.raw, raw.FS_MATRIX(), raw.FS_RECTF()
        for at in range(self._text.count_chars()):
            if not (text := chr(raw.FPDFText_GetUnicode(handle, at))).isspace():
                raw.FPDFText_GetMatrix(handle, at, ctypes.byref(matrix))
                raw.FPDFText_GetLooseCharBox(handle, at, ctypes.byref(box))
                size = raw.FPDFText_GetFontSize(handle, at) * hypot(matrix.c, matrix.d)
                yield Letter(text, size, min(box.left, box.bottom, self.width - box.right, self.height - box.top))


def read_pdf(source: Path | bytes) -> list[Page]:
    return list(map(Page, pypdfium2.PdfDocument(source)))
