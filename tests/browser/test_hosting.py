"""Links after chat and mail programs have had them, and hosts that send the wrong thing."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from gestures import line, menu, shared_link, strip, take_step, tap
from tests.support.hosting import Reply

pytestmark = pytest.mark.pyodide
ADVISOR, WAR = "generals-gamble/advisor.html", "war-of-1812/play.html"
MANGLINGS = [
    *(lambda tail, mark=mark: tail + mark for mark in (".", ")", ").", "%3E", ",", "!", "%E2%80%9D", "%20thanks")),
    lambda tail: tail.replace("&", "&amp;"),
    lambda tail: quote(tail, safe=""),
    lambda tail: tail.replace("%22", '"').replace("%7B", "{").replace("%7D", "}").replace("%2B", "+"),
    lambda tail: f"{tail[:20]}%0D%0A{tail[20:]}",
    lambda tail: tail + "?utm_source=chat",
    lambda tail: tail[:-1],
]
FIELDS = [["enemy", "K+3 9 ?"], ["rules", '{"title":"Jo’s (100%) *club* & co.","generals_gamble.sides":8}']]
READ = "hash => import('./assets/js/links.js').then(links => [...links.fieldsOf(hash)].filter(([name]) => name != 'v'))"


def test_a_link_survives_what_chat_and_mail_programs_do(visit):
    page = visit("index.html")
    tail = page.evaluate("f => import('./assets/js/links.js').then(links => links.makeLink(f))", FIELDS).partition("#")[
        2
    ]
    for mangle in MANGLINGS:
        assert page.evaluate(READ, f"#{mangle(tail)}") == [["enemy", "K+3,9,?"], FIELDS[1]], mangle(tail)
    assert page.evaluate(READ, "#v=1&rules=%7B%7D).") == [["rules", "{}"]]


@pytest.fixture
def with_404(server, site):
    missing = Reply((site / "404.html").read_bytes(), status=404)
    server.meddle = lambda path: None if (site / path.lstrip("/")).is_file() else missing


@pytest.mark.usefixtures("with_404")
def test_a_link_whose_hash_was_escaped_opens(visit):
    page = visit(ADVISOR)
    tap(page, "card-1-0", "set-K")
    menu(page, "share")
    opened = visit(shared_link(page).replace("#", "%23") + ").")
    expect(strip(opened)).to_contain_text("came from a link")
    assert line(opened, 1)[0] == "King"


@pytest.mark.usefixtures("with_404")
def test_a_rules_link_with_a_full_stop_finds_its_rule_and_the_404_page_finds_home(visit, server):
    expect(visit("generals-gamble/rules.html#cap.").locator("#cap")).to_be_in_viewport()
    expect(visit("generals-gamble/rules.html).").locator("h1")).to_contain_text("Gamble")
    expect(visit("no/such/page.html").locator("#home")).to_have_attribute("href", f"{server.url}index.html")


def mistype(server, site, ending):
    plain = {"Content-Type": "text/plain"}
    server.meddle = lambda path: Reply((site / path).read_bytes(), plain) if path.endswith(ending) else None


@pytest.mark.parametrize("ending", [".js", ".mjs"])
def test_a_script_of_the_wrong_type_is_named_in_view(visit, server, site, ending):
    mistype(server, site, ending)
    expect(visit(WAR).get_by_text(f"{ending} as text/plain").first).to_be_in_viewport(timeout=10_000)


def test_webassembly_of_the_wrong_type_runs_all_the_same(visit, server, site):
    mistype(server, site, ".wasm")
    page = visit(WAR)
    tap(page, "easy")
    assert take_step(page)


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "python_stdlib.pack"])
def test_an_engine_that_is_cut_short_says_so(visit, server, site, name):
    server.meddle = lambda path: Reply((site / path).read_bytes()[:9999], {}) if path.endswith(name) else None
    expect(strip(visit(WAR))).to_contain_text(f"{name}, or a file that it needs, is missing or damaged", timeout=10_000)
