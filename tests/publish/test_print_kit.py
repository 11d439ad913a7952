"""Reads the PDFs back."""

import io
import re
import zipfile
from fractions import Fraction
from itertools import combinations, pairwise

import pdfplumber
import pytest
from pypdf import PdfReader

from fieldmanual import odds
from fieldmanual.games.house_rules import CardValues, GambleRules, HouseRules
from fieldmanual.publish import kit
from fieldmanual.publish.content import content_for
from fieldmanual.publish.edition import Edition
from fieldmanual.publish.kit.material import Material, round_robin
from fieldmanual.publish.kit.pieces import catalogue
from fieldmanual.publish.rulebook import load_rulebooks
from fieldmanual.tables import gamble_studies
from fieldmanual.words import percent
from samples import CLUB_TITLE

MM = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARD_SHEETS = ["reference-cards", "war-cards", "odds-deck"]
both_papers = pytest.mark.parametrize("paper", PAPERS)


def pages_of(site, name):
    return pdfplumber.open(io.BytesIO((site / f"print/{name}.pdf").read_bytes())).pages


def squeezed(text):
    return "".join(text.split())


def text_of(thing):
    """In the order it was set, which also works for cards that lie on their sides."""
    return squeezed("".join(char["text"] for char in thing.chars))


def cuts(page):
    """The grid, in mm, as the short marks on a front draw it."""
    marks = [line for line in page.lines if round(max(line["width"], line["height"]) / MM, 2) in (4, 6)]
    across = {round(mark["x0"] / MM, 1) for mark in marks if mark["width"] < 0.01}
    return sorted(across), sorted({round(mark["top"] / MM, 1) for mark in marks if mark["height"] < 0.01})


def edition_line(face):
    return re.match(r".*?edition \w{7}", "".join(char["text"] for char in face.chars))[0]


def card_at(page, across, down, column, row):
    return page.within_bbox([MM * edge for edge in (across[column], down[row], across[column + 1], down[row + 1])])


@pytest.mark.parametrize("which", ["site", "club_site"])
@both_papers
def test_every_piece_fits_its_paper_and_says_what_it_is(request, which, paper):
    site = request.getfixturevalue(which)
    edition = re.search(r"\w+ rules, edition \w+", (site / "index.html").read_text(encoding="utf-8"))[0]
    names = [path.stem for path in site.glob(f"print/*-{paper}.pdf")]
    assert len(zipfile.ZipFile(site / f"print/kit-{paper}.zip").namelist()) == len(names) + 1 == 21
    for name in names:
        reader = PdfReader(site / f"print/{name}.pdf")
        assert reader.metadata.title.startswith(CLUB_TITLE if which == "club_site" else "Field Manual")
        assert reader.root_object["/Lang"] == "en"
        pages = pages_of(site, name)
        assert squeezed(edition) in text_of(pages[0]), name
        for page in pages[:2] if "odds-deck" in name else pages:
            assert sorted((page.width / MM, page.height / MM)) == pytest.approx(PAPERS[paper], abs=0.01)
            for char in page.chars:
                assert re.match(r"[A-Z]{6}\+", char["fontname"]), "only embedded subsets"
                size = char["size"] if abs(char["matrix"][0]) > 0.5 else char["width"]
                assert size >= (16 if "large" in name else 7) - 0.01, name
                assert min(char["x0"], char["top"], page.width - char["x1"], page.height - char["bottom"]) >= 6 * MM, (
                    name
                )
        assert len(pages) == 1 or "cheat-sheet" not in name or "large" in name


@both_papers
@pytest.mark.parametrize("name", CARD_SHEETS)
def test_cards_are_poker_size_on_one_grid_with_a_ruler_and_nothing_near_a_cut(site, name, paper):
    pages = pages_of(site, f"{name}-{paper}")
    across, down = cuts(pages[0])
    assert [b - a for a, b in pairwise(across)] == pytest.approx([88] * 2, abs=0.11)
    assert [b - a for a, b in pairwise(down)] == pytest.approx([63] * 4, abs=0.11)
    assert all(cuts(front) == (across, down) for front in pages[::2])
    for page in [*pages, *pages_of(site, f"{name}-fold-{paper}")]:
        assert any(line["height"] == pytest.approx(100 * MM) for line in page.lines)
        for char in page.within_bbox([MM * edge for edge in (across[0], down[0], across[-1], down[-1])]).chars:
            assert all(abs(char[side] / MM - cut) >= 3 for side in ("x0", "x1") for cut in across)
            assert all(abs(char[side] / MM - cut) >= 3 for side in ("top", "bottom") for cut in down)


@both_papers
@pytest.mark.parametrize(("which", "offset"), [("site", (0, 0)), ("club_site", (2, -1))])
def test_each_back_lies_behind_its_front_when_flipped_on_the_long_edge(request, which, offset, paper):
    front, back = pages_of(request.getfixturevalue(which), f"reference-cards-{paper}")
    grid = cuts(front)
    for column, row, titles in [(0, 0, ("Theturn", "Beforetheroll")), (1, 1, ("Sequenceofplay", "Tips"))]:
        faces = card_at(front, *grid, column, row), card_at(back, *grid, 1 - column, row)
        assert all(title in text_of(face) for title, face in zip(titles, faces))
        # Both faces start their heading in the same corner, so the two starts mirror each other.
        (x, y), (back_x, back_y) = (face.chars[len(edition_line(face))]["matrix"][4:] for face in faces)
        middle = front.height - MM * (grid[1][row] + grid[1][row + 1]) / 2
        assert (back_x - (front.width - x)) / MM == pytest.approx(offset[0], abs=0.15)
        assert (2 * middle - y - back_y) / MM == pytest.approx(offset[1], abs=0.15)


