"""WebKit, the engine of Safari and of every browser on an iPhone."""

import re
from contextlib import ExitStack

import pytest

from tests.support.hosting import SUB_PATH, serving
from tour import own_pages
from webkit import NARROWEST, is_installed, watch_errors, webkit

PLAY = "generals-gamble/play.html?seed=3"
WIDTHS = "[document.documentElement.scrollWidth, document.documentElement.clientWidth]"
# An SVG that nothing sizes takes 300 by 150 pixels, or all the room that there is.
STRAY_PICTURES = """[...document.querySelectorAll("svg.card, svg.die")]
  .filter((each) => each.clientWidth > (each.matches(".die") ? 60 : 115)).map((each) => each.ariaLabel)"""


@pytest.fixture
def device(request, require, server):
    """Gives a new browser, with the pauses off. An error in any page fails the test."""
    require(is_installed(), "WebKitWebDriver, with xvfb-run and dbus-run-session,")
    watch_errors(server, in_pyodide=request.node.get_closest_marker("pyodide"))
    with ExitStack() as opened:
        windows = []

        def device(address=server.url):
            windows.append(window := opened.enter_context(webkit()))
            window.go(address + "credits.html")
            window.value(f"localStorage.setItem('fieldmanual:{SUB_PATH}:quick', true)")
            return window

        yield device
        assert [window.errors() for window in windows] == [""] * len(windows)


def assert_fits(window):
    scrolled, shown = window.value(WIDTHS)
    assert scrolled <= shown <= NARROWEST, window.driver.current_url
    assert window.value(STRAY_PICTURES) == [], window.driver.current_url


def test_every_page_loads_and_fits(device, server, site):
    window = device()
    for path in [*own_pages(site), site / "fr/generals-gamble/quick-odds.html"]:
        window.go(server.url + path.relative_to(site).as_posix())
        window.until("!document.querySelector('#loader:not([hidden]), #table-progress:not([hidden]), #keys:empty')")
        window.until("!document.querySelector('[data-working]') || document.querySelector('[data-working] .open')")
        window.settle()
        assert window.text("#not-loaded, #table-strip.alarm") == ""
        assert_fits(window)


@pytest.mark.pyodide
def test_quick_odds_and_search(device, server):
    window = device()
    window.go(server.url + "generals-gamble/quick-odds.html")
    window.tap("card-K", "card-9", "roll-6", "roll-4", "roll-2")
    window.until("document.querySelector('#table .answer')?.textContent === '6 + 4 + 2 on the nine'")
    assert_fits(window)
    window.tap("played")
    window.until("document.querySelector('#table .gap')")
    window.go(server.url + "generals-gamble/rules.html")
    window.click("#search-open")
    window.driver.switch_to.active_element.send_keys("what happens on a tie")
    window.until("document.querySelector('#search-results a')?.hash === '#roll-off'")


@pytest.mark.pyodide
def test_a_whole_game_and_its_review(device, server):
    window = device()
    window.go(server.url + PLAY)
    window.tap("medium", "lay", "attack")
    assert_fits(window)
    window.take_go()
    window.until("document.querySelector('#ending .graph')")
    assert re.fullmatch(r"(You|The Captain) won in \d+ turns", window.text("#ending h2"))
    assert_fits(window)


def test_a_game_by_link(device, server):
    mover, other = device(), device()
    mover.go(server.url + PLAY)
    other.go(server.url + PLAY)
    mover.tap("friend")
    mover.value("document.querySelector('[name=deal]').value = 2")
    mover.tap("invite")
    while mover.take_go() == "send-link":
        mover.value("window.shared = null")
        mover.tap("send-link")
        other.value(f"location.assign({mover.until('window.shared')!r})")
        other.until("!location.hash || document.querySelector('[data-key=join]')")
        mover, other = other, mover
    endings = sorted(window.text("#ending h2").partition(" won")[0] for window in (mover, other))
    assert endings == ["You", "Your friend"]


def test_a_start_offline(device, site):
    with serving(site) as host:
        watch_errors(host)
        window = device(host.url)
        window.click("#save-offline:not([hidden])")
        window.until("document.querySelector('#offline-status').textContent.startsWith('Saved.')")
    window.go(host.url + PLAY)
    window.tap("easy", "lay", "attack", "hint")
    window.until("document.querySelector('.lying')")
    window.go(host.url + "veterans-of-war/rules.html")
    assert "Veterans retire" in window.text("#retire")
