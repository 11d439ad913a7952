import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import fieldmanual
from fieldmanual.cli import main
from samples import ROOT


@pytest.fixture
def run(capsys):
    def run(command):
        code = main(shlex.split(command))
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("command", ["odds 9 --json --rules {0}", "dice d6 --json --rules {0}"])
def test_a_file_that_is_not_unicode_is_refused(run, tmp_path, command):
    file = tmp_path / "club.toml"
    file.write_bytes('title = "Klub Gdańsk"'.encode("cp1250"))
    code, out, err = run(command.format(file.as_posix()))
    assert (code, out, err.startswith("club.toml: "), "save it as UTF-8" in err) == (2, "", True, True)
    file.write_text('title = "Klub Gdańsk"', encoding="utf-16")
    assert run(command.format(file.as_posix()))[2] == ""


def test_json_is_what_python_returns(run):
    assert json.loads(run("odds 9+4 --total 13 --json")[1]) == fieldmanual.odds("9+4", total=13)
    unquoted = run("advise --enemy K 9 x --roll 6 4 2 --json")[1]
    assert json.loads(unquoted) == fieldmanual.advise(enemy="K 9 ?", roll="6 4 2")


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("dice '4d6kh3 >= 15'", "4d6kh3 >= 15: 23.1% (25/108)"),
        ("dice 2d6 - 7", f"    0   16.7%  {'█' * 36}  1/6\n    1   13.9%  {'█' * 30}        5/36"),
        ("dice 100d6", "100 to 293"),
        ("odds 9", "68.3%    295/432"),
        ("odds x --total 7", "A total of 7 removes it: 48.1% (13/27)"),
        ("advise --enemy 'K 9 ?' --roll 642", "Put 6+4 on the 9 to remove it"),
        ("advise --enemy K --mine K", "Chance of winning: 55.9% (solved)"),
        ("advise --enemy K --enemy 5 --roll 321", "Attack opponent 2"),
        ("advise --enemy K --mine '9 Q' --defend 61", "costs the enemy"),
    ],
)
def test_the_answer_is_printed(run, command, expected):
    code, out, _ = run(command)
    assert code == 0
    assert expected in out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dice 4d6qh3", "at character 4"),
        ("odds 12", "did you mean Q?"),
        ("odds K Q", "Give one card"),
        ("odds K --total 19", "from 1 to 18"),
        ("odds K --gone 'K K K K'", "A deck has 4 Kings, but 5 are listed."),
        ("odds K --rules nowhere.toml", "nowhere.toml: cannot be read"),
        ("advise --enemy K --roll '7 1 1'", "1 to 6, not 7"),
        ("advise --enemy K --roll 12", "looks like a total"),
        ("advise --enemy '' --roll 642", "enemy line is empty"),
        (f"advise --enemy '{'? ' * 54}' --mine K", "only 53 cards remain unseen"),
        ("advise --enemy '(K)' --roll 642", "write an enemy's as ?"),
        ("advise --enemy K", "needs your own line"),
        ("advise --enemy K --mine K --roll 642 --defend 11", "not both"),
        ("advise --roll 642", "--enemy"),
        ("simulate --games 0", "--games must be"),
        ("simulate --players" + " random" * 7, "two to six players"),
        ("advise --enemy 9 --enemy K --roll 642 --short", "your own line"),
        ("compare a.toml --cores 0", "--cores must be"),
        ("build --back-offset 9,9", "at most 5 mm"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(run, command, cause):
    code, out, error = run(command)
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert cause in error


@pytest.mark.slow
def test_a_simulation_follows_its_seed(run):
    first, again, other = (run(f"simulate --players advisor random --games 60 --seed {n} --json")[1] for n in (1, 1, 2))
    assert first == again != other
    assert json.loads(first)["win_rate"]["low"] > 0.5
    assert "advisor wins" in run("simulate --games 2")[1]
    assert "Player 6 (advisor) wins" in run(f"simulate --games 2 --players{' random' * 5} advisor")[1]


def test_compare_shows_the_change_beside_the_original(run):
    example = shlex.quote(str(ROOT / "examples/no-jokers.toml"))
    answer = json.loads(run(f"compare {example} --json")[1])
    assert (answer["original"]["remove_face_down"], answer["house"]["remove_face_down"]) == ("235/324", "1405/1872")
    assert answer["house"]["turns"]["high"] < answer["original"]["turns"]["low"]
    assert "Play without Jokers" in run(f"compare {example}")[1]


def test_compare_covers_the_other_games(run, tmp_path):
    (tmp_path / "war.toml").write_text("[war_of_1812]\nsides = 2")
    rows = json.loads(run(f"compare {shlex.quote(str(tmp_path / 'war.toml'))} --json")[1])["other_games"]
    assert rows[0] == ["1812: rolls", "exact", ["1.20", "2.00"]]


@pytest.mark.parametrize("given", [{"mine": ["A"]}, {"gone": 9}, {"enemy": None}, {"roll": 6.5}, {"rules": 3}])
def test_a_value_of_the_wrong_type_is_a_value_error(given):
    with pytest.raises(ValueError, match=r"\w"):
        fieldmanual.advise(**{"enemy": "K", "roll": "6 4 2"} | given)


def test_without_roll_offs_the_odds_have_no_column_for_them(run, tmp_path):
    (tmp_path / "ties.toml").write_text("[generals_gamble]\nties = 'defender'")
    assert "Roll-off" in run("odds 9")[1]
    assert "Roll-off" not in run(f"odds 9 --rules {shlex.quote(str(tmp_path / 'ties.toml'))}")[1]


def test_an_old_console_gets_stand_ins_and_a_full_disk_one_line():
    command = [sys.executable, "-m", "fieldmanual", "advise", "--enemy", "K 9 x", "--roll", "642"]
    narrow = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, text=True)
    wide = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "utf-8"}, encoding="utf-8")
    assert not wide.isascii()
    assert narrow.count("?") == wide.count("?")
    if Path("/dev/full").exists():
        with Path("/dev/full").open("w") as full:
            done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
        assert (done.returncode, done.stderr) == (2, "Cannot write the answer: No space left on device.\n")
