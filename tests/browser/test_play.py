import json
import re

import pytest
from playwright.sync_api import expect

from fieldmanual.play.requests import RequestHandler
from gestures import (
    centre,
    double_tap,
    drag,
    finish,
    interrupt,
    key,
    line,
    log,
    lying,
    menu,
    next_key,
    no_pauses,
    set_up,
    settle,
    shelf,
    strip,
    take_step,
    tap,
)
from samples import SAVED_GAMES

GAMBLE, VETERANS, WAR = (f"{game}/play.html?seed=7" for game in ("generals-gamble", "veterans-of-war", "war-of-1812"))
OWN_CARDS = '#table [aria-label$=", face down"]'


@pytest.fixture
def motion():
    return "no-preference"


def assert_in_view(page, *selectors):
    assert page.evaluate(
        "[...document.querySelectorAll('html, #table-field')].every(e => e.scrollHeight <= e.clientHeight)"
    )
    for each in page.locator(", ".join(selectors)).all():
        expect(each).to_be_in_viewport(ratio=1)
    assert strip(page).evaluate("strip => strip.scrollHeight <= strip.clientHeight")


@pytest.mark.pyodide
def test_generals_gamble_is_played_to_the_end_on_one_screen(visit):
    page = visit(GAMBLE, no_pauses)
    tap(page, "hard")
    expect(strip(page)).to_contain_text("only you can see them")
    a, b, c, *rest = line(page, 0)
    tap(page, "card-0-0", "card-0-1")
    drag(page, "card-0-1", "card-0-2")
    assert line(page, 0) == [b, c, a, *rest]
    tap(page, "lay", "attack", "card-1-0", "card-1-0")
    expect(page.locator(".tag").first).to_contain_text("%")
    expect(key(page, "confirm")).to_be_disabled()
    tap(page, "hint")
    expect(strip(page)).to_contain_text("Put")
    assert_in_view(page, ".spot", ".dice button", "#table-strip", ".dock button")
    spot = centre(page, "confirm")
    tap(page, "confirm")
    assert (next_key(page), centre(page, "attack")) == ("attack", spot)
    assert re.fullmatch(r"(You|The Colonel) won in \d+ turns", finish(page))
    expect(page.locator("#ending")).to_contain_text("your choices")
    turns = [int(number) for number in page.locator("#table-log i").all_text_contents() if number]
    assert turns == list(range(1, len(turns) + 1))
    menu(page, "log")
    settle(page)
    page.locator("#sheet .log a").last.tap()
    expect(page.locator(":target")).to_contain_text("The last card")


def test_dice_are_dragged_by_finger_and_by_mouse_and_taken_back(visit):
    page = visit(GAMBLE, no_pauses)
    tap(page, "easy", "lay", "attack")
    drag(page, "die-2", "card-1-4")
    key(page, "die-0").drag_to(key(page, "card-1-2"))
    assert [len(dice) for dice in lying(page, 1)] == [0, 0, 1, 0, 1]
    key(page, "card-1-4").locator("[data-drag]").drag_to(key(page, "card-1-2"))
    assert [len(dice) for dice in lying(page, 1)] == [0, 0, 2, 0, 0]
    tap(page, "take-back", "die-0")
    assert [len(dice) for dice in lying(page, 1)] == [0, 0, 0, 0, 1]


def test_a_click_straight_after_a_mouse_drag_counts(visit):
    page = visit(GAMBLE, no_pauses, reduced_motion="reduce")
    tap(page, "easy", "lay", "attack", "card-1-0")
    settle(page)
    lain, card = key(page, "card-1-0").locator("[data-drag]"), centre(page, "card-1-3")
    lain.hover()
    page.mouse.down()
    page.mouse.move(**card)
    lain.hover()
    page.mouse.up()
    page.mouse.click(**card)
    assert [len(dice) for dice in lying(page, 1)] == [1, 0, 0, 1, 0]


