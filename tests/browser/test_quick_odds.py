from fractions import Fraction
from random import Random

from playwright.sync_api import expect

from fieldmanual import advise
from fieldmanual.words import percent
from gestures import key, line, tap
from samples import DEFAULT

QUICK = "generals-gamble/quick-odds.html"


def from_home(visit):
    page = visit("index.html")
    page.locator(f'main a[href="{QUICK}"]').first.tap()
    return page


def test_a_whole_line_is_seven_taps_from_home_with_little_data_and_no_pyodide(visit, server, site):
    page = from_home(visit)
    tap(page, "card-K", "card-9", "card-?", "roll-6", "roll-4", "roll-2")
    expect(page.locator("#answer .headline")).to_have_text("6 + 4 on the nine")
    expect(page.locator("#line .tag")).to_have_text(["100%", "12%"])
    assert page.evaluate("scrollY") == 0
    for each in page.locator("#line, #answer, [data-key^=roll]").all():
        expect(each).to_be_in_viewport(ratio=1)
    assert not [path for path in server.requests if "engine" in path]
    data = [site / path.partition("/rules/")[2] for path in server.requests if "/data/" in path]
    assert 0 < sum(path.stat().st_size for path in data) <= 30_000


def test_one_card_is_three_taps_from_home(visit):
    page = from_home(visit)
    tap(page, "card-9", "defense-4")
    expect(page.locator("#answer")).to_contain_text("21.1%")
    tap(page, "erase", "card-?", "total-10")
    expect(page.locator("#answer")).to_contain_text("70.4% with a total of 10")
    expect(page.locator("#answer")).to_be_in_viewport()


def test_every_answer_is_the_advisors(visit):
    page, rng = visit(QUICK), Random(3)
    expect(key(page, "clear")).to_be_visible()
    for _ in range(40):
        ranks = rng.sample([*DEFAULT.deck, *DEFAULT.deck, *"?" * 12], rng.randint(2, 5))
        dice = [rng.randint(1, 6) for _ in range(3)]
        page.evaluate("document.querySelector('[data-key=clear]').click()")
        expect(page.locator("#line .lying svg")).to_have_count(0)
        keys = [*(f"card-{rank}" for rank in ranks), *(f"roll-{die}" for die in dice)]
        page.evaluate("keys => keys.forEach(key => document.querySelector(`[data-key='${key}']`).click())", keys)
        expect(page.locator("#line .lying svg")).to_have_count(3)
        script = "all => all.map(spot => [...spot.querySelectorAll('.lying svg')].map(die => +die.ariaLabel.at(-1)))"
        shown = page.locator("#line .spot").evaluate_all(script)
        options = advise(" ".join(ranks), roll=" ".join(map(str, dice)))["options"]
        (ours,) = [each for each in options if sorted(zip(ranks, each["dice"])) == sorted(zip(ranks, shown))]
        assert options[0]["turns"] - ours["turns"] < 1e-6
        chances = [percent(Fraction(chance), 0) for chance, on in zip(ours["remove"], ours["dice"]) if on]
        assert sorted(page.locator("#line .tag").all_text_contents()) == sorted(chances)
        bar = [text.split()[-1] for text in page.locator(".kills span").all_text_contents()]
        assert bar == [percent(Fraction(chance), 0) for chance in ours["kills"] if chance != "0"]


def test_what_the_book_lacks_goes_to_the_advisor_in_one_tap_and_back_finds_the_line(visit):
    page = visit(QUICK)
    tap(page, "card-9", "defense-4", "card-?", "roll-6", "roll-4", "roll-2")
    page.get_by_role("link", name="Ask the Advisor").tap()
    expect(key(page, "play")).to_be_enabled()
    assert line(page, 1) == ["9", "Defense die 4", "Face-down card"]
    page.go_back(wait_until="commit")
    expect(page.locator("#line .spot")).to_have_count(2)
    tap(page, "card-Joker", "card-Joker", "card-Joker")
    expect(page.locator("#answer")).to_contain_text("no other Joker")
