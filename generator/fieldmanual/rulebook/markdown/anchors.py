"""Gives every heading its anchor, and leads every link to its place."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from markdown.extensions.toc import slugify_unicode

from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import Folder
from fieldmanual.edition.key_names import nearest
from fieldmanual.rulebook.markdown import numbering
from fieldmanual.rulebook.markdown.document import Document, Heading, Link
from fieldmanual.rulebook.markdown.outline import Outline, Part
from fieldmanual.rulebook.prose import Block, blocks_in, only_links, plain, runs_in
from fieldmanual.text.language import _
from fieldmanual.text.words import one_line, quoted

_IDS_ON_THE_PAGE = """
    app club-notes content edition in-a-minute loader not-loaded notices offline-status save-offline
    rules-chooser rules-on-offer sayings scheme search search-close search-open search-results search-status
    site-languages site-menu the_footnotes whose-rules working working-title
"""
PAGE_ANCHORS = frozenset(_IDS_ON_THE_PAGE.split())
_BACK_TO_TOP = re.compile(r"(?i)\W*(back|return) to (the )?(top|index|(table of )?contents)\W*")
_MOST_SUGGESTIONS = 20
"""Each takes a search of all the anchors."""


class _Target(NamedTuple):
    anchor: str
    part: Part | None
    """None for what stands above the first section."""


_TOP = _Target("content", None)


def free_anchor(wanted: str, taken: set[str]) -> str:
    """And takes it. A repeated one is numbered, as GitHub does."""
    stem = f"rule-{wanted}" if wanted.startswith("art-") else wanted
    candidates = (f"{stem}-{repeat}" if repeat else stem for repeat in count())
    anchor = next(each for each in candidates if each not in taken and each not in PAGE_ANCHORS)
    taken.add(anchor)
    return anchor


def slug_of(words: str) -> str:
    return slugify_unicode(one_line(words), "-").strip("-") or "rule"


def _as_on_github(words: str) -> str:
    kept = (each for each in words.lower() if each in "-_ " or unicodedata.category(each)[0] in "LMN")
    return "".join(kept).replace(" ", "-")


def _letters_of(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


class Anchors:
    def __init__(self, folder: Folder, documents: Sequence[Document], outline: Outline, flaws: Flaws) -> None:
        self._folder, self._documents, self._outline, self._flaws = folder, documents, outline, flaws
        self.taken: set[str] = set()
        self._places: dict[int, Part | None] = {id(block): None for block in blocks_in(outline.opening)}
        """By the id of each block that is in the rulebook: the part that it is in."""
        for part in outline.parts():
            self._places |= {id(block): part for block in (part.heading.block, *blocks_in(part.body))}
        self._give_anchors()
        self._names = {document.name: self._names_in(document) for document in documents}
        """By file: where each name that a link may use leads."""
        self.aliases: dict[str, list[str]] = {}
        for name, target in (each for names in self._names.values() for each in names.items()):
            is_free = name not in self.taken and name not in PAGE_ANCHORS and not name.startswith("art-")
            if is_free and target.anchor != _TOP.anchor and re.fullmatch(r"\S+", name):
                self.taken.add(name)
                self.aliases.setdefault(target.anchor, []).append(name)
        self._suggestions = count()

    def _give_anchors(self) -> None:
        """The first file's standard headings and tables of odds come first, so that nothing else can take theirs."""
        parts = {id(part.heading.block): part for part in self._outline.parts()}
        written = [heading for document in self._documents for heading in document.headings]
        headings = [heading for heading in written if id(heading.block) in self._places]
        for heading in (heading for heading in headings if heading.own_anchor):
            self._give_own(heading)
        for heading in (each for document in self._documents[:1] for each in document.headings):
            if heading.typed is not None and id(heading.block) in self._places and "id" not in heading.block:
                typed = one_line(heading.typed)
                words = numbering.split(typed)[1] if id(heading.block) in parts else typed
                heading.block["id"] = free_anchor(slug_of(words), self.taken)
        for block in blocks_in([*self._outline.opening, *(block for part in parts.values() for block in part.body)]):
            if block["kind"] == "odds":
                block["anchor"] = free_anchor(block["id"], self.taken)
        for heading in (*(part.heading for part in parts.values()), *headings):
            if "id" not in heading.block:
                part = parts.get(id(heading.block))
                heading.block["id"] = free_anchor(slug_of(part.title if part else heading.words), self.taken)

    def _give_own(self, heading: Heading) -> None:
        anchor = heading.own_anchor
        if anchor in self.taken:
            self._flaws.add(heading.line, f"another heading has the anchor {quoted(anchor)}. Give this one its own.")
        elif re.fullmatch(r"[\w-]+", anchor):
            heading.block["id"] = free_anchor(anchor, self.taken)

    def _top_of(self, document: Document) -> _Target:
        start = self._outline.starts.get(document.name)
        return _Target(start.anchor, start) if start else _TOP

    def _names_in(self, document: Document) -> dict[str, _Target]:
        """A name of the writer's own comes first, then GitHub's, and then ours."""
        top = self._top_of(document)
        targets: list[tuple[Heading, _Target]] = []
        for heading in document.headings:
            is_shown = id(heading.block) in self._places
            # One in a table's cell is shown as words, and one that was a title or a table of contents not at all.
            before = targets[-1][1] if targets else top
            targets.append(
                (heading, _Target(heading.block["id"], self._places[id(heading.block)]) if is_shown else before)
            )
        named = [(heading.own_anchor, target) for heading, target in targets if heading.own_anchor]
        repeats = Counter[str]()
        for heading, target in targets:
            name = _as_on_github(one_line(plain(each for each in heading.block["spans"] if "picture" not in each)))
            named.append((f"{name}-{repeats[name]}" if repeats[name] else name, target))
            repeats[name] += 1
        named += [(target.anchor, target) for heading, target in targets if id(heading.block) in self._places]
        named += [(_as_on_github(one_line(heading.typed or "")), target) for heading, target in targets]
        for tag in document.tag_anchors:
            # It stands just above its heading, or somewhere below it.
            begun = [target for heading, target in targets if heading.line.number <= tag.line.number + 2]
            named.append((tag.name, begun[-1] if begun else top))
        for block in (block for block in blocks_in(document.blocks) if "anchor" in block):
            named.append((block["anchor"], _Target(block["anchor"], self._places[id(block)])))
        names: dict[str, _Target] = {}
        for name, target in (*named, ("top", top), ("", top)):
            # The title often shares its name with a section, which is then the one that is meant.
            if names.get(name, _TOP) == _TOP:
                names[name] = target
        return names

    def lead_links(self, other_blocks: Iterable[Block]) -> None:
        """`other_blocks` are in the rulebook, but in none of its parts."""
        outline = self._outline
        links = {id(link.span): (link, document) for document in self._documents for link in document.links}

        def is_way_to_top(block: Block) -> bool:
            """A "Back to top" on a line of its own is no part of a rule."""
            if block["kind"] != "paragraph" or not only_links([block]):
                return False
            if _BACK_TO_TOP.fullmatch(plain(block["spans"])):
                return True
            return all(self._target_of(*links[id(span)]) == _TOP for span in block["spans"] if id(span) in links)

        for part in outline.parts():
            part.body[:] = [block for block in part.body if not is_way_to_top(block)]
        blocks = [*outline.opening, *other_blocks, *(b for p in outline.parts() for b in (p.heading.block, *p.body))]
        for span in (span for run in runs_in(blocks) for span in run if id(span) in links):
            link, document = links[id(span)]
            target = self._target_of(link, document)
            if target and target.part:
                span.update({"id": target.anchor, "number": target.part.number})
            else:
                span["kind"] = "text"
                span["text"] = span["text"] or (_("the introduction") if target else link.anchor or link.file)
            if self._named(link, document) is None:
                self._tell_of(link, document)

    def _file_of(self, link: Link, document: Document) -> str:
        return self._folder.page_at(link.file, document.name) if link.file else document.name

    def _named(self, link: Link, document: Document) -> _Target | None:
        file = self._file_of(link, document)
        names, typed = self._names.get(file, {}), link.anchor.removeprefix("user-content-")
        if found := names.get(typed) or names.get(typed.lower()):
            return found
        # Other programs make their anchors a little otherwise; and a heading may have moved to another chapter.
        wanted = typed if file else re.sub(r"(?i).*/|\.(md|html?)$", "", link.file.rstrip("/"))
        among = [names] if link.file and file else [names, *self._names.values()]
        alike = (target for each in among for name, target in each.items() if _letters_of(name) == _letters_of(wanted))
        return next(alike, None) if _letters_of(wanted) and (file or not typed) else None

    def _target_of(self, link: Link, document: Document) -> _Target | None:
        """A link to a chapter leads at least to its top."""
        chapter = self._names.get(self._file_of(link, document), {}) if link.file else {}
        return self._named(link, document) or chapter.get("")

    def _tell_of(self, link: Link, document: Document) -> None:
        file = self._file_of(link, document)
        if file in self._names:
            close = (
                nearest(link.anchor.lower(), self._names[file]) if next(self._suggestions) < _MOST_SUGGESTIONS else ""
            )
            advice = (
                f'Did you mean "#{close}"?' if close else f"Put {{#{link.anchor[:40]}}} after the one that it means."
            )
            self._flaws.add(link.line, f"no heading has the anchor {quoted('#' + link.anchor)}. {advice}")
        elif file or self._folder.find(link.file, document.name):
            self._flaws.add(
                link.line, f"{quoted(link.file)} is no part of the rulebook, so only the link’s words are shown.", False
            )
        else:
            self._flaws.add(link.line, f"the link to {quoted(link.file)} leads to no file in the game’s folder.")
