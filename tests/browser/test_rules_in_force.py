"""Whatever is picked, every page follows it."""

import json
import re

import pytest
from playwright.sync_api import expect

from fieldmanual.builtin.generals_gamble.requests import keypad
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.veterans_of_war.settings import VeteransRules
from fieldmanual.edition.house_rules import HouseRules, flatten
from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.play.game_log import from_lines
from fieldmanual.site.rule_parts import Links, render_rule_parts
from gestures import key, shelf, storing, strip, tap
from samples import DIG_IN, NOTE, ROOT, SKIRMISH, stale_words, without_studies
from tests.support.hosting import SUB_PATH, serving
from tests.support.pdfs import read_pdf

GAMBLE = "generals-gamble"
RULES, PICK = f"{GAMBLE}/rules.html", f"fieldmanual:{SUB_PATH}:house-rules"
OWN = {"sides": 8, "cap": 20, "ties": "defender", "jokers": 0, "deal": 8}
MM = 72 / 25.4


def picking(games):
    """For `visit`: a device that has these rules, and has not yet written them out."""
    pick = json.dumps({"format": 2, "games": games, "aside": {}})
    return lambda page: page.add_init_script(f"localStorage[{PICK!r}] ??= {pick!r}")


def own(game=GAMBLE, **changes):
    return picking({game: {"changes": {f"{game.replace('-', '_')}.{name}": each for name, each in changes.items()}}})


def named(variant):
    return picking({GAMBLE: {"variant": variant, "changes": {}}})


def choose(page, label):
    page.locator("#rules-chooser").get_by_text(label).tap()
    expect(page.locator("#rules-chooser [aria-current]")).to_have_text(label)
    with page.expect_navigation():
        key(page, "use").tap()


def part(page):
    expect(page.locator("html")).not_to_have_class(re.compile("awaits-rules"), timeout=60_000)
    return page.locator("[data-part]")


def answer(page, question):
    page.locator("#search-open").tap()
    page.locator("[name=query]").fill(question)
    expect(page.locator("#search-status")).to_have_text("Enter opens the first answer.", timeout=60_000)
    text = page.locator("#search-results a").first.text_content()
    page.locator("#search-close").tap()
    return text


def sheets(page, paper="Letter"):
    return read_pdf(page.pdf(format=paper, prefer_css_page_size=True, print_background=True))


@pytest.mark.pyodide
def test_a_variant_is_one_tap_away_and_every_page_follows_it_without_pyodide(visit, server, faults):
    page = visit(RULES)
    choose(page, "Dig In")
    assert page.url.endswith(f"{GAMBLE}/dig-in.html")
    expect(page.locator(".rule:has(#roll-off)")).to_contain_text("the attacker wins the tie")
    assert "the attacker wins the tie" in answer(page, "what happens on a tie")
    assert "ever above 14" in answer(page, "highest target")
    assert "attack after attack, until its card is removed" in answer(page, "when does the blue die come off")
    page.goto(f"{GAMBLE}/odds.html")
    expect(part(page).locator("tr", has_text="K").first).to_contain_text("25.9%")
    page.get_by_label("How 25.9% was counted").first.tap()
    expect(page.locator("#working")).to_contain_text("The total to reach is")
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        page.get_by_label("CSV of Chance to remove").tap()
    assert "K,3 dice,7,27" in download.value.path().read_text()
    page.goto(f"{GAMBLE}/quick-odds.html")
    tap(page, "card-?", "card-1-0", "guard-6", "roll-6", "roll-6", "roll-2")
    expect(strip(page)).to_contain_text("is sure to fall.")
    page.goto(f"{GAMBLE}/strategy.html")
    expect(part(page)).to_contain_text("A defense die lasts here")
    expect(page.locator("#opening + div .other-rules")).to_be_visible()
    assert faults(page) == []
    assert not [path for path in server.requests if "/engine/" in path]


