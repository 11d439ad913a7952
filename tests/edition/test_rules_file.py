import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.edition.house_rules import ClubNote, HouseRules, differences, flatten
from fieldmanual.edition.rules_file import load_rules, parse_rules, to_toml
from samples import CLUB_RULES, OWN_RULES, ROOT, small_rules

CLEAN = 'title = "Café Zoë"\n[generals_gamble]\ndefense_dice = 1\ndefense_lasts = "until-removed"\n'
EXPECTED = HouseRules("Café Zoë", sections=(GambleRules(defense_dice=1, defense_lasts="until-removed"),))


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        *(CLEAN.replace("\n", end).encode() for end in ("\r\n", "\r")),
        CLEAN.upper().replace("CAFÉ ZOË", "Café Zoë").encode(),
        CLEAN.replace("_", "-").encode(),
        f"```toml\n{CLEAN}```".encode(),
        CLEAN.replace("defense", "defence").encode(),
        CLEAN.replace("= 1", '= "1"').encode(),
        CLEAN.replace('"until-removed"', "Until removed").encode(),
        CLEAN.replace('"Café Zoë"', "“Café Zoë”").replace("generals_gamble", "General’s Gamble").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
    ],
)
def test_a_file_means_the_same_however_it_was_saved(saved):
    assert parse_rules(saved) == EXPECTED


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250", "mac-roman", "utf-16-le", "utf-16-be", "utf-32"])
def test_no_other_encoding_is_guessed_at(encoding):
    with pytest.raises(ValueError, match="save it as UTF-8"):
        parse_rules(CLEAN.encode(encoding))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[generals_gamble]\natack_dice = 3", 'unknown key "atack_dice". Did you mean "attack_dice"?'),
        ("jokers = 0", 'Did you mean "jokers" under [generals_gamble]?'),
        ("[generals_gamble]\nsides = 21", "generals_gamble.sides must be from 2 to 20, not 21."),
        ("[generals_gamble]\nsides = true", "whole number"),
        ("[generals_gamble]\nsides = 6.5", "whole number"),
        ("[generals_gamble]\ncap = 14", "cap must be from 15"),
        ("[generals_gamble]\ndeal = 28", "from 1 to 27"),
        ("[generals_gamble]\nties = 'coin'", '"roll-off", "attacker" or "defender"'),
        ("[generals_gamble]\ndefense_dice = 1\ndefence-dice = 2", "given twice"),
        ("site_url = 'example.org'", "site_url must be"),
        ("format = 2", "format 2"),
        ("title = ", "not valid TOML"),
        ("#" * 65537, "at most 64 KB"),
        ("title = Table #9 Games Club", 'write `title = "Table #9 Games Club"`'),
        ("site_url = 'http://[club'", "line 1, `site_url = 'http://[club'`: site_url must be"),
        ("title = 'x'\n" + "a." * 30_000 + "a = 1", "line 2 has 60,005 characters"),
        ("a." * 9 + "a = 1", "at most 8 dotted parts"),
        ("fruit = 1", 'unknown key "fruit". The keys here are'),
        ("[generals_gamble]\nsides = 8\nsides = 6", "line 3, `sides = 6`: this is given twice"),
        ("[generals_gamble]\nvalues = { ace = 14\n", "not closed"),
        ("{\\rtf1 title = 'x'}", "not plain text"),
        ("[generals_gamble]\njoker = 0", 'Did you mean "jokers"?'),
        ("[notes]\ntext = 'a'\n[notes]\ntext = 'b'", "line 3, `[notes]`: start every note with [[notes]]"),
        ("games = '1812'\n[[notes]]\ntext = 'a'\n[[notes]]\nrule = 'generals-gamble'\ntext = 'b'", "line 4, "),
        ("games = []", "at least one game"),
        ("games = ['veteran-of-war']", 'Did you mean "veterans-of-war"?'),
        ("[[notes]]\ntext = 'x'\nlogo = 'a.png'", "other keys go above it"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, text, cause):
    (tmp_path / "club.toml").write_text(text)
    with pytest.raises(ValueError, match=f"^club.toml: .*{re.escape(cause)}"):
        load_rules(tmp_path / "club.toml")


@pytest.mark.parametrize(
    "settings",
    [
        {"attack_dice": "2"},
        {"sides": "2"},
        {"attack_dice": "1"},
        {"ties": '"defender"', "defense_lasts": '"until-removed"'},
        {"cap": "30", "defense_lasts": '"until-removed"'},
    ],
)
def test_an_unremovable_card_is_refused_with_a_remedy_that_frees_it(settings):
    def load(settings):
        return parse_rules(("[generals_gamble]\n" + "\n".join(map(" = ".join, settings.items()))).encode())

    with pytest.raises(ValueError, match=r"Joker.* could never be removed") as refusal:
        load(settings)
    assert load(settings | dict(re.findall(r"([\w.]+) = (\d+)", str(refusal.value)))).section(GambleRules).jokers == 2


