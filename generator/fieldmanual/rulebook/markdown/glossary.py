"""The terms of a designer's glossary, in any of the usual ways to write one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fieldmanual.rulebook.markdown.anchors import free_anchor, slug_of
from fieldmanual.rulebook.markdown.outline import Outline, Part
from fieldmanual.rulebook.model import Term
from fieldmanual.rulebook.prose import Block, Spans, all_text, plain, without_pictures
from fieldmanual.rulebook.usual_titles import is_glossary

_LONGEST_TERM, MOST_TERMS = 40, 500
_BEFORE_ITS_MEANING = re.compile(r"([^.:：,;]{2,30}?)(?:[:：]| [-–—]) ?\S")


class _Entry(NamedTuple):
    term: str
    means: str
    start: Spans
    """Where its anchor goes."""


def glossary_of(outline: Outline, taken: set[str]) -> list[Term]:
    """Gives each entry an anchor, unless it is a heading."""
    terms: dict[str, Term] = {}

    def add(part: Part, typed: str, means: str, anchor: str = "") -> str:
        term, *others = _names_in(typed)
        if not (1 < len(term) <= _LONGEST_TERM and means.strip() and any(map(str.isalpha, term))):
            return ""
        if term.casefold() in terms or len(terms) == MOST_TERMS:
            return ""
        anchor = anchor or free_anchor(f"term-{slug_of(term)}", taken)
        for name in (term, *others)[: MOST_TERMS - len(terms)]:
            terms.setdefault(name.casefold(), Term(part.anchor, part.number, part.anchor, name, means, anchor))
        return anchor

    for glossary in (part for part in outline.parts() if is_glossary(part.title)):
        for part in (glossary, *glossary.rules):
            part.body[:] = [each for block in part.body for each in _one_for_each_term(block)]
            headings = [at for at, block in enumerate(part.body) if block["kind"] == "heading"]
            entries = list(_entries(part.body))
            # A rule that has several entries is a letter or a topic, and no term itself.
            if len(entries) > 1 or (part is glossary and not headings):
                for entry in entries:
                    if anchor := add(part, entry.term, entry.means):
                        entry.start.insert(0, {"kind": "anchor", "text": "", "id": anchor})
            elif headings and (part is glossary or headings[0] == 0):
                for at in headings:
                    heading = part.body[at]
                    add(part, without_pictures(heading["spans"]), all_text(part.body[at + 1 : at + 2]), heading["id"])
            else:
                add(part, part.title, all_text(part.body), part.anchor)
    return list(terms.values())


def _names_in(typed: str) -> list[str]:
    """Both, if it has its initials beside it, as in "Power Points (PP)" or "PP, Power Points"."""
    names = [name for each in re.split(r"[,/()]", typed) if (name := each.strip(" :：.–—-"))]
    if len(names) == 2:
        initials, whole = sorted(names, key=len)
        if len(initials) > 1 and initials == "".join(word[0] for word in whole.split()).upper():
            return [whole, initials]
    return [re.sub(r"^\W+|\s*\(.*|[\s:：.–—-]+$", "", typed)]


def _one_for_each_term(block: Block) -> list[Block]:
    """A paragraph may have an entry on each of its lines."""
    if block["kind"] != "paragraph":
        return [block]
    entries: list[Spans] = [[]]
    for span, following in zip(block["spans"], [*block["spans"][1:], None]):
        if span["kind"] == "break" and following and "strong" in following.get("marks", ()):
            entries.append([])
        else:
            entries[-1].append(span)
    return [{**block, "spans": spans} for spans in entries] if entries[1:] else [block]


def _entries(blocks: list[Block]) -> Iterator[_Entry]:
    for block in blocks:
        if block["kind"] == "definition":
            yield _Entry(without_pictures(block["spans"]), all_text(block["items"][0]), block["spans"])
        elif block["kind"] == "paragraph":
            yield from _led_by_its_term(block["spans"], "")
        elif block["kind"] == "list":
            for first, *rest in (point for point in block["items"] if point and point[0]["kind"] == "paragraph"):
                yield from _led_by_its_term(first["spans"], all_text(rest))
        elif block["kind"] == "table":
            for term, *others in (row for row in block["rows"][block["head_rows"] :] if row):
                means = " ".join(plain(cell["spans"]) for cell in others)
                yield _Entry(without_pictures(term["spans"]), means, term["spans"])


def _led_by_its_term(spans: Spans, more: str) -> Iterator[_Entry]:
    words = [span for span in spans if span["kind"] != "picture" and any(map(str.isalpha, span["text"]))]
    if words and {"strong", "em", "code"} & {*words[0].get("marks", ())}:
        yield _Entry(words[0]["text"], f"{plain(words[1:])} {more}", spans)
    elif (found := _BEFORE_ITS_MEANING.match(plain(words))) and len(found[1].split()) <= 3:
        yield _Entry(found[1], plain(words)[found.end() - 1 :], spans)
