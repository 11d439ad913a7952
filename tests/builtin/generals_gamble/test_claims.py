"""Every figure, shortcut, tag and caption on paper, read as a player would, against the engine."""

import re
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.combat import Card
from fieldmanual.builtin.generals_gamble.figures import figures
from fieldmanual.builtin.generals_gamble.settings import CardValues, GambleRules
from fieldmanual.builtin.generals_gamble.site.openings import edition_book, openings
from fieldmanual.builtin.generals_gamble.studies import book_writer
from fieldmanual.builtin.veterans_of_war import game as veterans_of_war
from fieldmanual.builtin.veterans_of_war.settings import VeteransRules
from fieldmanual.builtin.war_of_1812 import game as war_of_1812
from fieldmanual.builtin.war_of_1812.settings import WarRules
from fieldmanual.edition.edition import Edition
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.games import cards
from fieldmanual.rulebook.brief_figures import card_back
from fieldmanual.rulebook.prose import plain
from fieldmanual.site.rule_parts import Links, render_rule_parts
from fieldmanual.text.language import in_words
from fieldmanual.text.words import percentage
from samples import DEFAULT, DIG_IN, SKIRMISH, load_rulebooks, sheets_of, small_rules, stale_words, without_studies

GAMBLE, VETERANS, WAR = "generals-gamble", "veterans-of-war", "war-of-1812"
RANKS = {cards.name(rank): rank for rank in cards.RANKS}


def any_rules(test):
    return example(DEFAULT)(example(DIG_IN)(example(SKIRMISH)(given(small_rules())(settings(max_examples=15)(test)))))


@pytest.fixture(autouse=True, scope="module")
def no_new_book():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(book_writer, "can_write", lambda _: False)
        yield
    edition_book.cache_clear()


def sheets_for(game, rules):
    house = HouseRules(games=(game,), sections=(rules,))
    return sheets_of(Edition(house, "abcdef0"), without_studies(house))


