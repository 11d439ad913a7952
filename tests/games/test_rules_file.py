import re
import unicodedata

import pytest
from hypothesis import given

from fieldmanual.games.house_rules import GambleRules, HouseRules, differences
from fieldmanual.games.rules_file import load_rules, parse_rules, to_toml
from samples import CLUB_RULES, ROOT, small_rules

CLEAN = 'title = "Café Zoë"\n[generals_gamble]\ndefense_dice = 1\ndefense_lasts = "until-removed"\n'
EXPECTED = HouseRules("Café Zoë", generals_gamble=GambleRules(defense_dice=1, defense_lasts="until-removed"))


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        *(CLEAN.replace("\n", end).encode() for end in ("\r\n", "\r")),
        CLEAN.upper().replace("CAFÉ ZOË", "Café Zoë").encode(),
        CLEAN.replace("_", "-").encode(),
        CLEAN.replace("defense", "defence").encode(),
        CLEAN.replace("= 1", '= "1"').encode(),
        CLEAN.replace('"until-removed"', "Until removed").encode(),
        CLEAN.replace('"Café Zoë"', "“Café Zoë”").replace("generals_gamble", "General’s Gamble").encode(),
        unicodedata.normalize("NFD", CLEAN).encode(),
    ],
)
def test_a_file_means_the_same_however_it_was_saved(saved):
    assert parse_rules(saved) == EXPECTED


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
    assert load(settings | dict(re.findall(r"([\w.]+) = (\d+)", str(refusal.value)))).generals_gamble.jokers == 2


@given(small_rules())
def test_written_rules_read_back(rules):
    house = HouseRules('A "title" \\ é', generals_gamble=rules)
    assert parse_rules(to_toml(house).encode()) == house


def test_a_format_1_file_still_opens():
    assert load_rules(ROOT / "tests/saved/rules-format-1.toml") == parse_rules(CLUB_RULES.encode())


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.toml")), ids=lambda path: path.stem)
def test_each_example_changes_something(path):
    assert differences(load_rules(path))
