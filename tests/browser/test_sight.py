"""Large type and strong zoom: every text shows whole, clear of the others, and every control can be reached."""

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import serving
from gestures import a_phone, finish, key, next_key, play_a_friend, set_up, settle, take_go, tap

SCREENS = {
    "twice the type on a phone": (360, 640, 32),
    "400% zoom": (320, 180, 16),
    "twice the type on a laptop": (1280, 720, 32),
    "large type on a phone": (360, 640, 20),
}
TEXTS = """const texts = [];
const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
while (walker.nextNode()) {
  const [node, parent] = [walker.currentNode, walker.currentNode.parentElement];
  const isHidden = parent.closest("svg, option, .unseen, .skip, .md-skip, .md-search, .md-sidebar, .md-header, .players small");
  if (node.data.trim() && !isHidden && parent.checkVisibility({ visibilityProperty: true })) texts.push(node);
}"""
SIZES = f"() => {{ {TEXTS}; return texts.map((node) => [node.data, parseFloat(getComputedStyle(node.parentElement).fontSize)]) }}"
TROUBLES = """() => { TEXTS
  const found = [];
  const name = (node) => node.textContent.trim().slice(0, 30) || node.outerHTML?.slice(0, 80);
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) found.push("scrolls sideways");
  const lines = texts.flatMap((node) => {
    const range = document.createRange();
    range.selectNode(node);
    // A line's box is taller than its letters.
    return [...range.getClientRects()].filter(({ width }) => width > 1).map(({ left, right, top, bottom, height }) =>
      ({ node, left: left + 2, right: right - 2, top: top + height / 4, bottom: bottom - height / 4 }));
  });
  for (const line of lines) {
    let scrollsAcross = false;
    for (let box = line.node.parentElement; box !== document.body; box = box.parentElement) {
      const [{ overflowX, overflowY, textOverflow, position }, { left, right, top, bottom }] = [getComputedStyle(box), box.getBoundingClientRect()];
      const [isBeside, isBeyond] = [line.left < left || line.right > right, line.top < top || line.bottom > bottom];
      const isCut = (isBeside && !scrollsAcross && /hidden|clip/.test(overflowX) && textOverflow === "clip") || (isBeyond && !line.scrolls && overflowY === "hidden");
      if (isCut) found.push(`cut off: ${name(line.node)}`);
      if (isBeside && overflowX === "auto" && !box.matches(".scroller, .tabs, .choices, pre, code, .md-typeset__table")) found.push(`scrolls sideways: ${name(line.node)}`);
      if (isBeside && box.matches("button")) found.push(`spills out: ${name(line.node)}`);
      if (overflowX !== "visible") [scrollsAcross, line.right, line.left] = [true, Math.min(line.right, right), Math.max(line.left, left)];
      if (overflowY === "auto") [line.scrolls, line.bottom, line.top] = [true, Math.min(line.bottom, bottom), Math.max(line.top, top)];
      if (position === "sticky") line.sticks = true;
    }
    if (line.right > innerWidth + scrollX && line.right > line.left) found.push(`off the screen: ${name(line.node)}`);
  }
  const shown = lines.filter((line) => !line.sticks && line.right > line.left && line.bottom > line.top).sort((one, other) => one.top - other.top);
  for (const [at, one] of shown.entries())
    for (let next = at + 1; shown[next]?.top < one.bottom; next += 1)
      if (shown[next].node !== one.node && shown[next].left < one.right && one.left < shown[next].right) found.push(`overlap: ${name(one.node)} / ${name(shown[next].node)}`);
  for (const control of (document.querySelector("dialog[open]") ?? document).querySelectorAll("button[data-key], .button, .bar button, select")) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) found.push(`out of reach: ${name(control)}`);
  }
  const felt = document.querySelector("#table-field");
  if (felt?.clientHeight < Math.min(felt?.scrollHeight, 250)) found.push("the felt is a slit");
  return [...new Set(found)].slice(0, 6);
}""".replace("TEXTS", TEXTS)


def set_font_size(page, pixels):
    """As in the browser's own settings."""
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


@pytest.fixture(params=SCREENS)
def seen(request, visit):
    """A page on one of those screens, and a function that looks it over."""
    width, height, pixels = SCREENS[request.param]
    page = visit("credits.html", a_phone, viewport={"width": width, "height": height}, reduced_motion="reduce")
    set_font_size(page, pixels)
    found = []

    def look(*keys):
        tap(page, *keys)
        settle(page)
        page.evaluate("document.fonts.ready")
        found.extend(f"{page.url.partition('/rules/')[2]} {keys}: {each}" for each in page.evaluate(TROUBLES))

    yield page, look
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
    settle(page, "!document.querySelector('#table[aria-busy=true], #keys:empty')")
    before = page.evaluate(SIZES)
    set_font_size(page, 32)
    page.set_viewport_size({"width": 720, "height": 1280})
    after = dict(page.evaluate(SIZES))
    assert len(before) > 5
    assert [text for text, size in dict(before).items() if after.get(text, 2 * size) < 1.95 * size] == []


def test_every_page(seen, site, scripts_site):
    page, look = seen
    with serving(scripts_site) as other:
        own = [other.url + path for path in ("index.html", "harbour/rules.html", "war-of-1812/rules.html")]
        for path in [*(path.relative_to(site).as_posix() for path in sorted(site.rglob("*.html"))), *own]:
            if not path.endswith(("play.html", "advisor.html", "practice.html")):
                page.goto(path)
                expect(page.locator("#loader")).to_be_hidden()
                page.evaluate("for (const each of document.querySelectorAll('main details')) each.open = true")
                look()


def test_quick_odds_and_the_sheets_of_a_page(seen):
    page, look = seen
    page.goto("generals-gamble/quick-odds.html")
    look("card-K", "card-9")
    look("roll-6", "roll-4", "roll-2")
    look("ways")
    page.keyboard.press("Escape")
    look("working")
    page.keyboard.press("Escape")
    look("place-0")
    page.locator("#search-open").tap()
    page.keyboard.type("tie")
    expect(page.locator("#search-results a").first).to_be_visible()
    look()


def test_every_table(seen, mixed_site):
    page, look = seen
    page.goto("generals-gamble/play.html?seed=2")
    for keys in (
        ["options"],
        ["close", "friend"],
        ["close", "easy"],
        ["lay"],
        ["attack", "hint"],
        ["confirm"],
        ["menu"],
    ):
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
    page.goto("generals-gamble/practice.html?seed=1")
    look("card-1-0", "card-1-1", "card-1-2")
    look("check")
    page.goto("generals-gamble/advisor.html")
    for keys in ([], ["card-0-0", "set-K"], ["close", "roll-6", "roll-4", "roll-2"], ["ways"], ["close", "play"]):
        look(*keys)
    expect(key(page, "was-K")).to_be_visible()
    page.goto("veterans-of-war/play.html?seed=2")
    look("hard")
    look("pass")
    page.goto("war-of-1812/play.html?seed=2")
    look("easy", "go")
    finish(page)
    look()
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
