"""Sites and paper from designers' folders."""

import csv
import io
import json
import os
import re
import subprocess
import sys
import time
from html import unescape
from types import SimpleNamespace

import pdfplumber
import pytest
from pypdf import PdfReader

from fieldmanual.edition.edition import Edition
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.files.paths import files_under
from fieldmanual.paper import kit
from fieldmanual.rulebook.markdown.anchors import PAGE_ANCHORS
from fieldmanual.site.generate import print_kit
from fieldmanual.site.pages import Pages
from fieldmanual.text import direction
from folders import MARKUP, PIG_CODE, read, write
from samples import ROOT
from tests.support.hosting import free_port, wait_for
from tests.support.long_rulebook import long_rulebook
from tests.support.pdfs import read_pdf

OURS = re.compile(r"general.?s.gamble|veterans|\b1812\b", re.IGNORECASE)
MM = 72 / 25.4


def squeezed(text):
    return re.sub(r"[\s\u200b]", "", text)


def pdf_text(pdf):
    return squeezed("".join(page.text for page in read_pdf(pdf)))


def page_text(path):
    return unescape(re.sub(r"<(svg|script)\b.*?</\1>|<[^>]*>", "", path.read_text("utf-8"), flags=re.DOTALL))


def test_a_site_with_nothing_to_play_or_to_ask_has_no_engine(built):
    site = built("no-ask", {"raid/rules.md": "---\nask: false\n---\nRoll 2d6."}, "--game", "raid")
    assert not (site / "assets/engine").exists()
    assert not [page for page in site.rglob("*.html") if "ask.html" in page.read_text("utf-8") + page.name]


def test_a_chart_is_drawn_on_the_page_and_on_paper(paper_site):
    for page in ("rules", "odds"):
        html = (paper_site / f"salt-road/{page}.html").read_text("utf-8")
        assert (html.count('<polyline class="look-'), "plot.css" in html) == (3, True)
    assert "Camels:3Camels:4Camels:5" in pdf_text(paper_site / "print/rulebook-salt-road-a4.pdf")


def test_a_site_with_nothing_to_play_is_theirs_alone(paper_site):
    assert json.loads((paper_site / "manifest.webmanifest").read_bytes())["name"].startswith("The Salt Road and Old")
    for path in (*paper_site.rglob("*.html"), *paper_site.rglob("*.json")):
        assert not OURS.search(path.read_text("utf-8")) or path.name in ("edition.json", ".fieldmanual.json"), path
    for name in ("tonight-salt-road-a4", "rulebook-salt-road-letter", "cheat-sheet-salt-road-a4"):
        assert "Rolladieforeachcamel" in pdf_text(paper_site / f"print/{name}.pdf")
    card = pdf_text(paper_site / "print/player-card-salt-road-a4.pdf")
    assert (card.count("HOWTOPLAY"), card.count("39.2%")) == (4, 4)
    (one_page,) = PdfReader(paper_site / "print/one-page-salt-road-a4.pdf").pages
    assert one_page.images and "Five dice" in one_page.extract_text()
    assert "39.2%" in pdf_text(paper_site / "print/reference-cards-salt-road-a4.pdf")
    assert len(PdfReader(paper_site / "print/tonight-salt-road-a4.pdf").pages) == 2
    assert any(page.images for page in PdfReader(paper_site / "print/rulebook-salt-road-a4.pdf").pages)


def test_no_rule_can_take_an_id_that_the_page_uses(paper_site):
    html = (paper_site / "salt-road/rules.html").read_text("utf-8")
    furniture = re.findall(r' id="([^"]+)"', re.sub("<article>.*</article>", "", html, flags=re.DOTALL))
    assert set(furniture) <= PAGE_ANCHORS


def test_the_designers_text_stays_text(paper_site):
    for name in ("index", "print", "credits", "old-game/rules", "old-game/odds"):
        html = (paper_site / f"{name}.html").read_text("utf-8")
        assert MARKUP in page_text(paper_site / f"{name}.html"), name
        assert not re.search(r'<b>x|<em>y|<i>Axe|<script>alert|href="(javascript|b")|src="http', html), name
    printed = pdf_text(paper_site / "print/rulebook-old-game-a4.pdf")
    for words in (MARKUP, "Innermost", "Because zebras."):
        assert squeezed(words) in printed
    assert "alert(1)<" not in printed
    rows = list(csv.reader((paper_site / "old-game/data/search.csv").read_text("utf-8").splitlines()))
    assert rows[1][:4] == ["'=SUM(A1)", "-1", "1", "1"]


