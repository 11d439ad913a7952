"""What users write in other scripts, on the page. tests/publish/test_scripts.py has the same on paper."""

import pytest
from playwright.sync_api import expect

from gestures import a_phone, play_a_friend, send, set_up, settle, take_go, tap
from tests.support.hosting import serving

# Where each of some letters is, in every line of text that has them all in that order.
PLACES = """(pattern) => {
  const [found, walker] = [[], document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest("script, .unseen")) continue;
    for (const { indices } of node.data.matchAll(new RegExp(pattern, "dgu"))) {
      const boxes = indices.slice(1).map(([at]) => {
        const range = document.createRange();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        return range.getBoundingClientRect();
      });
      const isOneLine = boxes.every(({ width, top }) => width && Math.abs(top - boxes[0].top) < 8);
      if (isOneLine) found.push([node.data, boxes.map(({ x }) => x)]);
    }
  }
  return found;
}"""
SPACED_OUT = """[...document.querySelectorAll("body *")]
  .filter((each) => [...each.childNodes].some(({ data }) => /[\\u0600-\\u097f]/.test(data ?? "")))
  .filter((each) => getComputedStyle(each).letterSpacing !== "normal").map((each) => each.outerHTML)"""
WIDE = {"width": 1366, "height": 800}


def wrongly_ordered(page, pattern, leftward):
    found = page.evaluate(PLACES, pattern)
    assert found, page.url
    return [(page.url, text) for text, places in found if places != sorted(places, reverse=leftward)]


@pytest.fixture
def host(scripts_site):
    with serving(scripts_site) as host:
        yield host.url


def test_every_hebrew_sentence_ends_on_its_left(visit, host, scripts_site):
    page, found = visit(host + "index.html", viewport=WIDE), []
    for path in sorted(scripts_site.rglob("*.html")):
        page.goto(host + path.relative_to(scripts_site).as_posix())
        page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
        if path.name == "play.html":
            tap(page, "menu")
        found += wrongly_ordered(page, r"([א-ת])[^!\p{sc=Hebr}]*(!)", leftward=True) + page.evaluate(SPACED_OUT)
    assert found == []


def test_a_sentence_runs_the_way_of_most_of_its_words(visit, host):
    page = visit(host + "war-of-1812/rules.html", viewport=WIDE)
    assert wrongly_ordered(page, "(א)סימון.*(3).*(D)an.*(ב)תיק(!)", leftward=True) == []
    assert wrongly_ordered(page, "(ד)ן (k)eeps.*(G)dańsk(.)", leftward=False) == []
    page.wait_for_function(
        "[...document.fonts].some((font) => font.status === 'loaded' && /U\\+100-/.test(font.unicodeRange))"
    )
    page.goto(host + "harbour/rules.html")
    assert wrongly_ordered(page, "(T)his paragraph.*(ד)ן(.)", leftward=False) == []
    assert wrongly_ordered(page, "^(-)(2)$", leftward=False) == []


@pytest.mark.parametrize(
    ("word", "found"),
    [("מבצר", "המבצר"), ("קופסה", "אסימון"), ("رومیزی", "جعبه"), ("प्रतियोगिता", "सिक्का"), ("חיפה", "The home page")],
)
def test_search_finds_a_word_of_a_rule_a_note_or_the_title(visit, host, word, found):
    page = visit(host + "index.html", viewport=WIDE)
    page.locator("#search-open").tap()
    page.locator("#search input").fill(word)
    expect(page.locator("#search-results")).to_contain_text(found)
    assert wrongly_ordered(page, r"([א-ת])[^!\p{sc=Hebr}]*(!)", leftward=True) + page.evaluate(SPACED_OUT) == []


def test_names_keep_their_places_in_a_sentence(visit):
    page = visit("generals-gamble/play.html?seed=2", a_phone, viewport=WIDE)
    set_up(page, "human", "human", names=["דן!", "سارا"])
    assert page.evaluate(SPACED_OUT) == []
    tap(page, "uncover", "lay", "uncover", "lay", "uncover", "attack", "hint", "confirm")
    settle(page)
    assert wrongly_ordered(page, r"(ן)(!)", leftward=True) + page.evaluate(SPACED_OUT) == []
    page.locator("#table-back").tap()
    assert wrongly_ordered(page, "(ד)ן!.* (a)gainst .*(س)", leftward=False) == []
    play_a_friend(page, "דן!", "רות!")
    take_go(page)
    friend = visit(send(page), viewport=WIDE)
    expect(friend.locator("#table-field")).to_contain_text("This link is for")
    assert wrongly_ordered(friend, r"([ןת])(!)", leftward=True) == []


def test_the_advisor_renames_a_seat_without_keeping_the_marks_around_its_name(visit):
    page = visit("generals-gamble/advisor.html")
    tap(page, "menu", "players")
    page.get_by_label("Name of seat 2").fill("ר" * 19 + "!")
    tap(page, "close")
    settle(page)
    tap(page, "menu", "players")
    expect(page.get_by_label("Name of seat 2")).to_have_value("ר" * 19 + "!")