@cache
def falls(rules, rank, defense, total):
    """The chance that this total removes the card, by playing the attack. Spare dice go on a second card."""
    count = -(-total // rules.sides)
    on, spare = (*[rules.sides] * (count - 1), total - rules.sides * (count - 1)), (1,) * (rules.attack_dice - count)
    state = engine.State(rules, False, ((Card("2"),), (Card(rank, False, defense), Card("10"))), ((), ()), "declare")
    for event in (engine.Declared("attack"), engine.Rolled(on + spare), engine.Placed(1, (on, spare))):
        state = engine.apply(state, event)
    if state.strikes[0].removed is not None:
        return Fraction(state.strikes[0].removed)
    ends = [engine.apply(state, engine.Rolled(dice)).strikes[0].removed for dice in ((1, 2), (2, 1))]
    return Fraction(sum(ends), 2)


def with_dice(rules, rank, defense, count):
    rolls = list(product(range(1, rules.sides + 1), repeat=count))
    return sum(falls(rules, rank, defense, sum(roll)) for roll in rolls) / len(rolls)


def face_down(rules, defense, total):
    return sum(copies * falls(rules, rank, defense, total) for rank, copies in rules.deck.items()) / rules.deck_size


def printed(chance):
    return percentage(chance, 0) if chance else "–"


def look_up(by_label, wanted):
    """In rows labelled "7", "3–5" or "16+"; None if there is no such row."""
    for label, text in by_label.items():
        low, _, high = label.removesuffix("+").partition("–")
        if int(low) <= wanted <= (999 if label.endswith("+") else int(high or low)):
            return text.replace("–", "0")
    return None


def by_row(panel):
    return {row["label"]: dict(zip(panel["columns"], (c["text"] for c in row["cells"]))) for row in panel["rows"]}


def check_before_the_roll(rules, rows, words):
    """`rows` are by the card's value, or else by its rank."""
    limit = re.search(r"(?:Add any defense die to the card|its value plus defense), up to (\d+)", words)
    assert limit or not rules.defense_dice or "no defense die" in words
    for (rank, value), die in product(rules.value.items(), (0, *rules.defense_faces) if limit else (0,)):
        row = rows[min(value + die, int(limit[1]))] if limit else rows.get(value) or rows[rank]
        for column, text in row.items():
            assert text == printed(with_dice(rules, rank, die, int(column.split()[0]))), (rank, die, column)


def check_totals(rules, by_label, words):
    shortcut = re.search(r"(?:If your total is under (\d+), s|S)ubtract any defense die from", words)
    assert shortcut or "ubtract" not in words, "A reworded shortcut must still be checked."
    found = 0
    for total, die in product(range(1, rules.best_roll + 1), (0, *rules.defense_faces) if shortcut else (0,)):
        if die and (total <= die or total >= int(shortcut[1] or 999)):
            continue
        text = look_up(by_label, total - die)
        assert text or not shortcut, "A shortcut needs every row."
        found += bool(text)
        assert text in (None, percentage(face_down(rules, die, total), 0)), (total, die)
    assert found >= min(rules.best_roll, 10)


@pytest.mark.slow
@any_rules
def test_the_back_of_the_player_card_is_true(rules):
    _, back = sheets_for(GAMBLE, rules).player_card(GAMBLE)
    rows = by_row(back["back"]["panel"])
    if "plus defense" in back["foot"]:
        rows = {int(label.split()[-1]): row for label, row in rows.items()}
    check_before_the_roll(rules, rows, back["foot"])
    check_totals(rules, {bar["label"]: bar["text"] for bar in back["back"]["bars"]}, back["foot"])


@pytest.mark.parametrize(
    ("rules", "said"),
    [(DIG_IN, "No Jokers"), (GambleRules(jokers=1), "One Joker"), (GambleRules(decks=2), "Two decks, four Jokers")],
)
def test_the_card_and_the_one_page_say_when_the_deck_is_not_as_it_comes(rules, said):
    rulebook = sheets_for(GAMBLE, rules).rulebooks[GAMBLE]
    assert rulebook.player_card.foot.endswith(said)
    assert plain(rulebook.one_page.steps[0].words).startswith(said)


@pytest.mark.slow
@any_rules
def test_the_cheat_sheets_tables_and_shortcuts_are_true(rules):
    sheets = sheets_for(GAMBLE, rules)
    for large in (False, True):
        before, after = sheets.cheat_sheet(GAMBLE, large)["tables"]
        tables = [by_row(table["panels"][0]) for table in (before, after)]
        if not large:
            tables = [
                {top: {side: each[side][top] for side in each} for top in next(iter(each.values()))} for each in tables
            ]
        check_before_the_roll(rules, {int(value): row for value, row in tables[0].items()}, before["reading"])
        check_totals(rules, {label: row["It falls"] for label, row in tables[1].items()}, after["reading"])
    assert sheets.papers[GAMBLE].strips(11) == sheets.cheat_sheet(GAMBLE)["tables"][1:]


def test_the_shortcut_that_ignored_the_limit_would_fail_these_tests():
    totals = {str(total): printed(face_down(DIG_IN, 0, total)) for total in range(1, 19)}
    assert (face_down(DIG_IN, 6, 14), totals["8"]) == (1, "62")
    with pytest.raises(AssertionError):
        check_totals(DIG_IN, totals, "Subtract any defense die from your total.")


@pytest.mark.slow
@any_rules
def test_the_reference_cards_and_the_odds_deck_are_true(rules):
    sheets = sheets_for(GAMBLE, rules)

    def bars(title):
        faces = [face for face in sheets.papers[GAMBLE].faces() if face["title"] == title]
        return {row["label"]: row["text"] for face in faces for some in face["columns"] for row in some}, faces

    totals, faces = bars("At a face-down card")
    check_totals(rules, totals, faces[0]["foot"])
    targets, faces = bars("A defended card")
    limit = faces and re.search(r"up to (\d+)", plain(faces[0]["words"]))
    for (rank, value), die in product(rules.value.items(), rules.defense_faces):
        target = min(value + die, int(limit[1]) if limit else 999)
        assert look_up(targets, target) == percentage(with_dice(rules, rank, die, rules.attack_dice), 0)
    for rank, face in zip(rules.deck, sheets.papers[GAMBLE].deck()[0].data["faces"][: len(cards.RANKS) - 1]):
        assert [cell["text"] for cell in face["dice"]] == [
            printed(with_dice(rules, rank, 0, count + 1)) for count in range(rules.attack_dice)
        ]
        assert [cell["text"] for cell in face["defended"]] == [
            printed(with_dice(rules, rank, die, rules.attack_dice)) for die in rules.defense_faces
        ]


def showing(exhibit, kind):
    return sum(int(die.label.split()[-1]) for die in exhibit.dice if die.label.startswith(kind))


@pytest.mark.slow
@any_rules
def test_every_tag_on_a_picture_of_generals_gamble_is_what_the_engine_does(rules):
    checked = set()
    for shown in filter(None, sheets_for(GAMBLE, rules).rulebooks[GAMBLE].examples.values()):
        for before, after in [*zip(shown.exhibits, shown.after), *zip(shown.exhibits, shown.exhibits)]:
            if not after.result:
                continue
            rank, (word, _, figure) = RANKS[after.card.label], after.result.partition(" ")
            if word in ("Beat", "Reach"):
                least, die = int(figure) + (word == "Beat"), showing(after, "Defense")
                assert least > rules.best_roll or falls(rules, rank, die, least) == 1
                assert least - 1 > rules.best_roll or falls(rules, rank, die, least - 1) < 1
            elif word.isdigit():
                assert int(word) == rules.value[rank]
            else:
                total = showing(before, "Die")
                chance = falls(rules, rank, showing(before, "Defense"), total)
                # A worked example goes on to roll off, and says so.
                is_won = chance == Fraction(1, 2) and "so it falls" in shown.caption
                assert after.result == {0: "Holds", 1: "Falls"}.get(chance + is_won / 2, "Roll off")
                assert before.case in ("", {1: "Higher", 0: "Equal", -1: "Lower"}.get(total - rules.value[rank]))
            checked.add(word)
    assert {"Falls", "Holds"} <= checked


def words_in(data):
    if isinstance(data, str):
        return [] if data.startswith("<svg") else [data]
    if isinstance(data, list) and all(isinstance(each, dict) and {"kind", "text"} <= each.keys() for each in data):
        return [plain(data)]
    values = data.values() if hasattr(data, "values") else data if isinstance(data, list | tuple) else ()
    return [words for each in values for words in words_in(each)]


@pytest.mark.slow
@any_rules
def test_no_word_on_paper_in_the_lesson_or_in_search_belongs_to_other_rules(rules):
    sheets = sheets_for(GAMBLE, rules)
    paper, house = sheets.papers[GAMBLE], sheets.edition.rules
    parts = render_rule_parts(paper.rulebook, paper.figures, house, Links())
    small = [sheets.player_card(GAMBLE), sheets.one_page(GAMBLE), sheets.cheat_sheet(GAMBLE)]
    frames = [[frame[key] for key in ("heading", "say", "button")] for frame in parts.data["lesson"]["frames"]]
    answers = [each["text"] for each in parts.passages if "strategy" not in each["url"]]
    for piece in (*small, sheets.papers[GAMBLE].faces(), paper.mat().data, frames, answers):
        assert stale_words(rules, " | ".join(words_in(piece))) == []
    for piece in small:
        assert "target" not in " ".join(words_in(piece)).lower().replace("no target is above", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "has_tip"), [(DEFAULT, True), (SKIRMISH, False), (GambleRules(attack_dice=4), False)]
)
def test_a_card_says_to_stack_a_big_roll_only_where_the_solved_openings_agree(rules, has_tip, monkeypatch):
    monkeypatch.setattr(book_writer, "can_write", lambda rules: rules.attack_dice <= 3)
    edition_book.cache_clear()
    tip = re.search(
        r"(\d+) or more.{0,30}and no big card", " ".join(words_in(sheets_for(GAMBLE, rules).papers[GAMBLE].faces()))
    )
    assert bool(tip) == has_tip
    for total, rolls in openings(rules).items() if tip else ():
        assert total < int(tip[1]) or 2 * sum(len(roll.stacks) == 1 for roll in rolls) > len(rolls)


