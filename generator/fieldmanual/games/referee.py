"""A designer's engine, with a referee around it.

The referee allows only the moves that the engine lists, counts the turns, and remembers what each seat has seen.
"""

import reprlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from fieldmanual.games.components import NO_COMPONENTS, ByName, Components, Die, cards_by_name, copies_by_deck
from fieldmanual.games.contract import CHANCE, Event, Game, Setup, require
from fieldmanual.games.own_modules import run_code
from fieldmanual.games.state_fields import parts_of
from fieldmanual.text.language import _

MOST_MOVES, MOST_PLAYERS = 500, 8
WHAT_AN_EVENT_HOLDS = (
    "Each field must be what it is declared: int, str, bool, or a tuple of those such as tuple[int, ...]."
)


class Design(NamedTuple):
    """All that a process or a browser needs to run a designer's game."""

    id: str
    source: str
    settings: Mapping[str, int | str]
    fewest: int = 2
    most: int = 2
    secrets: bool = False
    """Whether one seat can see what another cannot."""
    sides: int = 6
    """The highest die that trial games showed. It is 0 if they showed only faces of its own dice."""
    keys: tuple[str, ...] = ()
    """The names of all its moves, if they are few and have no fields. Each then keeps its own button."""
    modules: Mapping[str, str] = {}
    """The sources that game.py imports."""
    components: Components = NO_COMPONENTS
    zones: Mapping[str, Sequence[str]] = {}
    """By a move's field: where on the table trial games always had the card that it named."""
    open_tables: Sequence[int] = ()
    """The numbers of players at which no two states look alike to the one who moves, as solving has shown."""

    @property
    def usual_players(self) -> int:
        return max(self.fewest, min(2, self.most))

    def setup(self) -> Setup:
        """For two players."""
        decks = copies_by_deck(self.components)
        return Setup(
            settings=self.settings,
            cards=cards_by_name(self.components),
            deck=next(iter(decks.values()), ()),
            decks=ByName((name, copies) for name, copies in decks.items() if name),
            dice=ByName((name, Die(faces)) for name, faces in self.components["dice"].items()),
        )


@dataclass(frozen=True, eq=False)
class Played:
    """The engine's state, and how the game came to it."""

    state: object
    setup: Setup
    earlier: "Played | None" = field(default=None, repr=False)
    event: Event | None = None
    actor: int = CHANCE
    steps: int = 0
    turns: int = 0
    mover: int | None = None
    """The last player to have moved. A turn is one player's run of moves, or each move of one who is alone."""

    def begins_a_turn(self, actor: int) -> bool:
        return actor != self.mover or self.setup.players == 1


class Glimpse(NamedTuple):
    """What one seat saw of one step."""

    actor: int
    own_move: Event | None
    view: object
    whole: bool
    """The view hides nothing, so it is the state."""


class Sight(NamedTuple):
    """All that one seat may know."""

    seat: int | None
    view: object
    state: object | None
    """Only if nothing in it is hidden from this seat."""
    to_act: int | None
    moves: tuple[Event, ...]
    """Empty unless it is this seat's move."""
    setup: Setup
    steps: int
    since: Callable[[int], list[Glimpse]]
    """What it saw after so many steps."""


@dataclass(frozen=True)
class RefereedGame(Game[Played]):
    design: Design = field(kw_only=True, compare=False)
    engine: Game[Any] = field(kw_only=True)
    fitted: Callable[[int], bytes | None] = field(kw_only=True, compare=False)
    """By the number of players: what its judge goes by, once that has been worked out."""

    @property
    def can_change(self) -> bool:
        return True


class BadMoves(ValueError):
    """`legal_moves` has given what no game could go on with."""


def moves_in(engine: Game[Any], state: object) -> tuple[Event, ...]:
    """Each once, though two cards that are alike may each offer it."""
    moves = tuple(islice(engine.legal_moves(state), MOST_MOVES + 1))
    if len(moves) > MOST_MOVES:
        raise BadMoves(f"A player may have at most {MOST_MOVES} moves. Split the choice into steps.")
    if not moves:
        advice = "If the game is over there, to_act must give None. If not, add a move that passes."
        raise BadMoves(f"there is no legal move in {_briefly(state)}. {advice}")
    try:
        return tuple(dict.fromkeys(moves))
    except TypeError:
        raise BadMoves(f"{_unhashable(moves)!r:.80} cannot be saved. {WHAT_AN_EVENT_HOLDS}") from None


