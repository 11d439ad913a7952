"""What is known of a real table: the engine's state, and the turn that is being tapped in."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import Dice
from fieldmanual.play.host import Highlight, Note
from fieldmanual.play.messages import LogLine
from fieldmanual.play.seat_names import role, you
from fieldmanual.text.direction import isolated
from fieldmanual.text.language import _, pgettext

from .. import engine
from ..combat import Card, Line
from ..engine import Action, Declared, Placed, Rolled, State
from ..messages import Laid
from ..settings import GambleRules

ME = 0


class Turn(NamedTuple):
    """Either the dice and where they lie, or for another player just the marks that they left."""

    action: Action = "attack"
    dice: Dice = ()
    laid: Laid | None = None
    victim: int | None = None
    marks: Mapping[int, bool] = {}
    """The attacked places in the victim's line, and whether each card fell."""
    guards: Mapping[int, int] = {}
    confirmed: bool = False
    """The dice are final, and only questions about the cards remain."""
    skips: bool = False
    """As in `LayEvent`."""

    @property
    def is_marked(self) -> bool:
        return bool(self.marks or self.guards)

    @property
    def touched(self) -> int | None:
        return self.laid["seat"] if self.laid else self.victim


class Taken(NamedTuple):
    """A turn as it went to the engine, with each card that it turned up already named."""

    before: State
    turn: Turn


class Table(NamedTuple):
    state: State
    names: tuple[str, ...]
    """Empty where a seat has its usual name."""
    tracked: bool = False
    """Whether anything has been said about my own line. If not, a lone opponent's turns are skipped."""
    seen: tuple[str, ...] = ()
    turn: Turn = Turn()
    log: tuple[LogLine, ...] = ()
    skipped: int = 0
    """The turns just counted that way, which are given back if the player records them after all."""
    taken: Taken | None = None
    """The latest turn, for the review."""

    @property
    def shown_names(self) -> list[str]:
        def opponent(seat: int) -> str:
            if len(self.names) == 2:
                return role(_("Opponent"), pgettext("within a sentence", "Opponent"))
            return role(
                _("Opponent {number}", number=seat), pgettext("within a sentence", "Opponent {number}", number=seat)
            )

        usual = [you(), *map(opponent, range(1, len(self.names)))]
        return [isolated(given) or name for given, name in zip(self.names, usual)]

    @property
    def due(self) -> int:
        rules = self.state.rules
        return rules.attack_dice if self.turn.action == "attack" else rules.defense_dice

    @property
    def gone(self) -> tuple[str, ...]:
        return sum(self.state.fallen, ()) + self.seen

    @property
    def known(self) -> Counter[str]:
        """Every card on the table or seen, with the face-down ones under UNKNOWN."""
        return Counter([*(card.rank for line in self.state.lines for card in line), *self.gone])

    @property
    def struck(self) -> list[int]:
        """The places that this turn attacks."""
        if self.turn.laid and self.turn.action == "attack":
            return sorted(set(self.turn.laid["places"]) - {-1})
        return sorted(self.turn.marks)

    @property
    def unnamed(self) -> int | None:
        """The first card that this turn has turned up and nobody has named yet."""
        if not self.turn.confirmed or self.turn.touched is None:
            return None
        line = self.state.lines[self.turn.touched]
        return next((place for place in self.struck if line[place].rank == UNKNOWN), None)

    @property
    def public(self) -> "Table":
        """As if I had never named the cards that are still face down."""
        turned = self.struck if self.turn.confirmed and self.turn.touched == ME else []
        mine = tuple(
            card if card.face_up or place in turned else card._replace(rank=UNKNOWN)
            for place, card in enumerate(self.state.lines[ME])
        )
        return self._replace(state=engine.with_line(self.state, ME, mine))

    def with_card(self, seat: int, place: int, *cards: Card) -> "Table":
        line = self.state.lines[seat]
        state = engine.with_line(self.state, seat, (*line[:place], *cards, *line[place + 1 :]))
        return self._replace(state=state, tracked=self.tracked or seat == ME)

    def noting(self, notes: Iterable[Note]) -> "Table":
        """Under the turn in progress."""
        turns = self.state.turns
        lines: list[LogLine] = [
            {"step": turns, "turn": str(turns + 1), "text": n.text, "rule": n.rule, "strong": isinstance(n, Highlight)}
            for n in notes
        ]
        return self._replace(log=(*self.log, *lines))


def dealt_line(rules: GambleRules) -> Line:
    return (Card(UNKNOWN, False),) * rules.deal


def new_table(rules: GambleRules) -> Table:
    return Table(State(rules, False, (dealt_line(rules),) * 2, ((), ()), "declare"), ("", ""))


def placed(table: Table, laid: Laid) -> Placed:
    size = len(table.state.lines[laid["seat"]])
    return Placed(laid["seat"], engine.spread(table.turn.dice, tuple(laid["places"]), size))


def played(state: State, turn: Turn, move: Placed) -> State:
    for event in (Declared(turn.action), Rolled(turn.dice), move):
        state = engine.apply(state, event)
    return state


def objection(table: Table, laid: Laid) -> str:
    """What the engine has against a placement. Any rank can stand in for the cards that are still face down."""
    stand_in = next(iter(table.state.rules.deck))
    lines = tuple(tuple(card._replace(rank=stand_in) for card in line) for line in table.state.lines)
    try:
        played(table.state._replace(lines=lines), table.turn, placed(table, laid))
    except ValueError as error:
        return str(error)
    return ""
