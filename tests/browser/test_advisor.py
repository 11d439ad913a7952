import re

import pytest
from playwright.sync_api import expect

from fieldmanual.games import cards
from fieldmanual.games.generals_gamble import engine
from fieldmanual.games.house_rules import GambleRules
from gestures import double_tap, drag, key, line, lying, menu, next_key, settle, shared_link, strip, tap
from real_games import random_game

ADVISOR = "generals-gamble/advisor.html"
BACK = "Face-down card"


def link(enemy, mine, dice="", rules="%7B%7D"):
    return f"{ADVISOR}#v=1&enemy={enemy}&mine={mine}&gone=&turn=attack&dice={dice}&rules={rules}"


def test_a_real_game_is_followed_in_few_taps_with_undo_and_reload(visit):
    page = visit(ADVISOR)
    tap(page, "card-1-0", "set-K", "card-1-1", "set-9", "card-0-0", *(f"set-{rank}" for rank in "3QJ57"))
    tap(page, "roll-6", "roll-4", "roll-2")
    expect(page.locator(".answer")).to_have_text("6 + 4 on the nine")
    assert lying(page, 1) == [[], [6, 4], [2], [], []]
    for each in page.locator(".spot, .answer, #table-strip, .dock button").all():
        expect(each).to_be_in_viewport(ratio=1)
    tap(page, "play", "was-2", "held")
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
    tap(page, "turn-defend", "roll-5", "roll-1", "play")
    assert "Defense die 5" in line(page, 0)


def test_dice_are_recorded_wherever_they_went_and_a_double_tap_answers_once(visit):
    page = visit(ADVISOR)
    tap(page, "roll-6", "roll-4", "roll-2", "ways", "option-1")
    expect(page.locator(".tray .away")).to_have_count(3)
    tap(page, "undo", "card-1-4", "card-1-4")
    drag(page, "die-2", "card-1-2")
    assert lying(page, 1) == [[], [], [2], [], [6, 4]]
    double_tap(page, "play")
    double_tap(page, "was-K")
    expect(page.locator(".tray")).to_contain_text("What was card 5?")
    tap(page, "undo")
    expect(page.locator(".tray")).to_contain_text("What was card 3?")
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
            mine = key(page, "ways").count()
            tap(page, *["ways", "option-0"] * mine, *(f"die-{at}" for at in range(len(places)) if mine))
            for at, place in enumerate(places):
                if place >= 0:
                    tap(page, f"die-{at}")
                    on(seat, place)
            tap(page, "play" if max(places) >= 0 else "no-die")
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


@pytest.mark.parametrize(("seed", "players"), [(10, 2), (17, 3), (56, 4)])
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
    expect(visit(shared_link(page)).locator(".answer")).to_have_text(page.locator(".answer").text_content())


def test_a_link_keeps_my_secrets_unless_i_ask(visit):
    page = visit(ADVISOR)
    tap(page, "card-0-0", "set-Joker", "close")
    settle(page)
    menu(page, "share")
    assert "Joker" not in shared_link(page)
    tap(page, "Include my face-down cards")
    friend = visit(shared_link(page))
    assert line(friend, 0)[0] == "Joker, face down"
    expect(strip(visit(shared_link(page)[:-10]))).to_contain_text("damaged or cut short")


def test_an_open_position_is_solved_and_a_format_1_link_still_opens(visit):
    page = visit(link("5+10+Q", "3+9+K"))
    expect(page.locator(".outlook")).to_contain_text("64.8% solved")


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


def test_eight_cards_a_side_are_all_in_sight_on_a_phone(visit):
    page = visit(link("K+Q+J+8+7+?+?+?&enemy=9+4+?&enemy=3+?", "6+5+2+K+A+10+10+3", "6+3+1"))
    expect(page.locator(".answer")).to_be_visible()
    tap(page, "seat-1")
    expect(page.locator(".facing > .cards .spot")).to_have_count(16)
    for spot in page.locator(".facing > .cards .spot").all():
        expect(spot).to_be_in_viewport(ratio=1)
        assert spot.bounding_box()["width"] >= 44


def test_a_solve_that_never_ends_holds_up_no_tap(visit):
    page = visit(ADVISOR)
    settle(page)
    page.evaluate("window.startEngine = () => ({ worker: (window.solver = { postMessage() {} }), early: [] }); 0")
    page.goto(link("2+4+6+8+10+Q", "3+5+7+9+J+K", "6+6+6"))
    page.wait_for_function("window.solver")
    tap(page, "play")
    assert next_key(page) == "their-done"


def test_cards_and_a_roll_are_taken_while_the_engine_is_loading(visit, server):
    server.stalled.add("pyodide.asm.wasm")
    page = visit(ADVISOR)
    tap(page, "edit-1", *["set-K"] * 5, "close", "roll-6", "roll-5", "roll-3")
    expect(page.locator('[data-seat="1"] [aria-label=King]')).to_have_count(5)
    expect(page.locator("#table-progress")).to_be_visible()
    server.closing.set()
    expect(page.locator(".answer")).to_have_text("6 + 5 + 3 on the King")
    expect(strip(page)).to_contain_text("only 4 Kings")
