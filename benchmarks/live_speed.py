"""How soon a move in a live game shows on the other phone, through a real ntfy server on loopback."""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks import goals
from tests.support.hosting import chromium, serving
from tests.support.relay import STAND_IN, Ntfy, ntfy_path

GOAL_MS, MOVES = 1000, 60
_GAMES = ("generals-gamble", "veterans-of-war")
_NO_PAUSES = "localStorage['fieldmanual:/club/rules/:quick'] = true"
_SHARE_SHEET = "navigator.share = async ({url}) => { window.shared = url }"
_CALM = "!document.querySelector('#table[aria-busy=true]')"
# Long enough for a table to take a tap as aimed.
_AIMING_MS = 500
_WATCH = """() => {
  const log = document.getElementById("table-log");
  window.shown = new Promise((seen) =>
    new MutationObserver(() => requestAnimationFrame(() => seen(Date.now()))).observe(log, {childList: true}));
}"""


def _tap(page: Page, key: str) -> int:
    """When, by the computer's clock."""
    button = page.locator(f'[data-key="{key}"]')
    button.wait_for()
    page.wait_for_function(_CALM)
    page.wait_for_timeout(_AIMING_MS)
    return int(button.evaluate("key => { const at = Date.now(); key.click(); return at }"))


def _phone(browser: Browser, address: str) -> Page:
    page = browser.new_context(viewport={"width": 360, "height": 640}, service_workers="block").new_page()
    page.add_init_script(f"{_NO_PAUSES}; {_SHARE_SHEET}")
    page.goto(address)
    page.locator("#table-progress").wait_for(state="hidden")
    return page


def _main_key(page: Page) -> str:
    page.wait_for_function(_CALM)
    return page.locator(".dock .main").get_attribute("data-key") or ""


def _game(browser: Browser, address: str, most: int) -> list[int]:
    host = _phone(browser, address)
    _tap(host, "friend")
    host.locator("[name=hints]").check()
    for key in ("invite", "send-link"):
        _tap(host, key)
    guest = _phone(browser, host.wait_for_function("window.shared").json_value())
    _tap(guest, "join")
    _tap(host, "start-live")
    guest.locator(".joined").wait_for(state="detached")
    mover, other = host, guest
    times: list[int] = []
    while len(times) < most and (key := _main_key(mover)) != "again":
        if key == "wait":
            mover, other = other, mover
            continue
        if key == "confirm":
            _tap(mover, "hint")
            mover.locator('[data-key="confirm"]:not([aria-disabled])').wait_for()
        other.evaluate(_WATCH)
        tapped = _tap(mover, key)
        times.append(other.evaluate("shown") - tapped)
    for page in (host, guest):
        page.context.close()
    return times


def main() -> None:
    if not ntfy_path():
        sys.exit("This needs ntfy. See docs/manual/development.md.")
    relay = Ntfy()
    with tempfile.TemporaryDirectory() as scratch:
        rules, site = Path(scratch, "club.toml"), Path(scratch, "site")
        rules.write_text(f'games = {list(_GAMES)}\nrelay = "{STAND_IN}"')
        subprocess.run([sys.executable, "-m", "fieldmanual", "build", "--rules", rules, "--out", site], check=True)
        relay.start("--visitor-request-limit-burst", "9999")
        try:
            with serving(site) as server, chromium() as browser:
                relay.stand_behind(server)
                for game in _GAMES:
                    times: list[int] = []
                    while len(times) < MOVES:
                        times += _game(browser, f"{server.url}{game}/play.html?seed={len(times)}", MOVES - len(times))
                    measured = f"median {median(times):.0f} ms, slowest {max(times)} ms, of {MOVES} (goal {GOAL_MS})"
                    goals.report(f"A move of {game} shows on the other phone", measured, max(times) < GOAL_MS)
        finally:
            relay.stop()
    goals.finish()


if __name__ == "__main__":
    main()
