"""Breaking a card's words into lines, by the widths of Barlow's letters."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from fieldmanual.decks.cell_text import Paragraph, Run
from fieldmanual.decks.shapes import Image, Shape
from fieldmanual.graphics.art import ArtLine, ArtRun
from fieldmanual.graphics.emoji_pictures import emoji_in
from fieldmanual.graphics.fonts import advances, text_width
from fieldmanual.text.direction import END_ISOLATE, RIGHT_TO_LEFT_ISOLATE, is_right_to_left

LEADING, _BETWEEN_PARAGRAPHS, _CAP_HEIGHT = 1.2, 0.35, 0.7
_ICON, _OTHER_ALPHABET = 1.15, 0.68
"""All are in ems."""
_WIDE_LETTER = "[\u2e80-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]"
_PIECES = re.compile(rf" |{_WIDE_LETTER}[、。，！？：）」]*|(?:(?!{_WIDE_LETTER})[^ ])+")

Align = Literal["start", "middle", "end"]


class _Piece(NamedTuple):
    run: Run
    width: float
    """In ems."""
    file: str = ""
    """Of an icon or an emoji."""
    is_a_symbol: bool = False
    """One that Barlow lacks. Within a line, it could bring its own font to all of that."""


_Word = list[_Piece]


def _is_foreign(letter: str) -> bool:
    return letter not in advances() and unicodedata.category(letter).startswith(("L", "Mn", "Mc"))


def _is_a_symbol(letter: str) -> bool:
    return letter not in advances() and unicodedata.category(letter).startswith(("S", "Me"))


@lru_cache(maxsize=20_000)
def _width(text: str, face: str) -> float:
    def of(letter: str) -> float:
        guess = text_width(letter, face)
        is_narrow = _is_foreign(letter) and unicodedata.east_asian_width(letter) not in "WF"
        return min(guess, _OTHER_ALPHABET * (1.15 if letter.isupper() else 1)) if is_narrow else guess

    return sum(map(of, text))


class Text:
    """Some paragraphs, which can be tried at any size."""

    def __init__(
        self, paragraphs: Sequence[Paragraph], file_of: Callable[[Run], str], is_display: bool = False
    ) -> None:
        """`file_of` gives the picture of an icon or an emoji."""
        self._file_of, self._is_display = file_of, is_display
        whole = "".join(run.text for paragraph in paragraphs for run in paragraph if not run.is_an_icon)
        self._is_leftward = is_right_to_left(whole)
        # The font of another script may set the Latin letters beside it too, and wider than Barlow does.
        self._is_foreign = not whole.isascii() and any(map(_is_foreign, whole))
        self._paragraphs = [self._words(paragraph) for paragraph in paragraphs if paragraph]

    def __bool__(self) -> bool:
        return bool(self._paragraphs)

    def _measured(self, run: Run) -> _Piece:
        if self._is_foreign:
            return _Piece(run, _width(run.text, "Barlow-Bold") * 1.04)
        face = "BarlowCondensed-Bold" if self._is_display else "Barlow-Bold" if run.bold else "Barlow-Medium"
        return _Piece(run, _width(run.text, face))

    def _pieces(self, run: Run) -> Iterator[_Piece]:
        if run.is_an_icon:
            yield _Piece(run, _ICON, self._file_of(run))
            return
        emoji = {} if run.text.isascii() else emoji_in(run.text)
        symbols = set(filter(_is_a_symbol, run.text))
        special = "|".join(map(re.escape, [*emoji, *sorted(symbols)]))
        for part in re.split(f"({special})", run.text) if special else [run.text]:
            if part in emoji:
                yield _Piece(run._replace(text=part), _ICON, self._file_of(run._replace(text=part)))
            elif part in symbols:
                yield _Piece(run._replace(text=part), 1, is_a_symbol=True)
            else:
                yield from (self._measured(run._replace(text=each)) for each in _PIECES.findall(part))

    def _words(self, paragraph: Paragraph) -> list[_Word]:
        """A line may end after any of them. A space is a word of its own."""
        words: list[_Word] = []
        for piece in (piece for run in paragraph for piece in self._pieces(run)):
            last = words[-1][-1] if words else None
            edges = piece.run.text[:1] + last.run.text[-1:] if last else " "
            if " " in edges or (last and last.file and piece.file) or re.search(_WIDE_LETTER, edges):
                words.append([])
            words[-1].append(piece)
            # A number keeps to the line of its icon.
            if piece.file and [each[-1].run.text[-1:].isdigit() for each in words[-3:-1]] == [True, False]:
                words[-3:] = [[each for word in words[-3:] for each in word]]
        return words

    def _broken(self, word: _Word) -> Iterator[_Word]:
        """Into its letters, each with its accents."""
        for piece in word:
            if piece.file or piece.is_a_symbol:
                yield [piece]
                continue
            letters: list[str] = []
            for letter in piece.run.text:
                letters += [letters.pop() + letter] if letters and unicodedata.category(letter)[0] == "M" else [letter]
            yield from ([self._measured(piece.run._replace(text=each))] for each in letters)

    def set_in(self, width: float, size: float, may_break_words: bool = False) -> "SetText | None":
        """None if a word is wider than the line."""
        room, paragraphs = width / size, []
        for words in self._paragraphs:
            lines: list[list[_Piece]] = [[]]
            used = 0.0
            for whole in words:
                is_too_wide = sum(piece.width for piece in whole) > room
                if is_too_wide and not may_break_words:
                    return None
                for word in self._broken(whole) if is_too_wide else [whole]:
                    wide = sum(piece.width for piece in word)
                    if used + wide > room and word[0].run.text != " ":
                        lines.append([])
                        used = 0
                    lines[-1] += word
                    used += wide
            paragraphs.append(list(map(_trimmed, lines)))
        return SetText(paragraphs, width, size, self._is_display, self._is_leftward)


def _trimmed(line: list[_Piece]) -> list[_Piece]:
    filled = [at for at, piece in enumerate(line) if piece.run.text != " "]
    return line[filled[0] : filled[-1] + 1] if filled else []


class SetText(NamedTuple):
    paragraphs: list[list[list[_Piece]]]
    width: float
    size: float
    is_display: bool
    is_leftward: bool

    @property
    def lines(self) -> int:
        return sum(map(len, self.paragraphs))

    @property
    def widest(self) -> float:
        return self.size * max(sum(piece.width for piece in line) for each in self.paragraphs for line in each)

    @property
    def _leading(self) -> float:
        return 1 if self.is_display else LEADING

    @property
    def height(self) -> float:
        return self.size * (self.lines * self._leading + max(len(self.paragraphs) - 1, 0) * _BETWEEN_PARAGRAPHS)

    def shapes(self, left: float, top: float, colour: str, align: Align = "start") -> Iterator[Shape]:
        baseline = top + self.size * (self._leading + _CAP_HEIGHT) / 2
        for paragraph in self.paragraphs:
            for line in paragraph:
                yield from self._line(line, left, baseline, colour, align)
                baseline += self.size * self._leading
            baseline += self.size * _BETWEEN_PARAGRAPHS

    def _line(self, line: list[_Piece], left: float, baseline: float, colour: str, align: Align) -> Iterator[Shape]:
        size, parts = self.size, list[list[_Piece]]()
        for stands_alone, pieces in groupby(line, key=lambda piece: bool(piece.file or piece.is_a_symbol)):
            some = list(pieces)
            parts += [[piece] for piece in some] if stands_alone else [some]
        if self.is_leftward:
            align = "end" if align == "start" else align
        spare = self.width - size * sum(piece.width for piece in line)
        x = left + spare * {"start": 0, "middle": 0.5, "end": 1}[align]
        for part in reversed(parts) if self.is_leftward else parts:
            wide = size * sum(piece.width for piece in part)
            if part[0].file:
                yield Image(x + wide * 0.04, baseline - size * 0.88, wide * 0.92, wide * 0.92, part[0].file)
            elif words := _trimmed(part):
                # A line of words alone needs no estimate of its width.
                beside_others: Align = "end" if self.is_leftward else "start"
                anchor = align if len(parts) == 1 else beside_others
                anchor = "middle" if part[0].is_a_symbol else anchor
                space = size * part[0].width if part[0].run.text == " " else 0
                at = {"start": x + space, "middle": x + wide / 2, "end": x + wide - space}[anchor]
                yield ArtLine(at, baseline, size, colour, self._runs(words), self.is_display, anchor)
            x += wide

    def _runs(self, pieces: list[_Piece]) -> tuple[ArtRun, ...]:
        alike = groupby((piece.run for piece in pieces), key=lambda run: (run.bold, run.italic))
        runs = tuple(ArtRun("".join(run.text for run in some), *look) for look, some in alike)
        return (ArtRun(RIGHT_TO_LEFT_ISOLATE), *runs, ArtRun(END_ISOLATE)) if self.is_leftward else runs
