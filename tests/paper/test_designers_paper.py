"""The rulebook and the short sheets of a designer's game."""

import io
import re

import pdfplumber
import pytest
from pypdf import PdfReader

from fieldmanual.edition.edition import Edition
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.loading.report import pieces_left_out
from fieldmanual.site.generate import print_kit
from folders import GERMAN_RULEBOOK, LONG_RULEBOOK, picture, read

EDITION = Edition(HouseRules(), "abcdef0")
SHORT = ("cheat-sheet", "player-card", "one-page")


def printed(game):
    """Each A4 piece, by its name."""
    files = print_kit(EDITION, [game]).files
    named = ((re.fullmatch(r"print/(.*)-my-game-a4\.pdf", name), content) for name, content in files.items())
    return {name[1]: PdfReader(io.BytesIO(content)) for name, content in named if name}


def pages_of(pdf):
    return [re.sub(r"[\s\u200b]", "", page.extract_text()).lower() for page in pdf.pages]


@pytest.fixture(scope="module")
def long_game(tmp_path_factory):
    game = read(tmp_path_factory.mktemp("long"), LONG_RULEBOOK)
    return game, printed(game)


def test_the_contents_and_the_index_give_the_page_that_a_rule_is_on(long_game):
    pages = pages_of(long_game[1]["rulebook"])
    (number,) = [at for at, page in enumerate(pages, 1) if "thetidehasturned" in page]
    contents = next(page for page in pages if "contents" in page)
    assert re.search(rf"slackwater\W*{number}", contents)
    assert re.search(rf"index.*slackwater\W*{number}", pages[-1])


def test_a_long_table_repeats_its_heading_even_with_a_link_in_it(long_game):
    with_rows = [page for page in pages_of(long_game[1]["rulebook"]) if re.search(r"crate\d", page)]
    assert len(with_rows) > 1
    assert all("cargoprice" in page for page in with_rows)


def test_with_no_summary_the_short_sheets_are_left_out_and_one_line_says_why(long_game):
    game, pieces = long_game
    (line,) = pieces_left_out(game, EDITION)
    assert (set(SHORT) & set(pieces), "Summary" in line) == (set(), True)


def test_a_summary_goes_on_each_short_sheet_and_a_licence_on_none(tmp_path):
    summary = "## Turn order\n1. Draw a ![coin](coin.png) card.\n2. Sail once.\n## Licence\n1. Copy it freely."
    game = read(tmp_path, f"{LONG_RULEBOOK}\n{summary}", coin_png=picture(32, 32))
    pieces = printed(game)
    for name in SHORT:
        text = "".join(pages_of(pieces[name]))
        assert ("sailonce." in text, "copyit" in text, "slackwater" in text) == (True, False, False), name
        assert pieces[name].pages[0].images
    assert pieces_left_out(game, EDITION) == []


def test_a_long_step_keeps_whole_sentences(tmp_path):
    steps = "".join(f"{at}. Sail to port {at} now. {'Then wait there for the wind. ' * 12}\n" for at in range(1, 6))
    text = "".join(pages_of(printed(read(tmp_path, steps))["player-card"]))
    assert ("sailtoport5now." in text, "thenwait" in text, "rulebookhastherest" in text) == (True, False, True)


def test_a_rulebook_declares_its_language_and_prints_emoji_as_pictures(tmp_path):
    pdf = printed(read(tmp_path, GERMAN_RULEBOOK))["rulebook"]
    assert pdf.trailer["/Root"]["/Lang"] == "de"
    tags = pdfplumber.open(pdf.stream).structure_tree
    assert "'alt_text': 'game die'" in str(tags)
    assert "gamedie" not in "".join(pages_of(pdf))
