import json
from random import Random

import pytest
from playwright.sync_api import expect

from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.advisor.advisor import SKIMMING
from fieldmanual.builtin.generals_gamble.advisor.players import advised
from fieldmanual.games import cards
from fieldmanual.games.contract import CHANCE, Setup
from gestures import double_tap, key, line, storing, tap, taps_apart
from samples import DEFAULT, DIG_IN, ROOT, SKIRMISH

QUICK = "generals-gamble/quick-odds.html"
BACK = "Face-down card"
LYING = "all => all.map(spot => [...spot.querySelectorAll('.lying svg')].map(die => +die.ariaLabel.match(/\\d+/)))"
FACES = """all => all.map(spot => spot.querySelector('.gap') ? null
  : [...spot.querySelectorAll(':is(.face, .guard) > svg')].map(each => each.ariaLabel).join())"""
PLACES = """all => Object.fromEntries(all.map(each => {
  const { x, y, width, height, bottom } = each.getBoundingClientRect();
  const onTop = each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return [each.dataset.key, { at: [x, y], clear: onTop && bottom <= innerHeight && Math.min(width, height) >= 43.5 }];
}))"""


def picked(variant=None, **changes):
    game = {"variant": variant, "changes": {f"generals_gamble.{name}": each for name, each in changes.items()}}
    game = {name: each for name, each in game.items() if each is not None}
    return storing("house-rules", json.dumps({"format": 2, "games": {"generals-gamble": game}, "aside": {}}))


def headline(page):
    return page.locator("#answer .headline")


def faces(page):
    """None is a gap."""
    return page.locator("#line button").evaluate_all(FACES)


def roll(*dice):
    return [f"roll-{die}" for die in dice]


@pytest.mark.pyodide
def test_a_whole_line_is_seven_taps_from_home_with_little_data_and_no_pyodide(visit, server, site):
    page = visit("index.html")
    page.get_by_role("link", name="Odds: where do my dice go?").tap()
    tap(page, "card-K", "card-9", "card-?", *roll(6, 4, 2))
    expect(page.locator("#answer p")).to_have_text(
        ["6 + 4 on the nine", "It falls for certain. The 2 turns up card 3."]
    )
    expect(page.locator("#line .tag")).to_have_text(["100%", "12%"])
    assert page.evaluate("scrollY") == 0
    assert not [path for path in server.requests if "engine" in path]
    data = [site / path.partition("/rules/")[2] for path in server.requests if "/data/" in path]
    assert 0 < sum(path.stat().st_size for path in data) <= 30_000


class Companion:
    """Seat 0 of a game that the engine plays, with the page for its advice."""

    def __init__(self, page):
        self.page, self.taps, self.turns = page, 0, 0

    def tap(self, *names):
        self.taps += len(names)
        tap(self.page, *names)

    def attack(self, state, places, rng):
        self.turns += 1
        self.tap(*roll(*state.dice))
        expect(key(self.page, "played")).to_be_enabled()
        lying = self.page.locator("#line button").evaluate_all(LYING)
        state = engine.apply(state, engine.Placed(1, tuple(tuple(lying[place]) for place in places)))
        tied = [strike.place for strike in state.strikes if strike.removed is None]
        while state.phase == "roll-off":
            state = engine.apply(state, engine.chance(state, rng))
        if headline(self.page).text_content() != "Nothing can fall":
            self.tap("played")
        for strike in state.strikes:
            if not strike.card.face_up:
                expect(headline(self.page)).to_have_text(f"What was card {places[strike.place] + 1}?")
                self.tap(f"was-{strike.card.rank}")
            if strike.place in tied:
                self.tap("fell" if strike.removed else "held")
        fell = [strike.place for strike in state.strikes if strike.removed]
        return state, [place for at, place in enumerate(places) if at not in fell]

    def play(self, rules, seed):
        rng, places = Random(seed), list(range(rules.deal))
        state = engine.start(Setup(rules))
        tap(self.page, "new-line")
        while (seat := engine.to_act(state)) is not None and state.turns < 40:
            if seat == 0 and state.phase == "place":
                state, places = self.attack(state, places, rng)
                expected = dict(zip(places, map(named, engine.view(state, 0).lines[1])))
                assert faces(self.page) == [expected.get(place) for place in range(rules.deal)]
                continue
            move = engine.chance(state, rng) if seat == CHANCE else advised(SKIMMING, engine.view(state, seat), rng)
            before, state = state, engine.apply(state, engine.Declared("attack") if is_mine(state) else move)
            for place, was, now in zip(places, before.lines[1], state.lines[1]):
                if was.defense != now.defense:
                    self.tap(f"place-{place}", f"defense-{now.defense}")


