"""Live games between separate browser profiles, through a real ntfy server."""

import json
import re
import time

import pytest
import segno
from playwright.sync_api import expect

from gestures import a_phone, menu, next_key, open_link, plant, play_a_friend, send, settle, shelf, strip, take_go, tap
from gestures import log as log_of
from samples import ROOT
from tests.support.hosting import serving
from tests.support.relay import Ntfy, ntfy_path

GAMBLE = "generals-gamble/play.html?seed=7"
TO_MOVE = ".dock .main:not([data-key=wait], [data-key=skip], [data-key=send-link])"
# As on a phone that sleeps: the connection is gone, and nothing says so.
SLEEPS = """window.sources = []; window.EventSource = class extends EventSource {
  constructor(address) { super(address); sources.push(this); } }"""


@pytest.fixture
def relay(require):
    require(ntfy_path(), "ntfy")
    relay = Ntfy()
    yield relay
    relay.stop()


@pytest.fixture
def server(request, relay):
    plays_pig = "pig" in request.node.name
    with serving(request.getfixturevalue("mixed_site" if plays_pig else "live_site")) as server:
        relay.stand_behind(server)
        yield server


def a_sleepy_phone(page):
    a_phone(page)
    page.context.add_init_script(SLEEPS)


def sleep(page):
    page.evaluate("sources.forEach((source) => source.close())")