@pytest.mark.parametrize(
    ("before", "rules"),
    [(named("dig-in"), DIG_IN), (named("skirmish"), SKIRMISH), (own(**OWN), GambleRules(**OWN))],
    ids=["dig-in", "skirmish", "own"],
)
def test_no_page_keeps_a_word_of_other_rules(visit, before, rules, faults):
    page = visit(RULES, before)
    for name in ("rules", "odds"):
        page.goto(f"{GAMBLE}/{name}.html")
        page.wait_for_url(re.compile("dig-in|skirmish|odds") if rules in (DIG_IN, SKIRMISH) else "**")
        assert stale_words(rules, " ".join(part(page).text_content().split())) == [], name
        assert faults(page) == []
    page.goto(f"{GAMBLE}/learn.html")
    said = []
    tap(page, "go")
    while key(page, "go").text_content() != "Play an easy game":
        said.append(strip(page).inner_text())
        marked = page.locator(".spot.marked")
        tap(page, marked.get_attribute("data-key") if marked.count() else "go")
    assert f"A tie goes to the {rules.ties}" in " ".join(said)
    assert stale_words(rules, " ".join(said)) == []


@pytest.mark.pyodide
def test_the_browser_renders_own_rules_exactly_as_a_build_would_and_only_once(visit, server):
    page = visit(f"{RULES}#cap", own(**OWN))
    expect(part(page).locator(".rule:has(:target)")).to_contain_text("ever above 20")
    expect(page.locator("#cap")).to_be_in_viewport()
    house = HouseRules(sections=(GambleRules(**OWN),))
    game = without_studies(house)[0]
    built = render_rule_parts(game.rulebook, game.figures, house, Links(downloads="", has_variants=True)).files()
    kept = json.loads(page.evaluate("name => localStorage[name]", f"fieldmanual:{SUB_PATH}:told:{GAMBLE}"))
    assert kept["files"] == json.loads(json.dumps(built))
    server.requests.clear()
    page.goto(f"{GAMBLE}/odds.html")
    expect(part(page)).to_contain_text("No target is above 20")
    assert "the defender wins the tie" in answer(page, "tie")
    assert not [path for path in server.requests if "pyodide" in path]
    page.locator(".open").nth(29).tap()
    expect(page.locator("#working")).to_contain_text("512 ways", timeout=60_000)


@pytest.mark.pyodide
def test_rules_that_cannot_be_written_out_say_so_and_show_no_others(visit):
    def without_the_renderer(page):
        own(**OWN)(page)
        page.context.route("**/renderer.pack*", lambda route: route.abort())

    page = visit(RULES, without_the_renderer)
    expect(page.locator(".rendering")).to_contain_text("Your rules could not be shown", timeout=60_000)
    expect(page.locator("#roll-off")).to_be_hidden()
    key(page, "drop").tap()
    expect(page.locator(".rule:has(#roll-off)")).to_contain_text("a roll-off decides")


def test_one_choice_replaces_the_last_and_own_rules_are_only_set_aside(visit):
    page = visit(RULES, own(deal=7))
    expect(part(page)).to_contain_text("Deal seven cards each")
    page.goto(f"{GAMBLE}/skirmish.html")
    with page.expect_navigation():
        key(page, "use").tap()
    page.goto(f"{RULES}#deal")
    page.wait_for_url("**/skirmish.html#deal")
    choose(page, "Dig In")
    expect(part(page)).to_contain_text("Deal five cards each")
    choose(page, "Your own")
    expect(part(page)).to_contain_text("Deal seven cards each")


def test_a_second_tab_and_back_follow_the_choice_and_do_not_undo_it(visit):
    page = visit(RULES)
    choose(page, "Dig In")
    expect(key(page, "drop")).to_be_visible()
    other = page.context.new_page()
    other.goto(f"{GAMBLE}/dig-in.html")
    page.locator(".tabs").get_by_text("Strategy").tap()
    expect(part(page)).to_contain_text("A defense die lasts here")
    key(page, "drop").tap()
    expect(page.locator(".other-rules").first).to_be_hidden()
    expect(key(other, "use")).to_be_visible()
    page.go_back(wait_until="commit")
    expect(key(page, "use")).to_be_visible()
    assert page.evaluate("name => localStorage[name] ?? null", PICK) is None


