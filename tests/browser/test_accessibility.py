from playwright.sync_api import expect

from gestures import finish, key, next_key, no_pauses, set_up, settle, tap
from tour import on_each_screen, own_pages

NARROW = {"width": 320, "height": 640}


def test_no_page_has_a_violation_or_scrolls_sideways(visit, site, faults):
    page, found = visit("index.html"), []
    for path in [*own_pages(site), site / "es/print.html"]:
        for _screen in on_each_screen(page, path.relative_to(site).as_posix()):
            if path == site / "house-rules.html":
                expect(page.locator("#use")).to_be_enabled()
            found += faults(page)
    assert found == []


def test_nor_has_a_game_in_progress(visit, faults):
    found, small = [], {"viewport": NARROW, "reduced_motion": "reduce"}

    def look():
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            found.extend(faults(page))

    for game, taps in [
        ("generals-gamble", ["hard", "lay", "attack", "hint", "confirm", "attack", "card-1-0"]),
        ("veterans-of-war", ["hard", "pass", "pile-0"]),
        ("war-of-1812", ["easy", "go"]),
    ]:
        page = visit(f"{game}/play.html?seed=2", no_pauses, **small)
        tap(page, *taps)
        next_key(page)
        look()
        assert page.evaluate("document.getAnimations().length") == 0
    finish(page)
    look()
    for taps in (["new-game"], ["options"], ["close", "menu"]):
        tap(page, *taps)
        look()
    page.goto("generals-gamble/play.html?seed=2")
    set_up(page, "human", "human", *["random"] * 4, deal="9")
    tap(page, "uncover")
    settle(page)
    look()
    page.goto("generals-gamble/odds.html")
    page.locator(".open").first.tap()
    expect(page.locator("#working .sum")).to_be_visible()
    look()
    page.keyboard.press("Escape")
    page.locator("#search-open").tap()
    page.keyboard.type("tie")
    expect(page.locator("#search-results a").first).to_be_visible()
    look()
    page.goto("generals-gamble/advisor.html")
    for taps in (["card-0-0", "set-K"], ["close", "roll-6", "roll-4", "roll-2"], ["ways"], ["close", "was-9"]):
        tap(page, *taps)
        settle(page)
        look()
    expect(key(page, "was-K")).to_be_visible()
    assert found == []
