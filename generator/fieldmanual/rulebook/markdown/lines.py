"""Gathers the spans of a paragraph, a heading or a cell, with their spaces as a browser would show them."""

import re

from fieldmanual.edition.file_names import words_in
from fieldmanual.rulebook.markdown.pictures import resized
from fieldmanual.rulebook.prose import Span, Spans

_SPACES = re.compile(r"[ \t\n\f]+")
# Chinese and Japanese have no spaces, even where a line of the file ends.
_UNSPACED = re.compile("\n(?=[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff60])")
_TALLEST_TOKEN = 72
"""Pixels, for a picture that stands in a line of words."""
_TALLEST_PIECE = 110
"""The same for one that stands by itself, but is named as a small piece."""
_PIECE = re.compile(r"\b(chit|token|counter|marker|icon|symbol|meeple|hex)\b")
_MORE_THAN_A_PIECE = re.compile(r"\b(map|board|grid|sheet|example|set ?up|diagram|layout|placement|move(ment)?)s?\b")


class Run:
    def __init__(self) -> None:
        self._spans: Spans = []
        self.unsized: list[Span] = []
        """Pictures that were given no size."""

    def add(self, span: Span) -> None:
        last = self._spans[-1] if self._spans else None
        if last and last["kind"] == span["kind"] == "text" and last["marks"] == span["marks"]:
            last["text"] += span["text"]
        else:
            self._spans.append(span)

    def ends_with(self, span: Span) -> bool:
        return bool(self._spans) and self._spans[-1] is span

    def finished(self, is_a_point: bool) -> Spans:
        """`is_a_point` in a list or a table. It is empty if it shows nothing."""
        for at, span in enumerate(self._spans):
            if any(span is each for each in self.unsized):
                self._shrink_to_token(at, is_a_point)
        lines: list[Spans] = [[]]
        for span in self._spans:
            if span["kind"] == "break":
                lines.append([])
            else:
                lines[-1].append(span)
        spans: Spans = []
        for line in map(_tidied, lines):
            if len(line) == 1 and "picture" in line[0] and not line[0]["picture"]["icon"]:
                line[0]["picture"]["alone"] = True
            spans += [{"kind": "break", "text": ""}, *line] if spans else line
        while spans and spans[-1]["kind"] == "break":
            spans.pop()
        return spans if any(span["text"].strip() or span["kind"] in ("link", "picture") for span in spans) else []

    def _shrink_to_token(self, at: int, is_a_point: bool) -> None:
        """A picture at the head of a point, or within a sentence, shows a piece. A style sheet made it small."""

        def typed(spans: Spans) -> str:
            return "".join("\n" if each["kind"] == "break" else each["text"] for each in spans if "picture" not in each)

        before, after = typed(self._spans[:at]).rpartition("\n")[2], typed(self._spans[at + 1 :]).partition("\n")[0]
        picture = self._spans[at]["picture"]
        is_among_words = re.search(r"\w", after) and (is_a_point or before.strip())
        name = words_in(f"{picture['file']} {self._spans[at]['text']}".replace("/", " "))
        is_a_piece = _PIECE.search(name) and not _MORE_THAN_A_PIECE.search(name)
        if not picture["icon"] and (is_among_words or is_a_piece):
            tallest = _TALLEST_TOKEN if is_among_words else _TALLEST_PIECE
            smaller = resized(picture, picture["width"] * min(tallest / picture["height"], 1))
            self._spans[at]["picture"] = {**smaller, "icon": False}


def _tidied(line: Spans) -> Spans:
    """With no space at either end, and no two together."""
    tidied: Spans = []
    after_space = True
    for span in line:
        if span["kind"] in ("text", "link", "web") and span["text"]:
            text = _SPACES.sub(" ", _UNSPACED.sub("", span["text"]))
            span["text"] = text.removeprefix(" ") if after_space else text
            if not span["text"] and span["kind"] == "text":
                continue
        after_space = span["kind"] != "picture" and span["text"].endswith(" ")
        tidied.append(span)
    while tidied and after_space:
        tidied[-1]["text"] = tidied[-1]["text"].rstrip(" ")
        after_space = False
        if not tidied[-1]["text"] and tidied[-1]["kind"] == "text":
            tidied.pop()
    return tidied
