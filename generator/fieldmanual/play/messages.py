"""The types within the requests and replies between a page and the engine, apart from a game's own."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fieldmanual.tables.table import ShownTable

Rules = Mapping[str, int | str]
"""House rules under their dotted keys. What is left out is as in the original."""
Move = Sequence[object]
"""An event's class name, then its fields."""
Waiting = Literal["move", "cover", "go", "auto", "friend", "over", "replay"]
Fate = Literal["falls", "holds", "tie"]


class CardData(TypedDict):
    rank: str
    up: bool
    defense: int


class GapData(TypedDict):
    """Where a card has fallen. Its place counts other gaps too."""

    place: int
    rank: str


class TableCard(CardData, total=False):
    fate: Fate
    chance: str
    asked: bool


class LogLine(TypedDict):
    step: int
    turn: str
    text: str
    rule: str
    strong: bool


class Summary(TypedDict):
    """How the shelf lists a game."""

    title: str
    detail: str
    finished: bool


class Seating(TypedDict):
    """All that a rematch keeps."""

    seats: Sequence[str]
    rules: Rules
    names: NotRequired[Sequence[str]]
    short: NotRequired[bool]


class OwnDevices(TypedDict):
    """What a game between friends, each on their own device, is started with."""

    hints: bool
    tickets: NotRequired[Sequence[str]]
    """For a live game, in the order of the names."""


class Stored(TypedDict):
    """A game as it was kept or sent: a `save`, or the `lines` of its log."""

    game: str
    save: NotRequired[str]
    lines: NotRequired[Sequence[str]]
    check: NotRequired[str]
    """Of the position that those lines led to."""
    summary: NotRequired[str]
    """To show if the rules have changed since."""
    id: NotRequired[str]
    seed: NotRequired[int | str]
    """These two are for a save that has none of its own."""
    guest: NotRequired[bool]
    """It is someone else's game, so nobody in it is "you"."""
    seat: NotRequired[int]
    """Among friends, this device's. Without it, that of whoever a link to this log is for."""


class Beat(TypedDict):
    """A result, to be watched on the board as it stood just before."""

    title: str
    board: Mapping[str, object]
    picture: Mapping[str, object]
    text: str


class Friends(TypedDict):
    """What a scene adds when each seat is on its own device."""

    seat: int
    people: list[str]
    """By seat, as this device calls them."""
    own_name: str
    addressee: int
    """The seat that a link to this log is for."""
    hints: bool
    tickets: Sequence[str]
    seen: int
    """The steps that this seat had seen when it last played."""
    moved_last: bool
    result: Beat | None
    """To leave on the table while a friend plays."""


class Scene(TypedDict):
    """`board` and `picture` have the types of the game in play."""

    names: list[str]
    you: int | None
    """The seat that is spoken to in the second person."""
    title: str
    waiting: Waiting
    seat: int | None
    viewer: int | None
    winners: Sequence[int]
    ending: str
    why: str
    """The game ended so."""
    standing: str
    """In a few words, such as the score, to tell this game from others in a list."""
    may_resign: list[int]
    """The seats that could, from this device."""
    board: Mapping[str, object]
    picture: Mapping[str, object] | None
    beats: list[Beat]
    log: list[LogLine]
    log_omitted: int
    step: int
    steps: int
    stops: list[int]
    """In a replay, the steps worth stopping at."""
    secrets: bool
    changes: list[str]
    seating: Seating
    summary: Summary
    save: str
    check: str
    id: str
    lines: list[str]
    """The whole log: its head, and then each event."""
    friends: NotRequired[Friends]


class Odds(TypedDict, total=False):
    cards: list[str]


class Preview(TypedDict):
    objection: str
    odds: Odds


class Hint(TypedDict):
    text: str
    move: Move


class Meter(TypedDict):
    share: float
    text: str
    brief: NotRequired[str]
    """Where there is no room for the text."""


class Outlook(Meter):
    seats: NotRequired[list[Meter | None]]
    """With three or more still in: everyone's."""


