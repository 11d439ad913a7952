"""Large type and strong zoom: every text shows whole, clear of the others, and every control can be reached."""

import pytest
from playwright.sync_api import expect

import tour
from gestures import a_phone, centre, key, next_key, settle, tap
from tests.support.hosting import serving
from tour import SIZES

SCREENS = {
    "twice the type on a phone": (360, 640, 32),
    "400% zoom": (320, 180, 16),
}
"""The narrowest screen that does not wrap is in test_pseudo_language.py, with longer words."""


def set_font_size(page, pixels):
    """As in the browser's own settings."""
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


def show_on(page, screen):
    width, height, pixels = SCREENS[screen]
    page.set_viewport_size({"width": width, "height": height})
    set_font_size(page, pixels)


@pytest.fixture(params=SCREENS)
def seen(request, visit):
    """A page on one of those screens, and a function that looks it over."""
    page, found = visit("credits.html", a_phone), []
    show_on(page, request.param)
    yield page, tour.looking(page, found)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "path",
    [
        "index.html",
        "generals-gamble/rules.html",
        "generals-gamble/odds.html",
        "print.html",
        "house-rules.html",
        "generals-gamble/quick-odds.html",
        "generals-gamble/learn.html",
        "manual/publishing.html",
    ],
)
def test_all_text_follows_the_browsers_font_size(visit, path):
    """On a screen twice as large too, so that the layout is the same."""
    page = visit(path)
    expect(page.locator("#loader")).to_be_hidden()
    settle(page, "!document.querySelector('#table[aria-busy=true]')")
    before = page.evaluate(SIZES)
    set_font_size(page, 32)
    page.set_viewport_size({"width": 720, "height": 1280})
    after = dict(page.evaluate(SIZES))
    assert len(before) > 5
    assert [text for text, size in dict(before).items() if after.get(text, 2 * size) < 1.95 * size] == []


def test_every_page(visit, site, scripts_site):
    page, found = visit("credits.html", a_phone), {screen: [] for screen in SCREENS}

    def look():
        for screen in SCREENS:
            show_on(page, screen)
            tour.looking(page, found[screen])()

    with serving(scripts_site) as other:
        own = [other.url + path for path in ("index.html", "harbour/rules.html", "war-of-1812/rules.html")]
        tour.read(page, look, [*tour.pages_in(site), *own])
    assert found == {screen: [] for screen in SCREENS}


def test_quick_odds_and_the_sheets_of_a_page(seen):
    tour.quick_odds_and_search(*seen)


def test_every_table(seen, mixed_site):
    page, look = seen
    tour.tables(page, look)
    with serving(mixed_site) as other:
        for game in ("pig", "crowded"):
            page.goto(f"{other.url}{game}/play.html?seed=2")
            tap(page, "easy")
            next_key(page)
            look()


def test_a_wide_logo_leaves_the_clubs_name_whole(visit, scripts_site):
    with serving(scripts_site) as other:
        page = visit(other.url + "index.html", viewport={"width": 320, "height": 640})
        page.locator(".name").evaluate("name => { name.textContent = 'The Upper Tweeddale Board Games Society' }")
        assert page.locator(".name").evaluate("e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight")
        assert page.locator(".logo").bounding_box()["width"] > 60


@pytest.mark.parametrize(("width", "pixels"), [(320, 16), (360, 16), (490, 16), (360, 32)])
def test_a_long_title_beside_a_logo_does_not_cover_a_linked_rule(visit, scripts_site, width, pixels):
    with serving(scripts_site) as other:
        page = visit(other.url + "war-of-1812/rules.html", viewport={"width": width, "height": 640})
        set_font_size(page, pixels)
        expect(page.locator(".to-contents")).to_be_visible()
        page.locator(".name").evaluate("name => { name.textContent = 'The Merchants of the Northern Harbour Towns' }")
        rule = page.locator(".rule").first
        rule.evaluate("rule => rule.scrollIntoView()")
        bar = page.locator(".bar").bounding_box()
        assert bar["y"] + bar["height"] <= rule.bounding_box()["y"] < 6 * pixels


def test_what_comes_next_is_brought_into_view(visit):
    page = visit("generals-gamble/quick-odds.html", a_phone)
    set_font_size(page, 32)
    tap(page, "card-K", "card-7")
    key(page, "roll-6").evaluate("key => key.scrollIntoView({block: 'center'})")
    place = centre(page, "roll-6")
    tap(page, "roll-6")
    assert centre(page, "roll-6") == pytest.approx(place, abs=1)
    tap(page, "roll-6", "roll-6")
    expect(page.locator("#table .answer")).to_contain_text("on the")
    expect(page.locator("#table .answer")).to_be_in_viewport()
    page.set_viewport_size({"width": 640, "height": 360})
    page.goto("generals-gamble/play.html?seed=2")
    tap(page, "easy", "lay", "attack")
    expect(key(page, "card-1-0")).to_be_in_viewport(ratio=1)
    tap(page, "card-1-0", "card-1-0", "card-1-0")
    expect(key(page, "confirm")).to_be_in_viewport()
    page.goto("generals-gamble/advisor.html")
    tap(page, "roll-6", "roll-4", "roll-2")
    expect(page.locator(".headline.answer")).to_be_in_viewport()
    tap(page, "was-9")
    expect(page.locator(".tray > p", has_text="What was card")).to_be_in_viewport()
