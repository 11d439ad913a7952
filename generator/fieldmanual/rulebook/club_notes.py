"""Putting a club's notes beside the rules that they are about."""

from collections.abc import Sequence
from dataclasses import replace

from fieldmanual.edition.house_rules import ClubNote
from fieldmanual.edition.key_names import nearest
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.rulebook.templating import slugify
from fieldmanual.text.words import listed, quoted


def with_notes(rulebook: Rulebook, notes: Sequence[ClubNote]) -> Rulebook:
    found: dict[str, list[str]] = {}
    for count, note in enumerate(notes, 1):
        if note.game == rulebook.id:
            found.setdefault(_anchor(rulebook, note.rule, count), []).append(note.text)
    sections = []
    for section in rulebook.sections:
        rules = [replace(rule, notes=found.get(rule.id, [])) for rule in section.rules]
        sections.append(replace(section, notes=found.get(section.id, []), rules=rules))
    general = [note.text for note in notes if not note.game]
    return replace(rulebook, sections=sections, notes=found.get("", []), general_notes=general)


def _anchor(rulebook: Rulebook, named: str, count: int) -> str:
    """A note may name its rule by anchor or by number. With neither, it is about the whole game."""
    if not named:
        return ""
    for place in rulebook.places():
        if named in (place.id, place.number):
            return place.id
    for section in rulebook.sections:
        if any(named in (place.id, place.number) for place in section.left_out):
            return section.id
    anchors = [place.id for place in rulebook.places()]
    titles = {slugify(rule.title, "-"): rule.id for rule in rulebook.rules()}
    close = nearest(named, [*anchors, *titles])
    advice = (
        f'Did you mean "{rulebook.id}/{titles.get(close, close)}"?' if close else f"Its rules are {listed(anchors)}."
    )
    raise ValueError(f"note {count}: {rulebook.title} has no rule {quoted(named)}. {advice}")
