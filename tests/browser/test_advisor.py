import re

import pytest
from playwright.sync_api import expect

from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.games import cards
from gestures import (
    double_tap,
    drag,
    key,
    line,
    log,
    lying,
    menu,
    next_key,
    settle,
    shared_link,
    storing,
    strip,
    tap,
    taps_apart,
)
from real_games import random_game
from samples import ROOT

ADVISOR = "generals-gamble/advisor.html"
BACK = "Face-down card"


def link(enemy, mine, dice="", rules="%7B%7D"):
    return f"{ADVISOR}#v=1&enemy={enemy}&mine={mine}&gone=&turn=attack&dice={dice}&rules={rules}"


@pytest.mark.pyodide
def test_a_real_game_is_followed_in_few_taps_with_undo_and_reload(visit):
    page = visit(ADVISOR)
    tap(page, "card-1-0", "set-K", "card-1-1", "set-9", "card-0-0", *(f"set-{rank}" for rank in "3QJ57"))
    tap(page, "roll-6", "roll-4", "roll-2")
    expect(page.locator(".answer")).to_have_text("6 + 4 on the nine, 2 on card 3")
    assert lying(page, 1) == [[], [6, 4], [2], [], []]
    for each in page.locator(".spot, .answer, #table-strip, .dock button").all():
        expect(each).to_be_in_viewport(ratio=1)
    expect(strip(page)).to_have_text("The nine is sure to fall. Card 3 turns up, and falls 13% of the time.")
    tap(page, "was-2", "held")
    expect(strip(page)).to_contain_text("Opponent’s nine fell to 6 + 4.")
    assert line(page, 1) == ["King", "2", BACK, BACK]
    tap(page, "card-0-0", "card-0-0", "card-0-1")
    page.reload()
    tap(page, "undo")
    expect(page.locator(".tag")).to_have_text(["Falls"])
    double_tap(page, "their-done")
    assert line(page, 0)[0] == "Queen, face down"
    assert next_key(page) == "turn-theirs"
    expect(page.locator(".rolling svg")).to_have_count(0)
    tap(page, "hide")
    assert line(page, 0) == [BACK] * 4
    tap(page, "turn-defend", "roll-5", "roll-1", "played")
    assert "Defense die 5" in line(page, 0)


def test_dice_are_recorded_wherever_they_went_and_a_double_tap_answers_once(visit):
    page = visit(ADVISOR)
    tap(page, "roll-6", "roll-4", "roll-2", "ways", "option-1")
    expect(page.locator(".answer")).not_to_have_text("6 on card 1, 4 on card 2, 2 on card 3")
    tap(page, "undo", "card-1-4", "card-1-4")
    drag(page, "die-2", "card-1-2")
    assert lying(page, 1) == [[], [], [2], [], [6, 4]]
    taps_apart(page, 120, "was-K", "was-K")
    expect(page.locator(".tray")).to_contain_text("What was card 5?")
    tap(page, "undo")
    expect(page.locator(".tray")).to_contain_text("tap what card 3 is")
    assert lying(page, 1) == [[], [], [2], [], [6, 4]]


def enter(page, event):
    """The taps for one event."""

    def on(seat, place):
        if not key(page, f"card-{seat}-{place}").count():
            tap(page, f"seat-{seat}")
        tap(page, f"card-{seat}-{place}")

    settle(page)
    match event:
        case {"kind": "seat"}:
            tap(page, "menu", "players", "opponent", "close")
        case {"kind": "card", "place": place, "card": {"rank": rank}}:
            tap(page, *["card-0-0"] * (place == 0), f"set-{rank}")
        case {"kind": "play", "seat": seat, "places": places}:
            if key(page, "ways").count():
                # A tap on a card sets the advice aside, and puts the first die there.
                expect(page.locator("#table .lying").first).to_be_visible()
                on(seat, 0)
                tap(page, "die-0")
            for at, place in enumerate(places):
                if place >= 0:
                    tap(page, f"die-{at}")
                    on(seat, place)
            settle(page)
            if not key(page, "was-A").count():
                tap(page, "played" if max(places) >= 0 else "no-die")
        case {"kind": "mark", "seat": seat, "place": place}:
            on(seat, place)
        case {"kind": "guard", "place": place, "face": face}:
            tap(
                page,
                page.locator(f'#table .cards:not([data-seat="0"]) [data-key$="-{place}"]').get_attribute("data-key"),
                f"guard-{face}",
            )
        case {"kind": "done"}:
            tap(page, next_key(page))
        case {"kind": "roll-off", "falls": falls}:
            tap(page, "fell" if falls else "held")
        case {"kind": kind, **rest}:
            tap(page, "-".join([{"action": "turn", "die": "roll", "rank": "was"}[kind], *map(str, rest.values())]))


