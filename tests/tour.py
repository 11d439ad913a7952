"""A walk through every screen, in any language. `look(*keys)` taps those keys, and then looks the screen over."""

from pathlib import Path

from playwright.sync_api import expect

from gestures import finish, key, play_a_friend, set_up, settle, take_go, tap, wait_until

_LOOKING = (Path(__file__).parent / "browser/sight.js").read_text(encoding="utf-8")
SIZES, TROUBLES = (f"() => {{ {_LOOKING}; return {name}() }}" for name in ("sizes", "troubles"))
LOADED = "![...document.querySelectorAll('#loader, #table-progress')].some((each) => each.checkVisibility())"


def looking(page, found):
    """Makes a `look` that adds what is cut off, overlapped or out of reach to `found`."""

    def look(*keys):
        tap(page, *keys)
        settle(page)
        page.evaluate("document.fonts.ready")
        found.extend(f"{page.url.partition('/rules/')[2]} {keys}: {each}" for each in page.evaluate(TROUBLES))

    return look


def on_each_screen(page, address):
    """Shows that page dark on a laptop, and then light on the narrowest phone."""
    for scheme, width, height in (("dark", 1366, 800), ("light", 320, 640)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": height})
        # A page of the manual chooses its colours only as it loads.
        if scheme == "dark" or "manual/" in address:
            page.goto(address)
            wait_until(page, LOADED)
        yield scheme


def own_pages(folder):
    """Without those of other languages, which come from the same templates."""
    others = [path.parent.parent for path in folder.glob("*/assets/messages.js")]
    return [path for path in sorted(folder.rglob("*.html")) if not any(map(path.is_relative_to, others))]


def pages_in(folder):
    """Those to be read, by address."""
    tables = ("play.html", "advisor.html", "practice.html", "gamble/quick-odds.html")
    paths = (path.relative_to(folder).as_posix() for path in own_pages(folder))
    return [path for path in paths if not path.endswith(tables)]


def read(page, look, paths):
    for path in paths:
        page.goto(path)
        wait_until(page, LOADED)
        page.evaluate("for (const each of document.querySelectorAll('main details')) each.open = true")
        look()


def quick_odds_and_search(page, look, folder="", question="tie"):
    page.goto(f"{folder}generals-gamble/quick-odds.html")
    look("card-K", "card-9")
    look("roll-6", "roll-4", "roll-2")
    look("ways")
    tap(page, "close")
    look("menu", "working")
    look("close", "undo", "card-1-0")
    look("close", "card-1-0", "guard-3", "roll-2")
    page.goto(f"{folder}generals-gamble/rules.html")
    page.locator("#search-open").tap()
    page.keyboard.insert_text(question)
    expect(page.locator("#search-results a").first).to_be_visible()
    look()


def tables(page, look, folder=""):
    page.goto(f"{folder}generals-gamble/play.html?seed=2")
    opening = (["options"], ["close", "friend"], ["close", "easy"], ["lay"], ["attack", "hint"], ["confirm"], ["menu"])
    for keys in opening:
        look(*keys)
    tap(page, "close")
    take_go(page)
    expect(page.locator(".graph")).to_be_visible()
    look()
    look("new-game")
    set_up(page, "human", *["random"] * 3, names=["Wolfeschlegelstein"], deal="8")
    look("lay", "attack", "hint")
    page.locator("#table-back").tap()
    play_a_friend(page, "Ann", "Bo")
    take_go(page)
    look()
    page.goto(f"{folder}generals-gamble/practice.html?seed=1")
    look("card-1-0", "card-1-1", "card-1-2")
    look("check")
    page.goto(f"{folder}generals-gamble/advisor.html")
    for keys in ([], ["card-0-0", "set-K"], ["close", "roll-6", "roll-4", "roll-2"], ["ways"], ["close", "was-9"]):
        look(*keys)
    expect(key(page, "was-K")).to_be_visible()
    page.goto(f"{folder}veterans-of-war/play.html?seed=2")
    look("hard")
    look("pass")
    page.goto(f"{folder}war-of-1812/play.html?seed=2")
    look("easy", "go")
    finish(page)
    look()
