"""Markdown, as GitHub reads it, into blocks of prose. HTML is text, apart from comments, line breaks and anchors."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block, reference, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node
from mdit_py_plugins.footnote import footnote_plugin

from fieldmanual.edition.game_folder import Line, Text
from fieldmanual.rulebook.markdown.formulas import FORMULA, Formulas, unclosed
from fieldmanual.rulebook.markdown.odds_tables import OddsTables
from fieldmanual.rulebook.markdown.pictures import Pictures
from fieldmanual.rulebook.prose import Block, Mark, Span, Spans, plain

DEEPEST, MOST_COLUMNS = 8, 30
"""Lists and quotes within each other; and the columns of a table."""
MOST_ROWS, MOST_CELLS = 2000, 12_000
"""In all the written tables of a rulebook, since the PDFs hold them all in memory at once."""
_DEEPEST_MARKS = 20
_LABELLED_WORD = re.compile(r"\[[^\]]+\]:\s*[^\s/#.:<]+[.!?]?(\s|$)")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_OWN_ANCHOR = re.compile(r"\s*\{:?\s*#([^\s{}]+)\s*\}\s*$")
_ELSEWHERE = re.compile(r"(?i)[a-z][a-z\d+.-]*:|//")
_TAG_ANCHOR = re.compile(r"""(?i)<(\w+)\b[^>]*?\s(?:name|id) *= *["']?([^\s"'>/]+)""")
_UNSPACED = re.compile("[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff60]")
_LETTERED_POINT = re.compile(r"\(?[a-z][.)] ")
_SPACE_AFTER_MARKER = re.compile(r"(?m)^([ \t]*(?:#{1,6}|[-*+>]|\d+[.)]))\u00a0")
"""Pasted text often has a no-break space there."""
_ALERT = re.compile(r"(?i)\[!([a-z]+)\] *")
_MARKS: dict[str, Mark] = {"strong": "strong", "em": "em", "s": "s"}


class Heading(NamedTuple):
    block: Block
    level: int
    own_anchor: str
    line: Line


class Link(NamedTuple):
    """To somewhere in the rulebook. Its span is finished once all the headings are known."""

    span: Span
    line: Line


class TagAnchor(NamedTuple):
    """As in <a name="combat">."""

    name: str
    line: Line


def _formula(state: StateInline, silent: bool) -> bool:
    """Before emphasis, so that the * of a sum stays one."""
    if not state.src.startswith("{{", state.pos):
        return False
    match = FORMULA.match(state.src, state.pos, state.posMax)
    if not silent:
        state.push("formula" if match else "unclosed", "", 0).content = match[1] if match else ""
    state.pos = match.end() if match else state.pos + 2
    return True


def _comment(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Other HTML begins no block, so that the Markdown within a <div> is still read."""
    opens = state.src.startswith("<!--", state.bMarks[start] + state.tShift[start])
    return opens and html_block(state, start, end, silent)


def _reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`[Attack]: roll` is taken for words. As the address of a link, it would be shown nowhere."""
    return not _LABELLED_WORD.match(getLine(state, start)) and reference(state, start, end, silent)


def _whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Cells past the last heading join the last column. GitHub drops them."""
    first = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    rows: dict[int, list[Token]] = {}
    for token in state.tokens[first:]:
        if token.type == "inline" and token.map:
            rows.setdefault(token.map[0], []).append(token)
    for line, cells in rows.items():
        written = escapedSplit(getLine(state, line).strip().removeprefix("|"))
        cells[-1].content = " | ".join(filter(None, map(str.strip, written[len(cells) - 1 :])))
    return True


_PARSER = MarkdownIt("commonmark", {"maxNesting": 10 * DEEPEST, "linkify": True}).enable(
    ["table", "strikethrough", "linkify"]
)
assert _PARSER.linkify
# Or a file's name, such as rules.md, would be taken for an address.
_PARSER.linkify.set({"fuzzy_link": False})
_PARSER.inline.ruler.before("emphasis", "formula", _formula)
_PARSER.block.ruler.at("html_block", _comment, {"alt": ["paragraph", "reference", "blockquote"]})
_PARSER.block.ruler.at("reference", _reference)
_PARSER.block.ruler.at("table", _whole_table, {"alt": ["paragraph", "reference"]})
footnote_plugin(_PARSER, inline=False, move_to_end=False)


class Reader:
    def __init__(self, formulas: Formulas, tables: OddsTables, pictures: Pictures, body: Text, file_name: str) -> None:
        self._formulas, self._tables, self._pictures, self._file_name = formulas, tables, pictures, file_name
        self._top = self._line = body.top
        self.headings: list[Heading] = []
        """Those at the top level can be sections and rules. The rest stand within a list or a quote."""
        self.links: list[Link] = []
        self.tag_anchors: list[TagAnchor] = []
        self._in_anchor_tag = False
        self._rows = self._cells = 0
        self._footnotes: dict[str, int] = {}
        self.blocks = self._blocks(self._tree(_PARSER.parse(_SPACE_AFTER_MARKER.sub(r"\1 ", body.text))).children, 0)

    def _tree(self, tokens: list[Token]) -> Node:
        for token in tokens:
            if any(depth > _DEEPEST_MARKS for depth in accumulate(each.nesting for each in token.children or ())):
                line = self._top.down(token.map[0]) if token.map and token.level else self._line
                raise line.mistake(f"bold, italics and links may be at most {_DEEPEST_MARKS} deep within each other.")
        return Node(tokens)

    def _blocks(self, nodes: Iterable[Node], depth: int) -> list[Block]:
        return [block for node in nodes for block in self._block(node, depth)]

    def _block(self, node: Node, depth: int) -> Iterator[Block]:
        self._move_to(node)
        if depth > DEEPEST:
            raise self._line.mistake(f"lists and quotes may be at most {DEEPEST} deep. Indent this less.")
        match node.type:
            case "paragraph":
                yield from _paragraph(self._spans(node.children[0].children))
            case "heading":
                yield from self._heading(node)
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                items = [self._blocks(item.children, depth + 1) for item in node.children]
                yield {"kind": "list", "start": start, "items": items}
            case "blockquote":
                yield {"kind": "quote", "items": [_with_alert(self._blocks(node.children, depth + 1))]}
            case "table":
                yield self._table(node)
            case "footnote_reference":
                yield from _led_by(f"{self._footnote(node)} ", self._blocks(node.children, depth + 1))
            case "hr":
                yield {"kind": "line"}
            case "fence" if node.info.strip().lower() == "odds":
                yield {"kind": "odds", "id": self._tables.add(node.content, self._line)}
            case "fence" | "code_block":
                yield {"kind": "code", "spans": [{"kind": "text", "text": node.content.rstrip("\n")}]}
            case "html_block":
                rest = _COMMENT.sub("", node.content).strip()
                if rest.startswith("<!--"):
                    raise self._line.mistake("this comment is never closed. End it with -->.")
                yield from _paragraph(self._spans(self._tree(_PARSER.parseInline(rest)).children[0].children))

    def _footnote(self, node: Node) -> str:
        """Its mark. The note itself stays where it was written."""
        return f"[{self._footnotes.setdefault(node.meta['label'], len(self._footnotes) + 1)}]"

    def _move_to(self, node: Node) -> None:
        if node.map:
            self._line = self._top.down(node.map[0])

    def _heading(self, node: Node) -> Iterator[Block]:
        line, spans, anchor = self._line, self._spans(node.children[0].children), ""
        if spans and (own := _OWN_ANCHOR.search(spans[-1]["text"])):
            spans[-1]["text"], anchor = spans[-1]["text"][: own.start()], own[1]
        if any(span["text"].strip() for span in spans):
            block: Block = {"kind": "heading", "spans": spans}
            self.headings.append(Heading(block, int(node.tag[1:]), anchor, line))
            yield block

    def _table(self, node: Node) -> Block:
        rows = [row for part in node.children for row in part.children]
        if len(rows[0].children) > MOST_COLUMNS:
            raise self._line.mistake(f"a table may have at most {MOST_COLUMNS} columns. Split it, or turn it round.")
        self._rows += len(rows) - 1
        self._cells += (len(rows) - 1) * len(rows[0].children)
        if self._rows > MOST_ROWS or self._cells > MOST_CELLS:
            raise self._line.mistake(
                f"a rulebook’s written tables may have {MOST_ROWS:,} rows and {MOST_CELLS:,} cells in all, and this "
                "one goes past that. Shorten it."
            )
        align = [str(cell.attrs.get("style", "left")).removeprefix("text-align:") for cell in rows[0].children]
        cells = []
        for row in rows:
            self._move_to(row)
            cells.append([self._spans(cell.children[0].children) for cell in row.children])
        return {"kind": "table", "rows": cells, "align": align}

    def _spans(self, nodes: Iterable[Node], marks: tuple[Mark, ...] = ()) -> Spans:
        found: Spans = []
        for span in (span for node in nodes for span in self._inline(node, marks)):
            last = found[-1] if found else None
            if last and last["kind"] == span["kind"] == "text" and last["marks"] == span["marks"]:
                last["text"] += span["text"]
            else:
                found.append(span)
        return found

    def _inline(self, node: Node, marks: tuple[Mark, ...]) -> Iterator[Span]:
        match node.type:
            case "softbreak" | "hardbreak":
                self._line = self._line.down(1)
                following = node.next_sibling.content if node.next_sibling and node.next_sibling.type == "text" else ""
                runs_on = node.type == "softbreak" and not _LETTERED_POINT.match(following)
                # Chinese and Japanese have no spaces, even where a line of the file ends.
                gap = "" if _UNSPACED.match(following) else " "
                yield _text(gap, marks) if runs_on else {"kind": "break", "text": ""}
            case "strong" | "em" | "s":
                yield from self._spans(node.children, tuple(dict.fromkeys((*marks, _MARKS[node.type]))))
            case "code_inline":
                yield _text(node.content, (*marks, "code"))
            case "formula":
                yield _text(self._formulas.worded(node.content, self._line), marks)
                self._line = self._line.down(node.content.count("\n"))
            case "footnote_ref":
                yield _text(self._footnote(node), marks)
            case "unclosed":
                raise unclosed(self._line)
            case "link":
                yield from self._link(str(node.attrs["href"]), self._spans(node.children, marks), marks)
            case "image":
                yield self._picture(str(node.attrs["src"]), plain(self._spans(node.children)), marks)
            case "html_inline":
                yield from self._html(node.content, marks)
                self._line = self._line.down(node.content.count("\n"))
            case _:
                yield _text(node.content, marks)

    def _html(self, tag: str, marks: tuple[Mark, ...]) -> Iterator[Span]:
        if anchor := _TAG_ANCHOR.match(tag):
            self.tag_anchors.append(TagAnchor(anchor[2], self._line))
        if anchor and anchor[1].lower() == "a" and "href" not in tag.lower():
            self._in_anchor_tag = not tag.endswith("/>")
        elif self._in_anchor_tag and tag.lower() == "</a>":
            self._in_anchor_tag = False
        elif re.fullmatch(r"(?i)</?br\s*/?>", tag):
            yield {"kind": "break", "text": ""}
        elif not _COMMENT.fullmatch(tag):
            yield _text(tag, marks)

    def _link(self, address: str, inner: Spans, marks: tuple[Mark, ...]) -> Iterator[Span]:
        file, _, anchor = address.partition("#")
        if any(span["kind"] == "picture" for span in inner):
            yield from inner
        elif re.match("(?i)https?://|mailto:", address):
            yield {"kind": "web", "text": plain(inner) or address, "address": address, "marks": list(marks)}
        elif anchor and unquote(file).removeprefix("./") in ("", self._file_name):
            span = Span(kind="link", text=plain(inner), id=unquote(anchor), number="", marks=list(marks))
            self.links.append(Link(span, self._line))
            yield span
        else:
            # Another file of the folder, which the site does not have.
            yield from inner

    def _picture(self, address: str, description: str, marks: tuple[Mark, ...]) -> Span:
        if not _ELSEWHERE.match(address):
            return {"kind": "picture", "text": description, "picture": self._pictures.add(address, self._line)}
        # The site asks nothing of another host, so this one is only linked to.
        if re.match("(?i)https?://", address):
            return {"kind": "web", "text": description or address, "address": address, "marks": list(marks)}
        return _text(description, marks)


def _text(text: str, marks: tuple[Mark, ...]) -> Span:
    return {"kind": "text", "text": text, "marks": list(marks)}


def _paragraph(spans: Spans) -> Iterator[Block]:
    if any(span["text"].strip() or span["kind"] in ("link", "picture") for span in spans):
        yield {"kind": "paragraph", "spans": spans}


def _led_by(mark: str, blocks: list[Block]) -> list[Block]:
    if blocks and blocks[0]["kind"] == "paragraph":
        blocks[0]["spans"].insert(0, _text(mark, ()))
        return blocks
    return [*_paragraph([_text(mark, ())]), *blocks]


def _with_alert(quoted: list[Block]) -> list[Block]:
    """GitHub's `[!NOTE]` becomes the quote's label."""
    spans = quoted[0].get("spans", []) if quoted else []
    if spans and (alert := _ALERT.match(spans[0]["text"])):
        spans[0]["text"] = spans[0]["text"][alert.end() :]
        spans.insert(0, _text(f"{alert[1].capitalize()}. ", ("strong",)))
    return quoted
