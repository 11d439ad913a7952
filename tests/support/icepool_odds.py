"""The same odds from icepool, sharing no code with the product: a rival for speed, and an oracle for the tests."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from typing import Any

import icepool

from fieldmanual.builtin.generals_gamble.combat import Line
from fieldmanual.builtin.generals_gamble.settings import GambleRules

Cells = list[list[Fraction]]
_TIE = {"roll-off": 1, "attacker": 2, "defender": 0}


def tables(rules: GambleRules) -> dict[str, Cells]:
    """Each distribution is made once, and each lookup remembered."""
    die, tie = icepool.d(rules.sides), _TIE[rules.ties]
    sums = [count @ die for count in range(1, rules.attack_dice + 1)]
    values = list(rules.value.values())
    deck = icepool.Die(values, times=list(rules.deck.values()))
    guards = [0, *rules.defense_faces]

    @cache
    def split(count: int, target: int) -> tuple[Fraction, ...]:
        return tuple(sums[count].probability(comparison, target) for comparison in (">", "==", "<"))

    def settled(above: Fraction, equal: Fraction, below: Fraction) -> list[Fraction]:
        outcomes = [above, Fraction(0), below]
        outcomes[2 - tie] += equal
        return outcomes

    @cache
    def removal(count: int, target: int) -> Fraction:
        above, equal, _ = split(count, target)
        return above + equal * tie / 2

    @cache
    def hidden_split(count: int, guard: int) -> tuple[Fraction, ...]:
        margin = sums[count] - (deck + guard).clip(max_outcome=rules.cap)
        return tuple(margin.probability(comparison, 0) for comparison in (">", "==", "<"))

    def hidden(count: int, guard: int) -> Fraction:
        above, equal, _ = hidden_split(count, guard)
        return above + equal * tie / 2

    def against(cards: Any) -> Cells:
        targets = [(cards + guard).clip(max_outcome=rules.cap) for guard in guards]
        return [
            [Fraction(2 * t.quantity("<", total) + tie * t.quantity(total), 2 * t.denominator()) for t in targets]
            for total in range(1, rules.best_roll + 1)
        ]

    counts, last = range(rules.attack_dice), rules.attack_dice - 1
    guarded = [[removal(last, min(value + guard, rules.cap)) for guard in guards] for value in values]
    found = {
        "remove": [[removal(n, value) for n in counts] for value in values] + [[hidden(n, 0) for n in counts]],
        **{f"split-{n + 1}": [*(settled(*split(n, v)) for v in values), settled(*hidden_split(n, 0))] for n in counts},
        "face-down": against(deck),
        "pairs": _pairs(die.pool(rules.attack_dice).expand(), values, tie),
        "turns": [[1 / p if rules.defense_stays else 1 + (1 - p) / row[0] for p in row] for row in guarded],
    }
    if rules.defense_dice:
        found["defense"] = [*guarded, [hidden(last, guard) for guard in guards]]
    if rules.jokers:
        found["face-down-no-jokers"] = against(icepool.Die(values[:-1]))
    return found


def _pairs(rolls: Any, values: list[int], tie: int) -> Cells:
    def splits(*dice: int) -> tuple[tuple[int, int], ...]:
        firsts = {sum(some) for some in product(*((0, die) for die in dice))}
        return tuple((first, sum(dice) - first) for first in sorted(firsts))

    shapes = list(rolls.map(splits, star=True).items())

    @cache
    def both(low: int, high: int) -> Fraction:
        quarters = sum(
            ways
            * max(
                ((2 if a > low else tie) * (2 if b > high else tie) for a, b in shape if a >= low and b >= high),
                default=0,
            )
            for shape, ways in shapes
        )
        return Fraction(quarters, 4 * rolls.denominator())

    return [[both(*sorted((first, second))) for second in values] for first in values]


def outcome_table(rules: GambleRules, line: Line, unseen: Counter[int], placements: Sequence[Sequence[int]]) -> Cells:
    """The chance of each number of kills, for each list of totals on the cards.

    Cards that an attack cannot tell apart are merged before dealing, and like attacks share one answer.
    """
    fates = [icepool.Die([0]), icepool.coin(1, 2), icepool.Die([1])]

    def fate(value: int, guard: int, total: int) -> int:
        target = min(value + guard, rules.cap)
        if total == target:
            return _TIE[rules.ties]
        return 2 if total > target else 0

    @cache
    def known(cards: tuple[int, ...]) -> Any:
        return sum((fates[card] for card in cards[1:]), fates[cards[0]]) if cards else fates[0]

    @cache
    def dealt(attacks: tuple[tuple[int, int], ...]) -> Any:
        if not attacks:
            return fates[0]
        kinds: Counter[tuple[int, ...]] = Counter()
        for value, count in unseen.items():
            kinds[tuple(fate(value, *attack) for attack in attacks)] += count

        def orders(hand: tuple[tuple[int, ...], ...]) -> Any:
            return icepool.Die([tuple(sorted(c[at] for at, c in enumerate(order))) for order in permutations(hand)])

        hands = icepool.Deck(kinds).deal(len(attacks)).expand()
        return hands.map(orders, star=False).map(known, star=False)

    @cache
    def row(faces: tuple[int, ...], attacks: tuple[tuple[int, int], ...]) -> list[Fraction]:
        kills = known(faces) + dealt(attacks)
        return [kills.probability(count) for count in range(rules.attack_dice + 1)]

    table = []
    for totals in placements:
        struck = [(card, total) for card, total in zip(line, totals) if total]
        faces = sorted(f for c, total in struck if c.face_up and (f := fate(rules.value[c.rank], c.defense, total)))
        table.append(row(tuple(faces), tuple(sorted((c.defense, total) for c, total in struck if not c.face_up))))
    return table
