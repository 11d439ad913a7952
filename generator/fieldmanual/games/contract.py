"""What every game provides. Play, replay, saving and simulation know a game only through this."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from fieldmanual.games.components import ByName, Card, Die
from fieldmanual.games.settings import GameRules
from fieldmanual.text.language import _

CHANCE = -1
"""Who acts when the next event is a deal, a roll or anything else that no player chooses."""

State = TypeVar("State")
_Rules = TypeVar("_Rules", bound=GameRules)


class Setup(NamedTuple):
    """What a game is started from."""

    rules: GameRules | None = None
    """This game's section of the house rules; None for the original, or if it has none."""
    players: int = 2
    short: bool = False
    """Stop when the first player is out, in games that have such an ending."""
    settings: Mapping[str, Any] = {}
    """For a designer's game: those in its front matter, each a number, a truth value or text."""
    cards: ByName[Card] = ByName()
    """Each of its own cards, with its columns."""
    deck: tuple[str, ...] = ()
    """A name for each copy in its main deck."""
    decks: ByName[tuple[str, ...]] = ByName()
    """The same for each further deck."""
    dice: ByName[Die] = ByName()

    def rules_as(self, kind: type[_Rules]) -> _Rules:
        rules = self.rules or kind()
        assert isinstance(rules, kind)
        return rules


class Event:
    """A move or a chance outcome. Subclasses are frozen dataclasses; their names and fields are the saved form."""


@dataclass(frozen=True)
class Game(Generic[State]):
    id: str
    events: tuple[type[Event], ...]
    start: Callable[[Setup], State]
    to_act: Callable[[State], int | None]
    """A seat, CHANCE, or None once nothing more can happen."""
    chance: Callable[[State, Random], Event]
    legal_moves: Callable[[State], Iterator[Event]]
    """Lazy, because there may be billions."""
    apply: Callable[[State, Any], State]
    """Raises ValueError for an event that the rules do not allow."""
    view: Callable[[State, int | None], Any]
    """What one seat may see; None is an onlooker."""
    winners: Callable[[State], tuple[int, ...]]
    other_names: tuple[str, ...] = ()
    """What a rules file may call it, besides its id."""
    settings: Mapping[str, int | str] = field(default_factory=dict, compare=False)
    """What a new game is set up with. The site fills this in from a designer's front matter."""
    face_up: tuple[str, ...] = ()
    """The fields of a view in which shuffled cards are meant to be seen by all."""
    position: Callable[[State], object] = field(default=lambda state: state, compare=False)
    """What a save's check covers. The less that is, the shorter its link."""
    remark: Callable[[Any, Any], str | None] = field(default=lambda before, after: "", compare=False)
    """A sentence for the log, from an onlooker's views before and after an event."""

    @property
    def can_change(self) -> bool:
        """Whether its rules may be other than when a game was saved."""
        return False


def out_of_turn(event: Event, phase: str) -> ValueError:
    # Translators: Only a damaged game gives this. Both holes hold English names from the program.
    return ValueError(_("{event} cannot happen in the {phase} phase.", event=type(event).__name__, phase=phase))


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)
