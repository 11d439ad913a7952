"""A designer's cards, as their players meet them."""

import pytest
from playwright.sync_api import expect

from gestures import key, log, next_key, no_pauses, set_up, settle, strip, tap
from tests.support.hosting import serving
from tour import on_each_screen


@pytest.fixture
def host(cards_site):
    with serving(cards_site) as host:
        yield host.url


def shown(page):
    return page.locator(".card-list li:visible").evaluate_all("(cards) => cards.map((card) => card.dataset.name)")


def test_the_cards_can_be_filtered_and_read(visit, host):
    page = visit(host + "storm-coast/cards.html")
    expect(page.locator("#cards-found")).to_have_text("11 different cards, 30 with their copies.")
    page.get_by_role("radiogroup").get_by_text("Crew").tap()
    page.get_by_role("searchbox", name="Find a card").fill("TURN sail")
    assert shown(page) == ["Deckhand", "Old Pilot", "Rigger"]
    page.get_by_role("link", name="Old Pilot").tap()
    # 1 - C(27, 4) / C(30, 4)
    expect(page.locator(".opened-card")).to_contain_text("The chance of it in a hand of 4 is 36%.")
    page.go_back()
    expect(page.locator(".opened-card")).to_be_hidden()
    assert shown(page) == ["Deckhand", "Old Pilot", "Rigger"]


def test_a_name_in_a_rule_opens_its_card_in_place(visit, host):
    page = visit(host + "storm-coast/rules.html#crew")
    page.get_by_role("link", name="Old Pilot").first.tap()
    expect(page.locator(".opened-card").get_by_role("img")).to_have_accessible_name(
        "Old Pilot. Crew. Turn one bolt to sail sail."
    )
    expect(page.locator(".opened-card svg")).to_be_in_viewport(ratio=1)
    page.go_back()
    expect(page.locator("#crew")).to_be_in_viewport()


def test_search_finds_the_words_on_a_card(visit, host):
    page = visit(host + "index.html")
    page.locator("#search-open").tap()
    page.keyboard.type("mainsail")
    page.locator("#search-results a").first.tap()
    expect(page.locator(".opened-card")).to_contain_text("Gale")


@pytest.mark.pyodide
def test_ask_knows_the_cards_and_the_dice(visit, host):
    page = visit(host + "storm-coast/ask.html#q=card has 1 Crew")
    expect(page.locator("main")).to_contain_text("7/15", timeout=60_000)
    page.goto(host + "storm-coast/ask.html#q=2 wind has 4 sail")
    expect(page.locator("main")).to_contain_text("1/36")


@pytest.mark.pyodide
def test_a_whole_game_is_played_by_tapping_cards(visit, host, faults):
    page = visit(host + "storm-coast/play.html?seed=3", no_pauses)
    tap(page, "easy")
    settle(page)
    expect(strip(page)).to_have_text("Tap a card to read it, or to play it.")
    assert page.locator('[data-seat="1"] [data-card]').count() == 0
    tap(page, page.locator('[data-card="Rigger"]').get_attribute("data-key"))
    expect(page.locator(".being-read")).to_be_in_viewport(ratio=1)
    expect(key(page, "card-move")).to_be_disabled()
    gale = page.locator('[data-card="Gale"]').get_attribute("data-key")
    tap(page, gale)
    assert faults(page) == []
    tap(page, gale)
    assert "You chose “Sail for Gale”. You rolled 2 sail, 2 sail, bolt and blank." in "".join(log(page))
    faces = page.locator(".one-die svg").evaluate_all("(dice) => dice.map((die) => die.ariaLabel)")
    assert (faces, page.locator(".moves button").count()) == (["2 sail", "2 sail", "bolt", "blank"], 0)
    while (main := next_key(page)) != "again":
        playable = page.locator(".playable")
        tap(page, *([playable.first.get_attribute("data-key")] if playable.count() else []), main)
    assert int(page.locator("#ending .player.moving .row > b").inner_text()) >= 10
    assert "review" not in page.locator("body").inner_text().lower()


def test_a_move_with_a_target_is_made_on_a_table_that_fits(visit, host, faults):
    page = visit(host + "market/play.html", no_pauses)

    def tap_card(where, name):
        tap(page, page.locator(f'{where} [data-card="{name}"]').first.get_attribute("data-key"))

    set_up(page, "human", "human", "human", names=("Ana", "Ben", "Cy"))
    tap(page, "uncover")
    settle(page)
    assert page.locator("#table-field").evaluate("(field) => field.scrollHeight <= field.clientHeight")
    tap_card(".at-hand", "Fan")
    assert page.locator(".moves button").all_inner_texts() == ["Send Fan, Ben", "Send Fan, Cy"]
    page.go_back()
    expect(page.locator(".being-read")).to_be_hidden()
    tap(page, "hint")
    expect(strip(page)).to_contain_text("would choose")
    tap_card(".at-hand", "Rice")
    page.keyboard.press("Escape")
    expect(page.locator(".being-read")).to_be_hidden()
    tap_card(".at-hand", "Tea")
    tap(page, "card-move")
    expect(strip(page)).to_have_text("Now tap one of the outlined cards.")
    outlined = page.locator(".playable").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
    assert (outlined, faults(page)) == (["Tea", "Rice", "Silk", "Jade"], [])
    tap_card(".tray", "Silk")
    expect(key(page, "card-move")).to_have_text("Trade Tea, Silk")
    page.locator('.tray [data-card="Rice"]').press("Enter")
    expect(key(page, "card-move")).to_have_text("Trade Tea, Rice")
    tap(page, "card-move")
    expect(key(page, "uncover")).to_have_text("I am Ben")


def test_the_print_page_leads_with_the_deck(visit, host):
    page = visit(host + "print.html")
    first = page.locator('main a[href*=".pdf"]:visible').first
    assert first.get_attribute("href").startswith("print/cards-storm-coast-")


def test_no_page_has_a_violation_or_our_artwork(visit, host, cards_site, faults):
    page, found = visit(host), []
    for path in sorted(cards_site.rglob("*.html")):
        assert "#back" not in path.read_text(encoding="utf-8")
        if path.name != "play.html":
            for _screen in on_each_screen(page, host + path.relative_to(cards_site).as_posix()):
                found += faults(page)
    assert found == []
