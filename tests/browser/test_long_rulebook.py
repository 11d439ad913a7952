"""Finding one's way in a designer's long rulebook."""

import pytest
from playwright.sync_api import expect

from folders import GERMAN_RULEBOOK, LONG_RULEBOOK
from tests.support.hosting import serving

RULES = "harbour/rules.html"


@pytest.fixture
def server(built):
    files = {"harbour/RULEBOOK.md": LONG_RULEBOOK, "hafen/Regeln.md": GERMAN_RULEBOOK}
    with serving(built("as-written", files, "--game", "harbour", "--game", "hafen/Regeln.md")) as server:
        yield server


def test_on_a_phone_the_contents_are_one_tap_away(visit, faults):
    page = visit(RULES + "#reaching-d")
    page.locator(".to-contents").tap()
    assert faults(page) == []
    page.locator("dialog[open]").get_by_role("link", name="Tides & winds").tap()
    expect(page.locator("#slack-water")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#reaching-d")).to_be_in_viewport()


def test_on_a_wide_screen_they_stay_beside_the_text(visit, faults):
    page = visit(RULES + "#reaching-d", viewport={"width": 1280, "height": 800})
    here = page.locator("[aria-current=location]")
    expect(here).to_be_in_viewport()
    expect(here).to_contain_text(" D")
    link, rule = here.bounding_box(), page.locator("#reaching-d").bounding_box()
    assert link["x"] + link["width"] <= rule["x"]
    assert faults(page) == []


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ("a.term", "Where the goods go."),
        ("a.term:text('cargo point')", "The score."),
        ("a:text('the turn of the tide')", "Nobody sails"),
        ("a.footnote", "A late ship waits"),
    ],
)
def test_a_term_a_rule_and_a_footnote_open_in_place(visit, link, shown):
    page = visit(RULES + "#stowing")
    page.locator(link).first.tap()
    expect(page.locator("dialog[open]")).to_contain_text(shown)
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#stowing")).to_be_in_viewport()


def test_githubs_anchor_leads_to_the_same_heading(visit):
    expect(visit(RULES + "#9-tides--winds").locator("#tides-winds")).to_be_in_viewport()


def test_the_text_declares_its_own_language(visit):
    text = visit("hafen/rules.html").get_by_text("Wer an der Reihe ist")
    assert text.evaluate("text => text.closest('[lang]').lang") == "de"
