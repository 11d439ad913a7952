"""Every request and reply between a page and the engine.

The pages' types are generated from these: after a change, run `python -m scripts.message_types`.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fieldmanual.strategy.gamble.odds_sheet import QuickOdds
from fieldmanual.strategy.table import ShownTable

Rules = Mapping[str, int | str]
"""House rules under their dotted keys. What is left out is as in the original."""
Move = Sequence[object]
"""An event's class name, then its fields."""
Action = Literal["attack", "defend"]
Fate = Literal["falls", "holds", "tie"]


class CardData(TypedDict):
    rank: str
    up: bool
    defense: int


class SoldierData(TypedDict):
    rank: str
    card: int
    fought: bool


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


# House rules and their tables


class Keypad(TypedDict):
    ranks: list[str]
    sides: int
    attack_dice: int
    defense_dice: int
    deal: int


class RulesData(TypedDict):
    rules: Rules
    brief: Rules
    keypad: Keypad
    changes: list[str]
    by_game: NotRequired[dict[str, list[str]]]
    """The same changes. What the first release stored lacks this."""


class ReadRules(RulesData):
    for_a_site: bool
    """The file also has games, a logo or notes."""


class PickedRules(RulesData):
    said: dict[str, str]
    """Each setting in a player's words."""
    warning: str
    toml: str
    quick: QuickOdds
    tables: list[ShownTable]


class WarmUpRequest(TypedDict):
    op: Literal["warm-up"]
    rules: Rules


class CheckRulesRequest(TypedDict):
    op: Literal["check-rules"]
    rules: Rules


class PickRulesRequest(TypedDict):
    op: Literal["pick-rules"]
    rules: Rules


class WorkingRequest(TypedDict):
    op: Literal["working"]
    rules: Rules
    table: str


class ReadRulesRequest(TypedDict):
    op: Literal["read-rules"]
    file: str
    """Its bytes, in hexadecimal."""


# Games played in the page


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


class Outlook(TypedDict):
    share: float
    text: str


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


class GraphLine(TypedDict):
    name: str
    shares: list[float]
    """From 0 to 1: at the start, and after each turn."""


class Graph(TypedDict):
    title: str
    lines: list[GraphLine]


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
    why: str
    defending: bool
    ways: list[Way]
    puzzle: NotRequired[TextTable]


class Review(TypedDict):
    mistakes: list[str]
    luck: list[str]
    graph: NotRequired[Graph]
    parts: NotRequired[list[Part]]
    slips: NotRequired[list[Slip]]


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


class ArmyData(TypedDict):
    cards: list[SoldierData]
    piles: Mapping[str, int]
    stack: int
    victors: int
    fresh: int
    out: list[str]
    veterans: list[str]


class VeteransBoard(TypedDict):
    phase: Literal["shuffle", "send", "fight", "over"]
    seat: int
    near: int
    to_send: int
    to_win: int
    campaign: int
    armies: list[ArmyData]
    pile: NotRequired[list[SoldierData]]


class VeteransPicture(TypedDict):
    cards: list[str]
    wins: list[bool]
    text: str
    ending: str
    """What the campaign came to, if this battle was its last."""
    retired: list[list[str]]


class WarBoard(TypedDict):
    phase: Literal["deploy", "predict", "attack", "roll", "over", "stalemate"]
    forces: Sequence[str]
    deployed: int
    prediction: int
    rolls: int
    drinks: int
    face: int
    result: str
    rules: None
    sides: int
    odds: str


class WarPicture(TypedDict):
    face: int
    falls: bool
    caption: str


# Advice in General's Gamble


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


class Option(TypedDict):
    dice: list[list[int]]
    turns: float
    summary: str
    cost: str
    kills: NotRequired[list[str]]
    remove: NotRequired[list[str]]
    opponent: NotRequired[int]
    win: NotRequired[float]
    headline: NotRequired[str]
    win_text: NotRequired[str]
    kills_text: NotRequired[list[str]]
    remove_text: NotRequired[list[str]]


class Advice(TypedDict):
    """The keys are in the manual. Only a page gets the headline, and those that end in `_text`."""

    method: Literal["solved", "estimate"]
    explanation: str
    rough: NotRequired[bool]
    cost_method: NotRequired[Literal["solved", "estimate"]]
    solvable: NotRequired[bool]
    action: NotRequired[str]
    win: NotRequired[float]
    win_text: NotRequired[str]
    actions: NotRequired[dict[str, float]]
    searched: NotRequired[bool]
    placements: NotRequired[int]
    options: NotRequired[list[Option]]


class AdviseRequest(TypedDict):
    op: Literal["advise"]
    rules: Rules
    table: TextTable
    solve: bool
    most: int
    names: NotRequired[list[str]]
    """Of the opponents."""


class LinkedTable(TextTable, total=False):
    lost: bool
    names: list[str]
    mover: str


class ReadTableRequest(TypedDict):
    op: Literal["read-table"]
    rules: Rules
    table: LinkedTable


class TypedStrike(TypedDict):
    place: int
    total: NotRequired[int]
    removed: NotRequired[bool]
    rank: NotRequired[str]


class ResolveRequest(TypedDict):
    op: Literal["resolve"]
    rules: Rules
    line: str
    strikes: list[TypedStrike]


class Resolution(TypedDict, total=False):
    ask: Literal["rank", "roll-off"]
    place: int
    line: list[CardData]
    gone: list[str]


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
    | ActionEvent
    | DieEvent
    | LayEvent
    | MarkEvent
    | GuardEvent
    | DoneEvent
    | RankEvent
    | RollOffEvent
)


class FollowRequest(TypedDict):
    op: Literal["follow"]
    rules: Rules
    events: list[TableEvent]
    checked: int
    """How many events were accepted before. One of those that fails is damage; a later one is only refused."""


class TableCard(CardData, total=False):
    fate: Fate
    chance: str
    asked: bool


class SeatData(TypedDict):
    name: str
    cards: list[TableCard]
    fallen: Sequence[str]


class TableScene(TypedDict):
    title: str
    waiting: Literal["roll", "place", "rank", "roll-off", "over"]
    prompt: str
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
    link: list[tuple[str, str]]
    link_with_secrets: list[tuple[str, str]]
    summary: Summary


class Followed(TypedDict):
    scene: TableScene
    log: list[LogLine]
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
    dice: Sequence[int]
    """To be placed as `wanted`; if nothing is wanted, a roll-off."""
    defending: bool
    wanted: Laid | None


class Lesson(TypedDict):
    sides: int
    frames: list[LessonFrame]


class PuzzleRequest(TypedDict):
    op: Literal["puzzle"]
    rules: Rules
    seed: int | str
    table: TextTable | None
    """None for a new position."""


class Puzzle(TypedDict):
    table: TextTable
    lines: list[list[CardData]]
    gone: list[str]
    dice: Sequence[int]
    sides: int
    values: Mapping[str, int]


class MarkRequest(TypedDict):
    op: Literal["mark"]
    rules: Rules
    table: TextTable
    places: list[int]


class Marked(TypedDict):
    right: bool
    verdict: str
    why: str
    better: str
    best: list[list[int]]
    chances: list[str]
    """Under the best placement, or under the player's if it was right."""


# Advice in Veterans of War


class ReservesRequest(TypedDict):
    op: Literal["reserves"]
    rules: Rules
    piles: list[str]
    """My army, their army, my veterans, their veterans."""


class Reserve(TypedDict):
    held: list[SoldierData]
    win: str


class ReservesAdvice(TypedDict):
    method: str
    explanation: str
    options: list[Reserve]