def battle(mine, theirs):
    armies = tuple(veterans_of_war.Army(fresh=(), stack=((card, False), (5, False))) for card in (mine, theirs))
    after = veterans_of_war.apply(veterans_of_war.State(VeteransRules(), armies, "fight"), veterans_of_war.Fought())
    return "Wins" if after.armies[0].victors else "Loses" if after.armies[1].victors else "Ties"


@given(st.integers(1, 13))
@settings(max_examples=4)
def test_veterans_paper_is_true(to_win):
    sheets = sheets_for(VETERANS, VeteransRules(to_win))
    front, back = sheets.player_card(VETERANS)
    (large,) = sheets.cheat_sheet(VETERANS, large=True)["tables"]
    for card, rank in veterans_of_war.RANK_OF.items():
        results = [battle(card, enemy) for enemy in veterans_of_war.FULL_ARMY]
        true = {name: printed(Fraction(results.count(name), 26)) for name in ("Wins", "Ties", "Loses")}
        assert by_row(back["back"]["panel"])[rank] == by_row(large["panels"][0])[rank] == true
    by_name = {cards.name(rank): card for card, rank in veterans_of_war.RANK_OF.items()}
    for name in ("battle", "tie"):
        red, black = sheets.rulebooks[VETERANS].examples[name].after
        for ours, theirs in ((red, black), (black, red)):
            assert (ours.result == "Survives") == (
                battle(by_name[ours.card.label], by_name[theirs.card.label]) == "Wins"
            )
    for piece in (front, sheets.one_page(VETERANS), sheets.cheat_sheet(VETERANS)["sections"]):
        (said,) = re.findall(r"(?:retire|first with) (\w+) (?:card|veteran)", " ".join(words_in(piece)))
        assert said == in_words(to_win)


