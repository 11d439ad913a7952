"""Exact tables for Veterans of War."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from math import comb, factorial

from fieldmanual.games.cards import letter
from fieldmanual.tables.draws import exactly, nested_rook_numbers
from fieldmanual.tables.table import Row, Table
from fieldmanual.text.language import Figure, _, ngettext, pgettext
from fieldmanual.text.words import decimal, how_often

from .advisor.advisor import battle_chance
from .game import FULL_ARMY, RANK_OF, beats

_SIZE = len(FULL_ARMY)


def _distribution(rooks: Sequence[int]) -> list[Fraction]:
    return [Fraction(ways, factorial(_SIZE)) for ways in exactly(rooks, _SIZE)]


def opening_ties() -> list[Fraction]:
    copies = _SIZE // len(RANK_OF)
    within_a_rank = [comb(copies, ties) ** 2 * factorial(ties) for ties in range(copies + 1)]
    # Not by SciPy, since the browser makes these tables too.
    rooks = [1]
    for __ in RANK_OF:
        longer = [0] * (len(rooks) + copies)
        for (before, ways), (ties, more) in product(enumerate(rooks), enumerate(within_a_rank)):
            longer[before + ties] += ways * more
        rooks = longer
    return _distribution(rooks)


def opening_survivors() -> list[Fraction]:
    return _distribution(nested_rook_numbers([sum(beats(card, enemy) for enemy in FULL_ARMY) for card in FULL_ARMY]))


def _counts(table_id: str, title: str, noun: str, reading: Callable[[Figure], str], chances: list[Fraction]) -> Table:
    average = decimal(sum((count * chance for count, chance in enumerate(chances)), Fraction()), 0)
    rows = tuple(Row(str(count), (chance, sum(chances[count:], Fraction()))) for count, chance in enumerate(chances))
    return Table(table_id, title, reading(average), noun, (_("Exactly"), _("At least")), rows)


def veterans_tables() -> list[Table]:
    rows = []
    for card, rank in RANK_OF.items():
        wins, ties = battle_chance(card, FULL_ARMY), Fraction(FULL_ARMY.count(card), _SIZE)
        rows.append(Row(letter(rank), (wins, ties, 1 - wins - ties)))
    reading = _("Against a full, shuffled army a 10 wins {often}.", often=how_often(battle_chance(10, FULL_ARMY)))
    outcomes = (
        pgettext("what a card does", "Wins"),
        pgettext("what a card does", "Ties"),
        pgettext("what a card does", "Loses"),
    )
    return [
        Table("battle", _("One battle"), reading, _("Card"), outcomes, tuple(rows)),
        _counts(
            "ties",
            _("Ties in the opening pass"),
            _("Ties"),
            lambda count: ngettext(
                "The first pass of a game has {count} tie on average.",
                "The first pass of a game has {count} ties on average.",
                count,
            ),
            opening_ties(),
        ),
        _counts(
            "survivors",
            _("Survivors in the opening pass"),
            _("Survivors"),
            lambda count: ngettext(
                "On average {count} of your cards survives the first pass.",
                "On average {count} of your cards survive the first pass.",
                count,
            ),
            opening_survivors(),
        ),
    ]
