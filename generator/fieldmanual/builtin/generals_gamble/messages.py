"""The messages of General's Gamble: its board, its advice, a real table, the lesson and Practice."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fieldmanual.play.messages import CardData, Fate, GapData, LogLine, Meter, Summary, TableCard, TextTable
from fieldmanual.tables.table import ShownTable

from .companion.quick_odds import Companion as Companion
from .odds.tables import QuickOdds

Action = Literal["attack", "defend"]


class Keypad(TypedDict):
    ranks: list[str]
    sides: int
    attack_dice: int
    defense_dice: int
    deal: int


class OwnRulesData(TypedDict):
    """Its part of any set of house rules."""

    keypad: Keypad


class GamblePick(TypedDict):
    """Its part of the picker's answer."""

    quick: QuickOdds
    tables: list[ShownTable]


class GambleBoard(TypedDict):
    phase: Literal["deal", "arrange", "toss", "start-roll", "declare", "roll", "place", "roll-off", "over"]
    seat: int
    near: int
    """Whose line lies at the player's edge of the table."""
    action: Literal["", "attack", "defend"]
    actions: Sequence[Action]
    sides: int
    values: Mapping[str, int]
    dice: Sequence[int]
    lines: list[list[CardData]]
    fallen: Sequence[Sequence[str]]
    gaps: list[list[GapData]]
    targets: list[int]
    guide: str


class StrikeData(TypedDict):
    place: int
    card: CardData
    turned: bool
    rolled_off: bool
    """The roll-off in the picture was for this card."""
    dice: Sequence[int]
    fate: Fate
    result: str


class GamblePicture(TypedDict):
    title: str
    seat: int
    """Who was attacked."""
    attacker: int
    roll_off: Sequence[int]
    strikes: list[StrikeData]


# Advice


class TableData(TypedDict):
    """A position, card by card. An empty line of mine is one that was not given, unless I have `lost`."""

    enemies: list[list[CardData]]
    mine: list[CardData]
    gone: list[str]
    turn: Literal["attack", "defend", "theirs"]
    dice: Sequence[int]
    lost: NotRequired[bool]
    names: NotRequired[list[str]]
    mover: NotRequired[int]
    fallen: NotRequired[list[list[str]]]
    """By seat. With the rest below, it lets a position stand for all the history before it."""
    gaps: NotRequired[list[list[GapData]]]
    turns: NotRequired[int]
    skipped: NotRequired[int]
    deal: NotRequired[int]
    short: NotRequired[bool]


class Option(TypedDict):
    dice: list[list[int]]
    turns: float
    summary: str
    cost: str
    as_good: bool
    kills: NotRequired[list[str]]
    remove: NotRequired[list[str]]
    opponent: NotRequired[int]
    win: NotRequired[float]
    headline: NotRequired[str]
    words: NotRequired[str]
    verdict: NotRequired[str]
    """How it compares with the best."""
    meter: NotRequired[Meter]
    meters: NotRequired[list[Meter]]
    kills_text: NotRequired[list[str]]
    remove_text: NotRequired[list[str]]


class Advice(TypedDict):
    """The keys are in the manual. Only a page gets the words, meters, ways, `laid` and those ending in `_text`."""

    method: Literal["solved", "estimate"]
    explanation: str
    reason: NotRequired[str]
    rough: NotRequired[bool]
    measured: NotRequired[bool]
    chances: NotRequired[list[float]]
    meters: NotRequired[list[Meter]]
    cost_method: NotRequired[Literal["solved", "estimate"]]
    solvable: NotRequired[bool]
    action: NotRequired[str]
    win: NotRequired[float]
    actions: NotRequired[dict[str, float]]
    searched: NotRequired[bool]
    placements: NotRequired[int]
    options: NotRequired[list[Option]]
    ways: NotRequired[list[Option]]
    """The few options that are really different, best first."""
    laid: NotRequired[Option]


class AdvisedLaid(TypedDict):
    """The place of each of a table's dice, in one of its enemies' lines or, for a defense, in mine."""

    opponent: int
    places: list[int]


class LinkedTable(TextTable, total=False):
    lost: bool
    names: list[str]
    mover: str


# A real game, followed. These events are stored, so their kinds and keys are part of a format. Seat 0 is mine.


class PositionEvent(TypedDict):
    kind: Literal["position"]
    table: TableData


class CardEvent(TypedDict):
    """Corrects a card, or adds one just past the end of its line."""

    kind: Literal["card"]
    seat: int
    place: int
    card: CardData


