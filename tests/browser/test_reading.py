import io

import pdfplumber
import pytest
from playwright.sync_api import expect

from gestures import wait_until
from questions import QUESTIONS
from samples import CLUB_TITLE
from tests.support.hosting import serving

CELLS = "row => [...row.cells].map(cell => cell.firstChild.textContent)"


def test_tables_and_fractions_work_without_javascript(visit):
    page = visit("generals-gamble/quick-odds.html", java_script_enabled=False)
    page.get_by_role("link", name="Odds tables").tap()
    fraction = page.get_by_text("295/432").first
    expect(fraction).to_be_hidden()
    page.get_by_label("Exact fractions").first.check()
    expect(fraction).to_be_visible()


def test_from_disk_the_links_work_and_the_demo_says_how_to_serve_it(visit, site):
    page = visit((site / "war-of-1812/rules.html").as_uri())
    expect(page.locator(".example svg").first).to_be_visible()
    page.locator(".tabs").get_by_text("Play").tap()
    expect(page.get_by_text("python3 -m http.server")).to_be_visible()


def test_enter_or_a_tap_goes_to_the_answer_even_on_the_open_page(visit):
    page = visit("generals-gamble/rules.html")
    page.locator("#search-open").tap()
    page.keyboard.type("How do I win?")
    page.keyboard.press("Enter")
    expect(page.locator("#end")).to_be_in_viewport()
    page.locator("#search-open").tap()
    page.locator("[name=query]").fill("draw")
    expect(page.locator("#search-results a").first).to_contain_text("Ties")
    page.locator("#search-results a").first.tap()
    expect(page.locator("#roll-off")).to_be_in_viewport()


@pytest.mark.parametrize("folder", QUESTIONS)
def test_the_rule_that_answers_a_question_comes_first(visit, folder):
    page, wrong = visit("index.html"), []
    first = """async ([query, reading, folder]) => {
      const { searcher } = await import("./assets/js/search/rank.js");
      const { useStemmer } = await import("./assets/js/search/words.js");
      useStemmer((await import(`./${folder}assets/stemmer.js`)).stem);
      window.ranked ??= searcher(await (await fetch(`${folder}assets/search.json`)).json());
      return window.ranked(query, reading).map(({ url }) => url);
    }"""
    for reading, query, wanted in QUESTIONS[folder]:
        found = page.evaluate(first, [query, reading, folder])
        assert not [url for url in found if "manual/" in url]
        if not found or found[0] not in wanted:
            wrong.append((reading, query, found[:2]))
    assert not wrong, "\n".join(map(str, wrong))


def test_a_figure_opens_to_show_its_working(visit):
    page = visit("generals-gamble/odds.html")
    page.get_by_label("How 68.3% was counted").first.tap()
    expect(page.locator("#working .legend")).to_have_text("135 win25 go to a roll-off56 lose")
    expect(page.locator("#working .sum")).to_have_text("(135 + 25 ÷ 2) ÷ 216 = 147.5 ÷ 216 = 295/432, or 68.3%")
    expect(page.locator("#working .target b")).to_have_text("9")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#working h2")).to_have_text("Three dice against a 10")


def test_a_rules_page_opens_with_a_picture_and_one_row_of_tabs_and_shows_whole_fractions(visit):
    page = visit("generals-gamble/rules.html")
    expect(page.locator(".plate").first).to_be_in_viewport()
    expect(page.locator(".ruling p").first).to_be_hidden()
    assert len({tab.bounding_box()["y"] for tab in page.locator(".tabs a").all()}) == 1
    page.goto("veterans-of-war/odds.html")
    for folded in page.locator(".fold summary").all():
        folded.tap()
    for switch in page.get_by_label("Exact fractions").all():
        switch.check()
    assert page.evaluate("[...document.querySelectorAll('.scroller')].every(e => e.scrollWidth <= e.clientWidth)")


def test_the_odds_and_strategy_pages_fold_away_what_few_need_and_a_link_unfolds_it(visit):
    page = visit("generals-gamble/odds.html")
    expect(page.locator("table:visible")).to_have_count(3)
    page.goto("generals-gamble/odds.html#split-2")
    expect(page.locator("details:has(#split-2) table")).to_be_in_viewport()
    page.goto("generals-gamble/strategy.html")
    expect(page.get_by_text("Total 14 to 18:")).to_be_visible()
    expect(page.locator("table:visible")).to_have_count(0)


