"""The contents and the index of a designer's rulebook. Typst finds their page numbers."""

import re
from collections import Counter
from copy import deepcopy
from unicodedata import normalize

from fieldmanual.paper.data import ContentsEntry, IndexEntry
from fieldmanual.rulebook.markdown import numbering
from fieldmanual.rulebook.model import Rule, Rulebook, Section, blocks_of
from fieldmanual.rulebook.prose import Spans, all_text, blocks_in, runs_in, without_pictures

_BYTES_OF_A_LONG_RULEBOOK, _MOST_IN_CONTENTS, _MOST_USES = 7000, 110, 8
"""Some three pages; one page of contents; and the places that the index gives for one term."""
_MOST_REPEATS = 4
"""A heading that comes more often, such as Example or "Cost: 3", names no topic."""


def is_long(rulebook: Rulebook) -> bool:
    has_parts = rulebook.free_form and len(list(rulebook.places())) > 2
    return has_parts and len(all_text(rulebook.blocks()).encode()) >= _BYTES_OF_A_LONG_RULEBOOK


def contents_of(rulebook: Rulebook) -> list[ContentsEntry]:
    places = list(rulebook.places())
    listed = places if len(places) <= _MOST_IN_CONTENTS else rulebook.sections
    return [
        {"id": each.id, "number": each.number, "title": each.title, "is_rule": isinstance(each, Rule)}
        for each in listed
    ]


def in_order(entries: list[IndexEntry]) -> list[IndexEntry]:
    return sorted(entries, key=lambda entry: normalize("NFD", entry["term"].casefold()))


def indexed(rulebook: Rulebook) -> tuple[Rulebook, list[IndexEntry]]:
    """Every heading and every term of the glossary. The copy has an anchor wherever a part first uses a term."""
    copy = deepcopy(rulebook) if rulebook.glossary else rulebook
    entries: dict[str, IndexEntry] = {
        each.term.casefold(): {"term": each.term, "game": copy.id, "main": each.anchor, "rules": []}
        for each in copy.glossary
    }
    terms = sorted((each.term for each in copy.glossary), key=len, reverse=True)
    # Chinese and Japanese have no spaces round a word.
    whole = (re.escape(term) if term >= "\u3000" else rf"\b{re.escape(term)}(?=(?:e?s)?\b)" for term in terms)
    pattern, uses = re.compile("|".join(whole), re.IGNORECASE), dict(entries)
    labels = Counter(title.partition(":")[0] for place in copy.places() for title, __ in _headings(place)[1:])
    for place in copy.places():
        own, *minor = _headings(place)
        for title, anchor in (own, *(each for each in minor if labels[each[0].partition(":")[0]] <= _MOST_REPEATS)):
            words = re.sub(r"^\W+|[\s:]+$", "", numbering.split(title)[1])
            entry = entries.setdefault(words.casefold(), {"term": words, "game": copy.id, "main": anchor, "rules": []})
            entry["rules"].append(anchor)
        if terms and all(each.id != place.id for each in copy.glossary):
            waiting = {key: entry for key, entry in uses.items() if len(entry["rules"]) < _MOST_USES}
            for run in runs_in(blocks_of(place)):
                _mark_uses(run, pattern, waiting)
    for entry in uses.values():
        entry["rules"].append(entry["main"])
    topics = (each for key, each in entries.items() if key in uses or len(each["rules"]) <= _MOST_REPEATS)
    return copy, [entry for entry in topics if len(entry["term"]) > 1]


def _headings(place: Section | Rule) -> list[tuple[str, str]]:
    minor = (block for block in blocks_in(place.body) if block["kind"] == "heading")
    return [(place.title, place.id), *((without_pictures(block["spans"]), block["id"]) for block in minor)]


def _mark_uses(run: Spans, pattern: re.Pattern[str], waiting: dict[str, IndexEntry]) -> None:
    marked: Spans = []
    for span in run:
        done = 0
        for found in pattern.finditer(span["text"]) if span["kind"] == "text" else ():
            if entry := waiting.pop(found[0].casefold(), None):
                entry["rules"].append(anchor := f"{entry['main']}/{len(entry['rules'])}")
                marked += [
                    {**span, "text": span["text"][done : found.start()]},
                    {"kind": "anchor", "text": "", "id": anchor},
                ]
                done = found.start()
        marked.append({**span, "text": span["text"][done:]})
    run[:] = marked