def test_a_variants_page_reads_without_javascript(visit):
    page = visit(RULES, java_script_enabled=False)
    page.locator("#rules-chooser").get_by_text("Skirmish").tap()
    expect(page.locator(".steps")).to_contain_text("Deal three cards each")
    expect(page.locator("#notices")).to_contain_text("There is no Defend")


def test_the_picker_leads_on_to_the_game_that_was_just_changed(visit):
    page = visit("house-rules.html", named("dig-in"))
    page.get_by_label("Veterans to win").fill("5")
    page.locator("#use").tap()
    expect(page.locator("#next a").first).to_have_attribute("href", "veterans-of-war/rules.html", timeout=60_000)


@pytest.mark.pyodide
def test_a_pick_for_one_game_leaves_the_others_to_the_edition(visit, server, club_site):
    page = visit("house-rules.html")
    page.get_by_label("Veterans to win").fill("5")
    page.locator("#use").tap()
    page.get_by_role("link", name="Read", exact=True).tap()
    expect(part(page)).to_contain_text("five veterans")
    pick = json.loads(page.evaluate("name => localStorage[name]", PICK))
    assert pick["games"] == {"veterans-of-war": {"changes": {"veterans_of_war.to_win": 5}}}
    page.goto(RULES)
    expect(page.locator("#notices")).to_be_empty()
    format_1 = {"format": 1, "rules": flatten(from_mapping({"veterans_of_war.to_win": 5})), "keypad": {"ranks": []}}
    with serving(club_site) as club:
        for stored in (pick, format_1):
            page = visit(f"{club.url}{GAMBLE}/play.html", storing("house-rules", json.dumps(stored)), native=True)
            tap(page, "easy", "lay")
            rules = from_lines(shelf(page)[0]["log"]).record.rules
            assert (rules.section(GambleRules).sides, rules.section(VeteransRules).to_win) == (8, 5)


def test_a_clubs_note_stays_beside_its_rule_under_own_rules(visit, own_site):
    with serving(own_site) as club:
        page = visit(club.url + "veterans-of-war/rules.html", own("veterans-of-war", to_win=3))
        expect(part(page).locator(".rule:has(#win)")).to_contain_text("three veterans")
        expect(page.locator(".rule:has(#tie)")).to_contain_text(NOTE)


def test_a_stored_pick_of_format_2_opens(visit):
    page = visit("credits.html")
    page.evaluate(
        "pair => localStorage.setItem(...pair)", [PICK, (ROOT / "tests/saved/pick-format-2.json").read_text()]
    )
    page.goto("house-rules.html")
    expect(page.locator("#notices summary")).to_have_text(["Gamble: Tuesdays", "1812: Tuesdays"])
    expect(page.get_by_label("Cards dealt")).to_have_value("7")
    expect(page.get_by_label("Highest target")).to_have_value("14")
    page.goto("war-of-1812/rules.html")
    expect(part(page).locator(".departures")).to_contain_text("may predict every roll")


def test_eleven_changes_leave_the_roll_keys_in_view(visit):
    many = {"attack_dice": 4, "defense_dice": 1, "cap": 20, "ties": "defender", "decks": 2, "jokers": 1, "deal": 4}
    many |= {"defense_lasts": "until-removed", "values.ace": 14, "values.king": 15, "values.joker": 16}
    page = visit(f"{GAMBLE}/quick-odds.html", own(**many))
    expect(key(page, "roll-6")).to_be_in_viewport(ratio=1, timeout=60_000)
    expect(page.locator("#table-title")).to_contain_text("Your own rules")
    tap(page, "menu")
    page.locator("#notices summary").tap()
    expect(page.locator("#notices li")).to_have_count(11)


def test_the_keypad_is_the_engines(visit):
    page = visit("index.html")
    for rules in (GambleRules(), DIG_IN, SKIRMISH, GambleRules(**OWN), GambleRules(attack_dice=4, decks=2, jokers=1)):
        script = "async rules => (await import('./assets/js/generals-gamble/companion/keypad.js')).keypadFor(rules)"
        assert page.evaluate(script, flatten(HouseRules(sections=(rules,)))) == keypad(rules)


