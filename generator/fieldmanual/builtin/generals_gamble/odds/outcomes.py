"""The exact chances of a placement. Face-down cards are drawn without replacement, so they are not independent."""

from fractions import Fraction
from functools import lru_cache
from itertools import product

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.tables.draws import exactly, nested_rook_numbers

from .. import combat
from ..combat import REMOVED, ROLL_OFF, STAYS, Card, Line
from ..placements import Stacks
from ..position import Unseen
from ..settings import GambleRules

Reach = tuple[int, int]
"""How many of the cards that this one could be are beaten outright, and how many are beaten or tied."""
_NEVER = Fraction(0)


class Outcomes:
    """Exact chances against the cards that one player has not seen."""

    def __init__(self, rules: GambleRules, unseen: Unseen) -> None:
        self._rules, self._unseen = rules, unseen
        self._pool = sum(count for _, count in unseen)
        self._reaches: dict[tuple[Card, int], Reach] = {}

    def reach(self, card: Card, total: int) -> Reach:
        if (card, total) not in self._reaches:
            rules = self._rules
            ways = {STAYS: 0, ROLL_OFF: 0, REMOVED: 0}
            for value, count in self._unseen if card.rank == UNKNOWN else [(rules.value[card.rank], 1)]:
                ways[combat.verdict(total, combat.target(value, card.defense, rules), rules)] += count
            self._reaches[card, total] = ways[REMOVED], ways[REMOVED] + ways[ROLL_OFF]
        return self._reaches[card, total]

    def removal(self, card: Card, total: int) -> Fraction:
        return _fraction(sum(self.reach(card, total)), 2 * (self._pool if card.rank == UNKNOWN else 1))

    def achieves(self, line: Line, stacks: Stacks) -> bool:
        """Whether an attack may remove a card, or turns one up, or strips a die."""
        return any(
            combat.survivor(line[place], self._rules) != line[place] or self.reach(line[place], sum(dice))[1]
            for place, dice in stacks
        )

    def clears(self, line: Line, stacks: Stacks) -> Fraction:
        """The chance of removing every card."""
        return self.kills(line, stacks)[len(line)] if len(stacks) == len(line) else _NEVER

    def kills(self, line: Line, stacks: Stacks) -> tuple[Fraction, ...]:
        """The chance of removing exactly 0, 1, 2 … cards, up to the number of attack dice."""
        hidden, sure, tied = [], 0, 0
        for place, dice in stacks:
            card = line[place]
            reach = self.reach(card, sum(dice))
            if card.rank != UNKNOWN:
                sure += reach[0]
                tied += reach[1] - reach[0]
            elif reach[1]:
                hidden.append(reach)
        return _kills(tuple(sorted(hidden)), self._pool, sure, tied, self._rules.attack_dice)


_fraction = lru_cache(maxsize=4096)(Fraction)


@lru_cache(maxsize=20_000)
def _kills(hidden: tuple[Reach, ...], pool: int, sure: int, tied: int, most: int) -> tuple[Fraction, ...]:
    ways = _hidden_kills(hidden, pool)
    for _ in range(tied):
        ways = [missed + hit for missed, hit in zip([*ways, 0], [0, *ways])]
    total = sum(ways)
    padded = [0] * sure + ways + [0] * (most + 1 - sure - len(ways))
    return tuple(_fraction(count, total) for count in padded)


def _hidden_kills(hidden: tuple[Reach, ...], pool: int) -> list[int]:
    """Ways to remove exactly k face-down cards.

    Toss every roll-off first. Each stack then beats the lowest so-many unseen cards, so the sets are nested.
    """
    together = map(sum, zip(*map(nested_rook_numbers, product(*hidden))))
    return exactly(list(together), pool)
