from fractions import Fraction

import pytest

from fieldmanual.text.words import decimal, how_often, percent


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (Fraction(0), "0%"),
        (Fraction(1), "100%"),
        (Fraction(1, 16), "6.3%"),
        (Fraction(9, 16), "56.3%"),
        (Fraction(1, 2000), "0.1%"),
        (Fraction(1, 2001), "<0.1%"),
        (Fraction(1999, 2000), ">99.9%"),
    ],
)
def test_percentages_round_half_up_and_never_to_certainty(chance, text):
    assert percent(chance) == text


def test_a_negative_that_rounds_to_nothing_has_no_sign():
    assert (decimal(-0.01), decimal(-1.25)) == ("0.0", "−1.3")


def test_a_chance_reads_as_about_unless_it_is_exact():
    assert how_often(Fraction(91, 432)) == "about one time in five"
    assert how_often(Fraction(5, 6)) == "five times in six"
