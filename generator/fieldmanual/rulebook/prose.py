"""Formatted text as data, which the pages and the PDFs each draw in their own way. None of it is markup."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NotRequired, TypedDict

from fieldmanual.text.language import _
from fieldmanual.text.markup import Run, runs_of

Mark = Literal["strong", "em", "s", "code"]


class Picture(TypedDict):
    file: str
    width: int
    height: int
    icon: bool
    """It is small, and goes in the line like a letter."""


class Span(TypedDict):
    kind: Literal["text", "strong", "link", "web", "break", "picture"]
    text: str
    marks: NotRequired[list[Mark]]
    id: NotRequired[str]
    number: NotRequired[str]
    """Of the rule that a link leads to."""
    rule: NotRequired[str]
    """That rule's anchor, where the link leads to something within it."""
    address: NotRequired[str]
    picture: NotRequired[Picture]


Spans = list[Span]


class Block(TypedDict):
    """Its kind says which other keys it has."""

    kind: Literal["paragraph", "heading", "code", "list", "quote", "ruling", "table", "odds", "line"]
    spans: NotRequired[Spans]
    id: NotRequired[str]
    """A heading's anchor, or the id of a table of odds."""
    anchor: NotRequired[str]
    """Where a table of odds is, among the rules."""
    items: NotRequired[list[list["Block"]]]
    """A list's. A quote or a ruling is one item."""
    start: NotRequired[int | None]
    """A list's first number; None for bullets."""
    rows: NotRequired[list[list[Spans]]]
    """The first is the head."""
    align: NotRequired[list[str]]


def plain(spans: Iterable[Span]) -> str:
    def text(span: Span) -> str:
        if span["kind"] == "break":
            return " "
        return span["text"] or (_("rule {number}", number=span["number"]) if span["kind"] == "link" else "")

    return "".join(map(text, spans))


def runs_in(blocks: Iterable[Block]) -> Iterator[Spans]:
    """Every paragraph, heading and cell, however deep."""
    for block in blocks:
        if "spans" in block:
            yield block["spans"]
        for row in block.get("rows", ()):
            yield from row
        for item in block.get("items", ()):
            yield from runs_in(item)


def all_text(blocks: Iterable[Block]) -> str:
    return " ".join(map(plain, runs_in(blocks)))


def only_links(blocks: Iterable[Block]) -> bool:
    """As in a table of contents."""
    spans = [span for run in runs_in(blocks) for span in run]
    others = (span for span in spans if span["kind"] != "link")
    has_more = any(span["kind"] == "picture" or any(map(str.isalpha, span["text"])) for span in others)
    return any(span["kind"] == "link" for span in spans) and not has_more


def in_one_run(blocks: Iterable[Block]) -> Spans:
    """Each paragraph, and each point of a list, goes on a line of its own."""
    lines: list[Spans] = []
    for block in blocks:
        if block["kind"] == "paragraph":
            lines.append(block["spans"])
        for at, point in enumerate(block["items"] if block["kind"] == "list" else ()):
            marker = "• " if block["start"] is None else f"{block['start'] + at}. "
            lines.append([{"kind": "text", "text": marker}, *in_one_run(point)])
    spans = list(lines[0]) if lines else []
    for line in lines[1:]:
        spans += [{"kind": "break", "text": ""}, *line]
    return spans


def spans_of(sentence: str, number_of: Callable[[str], str] = str) -> Spans:
    """One of our own sentences. A link leads to a rule, and `number_of` gives the number of its anchor."""

    def span(run: Run) -> Span:
        if run.kind == "link":
            anchor = run.address.removeprefix("#")
            return {"kind": "link", "text": run.text, "id": anchor, "number": number_of(anchor)}
        if run.kind == "code":
            return {"kind": "text", "text": run.text, "marks": ["code"]}
        return {"kind": run.kind, "text": run.text}

    return list(map(span, runs_of(sentence)))


def led_by(strong: str, rest: str = "") -> Spans:
    return [{"kind": "strong", "text": strong}, {"kind": "text", "text": f" {rest}"}]
