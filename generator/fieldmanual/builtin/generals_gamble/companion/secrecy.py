"""Following each card through a table's history, to tell what that history gives away of the cards now face down."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from fieldmanual.games.cards import UNKNOWN

from ..messages import TableEvent
from .table import ME, Table


class History(NamedTuple):
    """Cards are known by numbers, which stay with them as a line closes up."""

    numbers: list[list[list[int]]]
    """For each table, by seat and place."""
    shown: dict[int, tuple[str, int]]
    """For a card that fell or is face up now: its rank, and the first table since which it has lain so."""
    first_public: int
    """The tables before this one are of another game, or tell of an attack on a card that is a secret again."""


def _renumbered(
    numbers: list[list[int]], event: TableEvent, before: Table, after: Table, new: "count[int]"
) -> list[list[int]]:
    lines = list(numbers)
    if event["kind"] in ("position", "setup"):
        lines = []
    elif event["kind"] == "leave":
        del lines[event["seat"]]
    for seat, place in _taken_out(event, before, after):
        lines[seat] = [number for number in lines[seat] if number != numbers[seat][place]]
    lines += [[] for __ in after.state.lines[len(lines) :]]
    return [
        some if len(some) == len(line) else [*some, *(next(new) for __ in line[len(some) :])]
        for some, line in zip(lines, after.state.lines)
    ]


def _attacked(event: TableEvent, before: Table, after: Table) -> list[tuple[int, int, bool]]:
    """The seat and place of each card that an attack has just been settled on, and whether it fell."""
    ends_a_turn = (before.turn.confirmed or event["kind"] in ("play", "done")) and not after.turn.confirmed
    is_settled = ends_a_turn and (after.taken is not before.taken or before.state.phase == "roll-off")
    if not is_settled or event["kind"] in ("position", "setup"):
        return []
    return [(after.state.attacked, strike.place, bool(strike.removed)) for strike in after.state.strikes]


def _taken_out(event: TableEvent, before: Table, after: Table) -> list[tuple[int, int]]:
    if event["kind"] == "take-out":
        return [(event["seat"], event["place"])]
    return [(seat, place) for seat, place, fell in _attacked(event, before, after) if fell]


def history_of(events: Sequence[TableEvent], tables: Sequence[Table]) -> History:
    """`tables` has one from before the first event, and one after each."""
    new = count()
    numbers = [[[next(new) for __ in line] for line in tables[0].state.lines]]
    shown: dict[int, tuple[str, int]] = {}
    attacked_at: dict[int, int] = {}
    secret, first = set[int](), 0
    for at, (event, before, after) in enumerate(zip(events, tables, tables[1:]), 1):
        earlier = numbers[-1]
        numbers.append(_renumbered(earlier, event, before, after, new))
        attacked_at |= {earlier[seat][place]: at for seat, place, __ in _attacked(event, before, after)}
        if event["kind"] in ("position", "setup"):
            first = at - 1
        if event["kind"] == "take-out" and not event["fell"]:
            shown.pop(number := earlier[event["seat"]][event["place"]], None)
            # It may have been put back face down.
            secret |= {number} if event["seat"] == ME else set()
        if after.state.lines is not before.state.lines:
            _note_shown(shown, numbers[-1], after, at)
    now = zip(numbers[-1], tables[-1].public.state.lines)
    secret |= {number for some, line in now for number, card in zip(some, line) if card.rank == UNKNOWN}
    return History(numbers, shown, max([first, *(attacked_at.get(number, 0) for number in secret)]))


def _note_shown(shown: dict[int, tuple[str, int]], numbers: list[list[int]], table: Table, at: int) -> None:
    for seat, (some, line) in enumerate(zip(numbers, table.state.lines)):
        for number, card in zip(some, line):
            if card.rank == UNKNOWN or (seat == ME and not card.face_up):
                shown.pop(number, None)
            elif number not in shown or shown[number][0] != card.rank:
                shown[number] = card.rank, at
