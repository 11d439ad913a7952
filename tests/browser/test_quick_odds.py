"""Odds, as it follows one line, and on its way to both sides and back."""

import json

import pytest
from playwright.sync_api import expect

from gestures import double_tap, drag, key, line, lying, menu, settle, storing, strip, tap, taps_apart
from samples import DEFAULT, DIG_IN, ROOT, SKIRMISH
from tests.support.tapped_games import Tapper, faces

QUICK = "generals-gamble/quick-odds.html"
BACK = "Face-down card"
PLACES = """all => Object.fromEntries(all.map(each => {
  const { x, y, width, height, bottom } = each.getBoundingClientRect();
  const onTop = each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return [each.dataset.key, onTop && bottom <= innerHeight && Math.min(width, height) >= 43.5];
}))"""


def picked(variant=None, **changes):
    game = {"variant": variant, "changes": {f"generals_gamble.{name}": each for name, each in changes.items()}}
    game = {name: each for name, each in game.items() if each is not None}
    return storing("house-rules", json.dumps({"format": 2, "games": {"generals-gamble": game}, "aside": {}}))


def headline(page):
    return page.locator("#table .answer")


def roll(*dice):
    return [f"roll-{die}" for die in dice]


def seen(page):
    settle(page)
    return faces(page), page.locator("#table .tray").text_content()


@pytest.mark.pyodide
def test_a_whole_line_is_seven_taps_from_home_with_little_data_and_no_pyodide(visit, server, site):
    page = visit("index.html")
    page.get_by_role("link", name="Check the odds").first.tap()
    tap(page, "card-K", "card-9", "card-?", *roll(6, 4, 2))
    expect(headline(page)).to_have_text("6 + 4 on the nine, 2 on card 3")
    expect(strip(page)).to_contain_text("The nine is sure to fall.")
    expect(page.locator("#table .tag")).to_have_text(["100%", "12%"])
    assert not [path for path in server.requests if "engine" in path and not path.endswith("/js/engine.js")]
    data = [site / path.partition("/rules/")[2] for path in server.requests if "/data/" in path]
    assert 0 < sum(path.stat().st_size for path in data) <= 30_000


def test_whole_games_follow_the_engine(visit):
    tapper = Tapper(visit(QUICK), tap)
    for seed in range(4):
        tapper.play(DEFAULT, seed)
    assert tapper.turns > 15


@pytest.mark.pyodide
def test_so_does_a_game_of_dig_in_with_no_engine(visit, server):
    page = visit(QUICK, picked("dig-in"))
    Tapper(page, tap).play(DIG_IN, 1)
    assert any("Defense die" in (face or "") for face in faces(page))
    assert not [path for path in server.requests if "/engine/" in path]


@pytest.mark.parametrize("rules", [None, picked(sides=12, attack_dice=6)], ids=["original", "d12"])
def test_twelve_cards_fit_a_phone(visit, rules, faults):
    page = visit(QUICK, rules)
    key(page, "card-K").wait_for(timeout=60_000)

    def step(*names):
        tap(page, *names)
        settle(page)
        clear = page.locator("#table button:visible").evaluate_all(PLACES)
        assert [name for name, is_clear in clear.items() if not is_clear] == []

    step(*["card-?"] * 8, "card-K", "card-Q", "card-10", "card-J", "card-1-0", "guard-6", "card-1-9", "fell")
    assert faults(page) == []
    while key(page, "roll-1").count():
        step("roll-1")
    expect(strip(page)).to_contain_text("or close to it")
    assert faults(page) == []
    step("was-A")


def test_a_tap_on_a_card_corrects_it_and_a_fallen_card_keeps_its_place(visit):
    page = visit(QUICK)
    tap(page, "card-1-1", "set-9", "card-1-0", "guard-3")
    tap(page, "card-1-3", "set-Joker", "card-1-3", "fell", "card-1-3", "set-Joker", "card-1-3", "fell")
    assert seen(page)[0] == [f"{BACK},Defense die 3", "9", BACK, None, None]
    tap(page, "card-1-2", "set-Joker")
    expect(strip(page)).to_contain_text("no other Joker")
    # With both Jokers fallen, nothing that is face down can stand up to 14.
    tap(page, *roll(6, 6, 2), "ways")
    expect(page.locator(".ways")).to_contain_text("6 + 6 + 2 on card 3Card 3 is sure to fall.")
    page.get_by_role("button", name="6 + 6 + 2 on card 3").tap()
    tap(page, "was-K", "card-1-0", "set-5")
    assert seen(page)[0] == ["5,Defense die 3", "9", None, None, None]


