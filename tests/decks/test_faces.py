"""What goes where on a card, and cards in the rules."""

from xml.etree import ElementTree

import pytest

from fieldmanual.paper.drawing import Painter
from fieldmanual.rulebook.model import blocks_of
from fieldmanual.rulebook.prose import plain, runs_in
from folders import MARKUP, picture, with_cards
from tests.support.long_deck import SAIL

CARDS = """Name,Qty,Type,Strength,Cost,Text,Flavour
Gale,4,Storm,5,2,"Lose **{{ strength - 1 }}** :sail:.
Then rest.",It howls.
Squall,3,Storm,1,1,Roll again.,
Safe Haven,2,Port,0,3,Draw two.,
"""
ICONS = {"icons/Sail.svg": SAIL}
POINT = 25.4 / 72


def drawn(card, tag):
    return [each for each in ElementTree.fromstring(Painter().uncut(card.face)["svg"]).iter() if each.tag.endswith(tag)]


def lines(card):
    return {"".join(text.itertext()): text for text in drawn(card, "text")}


def test_a_face_needs_no_settings(tmp_path):
    gale, squall, haven = with_cards(tmp_path, CARDS, files=ICONS).rulebook.own.cards
    assert gale.face.label == "Gale. Cost 2. Storm. Lose 4 sail. Then rest. It howls. Strength 5."
    places = {words: (float(text.get("x")), float(text.get("y"))) for words, text in lines(gale).items()}
    down = ["Gale", "STORM", "Lose 4", "Then rest.", "It howls.", "Strength\xa05"]
    assert sorted(down, key=lambda words: places[words][1]) == down
    assert (places["2"][0] > 50, places["2"][1] < 15) == (True, True)
    assert [each.text for each in drawn(gale, "tspan") if each.get("font-style")] == ["It howls."]
    assert len(drawn(gale, "image")) == 1
    colours = [lines(card)[card.title].get("fill") for card in (gale, squall, haven)]
    assert colours[0] == colours[1] != colours[2]


def test_the_front_matter_overrules_what_is_automatic(tmp_path):
    rules = "---\ncards: {corner: strength, hide: [Flavour, Type], size: Tarot}\n---\nHi."
    (deck,) = with_cards(tmp_path, CARDS, rules, ICONS).rulebook.own.decks
    assert (deck.size, deck.cards[0].face.label) == ((70, 120), "Gale. Strength 5. Lose 4 sail. Then rest. Cost 2.")


def test_text_shrinks_to_six_points_and_then_the_card_is_named(tmp_path):
    def size_of(sentences):
        (card,) = with_cards(tmp_path, "Name,Text\nEpic," + "Draw a card now. " * sentences).rulebook.own.cards
        body = [text for text in drawn(card, "text") if "".join(text.itertext()) not in ("Epic", "E")]
        assert "".join("".join(text.itertext()) for text in body).replace(" ", "") == "Drawacardnow." * sentences
        assert max(float(text.get("y")) for text in body) < 88 - 3
        return float(body[0].get("font-size")) / POINT

    sizes = [size_of(sentences) for sentences in (1, 20, 60)]
    assert sizes[0] > sizes[1] > sizes[2] >= 5.99
    with pytest.raises(ValueError, match=r'row 2, column B \(Text\): .*"Epic", even in type of 6 points'):
        size_of(117)


def test_a_designers_words_stay_text(tmp_path):
    (card,) = with_cards(tmp_path, f'Name\n"{MARKUP}"\n').rulebook.own.cards
    assert "".join(MARKUP.split()) in "".join(lines(card)).replace(" ", "")


@pytest.mark.parametrize("typed", ["gale", "GALE.PNG", "art/gale", "art\\gale.png", ""])
def test_a_picture_is_found_with_or_without_its_ending(tmp_path, typed):
    game = with_cards(tmp_path, f"Name,Cost,Picture\nGale,1,{typed}\n", files={"art/Gale.png": picture()})
    (image,) = drawn(game.rulebook.own.cards[0], "image")
    assert image.get("href").removeprefix("pictures/") in game.rulebook.pictures
    assert not game.flaws


def test_a_files_name_needs_no_accents_and_a_label_may_need_its_heading(tmp_path):
    game = with_cards(tmp_path, "Name,Wants\nCrème Brûlée!,Food\n", files={"art/creme-brulee.png": picture()})
    (card,) = game.rulebook.own.cards
    assert (len(drawn(card, "image")), card.face.label) == (1, "Crème Brûlée! Wants: Food.")


def test_a_picture_and_nothing_else_fills_the_face(tmp_path):
    (card,) = with_cards(tmp_path, "Name,Picture\nGale,sky\n", files={"sky.png": picture()}).rulebook.own.cards
    assert [(image.get("width"), image.get("height")) for image in drawn(card, "image")] == [("63", "88")]
    assert (lines(card), card.face.label) == ({}, "Gale")


def test_a_missing_picture_or_icon_is_a_flaw_at_its_cell(tmp_path):
    game = with_cards(
        tmp_path, "Name,Text,Picture\nGale,Lose a :mast:.,../outside\n", files={"../outside.png": picture()}
    )
    assert game.flaws == 2
    assert "row 2, column B (Text): there is no icon for :mast:" in game.report[0]
    assert "row 2, column C (Picture): there is no picture" in game.report[1]


def test_the_rules_count_list_and_link_the_cards(tmp_path):
    rules = """## Cards
### Weather
There are {{ count() }}, {{ count("Storm") }} and {{ count("events") }}.
No gale is a Gale, and Safe Havens are `Squall`.

{{ cards("storms") }}
"""
    game = with_cards(tmp_path, CARDS, rules, ICONS | {"cards-events.csv": "Name,Qty\nFlood,5\n"})
    paragraph, table = blocks_of(list(game.rulebook.places())[-1])
    assert plain(paragraph["spans"]).startswith("There are 9, 7 and 5.")
    assert [(span["text"], span["card"]) for span in paragraph["spans"] if "card" in span] == [
        ("Gale", "card-gale"),
        ("Safe Havens", "card-safe-haven"),
    ]
    cells = [plain(cell) for cell in runs_in([table])]
    assert (cells[:3], cells[7:10], len(cells)) == (["Name", "Qty", "Type"], ["Gale", "4", "Storm"], 3 * 7)


@pytest.mark.parametrize(
    ("faces", "sides", "rolls"),
    [
        (
            "[blank, Sail, sail, 2 sails, sail x2, storm]",
            6,
            {"1": "blank", "2–3": "Sail", "4–5": "2 Sail", "6": "storm"},
        ),
        ("[hit, hit + miss, 0]", 6, {"1–2": "hit", "3–4": "hit + miss", "5–6": "0"}),
        ("[a, a, a, a, b, b, c]", 8, {"1–4": "a", "5–6": "b", "7": "c", "8": "Roll again."}),
    ],
)
def test_an_ordinary_die_stands_in_for_a_games_own(tmp_path, faces, sides, rolls):
    (die,) = with_cards(tmp_path, "Name\nGale\n", f"---\ndice:\n  wind: {faces}\n---\nHi.").rulebook.own.dice
    assert (die.ordinary_sides, {roll.numbers: roll.words for roll in die.rolls}) == (sides, rolls)