def test_a_folder_stands_beside_our_games(mixed_site):
    home = page_text(mixed_site / "index.html")
    assert [title in home for title in ("Pig", "Second War", "High Card", "Veterans")] == [True, True, True, False]
    assert "We play to 50." in page_text(mixed_site / "pig/rules.html")
    assert "Weplayto50." in pdf_text(mixed_site / "print/cheat-sheet-pig-a4.pdf")
    assert "Yourturntotalislost" in pdf_text(mixed_site / "print/rulebook-a4.pdf")
    assert "SECONDWAR" in pdf_text(mixed_site / "print/club-night-a4.pdf")
    assert json.loads((mixed_site / "pig/data/streak.json").read_bytes())["rows"]["2"] == {"Chance": "25/36"}


LONG_WORDS = "W" * 38
CRAMMED = f"""---
title: {"W" * 100}
needs: {"WWWW " * 99}
---
{"".join(f"{step}. Step {LONG_WORDS[:20]}. {'Step word ' * 30}{LONG_WORDS}{chr(10)}" for step in range(1, 4))}
## {"W" * 200}
{"|".join(["Wide words"] * 30)}
{"|".join(["---"] * 30)}

```odds
title: {"W" * 120}
chance: "d6 > {{{{ a }}}}"
rows: {{a: {{{LONG_WORDS}: 1, B{LONG_WORDS}: 2}}}}
columns: {{b: [{LONG_WORDS}, 2]}}
```

```odds
mean: "1000 * {{{{ a }}}}d6 + {{{{ b }}}}"
rows: {{a: 1..30}}
columns: {{b: 1..16}}
```
"""


@pytest.mark.parametrize(
    ("text", "least_pages"),
    [("1. Roll high.", 2), (CRAMMED, 3), (long_rulebook(), 60)],
    ids=["tiny", "crammed", "long"],
)
def test_any_rulebook_goes_onto_paper(tmp_path, text, least_pages):
    files = print_kit(Edition(HouseRules(), "abcdef0"), [read(tmp_path, text)]).files
    assert len(PdfReader(io.BytesIO(files["print/rulebook-my-game-a4.pdf"])).pages) >= least_pages
    for paper in kit.PAPERS:
        sheet, cards = read_pdf(files[f"print/tonight-my-game-{paper}.pdf"])
        (one_page,) = read_pdf(files[f"print/one-page-my-game-{paper}.pdf"])
        for page in (sheet, cards, one_page):
            assert (letters := list(page.letters()))
            assert [each for each in letters if not page.inside(6 * MM).holds(each.box)] == []
        assert min(letter.size for letter in one_page.letters()) >= 17.99


WIDE = f"""# 🚀 Barons
## Ships
### Kinds
{"|".join(f"Maintenance{at}" for at in range(10))}
{"|".join(["---"] * 10)}
{"|".join(["Dreadnought"] * 9)}|{"A long note. " * 9}

### Turn order
1. Do as follows:
   - Launch a 🚀.

### Map
```
+{"-" * 100}+
```
"""


def test_wide_things_fit_the_paper_and_a_card_keeps_a_rules_list(tmp_path):
    files = print_kit(Edition(HouseRules(), "abcdef0"), [read(tmp_path, WIDE)]).files
    cover, page = pdfplumber.open(io.BytesIO(files["print/rulebook-my-game-a4.pdf"])).pages
    words = [word["text"] for word in page.extract_words(x_tolerance=1)]
    assert words.count("Dreadnought") == 9
    assert f"+{'-' * 100}+" in [squeezed(line["text"]) for line in page.extract_text_lines()]
    assert "BARONS" in cover.extract_text()
    assert "rocket" not in cover.extract_text().lower()
    assert "follows:•Launcha." in pdf_text(files["print/reference-cards-my-game-a4.pdf"])


