import pytest

from fieldmanual.builtin.veterans_of_war import game as veterans
from fieldmanual.builtin.veterans_of_war.game import Army, Fought, Sent, State
from fieldmanual.builtin.veterans_of_war.settings import VeteransRules


def sending(red, black, to_win=13):
    return State(VeteransRules(to_win), (red, black), "send")


def after(state, *events):
    for event in events:
        state = veterans.apply(state, event)
    return state


ACE = Sent(((14, True),))


def test_only_reserves_that_have_fought_retire():
    state = after(sending(Army((4,), (9, 14), out=(2,)), Army((), (14,), out=(3,))), ACE, ACE, Fought())
    assert state.armies == (Army(fresh=(2, 4, 14), veterans=(9,)), Army(fresh=(3, 14)))
    assert (state.phase, state.campaign) == ("shuffle", 2)


def test_nobody_retires_when_both_run_out_together():
    state = after(sending(Army((), (14,)), Army((), (14,))), ACE, ACE, Fought())
    assert [army.veterans for army in state.armies] == [(), ()]


def test_passing_the_count_wins_too():
    state = after(sending(Army((), (14,)), Army((), (5, 6, 7, 14)), to_win=2), ACE, ACE, Fought())
    assert (state.phase, veterans.winners(state)) == ("over", (1,))


def test_the_second_to_choose_learns_nothing_of_the_first_choice():
    state = sending(Army((4,), (9, 14)), Army((), (14,)))
    assert veterans.view(after(state, ACE), 1) == veterans.view(after(state, Sent(((4, False),))), 1)


@pytest.mark.parametrize(("order", "cause"), [((), "Send in 1"), (((4, True),), "still hold")])
def test_a_wrong_order_is_refused(order, cause):
    with pytest.raises(ValueError, match=cause):
        after(sending(Army((4,), (14,)), Army((), (14,))), Sent(order))
