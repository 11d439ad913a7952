import pytest

from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.engine import Declared, Placed, Rolled, State
from fieldmanual.builtin.generals_gamble.notation import format_line, parse_line
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.games.contract import Setup
from samples import DEFAULT, LASTING


def table(*lines, rules=DEFAULT, short=False):
    return State(rules, short, tuple(parse_line(line, rules) for line in lines), ((),) * len(lines), "declare")


def turn(state, action, seat, placement, roll=None):
    for event in (Declared(action), Rolled(roll or sum(placement, ())), Placed(seat, placement)):
        state = engine.apply(state, event)
    return state


def test_only_attacked_cards_turn_up_and_only_beaten_ones_go():
    state = turn(table("2", "(K) (9) (7)"), "attack", 1, ((), (6, 4), (2,)))
    assert (format_line(state.lines[1]), state.fallen[1], state.seat) == ("(K) 7", ("9",), 1)


def test_roll_offs_go_left_to_right_and_equal_rolls_repeat():
    state = turn(table("2", "(5) (6) K"), "attack", 1, ((5,), (3, 3), ()))
    for dice in ((4, 4), (1, 2), (6, 5)):
        assert state.phase == "roll-off"
        state = engine.apply(state, Rolled(dice))
    assert format_line(state.lines[1]) == "5 K"


@pytest.mark.parametrize(("ties", "left"), [("attacker", "K"), ("defender", "10 K")])
def test_a_house_rule_can_settle_ties(ties, left):
    state = turn(table("2", "10 K", rules=GambleRules(ties=ties)), "attack", 1, ((4, 3, 3), ()))
    assert format_line(state.lines[1]) == left


def test_three_sixes_only_tie_a_capped_king():
    assert turn(table("2", "K+6"), "attack", 1, ((6, 6, 6),)).phase == "roll-off"


@pytest.mark.parametrize(("rules", "left"), [(DEFAULT, "9 Q+1"), (LASTING, "9+4 Q+1")])
def test_a_failed_attack_strips_the_defense_die_unless_it_lasts(rules, left):
    assert format_line(turn(table("2", "(9)+4 Q+1", rules=rules), "attack", 1, ((1, 1, 1), ())).lines[1]) == left


def test_a_defense_die_may_replace_another_or_stay_unplaced():
    assert format_line(turn(table("(9)+4 Q+1", "2"), "defend", 0, ((2,), ()), (2, 5)).lines[0]) == "(9)+2 Q+1"


@pytest.mark.parametrize(
    ("action", "seat", "placement", "roll", "cause"),
    [
        ("attack", 1, ((6, 4), ()), (6, 4, 2), "must be placed"),
        ("attack", 0, ((6, 4, 2), ()), (6, 4, 2), "opponent"),
        ("attack", 1, ((7, 4, 2), ()), (7, 4, 2), "1 to 6"),
        ("defend", 0, ((6, 4), ()), (6, 4), "at most one"),
        ("defend", 0, ((6,), (6,)), (6, 4), "not the dice"),
        ("defend", 1, ((6,), ()), (6, 4), "your own"),
    ],
)
def test_illegal_moves_are_refused(action, seat, placement, roll, cause):
    with pytest.raises(ValueError, match=cause):
        turn(table("2 3", "4 5"), action, seat, placement, roll)


def test_without_defense_dice_there_is_no_defend():
    assert list(engine.legal_moves(table("2", "3", rules=GambleRules(defense_dice=0)))) == [Declared("attack")]


def test_only_those_tied_for_highest_roll_again_to_start():
    state = table("2", "3", "4")._replace(phase="start-roll", contenders=(0, 1, 2))
    state = engine.apply(engine.apply(state, Rolled((5, 2, 5))), Rolled((1, 3)))
    assert (state.phase, state.seat) == ("declare", 2)


def test_a_player_who_is_out_is_skipped_or_ends_a_short_game():
    assert turn(table("2", "3", "4 5"), "attack", 1, ((6, 6, 6),)).seat == 2
    assert engine.winners(turn(table("2", "3", "4 5", short=True), "attack", 1, ((6, 6, 6),))) == (2,)


def test_a_view_shows_my_cards_and_everyones_dice():
    view = engine.view(table("(K)+1", "(Q)+2 9"), 0)
    assert list(map(format_line, view.lines)) == ["(K)+1", "?+2 9"]


def test_a_deal_needs_enough_cards():
    with pytest.raises(ValueError, match="need 55 cards"):
        engine.start(Setup(players=11))