@given(st.integers(1, 30), st.sampled_from(["off", "once", "every-roll"]))
@example(1, "once")
@example(6, "every-roll")
@settings(max_examples=10)
def test_the_paper_of_1812_is_true(sides, ouija):
    rules = WarRules(sides, ouija)
    sheets = sheets_for(WAR, rules)
    front, back = sheets.player_card(WAR)

    def after(face, prediction=0):
        return war_of_1812.apply(war_of_1812.State(rules, "roll", prediction=prediction), war_of_1812.Rolled(face))

    results = {"CanuckBlock eliminated": "eliminated", "Roll again": "again"}
    said = re.findall(r"On (\d+)(?:–(\d+))?: ([\w ]+)\.", " ".join(words_in(front)))
    claimed = {face: results[result] for low, high, result in said for face in range(int(low), int(high or low) + 1)}
    assert claimed == {face: after(face).result for face in range(1, sides + 1)}
    for label, row in by_row(back["back"]["panel"]).items():
        faces = list(claimed.values()).count(results.get(label.partition(": ")[2]))
        assert row["Chance"] == printed(Fraction(faces, sides))
    rulebook = sheets.rulebooks[WAR]
    thrown, canuck = rulebook.examples["roll"].exhibits[0], rulebook.examples["roll"].after[1]
    assert (canuck.result == "Eliminated") == (after(showing(thrown, "Die")).phase == "over")
    everything = " ".join(words_in([front, sheets.one_page(WAR), sheets.cheat_sheet(WAR), sheets.papers[WAR].faces()]))
    everything += " ".join(each.text for each in rulebook.departures)
    if sides > 1:
        predicts_again = after(1, prediction=1).phase == "predict"
        assert bool(re.search(r"predicts? one roll", everything)) != predicts_again
    assert ("predict" in " ".join(words_in(front))) == (ouija != "off")


def words_on_the_cards(rules):
    (rulebook,) = load_rulebooks(HouseRules(sections=(rules,), games=(GAMBLE,)))
    return rulebook, " ".join(map(plain, [*rulebook.tips, *rulebook.captions.values()]))


@any_rules
@example(GambleRules(attack_dice=4, sides=10, values=CardValues(ace=14)))
def test_a_tip_names_only_a_value_that_some_card_has(rules):
    named = re.findall(r"card (?:worth|under) (\d+)", words_on_the_cards(rules)[1])
    assert set(map(int, named)) <= set(rules.value.values())


@any_rules
def test_a_player_card_says_which_dice_and_whose_cards(rules):
    rulebook, _ = words_on_the_cards(rules)
    for aid in (rulebook.player_card, rulebook.one_page):
        text = " ".join([*(plain(step.words) for step in aid.steps), aid.foot])
        assert (f"{rules.sides}-sided" in text) == (rules.sides != 6)
        assert ("one opponent’s" in text) == (rules.attack_dice > 1)


@pytest.mark.parametrize("dice", [3, 5])
def test_a_player_card_that_leaves_out_a_column_says_so(dice):
    back = card_back(figures(GambleRules(attack_dice=dice)))
    assert ("The rulebook has more" in back["foot"]) == (len(back["panel"]["columns"]) < dice)
