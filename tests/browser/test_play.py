import json
import re

import pytest
from playwright.sync_api import expect

from fieldmanual.api.browser import Desk
from gestures import finish, key, log, next_key, shared_link, start_game, stored, take_step, tap
from samples import SAVED_GAMES

GAMBLE, VETERANS, WAR = (f"{game}/play.html?seed=7" for game in ("generals-gamble", "veterans-of-war", "war-of-1812"))


def test_generals_gamble_is_played_to_the_end_with_a_guide_and_a_review(visit):
    page = visit(GAMBLE)
    start_game(page)
    expect(page.locator("#guide")).to_contain_text("only you can see them")
    mine = page.locator("[data-key^=card-0] svg")
    first, second = (mine.nth(at).get_attribute("aria-label") for at in (0, 1))
    tap(page, "card-0-0", "card-0-1")
    assert [mine.nth(at).get_attribute("aria-label") for at in (1, 0)] == [first, second]
    tap(page, "lay", "attack", "card-1-0", "card-1-0")
    expect(page.locator(".seat .slot > b").first).to_contain_text("%")
    expect(key(page, "confirm")).to_be_disabled()
    tap(page, "die-0", "card-1-1", "card-1-2", "confirm")
    assert " won." in finish(page)
    expect(page.locator("#ending")).to_contain_text("The normal range is")
    expect(page.locator("#announcer")).to_contain_text("won.")
    page.locator("#log a").first.tap()
    expect(page.locator(":target")).to_contain_text("The last card")


def test_generals_gamble_can_be_played_by_keyboard_alone(visit):
    page = visit(GAMBLE)

    def press(selector):
        for _ in range(150):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter" if selector != "#quick" else "Space")
            page.keyboard.press("Tab")
        raise AssertionError(f"{selector} cannot be reached")

    expect(page.locator("#start")).to_be_visible()
    press("#start")
    next_key(page)
    press("#quick")
    while (name := next_key(page)) != "again":
        for _ in range(3 if name.startswith("card-") else 1):
            press(f"[data-key={name}]")
        if name.startswith("card-"):
            press("[data-key=confirm]")
    expect(key(page, "again")).to_be_focused()


def test_a_defense_takes_one_die_on_a_card(visit):
    page = visit(GAMBLE)
    start_game(page)
    tap(page, "lay", "defend", "card-0-0", "card-0-0")
    expect(page.locator(".controls")).to_contain_text("at most one defense die")
    tap(page, "die-1", "confirm")
    assert any("You defended" in line for line in log(page))


def test_a_shared_device_is_covered_between_players(visit):
    page = visit(GAMBLE)
    start_game(page, "human", "human", "random", deal="2")
    own_cards = page.locator('#board [aria-label$=", face down"]')
    for player in ("Player 1", "Player 2"):
        expect(page.locator(".cover")).to_contain_text(f"Pass the device to {player}")
        expect(own_cards).to_have_count(0)
        tap(page, "uncover")
        expect(own_cards).to_have_count(2)
        tap(page, "lay")
    assert " won." in finish(page)


def test_veterans_is_ordered_by_tap_drag_and_key_and_played_to_the_end(visit):
    page = visit(VETERANS)
    start_game(page)
    tap(page, "battle")
    assert "met Black" in log(page)[0]
    tap(page, "pass")
    expect(key(page, "pile-0")).to_contain_text("%")

    def pile():
        return page.locator("[data-place] svg").evaluate_all("cards => cards.map(card => card.ariaLabel)")

    a, b, c, d, *rest = pile()
    tap(page, "pile-0", "pile-1")
    key(page, "pile-1").press("ArrowRight")
    key(page, "pile-2").drag_to(key(page, "pile-3"))
    assert pile() == [b, c, d, a, *rest]
    assert " won." in finish(page)
    expect(page.locator(".scores")).to_contain_text(re.compile(r"(1[3-9]|2\d) of 13 veterans"))


@pytest.mark.parametrize(("sides", "ending"), [("1000", "YankForce won."), ("1", "Stalemate.")])
def test_the_war_of_1812_ends_even_on_a_one_sided_die(visit, sides, ending):
    page = visit(WAR)
    start_game(page, "human", "human", sides=sides, ouija="every-roll")
    assert ending in finish(page)


def test_a_game_survives_a_reload_and_replays_from_its_link(visit):
    page = visit(GAMBLE)
    start_game(page)
    for _ in range(5):
        take_step(page)
    story = log(page)
    page.reload()
    assert log(page) == story
    page.locator("#share").tap()
    expect(page.locator("#shared")).to_contain_text("holds the hidden cards")
    friend = visit(shared_link(page))
    expect(friend.locator("#board")).to_contain_text("Replay: step 0")
    tap(friend, "forward")
    expect(friend.locator("#log")).to_contain_text("dealt five cards")
    assert not stored(friend)
    tap(friend, "leave")
    expect(key(friend, "forward")).to_have_count(0)
    assert log(friend) == story


def test_damage_gets_a_message_and_destroys_nothing(visit):
    page = visit(GAMBLE)
    start_game(page)
    take_step(page)
    story, saved = log(page), stored(page)
    page.locator("#share").tap()
    page.goto(shared_link(page)[:-12])
    expect(page.locator("#problem")).to_contain_text("damaged or cut short")
    assert stored(page) == saved
    page.locator("#resume").tap()
    assert log(page) == story
    (slot,) = [name for name in saved if name.endswith("game:generals-gamble")]
    page.evaluate("slot => localStorage.setItem(slot, '1.broken')", slot)
    page.reload()
    expect(page.locator("#problem")).to_contain_text("damaged")
    start_game(page)
    assert "1.broken" in stored(page).values()


def test_blocked_storage_does_not_stop_play(visit):
    block = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
    page = visit(WAR, lambda page: page.add_init_script(block))
    start_game(page)
    assert "YankForce won." in finish(page)
    expect(page.locator("#problem")).to_contain_text("will not store")


def test_a_failed_load_says_why_and_can_be_retried(visit, server):
    server.missing.add("pyodide.asm.wasm")
    page = visit(WAR)
    expect(page.locator("#loader")).to_contain_text("404 for pyodide.asm.wasm")
    server.missing.clear()
    page.locator("#loader-retry").tap()
    start_game(page)
    assert next_key(page) == "go"


def test_a_load_that_hangs_says_so(visit, server):
    server.stalled.add("worker.js")
    page = visit(WAR, lambda page: page.clock.install())
    expect(page.locator("#setup")).to_be_visible()
    page.clock.fast_forward(21_000)
    expect(page.locator("#loader")).to_contain_text("nothing arrived for 20 seconds")
    expect(page.locator("#loader-retry")).to_be_visible()


def test_a_recorded_game_replays_identically_in_cpython_and_pyodide(visit):
    page, desk = visit(WAR), Desk()
    for saved in SAVED_GAMES:
        requests = [{"op": "open", "game": saved["game"], "save": saved["save"], "seed": 0}]
        requests += [{"op": "look", "at": at} for at in range(saved["expect"]["steps"])]
        script = "all => import('../assets/js/engine.js').then(({ask}) => Promise.all(all.map(r => ask(r.op, r))))"
        for request, in_pyodide in zip(requests, page.evaluate(script, requests), strict=True):
            # Two builds of zlib may pack the same game differently.
            assert in_pyodide | {"save": ""} == json.loads(desk.handle(json.dumps(request)))["value"] | {"save": ""}