def test_new_and_build_work_once_installed_from_a_wheel_or_from_git_with_no_node(tmp_path):
    """The dependencies are the checkout's, since a test may not fetch any."""
    python = [sys.executable, "-m"]
    ours = ["pyproject.toml", "README.md", "LICENSE", "mkdocs.yml", ".gitignore"]
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", f"--git-dir={tmp_path}/repo.git"]
    subprocess.run(["git", "init", "-q", "--bare", tmp_path / "repo.git"], check=True)
    for command in (["add", *ours, "generator", "docs", "templates", "examples"], ["commit", "-qm", "All"]):
        subprocess.run([*git, f"--work-tree={ROOT}", *command], cwd=ROOT, check=True)
    subprocess.run([*python, "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)

    def installed(wanted, folder):
        offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check", "--no-compile"]
        subprocess.run([*python, "pip", "install", "-q", *offline, "--target", folder, wanted], check=True)
        # Apart from pip's records, and the types that a test run writes.
        files = files_under(folder).items()
        return {name: hash(path.read_bytes()) for name, path in files if not re.search(r"\.dist-info/|\.d\.ts$", name)}

    from_git = installed(f"git+{(tmp_path / 'repo.git').as_uri()}", tmp_path / "from-git")
    assert installed(*tmp_path.glob("*.whl"), tmp_path / "lib") == from_git
    bare = os.environ | {"PYTHONPATH": str(tmp_path / "lib"), "PATH": "", "XDG_CACHE_HOME": str(tmp_path / "cache")}
    probe = [sys.executable, "-c", "from fieldmanual.files.paths import ROOT; print(ROOT)"]
    assert str(tmp_path) in subprocess.check_output(probe, cwd=tmp_path, env=bare, text=True)
    for command in (["new", "my-game"], ["build", "--strict", "--game", "my-game"]):
        subprocess.run([*python, "fieldmanual", *command], cwd=tmp_path, env=bare, check=True)
    assert "41.7% of the time" in page_text(tmp_path / "site/my-game/rules.html")
    assert not list(tmp_path.glob("cache/fieldmanual/pyodide*"))


def test_a_flawed_rulebook_builds_unless_the_build_is_strict(tmp_path):
    """The folder and the place for the site are named as many are."""
    write(tmp_path, {"content/README.md": "Sail on.\n\n![The map](map.png)", "pages/.git/HEAD": "mine"})
    command = [sys.executable, "-m", "fieldmanual", "build", "--game", "content", "--out", "pages"]
    strict = subprocess.run([*command, "--strict"], cwd=tmp_path, capture_output=True, text=True)
    assert (strict.returncode, list(tmp_path.glob("pages/*/rules.html"))) == (2, [])
    lenient = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    for done in (strict, lenient):
        assert (done.stdout + done.stderr).count("Flaw: content/README.md, line 3: ") == 1
    (page,) = tmp_path.glob("pages/*/rules.html")
    assert ("Sail on." in page_text(page), (tmp_path / "pages/.git/HEAD").read_text()) == (True, "mine")


def test_serve_follows_a_folder_through_a_mistake(tmp_path):
    folder, port = write(tmp_path / "mine", {"rules.md": "Roll {{ 1 + 1 }} dice."}), free_port()
    address = f"http://127.0.0.1:{port}/mine/rules.html"
    impatient = (
        "import runpy; from fieldmanual.game_code import process; process.MOST_SECONDS_AT_ONCE = 2; "
        "runpy.run_module('fieldmanual', run_name='__main__')"
    )
    with subprocess.Popen([sys.executable, "-c", impatient, "serve", "--game", folder, "--port", str(port)]) as server:
        try:
            wait_for(address, "Roll 2 dice.")
            write(folder, {"rules.md": 'Roll\n{{ mean("many") }} dice.'})
            wait_for(address, "rules.md, line 2: ")
            write(folder, {"game.py": "while True: pass"})
            wait_for(address, "game.py, line 1: this was still running")
            write(folder, {"game.py": ""})
            write(folder, {"rules.md": "# New\n```odds\nid: sums\nmean: 2d6\nrows: {a: 1}\n```"})
            wait_for(address.replace("rules.html", "data/sums.json"), '"Average":"7"')
        finally:
            server.terminate()


def test_serve_does_not_wait_for_a_game_to_be_solved_and_shows_its_figure_once_it_is(tmp_path):
    # A setting that no earlier run has had, so that nothing is cached.
    rules = f"---\nsettings: {{goal: 10, run: {time.time_ns()}}}\n---\nThe first wins {{{{ first_player }}}} of games."
    folder, port = write(tmp_path / "mine", {"rules.md": rules, "game.py": PIG_CODE}), free_port()
    with subprocess.Popen(
        [sys.executable, "-m", "fieldmanual", "serve", "--game", folder, "--port", str(port)]
    ) as server:
        try:
            for figure in ("…", "70.9%"):
                wait_for(f"http://127.0.0.1:{port}/mine/rules.html", f"The first wins {figure} of games.")
        finally:
            server.terminate()


@pytest.mark.parametrize("columns", [2, 12])
def test_a_player_card_says_when_it_has_only_a_part_of_a_table(tmp_path, columns):
    table = f'rows: {{a: 1..3}}\ncolumns: {{b: 1..{columns}}}\nchance: "d20 > {{{{ a + b }}}}"'
    _, back = read(tmp_path, f"1. Roll.\n\n```odds\n{table}\n```").paper(Edition(HouseRules(), "1")).player_card()
    assert ("a part of the table" in (back["foot"] or "")) == (len(back["panel"]["columns"]) < columns) == (columns > 2)


def test_a_written_table_is_not_read_again_for_each_of_its_cells(tmp_path, monkeypatch):
    def letters_looked_at(rows):
        game, seen = read(tmp_path, "|a|b|\n|-|-|\n" + "|some|words|\n" * rows), []
        monkeypatch.setattr(direction, "_MAY_TURN", SimpleNamespace(search=lambda text: seen.append(len(text))))
        Pages(Edition(HouseRules(), "1"), [game])
        return sum(seen)

    assert letters_looked_at(800) < 5 * letters_looked_at(200)
