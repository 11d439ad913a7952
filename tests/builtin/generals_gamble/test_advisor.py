from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fieldmanual import advise
from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.advisor import clearing, explain
from fieldmanual.builtin.generals_gamble.advisor.advisor import AT_ONCE, SKIMMING, Advisor
from fieldmanual.builtin.generals_gamble.advisor.costs import Costs, target_cost
from fieldmanual.builtin.generals_gamble.advisor.evaluators.by_costs import ByRace
from fieldmanual.builtin.generals_gamble.advisor.players import PLAYERS
from fieldmanual.builtin.generals_gamble.advisor.thumb import attack_by_thumb
from fieldmanual.builtin.generals_gamble.combat import Card
from fieldmanual.builtin.generals_gamble.commands import terminal
from fieldmanual.builtin.generals_gamble.position import from_text, from_view, unseen_after
from fieldmanual.builtin.generals_gamble.settings import CardValues, GambleRules
from fieldmanual.builtin.generals_gamble.studies import simulated_games
from fieldmanual.games.contract import CHANCE, Setup
from fieldmanual.games.dice import distinct_rolls, roll
from samples import DEFAULT, LASTING, ROOT, small_rules

LASTING_FILE = ROOT / "examples/lasting-defense.toml"


def test_a_big_roll_goes_on_the_big_card_not_on_three_small_ones():
    best = advise("2 3 4 Joker ?", roll="6 6 5")["options"][0]
    assert best["dice"] == [[], [], [], [6, 6, 5], []]


def test_a_spare_die_turns_a_card_up():
    assert advise("K 9 ?", roll="6 4 1")["options"][0]["dice"] == [[], [6, 4], [1]]


def test_costs_follow_the_rules_in_force():
    assert target_cost(15, DEFAULT) == pytest.approx(11.23, rel=0.1)
    assert target_cost(15, GambleRules(sides=8, cap=24)) < 3


def test_hidden_cards_make_it_an_estimate():
    assert advise("?", mine="K")["method"] == advise("K", mine="(K)")["method"] == "estimate"
    assert "win" not in advise("K", roll="642")["options"][0]


def test_only_a_certain_win_is_reported_as_certain():
    assert advise("A", mine="K 9")["win"] == advise("?", mine="K", roll="666")["options"][0]["win"] == 1
    assert 0 < advise("? " * 30, mine="(A)")["win"] < 1e-3


def test_with_several_opponents_each_option_names_one_and_has_a_win_only_with_my_line():
    with_mine, without = (advise(["K K", "2 9"], roll="642", mine=mine)["options"] for mine in ("5", None))
    assert (with_mine[0]["opponent"], without[0]["opponent"]) == (2, 2)
    assert ({"win" in option for option in with_mine}, {"win" in option for option in without}) == ({True}, {False})


@pytest.mark.parametrize(
    ("enemy", "mine", "method"), [("Joker+6", "K", "solved"), ("Joker+6 ? ?", "(K) (Q) 3", "estimate")]
)
def test_lasting_defense_makes_defend_right(enemy, mine, method):
    answer = advise(enemy, mine=mine, rules=LASTING_FILE)
    assert (answer["method"], answer["action"]) == (method, "defend")
    assert advise(enemy, mine=mine)["action"] == "attack"


def test_a_lasting_die_goes_where_it_counts_and_never_replaces_a_better_one():
    assert advise("K", mine="2+5 K", defend="5 1", rules=LASTING_FILE)["options"][0]["dice"] == [[], [5]]


def test_defense_dice_whose_sum_no_roll_could_beat_are_weighed_one_by_one():
    rules = GambleRules(attack_dice=6, sides=3, cap=23, defense_lasts="until-removed", jokers=0)
    ranking = Advisor(from_text(rules, ["? ?"], "K K", ""), SKIMMING).defense((3, 3))
    assert ranking.options[0].stacks == ((0, (3,)), (1, (3,)))


def test_a_card_that_only_a_perfect_roll_can_tie_lasts_twice_the_number_of_rolls():
    rules = GambleRules(attack_dice=6, cap=36, values=CardValues(joker=36))
    assert clearing.plan(((36, 36),), rules).turns == pytest.approx(2 * 6**6)


