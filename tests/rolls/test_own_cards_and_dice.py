"""Questions by name, against every hand and every roll."""

from fractions import Fraction
from itertools import combinations, permutations, product

import pytest

import fieldmanual
from folders import write

CARDS = [
    ("Gale", 3, "Storm", 4, 2, "Lose a sail."),
    ("Squall", 2, "Storm", 2, "", "Roll again."),
    ("Safe Haven", 3, "Port", 0, 2, "Ignore a Storm."),
    ("Wind and Rain", 1, "Storm", 3, 1, "Roll twice."),
    ("Old Pilot", 2, "Crew", -1, 3, "Gain a sail."),
]
DECK = [
    {"name": name, "type": kind, "strength": strength, "cost": cost or 0, "text": text}
    for name, copies, kind, strength, cost, text in CARDS
    for _ in range(copies)
]
WIND = [[], ["sail"], ["sail"], ["sail", "sail"], ["sail", "storm"], ["storm"]]
LUCK = [0, 0, 1, 3]
RULES = """---
dice:
  wind: [blank, sail, sail, 2 sail, sail + storm, storm]
  luck: [0, 0, 1, 3]
---
Sail."""


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    cards = "Name,Qty,Type,Strength,Cost,Text\n" + "".join(",".join(map(str, row)) + "\n" for row in CARDS)
    files = {"rules.md": RULES, "cards.csv": cards, "cards-events.csv": "Name,Qty,Harm\nFlood,1,5\nDrought,3,1\n"}
    folder = write(tmp_path_factory.mktemp("own"), files)
    return lambda question, **more: fieldmanual.dice(question, game=folder, **more)


def mean(values):
    values = list(values)
    return str(Fraction(sum(values), len(values)))


def number(hand, **wanted):
    return sum(all(card[column] == value for column, value in wanted.items()) for card in hand)


@pytest.mark.parametrize(
    ("question", "holds"),
    [
        ("4 cards has 2 Storm", lambda hand: number(hand, type="Storm") >= 2),
        (
            "4 cards has 2 storms and no crew",
            lambda hand: number(hand, type="Storm") > 1 and not number(hand, type="Crew"),
        ),
        (
            "4 cards has 3 Storm and 1 Gale",
            lambda hand: number(hand, type="Storm") >= 3 and number(hand, name="Gale") > 0,
        ),
        (
            '4 cards has exactly 1 Safe Haven or 1 "Wind and Rain"',
            lambda hand: number(hand, name="Safe Haven") == 1 or number(hand, name="Wind and Rain") > 0,
        ),
        ("4 cards has 1 Text:Storm", lambda hand: number(hand, name="Safe Haven") > 0),
        ("4 cards has 2 sail", lambda hand: sum("sail" in card["text"] for card in hand) >= 2),
        ("4 cards has 2 strength>=3", lambda hand: sum(card["strength"] >= 3 for card in hand) >= 2),
        ("4 cards.strength >= 9", lambda hand: sum(card["strength"] for card in hand) >= 9),
        ("4 cards.cost has 3 alike", lambda hand: any(number(hand, cost=cost) >= 3 for cost in range(4))),
        ("4 cards has 3 alike", lambda hand: any(number(hand, name=row[0]) >= 3 for row in CARDS)),
    ],
)
def test_a_hand(ask, question, holds):
    assert ask(question)["chance"] == mean(map(holds, combinations(DECK, 4)))


def test_the_numbers_on_cards(ask):
    assert ask("card.cost")["mean"] == mean(card["cost"] for card in DECK)
    assert ask("d6 > card.Strength")["chance"] == mean(die > card["strength"] for die in range(1, 7) for card in DECK)
    pairs = permutations(DECK, 2)
    assert ask("card.strength > card.cost")["chance"] == mean(one["strength"] > other["cost"] for one, other in pairs)
    assert (ask("events.harm")["mean"], ask("2 events has 1 Flood")["chance"]) == ("2", "1/2")


def test_the_games_own_dice(ask):
    rolls = [[symbol for face in faces for symbol in face] for faces in product(WIND, repeat=3)]
    assert ask("3 wind has 3 sails")["chance"] == mean(roll.count("sail") >= 3 for roll in rolls)
    assert ask("3 wind has 2 sail and no storm")["chance"] == mean(
        roll.count("sail") >= 2 and "storm" not in roll for roll in rolls
    )
    assert ask("3 wind.sail")["mean"] == mean(roll.count("sail") for roll in rolls)
    assert ask("3 luck >= 4")["chance"] == mean(sum(roll) >= 4 for roll in product(LUCK, repeat=3))
    # Each die has two tries at one of its two storms.
    assert ask("2 wind has 2 storm in 2 rolls")["chance"] == str((1 - Fraction(4, 6) ** 2) ** 2)
    assert ask("2 wind has 2 storm in 2 rolls", rolled="storm, blank")["chance_after"] == "1/3"


@pytest.mark.parametrize(
    ("question", "chance"), [("5 cards has 2 Storm", "5401/7917"), ("5 cards has 2 Storm and 1 Port", "41305/71253")]
)
def test_the_reference_hands(tmp_path, question, chance):
    folder = write(tmp_path, {"rules.md": "Sail.", "cards.csv": "Name,Qty\nStorm,12\nPort,10\nOther,8\n"})
    assert fieldmanual.dice(question, game=folder)["chance"] == chance


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ("4 cards has 1 Sqall", 'Did you mean "Squall"'),
        ("card.strenght", 'Did you mean "Strength"'),
        ("card.type", "not a whole number"),
        ("card > 2", "Say which number"),
        ("3 wind > 2", "which symbol to count"),
        ("3 wind has 1 anchor", "these dice show"),
        ("card.strength > events.harm", "one deck"),
    ],
)
def test_a_question_that_cannot_be_answered_says_why(ask, question, message):
    with pytest.raises(ValueError, match=message):
        ask(question)


def test_a_word_in_two_columns_is_refused(tmp_path):
    folder = write(tmp_path, {"rules.md": "Sail.", "cards.csv": "Name,Type,Weak to\nA,Fire,Ice\nB,Ice,Fire\n"})
    with pytest.raises(ValueError, match='Type:Fire or "Weak to":Fire'):
        fieldmanual.dice("1 card has 1 Fire", game=folder)
