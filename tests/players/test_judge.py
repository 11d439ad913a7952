"""Solving and learning a game from its engine."""

import json
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

import fieldmanual
from fieldmanual.command.simulation import playable
from fieldmanual.fitting.fit import fit, quick_judge
from fieldmanual.fitting.progress import Task
from fieldmanual.game_code import judges
from fieldmanual.games.contract import CHANCE, Setup
from fieldmanual.games.referee import Design, refereed
from fieldmanual.players import model
from fieldmanual.players.fitted import MOST_BYTES, Fitted, with_open_tables
from fieldmanual.players.judge import Judge
from fieldmanual.players.levels import HARD, LEVELS, at_random, computer
from fieldmanual.players.simulation import played_out
from fieldmanual.players.solution import identity
from folders import JUDGED, PIG, PIG_CODE, SECRET_ENGINE, STORM_COAST, read
from tests.support import stored_judges
from tests.support.exact_pig import points_given_away, roll_and_hold

# Take one to three counters. Whoever takes the last wins; a pass, where it is allowed, can go on for ever.
NIM = """
from dataclasses import dataclass
from fieldmanual.games.contract import Event, Game
@dataclass(frozen=True)
class Take(Event):
    count: int
GAME = Game("any", (Take,), lambda setup: {"left": setup.settings["left"], "least": setup.settings["least"], "seat": 0},
            lambda state: state["seat"] if state["left"] else None, None,
            lambda state: map(Take, range(state["least"], min(state["left"], 3) + 1)),
            lambda state, move: state | {"left": state["left"] - move.count, "seat": 1 - state["seat"]},
            lambda state, seat: state, lambda state: () if state["left"] else (1 - state["seat"],))
"""


def fitted(design, effort=1.0, may_solve=True):
    work = fit(refereed(design), Task(range(design.usual_players, design.usual_players + 1), may_solve, effort))
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value


def judged(design, found):
    game = refereed(with_open_tables(design, {design.usual_players: found.about}))
    return game, Judge(game.engine, design.setup()._replace(players=design.usual_players), found)


def stored(folder):
    design = playable(folder).engine.tried.design
    path = stored_judges.path_for(design)
    assert path.exists(), "The example has changed. Run: python -m benchmarks.solving store"
    return judged(design, Fitted.unpacked(path.read_bytes()))


def design_in(name, players):
    return Design(name, (JUDGED / name / "game.py").read_text(), {}, players, players)


def pig_sight(game, scores, seat, total):
    start = game.start(Setup())
    state = start.state._replace(scores=scores, seat=seat, turn_total=total, die=2 if total else 0)
    return game.view(replace(start, state=state), seat)


def holds_in(game, judge):
    hard = computer(HARD, game.engine, judge)
    return lambda *position: type(hard(pig_sight(game, *position), Random(0))).__name__ == "Hold"


@pytest.fixture(scope="module")
def learned_pig():
    return stored(PIG)


@pytest.fixture(scope="module")
def storm_coast():
    return stored(STORM_COAST)


@pytest.mark.slow
def test_pig_to_20_is_solved_and_fits_in_a_browser():
    design = Design("pig", PIG_CODE, {"goal": 20})
    found = fitted(design)
    assert found.about["solved"]["first_player"] == pytest.approx(0.61555855, abs=1e-8)
    assert len(found.packed()) < MOST_BYTES
    game, judge = judged(design, found)
    # The last is past the goal, where the table does not go.
    for own, other, total in ((0, 0, 8), (7, 15, 11), (12, 4, 2), (18, 9, 30)):
        rating = judge.rated(pig_sight(game, (other, own), 1, total))
        assert rating.is_exact
        assert list(map(rating.chance, rating.worths)) == pytest.approx(roll_and_hold(20, own, other, total), abs=2e-5)


