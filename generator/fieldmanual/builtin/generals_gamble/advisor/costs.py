"""What each card costs the attacker, in turns, derived from the rules in force."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import sum_counts

from .. import combat
from ..combat import Card, Line
from ..position import Unseen
from ..settings import GambleRules
from . import clearing
from .open_lines import OpenCard, count_placements, open_card, survivor

_SOLVE_LIMIT = 4000
"""Placements on three cards up to which costs come from solved lines: three eight-sided dice fit."""
_ATTACKS_BEFORE_DIGGING_IN = 1.5
"""How many attacks a card must usually live through before its owner can make it safe."""
_LEAST_COST = 0.01
"""In turns. Beside cards that take for ever a low one adds no time, but it must still be worth removing."""
_QUANTILES = 6
"""Cards spread evenly through the deck, from which the typical pairs are made: each of half with each of the rest."""


@lru_cache(maxsize=4096)
def removal_chance(target: int, count: int, rules: GambleRules) -> float:
    ways = sum_counts(count, rules.sides)
    return sum(n * combat.verdict(total, target, rules) for total, n in enumerate(ways)) / (2 * sum(ways))


def costs_are_solved(rules: GambleRules) -> bool:
    return count_placements(3, rules) <= _SOLVE_LIMIT


def _turns_to_clear(targets: tuple[int, ...], rules: GambleRules) -> float:
    if costs_are_solved(rules):
        return clearing.plan(tuple(sorted((target, target) for target in targets)), rules).turns
    # Exact if each roll removed only the hardest card it could; a low card then gets a discount for sharing a roll.
    targets = tuple(sorted(targets, reverse=True))
    p = [removal_chance(target, rules.attack_dice, rules) for target in targets]
    still_standing = [1.0, p[0] / p[1], (2 * p[0] * p[1] - p[0] ** 2) / p[-1] ** 2]
    average_roll = rules.attack_dice * (rules.sides + 1) / 2
    shares = [1.0, *(min(1.0, (target + 1) / average_roll) for target in targets[1:])]
    return sum(share * standing / chance for share, standing, chance in zip(shares, still_standing, p))


@lru_cache(maxsize=4096)
def target_cost(target: int, rules: GambleRules) -> float:
    """The turns that one more card with this target adds to a typical pair of cards."""
    deck = sorted(rules.value[rank] for rank in Counter(rules.deck).elements())
    spread = [deck[(2 * part + 1) * len(deck) // (2 * _QUANTILES)] for part in range(_QUANTILES)]
    pairs = list(product(spread[::2], spread[1::2]))
    added = sum(_turns_to_clear((*pair, target), rules) - _turns_to_clear(pair, rules) for pair in pairs)
    return max(added / len(pairs), _LEAST_COST)


@lru_cache(maxsize=8192)
def open_cost(card: OpenCard, rules: GambleRules) -> float:
    """A defense die that an attack strips costs at most the one die that strips it."""
    target, bare = card[1], survivor(card, rules)[1]
    if rules.defense_stays and rules.defense_dice:
        return _cost_under_siege(card, rules)
    if target == bare:
        return target_cost(target, rules)
    die = 1 / rules.attack_dice
    # A die of half the sides or more is always worth stripping first; a smaller one, in proportion.
    worth_stripping = min(1.0, (target - bare) / (rules.sides / 2))
    return target_cost(bare, rules) + die * (1 - removal_chance(target, 1, rules)) * worth_stripping


def _cost_under_siege(card: OpenCard, rules: GambleRules) -> float:
    """A card that lives through the next attacks will get the highest die, if that is worth its owner's turns."""
    value, target = card
    now, dug_in = target_cost(target, rules), target_cost(open_card(value, rules.sides, rules)[1], rules)
    turns_to_dig_in = rules.sides / rules.defense_dice
    lives: float = (1 - removal_chance(target, rules.attack_dice, rules)) ** _ATTACKS_BEFORE_DIGGING_IN
    return now + lives * max(dug_in - now - turns_to_dig_in, 0.0)


@lru_cache(maxsize=16)
def concealment_cost(rules: GambleRules) -> float:
    """A face-down card costs one die more, unless that die would have removed it."""
    lucky = sum(count * removal_chance(rules.value[rank], 1, rules) for rank, count in rules.deck.items())
    return (1 - lucky / rules.deck_size) / rules.attack_dice


Prospects = tuple[tuple[float, OpenCard], ...]
"""What a card may be, with chances. Any chance missing from the sum is that of the card being gone."""


class _Worked(NamedTuple):
    parts: dict[Card, list[tuple[float, OpenCard, float]]]
    costs: dict[Card, float]
    attacks: dict[tuple[Card, int], tuple[float, float]]


@lru_cache(maxsize=32)
def _worked(rules: GambleRules, unseen: Unseen) -> _Worked:
    """Kept from turn to turn. What is worked out for a known card holds whatever is unseen."""
    return _Worked({}, {}, {})


class Costs:
    """Costs as one player sees them: a face-down card is an average of the unseen ones."""

    def __init__(self, rules: GambleRules, unseen: Unseen) -> None:
        self.rules, self._unseen = rules, unseen
        self._known, self._unknown = _worked(rules, ()), _worked(rules, unseen)

    def prospects(self, card: Card) -> Prospects:
        if card.rank != UNKNOWN:
            return ((1.0, open_card(self.rules.value[card.rank], card.defense, self.rules)),)
        pool = sum(count for _, count in self._unseen)
        return tuple((count / pool, open_card(value, card.defense, self.rules)) for value, count in self._unseen)

    def survivors(self, card: Card, total: int) -> Prospects:
        """The card's prospects after an attack of this total."""
        return tuple(
            (chance * (1 - verdict / 2), survivor(face, self.rules))
            for chance, face in self.prospects(card)
            if (verdict := combat.verdict(total, face[1], self.rules)) != combat.REMOVED
        )

    def of_card(self, card: Card) -> float:
        costs = (self._unknown if card.rank == UNKNOWN else self._known).costs
        if (cost := costs.get(card)) is None:
            average = sum(chance * open_cost(face, self.rules) for chance, face in self.prospects(card))
            cost = costs[card] = average + (0 if card.face_up else concealment_cost(self.rules))
        return cost

    def of_line(self, line: Line) -> float:
        """The marginal costs leave out about one turn, which every line needs."""
        return 1 + sum(map(self.of_card, line))

    def _attacked(self, card: Card, total: int) -> tuple[float, float]:
        """The chance that it holds, and the cost that it is expected to be left with."""
        parts, _, attacks = self._unknown if card.rank == UNKNOWN else self._known
        if (found := attacks.get((card, total))) is None:
            rules = self.rules
            if card not in parts:
                parts[card] = [(p, face, open_cost(survivor(face, rules), rules)) for p, face in self.prospects(card)]
            holds = left = 0.0
            for chance, face, cost in parts[card]:
                stays = 2 - combat.verdict(total, face[1], rules)
                holds += chance * stays
                left += chance * cost * stays
            found = attacks[card, total] = holds / 2, left / 2
        return found

    def holds(self, card: Card, total: int) -> float:
        return self._attacked(card, total)[0]

    def attack_gain(self, card: Card, total: int) -> float:
        """The turns of work that this total is expected to take off the card."""
        return self.of_card(card) - self._attacked(card, total)[1]

    def defense_gain(self, card: Card, die: int) -> float:
        return self.of_card(Card(card.rank, card.face_up, die)) - self.of_card(card)