@pytest.mark.parametrize("address", [QUICK, "generals-gamble/advisor.html"])
def test_dice_that_went_elsewhere_are_moved_there_and_cards_keep_their_numbers(visit, address):
    page = visit(address)
    tap(page, *roll(6, 4, 2))
    expect(headline(page)).to_have_text("6 on card 1, 4 on card 2, 2 on card 3")
    tap(page, "card-1-1", "card-1-1")
    drag(page, "die-2", "card-1-3")
    assert lying(page, 1) == [[], [6, 4], [], [2], []]
    expect(headline(page)).to_have_text("6 + 4 on card 2, 2 on card 4")
    expect(strip(page)).to_contain_text("The advice was “6 on card 1, 4 on card 2, 2 on card 3”.")
    tap(page, "was-9")
    expect(headline(page)).to_have_text("What was card 4?")
    tap(page, "was-K", *roll(6, 6, 6), *["card-1-3"] * 3)
    expect(headline(page)).to_have_text("6 + 6 + 6 on card 5")
    assert faces(page) == [BACK, None, BACK, "King", BACK]


def test_every_entry_is_undone_across_a_reload_and_a_second_tab_keeps_up(visit):
    page, screens = visit(QUICK), []
    for name in ("card-K", "card-9", "card-?", *roll(6, 4, 2), "was-2", "held", "new-line"):
        key(page, name).wait_for()
        screens.append(seen(page))
        tap(page, name)
    other = page.context.new_page()
    other.goto(QUICK)
    expect(key(other, "undo")).to_be_enabled()
    for shown, words in reversed(screens):
        page.reload()
        tap(page, "undo")
        expect(page.locator("#table .tray")).to_have_text(words)
        assert faces(page) == shown
        expect(other.locator("#table .tray")).to_have_text(words)
    expect(key(page, "undo")).to_be_disabled()


def test_quick_taps_spell_a_line_and_a_pair_but_a_bounce_answers_once(visit):
    page = visit(QUICK)
    taps_apart(page, 100, "card-J", "card-J", *["card-?"] * 3)
    taps_apart(page, 200, *roll(1, 1, 1))
    assert faces(page) == ["Jack", "Jack", BACK, BACK, BACK]
    taps_apart(page, 120, "was-K", "was-K")
    expect(headline(page)).to_have_text("What was card 4?")
    taps_apart(page, 200, "was-Q", "was-Q")
    assert faces(page) == ["Jack", "Jack", "King", "Queen", "Queen"]
    tap(page, *roll(6, 6, 6))
    expect(key(page, "played")).to_be_enabled()
    double_tap(page, "played")
    assert faces(page).count(None) == 1


def test_a_new_line_is_as_long_as_this_table_deals_until_the_rules_change(visit):
    page = visit(QUICK)
    tap(page, *["card-?"] * 7, "roll-3", "new-line", "roll-3")
    assert seen(page)[0] == [BACK] * 5
    tap(page, "menu", "deal", "deal-7", "close", "new-line", "roll-3")
    assert seen(page)[0] == [BACK] * 7
    page.goto("generals-gamble/skirmish.html")
    with page.expect_navigation():
        tap(page, "use")
    page.goto(QUICK)
    tap(page, "new-line", "roll-3")
    assert seen(page)[0] == [BACK] * SKIRMISH.deal


def test_the_working_comes_to_the_figure_on_the_screen(visit, faults):
    page = visit(QUICK)
    tap(page, "card-9", "card-1-0", "guard-4")
    expect(strip(page)).to_contain_text("With 3 dice, 21.1%.")
    menu(page, "working")
    expect(page.locator("#sheet .sum")).to_have_text("(35 + 21 ÷ 2) ÷ 216 = 91/432 = 21.1%")
    tap(page, "close", "new-line", "card-?", "menu", "working")
    expect(page.locator(".by-total")).to_contain_text("1070%")
    assert faults(page) == []