def _unhashable(moves: Sequence[Event]) -> Event:
    for move in moves:
        try:
            hash(move)
        except TypeError:
            break
    return move


def _briefly(state: object) -> str:
    """Every field, with the long ones cut short."""
    parts = parts_of(state) or {"state": state}
    parts = {name: part for name, part in parts.items() if not isinstance(part, Setup | ByName)}
    return f"({', '.join(f'{name}={reprlib.repr(part)}' for name, part in parts.items())})"


class _Referee:
    def __init__(self, engine: Game[Any], design: Design) -> None:
        self._engine, self._design, self._own = engine, design, design.setup()

    def start(self, setup: Setup) -> Played:
        design = self._design
        if design.fewest == design.most:
            require(setup.players == design.most, _("The number of players must be {players}.", players=design.most))
        require(
            design.fewest <= setup.players <= design.most,
            _("This game seats {fewest} to {most}.", fewest=design.fewest, most=design.most),
        )
        # A saved game keeps its own settings, and takes any that have been added since.
        settings = {name: setup.settings.get(name, value) for name, value in design.settings.items()}
        same_kinds = all(type(settings[name]) is type(value) for name, value in design.settings.items())
        require(same_kinds, _("These settings belong to another version of the game."))
        setup = self._own._replace(rules=setup.rules, players=setup.players, short=setup.short, settings=settings)
        return Played(self._engine.start(setup), setup)

    def to_act(self, played: Played) -> int | None:
        return self._engine.to_act(played.state)

    def legal_moves(self, played: Played) -> Iterator[Event]:
        return iter(() if self.to_act(played) in (None, CHANCE) else moves_in(self._engine, played.state))

    def apply(self, played: Played, event: Event) -> Played:
        actor, turns, mover = self.to_act(played), played.turns, played.mover
        if actor is None:
            raise ValueError(_("The game is over."))
        if actor != CHANCE:
            require(event in self.legal_moves(played), _("That move is not allowed now."))
            turns, mover = turns + 1 if played.begins_a_turn(actor) else turns, actor
        after = self._engine.apply(played.state, event)
        return Played(after, played.setup, played, event, actor, played.steps + 1, turns, mover)

    def _glimpse(self, played: Played, seat: int | None) -> Glimpse:
        view = self._engine.view(played.state, seat)
        whole = type(view) is type(played.state) and view == played.state
        return Glimpse(played.actor, played.event if played.actor == seat else None, view, whole)

    def view(self, played: Played, seat: int | None) -> Sight:
        def since(steps: int) -> list[Glimpse]:
            found, each = [], played
            while each.earlier and each.steps > steps:
                found.append(self._glimpse(each, seat))
                each = each.earlier
            return found[::-1]

        now, to_act = self._glimpse(played, seat), self.to_act(played)
        moves = tuple(self.legal_moves(played)) if to_act == seat else ()
        is_open = now.whole or (
            seat is not None and to_act == seat and played.setup.players in self._design.open_tables
        )
        return Sight(
            seat, now.view, played.state if is_open else None, to_act, moves, played.setup, played.steps, since
        )


def refereed(
    design: Design, engine: Game[Any] | None = None, fitted: Callable[[int], bytes | None] = lambda _: None
) -> RefereedGame:
    own = engine or _engine_in(design.id, design.source, tuple(design.modules.items()))
    referee = _Referee(own, design)
    return RefereedGame(
        id=design.id,
        events=own.events,
        start=referee.start,
        to_act=referee.to_act,
        chance=lambda played, rng: own.chance(played.state, rng),
        legal_moves=referee.legal_moves,
        apply=referee.apply,
        view=referee.view,
        winners=lambda played: tuple(own.winners(played.state)),
        settings=design.settings,
        position=lambda played: played.state,
        design=design,
        engine=own,
        fitted=fitted,
    )


@lru_cache(maxsize=8)
def _engine_in(game_id: str, source: str, modules: tuple[tuple[str, str], ...]) -> Game[Any]:
    engine: Game[Any] = run_code(game_id, source, dict(modules)).GAME
    return engine
