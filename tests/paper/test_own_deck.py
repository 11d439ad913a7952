"""A designer's deck on paper, measured."""

import io
import re
from collections import Counter
from itertools import pairwise

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

from fieldmanual.edition.edition import Edition
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.files.archives import unzipped
from fieldmanual.site.generate import print_kit
from folders import with_cards
from tests.support.long_deck import long_deck
from tests.support.pdfs import read_pdf

MM = 72 / 25.4
RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)


def of_one_colour(colour):
    out = io.BytesIO()
    Image.new("RGB", (63, 88), colour).save(out, "PNG")
    return out.getvalue()


def kit_of(game):
    files = print_kit(Edition(HouseRules(), "abcdef0"), [game]).files
    return {name.removeprefix("print/cards-my-game-"): content for name, content in files.items()}


def cuts(page):
    """In millimetres: across, and down."""
    marks = [line for line in page.lines() if 2 < max(line.width, line.height) / MM < 5]
    across, down = (
        Counter(line.left for line in marks if not line.width),
        Counter(line.top for line in marks if not line.height),
    )
    return [sorted(place / MM for place, times in each.items() if times > 1) for each in (across, down)]


def colour_at(pdf, page, *places):
    drawn = pypdfium2.PdfDocument(pdf)[page].render(scale=2 / MM).to_pil()
    return [drawn.getpixel((round(2 * x), round(2 * y)))[:3] for x, y in places]


@pytest.fixture(scope="module")
def painted(tmp_path_factory):
    """Each face is one colour. The first card has a back of its own."""
    files = {
        f"{name}.png": of_one_colour(colour) for name, colour in {"red": RED, "green": GREEN, "back": BLUE}.items()
    }
    cards = "Name,Qty,Picture,Back\nFirst,1,red,green\nOthers,69,green,\n"
    return kit_of(with_cards(tmp_path_factory.mktemp("painted"), cards, files=files))


@pytest.mark.parametrize(
    ("size", "width", "height", "a_sheet"),
    [("poker", 63, 88, 9), ("mini", 44, 63, 16), ("tarot", 70, 120, 4), ("square", 70, 70, 8)],
)
def test_cards_are_cut_at_true_size_with_their_words_inside(tmp_path, size, width, height, a_sheet):
    text = "Wide WWW words: каждый 龍の巣 אוצר 🔥 → go. " * 2
    game = with_cards(tmp_path, f"Name,Qty,Text\nQ,17,{text}\n", f"---\ncards: {{size: {size}}}\n---\nHi.")
    kit = kit_of(game)
    for paper in ("a4", "letter"):
        page = read_pdf(kit[f"{paper}.pdf"])[0]
        across, down = cuts(page)
        assert {round(right - left, 2) for left, right in pairwise(across)} == {width}
        assert {round(bottom - top, 2) for top, bottom in pairwise(down)} == {height}
        assert paper != "a4" or (len(across) - 1) * (len(down) - 1) == page.text.count("Wide") / 2 == a_sheet
        for letter in page.letters():
            left, right = letter.box.left / MM, letter.box.right / MM
            if across[0] < left < across[-1] and down[0] < letter.origin[1] / MM < down[-1]:
                assert not any(left - 2 < cut < right + 2 for cut in across), letter
    for name in ("a4.pdf", "letter.pdf", "fold-a4.pdf", "fold-letter.pdf", "print-shop.pdf"):
        assert sum(page.text.count("Wide") for page in read_pdf(kit[name])) == 2 * 17


def test_each_back_is_behind_its_card(painted):
    left, right = (105 - 63, 60), (105 + 63, 60)
    assert colour_at(painted["a4.pdf"], 0, left, right) == [RED, GREEN]
    assert colour_at(painted["a4.pdf"], 1, left, right) == [BLUE, GREEN]
    assert colour_at(painted["fold-a4.pdf"], 0, (100, 50), (110, 50), (100, 120), (110, 120)) == [
        RED,
        GREEN,
        GREEN,
        BLUE,
    ]


def test_only_the_backs_are_moved_by_the_offset(cards_site):
    front, back = read_pdf(cards_site / "print/cards-storm-coast-a4.pdf")[:2]
    across, down = cuts(front)
    assert ((across[0] + across[-1]) / 2, (down[0] + down[-1]) / 2) == pytest.approx((105, 148.5), abs=0.01)
    drawn = pypdfium2.PdfDocument(cards_site / "print/cards-storm-coast-a4.pdf")[1].render(scale=10 / MM).to_pil()
    # The middle card, with some of the white round it.
    left, top, right, bottom = drawn.convert("L").crop((735, 1045, 1365, 1925)).point(lambda grey: grey < 128).getbbox()
    assert ((left + right - 630) / 20, (top + bottom - 880) / 20) == pytest.approx((2, -1), abs=0.15)
    assert back.text.count("STORM") == 9


def test_a_print_shop_gets_bleed_and_a_page_for_each_face(painted):
    pages = PdfReader(io.BytesIO(painted["print-shop.pdf"])).pages
    assert len(pages) == 2 * 70
    sizes = [round(side / MM) for box in (pages[0].trimbox, pages[0].bleedbox) for side in (box.width, box.height)]
    assert sizes == [63, 88, 69, 94]
    assert [colour_at(painted["print-shop.pdf"], page, (1, 1))[0] for page in range(4)] == [RED, GREEN, GREEN, BLUE]


def test_tabletop_simulator_gets_sheets_of_ten_by_seven(painted):
    files = unzipped(painted["tabletop.zip"])
    sheet = Image.open(io.BytesIO(files["my-game-1.jpg"]))
    assert (max(sheet.size) <= 4096, sheet.width % 10, sheet.height % 7) == (True, 0, 0)
    for place, colour in ((0, RED), (1, GREEN), (67, GREEN), (69, BLUE)):
        middle = ((place % 10 + 0.5) * sheet.width / 10, (place // 10 + 0.5) * sheet.height / 7)
        assert sheet.getpixel(middle) == pytest.approx(colour, abs=6)
    assert re.findall(r"Number: (\d+)", files["README.txt"].decode()) == ["68", "2"]


def test_a_large_deck_has_every_copy_on_whole_sheets(tmp_path):
    files = long_deck(150)
    game = with_cards(tmp_path, files["cards.csv"], files=files)
    kit, copies = kit_of(game), [card["name"] for card in game.components["cards"] for _ in range(card["copies"])]
    assert len(copies) > 288
    assert len(read_pdf(kit["a4.pdf"])) == 2 * -(-len(copies) // 9)
    for name in ("a4.pdf", "fold-letter.pdf", "print-shop.pdf"):
        assert Counter(re.findall(r"Voyage \d+", "\n".join(page.text for page in read_pdf(kit[name])))) == Counter(
            copies
        )
