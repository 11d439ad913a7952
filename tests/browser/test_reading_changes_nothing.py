"""Links to rules, and other people's rules."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from gestures import key, plant, shelf, stored, storing, tap
from samples import ROOT

GAMBLE, PICK = "generals-gamble", "house-rules"
RULES = f"{GAMBLE}/rules.html"
PICKS = {
    "The original rules": ({}, "ever above 18"),
    "Dig In": ({GAMBLE: {"variant": "dig-in", "changes": {}}}, "ever above 14"),
    "Your own rules": ({GAMBLE: {"changes": {"generals_gamble.cap": 16}}}, "ever above 16"),
}


def having(games):
    return storing(PICK, json.dumps({"format": 3, "games": games, "aside": {}}))


def pick_of(page):
    return next((json.loads(text) for name, text in stored(page).items() if name.endswith(PICK)), None)


def cap(page):
    return page.locator(".rule:has(#cap):visible")


@pytest.mark.parametrize(
    ("sender", "receiver"),
    [("The original rules", "Dig In"), ("Dig In", "Your own rules"), ("Your own rules", "The original rules")],
)
def test_a_link_to_a_rule_shows_the_senders_and_changes_nothing_until_asked(visit, faults, sender, receiver):
    (theirs, their_words), (mine, my_words) = PICKS[sender], PICKS[receiver]
    page = visit(RULES, having(theirs), permissions=["clipboard-read", "clipboard-write"])
    expect(cap(page)).to_contain_text(their_words, timeout=60_000)
    page.locator("#cap .rule-link").tap()
    expect(page.get_by_text("Link copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert page.url == link

    page = visit("index.html")
    plant(page, {PICK: json.dumps({"format": 3, "games": mine, "aside": {}})})
    page.goto(link)
    if sender == "Your own rules":
        expect(page.locator(".rendering")).to_be_in_viewport()
    expect(cap(page)).to_contain_text(their_words, timeout=60_000)
    expect(page.locator("#cap")).to_be_in_viewport()
    expect(page.get_by_text(f"In use here: {receiver}.")).to_be_in_viewport()
    assert (pick_of(page)["games"], faults(page)) == (mine, [])
    assert not [name for name in stored(page) if ":told:" in name]
    page.goto(RULES)
    expect(cap(page)).to_contain_text(my_words, timeout=60_000)
    page.goto(link)
    with page.expect_navigation():
        key(page, "use").tap()
    expect(key(page, "use")).to_have_count(0)
    page.goto(RULES)
    expect(cap(page)).to_contain_text(their_words, timeout=60_000)
    aside = (pick_of(page) or {}).get("aside", {})
    assert aside == ({GAMBLE: [mine[GAMBLE]]} if receiver == "Your own rules" else {})


def test_nor_do_the_print_page_a_link_that_starts_a_game_or_its_log(visit):
    aside = {"format": 2, "games": {}, "aside": PICKS["Your own rules"][0]}
    page = visit("print.html", storing(PICK, json.dumps(aside)))
    page.get_by_label("Your own").first.tap()
    page.locator("[data-own-rules]:visible").tap()
    expect(cap(page)).to_contain_text("ever above 16", timeout=60_000)
    page.goto(f"{GAMBLE}/play.html?start=dig-in")
    tap(page, "lay")
    assert '"generals_gamble.cap":14' in shelf(page)[0]["log"][0]
    assert page.locator("#table-log a").first.get_attribute("href").startswith("dig-in.html#")
    assert pick_of(page) == aside


@pytest.mark.parametrize(("query", "mine"), [("v=1&cap=1", "The original rules"), ("v=2&rules=site", "Dig In")])
def test_a_link_whose_rules_cannot_be_read_says_so(visit, query, mine):
    page = visit(f"{RULES}?{query}#cap", having(PICKS[mine][0]))
    expect(cap(page)).to_contain_text(PICKS[mine][1])
    expect(page.get_by_text("cannot be read, so yours are shown")).to_be_in_viewport()


def test_shared_rules_say_what_they_change_set_mine_aside_and_leave_other_games_alone(visit, faults):
    mine = PICKS["Your own rules"][0] | {"veterans-of-war": {"changes": {"veterans_of_war.to_win": 5}}}
    link = "house-rules.html#v=1&rules=" + quote(json.dumps({"title": "Ann’s", "generals_gamble.deal": 7}))
    page = visit(link, having(mine))
    expect(page.locator("#incoming li")).to_have_text(
        ["No target is above 18.", "Deal seven cards each."], timeout=60_000
    )
    expect(page.locator("#incoming")).to_be_in_viewport()
    assert (pick_of(page)["games"], faults(page)) == (mine, [])
    page.locator("#use").tap()
    page.get_by_role("link", name="Read", exact=True).tap()
    expect(page.locator("#rules-chooser [aria-current]")).to_have_text("Ann’s")
    assert pick_of(page)["games"]["veterans-of-war"] == mine["veterans-of-war"]
    page.locator("#rules-chooser").get_by_text("Your own").tap()
    with page.expect_navigation():
        key(page, "use").tap()
    expect(cap(page)).to_contain_text("ever above 16", timeout=60_000)
    assert (pick_of(page)["games"], [each["title"] for each in pick_of(page)["aside"][GAMBLE]]) == (mine, ["Ann’s"])


def test_a_stored_pick_of_format_3_opens_and_a_set_can_be_forgotten(visit):
    page = visit(RULES, storing(PICK, (ROOT / "tests/saved/pick-format-3.json").read_text(encoding="utf-8")))
    choices = page.locator("#rules-chooser a")
    expect(choices).to_have_text(["Original", "Dig In", "Skirmish", "Ann’s", "Your own", "Tuesdays"])
    choices.last.tap()
    page.locator(".only-read summary").tap()
    key(page, "forget").tap()
    expect(choices).to_have_text(["Original", "Dig In", "Skirmish", "Ann’s", "Your own"])
