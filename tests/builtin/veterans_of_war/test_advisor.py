from fractions import Fraction
from functools import cache
from itertools import combinations, permutations
from statistics import fmean, pvariance

import pytest

from fieldmanual.builtin.veterans_of_war import game as veterans
from fieldmanual.builtin.veterans_of_war.advisor import advisor, endgame
from fieldmanual.builtin.veterans_of_war.advisor.reserves import parse_army, reserves_advice
from fieldmanual.builtin.veterans_of_war.advisor.stakes import HeadCount, Score
from fieldmanual.builtin.veterans_of_war.game import Army, Fought, Sent, State
from fieldmanual.builtin.veterans_of_war.host import wins_if_shuffled
from fieldmanual.builtin.veterans_of_war.settings import VeteransRules


@cache
def brute_force(state):
    """Red's net veterans, by playing every choice and every order through the engine."""
    if state.campaign > 1:
        return len(state.armies[0].veterans) - len(state.armies[1].veterans)
    red, black = (army.soldiers for army in state.armies)
    size, worths = veterans.to_send(state), []
    for ours in combinations(red, size):
        for theirs in combinations(black, size):
            results = []
            for order in permutations(theirs):
                after = state
                for event in (Sent(ours), Sent(order), *[Fought()] * size):
                    after = veterans.apply(after, event)
                results.append(brute_force(after))
            worths.append(Fraction(sum(results), len(results)))
    return max(worths) if len(red) > len(black) else min(worths)


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [("4* 9 A", "A"), ("4 6 10 K A", "Q K A"), ("2* 5* 9 K A", "7 A"), ("J A", "3* 8 Q A"), ("5 9 K", "5 9 K")],
)
def test_a_solved_endgame_equals_brute_force(mine, theirs):
    armies = parse_army(mine), parse_army(theirs)
    piles = tuple(
        Army(*(tuple(card for card, fought in army if fought == want) for want in (False, True))) for army in armies
    )
    assert endgame.worth(*armies, HeadCount()) == brute_force(State(VeteransRules(), piles, "send"))


def test_a_simulated_choice_covers_the_solved_value():
    standoff = advisor.Standoff(parse_army("3 4 5 6 7 8 9 10 J Q A"), parse_army("K A"), Score(13))
    best = advisor.rank_choices(standoff)[0]
    assert best.margin > 0
    assert abs(best.win - 0.5 - endgame.choices(*standoff)[best.held]) <= 2 * best.margin + 0.01


def test_the_advisor_sheds_a_king_early_and_keeps_it_when_it_wins_the_game():
    assert reserves_advice(13, "3 K A", "A")["explanation"].startswith("Hold back 3 and Ace")
    assert reserves_advice(2, "3 K A", "A")["explanation"].startswith("Hold back 3 and King")


@pytest.mark.parametrize(
    ("to_win", "mine", "theirs", "headline", "reason"),
    [
        (13, "3 K A", "A", "Hold back 3 and Ace. Send in King.", "Lose the King on purpose"),
        (2, "3 K A", "A", "Hold back 3 and King. Send in Ace.", "enough to win the game"),
        (13, "2 3 K A", "9 10", "Hold back 2 and 3. Send in King and Ace, shuffled.", "so hold back your lowest"),
    ],
)
def test_the_advisor_names_the_cards_to_send_in_and_says_why(to_win, mine, theirs, headline, reason):
    advice = reserves_advice(to_win, mine, theirs)
    assert advice["explanation"] == f"{headline} {advice['reason']}"
    assert reason in advice["reason"]
    assert all(len(option["sent"]) == len(theirs.split()) for option in advice["options"])
    assert all(option["text"].startswith("You win the whole game") for option in advice["options"])
    assert not any(odd in option["text"] for option in advice["options"] for odd in ("about >", "about <"))


def test_the_advisor_refuses_an_impossible_army():
    with pytest.raises(ValueError, match="Your side has only 2 Kings, but 3 are listed"):
        reserves_advice(13, "K K", "A", "K")
    with pytest.raises(ValueError, match="Your side has one veteran, and"):
        reserves_advice(1, "K", "A", "2")


def test_luck_is_measured_against_every_pairing():
    ours, theirs = (3, 7, 7, 12, 14), (2, 7, 9, 13, 13)
    wins = [sum(a > b for a, b in zip(ours, order)) for order in permutations(theirs)]
    assert wins_if_shuffled(ours, theirs) == pytest.approx((fmean(wins), pvariance(wins)))


@pytest.mark.parametrize("theirs", ["Q 8", "Q 3", "J 9"])
def test_a_fresh_card_that_cannot_win_is_not_sent_in_to_retire(theirs):
    assert "must fight" not in reserves_advice(13, "K K 9 4 3*", theirs)["reason"]
