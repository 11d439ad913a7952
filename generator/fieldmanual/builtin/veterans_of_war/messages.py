"""The messages of Veterans of War: its board and its advice."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict


class SoldierData(TypedDict):
    rank: str
    card: int
    fought: bool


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


class Reserve(TypedDict):
    held: list[SoldierData]
    sent: list[SoldierData]
    text: str
    win: str


class ReservesAdvice(TypedDict):
    method: str
    explanation: str
    """The headline, and then the reason."""
    headline: str
    reason: str
    options: list[Reserve]
