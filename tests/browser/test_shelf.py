"""No tab, restored page, link or new game costs a player a move."""

import json
import re

import pytest
from playwright.sync_api import expect

from gestures import (
    finish,
    key,
    line,
    log,
    menu,
    next_key,
    no_pauses,
    open_link,
    plant,
    set_up,
    settle,
    shared_link,
    shelf,
    stored,
    strip,
    take_step,
    tap,
)
from samples import ROOT, SAVED_GAMES

GAMBLE, WAR = (f"{game}/play.html?seed=7" for game in ("generals-gamble", "war-of-1812"))
ADVISOR = "generals-gamble/advisor.html"
# A tab that is frozen in the background hears nothing of the others.
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
WRITES = """window.writes = 0; const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    writes += key.includes(":shelf:"); setItem.call(this, key, text) }"""


def begin(visit, steps=3):
    page = visit(GAMBLE, lambda page: (no_pauses(page), page.add_init_script(DEAF)))
    tap(page, "easy")
    for _ in range(steps):
        take_step(page)
    return page


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    return other


def test_a_stale_tab_catches_up_instead_of_writing(visit):
    first = begin(visit)
    second = second_tab(first)
    assert log(second) == log(first)
    for taps in (["attack"], ["menu", "replay-menu"]):
        take_step(second), take_step(second)
        story, saved = log(second), shelf(second)
        tap(first, *taps)
        expect(strip(first)).to_contain_text("another tab")
        assert (log(first), shelf(first)) == (story, saved)
    take_step(first), take_step(first)
    story = log(first)
    expect(second.locator("#table-log li")).to_have_count(len(story))
    assert len(shelf(second)) == 1


def test_a_page_from_the_back_forward_cache_catches_up(visit):
    page = begin(visit)
    page.evaluate("window.original = true")
    page.goto("generals-gamble/rules.html")
    page.goto(GAMBLE)
    take_step(page), take_step(page)
    story = log(page)
    page.evaluate("history.go(-2)")
    page.wait_for_function("window.original")
    expect(strip(page)).to_contain_text("another tab")
    assert log(page) == story


def test_a_link_is_replayed_unstored_and_playing_on_pushes_nothing_out(visit):
    page = begin(visit)
    story = log(page)
    menu(page, "share")
    expect(page.locator("#sheet")).to_contain_text("holds the hidden cards")
    friend = begin(visit, steps=1)
    own = shelf(friend)
    friend.goto(shared_link(page))
    tap(friend, "restart", "forward")
    expect(strip(friend)).to_contain_text("dealt five cards")
    assert shelf(friend) == own
    tap(friend, "leave")
    assert log(friend) == story
    finish(friend)
    menu(friend, "share")
    guest = visit(shared_link(friend))
    tap(guest, "leave")
    expect(guest.locator("#ending h2")).to_contain_text("won")
    expect(guest.locator(".graph")).to_be_visible()
    expect(guest.locator("#table")).not_to_contain_text("You")
    tap(friend, "close", "again", "lay")
    menu(friend, "games")
    assert len(shelf(friend)) == 3
    assert own[0] in shelf(friend)
    name = own[0]["id"]
    tap(friend, f"delete-{name}", f"delete-{name}", f"resume-{name}")
    assert next_key(friend) == "attack"
    menu(friend, "games")
    tap(friend, f"delete-{name}", f"really-{name}")
    assert len(shelf(friend)) == 2


def test_a_game_with_no_secrets_is_stored_when_its_link_is_played_on(visit):
    page = visit(WAR, no_pauses)
    tap(page, "pass-and-play", "go")
    menu(page, "share")
    asked = "navigator.storage.persist = async () => (window.asked = true)"
    friend = visit(shared_link(page), lambda page: page.add_init_script(asked))
    tap(friend, "leave", "go")
    story = log(friend)
    assert friend.evaluate("window.asked")
    friend.reload()
    assert (log(friend), next_key(friend)) == (story, "go")


def test_damage_gets_a_message_and_destroys_nothing(visit):
    page = begin(visit, steps=1)
    story, saved = log(page), stored(page)
    menu(page, "share")
    link = shared_link(page)
    page.goto("index.html")
    page.goto(link[:-12])
    expect(strip(page)).to_contain_text("damaged or cut short")
    assert stored(page) == saved
    tap(page, "continue")
    assert log(page) == story
    (entry,) = shelf(page)
    (name,) = (name.split(":", 2)[2] for name in saved if ":shelf:" in name)
    plant(page, {name: json.dumps(entry | {"log": ["broken"]})})
    page.reload()
    expect(strip(page)).to_contain_text("damaged")
    tap(page, "easy", "lay")
    assert [each["log"] == ["broken"] for each in shelf(page)].count(True) == 1