@pytest.mark.slow
def test_shut_the_box_is_solved_and_hard_beats_a_rule_of_thumb():
    design = design_in("shut-the-box", 1)
    found = fitted(design)
    assert found.about["solved"]["first_player"] == pytest.approx(Fraction(466473281, 6530347008), abs=1e-9)
    game, judge = judged(design, found)
    losses = {"hard": 0, "highest tile": 0}
    for played in (each for number in range(300) for each in played_out(game, [at_random], str(number))):
        if game.to_act(played) == 0:
            rating = judge.rated(sight := game.view(played, 0))
            moves = computer(HARD, game.engine, judge)(sight, Random(0)), max(sight.moves, key=lambda m: m.tiles[::-1])
            for name, move in zip(losses, moves):
                losses[name] += rating.chance(rating.best) - rating.chance(move)
    assert losses["hard"] == 0 < losses["highest tile"]


def test_tic_tac_toe_is_a_draw_and_hard_never_loses():
    design = design_in("tic-tac-toe", 2)
    found = fitted(design)
    assert found.about["solved"] == {"first_player": 0.5, "states": 5478}
    game, judge = judged(design, found)
    hard = computer(HARD, game.engine, judge)
    ends = [list(played_out(game, [at_random, hard], str(number)))[-1] for number in range(60)]
    assert {game.winners(end) for end in ends} == {(), (1,)}


@pytest.mark.parametrize(("left", "least", "chance"), [(12, 1, 0), (13, 1, 1), (13, 0, 0.5), (3, 0, 1)])
def test_nim_is_lost_from_a_multiple_of_four_and_endless_passing_is_a_draw(left, least, chance):
    found = fitted(Design("nim", NIM, {"left": left, "least": least}))
    assert found.about["solved"]["first_player"] == chance


def test_a_dictionary_is_the_same_state_in_any_order():
    assert identity({"a": [1], "b": {2, 3}}) == identity({"b": {3, 2}, "a": [1]}) != identity({"a": [1], "b": {2}})


def test_a_game_of_pure_luck_is_solved():
    race = PIG_CODE.replace(
        "return None if max(state.scores) >= state.goal else state.seat", "return None if state.die else CHANCE"
    )
    race = race.replace("    return tuple(seat for seat, score", "    return (state.die % 3 // 2,)  #")
    assert fitted(Design("race", race, {"goal": 9})).about["solved"]["first_player"] == pytest.approx(4 / 6)


def test_a_certain_win_is_not_put_off():
    design = Design("walk", NIM.replace('1 - state["seat"]', "0"), {"left": 30, "least": 0}, 1, 1)
    game, judge = judged(design, fitted(design))
    assert list(played_out(game, [computer(HARD, game.engine, judge)], ""))[-1].steps == 10


def test_a_game_with_a_hidden_die_is_not_solved_as_if_it_were_seen():
    hidden = PIG_CODE.replace("seat: state,", "seat: state._replace(turn_total=0),")
    about = fitted(Design("pig", hidden, {"goal": 8}), effort=0.002).about
    assert (about["method"], "for_moves" in about) == ("learned", True)


@pytest.mark.slow
def test_the_stored_pig_gives_away_under_a_point(learned_pig):
    holds = holds_in(*learned_pig)
    assert not holds((27, 95), 0, 6)
    assert holds((95, 20), 0, 6)
    assert fmean(points_given_away(100, holds, number) for number in range(6)) < 1


@pytest.mark.slow
def test_learning_comes_close_to_best_play_and_measures_itself():
    design = Design("pig", PIG_CODE, {"goal": 25})
    found = fitted(design, effort=0.5, may_solve=False)
    holds = holds_in(*judged(design, found))
    assert fmean(points_given_away(25, holds, number) for number in range(200)) < 1
    assert found.about["method"] == "learned"
    assert 0 < found.about["error"] < 0.05


