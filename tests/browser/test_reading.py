import io
import re

import pdfplumber
import pytest
from playwright.sync_api import expect

from benchmarks.hosting import serving
from samples import CLUB_TITLE


def test_tables_and_fractions_work_without_javascript(visit):
    page = visit("generals-gamble/quick-odds.html", java_script_enabled=False)
    expect(page.get_by_text("295/432")).to_be_hidden()
    page.get_by_label("Exact fractions").check()
    expect(page.get_by_text("295/432")).to_be_visible()


def test_from_disk_the_links_work_and_the_demo_says_how_to_serve_it(visit, site):
    page = visit((site / "war-of-1812/rules.html").as_uri())
    expect(page.locator(".example svg").first).to_be_visible()
    page.locator(".game-links").get_by_text("Play").tap()
    expect(page.get_by_text("python3 -m http.server")).to_be_visible()


@pytest.mark.parametrize(
    ("word", "start"), [("tie", "index.html"), ("joker", "print.html"), ("defense", "generals-gamble/odds.html")]
)
def test_search_finds_the_rules(visit, word, start):
    page = visit(start, viewport={"width": 1280, "height": 800})
    page.locator("[name=query]").press_sequentially(word, delay=50)
    expect(page.locator(".md-search-result a").first).to_have_attribute("href", re.compile("/rules.html"))


def test_a_rules_number_copies_its_link(visit, server):
    page = visit("generals-gamble/rules.html", permissions=["clipboard-read", "clipboard-write"])
    page.locator("#cap a").tap()
    expect(page.locator(".copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{server.url}generals-gamble/rules.html#cap"


def test_the_combat_table_is_there_for_any_die(visit):
    page = visit("war-of-1812/odds.html")
    for sides, expected in (("997", "997/996"), ("1", "never ends"), ("1001", "from 1 to 1000")):
        page.locator("#sides").fill(sides)
        expect(page.locator("#answer")).to_contain_text(expected)


def test_a_title_full_of_markup_is_shown_as_typed(visit, club_site):
    with serving(club_site) as club:
        page = visit(club.url + "index.html")
        assert page.title() == page.locator("h1").inner_text() == CLUB_TITLE
        page.goto(club.url + "house-rules.html")
        expect(page.locator("#sheet h2").first).to_have_text(f"Odds sheet: {CLUB_TITLE}")
        expect(page.locator(".md-header__topic").first).to_have_text(CLUB_TITLE)


def test_printing_from_dark_mode_gives_clean_paper_and_whole_tables(visit):
    page = visit("generals-gamble/odds.html", color_scheme="dark")
    page.evaluate("document.querySelector('h1').insertAdjacentHTML('afterend', '<details><p>Folded away</details>')")
    last_row = " ".join(page.locator("#pairs + section tr").last.inner_text().split())
    sheets = pdfplumber.open(io.BytesIO(page.pdf(format="A4", print_background=True))).pages
    text = "\n".join(sheet.extract_text() for sheet in sheets)
    assert last_row in text
    assert "Folded away" in text
    assert not any(word in text for word in ("Search", "Quick odds", "CSV"))
    assert all(max(char["non_stroking_color"]) < 0.4 for char in sheets[0].chars)
    assert sheets[0].to_image(resolution=20).original.convert("L").getpixel((80, 16)) > 200
