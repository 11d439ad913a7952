"""Reads the PDFs back."""

import io
import re
import zipfile
from fractions import Fraction
from itertools import combinations, pairwise

import pdfplumber
import pytest
from pypdf import PdfReader
from pypdf.generic import DictionaryObject

from fieldmanual import odds
from fieldmanual.builtin.generals_gamble.settings import CardValues, GambleRules
from fieldmanual.builtin.generals_gamble.studies import book_writer, measures
from fieldmanual.builtin.veterans_of_war.settings import VeteransRules
from fieldmanual.builtin.war_of_1812.settings import WarRules
from fieldmanual.edition.edition import Edition
from fieldmanual.edition.house_rules import HouseRules, differences
from fieldmanual.graphics.lettering import needs_system_fonts
from fieldmanual.loading.load import load_games
from fieldmanual.paper import kit
from fieldmanual.paper.pdf import make_pdf
from fieldmanual.paper.pieces import catalogue
from fieldmanual.paper.round_robin import round_robin, starters
from fieldmanual.site.generate import print_kit
from fieldmanual.text.words import percent
from samples import CLUB_TITLE, sheets_of, without_studies
from tests.support.pdfs import Box, read_pdf

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARD_SHEETS = ["reference-cards", "reference-cards-veterans-of-war", "war-cards", "odds-deck"]
VARIANTS = {"-dig-in-": "Dig In", "-skirmish-": "Skirmish"}
both_papers = pytest.mark.parametrize("paper", PAPERS)


def pages_of(site, name):
    return read_pdf(site / f"print/{name}.pdf")


def texts_of(site, name):
    return [squeezed(page.text) for page in pages_of(site, name)]


def fonts_in(holder):
    """Of a page, and of whatever is placed on it."""
    resources = holder.get("/Resources", DictionaryObject()).get_object()
    fonts, placed = (resources.get(key, DictionaryObject()).get_object().values() for key in ("/Font", "/XObject"))
    return {font["/BaseFont"] for font in fonts}.union(*(fonts_in(each.get_object()) for each in placed))


def squeezed(text):
    return "".join(text.split())


def text_of(letters):
    return "".join(letter.text for letter in letters)


def cuts(page):
    """The grid, in mm, as the short marks on a front draw it."""
    marks = [line for line in page.lines() if round(max(line.width, line.height) / MM, 2) in (4, 6)]
    across = {round(mark.left / MM, 1) for mark in marks if mark.width < 0.01}
    return sorted(across), sorted({round(mark.top / MM, 1) for mark in marks if mark.height < 0.01})


def letters_within(page, *edges):
    """The edges are in mm."""
    box = Box(*(MM * edge for edge in edges))
    return [letter for letter in page.letters() if box.holds(letter.box)]


def card_at(page, across, down, column, row):
    return letters_within(page, across[column], down[row], across[column + 1], down[row + 1])


