from fractions import Fraction

import pytest

from fieldmanual.builtin.war_of_1812 import game as war
from fieldmanual.builtin.war_of_1812.game import Attacked, Deployed, Predicted, Rolled, State
from fieldmanual.builtin.war_of_1812.odds import war_odds
from fieldmanual.builtin.war_of_1812.settings import WarRules


def deployed(sides, ouija):
    return war.apply(war.apply(State(WarRules(sides, ouija)), Deployed()), Deployed())


def roll(state, face):
    state = war.apply(state, Predicted(1)) if state.phase == "predict" else state
    return war.apply(war.apply(state, Attacked()), Rolled(face))


def test_a_correct_prediction_replaces_an_elimination():
    assert roll(deployed(6, "off"), 1).result == "eliminated"
    assert [roll(deployed(6, ouija), 1).phase for ouija in ("once", "every-roll")] == ["attack", "predict"]


def test_a_wrong_prediction_is_sudden_death_even_on_the_top_face():
    assert roll(deployed(6, "once"), 6).result == "sudden-death"


@pytest.mark.parametrize("ouija", ["off", "once", "every-roll"])
def test_one_side_is_a_stalemate_and_no_loop(ouija):
    state = roll(deployed(1, ouija), 1)
    assert (state.phase, war.to_act(state), war.winners(state)) == ("stalemate", None, ())
    assert war_odds(state.rules)[::3] == (0, None)


@pytest.mark.parametrize("sides", [2, 3, 6, 20])
@pytest.mark.parametrize("ouija", ["off", "once", "every-roll"])
def test_the_odds_are_those_of_every_way_the_engine_can_play(sides, ouija):
    live, chance, rolls, drinks, sudden = deployed(sides, ouija), Fraction(1), 0, 0, 0
    for _ in range(60):
        chance /= sides
        ends = [roll(live, face) for face in range(1, sides + 1)]
        (live,) = [state for state in ends if state.phase != "over"]
        ends.remove(live)
        rolls += chance * sum(state.rolls for state in ends)
        drinks += chance * sum(state.drinks for state in ends)
        sudden += chance * sum(state.result == "sudden-death" for state in ends)
    odds = war_odds(live.rules)
    assert list(map(float, (odds.rolls, odds.drinks, odds.sudden_death))) == pytest.approx([rolls, drinks, sudden])