def test_generals_gamble_can_be_played_by_keyboard_alone(visit):
    page = visit(GAMBLE, no_pauses)

    def press(selector):
        settle(page)
        for _ in range(40):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"{selector} cannot be reached")

    expect(key(page, "hard")).to_be_visible()
    press("[data-key=hard]")
    while (name := next_key(page)) != "again":
        page.keyboard.type("np")
        expect(page.locator("#table :focus-visible")).to_have_count(1)
        for _ in range(3 * (name == "confirm")):
            press("[data-key=card-1-0]")
            expect(page.locator(".tag")).to_be_visible()
        press(f"[data-key={name}]")
    expect(key(page, "again")).to_be_focused()
    for name in ("menu", "share", "close"):
        press(f"[data-key={name}]")
    expect(key(page, "menu")).to_be_focused()
    press("[data-key=menu]")
    press("[data-key=replay-menu]")
    expect(page.locator("#table :focus-visible")).to_have_count(1)


def test_a_defense_takes_one_die_on_a_card_and_a_double_tap_does_not_spend_it(visit):
    page = visit(GAMBLE, no_pauses)
    tap(page, "easy", "lay")
    settle(page)
    spot = centre(page, "defend")
    double_tap(page, "defend")
    page.touchscreen.tap(**spot)
    assert next_key(page) == "confirm"
    expect(key(page, "confirm")).to_be_disabled()
    tap(page, "card-0-0", "card-0-0")
    expect(strip(page)).to_contain_text("at most one defense die")
    tap(page, "die-1", "confirm")
    assert any("You defended" in turn for turn in log(page))


def test_a_result_is_acted_out_on_the_cards_before_the_cover_comes_down(visit):
    page = visit(GAMBLE)
    set_up(page, "human", "human", names=["<b>Zoë</b>", "Sam"], deal="2")
    tap(page, "uncover", "lay", "uncover", "lay", "uncover", "attack", "card-1-0", "card-1-0", "card-1-0", "confirm")
    expect(page.locator(".facing > .cards .tag")).to_have_text(re.compile("Falls|Holds|Tie"))
    expect(page.locator(".facing > .cards .turned")).to_have_count(1)
    expect(page.locator(OWN_CARDS)).to_have_count(0)
    expect(key(page, "uncover")).to_have_text("I am Sam")
    expect(page.locator(".recap")).to_contain_text("<b>Zoë</b> attacked Sam")


def test_a_hand_appears_only_after_its_owner_lifts_the_cover(visit):
    page = visit("generals-gamble/play.html?seed=6", no_pauses)
    set_up(page, "human", "human", "human", "random", deal="2")
    hand = page.locator(OWN_CARDS)

    def lift_cover():
        assert next_key(page) == "uncover"
        expect(hand).to_have_count(0)
        double_tap(page, "uncover")
        expect(hand).not_to_have_count(0)

    for _ in range(3):
        lift_cover()
        key(page, "lay").focus()
        page.keyboard.press("Enter")
        page.wait_for_timeout(100)
        page.keyboard.press("Enter")
    lift_cover()
    menu(page, "replay-menu")
    expect(hand).to_have_count(0)
    tap(page, "leave")
    lift_cover()
    page.reload()
    lift_cover()
    page.goto("index.html")
    page.go_back(wait_until="commit")
    lift_cover()
    assert next_key(page) == "attack"


def test_six_seats_and_long_lines_stay_usable_and_a_rematch_keeps_the_table(visit):
    page = visit(GAMBLE, no_pauses)
    set_up(page, "human", *["random"] * 5, names=["Ada"], short="yes")
    tap(page, "lay", "attack", "seat-2", "card-2-0", "seat-3", "card-3-0")
    assert_in_view(page, ".spot", ".chips button", ".dice button", ".dock button")
    assert len(lying(page, 3)[0]) == 1
    expect(page.locator(".outlook")).to_have_text([re.compile(r"\d%")] * 6)
    finish(page)
    page.reload()
    expect(page.locator(".graph")).to_contain_text("Each player’s chance of winning")
    expect(page.locator(".graph polyline")).to_have_count(6)
    tap(page, "again")
    expect(page.locator(".chips button")).to_have_count(5)
    expect(page.locator(".who").last).to_contain_text("Ada")
    menu(page, "games")
    set_up(page, "human", "random", deal="27")
    tap(page, "lay", "attack", "card-1-26", "card-1-26", "card-1-0")
    assert [len(dice) for dice in lying(page, 1)] == [1, *[0] * 25, 2]
    assert_in_view(page, ".dice button", ".dock button")


