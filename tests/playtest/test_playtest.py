"""`fieldmanual compare --game`."""

import json
from collections import Counter
from random import Random

import pytest
from selectolax.lexbor import LexborHTMLParser

import fieldmanual
from fieldmanual.cli import main
from fieldmanual.command.checks import varied_in
from fieldmanual.players.intervals import difference, exactly
from fieldmanual.players.simulation import Outcome
from fieldmanual.players.tally import Tally
from fieldmanual.playtest.cards import wins_by_card
from folders import JUDGED, PIG, PIG_CODE, read, write
from tests.support.exact_pig import chances

LUCKY_DRAW = JUDGED / "lucky-draw"
STRATEGIES = """
def timid(view, moves, rng):
    return moves[-1]
PLAYERS = {"<b>timid</b>": timid, "cheat": lambda view, moves, rng: Rolled(6)}
"""
# Each takes one of the same four cards. Only the Crown scores, and a die is added at the end.
DRAFT = """
from dataclasses import dataclass
from fieldmanual.games.contract import CHANCE, Event, Game
@dataclass(frozen=True)
class Take(Event):
    card: str
@dataclass(frozen=True)
class Rolled(Event):
    die: int
def apply(state, event):
    (first, second), step = state
    gain = event.die if step > 1 else 3 * (event.card == "Crown")
    return (first, second + gain) if step % 2 else (first + gain, second), step + 1
GAME = Game("any", (Take, Rolled), lambda setup: ((0, 0), 0), lambda state: (0, 1, CHANCE, CHANCE, None)[state[1]],
            lambda state, rng: Rolled(rng.randint(1, 6)), lambda state: map(Take, ("Cap", "Crown", "Hat", "Hood")),
            apply, lambda state, seat: state, lambda state: [s for s in (0, 1) if state[0][s] == max(state[0])])
"""


def titles(found):
    return [each["title"] for each in found["findings"]]


@pytest.mark.slow
def test_a_planted_card_is_found_and_none_is_found_where_none_was_planted(monkeypatch):
    monkeypatch.setenv("FIELDMANUAL_FITTING", "0.06")
    found = fieldmanual.compare(game=LUCKY_DRAW, vary={"planted": [0, 6]}, games=400)
    assert "With planted 0, no card is shown to be stronger or weaker than the average" in titles(found)
    assert "With planted 6, Oak is the strongest card" in titles(found)
    assert [each["values"] for each in found["settings"]] == [{"planted": 0}, {"planted": 6}]


def test_among_many_cards_that_are_alike_a_false_claim_is_rare():
    """Winners draw more cards here, as they often do. Without the allowance, nearly every run would name a card."""
    cards, named, missed_the_line = [f"card {number}" for number in range(40)], 0, 0
    for seed in range(30):
        rng, games = Random(seed), []
        for _ in range(300):
            winner = rng.randrange(2)
            drawn = [(card, player) for player in (0, 1) for card in rng.choices(cards, k=8 if player == winner else 4)]
            tally = Tally(Counter(), *[frozenset()] * 4, drawn)
            games.append(Outcome((1.0 - winner, float(winner)), 0, 1, 1, 1, True, tally, []))
        by_card, average = wins_by_card(games, "drawn")
        named += any(difference(wins, exactly(average), len(cards)) for wins in by_card.values())
        missed_the_line += sum(not wins["low"] < average < wins["high"] for wins in by_card.values())
    assert named <= 4
    assert missed_the_line / (30 * 40) == pytest.approx(0.05, abs=0.02)


@pytest.mark.slow
def test_a_card_that_is_chosen_and_never_dealt_is_judged_by_doing_without_it(tmp_path):
    read(tmp_path, "Take a card.", game_py=DRAFT)
    found = fieldmanual.compare(game=tmp_path / "my-game", games=300, cores=1)
    assert "Crown is the strongest card" in titles(found)
    played = {card["name"]: card["played"]["value"] for card in found["settings"][0]["cards"]}
    assert played == {"Cap": 0, "Crown": 1, "Hat": 0, "Hood": 0}