def test_a_rules_number_copies_its_link(visit, server):
    page = visit("generals-gamble/rules.html", permissions=["clipboard-read", "clipboard-write"])
    page.locator("#cap a").tap()
    expect(page.locator(".copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"{server.url}generals-gamble/rules.html?v=1&rules=site#cap"


def test_the_combat_table_is_there_for_any_die(visit):
    page = visit("war-of-1812/odds.html")
    for sides, expected in (("997", "997/996"), ("1", "never ends"), ("1001", "from 1 to 1,000")):
        page.locator("#sides").fill(sides)
        expect(page.locator("#answer")).to_contain_text(expected)


def test_a_title_full_of_markup_is_shown_as_typed(visit, club_site):
    with serving(club_site) as club:
        page = visit(club.url + "index.html")
        assert page.title() == page.locator("h1").text_content() == CLUB_TITLE
        page.goto(club.url + "house-rules.html")
        page.get_by_label("Title").fill(CLUB_TITLE)
        expect(page.locator("#sheet h2").first).to_have_text(f"Odds sheet: {CLUB_TITLE}")
        expect(page.locator(".masthead .name").first).to_have_text(CLUB_TITLE)


def test_printing_from_dark_mode_gives_clean_paper_and_whole_tables(visit):
    page = visit("generals-gamble/odds.html", color_scheme="dark")
    page.evaluate("document.querySelector('h1').insertAdjacentHTML('afterend', '<details><p>Folded away</details>')")
    last_row = " ".join(page.locator("details:has(#pairs) tr").last.evaluate(CELLS))
    sheets = pdfplumber.open(io.BytesIO(page.pdf(format="A4", print_background=True))).pages
    text = "\n".join(sheet.extract_text() for sheet in sheets)
    assert last_row in text
    assert "Folded away" in text
    assert not any(word in text for word in ("Search", "Strategy", "CSV"))
    assert all(max(char["non_stroking_color"]) < 0.4 for char in sheets[0].chars)
    grey = sheets[0].to_image(resolution=20).original.convert("L")
    assert min(grey.getpixel(place) for place in ((80, 16), (1, 1), (80, 1), (1, 100))) > 200


def test_an_exact_fraction_never_breaks_among_its_digits(visit):
    page = visit("generals-gamble/odds.html")
    page.evaluate("document.querySelectorAll('main details').forEach(each => each.open = true)")
    for box in page.get_by_label("Exact fractions").all():
        box.check()
    lines_of_each_number = """all => all.flatMap(small => [...small.childNodes].filter(part => part.data).map(part => {
      const range = new Range();
      range.selectNode(part);
      return range.getClientRects().length;
    }))"""
    assert set(page.locator(".figures small").evaluate_all(lines_of_each_number)) == {1}
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_endgames_part_their_cards_and_a_fresh_tick_stays_with_its_army(visit):
    page = visit("veterans-of-war/strategy.html")
    expect(page.get_by_role("rowheader", include_hidden=True, name="4, 7, 8, J, K, A")).to_have_count(1)
    page.locator(".tabs").get_by_text("Odds").tap()
    page.get_by_label("The cards that I tap next have not fought yet").check()
    page.get_by_role("button", name="Their army").tap()
    expect(page.get_by_label("The cards that I tap next have not fought yet")).not_to_be_checked()


def test_the_site_and_the_manual_follow_the_phone_until_the_reader_chooses(visit):
    def are_dark():
        page.goto("manual/publishing.html")
        page.wait_for_selector("label[for^=__palette]:visible")
        manual = page.locator("body").get_attribute("data-md-color-scheme") == "slate"
        page.goto("index.html")
        return manual, page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"

    page = visit("index.html", color_scheme="light")
    assert are_dark() == (False, False)
    page.emulate_media(color_scheme="dark")
    assert are_dark() == (True, True)
    # What the manual of an earlier release stored by itself.
    color = {"media": "(prefers-color-scheme: light)", "scheme": "default"}
    page.evaluate("color => { localStorage['/club/rules/.__palette'] = JSON.stringify({ index: 0, color }) }", color)
    assert are_dark() == (True, True)
    page.goto("manual/publishing.html")
    page.locator("label[for^=__palette]:visible").tap()
    assert are_dark() == (False, False)
    page.get_by_label("Menu").tap()
    page.locator("#scheme").tap()
    assert are_dark() == (True, True)
    page.emulate_media(color_scheme="light")
    assert are_dark() == (False, False)


@pytest.mark.parametrize("folder", ["", "es/", "fr/"])
def test_the_print_page_shows_one_games_pieces_in_three_screens(visit, folder):
    page = visit(f"{folder}print.html", locale=folder[:2] or "en")
    page.locator("main details").evaluate_all("all => all.forEach(each => each.open = true)")
    games = ["generals-gamble", "veterans-of-war", "war-of-1812"]
    for game in games:
        page.locator(f"[name=game][value={game}]").check()
        assert page.evaluate("document.fonts.ready.then(() => document.documentElement.scrollHeight)") <= 3 * 640
        links = " ".join(page.locator("main a:visible").evaluate_all("all => all.map(each => each.href)"))
        assert [each for each in games if each in links] == [game]


def test_search_takes_a_tap_and_a_question_before_its_scripts_have_come(visit, server):
    page = visit("about:blank")
    server.stalled.add("/js/")
    page.goto("generals-gamble/rules.html", wait_until="commit")
    wait_until(page, "document.querySelector('.colophon')")
    page.locator("#search-open").tap()
    page.keyboard.type("can I pass")
    server.closing.set()
    expect(page.locator("#search-results a").first).to_contain_text("Your turn")
