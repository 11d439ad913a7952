import json

import pytest
from playwright.sync_api import expect

from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.edition.rules_file import load_rules
from fieldmanual.play.game_log import from_lines
from gestures import key, menu, settle, shared_link, shelf, stored, strip, tap
from samples import NOTE, ROOT
from tests.support.hosting import SUB_PATH, serving

ADVISOR = "generals-gamble/advisor.html"
DIG_IN = ROOT / "examples/dig-in.toml"


def test_picked_rules_reach_the_odds_the_advisor_and_play(visit):
    page = visit("house-rules.html")
    page.get_by_label("Attack dice").fill("2")
    expect(page.locator("#problem")).to_contain_text("Joker could never be removed")
    expect(page.locator("#use")).to_be_disabled()
    page.get_by_label("Sides on a die").fill("8")
    page.get_by_label("Title").fill("<i>Ours</i>")
    page.locator("#use").tap()
    expect(page.locator("#sheet")).to_contain_text("Odds sheet: <i>Ours</i>")
    with page.expect_download() as download:
        page.locator("#download").tap()
    assert "attack_dice = 2  # originally 3" in download.value.path().read_text()
    page.locator("#share").tap()
    expect(visit(shared_link(page)).get_by_label("Sides on a die")).to_have_value("8")

    page.goto("generals-gamble/quick-odds.html")
    tap(page, "card-Joker")
    expect(strip(page)).to_contain_text("With 2 dice, 3.1%")
    expect(page.locator("#notices")).to_contain_text("Attack with two dice")
    page.goto(ADVISOR)
    tap(page, "roll-8", "roll-7")
    expect(page.locator("#table .lying svg")).to_have_count(2)
    page.goto("generals-gamble/play.html")
    expect(strip(page)).to_contain_text("Rules for new games: <i>Ours</i>")
    tap(page, "easy", "lay", "attack")
    expect(page.locator(".tray .dice button")).to_have_count(2)


@pytest.mark.pyodide
def test_the_picker_reads_a_file_from_notepad_and_suggests_keys(visit):
    page = visit("house-rules.html")
    text = (ROOT / "examples/no-jokers.toml").read_text()
    page.locator("#file").set_input_files({"name": "a.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")})
    expect(page.get_by_label("Jokers in a deck")).to_have_value("0")
    page.locator("#file").set_input_files({"name": "b.toml", "mimeType": "text/plain", "buffer": b"titel = 'cafe'"})
    expect(page.locator("#problem")).to_contain_text('Did you mean "title"?')
    polish = 'title = "Klub Gdańsk"'.encode("cp1250")
    page.locator("#file").set_input_files({"name": "c.toml", "mimeType": "text/plain", "buffer": polish})
    expect(page.locator("#problem")).to_contain_text("save it as UTF-8")
    expect(page.locator("#use")).to_be_enabled()


def test_what_format_1_stored_or_linked_still_opens(visit):
    page = visit("house-rules.html#v=1&rules=%7B%22generals_gamble.sides%22%3A8%7D")
    expect(page.get_by_label("Sides on a die")).to_have_value("8")
    for name, value in json.loads((ROOT / "tests/saved/storage-format-1.json").read_bytes()).items():
        page.evaluate("pair => localStorage.setItem(...pair)", [f"fieldmanual:{SUB_PATH}:{name}", json.dumps(value)])
    page.goto(ADVISOR)
    expect(strip(page)).to_contain_text("The nine is sure to fall.")
    tap(page, "undo")
    expect(page.locator(".rolling svg")).to_have_count(2)
    menu(page, "one-line")
    page.wait_for_url("**/quick-odds.html")
    tap(page, *["new-line"] * key(page, "card-?").is_hidden(), "card-?", "menu", "working")
    expect(page.locator("#sheet .sum")).to_contain_text("1405/1872")


def test_a_pick_is_stored_without_sentences_and_an_old_one_is_worded_afresh(visit):
    page = visit("house-rules.html#v=1&rules=%7B%22generals_gamble.jokers%22%3A0%7D")
    expect(page.locator("#status")).to_have_text("From a link. Not in use yet.")
    page.locator("#use").tap()
    page.goto(ADVISOR)
    tap(page, "roll-6")
    settle(page)
    assert "without Jokers" not in json.dumps(stored(page))
    earlier = json.loads((ROOT / "tests/saved/storage-format-1.json").read_bytes())["house-rules"]
    page.evaluate("pair => localStorage.setItem(...pair)", [f"fieldmanual:{SUB_PATH}:house-rules", json.dumps(earlier)])
    page.reload()
    expect(page.locator(".rolling svg")).to_have_count(1)
    expect(strip(page)).not_to_contain_text("keeps its own rules")
    page.goto("generals-gamble/play.html")
    tap(page, "easy")
    settle(page)
    page.goto("generals-gamble/rules.html")
    expect(page.locator("#notices .in-force")).to_have_count(1)
    expect(page.locator("#notices li")).to_have_text("Play without Jokers.")


