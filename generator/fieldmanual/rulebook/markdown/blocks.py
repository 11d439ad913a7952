"""From a file's HTML to blocks of prose. Only words, pictures and their structure are taken, and no HTML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser
from selectolax.lexbor import LexborNode as Node

from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import Line
from fieldmanual.games.components import folded
from fieldmanual.rulebook.markdown.document import Document, Heading, Link, TagAnchor
from fieldmanual.rulebook.markdown.icons import Icons
from fieldmanual.rulebook.markdown.lines import Run
from fieldmanual.rulebook.markdown.odds_tables import OddsTables
from fieldmanual.rulebook.markdown.pictures import Pictures, resized
from fieldmanual.rulebook.markdown.tables import Tables, alignment_of
from fieldmanual.rulebook.prose import Block, Mark, Picture, Span, Spans, in_one_run, without_pictures
from fieldmanual.text.language import N_, _, capitalised

DEEPEST, LONGEST_HEADING = 8, 200
"""The first is for lists and quotes within each other."""
_DEEPEST_TAGS = 150
_WEB, _ELSEWHERE = re.compile("(?i)https?://|mailto:"), re.compile(r"(?i)[a-z][a-z\d+.-]*:|//")
_MARKS: dict[str, Mark] = {"b": "strong", "strong": "strong", "mark": "mark", "sup": "sup", "sub": "sub"}
_MARKS |= {"i": "em", "em": "em", "cite": "em", "dfn": "em", "var": "em", "u": "u", "ins": "u"}
_MARKS |= {"s": "s", "del": "s", "strike": "s", "code": "code", "kbd": "code", "samp": "code", "tt": "code"}
_MARKS |= {"caption": "strong", "legend": "strong", "summary": "strong", "dt": "strong", "figcaption": "em"}
_PARAGRAPHS = re.compile(
    "p|div|center|section|article|header|footer|main|nav|address|figure|figcaption|caption|form|fieldset|legend"
    "|summary|li|dl|dt|dd|td|th|details"
)
_NOT_SHOWN = ("script", "style", "template", "rp")
_AROUND = {"q": ("“", "”"), "rt": ("(", ")"), "option": (" ", " "), "label": (" ", " ")}
_ALERT = re.compile(r"(?i)\[!([a-z-]+)\][+-]? *")
# Translators: The labels of a quote in a designer's rulebook.
_ALERTS = (N_("Note"), N_("Tip"), N_("Important"), N_("Warning"), N_("Caution"))
_PIXELS = {"": 1, "px": 1, "%": 7.4, "em": 17, "rem": 17, "cm": 37.8, "mm": 3.78, "in": 96}
"""A hundred per cent is the width of a wide page."""


class Shared(NamedTuple):
    """What all the files of a rulebook add to."""

    odds: OddsTables
    tables: Tables
    pictures: Pictures
    icons: Icons
    flaws: Flaws


@dataclass
class _Flow:
    """The blocks of a file, or of one point, quote or cell within it."""

    depth: int = 0
    is_a_point: bool = False
    blocks: list[Block] = field(default_factory=list)
    run: Run = field(default_factory=Run)

    def end_paragraph(self, centred: bool = False) -> None:
        if spans := self.run.finished(self.is_a_point):
            self.blocks.append({"kind": "paragraph", "spans": spans})
            if centred:
                self.blocks[-1]["centred"] = True
        self.run = Run()


class _Look(NamedTuple):
    """What an element takes from those around it."""

    marks: tuple[Mark, ...] = ()
    address: str = ""
    centred: bool = False
    depth: int = 0


def read_html(html: str, name: str, top: Line, shared: Shared) -> Document:
    return _Reader(html, name, top, shared).document


class _Reader:
    def __init__(self, html: str, name: str, top: Line, shared: Shared) -> None:
        self.document, self._shared, self._line = Document(name), shared, top
        self._link: Span | None = None
        """The last that was made of the <a> which is open."""
        self._shown = 0
        """How many words and pictures have been met."""
        tree = LexborHTMLParser(f"<!doctype html><body>{html}")
        assert tree.body
        self.document.blocks = self._blocks_in(tree.body, _Flow(), _Look())

    def _blocks_in(self, parent: Node, flow: _Flow, look: _Look) -> list[Block]:
        if flow.depth > DEEPEST:
            raise self._line.mistake(f"lists and quotes may be at most {DEEPEST} deep. Indent this less.")
        self._children(parent, flow, look)
        flow.end_paragraph(look.centred)
        return flow.blocks

    def _spans_in(self, parent: Node, flow: _Flow, look: _Look) -> Spans:
        return in_one_run(self._blocks_in(parent, _Flow(flow.depth, is_a_point=True), look))

    def _children(self, parent: Node, flow: _Flow, look: _Look) -> None:
        if look.depth > _DEEPEST_TAGS:
            raise self._line.mistake(f"bold, italics and tags may be at most {_DEEPEST_TAGS} deep within each other.")
        look = look._replace(depth=look.depth + 1)
        for node in parent.iter(include_text=True):
            self._node(node, flow, look)

    def _node(self, node: Node, flow: _Flow, look: _Look) -> None:
        if node.is_text_node:
            self._words(node.text_content or "", flow, look)
        elif node.is_comment_node:
            self._follow(node)
        elif (tag := node.tag or "") not in _NOT_SHOWN:
            given = {name: value or "" for name, value in node.attributes.items()}
            for name in filter(None, (given.get("id"), given.get("name") if tag == "a" else "")):
                self.document.tag_anchors.append(TagAnchor(name, self._line))
            if tag in _MARKS:
                look = look._replace(marks=tuple(dict.fromkeys((*look.marks, _MARKS[tag]))))
            if not self._within_a_line(node, tag, given, flow, look):
                flow.end_paragraph(look.centred)
                side = "center" if tag == "center" else alignment_of(node)
                blocks = list(
                    self._block(node, tag, given, flow, look._replace(centred=side == "center") if side else look)
                )
                flow.blocks += blocks

    def _follow(self, comment: Node) -> None:
        if found := re.fullmatch(r"<!--line (\d{1,7})-->", comment.html or ""):
            self._line = self._line._replace(number=int(found[1]))

    def _within_a_line(self, node: Node, tag: str, given: dict[str, str], flow: _Flow, look: _Look) -> bool:
        """False for an element that makes a block."""
        if _PARAGRAPHS.fullmatch(tag) or re.fullmatch("h[1-6r]|[ou]l|menu|blockquote|aside|pre|table", tag):
            return False
        if tag == "br":
            flow.run.add({"kind": "break", "text": ""})
        elif tag == "img" and folded(given.get("data-icon", "")) in self._shared.icons:
            self._icon(given["data-icon"], flow, look)
        elif tag == "img":
            self._picture(given, flow, look)
        elif tag == "svg":
            self._drawing(node, flow, look)
        elif tag == "a" and "href" in given:
            self._linked(node, given["href"].strip(), flow, look)
        elif tag == "input":
            is_a_box = given.get("type", "").lower() in ("checkbox", "radio")
            self._words(_box("checked" in given) if is_a_box else given.get("value", ""), flow, look)
        elif tag in ("iframe", "video", "audio", "embed"):
            self._shared.flaws.add(self._line, f"a page here can show no <{tag}>, so it is only linked to.", False)
            address = (
                given.get("src", "") or next((each.attributes.get("src") for each in node.css("source")), "") or ""
            )
            self._words(given.get("title") or address, flow, look._replace(address=address))
            self._link = None
        elif "data-footnote" in given:
            flow.run.add(mark := Span(kind="footnote", text="*", id=""))
            self.document.footnote_marks.append((given["data-footnote"], mark))
        else:
            before, after = _AROUND.get(tag, ("", ""))
            self._words(before, flow, look)
            self._children(node, flow, look)
            self._words(after, flow, look)
        return True

    def _block(self, node: Node, tag: str, given: dict[str, str], flow: _Flow, look: _Look) -> Iterator[Block]:
        inner = _Flow(flow.depth + 1, is_a_point=flow.is_a_point)
        if tag == "hr":
            yield {"kind": "line"}
        elif re.fullmatch(r"h\d", tag):
            yield from self._heading(node, int(tag[1]), given, flow, look)
        elif tag in ("ul", "ol", "menu"):
            yield from self._list(node, tag, given, flow, look)
        elif tag in ("blockquote", "aside"):
            if quoted := self._blocks_in(node, inner, look):
                yield {"kind": "quote", "items": [_with_alert(quoted)]}
        elif tag == "pre" and "data-odds" in given:
            if table_id := self._shared.odds.add(node.text(), self._line):
                yield {"kind": "odds", "id": table_id}
        elif tag == "pre" and not node.css_first("img"):
            if text := node.text().strip("\n"):
                yield {"kind": "code", "spans": [{"kind": "text", "text": text}]}
        # A table or a fold that holds whole sections is only their layout.
        elif tag == "table" and not node.css_first("h1, h2, h3, pre[data-odds], td table"):
            yield from self._table(node, flow, look)
        elif tag == "details" and not node.css_first("h1, h2, summary h3"):
            yield from self._details(node, "open" in given, inner, look)
        elif tag == "dl":
            yield from self._definitions(node, flow, look)
        elif "data-footnote" in given:
            notes = self.document.footnotes.setdefault(given["data-footnote"], [])
            notes += self._blocks_in(node, inner, _Look(depth=look.depth))
        else:
            self._children(node, flow, look)
            flow.end_paragraph(look.centred)

    def _heading(self, node: Node, level: int, given: dict[str, str], flow: _Flow, look: _Look) -> Iterator[Block]:
        line, spans = self._line, self._spans_in(node, flow, look)
        words = without_pictures(spans)
        if len(words) > LONGEST_HEADING:
            advice = "If it is a paragraph above ---, put an empty line between them."
            self._shared.flaws.add(line, f"this is too long for a heading, and is shown as text. {advice}", False)
        if not words or len(words) > LONGEST_HEADING:
            if spans:
                yield {"kind": "paragraph", "spans": spans}
            return
        block: Block = {"kind": "heading", "spans": spans}
        self.document.headings.append(
            Heading(block, level, line, given.get("data-anchor", ""), given.get("data-typed"))
        )
        yield block

    def _list(self, node: Node, tag: str, given: dict[str, str], flow: _Flow, look: _Look) -> Iterator[Block]:
        points: list[_Flow] = []
        tasks = []
        look = look._replace(centred=False, depth=look.depth + 1)
        for child in node.iter(include_text=True):
            if child.is_comment_node or (child.is_text_node and not (child.text_content or "").strip()):
                self._follow(child)
                continue
            # What stands between two points belongs to the first.
            if child.tag == "li" or not points:
                points.append(_Flow(flow.depth + 1, is_a_point=True))
                tasks.append(child.attributes.get("data-task") if child.tag == "li" else None)
            if points[-1].depth > DEEPEST:
                raise self._line.mistake(f"lists and quotes may be at most {DEEPEST} deep. Indent this less.")
            self._node(child, points[-1], look)
        for point, task in zip(points, tasks):
            point.end_paragraph()
            if task:
                point.blocks = _led_by({"kind": "text", "text": _box(task == "done"), "marks": []}, point.blocks)
        first = given.get("start", "")
        start = int(first) if re.fullmatch("[0-9]{1,9}", first) else 1
        block: Block = {"kind": "list", "start": start if tag == "ol" else None, "items": [p.blocks for p in points]}
        if tag == "ol" and given.get("type") in ("a", "A", "i", "I") and 0 < start < 1000:
            block["numerals"] = given["type"]
        if tag != "ol" and all(tasks):
            block["tasks"] = True
        if any(block["items"]):
            yield block

    def _table(self, node: Node, flow: _Flow, look: _Look) -> Iterator[Block]:
        def spans_in(cell: Node) -> Spans:
            return self._spans_in(cell, flow, look)

        for caption in (child for child in node.iter() if child.tag == "caption"):
            self._node(caption, flow, look)
        if table := self._shared.tables.read(node, self._line, spans_in):
            yield table

    def _details(self, node: Node, is_open: bool, inner: _Flow, look: _Look) -> Iterator[Block]:
        label: Spans = []
        if summary := node.css_first("summary"):
            own = _Flow(inner.depth)
            self._node(summary, own, look)
            label = in_one_run(own.blocks)
            summary.decompose()
        if body := self._blocks_in(node, inner, look):
            label = label or [{"kind": "text", "text": _("Details"), "marks": []}]
            yield {"kind": "details", "spans": label, "items": [body], "unfolded": is_open}
        elif label:
            yield {"kind": "paragraph", "spans": label}

    def _definitions(self, node: Node, flow: _Flow, look: _Look) -> Iterator[Block]:
        entries: list[tuple[Spans, _Flow]] = []
        for child in node.iter(include_text=True):
            if child.tag == "dt":
                entries.append((self._spans_in(child, flow, look), _Flow(flow.depth + 1)))
            else:
                self._node(child, entries[-1][1] if entries else flow, look._replace(depth=look.depth + 1))
        for term, meaning in entries:
            meaning.end_paragraph()
            yield {"kind": "definition", "spans": term, "items": [meaning.blocks]}

    def _words(self, text: str, flow: _Flow, look: _Look) -> None:
        marks, address = list(look.marks), look.address
        self._shown += bool(text.strip())
        if not text:
            return
        if self._link and address and flow.run.ends_with(self._link):
            self._link["text"] += text
            self._link["marks"] = [mark for mark in self._link["marks"] if mark in marks]
        elif address and text.strip():
            self._add_link(text, flow, look)
        else:
            flow.run.add({"kind": "text", "text": text, "marks": marks})

    def _add_link(self, text: str, flow: _Flow, look: _Look) -> None:
        span = Span(kind="text", text=text, marks=list(look.marks))
        if _WEB.match(look.address):
            span.update({"kind": "web", "text": text or look.address, "address": look.address})
        elif not _ELSEWHERE.match(look.address):
            file, __, anchor = look.address.partition("#")
            span.update({"kind": "link", "id": "", "number": ""})
            self.document.links.append(Link(span, unquote(file.partition("?")[0]), unquote(anchor), self._line))
        flow.run.add(span)
        self._link = span

    def _linked(self, node: Node, address: str, flow: _Flow, look: _Look) -> None:
        look, shown, self._link = look._replace(address=address), self._shown, None
        self._children(node, flow, look)
        if self._shown == shown and address.strip("#"):
            self._add_link("", flow, look)
        self._link = None

    def _picture(self, given: dict[str, str], flow: _Flow, look: _Look) -> None:
        address, description = given.get("src", "").strip(), given.get("alt", "")
        pictures, flaws = self._shared.pictures, self._shared.flaws
        if address.endswith("#gh-dark-mode-only"):
            return  # Its twin for a light page stands beside it.
        address = pictures.own_copy(address) or address
        if _ELSEWHERE.match(address):
            # The site asks nothing of another host.
            flaws.add(self._line, "a picture on another site is only linked to. Copy it into the folder.", False)
            self._words(description or _("A picture"), flow, look._replace(address=look.address or address))
            self._link = self._link if look.address else None
        else:
            self._place(pictures.add(address, self.document.name, self._line), description, given, flow, look)

    def _icon(self, name: str, flow: _Flow, look: _Look) -> None:
        file = self._shared.icons.file_of(name, self._line)
        self._place(self._shared.pictures.add_sized(file, Icons.PIXELS, self._line), name, {"height": "24"}, flow, look)

    def _drawing(self, node: Node, flow: _Flow, look: _Look) -> None:
        svg = (node.html or "").replace("&nbsp;", "\xa0")
        svg = svg if "xmlns=" in svg else svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
        picture = self._shared.pictures.add_data(svg.encode(), "drawing.svg", self._line)
        self._place(picture, node.attributes.get("aria-label") or "", {}, flow, look)

    def _place(self, picture: Picture | str, description: str, given: dict[str, str], flow: _Flow, look: _Look) -> None:
        if isinstance(picture, str):
            self._shared.flaws.add(self._line, picture)
            self._words(description, flow, look)
            return
        width, height = _length(given, "width"), _length(given, "height")
        width = width or height * picture["width"] / picture["height"]
        span = Span(kind="picture", text=description, picture=resized(picture, width) if width else picture)
        self._shown += 1
        flow.run.add(span)
        if not width:
            flow.run.unsized.append(span)


def _length(given: dict[str, str], side: str) -> float:
    """In pixels, from an attribute or a style; 0 if there is none."""
    styled = re.search(rf"(?:^|;)\s*{side}\s*:([^;]*)", given.get("style", ""))
    found = re.fullmatch(
        r"(\d{1,4}(?:\.\d+)?) *([a-z%]*)", (styled[1] if styled else given.get(side, "")).strip().lower()
    )
    is_known = found and found[2] in _PIXELS and (side, found[2]) != ("height", "%")
    return min(float(found[1]) * _PIXELS[found[2]], 2000) if found and is_known else 0


def _box(is_ticked: bool) -> str:
    return "☑ " if is_ticked else "☐ "


def _led_by(mark: Span, blocks: list[Block]) -> list[Block]:
    if blocks and blocks[0]["kind"] == "paragraph":
        blocks[0]["spans"].insert(0, mark)
        return blocks
    return [{"kind": "paragraph", "spans": [mark]}, *blocks]


def _with_alert(quoted: list[Block]) -> list[Block]:
    """GitHub's `[!NOTE]` becomes the quote's label."""
    spans = quoted[0].get("spans", [])
    if spans and (alert := _ALERT.match(spans[0]["text"])):
        spans[0]["text"], label = spans[0]["text"][alert.end() :], capitalised(alert[1].lower())
        spans.insert(0, {"kind": "text", "text": f"{_(label) if label in _ALERTS else label}. ", "marks": ["strong"]})
    return quoted