@pytest.mark.slow
def test_past_5000_placements_it_searches_and_says_so(monkeypatch):
    line = " ".join(f"{rank}+{die}" for rank in "23456789" for die in (1, 2, 3))
    answer = advise(line, roll="6 5 3")
    assert answer["searched"]
    assert sorted(die for dice in answer["options"][0]["dice"] for die in dice) == [3, 5, 6]
    assert not advise("A 2 3 4 5 6 7 8 9 10 J Q K Joker ?", roll="6 5 3")["searched"]

    monkeypatch.setattr("fieldmanual.builtin.generals_gamble.advisor.advisor.MOST_PLACEMENTS", 20_000)
    listed = advise(line, roll="6 5 3")
    assert not listed["searched"]
    assert [option["turns"] for option in answer["options"]] == pytest.approx(
        [option["turns"] for option in listed["options"][:20]]
    )


def test_the_explanation_takes_cards_with_one_purpose_together():
    assert advise("? ? ? ? ?", roll="2 1 1")["explanation"].count("to turn") == 1
    assert advise("A A A K", roll="2 2 2")["explanation"].count("to remove them") == 1


def test_a_runner_up_that_wastes_turns_is_not_called_as_good_in_a_lost_game():
    options = advise("Joker Joker K K K K Q Q Q Q J J J J 10 9 2", mine="A", roll="6 5 3")["options"]
    assert options[-1]["cost"].endswith("turns")


@pytest.mark.slow
def test_the_estimate_is_near_the_solved_value():
    rng, errors = Random(5), []
    for _ in range(25):
        cards = rng.sample(list(DEFAULT.deck), 10)
        position = from_text(DEFAULT, [" ".join(cards[: rng.randint(1, 5)])], " ".join(cards[5:]), "")
        errors.append(
            abs(Advisor(position).decide().wins["attack"] - Advisor(position, AT_ONCE).decide().wins["attack"])
        )
    assert sum(errors) / len(errors) < 0.04


@pytest.mark.parametrize("name", PLAYERS)
def test_a_computer_player_is_never_shown_a_hidden_card(name):
    views = []

    def spy(view, rng):
        views.append(view)
        return PLAYERS[name](view, rng)

    simulated_games.play(DEFAULT, [spy, spy], "spied")
    hidden = [card for view in views for card in view.lines[1 - view.seat] if not card.face_up]
    assert {card.rank for card in hidden} == {"?"}


@pytest.mark.slow
@given(small_rules(), st.integers(2, 3), st.integers())
def test_under_any_rules_advice_is_legal_and_best_first(rules, players, seed):
    state, rng = engine.start(Setup(rules, players)), Random(seed)
    while (seat := engine.to_act(state)) is not None and state.turns < 8:
        if state.phase == "place":
            advisor = Advisor(from_view(engine.view(state, seat)), AT_ONCE)
            options = (advisor.attack if state.action == "attack" else advisor.defense)(state.dice).options
            merits = [round(option.win, 9) for option in options]
            assert merits == sorted(merits, reverse=True)
            assert all(0 <= option.win <= 1 + 1e-12 for option in options)
        state = engine.apply(
            state, engine.chance(state, rng) if seat == CHANCE else PLAYERS["advisor"](engine.view(state, seat), rng)
        )


@given(small_rules(), st.randoms(use_true_random=False), st.sampled_from([AT_ONCE, SKIMMING]), st.integers(1, 2))
def test_doing_nothing_never_outranks_a_certain_kill_and_the_explanation_is_true(rules, rng, effort, opponents):
    deck = rng.sample(list(Counter(rules.deck).elements()), 12)
    lines = [
        " ".join(rank + f"+{rng.randint(1, rules.sides)}" * (rng.random() < 0.2 * rules.defense_dice) for rank in ranks)
        for ranks in (deck[at : at + rng.randint(1, 3)] for at in (0, 4, 8))
    ]
    position = from_text(rules, lines[:opponents], lines[2], "")
    for _ in range(4):
        dice, advisor = roll(rules.attack_dice, rules.sides, rng), Advisor(position, effort)
        options = advisor.attack(dice).options

        def lands(option, total):
            cards = [(position.enemies[option.opponent][at], sum(on)) for at, on in option.stacks]
            return [(total or on) - min(rules.value[card.rank] + card.defense, rules.cap) for card, on in cards]

        def is_idle(option):
            strips = not rules.defense_stays and any(
                position.enemies[option.opponent][at].defense for at, _ in option.stacks
            )
            return not strips and max(lands(option, 0)) < (rules.ties == "defender")

        targets = [min(rules.value[card.rank] + card.defense, rules.cap) for line in position.enemies for card in line]
        first_idle = next((at for at, option in enumerate(options) if is_idle(option)), len(options))
        assert not any(max(lands(option, 0)) > 0 for option in options[first_idle:])
        if sum(dice) > min(targets):
            assert first_idle > 0
        assert ("too low" in explain.explain_attack(advisor, options[0])) == (first_idle == 0)
        assert first_idle > 0 or sum(dice) < min(targets) + (rules.ties == "defender")


