from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fieldmanual.builtin.generals_gamble.notation import format_line, parse_line
from fieldmanual.games.dice import parse_dice
from samples import DEFAULT


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("king, ace;T", "K A 10"),
        ("KH 10♠ q♥️ 2d as", "K 10 Q 2 A"),
        ("9 + 4  x+4", "9+4 ?+4"),
        ("j Jk JOKER jack 1", "J Joker Joker J A"),
        ("(K)+4 ( k + 4 )", "(K)+4 (K)+4"),
        ("???", "? ? ?"),
        ("queen of hearts\u00a0six", "Q 6"),
        ("９＋４ ？", "9+4 ?"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, clean):
    assert format_line(parse_line(typed, DEFAULT)) == clean
    assert format_line(parse_line(clean, DEFAULT)) == clean


@pytest.mark.parametrize("typed", ["9+7", "9+0", "9+", "(K", "K)", "Z", "(K+1)+2", "+4", "0"])
def test_what_is_not_a_card_is_refused(typed):
    with pytest.raises(ValueError, match=r"card|die"):
        parse_line(typed, DEFAULT)


@pytest.mark.parametrize("typed", ["6 4 2", "6,4,2", "6-4-2", "642", " 6, 4,  2 ", "6+4+2"])
def test_dice_are_read_as_people_type_them(typed):
    assert parse_dice(typed, 3, 6) == (6, 4, 2)


@pytest.mark.parametrize(
    ("typed", "sides", "cause"),
    [
        ("12", 6, "total"),
        ("7", 6, "total"),
        ("642", 12, "spaces"),
        ("6 4", 6, "three dice"),
        ("a b c", 6, "not a roll"),
    ],
)
def test_what_is_not_a_roll_is_refused(typed, sides, cause):
    with pytest.raises(ValueError, match=cause):
        parse_dice(typed, 3, sides)


@given(st.text("AKQJTx?0123456789+() ,♠²\n"))
def test_any_text_round_trips_or_gets_one_line(typed):
    try:
        line = parse_line(typed, DEFAULT)
    except ValueError as error:
        assert "\n" not in str(error)
    else:
        assert parse_line(format_line(line), DEFAULT) == line


@given(st.text("0123456789+-, x²٣\n") | st.text(), st.integers(1, 4), st.sampled_from([6, 12]))
def test_any_text_is_a_legal_roll_or_gets_a_message(typed, count, sides):
    with suppress(ValueError):
        dice = parse_dice(typed, count, sides)
        assert len(dice) == count
        assert all(1 <= die <= sides for die in dice)
