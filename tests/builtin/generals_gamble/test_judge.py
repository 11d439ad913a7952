"""One judge, at any table: what is certain, whom to attack, and the words for it."""

import json
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fieldmanual import advise
from fieldmanual.builtin.generals_gamble import engine, practice
from fieldmanual.builtin.generals_gamble.advisor.advisor import AT_ONCE, COACHING, MOVE_ONLY, SKIMMING, Advisor
from fieldmanual.builtin.generals_gamble.advisor.typed_table import shown_advice
from fieldmanual.builtin.generals_gamble.combat import Card
from fieldmanual.builtin.generals_gamble.commands import terminal
from fieldmanual.builtin.generals_gamble.host import GambleHost
from fieldmanual.builtin.generals_gamble.placements import to_placement
from fieldmanual.builtin.generals_gamble.position import from_text, from_view
from fieldmanual.builtin.generals_gamble.studies.simulated_games import dealt, play_on
from fieldmanual.games.dice import roll
from samples import DEFAULT, DIG_IN, ROOT, SKIRMISH, places_of, small_rules

ANY_RULES = st.sampled_from([DEFAULT, DIG_IN, SKIRMISH]) | small_rules()
ANY_EFFORT = st.sampled_from([AT_ONCE, COACHING, MOVE_ONLY, SKIMMING])
EIGHT_SIDES = ROOT / "examples/eight-sided-dice.toml"


def near_the_end(rules, rng, short):
    """Short lines of low, face-up cards, and a roll for the first."""
    deck = sorted(Counter(rules.deck).elements(), key=lambda rank: rules.value[rank] * rng.random())
    lines = tuple(tuple(Card(deck.pop(0)) for _ in range(rng.randint(1, 3))) for _ in range(rng.randint(2, 4)))
    dice = roll(rules.attack_dice, rules.sides, rng)
    return engine.State(rules, short, lines, ((),) * len(lines), "place", action="attack", dice=dice)


def endings(state, move):
    """By the engine, for each way that the roll-offs can go."""
    states = [engine.apply(state, move)]
    while states[0].phase == "roll-off":
        states = [engine.apply(each, engine.Rolled(pair)) for each in states for pair in ((1, 2), (2, 1))]
    return states


def result(state, move):
    """1 for a certain win alone, -1 for a certain loss, and otherwise 0."""
    ends = endings(state, move)
    if all(engine.winners(end) == (0,) for end in ends):
        return 1
    return -1 if all(end.phase == "over" and 0 not in engine.winners(end) for end in ends) else 0


def as_move(state, option):
    seat = option.opponent + 1
    return engine.Placed(seat, to_placement(option.stacks, len(state.lines[seat])))


@pytest.mark.slow
@given(ANY_RULES, st.integers(), ANY_EFFORT, st.booleans())
def test_a_certain_win_comes_first_and_a_certain_loss_last(rules, seed, effort, short):
    rng = Random(seed)
    for _ in range(3):
        state = near_the_end(rules, rng, short)
        options = Advisor(from_view(state), effort).attack(state.dice).options
        results = [result(state, as_move(state, option)) for option in options]
        assert results == sorted(results, reverse=True)
        assert results[0] == max(result(state, move) for move in engine.legal_moves(state))
        assert all(option.win in (None, max(sure, 0)) for option, sure in zip(options, results) if sure)
        assert all(first.win >= second.win - 1e-12 for first, second in pairwise(options) if first.win is not None)


@pytest.mark.parametrize(("rules", "effort"), list(product([DEFAULT, DIG_IN], [AT_ONCE, MOVE_ONLY, SKIMMING])))
def test_with_a_lone_ace_left_any_chance_to_win_now_comes_before_a_better_long_game(rules, effort):
    (best, *_), _, _ = Advisor(from_text(rules, ["? ?"], "A", ""), effort).attack((6, 6, 5))
    assert len(best.stacks) == 2