@pytest.mark.pyodide
def test_without_a_page_of_the_book_it_still_answers(visit, server):
    page = visit(QUICK)
    server.stalled.add("6-4-2.bin")
    tap(page, "card-K", "card-9", "card-?", *roll(6, 4, 2))
    expect(headline(page)).to_contain_text("6 + 4 on the nine")
    expect(strip(page)).to_contain_text("or close to it")


@pytest.mark.parametrize("hours_later", [1, 24])
def test_a_line_of_format_1_opens_and_yesterdays_waits_behind_undo(visit, hours_later):
    saved = (ROOT / "tests/saved/quick-odds-format-1.json").read_text(encoding="utf-8")

    def before(page):
        storing("quick-odds", saved)(page)
        page.add_init_script(f"Date.now = () => {json.loads(saved)['touched'] + hours_later * 3_600_000}")

    page = visit(QUICK, before)
    if hours_later > 12:
        expect(key(page, "card-K")).to_be_visible()
        tap(page, "undo")
    expect(headline(page)).to_have_text("What was card 4?")
    tap(page, "undo")
    expect(page.locator("#table .lying")).to_have_count(2)
    assert lying(page, 1) == [[], [], [6, 4], [2]]


@pytest.mark.parametrize("stored", ["{", '{"format":1,"tables":[{"line":[{"rank":"Z","defense":0}],"dice":[]}]}'])
def test_a_line_that_cannot_be_gives_an_empty_one(visit, stored):
    expect(strip(visit(QUICK, storing("quick-odds", stored)))).to_contain_text("just tap in your roll")


def test_both_sides_take_over_the_line_its_gaps_and_the_dice_and_give_them_back(visit):
    page = visit("generals-gamble/rules.html")
    tab = page.locator(".tabs").get_by_text("Odds")
    tab.tap()
    tap(page, "card-9", "card-K", "card-?", "card-1-0", "guard-4", "card-1-1", "fell", *roll(6, 4, 2))
    tap(page, "card-1-1", "card-1-0", "card-1-1")
    before = faces(page), lying(page, 1), headline(page).text_content()
    assert before == (["9,Defense die 4", None, BACK], [[4], [], [6, 2]], "6 + 2 on card 3, 4 on the nine")
    tap(page, "both-sides")
    page.wait_for_url("**/advisor.html")
    expect(headline(page)).to_have_text(before[2])
    assert (faces(page), lying(page, 1), line(page, 0)) == (*before[:2], [BACK] * 5)
    expect(page.locator("#table .gap")).to_contain_text("K")
    # It is one page to the player: Back leaves it, and its tab returns to the same table.
    page.go_back(wait_until="commit")
    tab.tap()
    page.wait_for_url("**/advisor.html")
    expect(headline(page)).to_have_text(before[2])
    menu(page, "one-line")
    page.wait_for_url("**/quick-odds.html")
    expect(headline(page)).to_have_text(before[2])
    assert (faces(page), lying(page, 1)) == before[:2]


def test_my_own_cards_are_still_there_after_a_look_at_one_line(visit):
    page = visit("generals-gamble/advisor.html")
    tap(page, "card-1-0", "set-K", "card-0-0", "set-Q", "close", "roll-6")
    settle(page)
    menu(page, "one-line")
    page.wait_for_url("**/quick-odds.html")
    tap(page, "roll-6", "roll-5", "both-sides")
    page.wait_for_url("**/advisor.html")
    expect(headline(page)).to_have_text("6 + 6 + 5 on the King")
    assert line(page, 0)[0] == "Queen, face down"


def test_a_line_that_was_handed_over_by_the_last_release_opens(visit):
    page = visit("generals-gamble/advisor.html#v=1&enemy=9%2B4+%3F&mine=&gone=K&turn=attack&dice=6+4+2&rules=%7B%7D")
    expect(headline(page)).to_contain_text("on")
    assert line(page, 1) == ["9", "Defense die 4", BACK]
