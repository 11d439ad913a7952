import csv
import json
import re
import subprocess
import sys
from fractions import Fraction
from html import unescape
from urllib.parse import unquote, urldefrag, urlsplit

import pytest
from hypothesis import given

from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.site import engine_files
from fieldmanual.builtin.generals_gamble.site.openings import book_pages
from fieldmanual.builtin.war_of_1812.settings import WarRules
from fieldmanual.edition import edition
from fieldmanual.edition.builtin_games import builtin_ids, folder_name
from fieldmanual.edition.house_rules import SETTINGS, HouseRules
from fieldmanual.files.archives import as_zip
from fieldmanual.files.paths import product_files
from fieldmanual.files.roles import Role, role_of
from fieldmanual.rulebook.templating import read_yaml
from fieldmanual.rulebook.yaml_reader import read_rulebook, rules_path
from samples import CLUB_TITLE, ROOT, load_rulebooks, small_rules


def text_of(page):
    article = re.search("<article.*</article>", page.read_text(encoding="utf-8"), re.DOTALL)[0]
    return " ".join(unescape(re.sub("<[^>]*>", "", article)).split())


@pytest.mark.parametrize("which", ["site", "club_site", "paper_site", "mixed_site"])
def test_every_link_and_anchor_leads_somewhere(request, which):
    pages = {page: page.read_text(encoding="utf-8") for page in request.getfixturevalue(which).rglob("*.html")}
    for page, html in pages.items():
        ids = re.findall(r'<[^>]* id="([^"]+)"', html)
        assert len(ids) == len(set(ids)), page
        for link in re.findall(r' (?:href|src)="(?!https?:)([^"]+)"', html) if page.name != "404.html" else ():
            _, _, path, _, anchor = urlsplit(unquote(link))
            target = (page.parent / path).resolve() if path else page
            assert target.is_file(), (page, link)
            assert not anchor or f' id="{anchor}"' in pages[target], (page, link)


@pytest.mark.parametrize("which", ["site", "club_site"])
def test_released_addresses_and_anchors_stay(request, which):
    site = request.getfixturevalue(which)
    for address in (ROOT / "tests/saved/addresses.txt").read_text().split():
        path, anchor = urldefrag(address)
        assert (site / path).is_file(), address
        assert not anchor or f' id="{anchor}"' in (site / path).read_text(encoding="utf-8"), address


def test_the_page_and_both_downloads_hold_the_same_figures_and_edition(site):
    data = json.loads((site / "generals-gamble/data/remove.json").read_bytes())
    rows = list(csv.DictReader((site / "generals-gamble/data/remove.csv").read_text().splitlines()))
    assert data["rows"]["9"]["3 dice"] == "295/432"
    assert [Fraction(int(r["numerator"]), int(r["denominator"])) for r in rows] == [
        Fraction(cell) for row in data["rows"].values() for cell in row.values()
    ]
    html = (site / "generals-gamble/odds.html").read_text(encoding="utf-8")
    assert "68.3%<small>295/<wbr>432" in html
    assert "A King falls to three dice about one time in five" in html
    assert f"edition {data['edition']}" in html
    assert rows[0]["edition"] == data["edition"]


def test_a_clubs_rulebook_follows_its_file_and_marks_each_change(club_site):
    rules = text_of(club_site / "generals-gamble/rules.html")
    for sentence in ("Roll four dice with eight sides", "the defender wins the tie", "stays until its card is removed"):
        assert sentence in rules
    assert "House rule. No target is above 22." in rules
    for stale in ("three dice", "two dice", "roll-off", "54", "five cards", "strips", "above 18"):
        assert stale not in rules.lower()
    assert "seven veterans" in text_of(club_site / "veterans-of-war/rules.html")
    assert "measured only for the original rules" in text_of(club_site / "generals-gamble/strategy.html")
    assert CLUB_TITLE in text_of(club_site / "index.html")
    assert json.loads((club_site / "manifest.webmanifest").read_bytes())["name"] == CLUB_TITLE