def test_in_the_short_game_clearing_a_line_while_behind_comes_last():
    answer = advise(["9", "K Q J 8 7"], mine="6 5", roll="6 3 1", short=True)
    best, *_, last = answer["options"]
    assert (best["opponent"], best["summary"]) == (2, "6+3+1 on the 8")
    assert (last["opponent"], last["win"]) == (1, 0)
    assert answer["reason"] == "Attack opponent 2: putting opponent 1 out now would lose you the game."


def test_in_the_short_game_clearing_a_line_while_ahead_comes_first():
    asked = {"enemy": ["2", "K Q J"], "mine": "6 5 8 9", "roll": "6 6 5"}
    answer = advise(**asked, short=True)
    assert (answer["options"][0]["opponent"], answer["chances"]) == (1, [1, 0, 0])
    assert advise(**asked)["options"][0]["opponent"] == 2
    assert advise(["A", "K Q J"], mine="6 5 8 9", short=True)["explanation"] == "Attack: any roll wins the game."


def test_a_shared_win_counts_as_a_part_of_one():
    answer = advise(["2", "Joker K"], mine="3 4", roll="4 2 1", short=True)
    assert (answer["options"][0]["opponent"], answer["chances"]) == (1, pytest.approx([0.5, 0, 0.5], abs=1e-5))
    assert answer["reason"].endswith("you share the win.")


def test_the_short_game_needs_my_line_and_means_nothing_in_a_duel():
    with pytest.raises(ValueError, match="give your own line too"):
        advise(["9", "K"], roll="642", short=True)
    with pytest.raises(ValueError, match="short must be True or False"):
        advise(["9", "K"], mine="2", roll="642", short="no")
    assert advise("9 ?", mine="2 K", roll="642", short=True) == advise("9 ?", mine="2 K", roll="642")


def test_a_short_position_is_another_position():
    whole, short = (from_text(DEFAULT, ["9", "K"], "2", "", stops) for stops in (False, True))
    assert (whole != short, len({whole, short}), short._replace(mine=()).short) == (True, 2, True)
    assert short == whole._replace(short=True)


@pytest.mark.parametrize("rules", [None, EIGHT_SIDES])
@pytest.mark.parametrize("strong", [0, 1])
def test_it_attacks_the_line_that_will_outlast_mine_and_says_so(rules, strong):
    enemies = ["K K Q Q 10", "10 3"][:: -1 if strong else 1]
    answer = advise(enemies, mine="9 8 7 (J)", roll="6 4 2", rules=rules)
    assert answer["options"][0]["opponent"] == strong + 1
    assert answer["explanation"].startswith(
        f"Attack opponent {strong + 1}, whose line will outlast yours; opponent {2 - strong} is no threat yet."
    )
    assert (sum(answer["chances"]), answer["chances"][0]) == (pytest.approx(1), answer["options"][0]["win"])
    assert max(answer["chances"]) == answer["chances"][strong + 1]


def test_the_order_of_play_changes_the_chances():
    first, second = (advise(enemies, mine="5")["chances"] for enemies in (["K K", "2"], ["2", "K K"]))
    assert first[0] != pytest.approx(second[0], abs=0.005)


@pytest.mark.parametrize(("mine", "word"), [("9 8 7", "about"), ("9 8", "roughly")])
def test_a_chance_is_called_rough_once_three_players_are_down_to_few_cards(mine, word):
    table = {"enemies": ["10 9 6", "J 8 5"], "mine": mine, "gone": "", "turn": "attack", "dice": ""}
    answer = shown_advice(DEFAULT, table, False, 8)
    assert {meter["text"].split()[0] for meter in answer["meters"]} == {word}
    assert (answer["rough"], answer["measured"]) == (word == "roughly", True)
    assert shown_advice(DEFAULT, {**table, "short": True}, False, 8)["rough"]
    assert shown_advice(DIG_IN, table, False, 8)["rough"]