class TakeOutEvent(TypedDict):
    kind: Literal["take-out"]
    seat: int
    place: int
    fell: bool


class SeenEvent(TypedDict):
    """The cards known to be in no line and on no pile."""

    kind: Literal["seen"]
    ranks: list[str]


class SeatEvent(TypedDict):
    """Names a seat, or adds one just past the last."""

    kind: Literal["seat"]
    seat: int
    name: str


class LeaveEvent(TypedDict):
    kind: Literal["leave"]
    seat: int


class EndingEvent(TypedDict):
    kind: Literal["ending"]
    short: bool


class TableSetup(TypedDict):
    players: int
    deal: int
    short: bool
    names: list[str]
    """Empty where a seat has its usual name."""


class SetupEvent(TableSetup):
    """Deals a new table."""

    kind: Literal["setup"]
    first: NotRequired[int]
    """The seat that starts, if it is not mine."""


class ActionEvent(TypedDict):
    kind: Literal["action"]
    action: Action


class DieEvent(TypedDict):
    kind: Literal["die"]
    face: int


class Laid(TypedDict):
    """The place of each die in one seat's line; -1 is in hand."""

    seat: int
    places: list[int]


class LayEvent(Laid):
    kind: Literal["lay", "play"]
    skips: NotRequired[bool]
    """It was stored in format 1, when any number of opponents lost their turns if my own line was not followed."""


class MarkEvent(TypedDict):
    """On another player's turn, a card goes from untouched to held, to fallen, and back."""

    kind: Literal["mark"]
    seat: int
    place: int


class GuardEvent(TypedDict):
    """On another player's turn, a defense die on their card; 0 takes it back."""

    kind: Literal["guard"]
    place: int
    face: int


class DoneEvent(TypedDict):
    """Ends the turn as marked. With no marks it only passes the turn on."""

    kind: Literal["done"]


class RankEvent(TypedDict):
    kind: Literal["rank"]
    rank: str


class RollOffEvent(TypedDict):
    kind: Literal["roll-off"]
    falls: bool


TableEvent = (
    PositionEvent
    | CardEvent
    | TakeOutEvent
    | SeenEvent
    | SeatEvent
    | LeaveEvent
    | EndingEvent
    | SetupEvent
    | ActionEvent
    | DieEvent
    | LayEvent
    | MarkEvent
    | GuardEvent
    | DoneEvent
    | RankEvent
    | RollOffEvent
)


class SeatData(TypedDict):
    name: str
    cards: list[TableCard]
    fallen: Sequence[str]
    gaps: list[GapData]


class TableScene(TypedDict):
    title: str
    waiting: Literal["roll", "place", "rank", "roll-off", "over"]
    prompt: str
    why: str
    """The game ended, if it has."""
    seats: list[SeatData]
    seen: Sequence[str]
    short: bool
    values: Mapping[str, int]
    mover: int
    focus: int | None
    """The opponent whose line this turn has touched."""
    targets: list[int]
    action: Action
    dice: Sequence[int]
    due: int
    marked: bool
    laid: Laid | None
    objection: str
    question: TextTable | None
    """What to ask advice about; its enemies are the `opponents`."""
    opponents: list[int]
    summary: Summary
    setup: TableSetup
    hidden: bool


class Followed(TypedDict):
    scene: TableScene
    log: list[LogLine]
    log_omitted: int
    refused: list[int]
    complaint: str


# The lesson, and practice. In both, my line is the first.


class LessonCard(TableCard, total=False):
    lying: Sequence[int]
    turned: bool


class LessonFrame(TypedDict):
    title: str
    heading: str
    say: str
    button: str
    lines: list[list[LessonCard]]
    fallen: Sequence[Sequence[str]]
    gaps: list[list[GapData]]
    dice: Sequence[int]
    """To be placed as `wanted`; if nothing is wanted, a roll-off."""
    defending: bool
    wanted: Laid | None


class Lesson(TypedDict):
    sides: int
    frames: list[LessonFrame]


class Puzzle(TypedDict):
    table: TextTable
    lines: list[list[CardData]]
    gaps: list[list[GapData]]
    gone: list[str]
    dice: Sequence[int]
    sides: int
    values: Mapping[str, int]


class Marked(TypedDict):
    right: bool
    verdict: str
    why: str
    better: str
    best: list[list[int]]
    chances: list[str]
    """Under the best placement, or under the player's if it was right."""
