"""What one turn can do to a line whose cards are all face up."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations, product
from math import prod
from operator import add
from typing import NamedTuple

from fieldmanual.games.dice import count_distinct_rolls, distinct_rolls

from .. import combat
from ..combat import Line
from ..placements import Stacks
from ..settings import GambleRules

OpenCard = tuple[int, int]
"""A value and a target."""
OpenLine = tuple[OpenCard, ...]
"""Sorted, since order no longer matters."""
Result = tuple[tuple[float, OpenLine], ...]
"""The lines that a placement may leave, each with its chance."""

# What happens to a card, as nested bits: a placement whose bits include another's is at least as good.
_STRIPPED, _TIED, _REMOVED = 0b001, 0b011, 0b111


class Choices(NamedTuple):
    results: tuple[Result, ...]
    rolls: tuple[tuple[float, tuple[int, ...]], ...]
    """For each class of rolls, its chance and the results worth choosing between."""


def open_card(value: int, defense: int, rules: GambleRules) -> OpenCard:
    return value, combat.target(value, defense, rules)


def open_line(line: Line, rules: GambleRules) -> OpenLine:
    return tuple(sorted(open_card(rules.value[card.rank], card.defense, rules) for card in line))


def survivor(card: OpenCard, rules: GambleRules) -> OpenCard:
    value, target = card
    return open_card(value, combat.defense_after_attack(target - value, rules), rules)


def count_placements(size: int, rules: GambleRules) -> int:
    """Over all rolls: the work of attack_choices."""
    return int(count_distinct_rolls(rules.attack_dice, rules.sides) * size**rules.attack_dice)


def count_remnants(line: OpenLine, rules: GambleRules) -> int:
    """How many lines attacks can turn this one into."""
    return prod(2 + (survivor(card, rules) != card) for card in line)


def attack_result(line: Line, stacks: Stacks, rules: GambleRules) -> Result:
    cards = tuple(open_card(rules.value[card.rank], card.defense, rules) for card in line)
    return _result(cards, sum(_effects(cards[at], at, rules)[sum(dice)] for at, dice in stacks), rules)


@lru_cache(maxsize=8192)
def attack_choices(line: OpenLine, rules: GambleRules) -> Choices:
    columns, spans = _totals(len(line), rules.attack_dice, rules.sides)
    effects: Iterable[int] = map(_effects(line[0], 0, rules).__getitem__, columns[0])
    for place in range(1, len(line)):
        effects = map(add, effects, map(_effects(line[place], place, rules).__getitem__, columns[place]))
    by_placement = list(effects)
    classes: dict[tuple[int, ...], float] = {}
    for chance, span in spans:
        useful = _undominated(frozenset(by_placement[span]))
        classes[useful] = classes.get(useful, 0.0) + chance
    index = {effect: at for at, effect in enumerate({effect for useful in classes for effect in useful})}
    return Choices(
        tuple(_result(line, effect, rules) for effect in index),
        tuple((chance, tuple(map(index.__getitem__, useful))) for useful, chance in classes.items()),
    )


@lru_cache(maxsize=1024)
def defense_choices(line: OpenLine, rules: GambleRules) -> Choices:
    """A die goes down only where it raises the target: a lower one never helps."""
    highest: Counter[tuple[int, ...]] = Counter()
    for dice, ways in distinct_rolls(rules.defense_dice, rules.sides):
        highest[(dice + (0,) * len(line))[: len(line)]] += ways
    index: dict[OpenLine, int] = {}
    classes: Counter[tuple[int, ...]] = Counter()
    for dice, ways in highest.items():
        lines = {
            tuple(sorted(max(card, open_card(card[0], die, rules)) for card, die in zip(line, order)))
            for order in set(permutations(dice))
        }
        classes[tuple(sorted(index.setdefault(after, len(index)) for after in lines))] += ways
    rolls = tuple((ways / highest.total(), choice) for choice, ways in classes.items())
    return Choices(tuple(((1.0, after),) for after in index), rolls)


@lru_cache(maxsize=16)
def _totals(size: int, count: int, sides: int) -> tuple[list[tuple[int, ...]], list[tuple[float, slice]]]:
    """The total on each card under every placement of every roll: a column a card, a span of rows a roll."""
    rows: list[tuple[int, ...]] = []
    spans = []
    for dice, ways in distinct_rolls(count, sides):
        totals = {(0,) * size}
        for die in dice:
            totals = {(*row[:at], row[at] + die, *row[at + 1 :]) for row in totals for at in range(size)}
        spans.append((ways / sides**count, slice(len(rows), len(rows) + len(totals))))
        rows += totals
    return list(zip(*rows)), spans


@lru_cache(maxsize=4096)
def _effects(card: OpenCard, place: int, rules: GambleRules) -> tuple[int, ...]:
    """By total, shifted to the card's place."""
    missed = _STRIPPED if survivor(card, rules) != card else 0
    bits = {combat.STAYS: missed, combat.ROLL_OFF: _TIED, combat.REMOVED: _REMOVED}
    return 0, *(bits[combat.verdict(total, card[1], rules)] << 3 * place for total in range(1, rules.best_roll + 1))


@lru_cache(maxsize=65_536)
def _undominated(effects: frozenset[int]) -> tuple[int, ...]:
    kept: list[int] = []
    for effect in sorted(effects, reverse=True):
        if all(effect | better != better for better in kept):
            kept.append(effect)
    return tuple(kept)


def _result(line: OpenLine, effect: int, rules: GambleRules) -> Result:
    kept, tied = [], []
    for card in line:
        bits, effect = effect & _REMOVED, effect >> 3
        if bits == _TIED:
            tied.append(((), (survivor(card, rules),)))
        elif bits != _REMOVED:
            kept.append(survivor(card, rules) if bits else card)
    return tuple((0.5 ** len(tied), tuple(sorted(sum(held, tuple(kept))))) for held in product(*tied))