class TextTable(TypedDict):
    """A position in the card notation."""

    enemies: list[str]
    mine: str
    gone: str
    turn: str
    dice: str
    short: NotRequired[bool]


class GraphLine(TypedDict):
    name: str
    shares: list[float]
    """From 0 to 1: at the start, and after each turn."""


class Graph(TypedDict):
    finding: str
    title: str
    """What the lines measure."""
    lines: list[GraphLine]
    scale: list[tuple[float, str]]
    """Shares, each with its label."""
    unit: str
    """What is counted along the foot."""
    first: int
    """How many of those came before the first share."""
    spoken: NotRequired[str]
    """What to say in place of the figures, where they are too rough to read out."""


class Part(TypedDict):
    label: str
    points: int


class SlipCard(CardData):
    lying: Sequence[int]
    suit: NotRequired[str]


class Way(TypedDict):
    label: str
    cards: list[SlipCard]
    gaps: NotRequired[list[GapData]]
    words: str


class Slip(TypedDict):
    """A costly turn."""

    at: int
    turn: int
    title: str
    retry: str
    """Empty if it cannot be tried again."""
    again: NotRequired[str]
    """What to say when it is."""
    played: NotRequired[Move]
    """For a board to start the second try from."""
    why: str
    defending: bool
    ways: list[Way]
    puzzle: NotRequired[TextTable]
    """For Practice."""
    table: NotRequired[TextTable]
    """The position before an attack."""
    opponents: NotRequired[list[int]]
    """The seat of each of that table's enemies."""
    seat: NotRequired[int]
    point: NotRequired[int]
    """Which of the graph's shares comes just after it."""


class Review(TypedDict):
    mistakes: list[str]
    luck: list[str]
    graph: NotRequired[Graph]
    parts: NotRequired[list[Part]]
    slips: NotRequired[list[Slip]]


class RulesData(TypedDict):
    """A game may add keys, through its `PICKER_EXTRAS`."""

    rules: Rules
    brief: Rules
    changes: list[str]


class Saying(TypedDict):
    """What a page needs to word one setting without the engine."""

    key: str
    game: str
    original: int | str
    label: str
    says: Mapping[str, str]
    needs: str
    """The key of a setting that makes this one idle when it is 0."""


class Sayings(TypedDict):
    settings: list[Saying]


class ReadRules(RulesData):
    for_a_site: bool
    """The file also has keys that only a built site can use."""


class PickedRules(RulesData):
    said: dict[str, str]
    """Each setting in a player's words."""
    warning: str
    toml: str
    tables: NotRequired[list[ShownTable]]
    """The odds under these rules."""


class NamedRules(TypedDict):
    """A named variant of one game."""

    game: str
    id: str
    title: str
    brief: Rules
    built: bool
    """This site has pages and paper for it."""


class Offer(TypedDict):
    """The rules that a site has, which every page is given."""

    rules: Rules
    variants: list[NamedRules]
    titles: Mapping[str, str]
    """Of the games that have settings, by id."""
    original_title: str


class RenderedRules(TypedDict):
    files: Mapping[str, Mapping[str, object]]
    """What the build would put in the game's data folder, by name."""


class ShownPart(TypedDict):
    label: str
    kind: Literal["text", "dice", "cards", "stack", "pile", "aside"]
    """A stack shows its last card, and a pile is a count of cards face down. An aside is left out of the log."""
    single: bool
    """It is one thing, and not a row that happens to have one."""
    rows: list[list[str]]
    """An empty text is a die not yet rolled, a card face down, or an empty square. A dash is no card."""


class MoveButton(TypedDict):
    label: str
    move: Move
    allowed: bool
    cards: list[list[str]]
    """For each of the game's own that it names: where it may be tapped, as "SEAT|LABEL|NAME"."""


class PlainBoard(TypedDict):
    seats: list[list[ShownPart]]
    middle: list[ShownPart]
    to_act: int | None
    sides: int
    moves: list[MoveButton]
    rolled: list[tuple[int | None, str]]
    """The dice that have just been rolled: their seat, or None for the middle, and their label."""
    docked: bool
    """The moves are always the same few, so they go among the buttons at the foot."""
