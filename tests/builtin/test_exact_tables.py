from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import permutations, product

import pytest
from hypothesis import example, given

from fieldmanual import odds
from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.combat import Card
from fieldmanual.builtin.generals_gamble.odds.chances import Chances
from fieldmanual.builtin.generals_gamble.odds.tables import gamble_tables, quick_odds
from fieldmanual.builtin.veterans_of_war import odds as veterans_exact
from fieldmanual.games.dice import sum_counts
from fieldmanual.tables.convolution import dice_sums
from fieldmanual.tables.draws import exactly, nested_rook_numbers
from samples import DEFAULT, small_rules
from tests.support import icepool_odds


def published(rules):
    return {table.id: [list(row.cells) for row in table.rows] for table in gamble_tables(Chances(rules, dice_sums))}


def enumerated(rules):
    """Every roll, each attack resolved by the engine."""

    @cache
    def attack(rank, guard, total):
        state = engine.State(rules, False, ((Card("2"),), (Card(rank, True, guard), Card("2"))), ((), ()), "place")
        state = engine.apply(state._replace(action="attack", dice=(total,)), engine.Placed(1, ((total,), ())))
        return {True: Fraction(1), None: Fraction(1, 2), False: Fraction(0)}[state.strikes[0].removed]

    def rolls(count):
        return product(range(1, rules.sides + 1), repeat=count)

    @cache
    def fates(ranks, guard, count):
        totals = Counter(map(sum, rolls(count)))
        found = Counter()
        for rank, total in product(ranks, totals):
            found[attack(rank, guard, total)] += Fraction(totals[total], totals.total() * len(ranks))
        return [found[1], found[Fraction(1, 2)], found[0]]

    def removal(ranks, guard, count=rules.attack_dice):
        win, tie, _ = fates(ranks, guard, count)
        return win + Fraction(tie) / 2

    def face_down(ranks):
        totals = range(1, rules.best_roll + 1)
        return [[sum(attack(rank, g, total) for rank in ranks) / len(ranks) for g in guards] for total in totals]

    def pair(first, second):
        @cache
        def best(dice):
            shares = {sum(some) for some in product(*((0, die) for die in dice))} - {0, sum(dice)}
            return max((attack(first, 0, a) * attack(second, 0, sum(dice) - a) for a in shares), default=0)

        found = Counter(tuple(sorted(dice)) for dice in rolls(rules.attack_dice))
        return Fraction(sum(ways * best(dice) for dice, ways in found.items()), found.total())

    def turns(rank, guard):
        again = removal((rank,), guard if rules.defense_stays else 0)
        return 1 + (1 - removal((rank,), guard)) / again

    deck, guards = tuple(Counter(rules.deck).elements()), [0, *rules.defense_faces]
    pools, counts = [(rank,) for rank in rules.deck] + [deck], range(1, rules.attack_dice + 1)
    return {
        "remove": [[removal(pool, 0, count) for count in counts] for pool in pools],
        **{f"split-{count}": [fates(pool, 0, count) for pool in pools] for count in counts},
        **({"defense": [[removal(pool, guard) for guard in guards] for pool in pools]} if rules.defense_dice else {}),
        "face-down": face_down(deck),
        **({"face-down-no-jokers": face_down([rank for rank in deck if rank != "Joker"])} if rules.jokers else {}),
        "pairs": [[pair(first, second) for second in rules.deck] for first in rules.deck],
        "turns": [[turns(rank, guard) for guard in guards] for rank in rules.deck],
    }


@pytest.mark.slow
@given(small_rules())
@example(DEFAULT)
def test_every_table_equals_brute_force_through_the_engine_and_icepool(rules):
    assert published(rules) == enumerated(rules) == icepool_odds.tables(rules)


@given(small_rules())
def test_quick_odds_repeat_the_tables(rules):
    tables, quick = published(rules), quick_odds(Chances(rules))
    for at, (_, by_guard) in enumerate(quick["cards"]):
        answers = [quick["answers"][index] for index in by_guard]
        assert [Fraction(exact) for _, exact in answers[0]["dice"]] == tables["remove"][at]
        if rules.defense_dice:
            assert [Fraction(answer["dice"][-1][1]) for answer in answers] == tables["defense"][at]
    assert [[Fraction(exact) for _, exact in row] for row in zip(*(a["totals"] for a in answers))] == tables[
        "face-down"
    ]


@pytest.mark.parametrize(
    ("card", "gone", "chances"),
    [
        ("A", "", "11/12 1 1"),
        ("5", "", "1/4 7/9 209/216"),
        ("9", "", "0 2/9 295/432"),
        ("K", "", "0 0 91/432"),
        ("9+4", "", "0 0 91/432"),
        ("Joker", "", "0 0 5/72"),
        ("K+6", "", "0 0 1/432"),
        ("?", "", "2/9 13/27 235/324"),
        ("?", "Joker Joker", "3/13 1/2 1405/1872"),
    ],
)
def test_the_reference_odds(card, gone, chances):
    assert odds(card, gone=gone)["remove"] == dict(zip("123", chances.split()))


def test_scipy_and_the_browser_count_alike():
    for count, sides in product(range(1, 7), range(2, 21)):
        assert dice_sums(count, sides) == list(sum_counts(count, sides))


def test_counts_that_would_overflow_are_refused():
    with pytest.raises(OverflowError):
        dice_sums(15, 20)


def test_the_opening_pass_of_veterans_matches_the_reference():
    ties, survivors = veterans_exact.opening_ties(), veterans_exact.opening_survivors()
    assert ties[0] == Fraction(171812813268604567, 1321253749015200000)
    assert [round(float(chance), 6) for chance in ties[:5]] == [0.130038, 0.270443, 0.276075, 0.184214, 0.090267]
    assert [sum(count * chance for count, chance in enumerate(each)) for each in (ties, survivors)] == [2, 12]


def test_survivors_are_counted_as_brute_force_counts_them():
    army = [2, 2, 3, 3, 4, 4, 5]
    wins = Counter(sum(a > b for a, b in zip(army, order)) for order in permutations(army))
    rooks = nested_rook_numbers([sum(card > enemy for enemy in army) for card in army])
    assert exactly(rooks, len(army)) == [wins[count] for count in range(len(army) + 1)]
