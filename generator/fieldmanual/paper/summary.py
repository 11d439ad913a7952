"""What a designer's rulebook offers for a short sheet, and how much room that takes."""

import re
from collections.abc import Sequence

from fieldmanual.graphics.fonts import text_width
from fieldmanual.rulebook.model import Rule, Rulebook, Section, blocks_of
from fieldmanual.rulebook.prose import Block, Span, Spans, in_one_run, led_by, plain, runs_in
from fieldmanual.rulebook.usual_titles import is_about_the_project, is_summary

_SENTENCE_END = re.compile(r"(?<=\w\w[.!?])\s+(?=[^\sa-z\d])|(?<=[。！？])")
_WORD = re.compile(r"[^\s\u3000-\U0010ffff]{1,20}\s*|\S|\s+")
"""A line may break after each. In Chinese and Japanese, that is after any letter."""
_NOTICE = re.compile(r"(?i)^\W*(©|\(c\) *\d{4}|copyright\b)|\ball rights reserved|\b(licen[cs]ed|released) under\b")
_ICON_EMS, _TALLEST_TOKEN = 1.3, 100


def summaries(rulebook: Rulebook) -> list[Section | Rule]:
    """The parts in which the designer has put the game in brief. A summary of one chapter is none of the game."""
    places = [each for each in rulebook.places() if is_summary(each.title) and _has_text(each)]
    # A single rule by such a name may only say who goes first.
    found: list[Section | Rule] = [each for each in places if isinstance(each, Section)]
    found = found or [each for each in places if _has_points(each)]
    return [each for each in found if sum(other.title == each.title for other in found) == 1]


def rules_alone(rulebook: Rulebook) -> list[Section | Rule]:
    """Without the licence, how to install and the like."""
    sections = (each for each in rulebook.sections if not is_about_the_project(each.title))
    return [place for each in sections for place in with_rules(each) if not is_about_the_project(place.title)]


def with_rules(place: Section | Rule) -> list[Section | Rule]:
    return [place, *place.rules] if isinstance(place, Section) else [place]


def _has_text(place: Section | Rule) -> bool:
    return any(printable(blocks_of(each)) for each in with_rules(place))


def _has_points(place: Section | Rule) -> bool:
    return any(block["kind"] in ("list", "table") for block in place.body)


def steps_in(place: Section | Rule) -> list[Spans]:
    """Its points and paragraphs. Empty if it has a table or a diagram, for which a card has no room."""
    steps: list[Spans] = []
    for part in with_rules(place):
        blocks = printable(blocks_of(part))
        if any(block["kind"] in ("table", "code") for block in blocks):
            return []
        lists = [block for block in blocks if block["kind"] == "list"]
        if part is not place:
            lead = led_by(_as_a_lead(part.title))
            if blocks and blocks[0]["kind"] == "list":
                lead.append({"kind": "break", "text": ""})
            steps += [[*lead, *in_one_run(blocks)]] if blocks else []
        elif len(lists) == 1:
            before, after = blocks[: blocks.index(lists[0])], blocks[blocks.index(lists[0]) + 1 :]
            # A line such as "On your turn:" only leads into the list.
            before = [block for block in before if not plain(block.get("spans", ())).endswith((":", "："))]
            steps += map(in_one_run, [*([each] for each in before), *lists[0]["items"], *([each] for each in after)])
        else:
            steps += _each_with_its_list(blocks)
    return [step for step in steps if step]


def _each_with_its_list(blocks: list[Block]) -> list[Spans]:
    groups: list[list[Block]] = []
    for block in blocks:
        if groups and (block["kind"] == "list" or groups[-1][-1]["kind"] == "heading"):
            groups[-1].append(block)
        else:
            groups.append([block])
    return list(map(in_one_run, groups))


def _as_a_lead(title: str) -> str:
    return title if title.endswith((".", "?", "!", ":")) else f"{title}."


def first_sentence(spans: Spans) -> Spans:
    """After any bold lead, and with the whole of a list that it leads into."""
    kept: Spans = []
    for span in spans:
        is_lead = not kept and (span["kind"] == "strong" or "strong" in span.get("marks", ()))
        if span["kind"] == "break" and plain(kept).rstrip().endswith((".", "!", "?")) and "•" not in plain(kept):
            break
        if span["kind"] == "text" and not is_lead and (end := _SENTENCE_END.search(span["text"])):
            return [*kept, {**span, "text": span["text"][: end.start()]}]
        kept.append(span)
    return kept


def for_a_sheet(spans: Spans) -> Spans:
    """A piece becomes an icon. A large picture and a footnote stay in the rulebook."""

    def small(span: Span) -> Span:
        return {**span, "picture": {**span["picture"], "icon": True}} if "picture" in span else span

    return [
        small(span)
        for span in spans
        if span["kind"] not in ("footnote", "anchor") and ("picture" not in span or is_small(span))
    ]


def is_small(span: Span) -> bool:
    return span["picture"]["height"] <= _TALLEST_TOKEN


def printable(blocks: Sequence[Block]) -> list[Block]:
    """What a sheet keeps of them. Tables of odds have their own place."""
    kept = []
    for block in (block.copy() for block in blocks if block["kind"] not in ("ruling", "odds", "line")):
        if "spans" in block:
            block["spans"] = for_a_sheet(block["spans"])
        if "items" in block:
            block["items"] = list(map(printable, block["items"]))
        if "rows" in block:
            block["rows"] = [[{**cell, "spans": for_a_sheet(cell["spans"])} for cell in row] for row in block["rows"]]
        if _says_something(block):
            kept.append(block)
    return kept


def _says_something(block: Block) -> bool:
    """About the game. A table's head alone does not."""
    if block["kind"] == "paragraph" and _NOTICE.search(plain(block["spans"])):
        return False
    body: Block = {**block, "rows": block["rows"][block["head_rows"] :]} if "rows" in block else block
    return any(span["text"].strip() or span["kind"] in ("picture", "link") for run in runs_in([body]) for span in run)


def lines_taken(spans: Spans, ems: float) -> int:
    """In a column that wide."""
    lines, used = 1, 0.0
    for span in spans:
        if span["kind"] == "break":
            lines, used = lines + 1, 0.0
        elif "picture" in span:
            used += _ICON_EMS * span["picture"]["width"] / span["picture"]["height"]
        else:
            for word in _WORD.findall(plain([span])):
                if used + text_width(word.rstrip()) > ems:
                    lines, used = lines + 1, 0.0
                used += text_width(word)
    return lines


def height_of(blocks: Sequence[Block], ems: float) -> float:
    """In lines, with the gaps between them."""
    height = 0.0
    for block in blocks:
        if block["kind"] == "code":
            height += plain(block["spans"]).count("\n") + 2
        elif "spans" in block:
            height += lines_taken(block["spans"], ems) + (0.7 if block["kind"] == "heading" else 0.2)
        for row in block.get("rows", ()):
            height += lines_taken([span for cell in row for span in cell["spans"]], 0.7 * ems) + 0.4
        height += sum(height_of(item, ems - 1.5) for item in block.get("items", ()))
    return height