@pytest.mark.parametrize(("which", "paper"), [("site", "a4"), ("club_site", "letter")])
def test_every_piece_fits_its_paper_and_says_what_it_is(request, which, paper):
    site = request.getfixturevalue(which)
    edition = re.search(r"\w+ rules, edition \w+", (site / "index.html").read_text(encoding="utf-8"))[0]
    names = [path.stem for path in site.glob(f"print/*-{paper}.pdf")]
    single = [f"{name}.pdf" for name in names if not name.startswith(("tonight", "club-night"))]
    zipped = zipfile.ZipFile(site / f"print/kit-{paper}.zip").namelist()
    assert sorted(zipped) == sorted([*single, "odds-deck-print-shop.pdf"])
    for name in names:
        reader = PdfReader(site / f"print/{name}.pdf")
        assert reader.metadata.title.startswith(CLUB_TITLE if which == "club_site" else "Field Manual")
        assert reader.root_object["/Lang"] == "en"
        assert (b"pdfuaid:part" in reader.xmp_metadata.stream.get_data()) == ("booklet" not in name), name
        pages = pages_of(site, name)
        variant = next((title for end, title in VARIANTS.items() if end in name), "")
        assert squeezed(edition.replace("Original", variant or "Original")) in squeezed(pages[0].text), name
        fonts = set().union(*map(fonts_in, reader.pages))
        assert fonts and all(re.match(r"/[A-Z]{6}\+", font) for font in fonts), "only embedded subsets"
        for page in pages[:2] if "odds-deck" in name else pages[:6] if "club-night" in name else pages:
            assert sorted((page.width / MM, page.height / MM)) == pytest.approx(PAPERS[paper], abs=0.01)
            letters, printable = list(page.letters()), page.inside(6 * MM)
            least = 18 if "one-page" in name else 16 if "large" in name else 7
            assert [each for each in letters if each.size < least - 0.01 or not printable.holds(each.box)] == [], name
        if name.startswith(("cheat-sheet", "one-page", "player-card")):
            assert len(pages) <= (3 if "large" in name else 1), name
        if name.startswith("one-page"):
            (drawn,) = pdfplumber.open(site / f"print/{name}.pdf").pages
            filled = [shape for shape in drawn.rects + drawn.curves if shape["fill"] and shape["height"] > 2 * MM]
            assert max(shape["width"] for shape in filled) < 50 * MM, f"{name}: nothing wider than a card is shaded"


@both_papers
@pytest.mark.parametrize("name", CARD_SHEETS)
def test_cards_are_poker_size_on_one_grid_with_a_ruler_and_nothing_near_a_cut(site, name, paper):
    pages = pages_of(site, f"{name}-{paper}")
    across, down = cuts(pages[0])
    assert [b - a for a, b in pairwise(across)] == pytest.approx([88] * 2, abs=0.11)
    assert [b - a for a, b in pairwise(down)] == pytest.approx([63] * 4, abs=0.11)
    assert all(cuts(front) == (across, down) for front in pages[::2])
    for page in [*pages, *pages_of(site, f"{name}-fold-{paper}")]:
        assert any(line.height == pytest.approx(100 * MM) for line in page.lines())
        boxes = [letter.box for letter in letters_within(page, across[0], down[0], across[-1], down[-1])]
        assert all(abs(side / MM - cut) >= 3 for box in boxes for side in (box.left, box.right) for cut in across)
        assert all(abs(side / MM - cut) >= 3 for box in boxes for side in (box.top, box.bottom) for cut in down)


@both_papers
@pytest.mark.parametrize(("which", "offset"), [("site", (0, 0)), ("club_site", (2, -1))])
def test_each_back_lies_behind_its_front_when_flipped_on_the_long_edge(request, which, offset, paper):
    front, back = pages_of(request.getfixturevalue(which), f"reference-cards-{paper}")
    grid = cuts(front)
    for column, row, titles in [(0, 0, ("YOURTURN", "BEFOREYOUROLL")), (1, 0, ("FACE-DOWN", "WHEREDOTHEYGO"))]:
        faces = card_at(front, *grid, column, row), card_at(back, *grid, 1 - column, row)
        assert all(title in text_of(face) for title, face in zip(titles, faces))
        # Both faces start their heading in the same corner, so the two starts mirror each other.
        (x, y), (back_x, back_y) = (face[0].origin for face in faces)
        middle = MM * (grid[1][row] + grid[1][row + 1]) / 2
        assert (back_x - (front.width - x)) / MM == pytest.approx(offset[0], abs=0.15)
        assert (y + back_y - 2 * middle) / MM == pytest.approx(offset[1], abs=0.15)


