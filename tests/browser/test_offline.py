"""The stored copy, against hosts that misbehave."""

import json
import re
import shutil
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from gestures import finish, log, take_step, tap, wait_until
from tests.support.hosting import Reply, serving

pytestmark = pytest.mark.pyodide
WAR, RULES = "war-of-1812/play.html", "generals-gamble/rules.html"
SAVED = re.compile("Saved. The site now works offline. So do the player cards")

LEFT = "await Promise.all([navigator.serviceWorker.getRegistration(), caches.keys()]).then(([r, k]) => !r && !k[0])"


def listing(site):
    return json.loads((site / "edition.json").read_bytes())


def stores(page, server):
    """Waits until the host's edition is the one that answers offline."""
    edition = listing(server.folder)["edition"]
    whole = f"await caches.match('{server.url}edition.json?whole').then(r => r?.json())"
    wait_until(page, f"({whole})?.edition == '{edition}'")
    wait_until(page, "navigator.serviceWorker.controller?.state === 'activated'")


def hang_up(_path):
    raise ConnectionResetError


def cut_off(page, server):
    """The switch does not reach a service worker's own requests, so the host drops those."""
    page.context.set_offline(True)
    server.meddle = hang_up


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


@pytest.mark.whole_chromium
def test_one_visit_keeps_the_rules_and_the_odds_and_the_rest_says_that_it_is_missing(visited, server):
    page = visited
    assert not [path for path in server.requests if "assets/engine/" in path]
    # The worker is one file, so that no cache can mix two releases of it.
    at_the_root = [path for path in server.requests if re.fullmatch(r"/club/rules/[^/]*\.js", path)]
    assert at_the_root == ["/club/rules/service-worker.js"]
    expect(page.locator("#offline-status")).to_be_empty()
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], server.url)
    cut_off(page, server)
    page.goto("veterans-of-war/rules.html")
    expect(page.locator("#retire")).to_contain_text("Veterans retire")
    page.goto("generals-gamble/quick-odds.html")
    tap(page, "card-K", "card-9", "roll-6", "roll-4", "roll-2")
    expect(page.locator("#table .answer")).to_contain_text("on the")
    page.goto(WAR)
    expect(page.locator("#table-strip")).to_contain_text("Are you offline?")
    page.goto("print/rulebook-a4.pdf")
    expect(page.locator("h1")).to_have_text("Not saved on this device")


def test_saved_means_the_games_the_cheat_sheets_and_what_the_print_page_leads_with(visited, server):
    page = visited
    save(page)
    cut_off(page, server)
    page.goto(WAR)
    tap(page, "easy")
    assert finish(page) == "YankForce won"
    page.goto("print.html")
    links = "[...document.querySelectorAll(wanted)].map(each => each.href || each.src)"
    answers = page.evaluate(
        f"(wanted) => Promise.all({links}.map(address => fetch(address).then(reply => reply.ok)))",
        "a[href*=cheat-sheet], main a:is(.button, .piece-line), main img",
    )
    assert len(answers) > 10
    assert all(answers)


def test_offline_a_variant_needs_one_visit_and_own_rules_a_save(visited, server):
    page = visited
    cut_off(page, server)
    page.goto(RULES)
    page.locator("#rules-chooser").get_by_text("Dig In").tap()
    expect(page.locator(".rule:has(#roll-off)")).to_contain_text("the attacker wins the tie")
    with page.expect_navigation():
        page.get_by_role("button", name="Use these rules").tap()
    page.goto("generals-gamble/odds.html")
    expect(page.locator("[data-part] tr", has_text="K").first).to_contain_text("25.9%")
    page.context.set_offline(False)
    server.meddle = lambda _: None
    save(page)
    cut_off(page, server)
    page.goto("house-rules.html")
    page.get_by_label("Sides on a die").fill("8")
    page.locator("#use").tap()
    page.get_by_role("link", name="Read", exact=True).tap()
    expect(page.locator("[data-part]")).to_contain_text("eight-sided dice", timeout=60_000)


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
    "reply",
    [Reply(b"<h1>Something else</h1>", status=status) for status in (200, 404, 410)],
    ids=["other", "404", "410"],
)
def test_whatever_is_served_at_the_address_now_is_shown_and_the_worker_leaves(visited, server, reply):
    server.meddle = lambda _: reply
    visited.reload()
    expect(visited.locator("h1")).to_have_text("Something else")
    wait_until(visited, LEFT)


def test_a_host_that_refuses_neither_hides_nor_deletes_the_stored_copy(visited, server, site):
    for status in (401, 403, 408, 429, 451, 503):
        server.meddle = lambda _, status=status: Reply(b"<h1>Not now</h1>", status=status)
        for address in (RULES, "index.html"):
            visited.goto(address)
            shows(visited, site)
        visited.locator("#save-offline").tap()
        expect(visited.locator("#offline-status")).to_contain_text("Not saved")
    cut_off(visited, server)
    for address in (RULES, "veterans-of-war/rules.html"):
        visited.goto(address)
        shows(visited, site)


def test_a_site_that_is_forbidden_on_seven_days_with_no_answer_between_is_gone(visited, server, site):
    def visit_on(days, status):
        (worker,) = visited.context.service_workers
        server.meddle = lambda _: Reply(b"<h1>No such key</h1>", status=status) if status else None
        for day in days:
            worker.evaluate("day => { Date.prototype.toDateString = () => day }", f"Day {day}")
            visited.goto(RULES)
            shows(visited, site)
            noted = f"await caches.match('{server.url}edition.json?forbidden').then(r => r?.json())"
            if day < 20:
                wait_until(visited, f"{noted}.then(days => {f'days?.includes(`Day {day}`)' if status else '!days'})")

    visit_on(range(1, 7), 403)
    visit_on([7], None)
    visit_on([8, 8, 9, 10, 11, 12, 13, 20], 403)
    wait_until(visited, LEFT)
    visited.reload()
    expect(visited.locator("h1")).to_have_text("No such key")


