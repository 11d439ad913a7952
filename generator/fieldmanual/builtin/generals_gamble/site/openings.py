"""The book of solved lines for an edition's rules: the package's own, or one solved for this build."""

from collections import Counter
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import Dice
from fieldmanual.rulebook.prose import Spans, spans_of
from fieldmanual.text.language import _

from ..advisor.book import LONGEST, Book, book_for, book_name
from ..combat import Card
from ..settings import GambleRules
from ..studies import book_writer


class Opening(NamedTuple):
    dice: Dice
    stacks: tuple[Dice, ...]


@lru_cache(maxsize=2)
def edition_book(rules: GambleRules) -> Book | None:
    return book_for(rules) or (Book(rules, book_writer.write(rules)) if book_writer.can_write(rules) else None)


def engine_books(rules: GambleRules) -> dict[str, bytes]:
    """By name. The original rules' goes in every site, for games from links and from the picker."""
    books = {path.name: path.read_bytes() for path in sorted(book_writer.FOLDER.glob("*.book"))}
    if book_name(rules) not in books and edition_book(rules):
        books[book_name(rules)] = book_writer.write(rules)
    return books


def book_pages(rules: GambleRules) -> dict[str, bytes]:
    """One small file a roll, for Quick odds."""
    book = edition_book(rules)
    return {f"book/{'-'.join(map(str, dice))}.bin": book.page(dice) for dice, __ in book.rolls} if book else {}


def openings(rules: GambleRules) -> dict[int, list[Opening]]:
    """By total, the best way to stack each roll on a line that is all face down."""
    book, line = edition_book(rules), (Card(UNKNOWN, False),) * min(rules.deal, LONGEST)
    found: dict[int, list[Opening]] = {}
    for dice in sorted((dice for dice, __ in book.rolls), key=sum) if book and rules.attack_dice > 1 else ():
        stacks = sorted((on for __, on in book.best(line, dice)), key=sum, reverse=True) if book else []
        found.setdefault(sum(dice), []).append(Opening(dice, tuple(stacks)))
    return found


class UsualOpening(NamedTuple):
    """A run of totals, most of whose rolls are best spread over the same number of cards."""

    totals: list[int]
    typical: Opening
    odd: list[Opening]
    """The rolls that are not."""

    @property
    def words(self) -> Spans:
        first, last, stacks = self.totals[0], self.totals[-1], len(self.typical.stacks)
        totals = _("{fewest} to {most}", fewest=first, most=last) if last > first else first
        if stacks == 1:
            return spans_of(_("**Total {total}:** all on one card.", total=totals))
        if stacks == len(self.typical.dice):
            return spans_of(_("**Total {total}:** one die a card.", total=totals))
        return spans_of(_("**Total {total}:** split over two cards.", total=totals))


def usual_openings(by_total: dict[int, list[Opening]]) -> list[UsualOpening]:
    def usual(total: int) -> int:
        return Counter(len(each.stacks) for each in by_total[total]).most_common(1)[0][0]

    runs = []
    for stacks, alike in groupby(by_total, key=usual):
        totals = list(alike)
        typical = next(each for each in by_total[totals[len(totals) // 2]] if len(each.stacks) == stacks)
        odd = [each for total in totals for each in by_total[total] if len(each.stacks) != stacks]
        runs.append(UsualOpening(totals, typical, odd))
    return runs