def test_blocked_storage_does_not_stop_play(visit):
    block = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
    page = visit(WAR, lambda page: page.add_init_script(block))
    tap(page, "easy")
    assert finish(page) == "YankForce won"
    expect(strip(page)).to_contain_text("will not store")


def test_the_games_that_format_1_stored_open_whole(visit):
    page, saved = visit("index.html"), SAVED_GAMES[0]
    earlier = json.loads((ROOT / "tests/saved/storage-format-1-games.json").read_bytes())
    plant(page, earlier | {"game:generals-gamble:previous": saved["save"]})
    page.goto(GAMBLE)
    assert next_key(page) == "attack"
    assert len(log(page)) == 6
    menu(page, "games")
    page.locator(".shelf .resume").last.tap()
    expect(page.locator("#ending h2")).to_contain_text("won in")
    page.reload()
    settle(page)
    assert len(shelf(page)) == 2


def test_what_format_2_stored_opens_whole(visit):
    page = visit("index.html")
    plant(page, json.loads((ROOT / "tests/saved/storage-format-2.json").read_bytes()))
    page.goto(GAMBLE)
    expect(key(page, "uncover")).to_have_text("I am Zoë")
    page.goto(ADVISOR)
    assert line(page, 0) == ["Queen", "Jack, face down", "Defense die 5", "5, face down", "7, face down"]
    page.goto("veterans-of-war/quick-odds.html")
    expect(page.locator("#verdict")).to_contain_text("Hold back 4 and 5")


def test_two_advisor_tabs_share_a_table_and_a_link_gets_its_own(visit):
    first = visit(ADVISOR, lambda page: page.add_init_script(DEAF))
    tap(first, "card-1-0", "set-K")
    settle(first)
    second = second_tab(first)
    tap(second, "card-1-1", "set-9")
    settle(second)
    tap(first, "roll-6")
    expect(strip(first)).to_contain_text("another tab")
    assert line(first, 1)[:2] == ["King", "9"]
    own = shelf(first)
    first.goto(f"{ADVISOR}#v=1&enemy=5+10+%3F&mine=&gone=&turn=attack&dice=&rules=%7B%7D")
    expect(strip(first)).to_contain_text("came from a link")
    first.go_back()
    expect(first.locator('[data-seat="1"] .face > svg').first).to_have_attribute("aria-label", "King")
    first.go_forward()
    expect(strip(first)).to_contain_text("came from a link")
    assert shelf(first) == own
    tap(first, "roll-6")
    menu(first, "tables")
    tap(first, f"resume-{own[0]['id']}")
    assert (line(first, 1)[:2], len(shelf(first))) == (["King", "9"], 2)


@pytest.mark.pyodide
def test_the_veterans_advisor_answers_in_view_and_keeps_its_armies(visit):
    page = visit("veterans-of-war/quick-odds.html")
    tap(page, "add-4", "add-5", "add-A", "side-1", "add-A")
    verdict = page.locator("#verdict")
    expect(verdict).to_have_text(re.compile(r"^Hold back 4 and 5\. Send in \w+\.$"))
    expect(verdict).to_be_in_viewport(ratio=1)
    expect(page.locator("#advice")).to_contain_text("Every way that this campaign could go was counted")
    page.reload()
    expect(verdict).to_contain_text("Hold back 4 and 5")
    tap(page, "side-2", "add-9", "clear")
    expect(page.locator("#app button svg[aria-label^='9']")).to_have_count(1)
    tap(page, "new-game", "side-0", "add-2", "side-1", "add-K", "add-K", "add-K")
    expect(verdict).to_have_text("Their side has only 2 Kings, but 3 are listed.")
    page.locator(".shelf .resume").last.tap()
    expect(page.locator("#app button svg[aria-label^='9']")).to_have_count(1)