def opened(page, address):
    """The file that a visitor gets by going to its address."""
    with page.expect_download() as download:
        page.evaluate("address => location.assign(address)", address)
    return download.value.path().read_bytes()


def test_a_bookmark_from_any_edition_gets_the_hosts_file_and_stores_it(visited, server, site, club_site):
    names, first = ("print/kit-a4.zip", "generals-gamble/data/remove.csv"), listing(site)["edition"]

    def bookmarks_give(folder, edition):
        for name in names:
            assert opened(visited, f"{server.url}{name}?edition={edition}") == (folder / name).read_bytes(), name

    bookmarks_give(site, first)
    server.folder = club_site
    bookmarks_give(club_site, first)
    visited.reload()
    stores(visited, server)
    bookmarks_give(club_site, "0000000")
    for name in names:
        checksum = listing(club_site)["files"][name][0]
        wait_until(visited, f"await caches.match('{server.url}{name}?{checksum}').then(Boolean)")
    cut_off(visited, server)
    bookmarks_give(club_site, first)


def test_a_file_that_could_not_be_stored_comes_from_the_host_and_not_the_browsers_cache(visited, server):
    name, headers = "generals-gamble/data/remove.csv", {"Content-Type": "text/csv", "Cache-Control": "max-age=600"}
    for body in (b"before", b"after"):
        server.meddle = {name: Reply(body, headers)}.get
        assert opened(visited, server.url + name) == body


@pytest.mark.whole_chromium
def test_a_page_or_a_pdf_opens_whatever_edition_its_link_names(visited):
    assert visited.evaluate("fetch('print/rulebook-a4.pdf?edition=0000000').then(reply => reply.status)") == 200
    for name in (RULES, "print/rulebook-a4.pdf"):
        reply = visited.goto(f"{name}?edition=0000000")
        assert (reply.status, reply.from_service_worker) == (200, True), name


def test_a_download_is_there_offline_once_it_has_been_opened(visited, server, site):
    def download(address, *endings):
        visited.goto(address)
        expect(visited.locator("#save-offline")).to_be_visible()
        for ending in endings:
            link = visited.locator(f"a[download][href*='{ending}']").first
            with visited.expect_download() as got:
                link.dispatch_event("click")
            file = (site / address).parent / link.get_attribute("href").partition("?")[0]
            assert (got.value.suggested_filename, got.value.path().read_bytes()) == (file.name, file.read_bytes())

    def download_each_kind():
        download("generals-gamble/odds.html", ".csv", ".json")
        download("balance.html", ".toml")

    download_each_kind()
    cut_off(visited, server)
    download_each_kind()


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
    def as_hosts_send_fonts(path):
        """Pages ask for these by themselves, and a browser would guess from a file's age how long to keep it."""
        return Reply((site / path).read_bytes(), {"Cache-Control": "max-age=600"}) if path.endswith(".woff2") else None

    server.meddle = as_hosts_send_fonts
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
    assert [name for name in fetched if before.get(name, "?")[0] == after.get(name, "!")[0]] == []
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


def test_only_the_language_in_use_is_stored(visit, server):
    page = visit("fr/index.html", service_workers="allow")
    stores(page, server)
    page.locator("#save-offline").tap()
    expect(page.locator("#offline-status")).to_contain_text("hors ligne. Les cartes de joueur", timeout=40_000)
    fetched = [path for path in server.requests if path.endswith((".html", ".pdf", "search.json"))]
    assert len(fetched) > 20
    assert [path for path in fetched if "fr/" not in path and not path.endswith("404.html")] == []
    cut_off(page, server)
    page.goto(f"fr/{WAR}")
    tap(page, "easy")
    assert "YankForce" in finish(page) + " ".join(log(page))
    page.goto(f"es/{RULES}")
    expect(page.locator("h1")).to_have_text("Non enregistré sur cet appareil")
    page.get_by_role("link").tap()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("#search-open")).to_be_visible()


def test_a_look_at_another_language_and_a_new_edition_take_nothing_from_the_copy(visited, server, site, tmp_path):
    page, pdf = visited, "print/rulebook-generals-gamble-a4.pdf"
    save(page)
    assert page.evaluate(f"fetch('{pdf}').then((reply) => reply.ok)")
    page.locator(".colophon a[lang=es]").tap()
    expect(page.locator("#offline-status")).not_to_be_empty(timeout=40_000)

    server.folder, later = tmp_path / "later", listing(site)
    shutil.copytree(site, server.folder)
    for path in server.folder.rglob("*.html"):
        path.write_bytes(path.read_bytes().replace(later["edition"].encode(), b"0000000"))
    (server.folder / pdf).write_bytes(b"%PDF revised")
    for name in (name for name in later["files"] if name.endswith(".html") or name == pdf):
        later["files"][name][0] = sha256((server.folder / name).read_bytes()).hexdigest()[:16]
    (server.folder / "edition.json").write_text(json.dumps(later | {"edition": "0000000"}))
    page.reload()
    stores(page, server)

    cut_off(page, server)
    page.goto(RULES)
    shows(page, server.folder)
    expect(page.locator("#offline-status")).to_have_text(SAVED)
    assert page.evaluate(f"fetch('../{pdf}').then((reply) => reply.text())") == "%PDF revised"