def test_under_lasting_defense_a_certain_ace_is_taken():
    answer = advise("A 9 9", mine="Joker K", roll="5 2 1", rules=LASTING_FILE)
    assert (answer["options"][0]["remove"][0], answer["rough"]) == ("1", True)
    assert "on the Ace to remove it" in answer["explanation"]


def test_the_lasting_estimate_is_near_the_solved_duel():
    position = from_text(LASTING, ["4 10"], "K 6", "")
    guess, truth = (advisor.attack((1, 4, 3)).options[0] for advisor in (Advisor(position, AT_ONCE), Advisor(position)))
    assert truth.win == pytest.approx(0.861, abs=0.001)
    assert (guess.stacks[0][0], guess.win) == (0, pytest.approx(truth.win, abs=0.02))


def test_costs_in_turns_are_not_called_solved_and_estimates_have_no_tenths():
    said = terminal.advice(advise("K K Q Q Joker Joker", mine="A", roll="6 4 3"))
    assert said.endswith("The costs in turns are estimated.")
    assert "Chance of winning: 56% (estimated)" in terminal.advice(advise("Q 5 8", mine="J (4) (2)", gone="A A 2 9"))


def test_a_face_down_card_costs_what_the_book_says_that_it_adds():
    # The reference's turns for five face-down cards, less those for four.
    assert Costs(DEFAULT, unseen_after((), DEFAULT)).of_card(Card("?", False)) == pytest.approx(
        8.8588 - 7.3703, abs=0.3
    )


def test_fallen_cards_are_no_longer_unseen():
    lines = ((Card("2"),), (Card("?", False),))
    position = from_view(engine.State(DEFAULT, False, lines, (("Joker",), ("Joker", "K")), "declare"))
    assert (dict(position.unseen).get(15), dict(position.unseen)[13]) == (None, 3)


@pytest.mark.parametrize("name", ["advisor", "most-kills"])
def test_a_computer_picks_among_like_cards_at_random(name):
    lines = ((Card("2"),), (Card("?", False),) * 5)
    view = engine.State(DEFAULT, False, lines, ((), ()), "place", action="attack", dice=(6, 6, 6))
    hit = Counter(at for seed in range(300) for at, dice in enumerate(PLAYERS[name](view, Random(seed)).dice) if dice)
    assert all(hit[at] / hit.total() == pytest.approx(0.2, abs=0.07) for at in range(5))


@pytest.mark.parametrize(
    ("enemy", "dice", "placed"),
    [
        ("5 9 ?", (6, 4, 1), {1: (6, 4), 2: (1,)}),
        ("9 ? ?", (5, 3, 1), {1: (5, 1), 2: (3,)}),
        ("10 ?", (5, 4, 1), {0: (5, 4, 1)}),
        ("3 ? ?", (6, 5, 3), {1: (6, 5, 3)}),
        ("J ?", (6, 6, 2), {0: (6, 6), 1: (2,)}),
    ],
)
def test_the_thumb_player_does_what_the_card_says(enemy, dice, placed):
    assert dict(attack_by_thumb(from_text(DEFAULT, [enemy], None, ""), dice, Random(0))[1]) == placed


def test_the_rules_of_thumb_open_as_the_advisor_does_or_as_good_as():
    position = from_text(DEFAULT, ["? ? ? ? ?"], None, "")
    for dice, _ in distinct_rolls(3, 6):
        stacks = sorted(on for _, on in attack_by_thumb(position, dice, Random(0))[1])
        best, *_ = options = Advisor(position).attack(dice).options
        (ours,) = [option for option in options if sorted(on for _, on in option.stacks) == stacks]
        assert ours is best or (dice in ((6, 6, 1), (6, 6, 2)) and best.turns - ours.turns < 0.1)


@pytest.mark.parametrize(("enemy", "mine"), [("? ? ?", "9 K 4"), ("? ? ? ? ?", "Q 9 K 4 7"), ("J ? ?", "8 10 6")])
def test_the_rough_race_stays_near_the_book_when_only_one_side_is_face_down(enemy, mine):
    position = from_text(DEFAULT, [enemy], mine, "")
    rough = ByRace(position, AT_ONCE).decide(may_defend=False).wins["attack"]
    assert rough == pytest.approx(Advisor(position, AT_ONCE).decide().wins["attack"], abs=0.1)
