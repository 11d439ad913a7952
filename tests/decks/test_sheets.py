"""A list of cards, as people save and mistype it."""

import csv
import io

import openpyxl
import pytest
import xlsxwriter

from folders import read, with_cards

ROWS = [
    ["Name", "Qty", "Type", "Strength", "Text"],
    ["Gale", 4, "Storm", 4, "Lose one, or two; then rest."],
    ["Café", 6, "Port", -2, 'Say "hello".\nThen draw.'],
]
CARDS = [
    ("Gale", 4, {"type": "Storm", "strength": 4, "text": "Lose one, or two; then rest."}),
    ("Café", 6, {"type": "Port", "strength": -2, "text": 'Say "hello".\nThen draw.'}),
]


def as_csv(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def as_xlsx(**sheets):
    """A cell that is a pair is a formula and its value."""
    out = io.BytesIO()
    with xlsxwriter.Workbook(out) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for down, row in enumerate(rows):
                for across, cell in enumerate(row):
                    formula, value = cell if isinstance(cell, tuple) else (None, cell)
                    sheet.write_formula(down, across, formula, None, value) if formula else sheet.write(
                        down, across, cell
                    )
    return out.getvalue()


def cards_of(game):
    def columns(card):
        return {head.lower(): cell for head, cell in card["columns"].items() if head.lower() in CARDS[0][2]}

    return [(card["name"], card["copies"], columns(card)) for card in game.components["cards"]]


SAVED = {
    "plainly": as_csv(ROWS),
    "with semicolons": as_csv(ROWS, delimiter=";"),
    "with tabs, in UTF-16": as_csv(ROWS, delimiter="\t").encode("utf-16"),
    "with a byte-order mark": as_csv(ROWS).encode("utf-8-sig"),
    "with its accents apart": as_csv(ROWS).replace("é", "e\u0301"),
    "under a title": as_csv([["Storm Coast, second draft"], [], *ROWS], delimiter=";"),
    "with empty rows and columns": as_csv([["", *row, ""] for row in (ROWS[0], [""] * 5, ROWS[1], [], ROWS[2])]),
    "in capitals, with other headings": as_csv([[" TITLE ", "COPIES", "TYPE", "strength", "TEXT"], *ROWS[1:]]),
    "with a longer heading for its copies": as_csv([["Card Name", "# Copies", *ROWS[0][2:]], *ROWS[1:]]),
    "with its name last": as_csv([[*row[1:], row[0]] for row in ROWS]),
    "with no column called Name": as_csv([["Weather", *ROWS[0][1:]], *ROWS[1:]]),
    "with repeated rows": as_csv([ROWS[0], *[["Gale", "", *ROWS[1][2:]]] * 2, ROWS[2], ["gale", 2, *ROWS[1][2:]]]),
    "with a total": as_csv([*ROWS, ["Total", 10, "", "", ""]]),
    "with a card that is cut": as_csv([*ROWS, ["Calm", 0, "Storm", 0, "Nothing."]]),
    "with decimals and wide digits": as_csv([ROWS[0], ["Gale", "4.0", "Storm", "４", ROWS[1][4]], ROWS[2]]),
    "in a fence": f"```csv\n{as_csv(ROWS)}```\n",
}


@pytest.mark.parametrize("how", SAVED)
def test_a_list_is_the_same_however_it_was_saved(tmp_path, how):
    assert cards_of(with_cards(tmp_path, SAVED[how])) == CARDS


def test_a_workbook_gives_the_values_of_its_formulas(tmp_path):
    rows = [["Second draft"], [], ROWS[0], ["Gale", ("=2*2", 4), *ROWS[1][2:]], ROWS[2]]
    game = read(tmp_path, "Cards.", cards_xlsx=as_xlsx(Notes=[["Think again"]], Cards=rows))
    assert cards_of(game) == CARDS
    assert 'It leaves out "Notes".' in "".join(game.report)


def test_a_formula_that_was_never_worked_out_is_refused(tmp_path):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in (ROWS[0], ["Gale", "=2*2"]):
        book.active.append(row)
    book.save(out)
    with pytest.raises(ValueError, match=r"cards\.xlsx, row 2, column B \(Qty\): .*without its value"):
        read(tmp_path, "Cards.", cards_xlsx=out.getvalue())


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        (as_csv(ROWS).encode("cp1252"), "not Unicode.*CSV UTF-8"),
        ("Name,Qty\nGale,2\n\nCalm,some\n", r'row 4, column B \(Qty\): the copies are a whole number.*"some"'),
        ("Name,Qty\nGale,2.5\n", r"row 2, column B \(Qty\)"),
        ("Name,Qty\nGale,-1\n", r"row 2, column B \(Qty\)"),
        ('Name,Text\nGale,"Two\nlines"\nCalm,Wait, then go\n', "row 3, column C: this row has more cells"),
        ('Name,Text\nGale,"Never closed\nCalm,Wait\n', "row 2: a quote is never closed"),
        ("Name,Cost,cost\nGale,1,2\n", 'row 1, column C: column B is called "Cost" too'),
        ("Name,Qty,Count\nGale,1,2\n", "Qty or Count could give the copies"),
        ("Name,Cost\nGale,#REF!\n", r"row 2, column B \(Cost\): .*#REF!"),
        ("Name,Text\nGale,Lose {{ lots }}.\n", r'row 2, column B \(Text\): .*no setting "lots"'),
        ("Name\nAjani, the Great\nGale\n", "row 2, column B: this row has more cells"),
        ("Name,Qty\n", "no cards yet"),
        ("Name\n" + "".join(f"Card {at}\n" for at in range(2001)), "row 2002.*2,000 different cards"),
        ("Name,Qty\n" + "".join(f"Card {at},1000\n" for at in range(6)), "row 7.*5,000 cards in all"),
    ],
    ids=lambda each: str(each)[:30],
)
def test_a_mistake_names_its_place(tmp_path, cards, message):
    with pytest.raises(ValueError, match=rf"cards\.csv.*{message}"):
        with_cards(tmp_path, cards)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"cards.xlsx": as_xlsx(Cards=ROWS)}, "list the same deck"),
        ({"cards-events.xlsx": b"Name\nFlood\n"}, "cannot be read as an XLSX file"),
        ({"rules.md": "---\ncards: {corner: Strenght}\n---\nHi."}, 'line 2: .*Did you mean "Strength"'),
        ({"rules.md": "---\nlayout: page\ncards: {hide: [Text}\n---\nHi."}, r"rules\.md, line 3"),
        ({"rules.md": "---\nlayout: page\ncards: {size: huge}\n---\nHi."}, "poker, mini, tarot or square"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_what_could_mean_two_things_or_nothing_is_refused(tmp_path, files, message):
    with pytest.raises(ValueError, match=message):
        with_cards(tmp_path, as_csv(ROWS), files=files)


def test_cards_that_share_a_name_are_both_kept(tmp_path):
    cards = with_cards(tmp_path, "Name,Cost\nGale,1\nGale,2\nGale,1\n").components["cards"]
    assert [(card["name"], card["title"], card["copies"]) for card in cards] == [
        ("Gale", "Gale", 2),
        ("Gale (2)", "Gale", 1),
    ]


def test_a_folder_from_before_there_were_cards_builds_as_it_did(tmp_path):
    rules = "---\ncards: 54\ndice: 2d6\nsettings: {count: 7}\n---\nTake {{ count }}."
    game = read(tmp_path, rules)
    assert [("cards is ignored" in line, "dice is ignored" in line) for line in game.report] == [
        (True, False),
        (False, True),
    ]
    assert not game.flaws
    assert "Take 7." in str(with_cards(tmp_path, as_csv(ROWS), rules).rulebook.before_minute)
    assert not with_cards(tmp_path, b"\xff not cards", "---\ncards: false\n---\nHi.").components["cards"]


def test_a_hidden_column_is_not_published(tmp_path):
    cards = "Name,Cost,Notes,Designer’s notes\nGale,1,Too strong,Too strong\n"
    game = with_cards(tmp_path, cards, "---\ncards: {hide: notes}\n---\nHi.")
    assert "Too strong" not in str([game.components, game.rulebook])
    assert game.components["cards"][0]["columns"] == {"Name": "Gale", "Cost": 1}
