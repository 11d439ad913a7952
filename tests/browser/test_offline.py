import re
import shutil
from time import monotonic

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import serving
from gestures import finish, log, take_step, tap

WAR = "war-of-1812/play.html"


def controlled(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def until(page, promise):
    """wait_for_function would take the promise itself for a yes."""
    deadline = monotonic() + 30
    while not page.evaluate(promise):
        assert monotonic() < deadline
        page.wait_for_timeout(100)


def cut_off(page, server):
    page.context.set_offline(True)
    server.missing.add("/")


def edition(site):
    return re.search(r"edition \w+", (site / "index.html").read_text(encoding="utf-8").split("colophon")[1])[0]


def test_one_visit_keeps_the_rules_and_the_odds_but_not_the_engine(visit, server):
    page = visit("index.html", service_workers="allow")
    controlled(page)
    assert not [path for path in server.requests if "assets/engine/" in path]
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], server.url)
    cut_off(page, server)
    page.goto("veterans-of-war/rules.html")
    expect(page.locator("#retire")).to_contain_text("Veterans retire")
    page.goto("generals-gamble/quick-odds.html")
    tap(page, "card-K")
    expect(page.locator("#answer")).to_contain_text("21.1%")


def test_save_for_offline_keeps_the_games_and_the_advisor(visit, server):
    page = visit("index.html", service_workers="allow")
    page.locator("#save-offline").tap()
    expect(page.locator("#offline-status")).to_contain_text("now works offline")
    cut_off(page, server)
    page.goto(WAR)
    tap(page, "easy")
    assert finish(page) == "YankForce won"
    page.goto("generals-gamble/advisor.html")
    tap(page, "roll-6", "roll-4", "roll-2")
    expect(page.locator("#table-strip")).to_contain_text("Put")


@pytest.mark.parametrize("way", ["tap", "tap-after-reload", "reopen"])
def test_a_new_edition_arrives_whole_or_not_at_all_and_keeps_the_saved_game(visit, site, club_site, tmp_path, way):
    live = shutil.copytree(site, tmp_path / "live")
    with serving(live) as host:
        page = visit(host.url + "generals-gamble/play.html?seed=1", service_workers="allow")
        tap(page, "easy")
        take_step(page)
        story = log(page)
        controlled(page)
        until(page, "caches.match('../assets/engine/pyodide.asm.wasm').then(Boolean)")

        # Half an upload: the new worker is there, and the pages are still the old ones.
        shutil.copy(club_site / "service-worker.js", live)
        page.reload()
        page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.getRegistration();
          await registration.update();
          while (registration.installing) await new Promise((done) => setTimeout(done, 50));
        }""")
        page.reload()
        expect(page.locator(".colophon")).to_contain_text(edition(site))

        expect(page.locator(".facing")).to_be_visible()
        expect(page.locator("#save-offline")).not_to_have_attribute("hidden", "")
        shutil.copytree(club_site, live, dirs_exist_ok=True)
        # A check that began during the upload fails, so ask until one succeeds.
        until(page, "navigator.serviceWorker.ready.then((r) => r.update()).then((r) => !!r.waiting)")
        if way == "tap-after-reload":
            page.reload()
            assert log(page) == story
        if way == "reopen":
            address = page.url
            page.close()
            page = page.context.new_page()
            # The same host, but outside the site, so that it can watch without holding the old worker.
            page.goto(host.url + "../")
            until(page, "navigator.serviceWorker.getRegistration('rules/').then((r) => !r.waiting)")
            page.goto(address)
        else:
            tap(page, "menu", "update")
        expect(page.locator(".colophon")).to_contain_text(edition(club_site))
        controlled(page)
        cut_off(page, host)
        page.reload()
        assert log(page) == story
        assert len(page.evaluate("caches.keys()")) == 1
        page.goto(host.url + "generals-gamble/rules.html")
        expect(page.locator("article")).to_contain_text("Roll four dice")


def test_scripts_that_arrive_before_the_page_wait_for_it(visit, site):
    # From the offline store, a script can come quicker than the page is parsed.
    html = (site / WAR).read_text(encoding="utf-8").replace("<main", '<script src="pause.js"></script><main', 1)
    page, paused = visit("index.html"), []
    page.route(f"**/{WAR}", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.route("**/pause.js", lambda route: paused.append(route))
    with page.expect_request("**/pause.js"):
        page.goto(WAR, wait_until="commit")
    page.wait_for_timeout(1500)
    paused[0].fulfill(body="", content_type="text/javascript")
    tap(page, "easy")
    assert finish(page) == "YankForce won"