@pytest.mark.slow
def test_roll_outs_are_kept_where_they_measure_stronger(monkeypatch):
    """The model is spoiled, by giving each player the other's chance."""
    sound = model._shares
    monkeypatch.setattr(model, "_shares", lambda scores: sound(scores)[::-1])
    monkeypatch.setattr("fieldmanual.fitting.learning._MOST_STEPS", 50_000)
    monkeypatch.setattr("fieldmanual.fitting.measuring.STEPS_A_CHOICE", 3000)
    design = Design("pig", PIG_CODE, {"goal": 40})
    about = fitted(design, may_solve=False).about
    assert about["method"] == "roll-outs"
    assert about["roll_outs"]["share"] > 0.6


def test_the_browsers_plain_python_agrees_with_numpy(learned_pig, storm_coast):
    for game, plain in (learned_pig, storm_coast):
        quick = quick_judge(game, 2, stored_judges.path_for(game.design).read_bytes())
        for played in played_out(game, [at_random] * 2, "any", 30):
            if (seat := game.to_act(played)) not in (None, CHANCE):
                ratings = [judge.rated(game.view(played, seat)).worths for judge in (plain, quick)]
                assert ratings[0] == pytest.approx(ratings[1], abs=1e-4)


def test_hidden_cards_change_no_rating_though_they_change_the_true_chance(storm_coast):
    game, judge = storm_coast
    played = game.apply(start := game.start(Setup()), game.chance(start, Random(1)))
    ratings, chances = [], set()
    for seed in range(5):
        unseen = Random(seed).sample(played.state.hands[1] + played.state.deck, 26)
        state = played.state._replace(hands=(played.state.hands[0], tuple(unseen[:4])), deck=tuple(unseen[4:]))
        ratings.append(judge.rated(game.view(replace(played, state=state), 0)))
        chances.add(judge.chances(state)[0])
    assert (ratings.count(ratings[0]), len(chances)) == (5, 5)


@pytest.mark.slow
def test_each_level_beats_the_one_below_it():
    for weaker, stronger in pairwise(LEVELS):
        found = fieldmanual.simulate([stronger, weaker], game=STORM_COAST, games=500, cores=1)
        assert (found["method"], found["win_rate"]["low"] > 0.5) == ("learned", True)


def test_a_fingerprint_follows_the_engine_and_its_settings_but_not_its_comments():
    design = Design("pig", PIG_CODE, {"goal": 100})
    others = [design._replace(source=PIG_CODE.replace("6, 1", "8, 1")), design._replace(settings={"goal": 50})]
    assert len(set(map(judges.fingerprint, [design, *others]))) == 3
    assert judges.fingerprint(design._replace(source=f"# Mine.\n\n{PIG_CODE}")) == judges.fingerprint(design)


@pytest.mark.slow
def test_a_judge_is_fitted_once_and_alike_each_time(tmp_path, monkeypatch):
    engine = read(tmp_path, "High card.", game_py=SECRET_ENGINE).engine
    jobs, made = [(engine, judges.task_for(engine.tried.design, 2))], []
    for cache in "ab":
        monkeypatch.setattr("fieldmanual.files.cache.cache_folder", lambda cache=cache: tmp_path / cache)
        monkeypatch.setattr(judges, "_at_hand", {})
        with pytest.raises(judges.Pending):
            judges.fitted(jobs, judges.NOT_WAITING)
        made += judges.fitted(jobs, judges.Waiting())
        judges._at_hand.clear()
        assert judges.fitted(jobs, judges.NOT_WAITING) == made[-1:]
    assert made[0] == made[1]


@pytest.mark.slow
def test_a_solution_that_is_too_large_for_a_browser_gives_way_to_a_model(tmp_path, monkeypatch):
    engine = read(tmp_path, "---\nplayers: 1\n---\nShut.", game_py=design_in("shut-the-box", 1).source).engine
    monkeypatch.setattr(judges, "MOST_BYTES", 1_000)
    found = judges.for_the_browser(engine, judges.Waiting())
    assert found.too_large == [range(1, 2)]
    assert json.loads(found.judges[range(1, 2)].partition(b"\n")[0])["method"] == "learned"
    assert fieldmanual.simulate(game=tmp_path / "my-game", games=1)["method"] == "solved"