def test_printed_odds_are_the_computed_ones(site):
    def chances(card, places=1):
        return [percent(Fraction(chance), places) for chance in odds(card)["remove"].values()]

    reader = PdfReader(site / "print/odds-deck-print-shop.pdf")
    assert len(reader.pages) == 55
    assert [float(side) / MM for side in reader.pages[0].trimbox] == pytest.approx([3, 3, 66, 91], abs=0.01)
    assert [float(side) / MM for side in reader.pages[-1].mediabox] == pytest.approx([0, 0, 69, 94], abs=0.01)
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    sheet, cards = text_of(pages_of(site, "cheat-sheet-generals-gamble-a4")[0]), pages_of(site, "reference-cards-a4")
    for rank, page in zip(ranks * 4 + ["Joker"] * 2, pages_of(site, "odds-deck-print-shop")):
        defended = [chances(f"{rank}+{die}")[-1] for die in range(1, 7)]
        assert all(squeezed("".join(run)) in text_of(page) for run in (chances(rank), defended[:3], defended[3:]))
        assert rank + "".join(chances(rank)) in sheet
        assert rank + chances(rank)[-1] + "".join(defended) in sheet
        assert rank + "".join(chances(rank)) in text_of(cards[1])
    for total in range(1, 19):
        row = (odds(card, total=total)["total"]["remove"] for card in ["?", *(f"?+{die}" for die in range(1, 7))])
        assert str(total) + "".join(percent(Fraction(chance), 0) for chance in row) in text_of(cards[0])


@both_papers
def test_the_booklet_reads_in_order_once_folded(site, paper):
    sides = pages_of(site, f"rulebook-booklet-{paper}")

    def number(side, half):
        foot = side.within_bbox(
            (half * side.width / 2, side.height - 18 * MM, (half + 1) * side.width / 2, side.height)
        )
        return int(foot.extract_words()[-1]["text"]) if foot.chars else None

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
    texts = [text_of(page) for page in pages_of(site, "rulebook-a4")]
    headings = {}
    for page in site.glob("*/rules.html"):
        for number, title in re.findall(r'this rule">([\d.]+)</a> ([^<]+)', page.read_text(encoding="utf-8")):
            headings.setdefault(number, []).append(squeezed(f"{number}{title}."))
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
    ):
        assert "BrianTrain" in "".join(map(text_of, pages_of(site, name)))


def test_the_title_is_printed_as_typed_and_every_piece_links_to_the_odds(club_site):
    assert squeezed(CLUB_TITLE) in text_of(pages_of(club_site, "table-sign-a4")[0])
    for path in club_site.glob("print/*-a4.pdf"):
        # Imposing keeps the code's picture but not its link.
        assert b"https://example.org/club/" in path.read_bytes() or "booklet" in path.name, path.name


@pytest.mark.parametrize("players", range(4, 9))
def test_in_a_round_robin_everyone_meets_everyone_once(players):
    rounds = round_robin(players)
    assert all(sorted(seat for pair in pairs for seat in pair) == list(range(1, players + 1)) for pairs in rounds)
    assert sorted(tuple(p) for pairs in rounds for p in pairs if p[1:]) == list(combinations(range(1, players + 1), 2))


def sources(rules):
    books = load_rulebooks(rules)
    return Edition(rules, "abcdef0"), books, {book["id"]: content_for(book["id"]).figures(rules) for book in books}


@pytest.mark.parametrize("piece_id", ["reference-cards", "cheat-sheet-generals-gamble"])
def test_content_that_would_overflow_fails_the_build(piece_id):
    edition, books, figures = sources(HouseRules())
    books[0]["tips"] *= 20
    material = Material(edition, books, figures)
    with pytest.raises(ValueError, match="overflows"):
        kit.make_piece(next(piece for piece in catalogue(material) if piece.id == piece_id), "a4", material.heading())


def test_the_largest_rules_with_the_longest_title_and_address_still_fit(monkeypatch):
    monkeypatch.setattr(gamble_studies, "strategy", lambda *_: "the kit does not print it")
    largest = GambleRules(6, 6, 20, 140, "attacker", "one-attack", 4, 4, 112, CardValues(100, 105, 110, 115, 120))
    rules = HouseRules("W" * 120, "https://example.org/" + "x" * 179 + "/", largest)
    made = kit.make_kit(*sources(rules))
    assert len(PdfReader(io.BytesIO(made.files["print/odds-deck-print-shop.pdf"])).pages) == 57


@pytest.mark.parametrize("letters", [10, 30, 60])
def test_the_table_sign_fits_a_wide_title_above_six_changes(monkeypatch, letters):
    monkeypatch.setattr(gamble_studies, "strategy", lambda *_: "the kit does not print it")
    changed = GambleRules(defense_dice=1, cap=17, ties="attacker", defense_lasts="until-removed", jokers=3, deal=4)
    material = Material(*sources(HouseRules("WWWW " * (letters // 5 - 1) + "WWWWW", generals_gamble=changed)))
    sign = next(piece for piece in catalogue(material) if piece.id == "table-sign")
    for paper in kit.PAPERS:
        assert len(PdfReader(io.BytesIO(kit.make_piece(sign, paper, material.heading()))).pages) == 1


def test_a_letter_that_no_font_has_is_refused_not_printed_blank():
    with pytest.raises(ValueError, match="no font"):
        kit.typeset.needs_system_fonts("Club \U00013460\U0001e4d0")