@pytest.mark.parametrize(("locale", "paper"), [("en-US", "letter"), ("en-GB", "a4"), ("fr-CA", "letter"), ("de", "a4")])
def test_the_print_page_opens_on_the_rules_in_force_with_its_button_in_view(visit, locale, paper):
    page = visit("print.html", named("skirmish"), locale=locale)
    button = page.locator("main .button:visible")
    expect(button).to_have_attribute("href", re.compile(f"player-card-{GAMBLE}-skirmish-{paper}.pdf"))
    expect(button).to_be_in_viewport(ratio=1)
    expect(page.locator("#whose-rules")).to_contain_text("Gamble: Skirmish")
    page.get_by_label("Veterans").tap()
    page.get_by_label("Your paper").select_option("a4")
    expect(button).to_have_attribute("href", re.compile("player-card-veterans-of-war-a4.pdf"))
    page.goto("index.html")
    page.goto("print.html")
    expect(page.get_by_label("Your paper")).to_have_value("a4")


SPILLING = """all => all
  .filter(each => each.scrollHeight > each.clientHeight + 2 || each.scrollWidth > each.clientWidth + 8)
  .map(each => each.innerText)"""
LARGEST = {"decks": 2, "attack_dice": 6, "defense_dice": 6, "sides": 20, "cap": 130, "deal": 26, "values.joker": 120}


@pytest.mark.parametrize(
    "before",
    [own(**OWN), own(**LARGEST), own("veterans-of-war", to_win=5), own("war-of-1812", sides=1000, ouija="every-roll")],
    ids=["gamble", "largest", "veterans", "1812"],
)
def test_for_own_rules_the_browser_prints_the_card_and_the_page(visit, before, faults):
    page = visit("print.html", before)
    (game,) = json.loads(page.evaluate("name => localStorage[name]", PICK))["games"]
    page.goto(f"print.html?game={game}")
    expect(page.locator("[data-print=cards]:visible")).to_be_enabled(timeout=60_000)
    assert faults(page) == []
    assert page.locator(".card-face, .card-face .body").evaluate_all(SPILLING) == []
    page.evaluate("window.print = () => { window.printed = true; }; 0")
    for paper in ("A4", "Letter"):
        page.locator("[data-print=cards]:visible").tap()
        (sheet,) = sheets(page, paper)
        text = "".join(sheet.text.split())
        assert (text.count("HOWTOPLAY"), text.count("YOURCHANCES")) == (4, 4)
        page.locator("[data-print=page]:visible").tap()
        (sheet,) = sheets(page, paper)
        assert "WINS" in sheet.text
        assert game != GAMBLE or re.search(r"\S+ Toss \S+", sheet.text), "A long line squeezes the words."
        assert min(letter.size for letter in sheet.letters() if not letter.text.isdigit()) >= 17.9
    assert page.evaluate("window.printed")


@pytest.mark.parametrize("before", [None, own(**OWN)], ids=["original", "own"])
def test_browser_print_names_the_game_and_puts_the_odds_on_three_pages(visit, before):
    page = visit(f"{GAMBLE}/odds.html", before)
    part(page)
    for address in (page.url, "house-rules.html"):
        page.goto(address)
        expect(page.locator(".odds").first).to_be_visible(timeout=60_000)
        for paper in ("A4", "Letter"):
            texts = [sheet.text for sheet in sheets(page, paper)]
            assert len(texts) <= 3
            assert texts[0].startswith("GENERAL’S GAMBLE")
            assert "Average turns" in "".join(texts)
    page.goto(RULES)
    expect(page.locator("#rules-chooser [aria-current]")).to_be_visible()
    part(page)
    assert "".join(sheet.text for sheet in sheets(page)).count("Ruling") > 10


def test_own_rules_have_their_tables_as_files(visit):
    page = visit(f"{GAMBLE}/odds.html", own(sides=8))
    with page.expect_download() as download:
        part(page).get_by_label("CSV of Chance to remove").tap()
    # One eight-sided die beats a five on 6, 7 and 8, and half the time on 5.
    assert "5,1 die,7,16" in download.value.path().read_text()
