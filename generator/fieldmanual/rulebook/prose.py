"""Formatted text as data, which the pages and the PDFs each draw in their own way. None of it is markup."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NotRequired, TypedDict

from fieldmanual.text.language import _
from fieldmanual.text.markup import Run, runs_of

Mark = Literal["strong", "em", "s", "u", "mark", "sup", "sub", "code"]


class Picture(TypedDict):
    file: str
    width: int
    height: int
    """As it is to be shown, in pixels."""
    icon: bool
    """It is small, and goes in the line like a letter."""
    alone: NotRequired[bool]
    """It has a line to itself."""


class Span(TypedDict):
    kind: Literal["text", "strong", "link", "web", "break", "picture", "footnote", "anchor"]
    text: str
    marks: NotRequired[list[Mark]]
    id: NotRequired[str]
    """Where a link or a footnote's mark leads; or an anchor's own."""
    number: NotRequired[str]
    """Of the rule that a link leads to."""
    address: NotRequired[str]
    picture: NotRequired[Picture]
    card: NotRequired[str]
    """The anchor of the card that a text names."""


Spans = list[Span]


class Cell(TypedDict):
    spans: Spans
    column: int
    align: str
    head: NotRequired[bool]
    across: NotRequired[int]
    down: NotRequired[int]
    """How many columns and rows it takes, if more than one."""


class Block(TypedDict):
    """Its kind says which other keys it has."""

    kind: Literal[
        "paragraph", "heading", "code", "list", "quote", "ruling", "details", "definition", "table", "odds", "line"
    ]
    spans: NotRequired[Spans]
    """For details, what shows while they are folded; for a definition, its term."""
    centred: NotRequired[bool]
    id: NotRequired[str]
    """A heading's anchor, or the id of a table of odds."""
    anchor: NotRequired[str]
    """Where a table of odds is, among the rules."""
    items: NotRequired[list[list["Block"]]]
    """A list's. A quote, a ruling, details or a definition is one item."""
    start: NotRequired[int | None]
    """A list's first number; None for bullets."""
    numerals: NotRequired[str]
    """One of a, A, i and I, for a list that is not numbered in figures."""
    tasks: NotRequired[bool]
    """Each point begins with a box, and needs no bullet."""
    unfolded: NotRequired[bool]
    rows: NotRequired[list[list[Cell]]]
    head_rows: NotRequired[int]
    columns: NotRequired[int]


def plain(spans: Iterable[Span]) -> str:
    def text(span: Span) -> str:
        if span["kind"] == "break":
            return " "
        if span["kind"] == "footnote":
            return f"[{span['text']}]"
        return span["text"] or (_("rule {number}", number=span["number"]) if span["kind"] == "link" else "")

    return "".join(map(text, spans))


def runs_in(blocks: Iterable[Block]) -> Iterator[Spans]:
    """Every paragraph, heading and cell, however deep."""
    for block in blocks:
        if "spans" in block:
            yield block["spans"]
        for row in block.get("rows", ()):
            yield from (cell["spans"] for cell in row)
        for item in block.get("items", ()):
            yield from runs_in(item)


def blocks_in(blocks: Iterable[Block]) -> Iterator[Block]:
    """However deep."""
    for block in blocks:
        yield block
        for item in block.get("items", ()):
            yield from blocks_in(item)


def without_pictures(spans: Iterable[Span]) -> str:
    """Its words. A picture's description counts only if there are no others, since it mostly repeats them."""
    spans = list(spans)
    words = plain(span for span in spans if span["kind"] not in ("picture", "footnote"))
    return " ".join((words if words.strip() else plain(spans)).split())


def all_text(blocks: Iterable[Block]) -> str:
    return " ".join(map(plain, runs_in(blocks)))


def only_links(blocks: Iterable[Block]) -> bool:
    """As in a table of contents."""
    spans = [span for run in runs_in(blocks) for span in run]
    others = (span for span in spans if span["kind"] != "link")
    has_more = any(span["kind"] == "picture" or any(map(str.isalpha, span["text"])) for span in others)
    return any(span["kind"] == "link" for span in spans) and not has_more


def in_one_run(blocks: Iterable[Block]) -> Spans:
    """Each paragraph, each point of a list and each row of a table goes on a line of its own."""
    lines: list[Spans] = []
    for block in blocks:
        if "spans" in block:
            lines.append(block["spans"])
        for at, point in enumerate(block.get("items", ())):
            start = block.get("start")
            marker = (
                "" if block["kind"] != "list" or block.get("tasks") else "• " if start is None else f"{start + at}. "
            )
            lines.append([{"kind": "text", "text": marker}, *in_one_run(point)])
        space: Span = {"kind": "text", "text": " "}
        lines += ([span for cell in row for span in (*cell["spans"], space)] for row in block.get("rows", ()))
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