def is_mine(state):
    return state.phase == "declare" and state.seat == 0


def named(card):
    name = BACK if card.rank == "?" else cards.name(card.rank)
    return f"{name},Defense die {card.defense}" if card.defense else name


def test_whole_games_follow_the_engine_at_five_taps_a_turn(visit):
    companion = Companion(visit(QUICK))
    for seed in range(10):
        companion.play(DEFAULT, seed)
    assert companion.turns > 50
    assert companion.taps / companion.turns <= 5


@pytest.mark.pyodide
def test_so_does_a_game_of_dig_in_with_no_engine(visit, server):
    companion = Companion(visit(QUICK, picked("dig-in")))
    companion.play(DIG_IN, 1)
    assert any("Defense die" in (face or "") for face in faces(companion.page))
    assert not [path for path in server.requests if "engine" in path]


@pytest.mark.parametrize(
    "rules",
    [None, picked("dig-in"), picked(sides=8), picked(sides=12, attack_dice=6)],
    ids=["original", "dig-in", "d8", "d12"],
)
def test_all_of_it_fits_a_phone_and_no_key_moves(visit, rules, faults):
    page, seen = visit(QUICK, rules), {}
    key(page, "card-K").wait_for(timeout=60_000)

    def step(*names):
        for name in names:
            tap(page, name)
            places = page.locator("#app button").evaluate_all(PLACES)
            assert [each for each, place in places.items() if not place["clear"]] == []
            for each, place in places.items():
                assert each.startswith("place") or seen.setdefault(each, place["at"]) == place["at"], each

    step(*["card-?"] * 8, "card-K", "card-Q", "card-10", "card-J", "place-0", "defense-6", "place-9", "it-fell")
    assert faults(page) == []
    step("card-2", "roll-1")
    while key(page, "played").get_attribute("aria-disabled"):
        step("roll-1")
    expect(page.locator("#answer")).to_contain_text("about the best")
    assert faults(page) == []
    step("played", "was-A")
    assert faults(page) == []
    assert page.evaluate("scrollY") == 0


def test_a_tap_on_any_card_says_what_happened_to_it_and_spends_the_roll(visit):
    page = visit(QUICK)
    tap(page, *roll(6, 4, 2), "place-1", "set-9", "held")
    expect(page.locator("#keys .roll svg")).to_have_count(0)
    tap(page, "place-0", "defense-3", "place-3", "it-fell", "set-Joker", "place-4", "it-fell", "set-Joker")
    assert faces(page) == [f"{BACK},Defense die 3", "9", BACK, None, None]
    tap(page, "place-2", "set-Joker")
    expect(page.locator("#answer")).to_contain_text("no other Joker")
    # With both Jokers fallen, nothing that is face down can stand up to 14.
    tap(page, "cancel", *roll(6, 6), "die-1", *roll(6, 2), "ways")
    expect(page.locator(".ways")).to_contain_text("6 + 6 + 2 on card 3It falls for certain.")
    page.get_by_role("button", name="6 + 6 + 2 on card 3").tap()
    tap(page, "played", "was-K", "place-0", "set-5")
    assert faces(page) == ["5", "9", None, None, None]


def test_a_card_that_took_dice_against_the_advice_does_not_stand_if_it_was_beaten(visit):
    page = visit(QUICK)
    tap(page, *roll(6, 6, 5), "place-4", "set-3")
    assert faces(page)[4] is None
    tap(page, "place-3", "set-9")
    expect(page.locator("#answer")).to_contain_text("Did the nine fall?")
    tap(page, "fell")
    assert faces(page) == [BACK, BACK, BACK, None, None]


def test_every_entry_is_undone_across_a_reload_and_a_second_tab_keeps_up(visit):
    page, screens = visit(QUICK), []
    for name in ("card-K", "card-9", "card-?", *roll(6, 4, 2), "played", "was-2", "held", "new-line"):
        expect(key(page, name)).to_be_enabled()
        screens.append((faces(page), headline(page).text_content()))
        tap(page, name)
    other = page.context.new_page()
    other.goto(QUICK)
    expect(other.locator("#line button")).to_have_count(5)
    for shown, words in reversed(screens):
        page.reload()
        tap(page, "undo")
        expect(headline(page)).to_have_text(words)
        assert faces(page) == shown
        expect(headline(other)).to_have_text(words)
    expect(key(page, "undo")).to_be_disabled()


