"""The stored copy, against hosts that misbehave."""

import json
import re
import shutil
from time import monotonic

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import Reply, serving
from gestures import finish, log, take_step, tap

WAR, RULES = "war-of-1812/play.html", "generals-gamble/rules.html"
SAVED = "Saved. The site now works offline. Of the PDFs, it keeps the cheat sheets and any that you open."


def until(page, promise):
    """wait_for_function would take the promise itself for a yes."""
    deadline = monotonic() + 40
    while not page.evaluate(promise):
        assert monotonic() < deadline
        page.wait_for_timeout(100)


def listing(site):
    return json.loads((site / "edition.json").read_bytes())


def stores(page, server):
    """Waits until the host's edition is the one that answers offline."""
    edition = listing(server.folder)["edition"]
    until(
        page,
        f"caches.match('{server.url}edition.json?whole').then(r => r?.json()).then(l => l?.edition == '{edition}')",
    )
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def cut_off(page, server):
    """The switch does not reach a service worker's own requests, so the host fails too."""
    page.context.set_offline(True)
    server.meddle = lambda _: Reply(status=503)


def save(page):
    page.locator("#save-offline").tap()
    expect(page.locator("#offline-status")).to_have_text(SAVED, timeout=40_000)


def shows(page, site):
    expect(page.locator("#whose-rules")).to_contain_text(listing(site)["edition"])


@pytest.fixture
def visited(visit, server):
    page = visit("index.html", service_workers="allow")
    stores(page, server)
    return page


def test_one_visit_keeps_the_rules_and_the_odds_and_the_rest_says_that_it_is_missing(visited, server):
    page = visited
    assert not [path for path in server.requests if "assets/engine/" in path]
    expect(page.locator("#offline-status")).to_be_empty()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], server.url)
    cut_off(page, server)
    page.goto("veterans-of-war/rules.html")
    expect(page.locator("#retire")).to_contain_text("Veterans retire")
    page.goto("generals-gamble/quick-odds.html")
    tap(page, "card-K", "card-9", "roll-6", "roll-4", "roll-2")
    expect(page.locator("#answer .headline")).to_contain_text("on the")
    page.goto(WAR)
    expect(page.locator("#table-strip")).to_contain_text("Are you offline?")
    page.goto("print/rulebook-a4.pdf")
    expect(page.locator("h1")).to_have_text("Not saved on this device")


def test_saved_means_the_games_the_cheat_sheets_and_their_previews(visited, server):
    page = visited
    save(page)
    cut_off(page, server)
    page.goto(WAR)
    tap(page, "easy")
    assert finish(page) == "YankForce won"
    page.goto("print.html")
    links = "[...document.querySelectorAll('a[href*=cheat-sheet], main img')].map(each => each.href || each.src)"
    answers = page.evaluate(f"Promise.all({links}.map(address => fetch(address).then(reply => reply.ok)))")
    assert len(answers) > 10
    assert all(answers)


def test_offline_a_variant_needs_one_visit_and_own_rules_a_save(visited, server):
    page = visited
    cut_off(page, server)
    page.goto(RULES)
    page.locator("#rules-chooser").get_by_text("Dig In").tap()
    expect(page.locator(".rule:has(#roll-off)")).to_contain_text("the attacker wins the tie")
    page.goto("generals-gamble/odds.html")
    expect(page.locator("[data-told] tr", has_text="K").first).to_contain_text("25.9%")
    page.context.set_offline(False)
    server.meddle = lambda _: None
    save(page)
    cut_off(page, server)
    page.goto("house-rules.html")
    page.get_by_label("Sides on a die").fill("8")
    page.locator("#use").tap()
    page.get_by_role("link", name="Read", exact=True).tap()
    expect(page.locator("[data-told]")).to_contain_text("eight-sided dice", timeout=60_000)


