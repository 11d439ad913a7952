import json
import re

import pytest
from playwright.sync_api import expect

from gestures import key, line, next_key, no_pauses, settle, shared_link, shelf, strip, tap
from samples import ROOT
from tests.support.hosting import SUB_PATH

PRACTICE = "generals-gamble/practice.html?seed=1"


def all_on_the_first_card(page):
    for _ in range(3):
        tap(page, "card-1-0")


@pytest.mark.pyodide
def test_the_lesson_needs_no_engine_takes_few_taps_and_hands_over_to_an_easy_game(visit, server):
    server.stalled.add("pyodide.asm.wasm")
    page, taps = visit("index.html"), 0
    page.get_by_role("link", name="Learn to play").tap()
    tap(page, "go", "card-1-2")
    expect(strip(page)).to_contain_text("tap the marked one")
    while key(page, "go").text_content() != "Play an easy game":
        marked = page.locator(".spot.marked")
        tap(page, marked.get_attribute("data-key") if marked.count() else "go")
        assert strip(page).evaluate("strip => strip.scrollHeight <= strip.clientHeight")
        taps += 1
    assert taps < 20
    server.closing.set()
    tap(page, "go")
    expect(key(page, "lay")).to_be_visible()
    page.reload()
    assert [entry["title"] for entry in shelf(page)] == ["You against the Cadet"]


def test_a_costly_turn_is_drawn_retried_and_comes_back_in_practice(visit):
    page = visit("generals-gamble/play.html?seed=3", no_pauses)
    tap(page, "hard")
    while (name := next_key(page)) != "again":
        if name == "confirm":
            all_on_the_first_card(page)
        tap(page, name)
    expect(page.locator(".slip").first.locator(".lying svg")).to_have_count(6)
    turn = key(page, "retry-worst").text_content().split()[-1]
    tap(page, "retry-worst")
    expect(page.locator("#table-title")).to_have_text(f"Turn {turn}")
    assert (next_key(page), sorted(entry["finished"] for entry in shelf(page))) == ("confirm", [False, True])
    expect(strip(page)).to_contain_text("again, as a new game")
    tap(page, "menu", "to-review")
    expect(key(page, "retry-worst")).to_be_visible()
    page.goto(PRACTICE)
    expect(strip(page)).to_contain_text("in one of your games")


@pytest.mark.pyodide
def test_practice_keeps_a_streak_and_each_position_has_a_link(visit):
    page = visit(f"{PRACTICE}#v=1&enemy=10+10+%3F&mine=K&gone=&dice=5+4+1&rules=%7B%7D")
    all_on_the_first_card(page)
    tap(page, "check")
    expect(page.locator(".answer")).to_have_text("Right")
    tap(page, "next", "share")
    friend = visit(shared_link(page), native=True)
    expect(key(friend, "check")).to_be_visible()
    assert line(friend, 1) == line(page, 1)
    page.goto(f"{PRACTICE}#v=1&enemy=10+10+%3F&mine=K&gone=&dice=5+4+1&rules=%7B%7D")
    page.reload()
    expect(page.locator("#table-title")).to_have_text("1 in a row · best 1")
    tap(page, "card-1-2", "card-1-2", "card-1-2", "check")
    expect(page.locator(".answer")).to_have_text(re.compile(r"That cuts your chance by \d in 100"))
    expect(strip(page)).to_contain_text("5 + 4 + 1 on the ten")
    expect(page.locator("#table-title")).to_have_text("0 in a row · best 1")


def test_a_format_1_streak_still_opens(visit):
    page, stored = visit("index.html"), json.loads((ROOT / "tests/saved/practice-format-1.json").read_bytes())
    page.evaluate("pair => localStorage.setItem(...pair)", [f"fieldmanual:{SUB_PATH}:practice", json.dumps(stored)])
    page.goto(PRACTICE)
    expect(strip(page)).to_contain_text("You missed this one before")
    settle(page)
    assert (line(page, 1), page.locator("#table-title").text_content()) == (
        ["10", "10", "Face-down card"],
        "2 in a row · best 5",
    )