def test_printed_odds_are_the_computed_ones(site):
    def chances(card, places=1):
        return [percent(Fraction(chance), places) for chance in odds(card)["remove"].values()]

    reader = PdfReader(site / "print/odds-deck-print-shop.pdf")
    assert len(reader.pages) == 55
    assert [float(side) / MM for side in reader.pages[0].trimbox] == pytest.approx([3, 3, 66, 91], abs=0.01)
    assert [float(side) / MM for side in reader.pages[-1].mediabox] == pytest.approx([0, 0, 69, 94], abs=0.01)
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    (sheet,), cards = texts_of(site, "cheat-sheet-generals-gamble-a4"), texts_of(site, "reference-cards-a4")
    (player_card,) = texts_of(site, "player-card-generals-gamble-a4")
    for rank, face in zip(ranks * 4 + ["Joker"] * 2, texts_of(site, "odds-deck-print-shop")):
        assert all(figure in face for figure in on_a_card(chances(rank, 0)))
        defended = [on_a_card(chances(f"{rank}+{die}", 0))[-1] for die in range(1, 7)]
        assert "".join(["+1+2+3", *defended[:3], "+4+5+6", *defended[3:]]) in face
        assert rank + "".join(on_a_card(chances(rank, 0))) in cards[1]
        assert player_card.count(rank + "".join(on_a_card(chances(rank, 0)))) >= 4
    targets = [*ranks, "K+1", "Joker", "K+3", "K+4", "K+5"]
    assert "3dice" + "".join(on_a_card([chances(card, 0)[-1] for card in targets])) in sheet
    totals = [percent(Fraction(odds("?", total=total)["total"]["remove"]), 0) for total in range(1, 17)]
    assert "".join(on_a_card(totals)) in sheet
    assert "".join(f"{total}{figure}" for total, figure in enumerate(on_a_card(totals[:15]), 1)) in cards[0]


def on_a_card(figures):
    return ["–" if figure == "0%" else figure.removesuffix("%") for figure in figures]


def test_the_print_shop_file_has_a_bleed_box_and_a_card_carries_no_edition(site):
    for page in PdfReader(site / "print/odds-deck-print-shop.pdf").pages:
        assert [float(side) / MM for side in page["/BleedBox"]] == pytest.approx([0, 0, 69, 94], abs=0.01)
    assert b"/Info" in (site / "print/odds-deck-print-shop.pdf").read_bytes().rpartition(b"trailer")[2]
    for page in pages_of(site, "reference-cards-a4"):
        across, down = cuts(pages_of(site, "reference-cards-a4")[0])
        inside = letters_within(page, across[0], down[0], across[-1], down[-1])
        assert ("edition" in page.text, "edition" in text_of(inside)) == (True, False)


@pytest.mark.parametrize("which", ["site", "club_site"])
@both_papers
def test_a_pack_is_on_the_print_page_and_holds_its_sheets_in_order(request, which, paper):
    site = request.getfixturevalue(which)
    page = (site / "print.html").read_text(encoding="utf-8")
    for path in [*site.glob(f"print/tonight-*-{paper}.pdf"), site / f"print/club-night-{paper}.pdf"]:
        sheets = len(PdfReader(path).pages)
        assert f"print/{path.name}" in page
        assert sheets == 2 or "club" in path.name
        assert all(each.mediabox.width < each.mediabox.height for each in PdfReader(path).pages)
    texts = texts_of(site, f"club-night-{paper}")
    table = ["ATTHISTABLE", "SETTINGUP", "HOWTOPLAY", *["Game7"] * 2]
    assert all(wanted in text for wanted, text in zip(["ROUNDROBINFOR8", *table * 4], texts, strict=True))
    assert "General’sGamble" in texts[1]
    assert "wonthetoss" in texts[0]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("generals-gamble", ["Dealfive", "Rolloff", "ORDEFEND", "upto18", "Thelastplayerwithcardswins"]),
        ("generals-gamble-dig-in", ["DIGIN", "upto14,untilitfalls"]),
        ("generals-gamble-skirmish", ["SKIRMISH", "Dealthree"]),
        ("veterans-of-war", ["Splitthedeck", "retire13cards"]),
        ("war-of-1812", ["YankForcewins", "BrianTrain"]),
    ],
)
def test_everyone_gets_the_same_complete_card(site, name, words):
    (page,) = pages_of(site, f"player-card-{name}-letter")
    across = [page.width / MM / 2 + step * 88 for step in (-1, 0, 1)]
    down = [page.height / MM / 2 + step * 63 for step in range(-2, 3)]
    (front,), (back,) = ({text_of(card_at(page, across, down, side, row)) for row in range(4)} for side in (0, 1))
    assert [each for each in words if each not in front] == []
    assert "YOURCHANCES" in back


