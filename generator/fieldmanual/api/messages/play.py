"""The messages of any game that is played in the page."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

Rules = Mapping[str, int | str]
"""House rules under their dotted keys. What is left out is as in the original."""
Move = Sequence[object]
"""An event's class name, then its fields."""
Fate = Literal["falls", "holds", "tie"]


class CardData(TypedDict):
    rank: str
    up: bool
    defense: int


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


class NewRequest(Seating):
    op: Literal["new"]
    game: str
    seed: int | str


class OpenRequest(TypedDict):
    op: Literal["open"]
    game: str
    save: str
    seed: int | str
    at: NotRequired[int | None]
    guest: NotRequired[bool]
    """It is someone else's game, so nobody in it is "you"."""


class LookRequest(TypedDict):
    op: Literal["look"]
    at: NotRequired[int | None]
    """Replay: show the table after this many events."""
    holder: NotRequired[int | None]
    """This seat lifts the cover."""
    since: NotRequired[int]
    """Also send the beats of the events from this one on."""


class MoveRequest(TypedDict):
    op: Literal["move"]
    move: Move
    since: NotRequired[int]


class StepRequest(TypedDict):
    op: Literal["step"]
    since: NotRequired[int]


class PlayOnRequest(TypedDict):
    op: Literal["play-on"]
    span: str
    since: NotRequired[int]


class PreviewRequest(TypedDict):
    op: Literal["preview"]
    move: Move


class HintRequest(TypedDict):
    op: Literal["hint"]


class OutlookRequest(TypedDict):
    op: Literal["outlook"]


class ReviewRequest(TypedDict):
    op: Literal["review"]


class Beat(TypedDict):
    """A result, to be watched on the board as it stood just before."""

    title: str
    board: Mapping[str, object]
    picture: Mapping[str, object]
    text: str


class Scene(TypedDict):
    """`board` and `picture` have the types of the game in play."""

    names: list[str]
    title: str
    waiting: Literal["move", "cover", "go", "auto", "over", "replay"]
    seat: int | None
    viewer: int | None
    winners: Sequence[int]
    ending: str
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


class RetryRequest(TypedDict):
    """A new game that is this one up to an event."""

    op: Literal["retry"]
    at: int
    seed: int | str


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
    title: str
    lines: list[GraphLine]
    told: NotRequired[str]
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
    words: str


class Slip(TypedDict):
    """A costly turn."""

    at: int
    turn: int
    title: str
    retry: str
    """Empty if it cannot be tried again."""
    why: str
    defending: bool
    ways: list[Way]
    puzzle: NotRequired[TextTable]
    """For Practice."""
    table: NotRequired[TextTable]
    """To mark a retried attack by."""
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