def test_more_than_six_players_still_get_advice():
    answer = advise(["?"] * 8 + ["K K Q Q"], mine="9 8", roll="6 6 2")
    assert (answer["options"][0]["opponent"], answer["measured"], len(answer["chances"])) == (9, False, 10)


@pytest.mark.parametrize(("enemies", "mine"), [(["? ?"], "(Joker) (Joker) K"), (["? ?", "3"], "K K Q")])
def test_under_unmeasured_rules_a_screen_says_ahead_and_the_json_keeps_its_figures(enemies, mine):
    answer = advise(enemies, mine=mine, rules=EIGHT_SIDES)
    assert answer["win"] > 0.6
    assert "%" not in terminal.advice(answer)
    assert "Chance of winning: ahead (rough)." in terminal.advice(answer)
    table = {"enemies": enemies, "mine": mine, "gone": "", "turn": "attack", "dice": "2 1 1"}
    rough, measured = (shown_advice(rules, table, False, 8) for rules in (replace(DEFAULT, sides=8, cap=24), DEFAULT))
    assert {meter["text"] for meter in rough["meters"]} == {"ahead", "behind"}
    assert not any("point" in option["cost"] for option in rough["options"])
    assert all("%" in meter["text"] for meter in measured["meters"])


def test_retry_and_practice_call_the_hint_right_where_the_fewest_turns_would_not():
    table = {"enemies": ["10 Q"], "mine": "K 7", "gone": "4 7 4 3 10 K", "turn": "attack", "dice": "5 6 1"}
    best = advise("10 Q", mine="K 7", gone=table["gone"], roll="5 6 1")["options"][0]
    assert (best["dice"][0], practice.mark(DEFAULT, table, [0, 0, 0])["right"]) == ([6, 5, 1], True)
    assert not practice.mark(DEFAULT, table, [1, 1, 1])["right"]


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "players", "short"), [(DEFAULT, 2, False), (DIG_IN, 3, False), (DEFAULT, 4, True)])
def test_the_colonel_plays_the_hint_and_retry_calls_it_right(rules, players, short):
    host, marked = GambleHost(["advisor"] * players), []

    def colonel(view, rng):
        move, hint = host.computer_move("advisor", view, rng), host.hint(view, rng)[1]
        if view.phase == "declare":
            assert move == hint
            return move
        line = view.lines[move.seat]
        assert (move.seat, sorted(zip(line, move.dice))) == (hint.seat, sorted(zip(line, hint.dice)))
        if view.action == "attack":
            table, opponent = json.loads(json.dumps(practice.as_text(view))), engine.opponents(view).index(move.seat)
            marked.append(practice.mark(rules, table, places_of(view.dice, move.dice), opponent)["right"])
        return move

    play_on(dealt(rules, "one judge", 0, players, short), [colonel] * players, "one judge", turn_limit=7)
    assert set(marked) == {True}


def test_near_the_end_defend_is_worth_what_follows_it():
    """Whoever is next ends the short game by removing the 3, and then I share the win with them."""
    assert advise(["2", "3"], mine="K", short=True)["actions"]["defend"] == pytest.approx(0.5, abs=0.05)


@pytest.mark.slow
def test_who_is_called_stronger_has_the_higher_figure():
    rng, called = Random(0), Counter()
    for _ in range(60):
        cards = rng.sample([rank for rank in DEFAULT.deck if rank != "Joker"] * 4, 20)
        mine, *enemies = (" ".join(cards[4 * seat : 4 * seat + rng.randint(2, 4)]) for seat in range(5))
        found = advise(enemies, mine=mine, roll=" ".join(map(str, roll(3, 6, rng))))
        figures, target = found["chances"][1:], found["options"][0]["opponent"] - 1
        if "your strongest" in found["reason"]:
            called["strongest"] += 1
            assert figures[target] == max(figures)
        if stronger := re.search(r"(\d), who is stronger", found["reason"]):
            called["stronger"] += 1
            assert figures[int(stronger[1]) - 1] > figures[target]
    assert len(called) == 2
