import json
import re

from playwright.sync_api import expect

from benchmarks.hosting import SUB_PATH
from gestures import key, shared_link, tap
from samples import ROOT

ADVISOR = "generals-gamble/advisor.html"


def line(page, side):
    return page.locator(f"[data-key^=card-{side}] svg").evaluate_all("all => all.map(each => each.ariaLabel)")


def test_a_real_game_is_followed_turn_by_turn_with_undo_and_reload(visit):
    page = visit(ADVISOR)
    tap(
        page,
        "card-0-0",
        "set-K",
        "card-0-1",
        "set-9",
        "add-to-mine",
        "add-3",
        "add-Q",
        "done",
        "roll-6",
        "roll-4",
        "roll-2",
    )
    expect(page.locator("#verdict")).to_contain_text("Put 6+4 on the 9")
    expect(page.locator(".slot").nth(1).locator(".on-card .die")).to_have_count(2)
    tap(page, "option-1")
    expect(key(page, "option-1")).to_have_attribute("aria-pressed", "true")
    tap(page, "option-0", "play", "was-2", "lost")
    expect(key(page, "turn-theirs")).to_have_attribute("aria-pressed", "true")
    assert line(page, 0) == ["King", "2", "Face-down card", "Face-down card"]
    tap(page, "card-mine-0", "card-mine-0", "card-mine-1", "their-done")
    expect(page.locator("#verdict")).to_contain_text("Attack")
    assert line(page, "mine") == ["Queen"]
    page.reload()
    tap(page, "undo")
    assert line(page, "mine") == ["3, face down", "Queen, face down"]
    tap(page, "hide")
    assert line(page, "mine") == ["Face-down card"] * 2
    tap(page, "turn-defend", "roll-5", "roll-1", "play")
    assert "Defense die 5" in line(page, "mine")


def test_a_link_keeps_my_secrets_unless_i_ask(visit):
    page = visit(ADVISOR)
    tap(page, "add-to-mine", "add-Joker", "done", "share")
    assert "Joker" not in shared_link(page)
    key(page, "secrets").check()
    friend = visit(shared_link(page))
    expect(key(friend, "card-mine-0")).to_be_visible()
    assert line(friend, "mine") == ["Joker, face down"]
    expect(visit(shared_link(page)[:-4]).locator("#problem")).to_contain_text("damaged or cut short")


def test_an_open_position_is_solved_and_a_format_1_link_still_opens(visit):
    page = visit(f"{ADVISOR}#v=1&enemy=5+10+Q&mine=3+9+K&gone=&turn=attack&dice=&rules=%7B%7D")
    expect(page.locator("#advice")).to_have_text(re.compile(r"Win \(solved\)64.8%"))


def test_bad_input_gets_the_command_lines_sentence(visit):
    page = visit(ADVISOR)
    tap(page, "add-to-0", *["add-K"] * 5)
    expect(page.locator("#problem")).to_have_text("A deck has 4 Kings, but 5 are listed.")


def test_inputs_respond_while_the_engine_is_loading(visit, server):
    server.stalled.add("pyodide.asm.wasm")
    page = visit(ADVISOR)
    tap(page, "card-0-0", "set-K")
    assert line(page, 0)[0] == "King"
    expect(page.locator("#loader-progress")).to_be_visible()


def test_the_veterans_advisor_says_what_to_hold_back(visit):
    page = visit("veterans-of-war/strategy.html")
    tap(page, "add-4", "add-5", "add-A", "side-1", "add-A")
    expect(page.locator("#verdict")).to_contain_text("Hold back 4 and 5")
    expect(page.locator("#advice")).to_contain_text("This campaign is solved")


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
    expect(page.locator("#answer")).to_contain_text("Exactly 1/32")
    expect(page.locator("#notices")).to_contain_text("simulated figures are this edition’s")
    page.goto(ADVISOR)
    tap(page, "roll-8", "roll-7")
    expect(key(page, "play")).to_be_visible()
    page.goto("generals-gamble/play.html")
    page.locator("#start").tap()
    expect(page.locator("#board")).to_contain_text("Attack dice: 2")


def test_the_picker_reads_a_file_from_notepad_and_suggests_keys(visit):
    page = visit("house-rules.html")
    text = (ROOT / "examples/no-jokers.toml").read_text()
    page.locator("#file").set_input_files({"name": "a.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")})
    expect(page.get_by_label("Jokers in a deck")).to_have_value("0")
    page.locator("#file").set_input_files({"name": "b.toml", "mimeType": "text/plain", "buffer": b"titel = 'caf\xe9'"})
    expect(page.locator("#problem")).to_contain_text('Did you mean "title"?')


def test_what_format_1_stored_or_linked_still_opens(visit):
    page = visit("house-rules.html#v=1&rules=%7B%22generals_gamble.sides%22%3A8%7D")
    expect(page.get_by_label("Sides on a die")).to_have_value("8")
    for name, value in json.loads((ROOT / "tests/saved/storage-format-1.json").read_bytes()).items():
        page.evaluate("pair => localStorage.setItem(...pair)", [f"fieldmanual:{SUB_PATH}:{name}", json.dumps(value)])
    page.goto(ADVISOR)
    expect(page.locator("#verdict")).to_contain_text("Put 6+4 on the 9")
    page.goto("generals-gamble/quick-odds.html")
    tap(page, "card-?")
    expect(page.locator("#answer")).to_contain_text("1405/1872")
