"""Which of a folder's files are taken for its rulebook."""

import re
import shlex

import pytest

from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.loading.load import load_game
from fieldmanual.rulebook.prose import all_text
from folders import picture, write


def taken(tmp_path, files, given=""):
    """Each file gets a word of its own, so that the text shows which were read, and in what order."""
    names = list(files)
    marked = {
        name: f"{files[name]}\n\nMark{at}." if name.endswith(".md") else files[name] for at, name in enumerate(names)
    }
    game = load_game(write(tmp_path / "harbour", marked) / given, HouseRules())
    rulebook = game.rulebook
    return [names[int(at)] for at in re.findall(r"Mark(\d+)", all_text(rulebook.blocks()))], game


LONG = "Roll the dice and sail on. " * 60


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"README.md": LONG, "rules.md": "", "LICENSE.md": LONG}, ["rules.md"]),
        ({"README.md": LONG, "RULEBOOK.md": "", "CHANGELOG.md": LONG}, ["RULEBOOK.md"]),
        ({"README.md": "", "LICENSE.md": LONG, "CONTRIBUTING.md": LONG}, ["README.md"]),
        ({"README.md": "", "docs/Règles.md": "", "docs/notes.md": LONG}, ["docs/Règles.md"]),
        ({"README.md": "", "Harbour.md": LONG, "ideas.md": LONG}, ["Harbour.md"]),
        ({"rules-quick-start.md": LONG, "rules-detailed.md": LONG}, ["rules-detailed.md"]),
        ({"rules/10-end.md": "", "rules/2-turn.md": "", "README.md": ""}, ["rules/2-turn.md", "rules/10-end.md"]),
        ({"a.md": "", "b.md": "", "SUMMARY.md": "- [B](b.md)\n- [A](a.md)"}, ["b.md", "a.md"]),
        (
            {"README.md": "", "a.md": "", "b/README.md": "", "_sidebar.md": "- [B](b/)\n- [A](a)"},
            ["README.md", "b/README.md", "a.md"],
        ),
        (
            {"README.md": "", "src/assets/rules/1_a.md": "", "src/assets/rules/2_b.md": ""},
            ["README.md", "src/assets/rules/1_a.md", "src/assets/rules/2_b.md"],
        ),
        ({"README.md": "", "src/text/rulebook.md": LONG}, ["src/text/rulebook.md"]),
        ({"README.md": LONG, "old/first/rules.md": LONG}, ["README.md"]),
        ({"docs/a.md": "", "docs/b.md": "", "mkdocs.yml": "nav:\n- b.md\n- A: a.md"}, ["docs/b.md", "docs/a.md"]),
        (
            {"docs/index.md": "", "docs/a.md": "---\nnav_order: 2\n---", "docs/b.md": "---\nnav_order: 1\n---"},
            ["docs/index.md", "docs/b.md", "docs/a.md"],
        ),
        (
            {"a.md": "See [c](c.md).", "b.md": "", "c.md": "", "rules.md": "See [a](a.md) and [b](b.md)."},
            ["rules.md", "a.md", "c.md", "b.md"],
        ),
        ({"a.md": "", "b.md": "", "rules.md": "---\nchapters: [b.md]\n---\nSee [a](a.md)."}, ["rules.md", "b.md"]),
        ({"a.md": "", "rules.md": "---\nchapters: []\n---\nSee [a](a.md)."}, ["rules.md"]),
        (
            {"rules.md": "In [French](rules.fr.md), under [this](LICENSE.md).", "rules.fr.md": "", "LICENSE.md": ""},
            ["rules.md"],
        ),
    ],
)
def test_the_evident_rulebook_is_taken_and_named(tmp_path, files, expected):
    found, game = taken(tmp_path, files)
    assert found == expected
    assert expected == ["rules.md"] or game.report[0].endswith(f" {', '.join(expected)}.")


def test_a_toss_up_is_refused_with_a_command_for_each_that_works(tmp_path):
    files = {"red fleet.md": "Red.", "blue.md": "Blue."}
    with pytest.raises(ValueError, match="more than one file") as refusal:
        load_game(write(tmp_path / "harbour", files), HouseRules())
    given = [shlex.split(command)[-1] for command in re.findall("`(.*?)`", str(refusal.value))]
    assert {load_game(tmp_path / each, HouseRules()).rulebook.premise for each in given} == set(files.values())


def test_a_file_in_docs_may_use_the_pictures_of_the_folder_above(tmp_path):
    files = {"docs/mine.md": "![Map](../art/map.png)", "art/map.png": picture(), "rules.md": ""}
    found, game = taken(tmp_path, files, "docs/mine.md")
    assert (found, len(game.rulebook.pictures), game.flaws) == (["docs/mine.md"], 1, 0)


def test_nothing_outside_the_folder_is_read(tmp_path):
    write(tmp_path, {"secret.md": "Hidden.", "secret.png": picture(), "harbour/other": ""})
    (tmp_path / "harbour/near.md").symlink_to(tmp_path / "secret.md")
    text = "See [one](../secret.md), [two](near.md) and ![[../secret.md]].\n\n<img src='../secret.png'>"
    _, game = taken(tmp_path, {"rules.md": text})
    assert ("Hidden" in all_text(game.rulebook.blocks()), len(game.rulebook.pictures)) == (False, 0)
    with pytest.raises(ValueError, match="line 2: "):
        taken(tmp_path, {"rules.md": "---\nchapters: [../secret.md]\n---"})


def test_an_unused_file_is_told_of_but_is_no_flaw(tmp_path):
    _, game = taken(tmp_path, {"rules.md": "", "variants.md": ""})
    assert (["leaves out variants.md" in line for line in game.report], game.flaws) == ([True], 0)


def test_the_advice_for_an_unused_file_keeps_the_other_chapters(tmp_path):
    files = {"rules.md": "See [a](a.md).", "a.md": "", "b.md": ""}
    assert taken(tmp_path, files)[1].report[-1].endswith("link to it from rules.md.")
    files["rules.md"] = "---\nchapters: [a.md]\n---"
    assert taken(tmp_path, files)[1].report[-1].endswith("add it to the `chapters` of rules.md.")


def test_a_rulebook_far_below_a_long_readme_is_pointed_out(tmp_path):
    files = {"README.md": LONG, "notes/long.md": "", "games/sea/rulebook.md": ""}
    given = shlex.split(re.findall("`(.*?)`", taken(tmp_path, files)[1].report[-1])[0])[-1]
    assert given == str(tmp_path / "harbour/games/sea/rulebook.md")


def test_if_the_first_chapter_cannot_be_read_the_cause_is_given(tmp_path):
    files = {"01-sea.md": "Caf\xe9".encode("cp1252"), "02-land.md": "Caf\xe9".encode("cp1252")}
    with pytest.raises(ValueError, match=r"01-sea\.md, line 1: this is not UTF-8"):
        load_game(write(tmp_path / "harbour", files), HouseRules())


def test_an_unrelated_program_is_not_run(tmp_path):
    found, game = taken(tmp_path, {"README.md": "", "game.py": "raise SystemExit('ran')"})
    assert (found, game.engine) == (["README.md"], None)


@pytest.mark.parametrize(("name", "address"), [("print", "print-game"), ("War of 1812", "war-of-1812-game")])
def test_a_folder_whose_address_is_taken_gets_another(tmp_path, name, address):
    assert load_game(write(tmp_path / name, {"rules.md": "Roll."}), HouseRules()).id == address