def test_a_variant_has_its_own_rulebook(site):
    text = "".join(texts_of(site, "rulebook-generals-gamble-dig-in-a4"))
    assert ("theattackerwinsthetie" in text, "roll-off" in text, "6players:about45minutes" in text) == (
        True,
        False,
        True,
    )


@pytest.mark.parametrize("sides", [8, 20])
def test_no_defense_die_is_left_out_of_a_printed_table(monkeypatch, sides):
    monkeypatch.setattr(book_writer, "can_write", lambda _: False)
    rules = GambleRules(sides=sides, cap=3 * sides)
    for piece in ("rulebook-generals-gamble", "odds-deck-print-shop"):
        pages = read_pdf(typeset(HouseRules(sections=(rules,)), piece))
        text = " ".join(page.text for page in (pages[:1] if "deck" in piece else pages))
        assert {int(die) for die in re.findall(r"\+(\d+)", text)} >= set(range(1, sides + 1)), piece


@both_papers
def test_the_booklet_reads_in_order_once_folded(site, paper):
    sides = pages_of(site, f"rulebook-booklet-{paper}")

    def number(side, half):
        width, height = side.width / MM / 2, side.height / MM
        foot = letters_within(side, half * width, height - 18, (half + 1) * width, height)
        # The number ends the line, and stands well apart from the words before it.
        last = [letter for letter in foot if letter.box.left > foot[-1].box.right - 4 * MM]
        return int(text_of(last)) if foot else None

    inwards = [number(side, 1 - at % 2) for at, side in enumerate(sides)]
    outwards = [number(side, at % 2) for at, side in enumerate(sides)][::-1]
    cover, *read = inwards + outwards
    numbered = [page for page in read if page]
    assert (len(sides) % 2, cover) == (0, None)
    assert read[: len(numbered)] == list(range(2, len(numbered) + 2))
    assert len(read) - len(numbered) < 4


def test_the_rulebook_has_bookmarks_the_sites_numbers_and_true_page_references(site):
    reader = PdfReader(site / "print/rulebook-a4.pdf")
    titles = [mark.title for mark in reader.outline if not isinstance(mark, list)]
    assert titles == ["General’s Gamble", "Veterans of War", "The Second War of 1812", "Index"]
    texts = texts_of(site, "rulebook-a4")
    headings = {}
    for page in site.glob("*/rules.html"):
        for number, title in re.findall(r'this rule">([\d.]+)<svg.*?</a> ([^<]+)', page.read_text(encoding="utf-8")):
            headings.setdefault(number, []).append(squeezed(f"{number}{title}."))
    assert len(headings) >= 21
    assert all(heading in "".join(texts) for same in headings.values() for heading in same)
    references = re.findall(r"rule(\d\.\d),page(\d+)", "".join(texts))
    assert len(references) > 30
    assert all(any(heading in texts[int(page) - 1] for heading in headings[number]) for number, page in references)


def test_brian_train_is_credited_wherever_his_game_is_printed(site):
    for name in (
        "war-cards-a4",
        "war-cards-fold-a4",
        "cheat-sheet-war-of-1812-a4",
        "cheat-sheet-war-of-1812-large-a4",
        "rulebook-a4",
        "one-page-war-of-1812-a4",
    ):
        assert "BrianTrain" in "".join(texts_of(site, name))


def test_the_title_is_printed_as_typed_and_every_piece_links_to_the_odds(club_site):
    assert squeezed(CLUB_TITLE) in texts_of(club_site, "table-sign-a4")[0]
    for path in club_site.glob("print/*-a4.pdf"):
        # Imposing keeps the code's picture but not its link.
        assert b"https://example.org/club/" in path.read_bytes() or "booklet" in path.name, path.name