def names(cards_in_line):
    found = []
    for card in cards_in_line:
        found.append(BACK if card.rank == "?" else cards.name(card.rank) + ", face down" * (not card.face_up))
        found += [f"Defense die {card.defense}"] * (card.defense > 0)
    return found


@pytest.mark.parametrize(("seed", "players"), [(10, 2), (56, 4)])
def test_a_random_game_goes_through_the_page(visit, seed, players):
    page = visit(link("?+?", "", rules="%7B%22generals_gamble.deal%22%3A2%7D"))
    for events, state in random_game(seed, GambleRules(deal=2), players):
        for event in events:
            enter(page, event)
        seen = engine.view(state, 0)
        assert line(page, 0) == names(seen.lines[0])
        far = int(page.locator("#table [data-seat]").first.get_attribute("data-seat"))
        assert line(page, far) == names(seen.lines[far])
    (winner,) = engine.winners(state)
    expect(page.locator(".answer")).to_have_text(
        f"{'You' if winner == 0 else 'Opponent' + f' {winner}' * (players > 2)} won"
    )
    menu(page, "share")
    friend = visit(shared_link(page))
    expect(friend.locator(".answer")).to_have_text(page.locator(".answer").text_content())
    assert log(friend) == log(page)
    tap(friend, "review")
    expect(friend.locator(".graph polyline")).to_have_count(1 if players == 2 else players)


def test_a_link_keeps_my_secrets_unless_i_ask(visit):
    page = visit(ADVISOR)
    tap(page, "card-0-0", "set-Joker", "close")
    settle(page)
    menu(page, "share")
    without = shared_link(page)
    assert line(visit(without), 0)[0] == BACK
    tap(page, "Include my face-down cards")
    expect(page.locator("#link")).not_to_have_value(without)
    friend = visit(shared_link(page))
    assert line(friend, 0)[0] == "Joker, face down"
    expect(strip(visit(shared_link(page)[:-10]))).to_contain_text("damaged or cut short")


def test_an_open_position_is_solved_and_a_format_1_link_still_opens(visit):
    page = visit(link("5+10+Q", "3+9+K"))
    expect(page.locator(".outlook")).to_contain_text("64.8%")


def test_at_a_larger_table_it_says_why_shows_every_chance_and_heeds_the_short_game(visit):
    page = visit(link("9&enemy=K+Q+J+8+7", "6+5", "6+3+1"))
    expect(strip(page)).to_contain_text("Attack Opponent 2, whose line will outlast yours")
    chances = [int(re.search(r"(\d+)%", text)[1]) for text in page.locator(".outlook").all_text_contents()]
    assert (len(chances), sum(chances), max(chances)) == (3, pytest.approx(100, abs=1), chances[1])
    menu(page, "players")
    tap(page, "Stop when the first player is out", "close")
    expect(strip(page)).to_contain_text("putting Opponent 1 out now would lose you the game")
    page.goto(link("9&enemy=K+Q+J+8+7", "6+5", rules="%7B%22generals_gamble.ties%22%3A%22defender%22%7D"))
    expect(page.locator(".outlook")).to_contain_text(["behind", "ahead", "behind"])


@pytest.mark.parametrize("cards", [8, 9, 12, 16])
def test_long_lines_are_all_in_sight_on_a_phone(visit, cards):
    theirs, mine = ("+".join(ranks.split()[:cards]) for ranks in ("K Q J 8 7" + " ?" * 11, "6 5 2 K A 10 " * 3))
    page = visit(link(f"{theirs}&enemy=9+4+?&enemy=3+?", mine, "6+3+1"))
    expect(page.locator(".answer")).to_be_visible()
    tap(page, "seat-1")
    expect(page.locator(".facing > .cards .spot")).to_have_count(2 * cards)
    for spot in page.locator(".facing > .cards .spot").all():
        expect(spot).to_be_in_viewport(ratio=1)
    for spot in page.locator(".facing > .cards button.spot").all():
        assert min(spot.bounding_box()["width"], spot.bounding_box()["height"]) >= 44
    assert page.locator("#table-field").evaluate("field => field.scrollHeight <= field.clientHeight")
    tap(page, "edit-0")
    for spot in page.locator("#sheet .spot").all():
        expect(spot).to_be_in_viewport(ratio=1)


