from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fieldmanual import advise
from fieldmanual.builtin.generals_gamble import placements
from fieldmanual.builtin.generals_gamble.combat import Card
from fieldmanual.builtin.generals_gamble.engine import spread
from fieldmanual.builtin.generals_gamble.notation import parse_line
from fieldmanual.builtin.generals_gamble.odds.outcomes import Outcomes
from fieldmanual.games.dice import roll
from samples import DEFAULT, small_rules
from tests.support import icepool_odds


@pytest.mark.parametrize(
    ("enemy", "dice", "kills"),
    [
        ("? ? ?", [[6], [4], [2]], "184/477 220/477 68/477 5/477"),
        ("K 9+3 ? ?", [[], [], [6], [4, 2]], "67/204 659/1326 463/2652 0"),
        ("K 9 ?", [[], [6, 4], [2]], "0 23/26 3/26 0"),
    ],
)
def test_the_reference_outcomes(enemy, dice, kills):
    (option,) = [option for option in advise(enemy, roll="6 4 2")["options"] if option["dice"] == dice]
    assert option["kills"] == kills.split()


def test_every_card_seen_counts():
    (option,) = advise("?", roll="6 6 3", mine="(Joker)", gone="Joker")["options"]
    assert option["remove"] == ["1"]


@given(small_rules(), st.integers())
def test_outcomes_equal_brute_force_and_icepool(rules, seed):
    rng = Random(seed)
    pool = [rules.value[rank] for rank in rng.choices(list(rules.deck), k=5)]
    ranks = ("?", "?", "?", rng.choice(list(rules.deck)))
    line = tuple(Card(rank, rank != "?", rng.choice([0, 0, *rules.defense_faces[-2:]])) for rank in ranks)
    options = list(placements.distinct_placements(line, roll(rules.attack_dice, rules.sides, rng)))[-25:]
    totals = [list(map(sum, placements.to_placement(stacks, 4))) for stacks in options]
    tie = {"roll-off": (0, 1), "attacker": (1, 1), "defender": (0, 0)}[rules.ties]

    def brute_force(on):
        kills = Counter()
        for drawn in permutations(pool, 3):
            targets = [min(v + card.defense, rules.cap) for v, card in zip((*drawn, rules.value[ranks[3]]), line)]
            kills.update(map(sum, product(*(tie if a == b else (a > b,) * 2 for a, b in zip(on, targets)))))
        return [Fraction(kills[count], kills.total()) for count in range(rules.attack_dice + 1)]

    outcomes = Outcomes(rules, tuple(Counter(pool).items()))
    ours = [list(outcomes.kills(line, stacks)) for stacks in options]
    assert ours == list(map(brute_force, totals)) == icepool_odds.outcome_table(rules, line, Counter(pool), totals)


@pytest.mark.parametrize("text", ["? ? ? ?", "K K 9 ?", "K K+1 (K)", "5"])
@pytest.mark.parametrize("dice", [(6, 4, 2), (3, 3, 1), (2, 2, 2), (5, 5, 1, 1)])
@pytest.mark.parametrize("defending", [False, True])
def test_each_distinct_placement_appears_once_and_the_search_finds_the_best(text, dice, defending):
    line, rng = parse_line(text, DEFAULT), Random(0)
    every = [spread(dice, at, len(line)) for at in product(range(-defending, len(line)), repeat=len(dice))]
    legal = {placements.likeness(placements.to_stacks(p), line) for p in every if not defending or max(map(len, p)) < 2}
    listed = [placements.likeness(stacks, line) for stacks in placements.distinct_placements(line, dice, defending)]
    assert sorted(listed) == sorted(legal)

    gains = {(card, total): rng.uniform(-0.2, 1) for card in line for total in range(20)}
    best = placements.likeness(placements.best_placement(line, dice, lambda *key: gains[key], defending), line)
    scores = {like: sum(gains[card, sum(on)] for card, on in like) for like in legal}
    assert scores[best] == pytest.approx(max(scores.values()))

    leading = placements.leading_placements(line, dice, lambda *key: gains[key], 5, defending)
    found = list(dict.fromkeys(placements.likeness(stacks, line) for stacks in leading))
    assert [scores[like] for like in found] == pytest.approx(sorted(scores.values(), reverse=True)[:5])
