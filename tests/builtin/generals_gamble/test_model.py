"""The fitted model: its two readers agree, its batches play by the rules, and it matches the reference."""

import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from scipy.special import softmax

from fieldmanual import advise
from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.advisor import players
from fieldmanual.builtin.generals_gamble.advisor.advisor import AT_ONCE, SKIMMING, Advisor
from fieldmanual.builtin.generals_gamble.advisor.evaluators.base import Option
from fieldmanual.builtin.generals_gamble.advisor.forecast import forecast_for
from fieldmanual.builtin.generals_gamble.advisor.network import FORMAT, model_for, model_name
from fieldmanual.builtin.generals_gamble.combat import Card
from fieldmanual.builtin.generals_gamble.position import from_view
from fieldmanual.builtin.generals_gamble.studies.simulated_games import dealt, play_on
from fieldmanual.builtin.generals_gamble.training import fitting
from fieldmanual.builtin.generals_gamble.training.batch import Aim
from fieldmanual.builtin.generals_gamble.training.network import Learner, Size
from fieldmanual.builtin.generals_gamble.training.self_play import Players, Stance, Style
from fieldmanual.players.stored_studies import stored
from samples import DEFAULT, DIG_IN, LASTING, ROOT, SKIRMISH

FITTED = [DEFAULT, DIG_IN, SKIRMISH]


@pytest.mark.parametrize("rules", FITTED)
def test_no_model_has_gone_stale(rules):
    model = json.loads((fitting.FOLDER / model_name(rules)).read_bytes())
    assert (model["format"], model["fingerprint"]) == (FORMAT, fitting.fingerprint(rules)), "Fit it again."
    assert stored("forecast", rules)


def test_a_model_serves_other_deals_and_decks_but_is_measured_only_for_its_own():
    assert model_for(replace(DEFAULT, deal=8)).has_its_deck
    assert not any(model_for(replace(DEFAULT, **other)).has_its_deck for other in ({"decks": 2}, {"jokers": 0}))
    assert model_for(LASTING) is model_for(replace(SKIRMISH, jokers=2)) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "size", "short"), [(DEFAULT, 3, False), (DEFAULT, 5, False), (DIG_IN, 2, False), (SKIRMISH, 4, True)]
)
def test_plain_python_and_numpy_give_the_same_chances_choices_and_turns(rules, size, short):
    judge, rng = fitting.stored_judge(rules, short), Random(0)
    batch, state = (
        Players(judge, np.zeros((1, 6), int), np.random.default_rng(0)),
        dealt(rules, "twins", 0, size, short),
    )
    for turn in range(1, 4):
        state, _ = play_on(state, [players.PLAYERS["advisor"]] * size, f"twins/{turn}", turn_limit=turn)
        tables, position = judge.pack.copied(state, 1), from_view(engine.view(state, state.seat))
        seen, advisor = batch.seen(tables), Advisor(position, AT_ONCE)
        assert forecast_for(position).now() == pytest.approx(judge.chances(seen.lines)[0], abs=1e-4)
        assert (advisor.decide().action == "defend") == batch.defends(tables, seen)[0]

        dice = np.array([[rng.randint(1, 6) for _ in range(3)]])
        attack = judge.pack.attacks(tables.cards[:, 1], dice, seen.shares, Aim())
        ranked = Advisor(position, SKIMMING).attack(tuple(dice[0].tolist())).options
        assert attack.worth[0] == pytest.approx(max(each.turns for each in ranked if not each.opponent), abs=0.01)
        stacks = tuple((int(at), (int(total),)) for at, total in zip(attack.places[0], attack.totals[0]) if total)
        after = judge.after_attacks(seen, np.array([0]), np.array([1]), attack)
        assert advisor.evaluator.chances_after(Option(0, stacks, 0), False)[0] == pytest.approx(after[0], abs=1e-4)


def batch_of(rules, state, games, style=Style.MOST_SAVED):
    judge, styles = fitting.stored_judge(rules), np.full((games, 6), style)
    batch = Players(judge, styles, np.random.default_rng(1), np.full_like(styles, Stance.NEVER))
    return batch.results(judge.pack.copied(state, games))


