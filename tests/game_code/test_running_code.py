"""A designer's code cannot hang, end or fool a build."""

import re

import pytest

import fieldmanual
from fieldmanual.game_code import process
from fieldmanual.site.engine import bundle
from fieldmanual.site.engine.trial import mistakes_in_the_browser, try_in_the_browser
from folders import PIG_CODE, PIG_RULES, read

HOLD = "    banked = ("
pytestmark = pytest.mark.slow


def changed(sound, broken, blamed):
    """Pig's code, and a pattern for a message about its line."""
    source = PIG_CODE.replace(sound, broken).replace(
        "from random import", "import os, random, sys, time\nfrom random import"
    )
    return source, rf"game\.py, line {source.count(chr(10), 0, source.index(blamed)) + 1}: "


@pytest.mark.parametrize(
    ("sound", "broken", "blamed", "cause"),
    [
        ("SIDES, PIG =", "while True: pass\nSIDES, PIG =", "while True", "after 2 seconds"),
        (HOLD, f"    sum(range(10**15))\n{HOLD}", "sum(range", "after 2 seconds"),
        (HOLD, f"    try: time.sleep(999)\n    except BaseException: pass\n{HOLD}", "try:", "after 2 seconds"),
        ("SIDES, PIG =", "sys.exit()\nSIDES, PIG =", "sys.exit", "exits Python"),
        (HOLD, f"    sys.exit(0)\n{HOLD}", "sys.exit", "exits Python"),
        (HOLD, f"    os._exit(0)\n{HOLD}", '"""Pig', "ended Python"),
        (HOLD, f"    open('names.txt')\n{HOLD}", "open(", "no files in the browser"),
        (HOLD, f"    input()\n{HOLD}", "input()", "EOFError"),
        (HOLD, f"    bytearray(2**32)\n{HOLD}", "bytearray", "2 GB"),
        ("goal=setup", "seat=random.randrange(2), goal=setup", "def start", "start gave two different"),
        ("+ total,", "+ total + (random.random() < 0.05),", "def apply", "apply gave two different"),
        ("+ total,", "+ total + time.perf_counter_ns() % 97,", "def apply", "apply gave two different"),
        ("    if state.turn_total:", "    if random.random() < 0.5:", "def legal_moves", "two different"),
        ("SIDES, PIG = 6, 1", "SIDES, PIG = 6, 1\nEXTRA = random.random()", "GAME =", "did not give the same game"),
    ],
    ids=lambda text: text.strip()[:24],
)
def test_it_is_stopped_at_its_line(tmp_path, monkeypatch, sound, broken, blamed, cause):
    monkeypatch.setattr(process, "MOST_SECONDS_AT_ONCE", 2 if "seconds" in cause else 20)
    source, line = changed(sound, broken, blamed)
    if "EXTRA" in source:
        source = source.replace("+ total,", "+ total + EXTRA,")
    with pytest.raises(ValueError, match=f"{line}.*{cause}"):
        read(tmp_path, PIG_RULES, game_py=source)


def test_so_is_a_figure_that_never_comes(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "MOST_SECONDS_AT_ONCE", 1)
    with pytest.raises(ValueError, match=r"game\.py, line 2: this was still running"):
        read(tmp_path, "{{ spin() }}", game_py="def spin():\n    while True: pass")


@pytest.mark.parametrize("cores", [1, 2])
def test_so_is_a_simulation_that_sticks_where_the_trial_did_not(tmp_path, monkeypatch, cores):
    monkeypatch.setattr(process, "MOST_SECONDS_AT_ONCE", 2)
    source, line = changed(HOLD, f"    while total > 45: pass\n{HOLD}", "while total")
    read(tmp_path, PIG_RULES, game_py=source)
    with pytest.raises(ValueError, match=f"{line}this was still running"):
        fieldmanual.simulate(game=tmp_path / "my-game", games=100_000, cores=cores)


def test_what_it_prints_stays_out_of_an_answer(tmp_path, capfd):
    assert read(tmp_path, "{{ two() }}", game_py="def two():\n    print('noise')\n    return 2").rulebook.premise == "2"
    assert tuple(capfd.readouterr()) == ("", "noise\n")


NOT_FOR_A_BROWSER = [
    ("SIDES, PIG =", f"open({__file__!r}).close()\nSIDES, PIG =", "open(", "FileNotFoundError"),
    (HOLD, f"    import yaml\n{HOLD}", "import yaml", "No module named 'yaml'"),
    ("SIDES, PIG =", "import xml.dom\nSIDES, PIG =", "import xml", "No module named 'xml'"),
    ("+ total,", f"+ total + os.path.exists({__file__!r}),", "GAME =", "did not give the same game"),
    ("+ total,", "+ total + list(set('abcdefghijklmnopqrstuvwxyz')).index('a'),", "GAME =", "order of a set"),
]


def test_it_is_tried_with_only_what_the_browser_has(tmp_path):
    packs = bundle.compiled_packs(with_renderer=True)
    packs.python_stdlib.update(bundle.rest_of_the_library(packs.python_stdlib))
    engines, messages = [read(tmp_path / "sound", PIG_RULES, game_py=PIG_CODE).engine], []
    for at, (sound, broken, blamed, cause) in enumerate(NOT_FOR_A_BROWSER):
        source, line = changed(sound, broken, blamed)
        engines.append(read(tmp_path / f"broken-{at}", PIG_RULES, game_py=source).engine)
        messages.append(rf"broken-{at}.my-game.{line}.*{re.escape(cause)}")
    for message, mistake in zip(messages, mistakes_in_the_browser(packs, engines), strict=True):
        assert re.search(message, str(mistake))
    with pytest.raises(ValueError, match=messages[0]):
        try_in_the_browser(packs, engines)