@given(small_rules())
def test_written_rules_read_back(rules):
    house = HouseRules('A "title" \\ é', sections=(rules,))
    assert parse_rules(to_toml(house).encode()) == house


def test_a_format_1_file_still_opens():
    assert load_rules(ROOT / "tests/saved/rules-format-1.toml") == parse_rules(CLUB_RULES.encode())


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.toml")), ids=lambda path: path.stem)
def test_each_example_changes_something(path):
    assert differences(load_rules(path))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("title = Tom's Club", {"title": "Tom's Club"}),
        ('title = "Harbour Club”', {"title": "Harbour Club"}),
        ("title = 1_000", {"title": "1_000"}),
        ("title = Club\n" + " " * 60_000 + "\n", {"title": "Club"}),
        ("[generals_gamble]\nattack dice = 4\nsides: 8", {"attack_dice": 4, "sides": 8}),
        ("[generals_gamble]\nvalues = {\n ace = 14,\n king = 12,\n}", {"ace": 14, "king": 12}),
        ("// ours\ngenerals_gamble:\n  jokers = 0;", {"jokers": 0}),
        ("[war_of_1812]\nouija = false\nsides = 8", {"sides": 8}),
        ("site_url = 'https://a.org/rules/index.html'", {"site_url": "https://a.org/rules/"}),
        ("site_url = 'https://a.org/rules/generals-gamble/rules.html#cap'", {"site_url": "https://a.org/rules/"}),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_slip_gives_what_was_plainly_meant(text, meant):
    read, original = flatten(parse_rules(text.encode())), flatten(HouseRules())
    changed = {key.rpartition(".")[2]: value for key, value in read.items() if value != original[key]}
    assert changed == meant


@pytest.mark.parametrize(("title", "encoding"), [("Клуб", "cp1251"), ("Λέσχη", "cp1253"), ("将棋", "shift_jis")])
def test_another_code_page_is_refused_not_misread(title, encoding):
    with pytest.raises(ValueError, match="UTF-8"):
        parse_rules(f'title = "{title}"'.encode(encoding))


def test_a_clubs_keys_are_read_and_written_back():
    rules = parse_rules((ROOT / "tests/saved/rules-format-1-club.toml").read_bytes())
    assert (rules.games, rules.logo) == (("veterans-of-war", "generals-gamble"), "art/badge.svg")
    assert rules.notes == (
        ClubNote("Use the red dice.", "generals-gamble", "roll-off"),
        ClubNote("We meet on Tuesdays."),
    )
    assert parse_rules(to_toml(rules).encode()) == rules


PIECES = [*re.findall(r"\w+|\W", CLUB_RULES + OWN_RULES), "“", "”", '"""', ":", "1e999", "1979-05-27", "\0", "\\ud800"]


@given(st.lists(st.sampled_from(PIECES)), st.integers(0, 700), st.integers(0, 9), st.binary(max_size=3))
@settings(max_examples=300)
def test_any_file_gives_rules_or_one_line(pieces, at, cut, raw):
    sound = (OWN_RULES if cut % 2 else CLUB_RULES).encode()
    try:
        rules = parse_rules(sound[:at] + "".join(pieces).encode() + raw + sound[at + cut :])
    except ValueError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert parse_rules(to_toml(rules).encode()) == rules


@pytest.mark.parametrize(
    "typed", ['"https://ntfy.example.org"', '" HTTPS://ntfy.example.org/ "', "https://ntfy.example.org"]
)
def test_a_relay_is_read_as_typed_and_written_back_but_is_no_rule(typed):
    rules = parse_rules(f"Relay = {typed}".encode())
    assert rules == parse_rules(to_toml(rules).encode()) == HouseRules(relay="https://ntfy.example.org")
    assert flatten(rules) == flatten(HouseRules())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ('"ntfy.sh"', "an ntfy server’s address, like"),
        ('"https://me:secret@ntfy.sh"', "an ntfy server’s address, like"),
        ('"http://ntfy.example.org"', "must begin with https://"),
        ('"http://localhost.example.org"', "must begin with https://"),
        ("true", "an address in quotes"),
    ],
)
def test_a_relay_that_cannot_work_is_refused(typed, cause):
    with pytest.raises(ValueError, match=cause):
        parse_rules(f"relay = {typed}".encode())
