"""A rulebook, ready for the web and for print, whichever kind of source it came from."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from fieldmanual.graphics.art import OLIVE, Art
from fieldmanual.rulebook.figures import Example
from fieldmanual.rulebook.own_set import OwnSet
from fieldmanual.rulebook.prose import Block, Spans
from fieldmanual.text.words import quoted


@dataclass(frozen=True)
class Place:
    """Somewhere that a link can lead."""

    id: str
    """Its anchor, which outlives renumbering."""
    number: str


@dataclass(frozen=True)
class Rule(Place):
    title: str
    text: Spans
    brief: Spans = field(default_factory=list)
    ruling: str = ""
    changes: Sequence[str] = ()
    settings: Mapping[str, int | str] = field(default_factory=dict)
    """Those that change it, by dotted key."""
    notes: Sequence[str] = ()
    example: Example | None = None
    answers: Sequence[str] = ()
    body: Sequence[Block] = ()
    """What follows its first paragraph."""
    heading: Spans = field(default_factory=list)
    """Its title as it is shown, if that has icons or links in it."""


@dataclass(frozen=True)
class Section(Place):
    title: str
    rules: Sequence[Rule]
    notes: Sequence[str] = ()
    body: Sequence[Block] = ()
    """What stands before its first rule."""
    left_out: Sequence[Place] = ()
    """Rules that the house rules make void. The others keep their numbers, and a link to one leads to the section."""
    heading: Spans = field(default_factory=list)


@dataclass(frozen=True)
class Question(Place):
    rule: str
    ask: str
    answer: str


@dataclass(frozen=True)
class Term(Place):
    rule: str
    term: str
    means: str
    anchor: str = ""
    """Of its own entry. It is the same in every language."""


@dataclass(frozen=True)
class Departure(Place):
    rule: str
    text: str
    departs: bool


@dataclass(frozen=True)
class Footnote(Place):
    body: Sequence[Block]


@dataclass(frozen=True)
class Step:
    words: Spans
    title: str = ""
    picture: Example | None = None
    dice: Sequence[Art] = ()
    """To show beside its title."""


@dataclass(frozen=True)
class Aid:
    """The whole game in a few steps, for the front of a card or for one page."""

    steps: Sequence[Step] = ()
    goal: str = ""
    foot: str = ""


@dataclass(frozen=True)
class Rulebook:
    id: str
    title: str
    sections: Sequence[Section]
    pages: Mapping[str, str]
    """Each page's title, by its name."""
    tabs: Mapping[str, str]
    order: int = 0
    colour: str = OLIVE
    tagline: str = ""
    premise: str = ""
    credit: str = ""
    needs: str = ""
    facts: Sequence[str] = ()
    called: Sequence[str] = ()
    alike: Sequence[Sequence[str]] = ()
    """For search: groups of the game's own words that mean the same."""
    page_answers: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For search, by page: the questions that it answers."""
    minute: Sequence[Spans] = ()
    minute_pictures: Sequence[Example | None] = ()
    card: Sequence[Spans] = ()
    tips: Sequence[Spans] = ()
    captions: Mapping[str, Spans] = field(default_factory=dict)
    examples: Mapping[str, Example | None] = field(default_factory=dict)
    sheet_pictures: Sequence[str] = ()
    changes: Sequence[str] = ()
    notes: Sequence[str] = ()
    general_notes: Sequence[str] = ()
    questions: Sequence[Question] = ()
    glossary: Sequence[Term] = ()
    departures: Sequence[Departure] = ()
    free_form: bool = False
    """Its text may hold lists, tables and pictures, at any length and in any script, so no layout can count on it."""
    lead: str = ""
    """The first words of its page, unless it has blocks to open with."""
    invitations: Mapping[str, str] = field(default_factory=dict)
    """By page: the words of a button that leads to it."""
    before_minute: Sequence[Block] = ()
    after_minute: Sequence[Block] = ()
    """A designer's opening, in place of the plain premise."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    short: str = ""
    """Its name on a small button."""
    player_card: Aid = Aid()
    one_page: Aid = Aid()
    timing: Spans = field(default_factory=list)
    """How its playing times were found."""
    language: str = ""
    """The code of a designer's text, where that differs from the site's own words around it."""
    footnotes: Sequence[Footnote] = ()
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By anchor: others that lead to the same place, such as GitHub's."""
    own: OwnSet = field(default_factory=OwnSet)

    def __post_init__(self) -> None:
        anchors = Counter(place.id for place in self.places())
        for anchor, uses in anchors.items():
            if uses > 1:
                raise ValueError(f'{self.title} uses the id "{anchor}" twice.')
        for entry in (*self.questions, *self.glossary, *self.departures):
            if entry.id not in anchors:
                raise ValueError(f'{self.title} refers to a rule "{entry.id}" that does not exist.')
        for tab in self.tabs.keys() - self.pages.keys():
            raise ValueError(f'{self.title} has a tab "{tab}" that is not among its pages.')
        if not re.fullmatch("#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", self.colour, re.IGNORECASE):
            raise ValueError(f'{self.title} must have a colour like "{OLIVE}", not {quoted(self.colour)}.')

    def rules(self) -> Iterator[Rule]:
        return (rule for section in self.sections for rule in section.rules)

    def places(self) -> Iterator[Section | Rule]:
        """Each section, followed by its rules."""
        for section in self.sections:
            yield section
            yield from section.rules

    def blocks(self) -> Iterator[Block]:
        """All of a designer's text, in order."""
        yield from self.before_minute
        for step in self.minute:
            yield {"kind": "paragraph", "spans": step}
        yield from self.after_minute
        for place in self.places():
            yield {"kind": "heading", "spans": place.heading or [{"kind": "text", "text": place.title}]}
            yield from blocks_of(place)
        for note in self.footnotes:
            yield from note.body


def blocks_of(place: Section | Rule) -> list[Block]:
    """What stands under its title."""
    if isinstance(place, Rule) and place.text:
        return [{"kind": "paragraph", "spans": place.text}, *place.body]
    return list(place.body)