@pytest.mark.parametrize(("choice", "then"), [("games", "continue"), ("replay-menu", "forward")])
def test_leaving_while_a_computer_thinks_is_not_undone(visit, choice, then):
    page = visit(GAMBLE)
    set_up(page, "advisor", "advisor")
    expect(page.locator("#table-title")).to_have_text("Turn 1")
    interrupt(page, "menu", choice)
    expect(key(page, then)).to_be_visible()
    saved = shelf(page)
    page.wait_for_timeout(1500)
    assert (next_key(page), shelf(page)) == (then, saved)


@pytest.mark.pyodide
def test_veterans_is_ordered_by_tap_finger_and_key_and_played_to_the_end(visit):
    page = visit(VETERANS)
    tap(page, "medium", "battle")
    expect(page.locator(".battle .tag")).to_have_count(2)
    assert "met Black" in log(page)[0]
    assert_in_view(page, ".track", ".pile", ".battle", ".dock button")
    spot = centre(page, "battle")
    tap(page, "pass")
    expect(page.locator(".pile").nth(1)).to_contain_text("Stack 22")
    interrupt(page, "skip")
    assert next_key(page) == "send"
    page.touchscreen.tap(**spot)
    assert next_key(page) == "send"
    expect(key(page, "pile-0")).to_contain_text("%")

    def pile():
        return page.locator(".muster .spot svg").evaluate_all("cards => cards.map(card => card.ariaLabel)")

    a, b, c, d, *rest = pile()
    tap(page, "pile-0", "pile-1")
    key(page, "pile-1").press("ArrowRight")
    drag(page, "pile-2", "pile-3")
    assert pile() == [b, c, d, a, *rest]
    tap(page, "menu", "Play without pauses", "close")
    assert " won in " in finish(page)
    expect(page.locator(".graph")).to_contain_text("The veterans that each side had", timeout=60_000)
    assert log(page)[0].startswith("Campaign 1 began")


@pytest.mark.parametrize(("sides", "ending"), [("1000", "YankForce won"), ("1", "Stalemate")])
@pytest.mark.pyodide
def test_the_war_of_1812_ends_even_on_a_one_sided_die(visit, sides, ending):
    page = visit(WAR, no_pauses)
    set_up(page, "human", "human", sides="1001", ouija="every-roll")
    expect(page.locator("#sheet-problem")).to_have_text("Sides on the 1812 die must be from 1 to 1000, not 1001.")
    page.locator("[name=sides]").fill(sides)
    tap(page, "start", "go", "go", "go")
    expect(strip(page)).to_contain_text(f"needs a number from 1 to {sides}")
    assert finish(page) == ending
    assert "predicted" in log(page)[0]


@pytest.mark.pyodide
def test_a_failed_load_says_why_in_view_and_can_be_retried(visit, server):
    server.missing.add("pyodide.asm.wasm")
    page = visit(WAR)
    expect(strip(page)).to_contain_text("404 for pyodide.asm.wasm")
    assert_in_view(page, "#table-strip", ".dock button")
    server.missing.clear()
    tap(page, "retry", "easy")
    assert take_step(page)


@pytest.mark.pyodide
def test_a_load_that_hangs_says_so(visit, server):
    server.stalled.add("worker.js")
    page = visit("generals-gamble/advisor.html", lambda page: page.clock.install())
    expect(strip(page)).to_contain_text("loading")
    page.clock.fast_forward(21_000)
    expect(strip(page)).to_contain_text("nothing arrived for 20 seconds")
    expect(key(page, "retry")).to_be_in_viewport()


def test_the_table_is_busy_until_a_hint_has_moved_the_dice(visit):
    page = visit(GAMBLE, no_pauses)
    tap(page, "easy", "lay", "attack")
    settle(page)
    assert key(page, "hint").evaluate("hint => (hint.click(), hint.closest('#table').ariaBusy)") == "true"
    assert sum(map(len, lying(page, 1))) == 3