@pytest.mark.parametrize("players", range(4, 9))
def test_in_a_round_robin_everyone_meets_everyone_once(players):
    rounds = round_robin(players)
    assert all(sorted(seat for pair in pairs for seat in pair) == list(range(1, players + 1)) for pairs in rounds)
    assert sorted(tuple(p) for pairs in rounds for p in pairs if p[1:]) == list(combinations(range(1, players + 1), 2))
    starts = [pair[0] for pairs in starters(rounds) for pair in pairs if pair[1:]]
    assert all(abs(starts.count(seat) - (players - 1) / 2) <= 0.5 for seat in range(1, players + 1))


def typeset(rules, piece_id, paper="a4", games=None):
    sheets = sheets_of(Edition(rules, "abcdef0"), games or without_studies(rules))
    return make_pdf(next(piece for piece in catalogue(sheets) if piece.id == piece_id), paper, sheets.heading())


@pytest.mark.parametrize("piece_id", ["reference-cards", "cheat-sheet-generals-gamble", "one-page-generals-gamble"])
def test_content_that_would_overflow_fails_the_build(piece_id):
    games = without_studies(HouseRules())
    rulebook = games[0].rulebook
    rulebook.captions["attack"] *= 200
    rulebook.sections[0].rules[2].brief.extend(rulebook.captions["attack"] * 3)
    rulebook.one_page.steps[0].words.extend(rulebook.captions["attack"])
    with pytest.raises(ValueError, match="overflows"):
        typeset(HouseRules(), piece_id, games=games)


def test_the_largest_rules_with_the_longest_title_and_address_still_fit(monkeypatch):
    monkeypatch.setattr(measures, "strategy", lambda *_: "the kit does not print it")
    largest = GambleRules(6, 6, 20, 140, "attacker", "one-attack", 4, 4, 112, CardValues(100, 105, 110, 115, 120))
    rules = HouseRules("W" * 120, "https://example.org/" + "x" * 179 + "/", sections=(largest,))
    monkeypatch.setattr(kit, "preview_png", lambda _: b"")
    made = print_kit(Edition(rules, "abcdef0"), load_games(rules))
    assert len(PdfReader(io.BytesIO(made.files["print/odds-deck-print-shop.pdf"])).pages) == 57


@pytest.mark.parametrize("letters", [10, 60, 120])
def test_the_table_sign_fits_a_wide_title_above_every_change(letters):
    gamble = GambleRules(4, 1, 8, 22, "attacker", "until-removed", 2, 3, 4, CardValues(14, 12, 13, 15, 20))
    title = "WWWW " * (letters // 5 - 1) + "WWWWW"
    rules = HouseRules(title, "https://example.org/", sections=(gamble, VeteransRules(7), WarRules(20, "once")))
    for paper in kit.PAPERS:
        (page,) = read_pdf(typeset(rules, "table-sign", paper))
        assert all(squeezed(change.text) in squeezed(page.text) for change in differences(rules))


def test_a_letter_that_no_font_has_is_refused_not_printed_blank():
    with pytest.raises(ValueError, match="no font"):
        needs_system_fonts("Club \U00013460\U0001e4d0")


def test_a_variants_rulebook_leaves_out_unused_rules_and_keeps_its_numbers(site):
    def numbers(page):
        text = (site / f"generals-gamble/{page}.html").read_text(encoding="utf-8")
        return dict(re.findall(r'<h3 id="([\w-]+)"><a[^>]*>(\d+\.\d+)', text)), text

    (original, _), (skirmish, page) = numbers("rules"), numbers("skirmish")
    assert skirmish.items() < original.items()
    assert {"defend-place", "cap"} <= original.keys() - skirmish.keys()
    assert all(f'id="{anchor}"' in page for anchor in original)
    printed = "".join(texts_of(site, "rulebook-generals-gamble-skirmish-a4"))
    assert not any(each in printed + page for each in ("Notused", "Not used", "Rolltodefend"))
    assert f"{original['end']}Thelastcard" in printed


@both_papers
def test_the_booklet_has_no_blank_page(site, paper):
    for sheet in pages_of(site, f"rulebook-booklet-{paper}"):
        assert {letter.box.left < sheet.width / 2 for letter in sheet.letters()} == {True, False}
