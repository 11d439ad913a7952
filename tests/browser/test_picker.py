import json

from playwright.sync_api import expect

from benchmarks.hosting import SUB_PATH
from gestures import key, shared_link, strip, tap
from samples import ROOT

ADVISOR = "generals-gamble/advisor.html"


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
    expect(strip(page)).to_contain_text("Attack dice: 2")
    tap(page, "easy", "lay", "attack")
    expect(page.locator(".tray .dice button")).to_have_count(2)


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
    expect(strip(page)).to_contain_text("Put 6+4 on the 9")
    tap(page, "undo")
    expect(page.locator(".rolling svg")).to_have_count(2)
    page.goto("generals-gamble/quick-odds.html")
    tap(page, "card-?")
    expect(page.locator("#answer")).to_contain_text("1405/1872")
