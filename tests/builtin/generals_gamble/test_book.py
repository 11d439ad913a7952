from dataclasses import replace
from random import Random

import pytest

from fieldmanual import advise
from fieldmanual.builtin.generals_gamble.advisor import clearing
from fieldmanual.builtin.generals_gamble.advisor.advisor import AT_ONCE, Advisor
from fieldmanual.builtin.generals_gamble.advisor.book import Book, book_for
from fieldmanual.builtin.generals_gamble.advisor.book_race import Deck
from fieldmanual.builtin.generals_gamble.advisor.open_lines import open_line
from fieldmanual.builtin.generals_gamble.notation import parse_line
from fieldmanual.builtin.generals_gamble.position import from_text
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies import book_writer
from samples import DEFAULT, LASTING
from tests.support.play_outs import played_out

BOOK = book_for(DEFAULT)


def line(text):
    return parse_line(text, DEFAULT)


@pytest.mark.parametrize(
    ("cards", "turns"),
    [
        ("? ? ? ? ?", 8.858825),
        ("Joker ? ? ? ?", 17.987606),
        ("A 5 9 Q K", 7.614565),
        ("10 10 ?", 5.068963),
        ("3 9 K", 5.471773),
        ("K 9 ?", 6.624986),
        ("K 9 ? ?", 8.040403),
    ],
)
def test_the_book_matches_the_reference(cards, turns):
    assert BOOK.turns(BOOK.key(line(cards))) == pytest.approx(turns, abs=1e-6)


def test_the_shipped_book_has_every_line_and_has_not_gone_stale():
    assert len(BOOK.lines) - 1 == 15_503
    assert BOOK.header["fingerprint"] == book_writer.fingerprint(DEFAULT), "Run python -m benchmarks.book"


def test_one_die_a_card_opens_best_up_to_13_and_one_stack_from_14():
    for dice, _ in BOOK.rolls:
        expected = 2 if dice in ((6, 6, 1), (6, 6, 2)) else 3 if sum(dice) < 14 else 1
        assert len(BOOK.best(line("? ? ? ? ?"), dice)) == expected


def test_all_three_belong_on_a_ten():
    best, *others = advise("10 10 ?", roll="5 4 1")["options"]
    (on_the_last,) = [option for option in others if option["dice"] == [[], [], [5, 4, 1]]]
    assert best["dice"] == [[5, 4, 1], [], []]
    assert best["turns"] - on_the_last["turns"] == pytest.approx(0.249, abs=5e-4)


@pytest.mark.parametrize("cards", ["K", "Joker 2", "3 9 K", "7 8 9 10"])
def test_a_face_up_lines_clock_is_that_of_the_plain_solver(cards):
    theirs = clearing.clock(open_line(line(cards), DEFAULT), DEFAULT, 128)
    assert Deck(BOOK, DEFAULT).clock(line(cards)) == pytest.approx(theirs, abs=1e-4)


@pytest.mark.parametrize("cards", ["K+5", "9+4 4", "Joker+1 J 8", "7+6 Q 2"])
def test_a_defense_die_in_a_short_line_adds_what_the_plain_solver_says(cards):
    key = BOOK.key(line(cards))
    truth = clearing.plan(open_line(line(cards), DEFAULT), DEFAULT).turns
    assert BOOK.turns(key) + BOOK.delay(key, BOOK.guards(line(cards))) == pytest.approx(truth, abs=0.003)


@pytest.mark.parametrize(
    ("enemy", "mine", "gone", "win"),
    [
        ("Q 5 8", "J (4) (2)", "A A 2 9", 0.564),
        ("4 5 ? ?", "6 3 (4) (5)", "2 A", 0.428),
        ("10 7 K ? ?", "10 Q (J) (Q)", "3", 0.663),
        ("9 9 J 8 5", "Q 4 (10) (6)", "K", 0.450),
        ("? ? ? ? ?", "(K) (9) (5) (Q) (3)", "", 0.688),
        ("? ? ? ? ?", "(Joker) (Joker) (2) (3) (4)", "", 0.948),
    ],
)
def test_the_chance_of_winning_matches_the_references_play_outs(enemy, mine, gone, win):
    answer = advise(enemy, mine=mine, gone=gone)
    assert (answer["win"], answer["rough"]) == (pytest.approx(win, abs=0.005), False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("enemy", "mine", "gone"),
    [
        ("? ?", "K 9", "Joker Joker K K Q Q"),
        ("9+6 ?+5", "(Q) 7", ""),
        ("J 4", "(10)+6 5+4", ""),
        ("8 ?", "? 9", ""),
        ("K+6 3 9+3", "8 (3) 10", ""),
        ("2+4 ?", "6 7 9", ""),
    ],
)
def test_it_counts_cards_seen_and_defense_dice_as_play_outs_do(enemy, mine, gone):
    position = from_text(DEFAULT, [enemy], mine, gone)
    truth, error = played_out(position, Random(0), 4000)
    assert Advisor(position, AT_ONCE).decide().wins["attack"] == pytest.approx(truth, abs=0.005 + 3 * error)


def test_the_chance_before_the_roll_is_the_average_of_those_after_it():
    advisor = Advisor(from_text(DEFAULT, ["K 4 ?"], "(J) 8 (3)", "Joker"), AT_ONCE)
    after = sum(ways * advisor.attack(dice).options[0].win for dice, ways in BOOK.rolls) / 216
    assert after == pytest.approx(advisor.decide().wins["attack"], abs=0.005)


def test_the_book_serves_only_rules_under_which_attacking_is_the_same():
    assert book_for(replace(DEFAULT, deal=3, decks=2, defense_dice=0))
    assert not any(map(book_for, (LASTING, replace(DEFAULT, jokers=0), replace(DEFAULT, ties="attacker"))))
    assert advise("? " * 11, mine="K")["rough"]


@pytest.mark.slow
def test_house_rules_get_a_book_that_agrees_with_the_plain_solver():
    rules = GambleRules(
        attack_dice=2, sides=8, cap=16, ties="attacker", values=replace(DEFAULT.values, ace=13, joker=14)
    )
    assert book_writer.can_write(rules)
    assert not book_writer.can_write(replace(rules, attack_dice=4))
    book, cards = Book(rules, book_writer.write(rules)), parse_line("A K 2 9 Joker", rules)
    assert book.turns(book.key(cards)) == pytest.approx(clearing.plan(open_line(cards, rules), rules).turns, abs=1e-6)