@pytest.mark.parametrize(("mine", "theirs", "win"), [("K", "K", 0.558861578), ("3 9 K", "5 10 Q", 0.648091581)])
def test_batches_win_as_often_as_the_reference_duels(mine, theirs, win):
    lines = tuple(tuple(map(Card, line.split())) for line in (mine, theirs))
    won = batch_of(DEFAULT, engine.State(DEFAULT, False, lines, ((), ()), "declare"), 12_000).won
    assert (won[:, 0].mean(), won.sum()) == (pytest.approx(win, abs=0.015), 12_000)


def test_a_redeal_keeps_the_deck_whole_and_is_fair():
    pack, rng = fitting.stored_judge(DEFAULT).pack, np.random.default_rng(0)
    tables = pack.dealt(np.arange(2000), 3, np.full(2000, 5), 7, rng)
    assert (pack.unseen(tables, pack.down[tables.cards]) == pack.copies).all()
    assert np.bincount(pack.value[tables.cards[..., :5]].ravel()) / 30_000 == pytest.approx(
        np.array(pack.copies) / 54, abs=0.005
    )


def test_a_network_learns_a_chance_from_wins_and_losses_alone():
    rng = np.random.default_rng(0)
    learner = Learner.untrained(2, 2, Size(8, 3, 8, 4), lambda scores: softmax(scores, axis=1), rng)

    def sample():
        lines = rng.random((256, 2, 2), np.float32)
        return lines, softmax(3 * lines[:, :, 0] * lines[:, :, 1], axis=1)

    for rate in np.linspace(0.02, 0, 1200):
        lines, chances = sample()
        won = rng.random(256) < chances[:, 0]
        learner.learn(lines, np.stack([won, ~won], axis=1).astype(np.float32), float(rate))
    lines, chances = sample()
    assert np.abs(learner.answers(lines) - chances).mean() < 0.025
    assert learner.widened(Size(9, 5, 12, 6), rng).answers(lines) == pytest.approx(learner.answers(lines), abs=1e-6)


@pytest.mark.slow
def test_a_few_rounds_of_self_play_come_near_the_stored_model(monkeypatch, tmp_path):
    monkeypatch.setattr(fitting, "_GAMES", {False: {2: 400, 3: 60}})
    (tmp_path / model_name(DIG_IN)).write_text(json.dumps(fitting.refine(DIG_IN, fitting.fit(DIG_IN, 5), {2: 300}, 2)))
    fresh, kept = (fitting.stored_judge(DIG_IN, folder=each) for each in (tmp_path, fitting.FOLDER))
    tables = kept.pack.dealt(np.arange(200), 2, np.full(200, 3), 3, np.random.default_rng(5))
    lines = kept.known_lines(tables.cards)
    assert np.corrcoef(fresh.chances(lines)[:, 0], kept.chances(lines)[:, 0])[0, 1] > 0.9


def test_long_lines_and_dig_in_match_the_reference():
    long = advise("? " * 8, mine="(4) (3) (K) (2) 3 (2) 7 Q")
    dug_in = advise("? ? ? ?", mine="(2) J (4) K", gone="A 3", rules=ROOT / "examples/dig-in.toml")
    assert (long["win"], dug_in["win"]) == (pytest.approx(0.29, abs=0.03), pytest.approx(0.54, abs=0.05))
    assert [(each["rough"], each["measured"]) for each in (long, dug_in)] == [(False, True)] * 2


def test_the_simple_ways_of_picking_an_opponent_win_as_in_the_reference():
    reference = {
        3: {"most_saved": 33.4, "strongest": 37.1, "weakest": 27.2, "saved_times_strength": 37.3, "at_random": 30.2},
        4: {"most_saved": 24.8, "strongest": 30.5, "weakest": 19.1, "saved_times_strength": 29.3, "at_random": 23.4},
    }
    for found in stored("tables", DEFAULT):
        shares = {style: 100 * found["attacking"][style]["value"] for style in reference[found["players"]]}
        # The reference's players count turns by the book and these by card costs, so they pick a little differently.
        assert shares == pytest.approx(reference[found["players"]], abs=2.5)