def preset(page, title):
    return page.locator(".presets button", has_text=title).first


def test_presets_combine_say_what_they_do_and_warn_of_long_games(visit):
    page = visit("house-rules.html")
    expect(preset(page, "Defense That Lasts")).to_contain_text("Very long")
    preset(page, "Defense That Lasts").tap()
    expect(page.locator("#warning")).to_be_in_viewport()
    expect(page.locator("#warning")).to_contain_text("very long")
    preset(page, "Eight-Sided Dice").tap()
    expect(page.locator("#sheet .note")).to_contain_text("eight sides")
    expect(page.locator("#sheet .note")).to_contain_text("stays until its card is removed")
    page.get_by_label("Highest target").fill("9")
    expect(page.locator("#problem")).to_contain_text("Highest target")
    expect(page.locator("#problem")).not_to_contain_text("generals_gamble")


def test_a_variant_replaces_the_last_and_changes_go_on_top(visit):
    page = visit("house-rules.html")
    preset(page, "Dig In").tap()
    expect(page.locator(".presets [aria-pressed=true] b")).to_have_text(["Dig In"])
    expect(preset(page, "Defense That Lasts")).to_be_hidden()
    preset(page, "Skirmish").tap()
    expect(page.get_by_label("Highest target")).to_have_value("18")
    preset(page, "Eight-Sided Dice").tap()
    expect(page.locator(".presets [aria-pressed=true] b")).to_have_text(["Skirmish", "Eight-Sided Dice"])
    page.locator("#use").tap()
    expect(page.locator("#notices summary")).to_have_text("Gamble: Skirmish, with changes")
    for title in ("Dig In", "Skirmish", "Skirmish"):
        page.wait_for_timeout(500)  # Any sooner would be a double tap.
        preset(page, title).tap()
    expect(page.locator("#sheet .note")).to_have_text("No house rules.")
    page.get_by_label("Cards dealt").fill("")
    expect(page.locator("#problem")).to_have_text("Cards dealt needs a whole number.")


def test_every_page_says_whose_rules_it_shows_and_one_tap_goes_back(visit):
    page = visit("house-rules.html#v=1&rules=%7B%22generals_gamble.ties%22%3A%22attacker%22%7D")
    expect(page.locator("#status")).to_have_text("From a link. Not in use yet.")
    page.reload()
    expect(page.locator("#status")).to_have_text("From a link. Not in use yet.")
    page.locator("#use").tap()
    expect(page.locator("#sheet")).not_to_contain_text("Roll-off")
    page.goto("generals-gamble/rules.html#roll-off")
    expect(page.locator(".rule:has(#roll-off)")).to_contain_text("the attacker wins the tie")
    page.goto("generals-gamble/quick-odds.html")
    tap(page, "card-K")
    expect(strip(page)).to_contain_text("25.9%")
    expect(page.get_by_text("21.1%").locator("visible=true")).to_have_count(0)
    expect(page.locator("#whose-rules")).to_have_text("Shared rules")
    tap(page, "menu", "drop")
    expect(page.locator("#whose-rules")).to_contain_text("Original rules")
    expect(strip(page)).to_contain_text("21.1%")


def test_a_clubs_picker_offers_the_original_and_keeps_its_address_to_itself(visit, club_site):
    with serving(club_site) as club:
        page = visit(club.url + "house-rules.html")
        with page.expect_download() as download:
            page.locator("#download").tap()
        assert "example.org" not in download.value.path().read_text()
        page.get_by_role("button", name="Original rules").tap()
        expect(page.get_by_label("Sides on a die").first).to_have_value("6")


def test_play_offers_the_better_game_in_one_tap(visit):
    page = visit("generals-gamble/play.html")
    tap(page, "dig-in", "lay")
    assert from_lines(shelf(page)[0]["log"]).record.setup.rules == load_rules(DIG_IN).section(GambleRules)
    page.goto("generals-gamble/rules.html")
    expect(page.locator("#rules-chooser [aria-current]")).to_have_text("Dig In")
    key(page, "drop").tap()
    expect(page.locator("#notices")).to_contain_text("Your open game has other rules.")
    key(page, "its-rules").tap()
    page.wait_for_url("**/dig-in.html")


def test_search_finds_a_clubs_note_and_shows_it_as_text(visit, own_site):
    with serving(own_site) as club:
        page = visit(club.url + "index.html")
        page.locator("#search-open").tap()
        page.keyboard.type("zebras")
        page.locator("#search-results a").first.tap()
        expect(page.locator(".rule:has(#tie)").get_by_text(NOTE)).to_be_in_viewport()
        # The page is still fetching scripts, and would fail if its server stopped.
        page.wait_for_load_state("networkidle")
