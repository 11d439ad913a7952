"""From the blocks of a rulebook's files to a title, an opening, and numbered sections of rules."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from fieldmanual.edition.file_names import is_front_page, is_readme
from fieldmanual.edition.game_folder import Line, title_from
from fieldmanual.rulebook.markdown import numbering
from fieldmanual.rulebook.markdown.document import Document, Heading
from fieldmanual.rulebook.markdown.front_matter import LONGEST
from fieldmanual.rulebook.prose import Block, Spans, all_text, only_links
from fieldmanual.rulebook.usual_titles import is_contents, is_first_section

MOST_HEADINGS = 4000
_MANY_FILES = 4


@dataclass
class Part:
    """A section or a rule, as it is gathered."""

    heading: Heading
    body: list[Block] = field(default_factory=list)
    rules: list["Part"] = field(default_factory=list)
    number: str = ""
    title: str = ""

    @property
    def anchor(self) -> str:
        return self.heading.block["id"]


class Outline:
    def __init__(self, documents: Sequence[Document], given_title: str, has_main: bool) -> None:
        """With `has_main`, the first document is the rulebook itself, and only the others are its chapters."""
        headings = [heading for document in documents for heading in document.headings]
        if len(headings) > MOST_HEADINGS:
            raise headings[MOST_HEADINGS].line.mistake(f"a rulebook may have {MOST_HEADINGS:,} headings.")
        self._headings = {id(heading.block): heading for heading in headings}
        self.title: Heading | None = None
        self.opening: list[Block] = []
        self.sections: list[Part] = []
        self.starts: dict[str, Part] = {}
        """By file: the section with which a chapter begins."""
        for document in documents:
            blocks = self._without_contents(document.blocks)
            if has_main and document is documents[0]:
                self._gather(self._without_title(blocks, given_title), self.opening)
                self._drop_list_of_sections()
            elif blocks:
                self._add_chapter(document, blocks, is_one_of_many=len(documents) >= _MANY_FILES)
        self._number()

    def parts(self) -> Iterator[Part]:
        for section in self.sections:
            yield section
            yield from section.rules

    def _headings_among(self, blocks: list[Block]) -> list[Heading]:
        return [self._headings[id(block)] for block in blocks if id(block) in self._headings]

    def _without_contents(self, blocks: list[Block]) -> list[Block]:
        """A table of contents gives way to the site's own. Under "Contents" may also stand what is in the box."""
        kept: list[Block] = []
        at = 0
        while at < len(blocks):
            block, end = blocks[at], at + 1
            is_named = block["kind"] in ("heading", "paragraph", "details") and is_contents(
                all_text([block | {"items": []}])
            )
            while is_named and end < len(blocks) and (blocks[end]["kind"] == "line" or only_links([blocks[end]])):
                end += 1
            following = self._headings.get(id(blocks[end])) if end < len(blocks) else None
            if block["kind"] == "details":
                is_ours = is_named and only_links(block["items"][0])
                end = at + 1
            else:
                says_so = len(all_text([block]).split()) > 1
                is_ours = is_named and (only_links(blocks[at + 1 : end]) or (says_so and bool(following)))
            kept += [] if is_ours else [block]
            at = end if is_ours else at + 1
        return kept

    def _without_title(self, blocks: list[Block], given: str) -> list[Block]:
        """The first `#`. Where there are more, it may be only the first section."""
        headings = self._headings_among(blocks)
        if not headings or headings[0].level > 1 or len(headings[0].words) > LONGEST["title"]:
            return blocks
        first, *others = headings
        is_alone, is_given = all(each.level > 1 for each in others), given.casefold() == first.words.casefold()
        is_section = numbering.split(first.words)[0] or is_first_section(first.words)
        if not (is_alone or (is_given if given else not is_section)):
            return blocks
        self.title = first
        # What the title does not say still stands in its place.
        spans = first.block["spans"]
        rest = spans if given and not is_given else [span for span in spans if span["kind"] == "picture"]
        left: list[Block] = [{"kind": "paragraph", "spans": rest}] if rest else []
        return [each for block in blocks for each in (left if block is first.block else [block])]

    def _add_chapter(self, document: Document, blocks: list[Block], is_one_of_many: bool) -> None:
        """It is one section, under its own first heading or else its name.

        Each of several `#` is a section only if they are numbered, or the files are too few to be the book's plan.
        """
        words, at = _name_of(document), self._own_heading_in(blocks)
        tops = [heading for heading in self._headings_among(blocks) if heading.level == 1]
        if is_one_of_many and at is not None and tops[1:] and not any(numbering.split(top.words)[0] for top in tops):
            if tops[0].words.casefold() == words.casefold():
                self._headings[id(tops[0].block)] = tops[0]._replace(level=0)
            else:
                at = None
        if at is not None:
            blocks = [blocks[at], *blocks[:at], *blocks[at + 1 :]]
        else:
            block: Block = {"kind": "heading", "spans": [{"kind": "text", "text": words}]}
            self._headings[id(block)] = Heading(block, 0, Line(document.name, 0))
            blocks = [block, *blocks]
        count = len(self.sections)
        self._gather(blocks, [])
        self.starts[document.name] = self.sections[count]

    def _own_heading_in(self, chapter: list[Block]) -> int | None:
        """Where it is: the first `#`, or a lesser heading that opens the chapter and has no equal."""
        if not (headings := self._headings_among(chapter)):
            return None
        first, *others = headings
        at = next(at for at, block in enumerate(chapter) if block is first.block)
        return at if first.level == 1 or (not at and all(each.level > first.level for each in others)) else None

    def _gather(self, blocks: list[Block], body: list[Block]) -> None:
        section: Part | None = None
        for block in blocks:
            heading = self._headings.get(id(block))
            if heading and (section is None or heading.level <= section.heading.level):
                self.sections.append(section := Part(heading))
                body = section.body
            elif heading and section and (not section.rules or heading.level <= section.rules[-1].heading.level):
                section.rules.append(Part(heading))
                body = section.rules[-1].body
            else:
                body.append(block)

    def _drop_list_of_sections(self) -> None:
        """An opening section that only lists the others is a table of contents, whatever it is called."""
        for section in self.sections[:2]:
            kinds = {block["kind"] for block in section.body} - {"line"}
            if kinds == {"list"} and not section.rules and only_links(section.body):
                self.sections.remove(section)
                return

    def _number(self) -> None:
        parts = list(self.parts())
        for part in parts:
            part.number, part.title = numbering.split(part.heading.words)
        unnumbered = [part for part in parts if not part.number]
        bare = numbering.bare([part.title for part in unnumbered])
        for part, (number, title) in zip(unnumbered, bare):
            part.number, part.title = number, title
        numbers = [int(number) for number, __ in bare if number]
        in_one_series = any(each.number for each in self.sections) and all(a < b for a, b in pairwise(numbers))
        for section, number in zip(self.sections, numbering.of_sections([each.number for each in self.sections])):
            section.number = number
            given = [each.number for each in section.rules]
            for rule, own in zip(section.rules, numbering.of_rules(given, number, bool(numbers) and in_one_series)):
                rule.number = own


def _name_of(chapter: Document) -> str:
    folder, name = posixpath.split(chapter.name)
    name = posixpath.basename(folder) if folder and (is_front_page(name) or is_readme(name)) else name
    return chapter.title or title_from(re.sub(r"^\d+[-_. ]+(?=\D)", "", posixpath.splitext(name)[0]))


def shown_title(part: Part) -> Spans:
    """Without its number. Empty if its words alone say it all."""
    spans = part.heading.block["spans"]
    if all(span["kind"] in ("text", "break") and {*span.get("marks", ())} <= {"strong", "em"} for span in spans):
        return []
    extra = len(part.heading.words) - len(part.title)
    for span in (span for span in spans if span["kind"] in ("text", "link", "web")):
        text = span["text"].lstrip() if extra > 0 else span["text"]
        span["text"], extra = text[max(extra, 0) :], extra - len(text)
    return spans
