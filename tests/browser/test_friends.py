"""Games by link, between separate browser profiles."""

import re

import pytest
from playwright.sync_api import expect

from gestures import (
    a_phone,
    key,
    line,
    log,
    menu,
    next_key,
    no_pauses,
    open_link,
    play_a_friend,
    send,
    settle,
    shared_link,
    shelf,
    stored,
    strip,
    take_go,
    tap,
    with_share_sheet,
)
from tests.support.hosting import serving

GAMBLE = "generals-gamble/play.html?seed=7"


def join(visit, link, before=a_phone):
    page = visit(link, before)
    tap(page, "join")
    return page


def play_out(visit, first, each_turn=lambda page: None):
    """Both pages, once each has the result; and every link."""
    take_go(first)
    links = [send(first)]
    mover, other = join(visit, links[0]), first
    while take_go(mover) == "send-link":
        each_turn(mover)
        links.append(send(mover))
        mover, other = open_link(other, links[-1]), mover
    return mover, other, links


def test_a_whole_game_takes_one_short_link_a_turn_and_one_place_on_each_shelf(visit, faults):
    ada = visit(GAMBLE, a_phone)
    play_a_friend(ada, "Ada", "<i>Sam</i>")

    def shows_only_its_own_hand(page):
        expect(page.locator(".facing > .cards").first.locator('[aria-label$=", face down"]')).to_have_count(0)
        expect(page.locator("[data-key=uncover], [data-key=hint], .outlook")).to_have_count(0)

    loser, winner, links = play_out(visit, ada, shows_only_its_own_hand)
    turns = int(re.fullmatch(r"You won in (\d+) turns", winner.locator("#ending h2").inner_text())[1])
    assert len(links) <= turns + 2
    assert max(map(len, links)) < 1000
    expect(loser.locator("#ending h2")).to_have_text(f"{'<i>Sam</i>' if loser is ada else 'Ada'} won in {turns} turns")
    for page in (loser, winner):
        expect(page.locator(".graph")).to_contain_text("Your chance of winning")
        assert [entry["finished"] for entry in shelf(page)] == [True]
        assert faults(page) == []

    tap(loser, "again")
    assert next_key(loser) == "lay"
    take_go(loser)
    tap(winner, "again")
    open_link(winner, send(loser))
    assert (next_key(winner), len(shelf(winner))) == ("lay", 2)


def test_own_old_and_fresh_links_each_do_the_sensible_thing(visit, faults):
    ada = visit(GAMBLE, a_phone)
    play_a_friend(ada, "Ada", "Sam", hints=True)
    take_go(ada)
    expect(ada.locator(".tray")).to_have_text("Now send your turn")
    invitation, hand = send(ada), line(ada, 0)
    expect(ada.locator(".tray")).to_have_text("Sam’s turn")
    open_link(ada, invitation)
    expect(strip(ada)).to_contain_text("your own link")
    assert line(ada, 0) == hand

    sam = visit(invitation, a_phone)
    expect(sam.locator("#table-field")).to_contain_text("This link is for Sam")
    expect(strip(sam)).to_contain_text("could read the hidden cards")
    assert (faults(sam), shelf(sam)) == ([], [])
    tap(sam, "join")
    take_go(sam)
    reply = send(sam)
    tap(open_link(ada, reply), "attack", "hint")
    expect(strip(ada)).to_contain_text("Put")
    story, saved = log(ada), stored(ada)
    for link in (reply, invitation):
        open_link(ada, link)
        expect(strip(ada)).to_contain_text("further on than that link")
        assert (log(ada), stored(ada)) == (story, saved)

    # The same turn in a browser that has never seen the game: the same hand and dice, and then another move.
    elsewhere = join(visit, reply)
    tap(elsewhere, "attack")
    assert (log(elsewhere), line(elsewhere, 0)) == (story, hand)
    tap(elsewhere, "card-1-4", "card-1-4", "card-1-4", "confirm")
    tap(ada, "confirm")
    open_link(sam, send(ada))
    open_link(sam, send(elsewhere))
    expect(strip(sam)).to_contain_text("gone two ways")
    menu(sam, "games")
    expect(sam.locator(".shelf .resume")).to_have_text([re.compile("You against AdaYour turn.*One of the ways")] * 2)


def test_a_reply_is_acted_out_in_a_new_tab_and_the_old_one_follows(visit):
    ada = visit(GAMBLE, a_phone)
    play_a_friend(ada)
    take_go(ada)
    sam = join(visit, send(ada), with_share_sheet)
    take_go(sam)
    take_go(open_link(ada, send(sam)))
    expect(ada.locator(".facing > .cards .tag")).to_have_text(re.compile("Falls|Holds"))
    tab = sam.context.new_page()
    tab.goto(send(ada))
    expect(tab.locator(".tray")).to_contain_text("Your friend rolled to attack")
    expect(tab.locator(".tray")).to_contain_text("Your friend attacked you")
    assert next_key(tab) == "attack"
    expect(key(sam, "attack")).to_be_visible()
    assert len(shelf(sam)) == 1


def test_with_no_share_sheet_the_link_is_copied_or_else_shown(visit):
    page = visit("war-of-1812/play.html", no_pauses, permissions=["clipboard-read", "clipboard-write"])
    play_a_friend(page)
    take_go(page)
    tap(page, "send-link")
    expect(strip(page)).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")
    page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); 0")
    tap(page, "send-link")
    assert shared_link(page) == link
    friend = join(visit, link)
    expect(key(friend, "go")).to_have_text("Deploy YankForce")


def test_backing_out_of_the_share_sheet_sends_nothing(visit):
    cancel = "navigator.share = async () => { window.asked = true; throw new DOMException('', 'AbortError') }"
    page = visit("war-of-1812/play.html", lambda page: page.add_init_script(cancel))
    play_a_friend(page)
    take_go(page)
    tap(page, "send-link")
    page.wait_for_function("window.asked")
    page.reload()
    expect(key(page, "send-link")).to_have_text("Send your turn")


@pytest.mark.parametrize("game", ["high-card", "war-of-1812"])
def test_any_game_is_played_by_link_to_its_result(visit, mixed_site, game):
    with serving(mixed_site) as host:
        first = visit(f"{host.url}{game}/play.html", a_phone)
        play_a_friend(first, how="link")
        settle(first)
        assert "".join(first.locator(".players .held:not(.face-down)").all_inner_texts()) == ""
        *pages, _ = play_out(visit, first)
        endings = sorted(page.locator("#ending h2").inner_text().lower() for page in pages)
        assert ["your friend" in ending for ending in endings] == [False, True]


def test_three_friends_pass_the_link_round(visit):
    ada = visit(GAMBLE, a_phone)
    play_a_friend(ada, "Ada", "Sam", "", deal="8")
    take_go(ada)
    assert shelf(ada)[0]["detail"] == "You have a link to send"
    expect(strip(ada)).to_have_text("This link is for Sam.")
    take_go(sam := join(visit, send(ada)))
    assert shelf(ada)[0]["detail"] == "Sam’s turn"
    zoe = visit(send(sam))
    expect(zoe.locator("#table")).to_contain_text(re.compile("General’s Gamble.*This link is for Player 3", re.S))
    tap(zoe, "join")
    assert (next_key(zoe), len(line(zoe, 2))) == ("lay", 8)
    expect(zoe.locator(".chips b")).to_have_text(["Ada", "Sam"])
