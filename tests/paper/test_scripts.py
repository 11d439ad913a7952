"""What users write in other scripts, on paper."""

import io
import re

import pdfplumber
import pytest
from PIL import Image

from fieldmanual.edition.edition import new_edition
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.edition.rules_file import parse_rules
from fieldmanual.graphics.typst_runner import installed_families
from fieldmanual.paper.pdf import make_pdf
from fieldmanual.paper.pieces import catalogue
from fieldmanual.rulebook.prose import all_text
from fieldmanual.rulebook.templating import dir_and_lang
from folders import read
from samples import ROOT, sheets_of

FONT_PACKAGES = re.compile(r"fonts-[a-z-]+")


def printed(name, title, note="A note."):
    rules = parse_rules(f'title = "{title}"\ngames = ["1812"]\n[[notes]]\ntext = "{note}"'.encode())
    sheets = sheets_of(new_edition(rules))
    piece = next(piece for piece in catalogue(sheets) if piece.id == name)
    return pdfplumber.open(io.BytesIO(make_pdf(piece, "a4", sheets.heading()))).pages[0]


def lines_of(page):
    """As the eye meets the letters, from left to right."""
    lines = {}
    for char in page.chars:
        if char["matrix"][0] > 0:
            lines.setdefault(round(char["matrix"][5]), []).append(char)
    return ["".join(char["text"] for char in sorted(line, key=lambda char: char["x0"])) for line in lines.values()]


def test_no_hebrew_sentence_ends_on_its_right(scripts_site):
    lines = []
    for path in scripts_site.glob("print/*-a4.pdf"):
        with pdfplumber.open(path) as pdf:
            lines += [re.sub("[\u2066-\u2069 ]", "", line) for page in pdf.pages for line in lines_of(page)]
    # A sentence starts with א, which is its rightmost letter. Its "!" has one of its words on its right.
    assert [line for line in lines if re.search("א!(?![א-ת(D)])", line)] == []
    for sentence in (
        "!קיתבאל,Danדיל3הספוקבאצמנןומיסא",
        "!תוניפס3םעלמנהלאםיגילפמםתא",
        "-2!םודאסא",
        "ןדkeepsthecoininGdańsk.",
    ):
        assert any(sentence in line for line in lines), sentence


@pytest.mark.parametrize(
    ("note", "font"),
    [
        ("המטבע בקופסה", "Heebo"),
        ("سکه در جعبه است", "NotoSansArabic"),
        ("सिक्का डिब्बे में है", "NotoSansDevanagari"),
        ("Монета в коробке", "LibertinusSerif"),
        ("同点のときは箱のコインを投げる。", "NotoSansCJKjp"),
        ("平局时请抛硬币。", "NotoSansCJKsc"),
        ("동전은 상자에", "NotoSansCJKkr"),
        ("เหรียญอยู่ในกล่อง", "NotoSansThai"),
        ("Մետաղադրամը տուփում է", "NotoSansArmenian"),
        ("মুদ্রা বাক্সে আছে", "NotoSansBengali"),
    ],
)
def test_each_script_has_a_font_that_was_made_for_it(require, note, font):
    families = installed_families()
    require(
        font in ("Heebo", "NotoSansArabic", "NotoSansDevanagari") or {"noto sans cjk jp", "noto sans thai"} <= families,
        "Noto",
    )
    fonts = {
        char["fontname"].partition("+")[2].partition("-")[0]
        for char in printed("cheat-sheet-war-of-1812", "Club", note).chars
    }
    assert fonts - {"Barlow", "BarlowCondensed"} == {font}


@pytest.mark.parametrize("word", ["بازی‌های‌رومیزی", "مستشفیات" * 3, "शतरंजप्रतियोगिता" * 2])
def test_a_long_word_has_the_shapes_that_it_has_in_parts(word):
    """A part is too short to be broken up, and none ends in the middle of a joined run."""

    def shapes(title):
        """The widths of the letters, which differ with their forms."""
        chars = [
            char for char in printed("table-sign", title).chars if "Noto" in char["fontname"] and char["matrix"][0] > 0
        ]
        return sorted(
            width for char in chars if (width := round(char["adv"] / char["size"], 2)) and char["text"].strip()
        )

    parts = re.sub("\u200c|(?<=ا)|(?<=ता)", " ", word)
    whole = shapes(word)
    assert len(whole) > 10
    assert whole == pytest.approx(shapes(parts), abs=0.03)


@pytest.mark.parametrize("title", ["بازی‌های‌رومیزی", "Brettspielgemeinschaft"])
def test_the_sign_sets_a_long_word_smaller_before_it_breaks_it(title):
    large = [char for char in printed("table-sign", title).chars if char["size"] > 20 and char["matrix"][0] > 0]
    assert max(char["matrix"][5] for char in large) - min(char["matrix"][5] for char in large) < 15


def test_a_games_picture_for_chat_programs_has_its_title(scripts_site):
    foot = Image.open(scripts_site / "harbour/preview.png").convert("L").crop((0, 430, 1200, 630))
    left, _, right, _ = foot.point(lambda shade: 255 * (shade > 200)).getbbox()
    assert right - left > 550


@pytest.mark.parametrize(
    ("text", "attributes"),
    [
        ("Harbour Club", ""),
        ("港ゲーム会", ' lang="ja"'),
        ("Dan מביא את הקוביות!", ' dir="rtl" lang="he"'),
        ("بازی‌های‌رومیزی", ' dir="rtl"'),
        ("דן brings the dice.", ""),
    ],
)
def test_a_page_tells_the_browser_which_way_a_text_runs_and_whose_letters_it_has(text, attributes):
    assert dir_and_lang(text) == attributes


def test_the_pages_workflow_has_the_fonts_that_these_tests_have():
    tested, published = (
        set(FONT_PACKAGES.findall((ROOT / name).read_text("utf-8")))
        for name in (".ci/run", ".github/workflows/pages.yml")
    )
    assert published == tested >= {"fonts-noto-core", "fonts-noto-cjk"}


def test_a_line_that_runs_on_gains_a_space_only_where_the_script_has_them(tmp_path):
    rulebook = read(tmp_path, "砦を\n奪います。\nTake the\nfort.").rulebook
    assert all_text(rulebook.before_minute) == "砦を奪います。 Take the fort."


def test_chinese_keeps_its_punctuation_on_a_card(require, tmp_path):
    require("noto sans cjk sc" in installed_families(), "Noto")
    steps = [
        "翻开一张牌（堡垒）。",
        "掷３颗骰子，留下最大的两颗！",
        "比较：点数更大，就拿走「堡垒」；",
        "平局呢？堡垒、守住。",
    ]
    game = read(tmp_path, "# 突袭港口（第2版）\n\n" + "\n".join(f"1. {step}" for step in steps))
    sheets = sheets_of(new_edition(HouseRules()), [game])
    piece = next(piece for piece in catalogue(sheets) if piece.id == "player-card-my-game")
    text = "".join(char["text"] for char in pdfplumber.open(io.BytesIO(make_pdf(piece, "a4", sheets.heading()))).chars)
    assert [step for step in steps if step not in text] == []
