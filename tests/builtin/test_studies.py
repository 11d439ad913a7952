import json
from itertools import product
from random import Random
from statistics import fmean

import pytest
from scipy import stats

from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.advisor import players
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies import fingerprints, measures
from fieldmanual.builtin.generals_gamble.studies.simulated_games import match, turns_to_clear
from fieldmanual.builtin.veterans_of_war.settings import VeteransRules
from fieldmanual.builtin.veterans_of_war.studies import simulation
from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.files.paths import BUILTIN
from fieldmanual.games.contract import CHANCE, Setup
from fieldmanual.players import intervals
from fieldmanual.players.stored_studies import stored
from samples import DEFAULT, LASTING


@pytest.mark.parametrize(
    ("attack", "turns", "tolerance"),
    [
        (players.attack_as_advised, 8.8, 0.7),
        (players.attack_for_most_kills, 10.2, 0.8),
        (players.attack_at_random, 24.3, 3),
    ],
)
@pytest.mark.slow
def test_clearing_times_match_the_reference(attack, turns, tolerance):
    assert fmean(turns_to_clear(DEFAULT, attack, str(deal)) for deal in range(700)) == pytest.approx(
        turns, abs=tolerance
    )


def test_alternating_seats_gives_equal_players_equal_wins():
    assert match(DEFAULT, [players.PLAYERS["most-kills"]] * 2, range(40), seed=3)["wins"] == [20, 20]


def test_rotating_seats_gives_equal_players_equal_wins_and_credits_the_right_one():
    most_kills, careless = players.PLAYERS["most-kills"], players.PLAYERS["random"]
    assert match(DEFAULT, [most_kills] * 6, range(12), seed=3)["wins"] == [2] * 6

    wins = match(DEFAULT, [careless, careless, most_kills], range(90), seed=0)["wins"]
    assert (max(wins), sum(wins)) == (wins[2], 90)


def test_games_stop_at_the_turn_limit_and_are_reported():
    result = match(DEFAULT, [players.PLAYERS["random"]] * 2, range(10), seed=0, turn_limit=2)
    assert (result["unfinished"], result["win_rate"]) == (10, None)


def test_the_interval_of_a_share_is_wilsons():
    ours, theirs = intervals.proportion([1] * 7 + [0] * 33), stats.binomtest(7, 40).proportion_ci(method="wilson")
    assert (ours["low"], ours["high"]) == pytest.approx(tuple(theirs))


@pytest.mark.parametrize("name", ["strategy", "calibration", "defend", "balance"])
def test_a_stored_result_is_given_only_for_its_own_rules(name):
    assert stored(name, DEFAULT)
    assert stored(name, GambleRules(cap=17)) is None


STUDIES = {path.stem: path for path in BUILTIN.glob("*/data/studies/*.json")}


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted({*fingerprints.SAMPLES, *STUDIES}))
def test_no_stored_study_has_gone_stale(name):
    section = STUDIES[name].parents[2].name
    for entry in json.loads(STUDIES[name].read_bytes()):
        rules = from_mapping({section: entry["rules"]}).section_of(section)
        now = simulation.fingerprint(rules) if name == "veterans" else fingerprints.fingerprint(name, rules)
        assert entry["fingerprint"] == now, "Run its benchmark again."


def overlap(first, second):
    return first["low"] <= second["high"] and second["low"] <= first["high"]


@pytest.mark.slow
def test_stored_results_agree_with_a_fresh_sample():
    fresh = measures.self_play(DEFAULT, measures.Budget(15_000, 2000))
    assert all(overlap(fresh[key], stored("balance", DEFAULT)[key]) for key in ("turns", "first_player", "better_deal"))
    fresh = simulation.study(VeteransRules(), 30)
    assert overlap(fresh["careful"]["battles"], stored("veterans", VeteransRules())["careful"]["battles"])
    assert measures.defend_in_last_card_duels(LASTING) == stored("balance", LASTING)["defend_in_duels"] > 0


@pytest.mark.slow
def test_stored_playing_times_agree_with_other_games():
    """Two players' by the separate two-player study, and four players' by games of their own."""
    lengths = {each["players"]: each for each in stored("length", DEFAULT)}
    assert overlap(lengths[2]["whole"], stored("balance", DEFAULT)["turns"])
    turns = {False: [], True: []}
    for short, seed in product(turns, range(40)):
        state, rng = engine.start(Setup(None, 4, short)), Random(seed)
        while (seat := engine.to_act(state)) is not None:
            event = (
                engine.chance(state, rng) if seat == CHANCE else players.skimming_advisor(engine.view(state, seat), rng)
            )
            state = engine.apply(state, event)
        turns[short].append(state.turns)
    assert overlap(intervals.mean(turns[False]), lengths[4]["whole"])
    assert overlap(intervals.mean(turns[True]), lengths[4]["short"])