def test_no_decimal_in_a_download_reads_as_certain_when_it_is_not(site):
    rows = [row for path in site.glob("*/data/*.csv") for row in csv.DictReader(path.read_text("utf-8").splitlines())]
    assert [row for row in rows if row["denominator"] not in ("", "1") and Fraction(row["decimal"]) in (0, 1)] == []
    assert max(len(row["decimal"]) for row in rows) > 14


def test_a_shared_link_has_a_title_a_description_and_a_picture(club_site):
    for page in {*club_site.rglob("*.html")} - {*club_site.glob("manual/*"), club_site / "404.html"}:
        tags = dict(re.findall(r'property="og:(\w+)" content="([^"]+)"', page.read_text(encoding="utf-8")))
        assert unescape(tags["site_name"]) == CLUB_TITLE
        assert tags["title"] != tags["description"]
        assert (club_site / tags["image"].removeprefix("https://example.org/club/")).read_bytes()[1:4] == b"PNG"


def test_the_manual_is_linked_from_the_footer_only_and_is_not_in_the_edition(site, monkeypatch):
    above, _, footer = (site / "generals-gamble/rules.html").read_text(encoding="utf-8").partition("<footer")
    assert ("manual/" in above, "manual/" in footer) == (False, True)
    assert not [name for name in product_files() if name.startswith("docs/manual/")]
    before = edition.new_edition(HouseRules()).id
    monkeypatch.setattr(edition, "product_files", lambda: product_files() | {"docs/assets/new.js": ROOT / "LICENSE"})
    assert edition.new_edition(HouseRules()).id != before


def test_every_setting_is_marked_on_some_rule():
    marked = {
        f"{folder_name(game)}.{key}"
        for game in builtin_ids()
        for section in read_yaml(rules_path(game))["sections"]
        for rule in section["rules"]
        for key in rule.get("house", ())
    }
    assert marked == set(SETTINGS)


@given(small_rules())
def test_rulebooks_and_their_examples_can_be_made_for_any_rules(rules):
    books = load_rulebooks(HouseRules(sections=(rules, WarRules(rules.deal))))
    (attack,) = [rule.example for rule in books[0].rules() if rule.id == "compare"]
    assert sum(len(exhibit.dice) for exhibit in attack.exhibits) == rules.attack_dice


def test_a_broken_cross_reference_fails_the_build():
    source = read_yaml(rules_path("war-of-1812"))
    source["sections"][0]["rules"][0]["text"] = "See [](#armistice)."
    with pytest.raises(ValueError, match='"armistice" that does not exist'):
        read_rulebook("war-of-1812", HouseRules(), source)


def test_a_house_editions_book_is_packed_where_the_engine_finds_it(tmp_path):
    rules = GambleRules(attack_dice=2, sides=8, cap=16, jokers=0)
    engine = {name: path for name, path in product_files().items() if role_of(name) is Role.ENGINE}
    sources = {name.removeprefix("generator/"): path.read_bytes() for name, path in engine.items()}
    (tmp_path / "engine.zip").write_bytes(as_zip(sources | engine_files(rules)))
    probe = f"""import sys; sys.path.insert(0, "engine.zip")
from fieldmanual.builtin.generals_gamble.settings import *
from fieldmanual.builtin.generals_gamble.advisor.book import book_for
assert book_for({rules!r}) and book_for(GambleRules())"""
    subprocess.run([sys.executable, "-S", "-c", probe], cwd=tmp_path, check=True)
    assert len(book_pages(rules)) == 36


def test_the_credits_give_the_licence_and_the_source_of_what_is_shipped(site):
    credits = (site / "credits.html").read_text(encoding="utf-8")
    notices = [(site / link).read_text("utf-8") for link in re.findall(r'href="([^":?]+\.txt)', credits)]
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Martin Donath", "SIL Open Font License"):
        assert any(words.lower() in notice.lower() for notice in notices), words
    assert "github.com/pyodide/pyodide" in credits
