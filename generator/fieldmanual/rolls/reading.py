"""A question that has been read, and found to be within the limits."""

from collections.abc import Callable
from typing import NamedTuple

from fieldmanual.rolls.decks import deck_for
from fieldmanual.rolls.effort import checked_size
from fieldmanual.rolls.expression import Has, Question, Sum, Test
from fieldmanual.rolls.notation import parse
from fieldmanual.rolls.own import NOTHING_OF_ITS_OWN, NamedDeck, Own
from fieldmanual.rolls.patterns import Pattern
from fieldmanual.rolls.pool import Ways
from fieldmanual.rolls.reach import EVERYTHING, Bounds, with_reach
from fieldmanual.rolls.scanner import Number
from fieldmanual.rolls.work import check_seconds

_SECONDS_FOR_A_COUNT, _SECONDS_FOR_A_WIDER_CHART = 1, 0.02
"""The most that a chart is worth, where the answer alone takes less."""


class Read(NamedTuple):
    typed: str
    numbers: list[Number]
    question: Question
    deck: Ways
    followed: Bounds
    """The totals that are counted to the end. Any beyond are put together."""
    seconds: float
    has_one_count: bool = False
    """It asks what a roll has of one thing, and each number of that can be counted in good time."""
    own: Own = NOTHING_OF_ITS_OWN
    sheet: NamedDeck | None = None
    """If its cards come from one. `deck` then has the copies by row, unless only one column's values matter."""


def read(typed: str, deck: Ways | Callable[[], Ways], for_a_chart: bool = False, own: Own = NOTHING_OF_ITS_OWN) -> Read:
    """`deck` has the copies of each value. It may be left to a function, which is called only if there are cards."""
    parsed, numbers = parse(typed, own)
    deck, sheet = deck_for(parsed, deck, own)
    question, followed = with_reach(parsed, deck)
    size = checked_size(question, deck)
    seconds = size.seconds
    if isinstance(question, Sum):
        # Each total's fraction is reduced, and written out.
        check_seconds(seconds := seconds + size.totals * (1.5e-6 + size.digits * 2e-8 + size.digits**2 * 4e-11))
    found = Read(typed, numbers, question, deck, followed, seconds, own=own, sheet=sheet)
    if isinstance(question, Has) and sum(map(len, question.choices)) == 1:
        in_full = Pattern(question, in_full=True).least_seconds(deck)
        return found._replace(seconds=in_full, has_one_count=True) if in_full <= _SECONDS_FOR_A_COUNT else found
    if for_a_chart and isinstance(parsed, Test) and followed != EVERYTHING:
        return _with_a_wider_chart(found, parsed)
    return found


def _with_a_wider_chart(found: Read, parsed: Test) -> Read:
    question, followed = with_reach(parsed, found.deck, for_a_chart=True)
    try:
        seconds = checked_size(question, found.deck).seconds
    except ValueError:
        return found
    return found._replace(question=question, followed=followed) if seconds < _SECONDS_FOR_A_WIDER_CHART else found
