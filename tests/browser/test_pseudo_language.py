"""In a made-up language 40% longer than English, no screen has an English word, and none is cut off at 320 px."""

import json

import pytest
from playwright.sync_api import expect

import tour
from gestures import a_phone, finish, key, next_key, play_a_friend, send, take_go, tap
from pseudo import CODE, english_in, pseudo
from tests.support.hosting import serving

FOLDER = f"{CODE}/"
# Every word that was ever on the page, however briefly, and every word that a screen reader would say.
LISTENING = """
const [said, fresh] = [new Set(), []];
const SPOKEN = ["aria-label", "aria-valuetext", "aria-description", "title", "alt", "placeholder", "label"];
const NOT_WORDS = "script, noscript, style, code, pre, textarea, [lang=en]";
function note(node) {
  const element = node.nodeType === Node.ELEMENT_NODE ? node : node.parentElement;
  if (!element || element.closest(NOT_WORDS)) return;
  const words = node === element ? SPOKEN.map((name) => node.getAttribute(name)) : [node.nodeType === 3 && node.data];
  for (const text of words) if (text && !said.has(text)) said.add(text), fresh.push(text);
  node.childNodes.forEach(note);
}
new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) (type === "childList" ? addedNodes : [target]).forEach(note);
  if (fresh.length) heard(JSON.stringify(fresh.splice(0)));
}).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });
"""


@pytest.fixture
def server(pseudo_site):
    with serving(pseudo_site) as server:
        yield server


@pytest.fixture
def seen(visit):
    heard, found = set(), []

    def listen(page):
        a_phone(page)
        page.context.expose_function("heard", lambda texts: heard.update(json.loads(texts)))
        page.context.add_init_script(LISTENING)

    page = visit(f"{FOLDER}index.html", listen, viewport={"width": 320, "height": 640})
    yield page, tour.looking(page, found)
    names = ("Wolfeschlegelstein", "Ann", "Bo")
    found += [f"English {words}: {text[:90]}" for text in sorted(heard) if (words := english_in(text, *names))]
    assert len(heard) > 100
    assert not found, "\n".join(found)


def test_every_page(seen, pseudo_site):
    page, look = seen
    tour.read(page, look, [FOLDER + path for path in tour.pages_in(pseudo_site / CODE)])
    page.goto(f"{FOLDER}generals-gamble/odds.html")
    page.locator("td button").nth(4).tap()
    expect(page.locator("dialog[open] .bars")).to_be_visible()
    look()
    page.goto(f"{FOLDER}war-of-1812/odds.html")
    page.locator("#sides").fill("0")
    page.locator("#sides").fill("1")
    page.goto(f"{FOLDER}veterans-of-war/quick-odds.html")
    look("add-4", "add-5", "add-A", "side-1", "add-A")
    look("add-K", "add-K", "add-K")
    tour.quick_odds_and_search(page, look, FOLDER, pseudo("tie"))


def test_every_table(seen):
    tour.tables(*seen, FOLDER)


def test_the_lesson_a_review_and_a_friends_link(seen):
    page, look = seen
    page.goto(f"{FOLDER}generals-gamble/learn.html")
    while key(page, "go").text_content() != pseudo("Play an easy game"):
        marked = page.locator(".spot.marked")
        look(marked.get_attribute("data-key") if marked.count() else "go")
    page.goto(f"{FOLDER}generals-gamble/play.html?seed=3")
    tap(page, "hard")
    while (name := next_key(page)) != "again":
        look(*["card-1-0"] * 3 if name == "confirm" else [])
        tap(page, name)
    expect(key(page, "retry-worst")).to_be_visible()
    look()
    tap(page, "menu")
    page.get_by_role("button", name=pseudo("Replay")).tap()
    look("forward")
    page.goto(f"{FOLDER}veterans-of-war/play.html?seed=5")
    tap(page, "easy")
    finish(page)
    look()
    page.goto(f"{FOLDER}generals-gamble/play.html?seed=4")
    play_a_friend(page, "Ann", "Bo")
    take_go(page)
    link = send(page)
    page.evaluate("localStorage.clear()")
    page.goto(f"{FOLDER}index.html")
    page.goto(link)
    expect(key(page, "join")).to_be_visible()
    look()


def test_picked_rules_and_their_refusal(seen):
    page, look = seen
    page.goto(f"{FOLDER}house-rules.html")
    page.locator('[name="generals_gamble.attack_dice"]').fill("2")
    expect(page.locator("#use")).to_be_disabled()
    look()
    page.locator('[name="generals_gamble.sides"]').fill("8")
    page.locator("#use").tap()
    expect(page.locator("#sheet table").first).to_be_visible()
    look()
    for name in ("rules", "odds", "strategy"):
        page.goto(f"{FOLDER}generals-gamble/{name}.html")
        expect(page.locator("html.awaits-rules")).to_have_count(0)
        look()
    tour.read(page, look, [f"{FOLDER}print.html", f"{FOLDER}generals-gamble/learn.html"])
