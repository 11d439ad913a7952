"""The JavaScript of Odds on one line, against Python's advisor on positions drawn under drawn rules."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fieldmanual.builtin.generals_gamble import notation
from fieldmanual.builtin.generals_gamble.advisor.advisor import SKIMMING, Advisor
from fieldmanual.builtin.generals_gamble.advisor.book import book_for
from fieldmanual.builtin.generals_gamble.advisor.typed_table import shown_advice
from fieldmanual.builtin.generals_gamble.advisor.ways import different_ways
from fieldmanual.builtin.generals_gamble.combat import Card
from fieldmanual.builtin.generals_gamble.odds.chances import Chances
from fieldmanual.builtin.generals_gamble.placements import to_stacks
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.games.dice import roll
from fieldmanual.text.words import percent
from samples import DEFAULT, DIG_IN, SKIRMISH, places_of, small_rules
from tests.support.quick_answers import Asked, quick_answers


def drawn(rules, rng, most=12):
    size = rng.choice([rng.randint(1, 5), rng.randint(1, most)])
    ranks = rng.sample(list(Counter(rules.deck).elements()), most)
    down, guarded = rng.random(), rng.choice([0, 0.4]) if rules.defense_dice else 0
    line = []
    for rank in ranks[:size]:
        die = rng.choice(rules.defense_faces) if rng.random() < guarded else 0
        line.append(Card("?", False, die) if rng.random() < down else Card(rank, True, die))
    return Asked(tuple(line), tuple(ranks[size : rng.randint(size, most)]), roll(rules.attack_dice, rules.sides, rng))


def as_the_advisor_shows(rules, asked, stacks):
    table = {
        "enemies": [notation.format_line(asked.line)],
        "mine": "",
        "gone": " ".join(asked.gone),
        "turn": "attack",
        "dice": " ".join(map(str, asked.dice)),
    }
    laid = {"opponent": 0, "places": places_of(asked.dice, stacks)}
    return shown_advice(rules, table, False, 1, laid=laid)["laid"]


def check(rules, positions):
    for asked, reply in zip(positions, quick_answers({rules: positions}), strict=True):
        size, position = len(asked.line), asked.position(rules)
        stacks = reply["stacks"][:size]
        assert sorted(die for on in stacks for die in on) == sorted(asked.dice)
        shown = as_the_advisor_shows(rules, asked, stacks)
        assert (reply["headline"], reply["words"]) == (shown["headline"], shown["words"])
        assert reply["remove"][:size] == shown["remove"]
        assert reply["tags"][:size] == [text if on else "" for text, on in zip(shown["remove_text"], stacks)]
        assert reply["kills"] == shown["kills"][: len(reply["kills"])]
        assert sum(map(Fraction, reply["kills"])) == 1
        for card, text in zip(asked.line, reply["before"]):
            pool = ((rules.value[card.rank], 1),) if card.face_up else position.unseen
            assert text == percent(Chances(rules).removal(pool, card.defense, rules.attack_dice))
        if not book_for(rules) or size > 5:
            by_costs = Advisor(position, SKIMMING._replace(best_only=False))
            best, ours = by_costs.compare(asked.dice, 0, to_stacks(stacks))
            assert ours.turns == pytest.approx(best.turns, abs=1e-4)
            ways = [by_costs.compare(asked.dice, 0, to_stacks(way))[1] for way in reply["ways"]]
            assert different_ways(by_costs, ways) == ways


@pytest.mark.slow
@settings(max_examples=25)
@given(small_rules(), st.integers(0, 10**6))
def test_under_any_rules_it_gives_the_advisors_chances_words_and_costs(rules, seed):
    rng = Random(seed)
    check(rules, [drawn(rules, rng) for _ in range(8)])


@pytest.mark.slow
@pytest.mark.parametrize("rules", [DEFAULT, DIG_IN, SKIRMISH], ids=["original", "dig-in", "skirmish"])
def test_so_it_does_under_the_named_rules(rules):
    rng = Random(1)
    check(rules, [drawn(rules, rng) for _ in range(30)])


@pytest.mark.slow
def test_so_it_does_with_the_most_dice_and_cards():
    rules, rng = GambleRules(attack_dice=6, sides=20, cap=40, decks=4), Random(2)
    spread = Asked(tuple(Card("?", False, die) for die in range(12)), (), (20, 17, 13, 9, 9, 4))
    check(rules, [spread, *(drawn(rules, rng) for _ in range(3))])


def test_where_the_book_reaches_it_is_the_best_and_elsewhere_it_says_about():
    rng = Random(4)
    positions = [drawn(DEFAULT, rng)._replace(gone=()) for _ in range(150)]
    kinds = Counter()
    for asked, reply in zip(positions, quick_answers({DEFAULT: positions})):
        is_in_the_book = len(asked.line) <= 5 and not any(card.defense for card in asked.line)
        has_choice = len(asked.line) > 1 and reply["headline"] != "Nothing can fall"
        has_choice &= "clears the line" not in reply["words"]
        assert reply["estimated"] == (has_choice and not is_in_the_book)
        kinds[reply["estimated"]] += 1
        if not reply["estimated"]:
            best, ours = Advisor(asked.position(DEFAULT)).compare(asked.dice, 0, to_stacks(reply["stacks"]))
            assert ours.turns == pytest.approx(best.turns, abs=1e-6)
    assert min(kinds[True], kinds[False]) > 30
