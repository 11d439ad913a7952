"""From a run of blocks to a title, a premise, and numbered sections of rules, with every link led to its place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from markdown.extensions.toc import slugify_unicode

from fieldmanual.edition.game_folder import Line
from fieldmanual.edition.key_names import nearest
from fieldmanual.rulebook.markdown import numbering
from fieldmanual.rulebook.markdown.blocks import Heading, Link, Reader
from fieldmanual.rulebook.model import Rule, Section
from fieldmanual.rulebook.prose import Block, Spans, only_links, plain, runs_in
from fieldmanual.text.language import _
from fieldmanual.text.words import one_line, quoted

MOST_HEADINGS, LONGEST_HEADING = 2000, 200
_IDS_ON_THE_PAGE = """
    app club-notes content edition in-a-minute loader not-loaded notices offline-status save-offline
    rules-chooser rules-on-offer sayings scheme search search-close search-open search-results search-status
    site-languages site-menu whose-rules working working-title
"""
PAGE_ANCHORS = frozenset(_IDS_ON_THE_PAGE.split())
_FIRST_SECTIONS = frozenset(
    ["components", "contents", "goal", "intro", "introduction", "object", "objective", "overview", "setup"]
)
"""No game is called these."""


@dataclass
class _Part:
    """A section or a rule, as it is gathered."""

    heading: Heading
    body: list[Block] = field(default_factory=list)
    rules: list["_Part"] = field(default_factory=list)
    number: str = ""
    title: str = ""

    @property
    def anchor(self) -> str:
        return self.heading.block["id"]


class _Target(NamedTuple):
    anchor: str
    part: _Part | None
    """None for what stands above the first section."""


_TOP = _Target("content", None)


def words_of(heading: Heading) -> str:
    return one_line(plain(heading.block["spans"]))


def free_anchor(wanted: str, taken: set[str]) -> str:
    """And takes it. A repeated one is numbered, as GitHub does."""
    stem = f"rule-{wanted}" if wanted.startswith("art-") else wanted
    candidates = (f"{stem}-{repeat}" if repeat else stem for repeat in count())
    anchor = next(each for each in candidates if each not in taken and each not in PAGE_ANCHORS)
    taken.add(anchor)
    return anchor


class Outline:
    def __init__(self, reader: Reader, given_title: str) -> None:
        if len(reader.headings) > MOST_HEADINGS:
            raise reader.headings[MOST_HEADINGS].line.mistake(f"a rulebook may have {MOST_HEADINGS:,} headings.")
        for heading in reader.headings:
            if len(words_of(heading)) > LONGEST_HEADING:
                advice = "Shorten it. If it is a paragraph above ---, put an empty line between them."
                raise heading.line.mistake(f"a heading may have {LONGEST_HEADING} characters. {advice}")
        self._headings = {id(heading.block): heading for heading in reader.headings}
        self.title = self._title(reader.headings, given_title)
        self.opening: list[Block] = []
        self._sections: list[_Part] = []
        self._gather(reader.blocks)
        contents = self._take_contents()
        self._number()
        self._targets: dict[str, _Target] = {}
        self._give_anchors(reader.headings)
        for heading in filter(None, [self.title, *contents]):
            for name in (_as_on_github(words_of(heading)), heading.own_anchor):
                self._targets.setdefault(name, _TOP)
        for tag in reader.tag_anchors:
            self._targets.setdefault(tag.name, self._target_at(tag.line))
        self._targets.setdefault("top", _TOP)
        for part in self._parts():
            part.body[:] = [block for block in part.body if not self._is_way_to_top(block)]
        for link in reader.links:
            self._lead(link)

    @staticmethod
    def _title(headings: list[Heading], given: str) -> Heading | None:
        """The first `#`. Where there are more, it may be only the first section."""
        if not headings or headings[0].level > 1:
            return None
        if all(heading.level > 1 for heading in headings[1:]):
            return headings[0]
        words = words_of(headings[0])
        if given:
            return headings[0] if given.casefold() == words.casefold() else None
        is_section = numbering.split(words)[0] or re.sub(r"\W", "", words.lower()) in _FIRST_SECTIONS
        return None if is_section else headings[0]

    def _gather(self, blocks: list[Block]) -> None:
        body = self.opening
        for block in blocks:
            heading = self._headings.get(id(block))
            if heading is None:
                body.append(block)
            elif heading is not self.title:
                part = self._opened(heading)
                if part is None:
                    body.append(block)
                else:
                    body = part.body

    def _opened(self, heading: Heading) -> _Part | None:
        """A section, or a rule within the last one. None for a heading that is deeper still."""
        part, section = _Part(heading), self._sections[-1] if self._sections else None
        if section is None or heading.level <= section.heading.level:
            self._sections.append(part)
        elif not section.rules or heading.level <= section.rules[-1].heading.level:
            section.rules.append(part)
        else:
            return None
        return part

    def _take_contents(self) -> list[Heading]:
        """An opening section that only lists the others gives way to the site's own list."""
        for at, section in enumerate(self._sections[:2]):
            kinds = {block["kind"] for block in section.body} - {"line"}
            if kinds == {"list"} and not section.rules and only_links(section.body):
                return [self._sections.pop(at).heading]
        return []

    def _number(self) -> None:
        for part in self._parts():
            part.number, part.title = numbering.split(words_of(part.heading))
        for section, number in zip(self._sections, numbering.of_sections([each.number for each in self._sections])):
            section.number = number
            for rule, own in zip(section.rules, numbering.of_rules([each.number for each in section.rules], number)):
                rule.number = own

    def _parts(self) -> Iterator[_Part]:
        for section in self._sections:
            yield section
            yield from section.rules

    def _give_anchors(self, headings: list[Heading]) -> None:
        taken: set[str] = set()
        for heading in (heading for heading in headings if heading.own_anchor):
            anchor = heading.own_anchor
            if not re.fullmatch(r"[\w-]+", anchor):
                raise heading.line.mistake(f"{quoted(anchor)} cannot be an anchor. Use letters, digits and hyphens.")
            if anchor in taken:
                raise heading.line.mistake(f"another heading has the anchor {quoted(anchor)}. Give this one its own.")
            heading.block["id"] = free_anchor(anchor, taken)
        titles = {id(part.heading.block): part.title for part in self._parts()}
        for heading in (heading for heading in headings if not heading.own_anchor and heading is not self.title):
            words = titles.get(id(heading.block), words_of(heading))
            heading.block["id"] = free_anchor(slugify_unicode(words, "-").strip("-") or "rule", taken)
        placed = [(block, None) for block in _within(self.opening)]
        for block, part in [*placed, *((b, p) for p in self._parts() for b in (p.heading.block, *_within(p.body)))]:
            if block["kind"] == "odds":
                block["anchor"] = free_anchor(block["id"], taken)
                self._targets.setdefault(block["anchor"], _Target(block["anchor"], part))
            elif block["kind"] == "heading":
                self._add_heading(self._headings[id(block)], part)

    def _add_heading(self, heading: Heading, part: _Part | None) -> None:
        target = _Target(heading.block.setdefault("id", "content"), part)
        self._targets[heading.own_anchor or target.anchor] = target
        self._targets.setdefault(_as_on_github(words_of(heading)), target)

    def _target_at(self, line: Line) -> _Target:
        """An anchor tag stands just above its heading, or somewhere below it."""
        begun = [part for part in self._parts() if part.heading.line.number <= line.number + 2]
        return _Target(begun[-1].anchor, begun[-1]) if begun else _TOP

    def _is_way_to_top(self, block: Block) -> bool:
        """A "Back to top" on a line of its own is no part of a rule."""
        if block["kind"] != "paragraph" or not only_links([block]):
            return False
        return all(self._targets.get(span["id"]) == _TOP for span in block["spans"] if span["kind"] == "link")

    def _lead(self, link: Link) -> None:
        span, typed = link.span, link.span["id"]
        target = self._targets.get(typed) or self._targets.get(typed.lower())
        if target is None:
            close = nearest(typed.lower(), self._targets)
            advice = f'Did you mean "#{close}"?' if close else f"Put {{#{typed[:40]}}} after the heading that it means."
            raise link.line.mistake(f"no heading has the anchor {quoted('#' + typed)}. {advice}")
        if target.part is None:
            span["kind"], span["text"] = "text", span["text"] or _("the introduction")
        else:
            span.update({"id": target.anchor, "number": target.part.number, "rule": target.part.anchor})

    def sections(self) -> list[Section]:
        return [
            Section(each.anchor, each.number, each.title, list(map(_rule, each.rules)), body=each.body)
            for each in self._sections
        ]


def _as_on_github(words: str) -> str:
    return re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")


def _within(blocks: list[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        for item in block.get("items", ()):
            yield from _within(item)


def _rule(part: _Part) -> Rule:
    """A quote within a rule is its ruling, unless it has a label of its own, such as **Example**."""
    text: Spans = part.body[0]["spans"] if part.body and part.body[0]["kind"] == "paragraph" else []
    rest = part.body[1:] if text else part.body
    for block in rest:
        if block["kind"] == "quote" and not _is_labelled(block):
            block["kind"] = "ruling"
    return Rule(part.anchor, part.number, part.title, text, body=rest)


def _is_labelled(quote: Block) -> bool:
    first = [span for span in next(runs_in([quote]), []) if span["text"]][:1]
    return any("strong" in span.get("marks", ()) or re.match(r"\w+:", span["text"]) for span in first)
