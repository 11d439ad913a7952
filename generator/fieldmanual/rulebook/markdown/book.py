"""Puts the files of a rulebook together as one."""

import re
from collections.abc import Sequence

from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import Folder
from fieldmanual.rulebook.markdown.anchors import Anchors, free_anchor
from fieldmanual.rulebook.markdown.chapters import Chapters
from fieldmanual.rulebook.markdown.document import Document
from fieldmanual.rulebook.markdown.glossary import glossary_of
from fieldmanual.rulebook.markdown.outline import Outline, Part, shown_title
from fieldmanual.rulebook.model import Footnote, Rule, Rulebook, Section
from fieldmanual.rulebook.prose import Block, Spans, all_text, in_one_run, only_links, runs_in

_RULING = re.compile(r"(?i)ruling[.:] *")
_EXAMPLE = re.compile(r"(?i)\w+ ?:|(for |an |par |por )?(example|instance|exemple|ejemplo)\b|e\.g\.|[“\"«]")


def assembled(folder: Folder, chapters: Chapters, has_main: bool, given_title: str, flaws: Flaws) -> Rulebook:
    """Its text alone. The title is empty if it has none."""
    outline = Outline(chapters.documents, given_title, has_main)
    anchors = Anchors(folder, chapters.documents, outline, flaws)
    footnotes = _footnotes(chapters.documents, anchors.taken)
    # Before the links are led, while a list of them can still be told from a list of steps.
    steps_at = next((at for at, block in enumerate(outline.opening) if _are_steps(block)), len(outline.opening))
    anchors.lead_links(block for note in footnotes for block in note.body)
    glossary = glossary_of(outline, anchors.taken)
    before, after = outline.opening[:steps_at], outline.opening[steps_at + 1 :]
    minute = [in_one_run(step) for block in outline.opening[steps_at : steps_at + 1] for step in block["items"]]
    sections = []
    for part in outline.sections:
        rules = [_rule(each, quotes_are_rulings=chapters.has_formulas) for each in part.rules]
        sections.append(Section(part.anchor, part.number, part.title, rules, body=part.body, heading=shown_title(part)))
    return Rulebook(
        id=folder.id,
        title=given_title or (outline.title.words if outline.title else ""),
        sections=sections,
        pages={},
        tabs={},
        premise=all_text([*before, *after]),
        minute=minute,
        minute_pictures=[None] * len(minute),
        free_form=True,
        before_minute=before,
        after_minute=after,
        glossary=glossary,
        footnotes=footnotes,
        aliases=anchors.aliases,
    )


def _footnotes(documents: Sequence[Document], taken: set[str]) -> list[Footnote]:
    """Numbered as they are first cited. One that is never cited is kept too."""
    notes: list[Footnote] = []
    for document in documents:
        own = {}
        for label in dict.fromkeys([*(label for label, __ in document.footnote_marks), *document.footnotes]):
            number = str(len(notes) + 1)
            own[label] = Footnote(free_anchor(f"note-{number}", taken), number, document.footnotes.get(label, []))
            notes.append(own[label])
        for label, mark in document.footnote_marks:
            mark.update({"text": own[label].number, "id": own[label].id})
    return notes


def _are_steps(block: Block) -> bool:
    """The first numbered list of the opening is the game in a minute, unless it is a table of contents."""
    is_numbered = block["kind"] == "list" and block["start"] == 1 and "numerals" not in block
    return is_numbered and all(map(_is_a_step, block["items"]))


def _is_a_step(item: list[Block]) -> bool:
    """Not so an entry in a table of contents, nor one that holds a table."""
    points = [inner for block in item for each in block.get("items", ()) for inner in each]
    is_simple = all(block["kind"] in ("paragraph", "list") for block in item)
    return is_simple and all(block["kind"] == "paragraph" for block in points) and bool(item) and not only_links(item)


def _rule(part: Part, quotes_are_rulings: bool) -> Rule:
    """Whoever writes formulas for us knows that a quote is folded away. Anyone else meant it to be seen."""
    first = part.body[0] if part.body else None
    text: Spans = first["spans"] if first and first["kind"] == "paragraph" and "centred" not in first else []
    rest = part.body[1:] if text else part.body
    for quote in (block for block in rest if block["kind"] == "quote"):
        for start in [span for span in next(runs_in([quote]), []) if span["text"]][:1]:
            if label := _RULING.match(start["text"]):
                quote["kind"], start["text"] = "ruling", start["text"][label.end() :]
            elif quotes_are_rulings and "strong" not in start.get("marks", ()) and not _EXAMPLE.match(start["text"]):
                quote["kind"] = "ruling"
    return Rule(part.anchor, part.number, part.title, text, body=rest, heading=shown_title(part))
