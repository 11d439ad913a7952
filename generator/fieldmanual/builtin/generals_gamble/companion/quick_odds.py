"""All that Odds needs in order to follow a line through a game, so that its script need know no rule."""

from operator import mul
from typing import TypedDict

from fieldmanual.games import cards
from fieldmanual.games.dice import sum_counts
from fieldmanual.text.language import _

from .. import combat
from ..advisor import book
from ..advisor.answer import SENTENCES
from ..advisor.costs import concealment_cost, open_cost
from ..advisor.open_lines import open_card
from ..settings import GambleRules

_PLACES = 6
"""Of a cost, in turns."""


class CompanionRank(TypedDict):
    rank: str
    spelled: str
    named: str
    """As it stands in a sentence."""
    value: int
    copies: int
    symbol: int
    """In the book of solved lines."""
    targets: list[int]
    """By its defense die, from none."""


class CardCosts(TypedDict):
    """In turns of work. Each list goes by the card's defense die, from none."""

    face_up: dict[str, list[float]]
    concealment: list[float]
    """What a face-down card costs beyond the average of the cards that it could be."""


class Companion(TypedDict):
    ranks: list[CompanionRank]
    verdicts: list[int]
    """The chance of removal, in halves, for a total that is below the target, equal to it, and above it."""
    defense_after: list[int]
    """By defense die: what is left of it on a card that holds."""
    costs: list[CardCosts]
    """For a line of two cards, of three, and so on. The last serves any longer line."""
    ways: list[list[int]]
    """By the number of dice, from none: the ways to roll each total."""
    book: str
    """The name that a book for these rules would have; empty if none could serve."""
    sentences: dict[str, str]


def _derived_costs(rules: GambleRules) -> CardCosts:
    """The advisor's own, where it has no book."""
    defenses = (0, *rules.defense_faces)
    return {
        "face_up": {
            rank: [round(open_cost(open_card(value, die, rules), rules), _PLACES) for die in defenses]
            for rank, value in rules.value.items()
        },
        "concealment": [round(concealment_cost(rules), _PLACES)] * len(defenses),
    }


def _costs_from_the_book(rules: GambleRules, solved: book.Book, size: int) -> CardCosts:
    """What a card adds to typical lines in the book. On a short line its defense die matters far more."""
    alphabet, defenses = solved.alphabet, (0, *rules.defense_faces)
    others = (company for company in alphabet.companies(size - 1) if len(company) == size - 1)
    keys = [sum(solved.unit[symbol] for symbol in company) for company in others]

    def cost(symbol: int, die: int) -> float:
        guards, unit = ((symbol, die),) if die else (), solved.unit[symbol]
        added = (solved.turns(key + unit) + solved.delay(key + unit, guards) - solved.turns(key) for key in keys)
        return sum(added) / len(keys)

    *face_up, face_down = ([cost(symbol, die) for die in defenses] for symbol in range(alphabet.hidden + 1))
    average = [sum(map(mul, by_symbol, alphabet.shares)) for by_symbol in zip(*face_up)]
    return {
        "face_up": {rank: [round(each, 3) for each in face_up[at]] for rank, at in alphabet.of_rank.items()},
        "concealment": [round(down - up, 3) for down, up in zip(face_down, average)],
    }


def companion(rules: GambleRules, solved: book.Book | None) -> Companion:
    defenses, symbols = (0, *rules.defense_faces), book.Alphabet(rules).of_rank
    from_the_book = [_costs_from_the_book(rules, solved, size) for size in range(2, book.LONGEST + 1)] if solved else []
    return {
        "ranks": [
            {
                "rank": rank,
                "spelled": cards.spelled(rank),
                "named": cards.the_card(rank),
                "value": value,
                "copies": rules.deck[rank],
                "symbol": symbols[rank],
                "targets": [combat.target(value, die, rules) for die in defenses],
            }
            for rank, value in rules.value.items()
        ],
        "verdicts": [combat.verdict(total, 1, rules) for total in range(3)],
        "defense_after": [combat.defense_after_attack(die, rules) for die in defenses],
        "costs": [*from_the_book, _derived_costs(rules)],
        "ways": [[1], *(list(sum_counts(count, rules.sides)) for count in range(1, rules.attack_dice + 1))],
        "book": book.book_name(rules) if book.serves(rules) else "",
        "sentences": {name: _(sentence) for name, sentence in SENTENCES.items()},
    }