def test_quick_taps_spell_a_line_and_a_pair_but_a_bounce_answers_once(visit):
    page = visit(QUICK)
    taps_apart(page, 100, "card-J", "card-J", *["card-?"] * 3, *roll(1, 1, 1))
    assert faces(page) == ["Jack", "Jack", BACK, BACK, BACK]
    expect(key(page, "played")).to_be_enabled()
    double_tap(page, "played")
    taps_apart(page, 120, "was-K", "was-K")
    expect(headline(page)).to_have_text("What was card 4?")
    taps_apart(page, 200, "was-Q", "was-Q")
    assert faces(page) == ["Jack", "Jack", "King", "Queen", "Queen"]


def test_a_new_line_is_as_long_as_this_table_deals_until_the_rules_change(visit):
    page = visit(QUICK)
    tap(page, *["card-?"] * 7, "roll-3", "new-line")
    assert faces(page) == [BACK] * 5
    tap(page, "more", "more", "more", "fewer", "roll-3", "new-line")
    assert faces(page) == [BACK] * 7
    page.goto("generals-gamble/skirmish.html")
    with page.expect_navigation():
        tap(page, "use")
    page.goto(QUICK)
    tap(page, "new-line")
    assert faces(page) == [BACK] * SKIRMISH.deal


def test_slips_are_mended_where_they_are_noticed(visit):
    page = visit(QUICK)
    tap(page, "place-4", "defense-3", *roll(6, 4, 2), "place-4", "defense-3", "same-roll")
    expect(headline(page)).to_have_text("One die a card")
    tap(page, "played", "was-9", "was-K", "was-8", "place-0", "set-5")
    assert faces(page) == [None, "King", "8", BACK, BACK]
    tap(page, "place-1", "defense-4", *roll(1, 2, 2), "place-1", "it-held")
    assert faces(page)[1] == "King"
    tap(page, *roll(5, 5, 2, 3))
    expect(page.locator("#keys")).to_contain_text("Your last roll was not played.")


def test_the_working_comes_to_the_figure_on_the_screen(visit, faults):
    page = visit(QUICK)
    tap(page, "card-9", "place-0", "defense-4")
    expect(headline(page)).to_have_text("21.1% with 3 dice")
    tap(page, "working")
    expect(page.locator("#working .sum")).to_have_text("(35 + 21 ÷ 2) ÷ 216 = 91/432 = 21.1%")
    page.get_by_role("button", name="Close").last.tap()
    tap(page, "clear", "card-?", "working")
    expect(page.locator(".by-total")).to_contain_text("1070%")
    assert faults(page) == []


@pytest.mark.pyodide
def test_without_a_page_of_the_book_it_still_answers(visit, server):
    page = visit(QUICK)
    server.stalled.add("6-4-2.bin")
    tap(page, "card-K", "card-9", "card-?", *roll(6, 4, 2))
    expect(page.locator("#answer")).to_contain_text("6 + 4 on the nineabout the best")


@pytest.mark.parametrize("hours_later", [1, 24])
def test_a_line_of_format_1_opens_and_yesterdays_waits_behind_undo(visit, hours_later):
    saved = (ROOT / "tests/saved/quick-odds-format-1.json").read_text(encoding="utf-8")

    def before(page):
        storing("quick-odds", saved)(page)
        page.add_init_script(f"Date.now = () => {json.loads(saved)['touched'] + hours_later * 3_600_000}")

    page = visit(QUICK, before)
    if hours_later > 12:
        expect(headline(page)).to_have_text("Where do my dice go?")
        tap(page, "undo")
    expect(headline(page)).to_have_text("What was card 4?")
    tap(page, "undo")
    assert page.locator("#line button").evaluate_all(LYING) == [[], [], [6, 4], [2]]


@pytest.mark.parametrize("stored", ["{", '{"format":1,"tables":[{"line":[{"rank":"Z","defense":0}],"dice":[]}]}'])
def test_a_line_that_cannot_be_gives_an_empty_one(visit, stored):
    expect(headline(visit(QUICK, storing("quick-odds", stored)))).to_have_text("Where do my dice go?")


def test_the_advisor_takes_the_line_over_and_back_finds_it(visit):
    page = visit(QUICK)
    tap(page, "card-9", "card-K", "card-?", "place-0", "defense-4", "place-1", "it-fell", *roll(6, 4, 2))
    page.get_by_role("link", name="Follow both sides").tap()
    expect(key(page, "play")).to_be_enabled()
    assert line(page, 1) == ["9", "Defense die 4", BACK]
    page.go_back(wait_until="commit")
    expect(page.locator("#line .spot")).to_have_count(3)
