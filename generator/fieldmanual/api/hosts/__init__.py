"""A host runs one game in the browser: it draws up the table, tells the story, plays the computer and coaches."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from fieldmanual.games.contract import Event, Game
from fieldmanual.words import decimal


class Note(NamedTuple):
    text: str
    rule: str
    """The anchor of the rule that decided it."""


class Step(NamedTuple):
    before: Any
    event: Event
    after: Any


class Host(ABC):
    computers: tuple[str, ...] = ("advisor",)
    has_secrets = True
    most_seats = 2

    def __init__(self, seats: Sequence[str]) -> None:
        self.seats = seats
        self.names = [self.name(seat) for seat in range(len(seats))]

    @abstractmethod
    def name(self, seat: int) -> str: ...

    @abstractmethod
    def board(self, view: Any, viewer: int | None, rng: Random) -> dict[str, Any]:
        """What the page draws. It gets a view, so it cannot leak."""

    @abstractmethod
    def narrate(self, step: Step) -> list[Note]:
        """Public facts only: everyone reads the log."""

    @abstractmethod
    def computer_move(self, computer: str, view: Any, rng: Random) -> Event: ...

    @abstractmethod
    def hint(self, view: Any, rng: Random) -> tuple[str, Event]: ...

    @abstractmethod
    def review(self, steps: Sequence[Step]) -> dict[str, list[str]]:
        """After the game: `mistakes` and `luck`."""

    def picture(self, step: Step) -> dict[str, Any] | None:
        """A result worth drawing. The latest stays on the table until another replaces it."""
        return None

    def odds(self, view: Any, move: Any) -> dict[str, Any]:
        """Live odds for a move that may still be unfinished."""
        return {}

    def waits(self, state: Any) -> bool:
        """Whether this chance event should wait for a tap."""
        return False

    def span_over(self, span: str, start: Any, now: Any) -> bool:
        """When to stop playing on after such a tap."""
        return True


def host_for(game: Game[Any], seats: Sequence[str]) -> Host:
    host: Host = importlib.import_module(f"{__name__}.{game.module}").HOST(seats)
    return host


def luck(actual: float, expected: float, variance: float, per: int = 1) -> str:
    """A total against the range that holds about 19 games in 20."""
    margin = 1.96 * sqrt(variance)
    verdict = "lucky" if actual > expected + margin else "unlucky" if actual < expected - margin else "normal"
    low, high = (decimal(max(bound, 0) / per) for bound in (expected - margin, expected + margin))
    return f"The normal range is {low} to {high}, so that is {verdict}."
