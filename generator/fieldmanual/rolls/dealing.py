"""The total of several cards from one deck."""

from collections import Counter
from math import comb, perm

from fieldmanual.rolls.expression import Dealt
from fieldmanual.rolls.polynomials import Polynomials
from fieldmanual.rolls.pool import Ways


def extent(cards: list[Dealt], deck: Ways) -> tuple[int, int]:
    """From the lowest total to the highest, and the most totals that there can be."""
    span, hands = 0, 1
    for card, number in Counter(cards).items():
        span += (max(map(card.worth, deck)) - min(map(card.worth, deck))) * number
        hands *= comb(number + len(deck) - 1, number)
    return span, min(span + 1, hands)


def dealt(cards: list[Dealt], deck: Ways) -> Ways:
    """Goes through the values, asking how many of the cards of each group take that one."""
    if len(cards) == 1:
        ways: Counter[int] = Counter()
        for value, copies in deck.items():
            ways[cards[0].worth(value)] += copies
        return ways
    groups = Counter(cards)
    least = {card: min(map(card.worth, deck)) for card in groups}
    counts = Polynomials(perm(sum(deck.values()), len(cards)), *extent(cards, deck))
    # By how many cards of each group have no value yet.
    by_waiting = {tuple(groups.values()): counts.one}
    for value, copies in deck.items():
        going = {(waiting, copies): so_far for waiting, so_far in by_waiting.items()}
        for at, card in enumerate(groups):
            shift = (card.worth(value) - least[card]) * counts.unit
            for (waiting, left), so_far in list(going.items()):
                for taken in range(1, min(waiting[at], left) + 1):
                    after = ((*waiting[:at], waiting[at] - taken, *waiting[at + 1 :]), left - taken)
                    choices = comb(waiting[at], taken) * perm(left, taken)
                    going[after] = going.get(after, counts.zero) + ((so_far * choices) << shift * taken)
        by_waiting = {}
        for (waiting, _left), so_far in going.items():
            by_waiting[waiting] = by_waiting.get(waiting, counts.zero) + so_far
    return counts.ways(by_waiting[(0,) * len(groups)], sum(least[card] for card in cards))
