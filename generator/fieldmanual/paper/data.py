"""What the templates in templates/print/ are given, as JSON. A game's own are typed where they are made."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, NotRequired, TypedDict

from fieldmanual.paper.drawing import DrawnExample, DrawnStep, Picture
from fieldmanual.rulebook.brief_figures import CardBack
from fieldmanual.rulebook.model import Departure, Footnote, Question, Term
from fieldmanual.rulebook.prose import Block, Spans
from fieldmanual.tables.table import ShownPanel, ShownTable


class Heading(TypedDict):
    """What every piece carries, as `edition`: whose rules these are, and the way to the odds."""

    title: str
    free_form: bool
    """Some game's text is."""
    game: str
    short_game: str
    colour: str
    label: str
    house: bool
    variant: str
    changes: list[tuple[str, Sequence[str]]]
    address: str
    qr: str | None
    offset: tuple[float, float]
    logo: bytes
    pictures: Mapping[str, bytes]
    """Those of the designers' games, by file."""
    language: str
    """Of the game's own text."""
    notes: str


class Titled(TypedDict):
    """A game, at the head of a sheet."""

    title: str
    credit: str
    needs: str
    tagline: str
    facts: Sequence[str]
    changes: Sequence[str]
    card: Sequence[Spans]
    tips: Sequence[Spans]


class Face(TypedDict):
    """One side of a card, for reference-cards.typ. Its `kind` says which of the types below it is."""

    kind: str
    title: str
    foot: str | None
    title_size: NotRequired[float]


class CaptionedRow(TypedDict):
    example: DrawnExample | None
    words: Spans


class PicturesFace(Face):
    rows: list[CaptionedRow]
    code: NotRequired[bool]
    """It has room for the QR code."""


class HowToPlayFace(Face):
    steps: list[DrawnStep]


class ChancesFace(Face):
    back: CardBack


class OddsFace(Face):
    corner: str
    panel: ShownPanel


class ThisTableFace(Face):
    lines: list[str]
    fan: list[Picture]


class NumberedLine(NamedTuple):
    number: str
    words: Spans


class NumberedFace(Face):
    rows: list[NumberedLine]


class BriefRule(NamedTuple):
    number: str
    brief: Spans
    notes: Sequence[str]


class BriefSection(TypedDict):
    title: str
    rules: list[BriefRule]
    picture: DrawnExample | None


class NumberedNote(NamedTuple):
    number: str
    """Of what it is about; empty for the whole game."""
    text: str


class CheatSheet(TypedDict):
    game: Titled
    sections: list[BriefSection]
    sizes: Sequence[float]
    tables: list[ShownTable]
    tables_fit: bool
    tables_note: str
    notes: list[NumberedNote]
    every_note: list[NumberedNote]
    notes_fit: bool
    notes_note: str
    large: bool
    one_page: bool


class Cover(TypedDict):
    cover: list[Picture]
    toss: list[Picture]


class Wording(TypedDict):
    steps: list[DrawnStep]
    goal: str
    foot: str


class PictureFile(TypedDict):
    file: str
    alt: str


class OnePage(Cover):
    title: str
    wordings: list[Wording]
    has_emblem: bool
    picture: PictureFile | None


class TableSign(Cover):
    games: list[tuple[str, Sequence[str]]]
    """Each title, with its house rules."""


class PrintedPlace(TypedDict):
    id: str
    number: str
    title: str
    heading: Spans
    notes: Sequence[str]
    body: Sequence[Block]


class PrintedRule(PrintedPlace):
    text: Spans
    ruling: str
    changes: Sequence[str]
    example: DrawnExample | None


class PrintedSection(PrintedPlace):
    rules: list[PrintedRule]


class Chapter(Titled):
    id: str
    colour: str
    free_form: bool
    premise: str
    before_minute: Sequence[Block]
    minute: Sequence[Spans]
    minute_pictures: list[DrawnExample | None]
    after_minute: Sequence[Block]
    notes: Sequence[str]
    general_notes: Sequence[str]
    sections: list[PrintedSection]
    tables: list[ShownTable]
    times: list[Spans]
    timing: Spans
    questions: Sequence[Question]
    glossary: Sequence[Term]
    departures: Sequence[Departure]
    footnotes: Sequence[Footnote]
    language: str


class IndexEntry(TypedDict):
    term: str
    game: str
    main: str
    rules: list[str]
    """Anchors, like `main`."""


class ContentsEntry(TypedDict):
    id: str
    number: str
    title: str
    is_rule: bool


class PrintedRulebook(Cover):
    games: list[Chapter]
    contents: list[ContentsEntry]
    """Of a long rulebook that is printed alone."""
    index: list[IndexEntry]


class Tournament(TypedDict):
    players: int
    rounds: list[list[list[int]]]


class ScoreSheet(TypedDict):
    tournaments: list[Tournament]
    sides: list[str]


TemplateData = Mapping[str, object]
"""Any of the above, once it is on its way to its template."""
