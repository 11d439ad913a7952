"""A club's own edition, and wording that follows its rules."""

import io
import json
import re
from dataclasses import replace
from html import unescape

import pytest
from hypothesis import example, given, settings
from PIL import Image
from pypdf import PdfReader

from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.site import figures, presets
from fieldmanual.builtin.generals_gamble.studies import book_writer, measures
from fieldmanual.edition.edition import new_edition
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.edition.logo_file import read_logo
from fieldmanual.edition.rules_file import parse_rules
from fieldmanual.loading.load import load_games
from fieldmanual.site.pages import Pages
from samples import NOTE, load_rulebooks, small_rules, stale_words
from tests.support.pdfs import read_pdf

GAMBLE = "generals-gamble"


def plain(html):
    return " ".join(unescape(re.sub(r"<(svg|script)\b.*?</\1>|<[^>]*>", " ", html, flags=re.DOTALL)).split())


def pdf_text(path):
    return " ".join(" ".join(page.text for page in read_pdf(path)).split())


@given(small_rules())
@example(GambleRules(ties="attacker", jokers=0, defense_dice=0))
@example(GambleRules(ties="defender", defense_lasts="until-removed", cap=17))
@settings(max_examples=10)
def test_nothing_remains_that_is_true_only_of_other_rules(rules):
    house = HouseRules(sections=(rules,), games=(GAMBLE,))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(measures, "SAMPLE", measures.Budget(20, 10))
        patch.setattr(book_writer, "can_write", lambda _: False)
        patch.setattr(presets, "SAMPLE", measures.SAMPLE)
        (game,) = load_games(house)
        pages = Pages(new_edition(house), [replace(game, make_figures=lambda: figures.__wrapped__(rules))]).sources
    # These two sections compare the edition with other rules on purpose.
    pages[f"{GAMBLE}/strategy.md"] = re.sub(
        r'(?s)## [^\n]*#jokers.*?(?=## How good)|<h2 id="defend">.*?</div>', "", pages[f"{GAMBLE}/strategy.md"]
    )
    for path, source in pages.items():
        if path.startswith(GAMBLE) and "\nvariant:" not in source:
            text = re.sub(r"\{ #[^}]*\}|\]\([^)]*\)", "", plain(source))
            assert stale_words(rules, text) == [], path


def test_games_left_out_vanish_from_the_site_and_the_kit(own_site):
    others = re.compile(r"general.?s.gamble|\b1812\b|odds.deck", re.IGNORECASE)
    files = [path for path in own_site.rglob("*.*") if not {"assets", "manual"} & {*path.relative_to(own_site).parts}]
    assert [path for path in files if others.search(str(path.relative_to(own_site)))] == []
    said = {path: plain(path.read_text("utf-8")) for path in files if path.suffix == ".html"}
    said |= {path: pdf_text(path) for path in files if path.name.endswith("-a4.pdf")}
    assert len(said) > 10
    assert {path.name: others.findall(text) for path, text in said.items() if others.search(text)} == {}
    assert "generals-gamble" not in (own_site / "assets/search.json").read_text("utf-8")


def test_a_note_is_plain_text_beside_its_rule_on_the_web_and_on_paper(own_site):
    html = (own_site / "veterans-of-war/rules.html").read_text("utf-8")
    assert NOTE in plain(html[html.index('id="tie"') : html.index('id="passes"')])
    for piece in ("rulebook", "cheat-sheet-veterans-of-war"):
        assert "".join(NOTE.split()) in "".join(pdf_text(own_site / f"print/{piece}-a4.pdf").split()), piece
    assert "We meet on Tuesdays." in plain((own_site / "index.html").read_text("utf-8"))


def test_the_logo_is_only_ever_a_picture(own_site):
    assert not [path for path in own_site.rglob("*.*") if b"alert('badge')" in path.read_bytes()]
    assert 'src="assets/logo.png' in (own_site / "index.html").read_text("utf-8").replace("./", "")
    icons = [icon["src"] for icon in json.loads((own_site / "manifest.webmanifest").read_bytes())["icons"]]
    printed = [PdfReader(own_site / f"print/{piece}-a4.pdf").pages[0].images[0] for piece in ("rulebook", "table-sign")]
    for data in (*((own_site / name).read_bytes() for name in icons), *(image.data for image in printed)):
        picture = Image.open(io.BytesIO(data)).convert("RGB")
        assert picture.getpixel((picture.width // 2, picture.height // 2)) == (0, 0, 255)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "there is no file"),
        (b"GIF89a", "neither a PNG nor an SVG"),
        (b"<svg>" + b" " * 2**20, "at most 1 MB"),
        (b"\x89PNG\r\n\x1a\n" + bytes(8) + (5000).to_bytes(4) * 2, "4,096 pixels"),
    ],
    ids=range(4),
)
def test_a_bad_logo_is_refused_with_the_cause(tmp_path, data, cause):
    if data:
        (tmp_path / "badge").write_bytes(data)
    with pytest.raises(ValueError, match=cause):
        read_logo(tmp_path / "badge")


@pytest.mark.parametrize("typed", ["rolloff", "roll-of", "ties"])
def test_a_wrong_rule_id_suggests_the_right_one(typed):
    rules = parse_rules(f'[[notes]]\nrule = "generals-gamble/{typed}"\ntext = "x"'.encode())
    with pytest.raises(ValueError, match=r'Did you mean "generals-gamble/roll-off"\?'):
        load_rulebooks(rules)