def test_a_slow_idle_tab_never_writes_and_follows_to_the_end(visit):
    page = visit(GAMBLE, no_pauses)
    set_up(page, "human", "advisor", deal="2")
    tap(page, "lay")
    idle = page.context.new_page()
    idle.add_init_script(WRITES)
    idle.goto(page.url)
    settle(idle)
    idle.context.new_cdp_session(idle).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    told = []
    while take_step(page):
        settle(page)
        story = page.locator("#table-log a > span > *").all_text_contents()
        assert story[: len(told)] == told
        told = story
    expect(idle.locator("#ending h2")).to_have_text(page.locator("#ending h2").inner_text())
    assert (idle.evaluate("writes"), len(shelf(page))) == (0, 1)


def test_only_one_tab_plays_the_computers(visit):
    page = visit(GAMBLE)
    set_up(page, "random", "random", deal="27")
    expect(page.locator("#table-title")).to_have_text("Turn 1")
    other = page.context.new_page()
    other.add_init_script(WRITES)
    other.goto(page.url)
    expect(other.locator("#table-title")).to_have_text(re.compile(r"Turn ([3-9]|\d\d)"), timeout=60_000)
    assert other.evaluate("writes") == 0
    other.wait_for_function("""() => { const here = document.querySelector("[data-key=here]");
      performance.now = () => Date.now() + (window.ahead = (window.ahead ?? 0) + 1300);
      here?.click(); return writes }""")
    expect(key(page, "here")).to_be_visible()


def test_a_link_to_a_game_on_the_shelf_updates_it_and_back_leaves_a_strangers(visit):
    page = begin(visit)
    menu(page, "share")
    friend = visit(shared_link(page), no_pauses)
    tap(page, "close")
    tap(friend, "leave")
    ending = finish(friend)
    menu(friend, "share")
    open_link(page, shared_link(friend))
    expect(page.locator("#ending h2")).to_have_text(ending)
    assert [entry["finished"] for entry in shelf(page)] == [True]

    page.goto(f"{page.url}#v=1&game={SAVED_GAMES[0]['save']}")
    expect(page.locator("#table-title")).to_contain_text("Replay")
    page.go_back()
    expect(page.locator("#ending h2")).to_have_text(ending)


def test_a_released_game_is_not_written_to_until_it_is_played_on(visit):
    page = visit("index.html")
    plant(page, json.loads((ROOT / "tests/saved/storage-format-2.json").read_bytes()))
    before = shelf(page)
    page.goto(GAMBLE)
    tap(page, "uncover")
    story = log(page)
    assert shelf(page) == before
    take_step(page)
    settle(page)
    page.reload()
    assert "".join(log(page)).startswith("".join(story))
    assert sorted(entry["format"] for entry in shelf(page)) == [2, 2, 3]


def test_an_advisor_tab_that_is_behind_cannot_undo_the_others_entries(visit):
    first = visit(ADVISOR, lambda page: page.add_init_script(DEAF))
    tap(first, "card-1-0", "set-K")
    settle(first)
    second = second_tab(first)
    tap(second, "undo")
    tap(second, "card-1-1", "set-9")
    settle(second)
    tap(first, "undo")
    expect(strip(first)).to_contain_text("another tab")
    assert (line(first, 1)[1], line(first, 1), len(shelf(first))) == ("9", line(second, 1), 1)


def test_a_full_store_is_owned_up_to_and_does_not_keep_a_streak(visit):
    page = visit("index.html")
    plant(page, {"practice": json.dumps({"format": 1, "streak": 5, "best": 5, "missed": [], "noted": []})})
    link = "generals-gamble/practice.html#v=1&enemy=K,9&mine=5&gone=&dice=6,4,2&rules=%7B%7D&end=1"
    for _ in range(2):
        page.goto("index.html")
        page.goto(link)
        tap(page, "card-1-1", "card-1-1", "card-1-0", "check")
        expect(page.locator(".tray")).to_contain_text("Right answers in a row: 6")
    page.evaluate("""() => { for (let size = 2 ** 22, at = 0; size >= 1; at += 1)
      try { localStorage[at] = "x".repeat(size) } catch { size /= 2 } }""")
    position = {"table": {"enemies": ["K 9"], "mine": "5", "gone": "", "turn": "attack", "dice": "6 4 2"}, "rules": {}}
    page.evaluate("practice => history.replaceState({practice}, '', location.pathname)", position)
    page.reload()
    tap(page, "card-1-0", "card-1-0", "card-1-0", "check")
    expect(page.locator("#table-title")).to_have_text("0 in a row · best 6")
    page.reload()
    expect(page.locator("#table-title")).to_have_text("0 in a row · best 6")
    page.goto(GAMBLE)
    expect(strip(page)).to_contain_text("will not be saved")