def wake(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def seat(visit, names, path=GAMBLE, **fields):
    host = visit(path, a_sleepy_phone)
    play_a_friend(host, names[0], **fields)
    invitation, pages = send(host), [host]
    for name in names[1:]:
        pages.append(page := visit(invitation, a_sleepy_phone))
        page.locator("[name=name]").fill(name)
        tap(page, "join")
        expect(host.locator(".joined li")).to_have_count(len(pages))
    tap(host, "start-live")
    for page in pages:
        expect(page.locator(".joined")).to_have_count(0, timeout=60_000)
    return pages, invitation


def to_join(visit, invitation, host):
    """Whom the host's lobby lists, once one more has joined it."""
    page = visit(invitation, native=True)
    page.locator("[name=name]").fill("Late")
    tap(page, "join")
    expect(host.locator(".joined")).to_contain_text("Late")
    return host.locator(".joined li").all_text_contents()


def to_move(pages):
    """The page whose move has come; None once every page has the result."""
    deadline = time.monotonic() + 60
    while not all(page.locator("#ending").count() for page in pages):
        for page in pages:
            if page.locator(f"#table:not(:has(#ending)) {TO_MOVE}").count():
                return page
        assert time.monotonic() < deadline, [strip(page).inner_text() for page in pages]
        pages[0].wait_for_timeout(50)
    return None


def play_out(pages):
    while page := to_move(pages):
        take_go(page)
    (log,) = {json.dumps(entry["log"]) for page in pages for entry in shelf(page) if entry["finished"]}
    return json.loads(log)


def topic_of(page):
    return page.evaluate("new URL(sources[0].url).pathname.split('/')[1]")


def test_two_play_a_whole_game_and_a_rematch_and_the_relay_learns_nothing(visit, relay, faults):
    relay.start("--visitor-request-limit-burst", "999")
    pages, invitation = seat(visit, ["Adelaide", "Samuel"])
    topic = topic_of(pages[0])
    for junk in ("Hello", '{"news": {"after": 0, "lines": []}}', "1.AAAAAAAAAAAA.0.1.AAAA", relay.messages(topic)[0]):
        relay.post(topic, junk)
    log = play_out(pages)
    sent = relay.messages(topic)
    secret = re.search("key=(\\w+)", invitation)[1]
    assert not any(word in topic + "".join(sent) for word in ("Adelaide", "Placed", secret))
    # A message a move, and nothing in it but that move, its dice, and a check of where they lead.
    moves = [line for line in log[1:] if json.loads(line)[0] in ("Arranged", "Declared", "Placed")]
    assert len(sent) <= len(moves) + 8
    assert max(map(len, sent[-20:])) < 330
    assert sorted(page.locator("#ending h2").inner_text().startswith("You won") for page in pages) == [False, True]
    for page in pages:
        expect(page.locator(".graph")).to_be_visible()

    tap(pages[0], "again")
    expect(strip(pages[1])).to_contain_text("A rematch has begun")
    tap(pages[1], "again")
    for _ in range(3):
        take_go(to_move(pages))
    assert [len(shelf(page)) for page in pages] == [2, 2]
    assert faults(pages[0]) + faults(pages[1]) == []


def test_one_invitation_seats_six_and_a_seventh_sees_no_hand(visit, relay):
    relay.start("--visitor-request-limit-burst", "999")
    pages, invitation = seat(visit, ["Ada", "Bo", "Cy", "", "Bo", "Flo"], deal="1")
    expect(pages[0].locator(".chip-name")).to_have_text(["Bo 2", "Cy", "Player 4", "Bo 5", "Flo"])
    play_out(pages)
    assert sorted(shelf(page)[0]["data"]["seat"] for page in pages) == list(range(6))
    late = visit(invitation)
    tap(late, "join")
    expect(strip(late)).to_contain_text("has begun without you")
    assert shelf(late) == []


@pytest.mark.parametrize("game", ["veterans-of-war", "pig"])
def test_other_games_are_live_too(visit, relay, game):
    relay.start()
    pages, _ = seat(visit, ["Ada", "Sam"], f"{game}/play.html?seed=3")
    movers = []
    for _ in range(4):
        take_go(page := to_move(pages))
        movers.append(pages.index(page))
    assert movers == [0, 1, 0, 1]


@pytest.mark.pyodide
def test_nothing_is_contacted_until_a_live_game_and_the_code_is_the_invitation(visit, relay, faults):
    relay.start()
    calls = []

    def listening(page):
        a_phone(page)
        page.context.on("request", lambda request: request.url.startswith(relay.url) and calls.append(request.url))

    page = visit(GAMBLE, listening, native=True)
    play_a_friend(page, how="link")
    take_go(page)
    menu(page, "games")
    host = visit(GAMBLE, a_phone)
    play_a_friend(host, "Ada")
    invitation = send(host)
    guest = visit(invitation, listening, native=True)
    assert (next_key(guest), faults(guest), calls) == ("join", [], [])
    tap(guest, "join")
    expect(guest.locator(".joined li")).to_have_text(["Ada", "You"])
    assert calls

    host.reload()
    expect(host.locator(".joined li")).to_have_count(2)
    drawn = {
        (int(x) - 4, int(y) - 4) for x, y in re.findall(r"M(\d+) (\d+)", host.locator(".qr path").get_attribute("d"))
    }
    rows = segno.make_qr(invitation, error="M").matrix
    assert drawn == {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}
    assert faults(host) == []
    tap(host, "remove-1")
    assert next_key(host) == "send-link"
    host.reload()
    assert sorted(to_join(visit, invitation, host)) == ["Late×", "Player 2+", "You"]


def test_a_sleeping_phone_and_a_forgetful_relay_both_recover(visit, relay):
    relay.start()
    pages, _ = seat(visit, ["Ada", "Sam"], deal="3")
    for forgets in (False, True, True):
        mover = to_move(pages)
        (sleeper,) = set(pages) - {mover}
        sleep(sleeper)
        take_go(mover)
        sleeper.wait_for_timeout(500)
        assert next_key(sleeper) == "wait"
        if forgets:
            sleep(mover)
            relay.stop()
            relay.start()
        wake(sleeper)
        wake(mover)
        expect(sleeper.locator(TO_MOVE)).to_be_visible()
    play_out(pages)


def test_a_relay_that_is_down_gives_way_to_links_and_is_taken_up_again(visit, relay):
    relay.start()
    (ada, sam), _ = seat(visit, ["Ada", "Sam"])
    relay.stop()
    assert take_go(ada) == "send-link"
    expect(strip(ada)).to_contain_text("The server that carries the moves is not answering")
    take_go(open_link(sam, send(ada)))
    relay.start()
    for page in (ada, sam):
        wake(page)
    take_go(to_move([ada]))
    assert to_move([sam])
    expect(ada.locator(".tray .headline")).to_have_text("Sam’s turn")
    # A turn that has arrived is not asked for again.
    relay.stop()
    expect(strip(ada)).to_contain_text("not answering")
    expect(ada.locator(".tray .headline")).to_have_text("Sam’s turn")
    assert [len(shelf(page)) for page in (ada, sam)] == [1, 1]


def test_with_three_and_no_relay_the_table_says_whom_a_link_is_for(visit, relay):
    relay.start()
    (ada, *_), _ = seat(visit, ["Ada", "Sam", "Zoë"])
    relay.stop()
    take_go(ada)
    expect(strip(ada)).to_have_text(
        re.compile(r"The server that carries the moves is not answering.* This link is for Sam\.")
    )


def test_too_many_messages_only_slow_a_game(visit, relay):
    relay.start("--visitor-request-limit-burst", "6", "--visitor-request-limit-replenish", "3s")
    pages, _ = seat(visit, ["Ada", "Sam"], deal="1")
    watch = "new MutationObserver(() => window.told ||= /is busy/.test(document.body.innerText))"
    for page in pages:
        page.evaluate(watch + ".observe(document.body, {childList: true, subtree: true})")
    play_out(pages)
    assert any(page.evaluate("window.told") for page in pages)


def test_with_no_relay_at_the_start_the_game_goes_by_link(visit):
    page = visit(GAMBLE, a_phone)
    play_a_friend(page, "Ada")
    expect(strip(page)).to_contain_text("not answering")
    tap(page, "by-link")
    assert (take_go(page), len(shelf(page))) == ("send-link", 1)
    assert "key=" not in send(page)


def test_what_format_3_stored_opens_whole(visit, relay):
    relay.start()
    page = visit("index.html")
    plant(page, json.loads((ROOT / "tests/saved/storage-format-3.json").read_bytes()))
    page.goto(GAMBLE)
    expect(page.locator(".joined li")).to_have_text(["You"])
    menu(page, "games")
    settle(page)
    page.locator(".shelf .resume").last.tap()
    expect(page.locator(".tray")).to_have_text("Sam’s turn")
    menu(page, "games")
    tap(page, "friend")
    expect(page.locator("#sheet [name=name]").first).to_have_value("Zoë")


def test_a_guest_who_is_left_out_is_told_and_can_be_let_back_in(visit, relay):
    relay.start()
    host = visit(GAMBLE, a_phone)
    play_a_friend(host, "Ann")
    guest = visit(send(host), a_phone)
    tap(guest, "join")
    tap(host, "remove-1")
    expect(guest.locator(".felt-page h2")).to_have_text("You have no seat")
    tap(host, "restore-1")
    expect(guest.locator(".felt-page h2")).to_have_text("You have joined")
    tap(host, "start-live")
    expect(guest.locator(".facing")).to_be_visible()


def test_the_host_resigns_for_a_player_who_has_left_and_the_others_go_on(visit, relay):
    relay.start("--visitor-request-limit-burst", "999")
    (ada, bo, cy), _ = seat(visit, ["Ada", "Bo", "Cy"], deal="1")
    bo.close()
    take_go(to_move([ada]))
    tap(cy, "menu")
    expect(cy.locator("[data-key^=resign-]")).to_have_text(["Resign"])
    tap(cy, "close")
    tap(ada, "menu", "resign-1", "really-resign")
    play_out([ada, cy])
    assert "Bo had left, so Ada resigned for them." in " ".join(log_of(cy))


def test_the_menu_opens_though_a_friends_move_arrives_during_the_tap(visit, relay):
    relay.start("--visitor-request-limit-burst", "999")
    (ada, bo), _ = seat(visit, ["Ada", "Bo"])
    take_go(to_move([ada]))
    take_go(to_move([bo]))
    settle(bo)
    bo.locator("#table-menu").hover()
    bo.mouse.down()
    take_go(to_move([ada]))
    expect(bo.locator("#table-log")).to_contain_text("Ada rolled")
    bo.mouse.up()
    expect(bo.locator("#sheet .menu")).to_be_visible()


def test_a_relay_that_refuses_says_so(visit, relay, tmp_path):
    relay.start("--auth-file", str(tmp_path / "users.db"), "--auth-default-access", "deny-all")
    page = visit(GAMBLE, a_phone)
    play_a_friend(page, "Ada")
    expect(page.locator("#table")).to_contain_text("will not take this game")