def test_a_table_is_set_up_in_one_step_and_the_next_is_like_it(visit, faults):
    page = visit(ADVISOR)
    tap(page, "set-up", "players-7", "deal-8")
    expect(page.locator("#sheet")).to_contain_text("needs 56 cards, but there are only 54")
    assert faults(page) == []
    tap(page, "players-3", "Stop when the first player is out", "start", "card-0-0")
    taps_apart(page, 200, *(f"set-{rank}" for rank in "JJ449"))
    tap(page, "close")
    assert line(page, 0) == [f"{name}, face down" for name in ("Jack", "Jack", 4, 4, 9)] + [BACK] * 3
    menu(page, "clear")
    page.reload()
    assert line(page, 0) == [BACK] * 8
    expect(page.locator(".chips button")).to_have_count(2)
    menu(page, "players")
    expect(page.get_by_label("Stop when the first player is out")).to_be_checked()


def test_a_set_up_of_format_1_opens(visit):
    saved = (ROOT / "tests/saved/advisor-setup-format-1.json").read_text(encoding="utf-8")
    page = visit(ADVISOR, storing("advisor-setup", saved))
    assert line(page, 0) == [BACK] * 8
    expect(page.locator(".chip-name")).to_have_text(["Zoë", "Opponent 2"])


def test_the_meter_follows_the_dice_and_fractions_wait_to_be_asked_for(visit, faults):
    page = visit(link("9+3+K", "6+5+Q", "6+5+3"))
    expect(page.locator(".outlook")).to_contain_text("83.9%")
    tap(page, "card-1-1")
    expect(key(page, "played")).to_be_disabled()
    tap(page, "card-1-1", "card-1-1")
    expect(page.locator(".outlook")).to_contain_text("35.3%")
    expect(strip(page)).to_contain_text("much worse")
    page.goto(link("K+9+?", "6+5+Q", "6+4+2"))
    expect(page.locator(".answer")).to_be_visible()
    tap(page, "ways")
    assert "/" not in page.locator("#sheet-body").inner_text()
    tap(page, "fractions")
    expect(page.locator("#sheet-body")).to_contain_text("exactly 6/49", use_inner_text=True)
    assert faults(page) == []


def test_with_hide_on_two_different_hands_look_the_same(visit):
    screens = []
    for hand in ("(9)+(2)+Q", "(K)+(Joker)+Q"):
        page = visit(link("9+?+?", hand))
        tap(page, "hide", "roll-6", "roll-5", "roll-1")
        seen = [shown(page)]
        tap(page, "ways", "fractions")
        seen.append(shown(page))
        tap(page, "close", "undo", "undo", "undo", "turn-theirs", "roll-6", "roll-4", "roll-2")
        tap(page, "card-0-0", "card-0-0", "card-0-1")
        expect(page.locator(".tag")).to_have_count(2)
        screens.append([*seen, shown(page)])
    assert screens[0] == screens[1]
    tap(page, "hide")
    expect(page.locator(".tag")).to_have_text(["0%", "0%"])


def shown(page):
    settle(page)
    return [page.locator(part).inner_html() for part in ("#table-field", "#table-strip", "#sheet-body")]


def test_their_defense_goes_onto_their_card(visit):
    page = visit(ADVISOR)
    tap(page, "turn-theirs", "turn-defend", "roll-5", "roll-2")
    expect(page.locator(".tray")).to_contain_text("Tap their card")


def test_a_costly_turn_of_a_finished_table_is_tried_again_in_practice(visit, faults):
    page = visit(link("K+3", "", "6+6+2"))
    tap(page, *["card-1-1"] * 3, "played", *["roll-6"] * 3, "played", "review")
    expect(page.locator(".slip h3").first).to_contain_text("Turn 1 wasted")
    assert faults(page) == []
    page.get_by_role("button", name="Retry").tap()
    tap(page, *["card-1-0"] * 3, "check")
    expect(page.locator(".answer")).to_have_text("Right")


def test_a_solve_that_never_ends_holds_up_no_tap(visit):
    page = visit(ADVISOR)
    settle(page)
    silent = "{ postMessage() {}, terminate() {} }"
    page.evaluate(f"window.startEngine = () => ({{ worker: (window.solver = {silent}), early: [] }}); 0")
    page.goto(link("2+4+6+8+10+Q", "3+5+7+9+J+K", "6+6+6"))
    page.wait_for_function("window.solver")
    tap(page, "played")
    assert next_key(page) == "their-done"


@pytest.mark.pyodide
def test_cards_and_a_roll_are_taken_while_the_engine_is_loading(visit, server):
    server.stalled.add("pyodide.asm.wasm")
    page = visit(ADVISOR)
    tap(page, "edit-1", *["set-K"] * 5, "close", "roll-6", "roll-5", "roll-3")
    expect(page.locator('[data-seat="1"] [aria-label=King]')).to_have_count(5)
    expect(page.locator("#table-progress")).to_be_visible()
    server.closing.set()
    expect(page.locator(".answer")).to_have_text("6 + 5 + 3 on the King")
    expect(strip(page)).to_contain_text("only 4 Kings")