def test_saved_is_not_said_while_a_file_is_missing_nor_once_the_store_is_emptied(visited, server):
    page, status = visited, visited.locator("#offline-status")
    server.missing.add("python_stdlib.pack")
    page.locator("#save-offline").tap()
    expect(status).to_contain_text("Not saved")
    server.missing.clear()
    save(page)
    cut_off(page, server)
    page.evaluate("caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(status).to_be_empty()
    page.locator("#save-offline").tap()
    expect(status).to_have_text("Not saved: the network did not answer.")


def test_installing_stores_the_engine(visited):
    expect(visited.locator("#save-offline")).to_be_visible()
    visited.evaluate("dispatchEvent(new Event('appinstalled'))")
    expect(visited.locator("#offline-status")).to_have_text(SAVED, timeout=40_000)


@pytest.mark.parametrize(
    "reply", [Reply(b"<h1>Something else</h1>"), Reply(b"<h1>Something else</h1>", status=404)], ids=["other", "gone"]
)
def test_whatever_is_served_at_the_address_now_is_shown_and_the_worker_leaves(visited, server, reply):
    server.meddle = lambda _: reply
    visited.reload()
    expect(visited.locator("h1")).to_have_text("Something else")
    until(
        visited, "Promise.all([navigator.serviceWorker.getRegistration(), caches.keys()]).then(([r, k]) => !r && !k[0])"
    )


def test_a_site_that_has_moved_is_followed(visited, server, club_site):
    with serving(club_site) as new:
        server.meddle = lambda path: Reply(headers={"Location": new.url + path}, status=301)
        visited.goto(RULES)
        assert visited.url == new.url + RULES
        shows(visited, club_site)


def test_a_host_that_rewrites_pages_and_drops_their_endings_is_saved_and_updated(visit, server, site, club_site):
    def pretty(path):
        if path.endswith(".html"):
            return Reply(headers={"Location": server.url + re.sub(r"(index)?\.html$", "", path)}, status=301)
        page = server.folder / f"{path or 'index'}.html"
        return Reply(page.read_bytes() + b"<!-- hosted -->") if page.is_file() else None

    server.meddle = pretty
    page = visit("index.html", service_workers="allow")
    save(page)
    server.folder = club_site
    page.goto(RULES)
    shows(page, club_site)
    stores(page, server)
    cut_off(page, server)
    for address in (RULES, RULES.removesuffix(".html"), ""):
        page.goto(server.url + address)
        shows(page, club_site)


def test_the_stored_copy_answers_for_a_host_that_is_too_slow(visited, server, site):
    server.stalled.add("/")
    visited.goto(RULES, timeout=15_000)
    shows(visited, site)


def test_an_update_fetches_only_what_changed_never_mixes_and_keeps_the_game(visit, server, site, club_site, tmp_path):
    page = visit("generals-gamble/play.html?seed=1", service_workers="allow")
    tap(page, "easy")
    take_step(page)
    story, old = log(page), page.context.new_page()
    old.goto("generals-gamble/odds.html")
    expect(old.locator("#offline-status")).to_have_text(SAVED, timeout=40_000)

    # Half an upload: the pages are new, and their files are not.
    server.folder = shutil.copytree(site, tmp_path / "half")
    shutil.copy(club_site / "generals-gamble/play.html", server.folder / "generals-gamble")
    page.reload()
    shows(page, site)

    server.folder = club_site
    assert old.evaluate("fetch(document.querySelector('a[href*=\".csv\"]').href).then(reply => reply.status)") == 409
    server.requests.clear()
    page.reload()
    shows(page, club_site)
    stores(page, server)
    before, after = listing(site)["files"], listing(club_site)["files"]
    fetched = {path.partition("/rules/")[2] for path in server.requests}
    assert RULES in fetched
    assert [name for name in fetched if before.get(name, "?")[0] == after.get(name, "!")[0]] in (
        [],
        ["offline-store.js"],
    )
    cut_off(page, server)
    page.reload()
    assert log(page) == story
    page.goto(RULES)
    expect(page.locator("article")).to_contain_text("Roll four dice")
    expect(page.locator("#offline-status")).to_have_text(SAVED)


def test_the_first_releases_store_is_taken_over_with_its_engine(visit, server):
    page = visit("edition.json", service_workers="allow")
    earlier = (
        "caches.open(`fieldmanual ${url} abc`).then(c => c.put(`${url}assets/engine/fieldmanual.pack`, new Response()))"
    )
    page.evaluate(f"url => {earlier}", server.url)
    page.goto("index.html")
    expect(page.locator("#offline-status")).to_have_text(SAVED, timeout=40_000)
    assert len(page.evaluate("caches.keys()")) == 1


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