COUNT_WORKERS = """
window.workers = { started: 0, stopped: 0 };
window.Worker = class extends Worker {
  constructor(...given) { super(...given); workers.started++; }
  terminate() { super.terminate(); workers.stopped++; }
};"""


@pytest.mark.pyodide
def test_leaving_stops_an_engine_that_is_still_starting_and_back_starts_it_again(visit, server):
    """Left to be frozen as it starts, it would crash Chromium's tab now and then."""

    def leave_and_come_back():
        page.goto("index.html")
        server.stalled.clear()
        page.go_back(wait_until="commit")

    server.stalled.add("pyodide.asm.wasm")
    page = visit(WAR, lambda page: page.add_init_script(COUNT_WORKERS))
    tap(page, "easy")
    expect(strip(page)).to_contain_text(re.compile("loading", re.IGNORECASE))
    leave_and_come_back()
    assert take_step(page)
    assert page.evaluate("workers") == {"started": 2, "stopped": 1}
    # One that has started holds the game, so it stays.
    leave_and_come_back()
    assert take_step(page)
    assert page.evaluate("workers") == {"started": 2, "stopped": 1}


@pytest.mark.pyodide
def test_a_recorded_game_replays_identically_in_cpython_and_pyodide(visit):
    page, handler = visit(WAR), RequestHandler()
    for saved in SAVED_GAMES:
        requests = [{"op": "open", "game": saved["game"], "save": saved["save"], "seed": 0}]
        requests += [{"op": "look", "at": at} for at in range(saved["expect"]["steps"])]
        script = "all => import('../assets/js/engine.js').then(({ask}) => Promise.all(all.map(r => ask(r.op, r))))"
        for request, in_pyodide in zip(requests, page.evaluate(script, requests), strict=True):
            # Two builds of zlib may pack the same game differently.
            assert in_pyodide | {"save": ""} == json.loads(handler.handle(json.dumps(request)))["value"] | {"save": ""}


@pytest.mark.pyodide
def test_the_set_up_sheet_is_short_and_gives_way_to_a_loading_failure(visit, server):
    server.missing.add("pyodide.asm.wasm")
    page = visit(GAMBLE)
    expect(strip(page)).to_contain_text("404")
    tap(page, "options")
    expect(page.locator("#sheet :is(input, select):visible")).to_have_count(3)
    expect(key(page, "close")).to_have_text("Cancel")
    tap(page, "start")
    expect(page.locator("#sheet")).to_be_hidden()
    server.missing.clear()
    tap(page, "retry")
    assert next_key(page) == "lay"


def test_a_veterans_retry_starts_from_the_first_try_and_an_out_pile_can_be_looked_through(visit):
    handler = RequestHandler()

    def ask(op, **details):
        return json.loads(handler.handle(json.dumps({"op": op, **details})))["value"]

    scene = ask("new", game="veterans-of-war", seats=["human", "advisor"], seed=1, rules={"veterans_of_war.to_win": 3})
    while scene["waiting"] != "over":
        lowest = sorted([each["card"], each["fought"]] for each in scene["board"].get("pile", []))
        move = ["Sent", lowest[: scene["board"]["to_send"]]]
        scene = ask("move", move=move) if lowest else ask("step")
    slip = ask("review")["slips"][0]
    page = visit(f"{VETERANS}#v=1&game={scene['save']}", no_pauses)
    tap(page, "leave")
    key(page, "retry-worst").wait_for(timeout=60_000)
    tap(page, "retry-worst")
    expect(strip(page)).to_contain_text(slip["again"])
    held = page.get_by_role("group", name="Held back").locator("svg").evaluate_all("all => all.map(e => e.ariaLabel)")
    assert sorted(name[0] for name in held) == sorted(card["rank"][0] for card in slip["ways"][0]["cards"])
    tap(page, "send")
    expect(strip(page)).to_contain_text("That cuts your chance by about")
    out = int(key(page, "out-0").locator("b").inner_text())
    tap(page, "out-0")
    expect(page.locator("#sheet .out-pile svg")).to_have_count(out)
