"""A question about dice and cards, once it has been read."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fieldmanual.rolls.own import Named, NamedDeck
from fieldmanual.rolls.pool import Condition, Pick, Pool


@dataclass(frozen=True)
class Cards:
    """All the cards in an expression are dealt from one deck."""

    count: int = 1
    deck: NamedDeck | None = None
    """None for the one that is given by values."""
    column: str = ""
    worths: tuple[int, ...] = ()
    """In that column, by row."""


class Dealt(NamedTuple):
    """One card within a sum."""

    times: int
    worths: tuple[int, ...] = ()

    def worth(self, card: int) -> int:
        """The card is given by its row, or else by its value."""
        return self.times * (self.worths[card] if self.worths else card)


class Term(NamedTuple):
    times: int
    of: "Part"


@dataclass(frozen=True)
class Sum:
    constant: int = 0
    terms: tuple[Term, ...] = ()

    @staticmethod
    def of(part: "Part") -> "Sum":
        return Sum(0, (Term(1, part),))

    def __add__(self, other: "Sum") -> "Sum":
        return Sum(self.constant + other.constant, self.terms + other.terms)

    def __mul__(self, times: int) -> "Sum":
        return Sum(self.constant * times, tuple(Term(term.times * times, term.of) for term in self.terms))

    @property
    def only(self) -> "Part | None":
        """Its one part, if it is nothing more."""
        is_alone = len(self.terms) == 1 and self.terms[0].times == 1 and not self.constant
        return self.terms[0].of if is_alone else None

    @property
    def cards(self) -> list[Dealt]:
        """Its own, and not those within another part."""
        hands = [(times, part) for times, part in self.terms if isinstance(part, Cards)]
        return [Dealt(times, hand.worths) for times, hand in hands for _card in range(hand.count)]


class Best(NamedTuple):
    """The total of the highest or the lowest of several rolls."""

    rolls: tuple[Sum, ...]
    pick: Pick
    """It always keeps."""


class Divided(NamedTuple):
    total: Sum
    by: int
    rounds_up: bool


def quotient(total: int, by: int, rounds_up: bool) -> int:
    return -(-total // by) if rounds_up else total // by


class Repeat(NamedTuple):
    """As many dice as another roll says. The pool's own count is 1."""

    number: Sum
    pool: Pool


class Wins(NamedTuple):
    """Dice are paired off from the highest, and the first pool scores for each that is higher."""

    first: Pool
    second: Pool


class Test(NamedTuple):
    left: Sum
    comparison: str
    right: Sum

    @property
    def sides(self) -> tuple[Sum, Sum]:
        """Two sums that are independent of each other. If both have cards, all go to the left."""
        if not (self.left.cards and self.right.cards):
            return self.left, self.right
        cards = Sum(0, tuple(term for term in self.right.terms if isinstance(term.of, Cards)))
        rest = tuple(term for term in self.right.terms if not isinstance(term.of, Cards))
        return self.left + cards * -1, Sum(self.right.constant, rest)


class Clause(NamedTuple):
    """One thing to count in a roll or a hand, and what that count must be."""

    counts: Literal["alike", "row", "value"]
    wanted: Condition
    values: Condition | Named = Condition("=", 0)
    """Those to count, if it counts a value."""
    rank: int = 0
    """Which set it means, from the largest, if it counts those that are alike."""


class Has(NamedTuple):
    source: Pool | Cards
    choices: tuple[tuple[Clause, ...], ...]
    """It holds if all the clauses of any one of these do."""


class Tries(NamedTuple):
    """Between rolls, whichever dice give the best chance are kept."""

    aim: Test | Has
    pool: Pool
    rolls: int


Part = Pool | Cards | Best | Divided | Repeat | Wins | Test | Has
"""Within a sum, a comparison or a `has` counts 1 if it holds and 0 if not."""
Question = Sum | Test | Has | Tries


def _inner(node: Question | Part) -> "tuple[Sum | Part, ...]":
    match node:
        case Sum():
            return tuple(term.of for term in node.terms)
        case Test():
            return node.sides
        case Best():
            return node.rolls
        case Divided():
            return (node.total,)
        case Repeat() | Wins():
            return tuple(node)
        case Has():
            return (node.source,)
        case Tries():
            return (node.aim,)
    return ()


def all_in(node: Question | Part) -> Iterator[Question | Part]:
    yield node
    for inner in _inner(node):
        yield from all_in(inner)


def pools_in(node: Question | Part) -> Iterator[Pool]:
    return (each for each in all_in(node) if isinstance(each, Pool))


def deals_in(node: Question | Part) -> int:
    """The number of places in it that deal cards, each by itself."""
    return sum(
        bool(each.cards) if isinstance(each, Sum) else isinstance(each, Has) and isinstance(each.source, Cards)
        for each in all_in(node)
    )
