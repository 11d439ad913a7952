"""The review of a real table: its recorded turns, put as the steps of a game."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.contract import require
from fieldmanual.play.host import Step
from fieldmanual.play.messages import Review
from fieldmanual.text.language import _

from .. import engine
from ..combat import Line
from ..engine import Declared, Rolled, State
from ..host.review import review, review_in_turns
from .table import ME, Table, Taken, Turn, placed


class _Recorded(NamedTuple):
    before: State
    turn: Turn
    after: State


def _is_possible(state: State) -> bool:
    """A position from a link may hold a slip, such as a fifth King."""
    ranks = Counter([*(card.rank for line in state.lines for card in line), *sum(state.fallen, ())])
    return ranks.total() <= state.rules.deck_size and not ranks - Counter({**state.rules.deck, UNKNOWN: ranks[UNKNOWN]})


def _recorded(tables: Sequence[Table]) -> list[_Recorded]:
    """The turns since the table was last dealt or last changed its seats."""
    found: list[_Recorded] = []
    latest: Taken | None = None
    for table in tables:
        if found and (table.taken is None or len(table.names) != len(found[-1].before.lines)):
            found = []
        if table.taken is not latest and table.state.phase != "roll-off":
            latest = table.taken
            if latest and _is_possible(before := _with_seen(latest.before, table)):
                found.append(_Recorded(before, latest.turn, table.state))
    return found


def _with_seen(state: State, table: Table) -> State:
    """The other cards seen go on a pile, where the judge counts them."""
    return state._replace(fallen=(state.fallen[0] + table.seen, *state.fallen[1:]))


def _filled(line: Line, later: Line) -> Line:
    return tuple(card._replace(rank=then.rank) if card.rank == UNKNOWN else card for card, then in zip(line, later))


def _with_hindsight(turn: _Recorded, later: State) -> State:
    """The state before a turn, with the face-down cards that were named at any later time."""
    before, __, after = turn
    lines = []
    for seat, line in enumerate(before.lines):
        left = list(later.lines[seat])
        # A card added or taken out by hand leaves no way to tell which card is which.
        is_same_line = len(left) == len(after.lines[seat])
        for strike in after.strikes if is_same_line and seat == after.attacked else ():
            if strike.removed:
                left.insert(strike.place, strike.card)
        lines.append(_filled(line, tuple(left)) if is_same_line else line)
    filled = before._replace(lines=tuple(lines))
    return filled if _is_possible(filled) else before


def _steps(table: Table, turn: _Recorded, before: State, after: State) -> list[Step]:
    declared = engine.apply(before, Declared(turn.turn.action))
    steps = [Step(before, Declared(turn.turn.action), declared)]
    if laid := turn.turn.laid:
        rolled = engine.apply(declared, Rolled(turn.turn.dice))
        move = placed(table._replace(state=before, turn=turn.turn), laid)
        steps += [Step(declared, Rolled(turn.turn.dice), rolled), Step(rolled, move, after)]
    return [*steps[:-1], steps[-1]._replace(after=after)]


def review_of(tables: Sequence[Table]) -> Review:
    table, turns = tables[-1], _recorded(tables)
    require(table.state.phase == "over", _("The game is not over yet."))
    if not turns:
        return {"mistakes": [], "luck": []}
    states = [table.state]
    for turn in reversed(turns):
        states.append(_with_hindsight(turn, states[-1]))
    states.reverse()
    steps = [step for at, turn in enumerate(turns) for step in _steps(table, turn, states[at], states[at + 1])]
    names = table.shown_names
    if table.tracked:
        whole = len(turns) == table.state.turns and all(each.turn.laid for each in turns) and _is_dealt(turns[0])
        found = review(names, ["human", *["recorded"] * (len(names) - 1)], steps, whole)
    else:
        found = review_in_turns(names, [step for step in steps if step.before.seat == ME])
    for slip in found["slips"]:
        # Practice is where a turn is tried again, and it takes one enemy line.
        if len(slip.get("opponents", ())) != 1:
            slip["retry"] = ""
    return found


def _is_dealt(first: _Recorded) -> bool:
    """As against a table that was joined part of the way through."""
    state = first.before
    return all(len(line) == state.rules.deal and not any(card.face_up for card in line) for line in state.lines)
