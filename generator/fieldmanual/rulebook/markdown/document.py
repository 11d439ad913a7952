"""One file of a rulebook, once it has been read."""

from dataclasses import dataclass, field
from typing import NamedTuple

from fieldmanual.edition.game_folder import Line
from fieldmanual.rulebook.prose import Block, Span, without_pictures


class Heading(NamedTuple):
    block: Block
    level: int
    line: Line
    own_anchor: str = ""
    typed: str | None = None
    """Its words as they stand in the file, if it is a heading of standard Markdown."""

    @property
    def words(self) -> str:
        return without_pictures(self.block["spans"])


class Link(NamedTuple):
    """To somewhere in the folder. Its span is finished once all the headings are known."""

    span: Span
    file: str
    """As it was written; empty for the same file."""
    anchor: str
    line: Line


class TagAnchor(NamedTuple):
    """As in <a name="combat">."""

    name: str
    line: Line


@dataclass
class Document:
    name: str
    """Counted from the folder."""
    blocks: list[Block] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    """Those at the top level can be sections and rules. The rest stand within a list, a quote or the like."""
    links: list[Link] = field(default_factory=list)
    tag_anchors: list[TagAnchor] = field(default_factory=list)
    footnotes: dict[str, list[Block]] = field(default_factory=dict)
    footnote_marks: list[tuple[str, Span]] = field(default_factory=list)
    """Both by label."""
    title: str = ""
    """From its front matter."""
