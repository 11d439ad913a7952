"""A host runs one game in the browser: it draws up the table, tells the story, plays the computer and coaches."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from fieldmanual.games.contract import Event, Game
from fieldmanual.play.messages import Outlook, Review
from fieldmanual.play.seat_names import is_you, numbered_player, who_won
from fieldmanual.text.language import N_, _
from fieldmanual.text.words import decimal, rounded

FRIEND = "friend"
"""Among a host's seats: a person on another device."""


class Note(NamedTuple):
    text: str
    rule: str
    """The anchor of the rule that decided it."""


class Highlight(Note):
    """A note that the log sets in bold."""


class Step(NamedTuple):
    before: Any
    event: Event
    after: Any


class Host(ABC):
    computers: tuple[str, ...] = ("advisor",)
    has_secrets = True
    most_seats = 2
    swaps_sides = False
    """Whether the seats are so unlike that friends change them for a rematch."""

    def __init__(self, seats: Sequence[str]) -> None:
        self.seats = seats
        self.names = [self.name(seat) for seat in range(len(seats))]

    @classmethod
    def of(cls, game: Game[Any], seats: Sequence[str]) -> "Host":
        """A host of one game knows it already. One that serves many takes it from here."""
        return cls(seats)

    @abstractmethod
    def name(self, seat: int) -> str: ...

    @abstractmethod
    def board(self, view: Any, viewer: int | None, rng: Random) -> Mapping[str, object]:
        """What the page draws. It gets a view, so it cannot leak."""

    @abstractmethod
    def narrate(self, step: Step) -> list[Note]:
        """Public facts only: everyone reads the log."""

    @abstractmethod
    def computer_move(self, computer: str, view: Any, rng: Random) -> Event: ...

    @abstractmethod
    def hint(self, view: Any, rng: Random) -> tuple[str, Event]: ...

    @abstractmethod
    def review(self, steps: Sequence[Step]) -> Review:
        """After the game. If someone resigned, it may stop short of the end, and a step may be `Resigned`."""

    def picture(self, step: Step) -> Mapping[str, object] | None:
        """A result worth drawing. The latest stays on the table until another replaces it."""
        return None

    def odds(self, view: Any, move: Any) -> Mapping[str, object]:
        """Live odds for a move that may still be unfinished."""
        return {}

    def outlook(self, view: Any) -> Outlook | None:
        """For the player to move, if the game can say."""
        return None

    def guest_name(self, seat: int) -> str:
        """In someone else's game, where nobody is "you"."""
        return numbered_player(seat) if is_you(self.name(seat)) else self.name(seat)

    def name_among_friends(self, seat: int, person: str) -> str:
        """When each seat is on its own device. The person is "You", a name, or "Your friend"."""
        return person

    def verdict(self, step: Step) -> str:
        """How a second try at one of the review's costly turns compares with the best; empty if the game cannot say."""
        return ""

    def turn(self, state: Any) -> str:
        """The number that the log gives to what happens next; empty before the first turn."""
        return ""

    def title(self, state: Any) -> str:
        return _("Turn {turn}", turn=turn) if (turn := self.turn(state)) else ""

    def standing(self, state: Any) -> str:
        """The score, as anyone may see it, for a list of games."""
        return ""

    def ending(self, state: Any, winners: Sequence[int]) -> str:
        return who_won([self.names[seat] for seat in winners]) if winners else _("Stalemate")

    def why_it_ended(self, state: Any) -> str:
        """In whole sentences, for a game that was played to its end."""
        return ""

    def still_in(self, state: Any) -> list[int]:
        return list(range(len(self.seats)))

    def without(self, state: Any, seat: int) -> Any:
        """The game once that player has resigned. If it still asks them for moves, a computer makes those."""
        return state

    def mid_turn(self, state: Any) -> bool:
        """Whether the player who lifted the cover still has the device, although the dice act in between."""
        return False

    def draws_onlookers(self, state: Any) -> bool:
        """Whether the table pauses on a result that everyone will lean in to see. The cover comes down for it."""
        return False

    def waits(self, state: Any) -> bool:
        """Whether this chance event should wait for a tap."""
        return False

    def span_over(self, span: str, start: Any, now: Any) -> bool:
        """When to stop playing on after such a tap."""
        return True


def luck(actual: float, expected: float, variance: float, per: int = 1) -> str:
    """A total against the range that holds about 19 games in 20, judged on the figures as they are printed."""
    margin, places = 1.96 * sqrt(variance), 0 if per == 1 else 1
    low, ours, high = (rounded(max(total, 0) / per, places) for total in (expected - margin, actual, expected + margin))
    if ours > high:
        verdict = N_("Most games have {fewest} to {most}, so that was lucky.")
    elif ours < low:
        verdict = N_("Most games have {fewest} to {most}, so that was unlucky.")
    else:
        verdict = N_("Most games have {fewest} to {most}, so that was normal.")
    return _(verdict, fewest=decimal(low, places), most=decimal(high, places))