@pytest.mark.slow
def test_the_report_is_right_and_the_same_on_any_number_of_cores(tmp_path, capsys):
    code = PIG_CODE + STRATEGIES.replace(', "cheat": lambda view, moves, rng: Rolled(6)', "")
    folder = write(
        tmp_path / "pig", {"rules.md": "---\ntitle: A <i> & B\nsettings: {goal: 9}\n---\nPig.", "game.py": code}
    )
    for cores in "12":
        options = ["--vary", "goal=7,10", "--games", "150", "--json", "--report", str(tmp_path / f"{cores}.html")]
        assert main(["compare", "--game", str(folder), "--cores", cores, *options]) == 0
    first, second = capsys.readouterr().out.splitlines()
    assert (first, (tmp_path / "1.html").read_bytes()) == (second, (tmp_path / "2.html").read_bytes())

    found = json.loads(first)
    for own in found["settings"]:
        exact = chances(own["values"]["goal"])[0, 0, 0]
        assert own["solved"]["first_player"] == pytest.approx(exact, abs=1e-8)
        assert own["first_player"]["value"] == pytest.approx(exact, abs=0.1)
        assert {kind["name"]: kind["wins_without"]["value"] < 0.35 for kind in own["kinds"]}["Hold"]
    assert {"Going first is worth about 21 to 25 points", "Better play is rewarded"} <= set(titles(found))
    page = LexborHTMLParser((tmp_path / "1.html").read_text(encoding="utf-8"))
    assert [each.text() for each in page.css("h2")] == titles(found)
    assert "Goal 7: against “<b>timid</b>”" in [each.text() for each in page.css("th")]
    assert not page.css("script, [src], th b, h1 i")

    write(folder, {"rules.md": "---\nsettings: {goal: 10}\n---\nPig."})
    alone = fieldmanual.simulate(["advisor"] * 2, game=folder, games=150, cores=1)
    assert {key: found["settings"][1][key] for key in alone} | {"title": ""} == alone | {"title": ""}


@pytest.mark.slow
def test_a_designers_strategy_plays_and_is_held_to_the_rules(tmp_path):
    read(tmp_path, "---\nsettings: {goal: 10}\n---\nPig.", game_py=PIG_CODE + STRATEGIES)
    found = fieldmanual.simulate(["advisor", "<b>timid</b>"], game=tmp_path / "my-game", games=200, cores=1)
    assert found["win_rate"]["low"] > 0.55
    with pytest.raises(
        ValueError, match=r"game\.py, line \d+: \"cheat\" chose Rolled\(face=6\)\. It must return one of"
    ):
        fieldmanual.simulate(["cheat", "random"], game=tmp_path / "my-game", games=1)


@pytest.mark.slow
def test_strategies_without_names_are_not_dropped_without_a_word(tmp_path):
    read(tmp_path, "---\nsettings: {goal: 10}\n---\nPig.", game_py=f"{PIG_CODE}\nPLAYERS = [remark]")
    with pytest.warns(UserWarning, match="PLAYERS in game.py is left out"):
        fieldmanual.simulate(game=tmp_path / "my-game", games=1)


@pytest.mark.parametrize("typed", [["goal=8,10"], ["goal", "=", "8,", "10"], ["goal=8,10,"], ["goal＝８，１０"]])
def test_values_may_be_typed_in_the_usual_ways(typed):
    assert varied_in([typed]) == {"goal": ["8", "10"]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--vary gaol=8", 'no setting "gaol". Did you mean "goal"?'),
        ("--vary goal", "a setting and its values"),
        ("--vary goal=", "Give goal some values"),
        ("--vary goal=1,000", '"000" is not'),
        ("--vary goal=8.5", "goal is a whole number"),
        ("--vary players=9", "seats 2 to 6, and not 9"),
        ("--vary goal=1,2,3,4 players=2,3,4,5", "12 sets of values"),
        ("--report rules.md", "such as report.html"),
        ("--report nowhere/report.html", "there is no folder nowhere"),
        ("club.toml", "not both"),
    ],
)
def test_a_playtest_that_cannot_be_run_says_why_before_it_starts(options, cause, capsys):
    assert main(["compare", *options.split(), "--game", str(PIG)]) == 2
    assert cause in capsys.readouterr().err
