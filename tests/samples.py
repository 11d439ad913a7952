"""Inputs that several test files share."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from hypothesis import assume
from hypothesis import strategies as st

from fieldmanual.builtin.generals_gamble.settings import CardValues, GambleRules
from fieldmanual.edition.builtin_games import module_of
from fieldmanual.edition.rules_file import load_rules
from fieldmanual.files.paths import BUILTIN
from fieldmanual.loading.load import load_games
from fieldmanual.paper.sheets import Sheets
from fieldmanual.play.record import document_in, from_document

ROOT = Path(__file__).parents[1]
SCRIPTS = [*(ROOT / "docs/assets/js").rglob("*.js"), *BUILTIN.rglob("*.js")]
DEFAULT = GambleRules()
LASTING = GambleRules(defense_lasts="until-removed")
DIG_IN, SKIRMISH = (load_rules(ROOT / f"examples/{name}.toml").section(GambleRules) for name in ("dig-in", "skirmish"))

CLUB_TITLE = """Café <b>"Zoë"</b> & *co* {{ 7*7 }} #[x] $y$ `z` [a](b) </script> \\"""
CLUB_RULES = f"""
title = {json.dumps(CLUB_TITLE)}
site_url = "https://example.org/club"
[generals_gamble]
attack_dice = 4
defense_dice = 1
sides = 8
cap = 22
ties = "defender"
defense_lasts = "until-removed"
decks = 2
jokers = 1
deal = 4
values = {{ ace = 14, joker = 20 }}
[veterans_of_war]
to_win = 7
[war_of_1812]
sides = 20
ouija = "every-roll"
"""

NOTE = "Zebras <b>pay</b> *double* {{ 7*7 }} #x [a](b) </script>"
OWN_RULES = f"""
title = "Harbour Club"
games = ["veterans-of-war"]
logo = "art/badge.svg"
[[notes]]
rule = "veterans-of-war/tie"
text = {json.dumps(NOTE)}
[[notes]]
text = "We meet on Tuesdays."
"""
BADGE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert('badge')">
<script>alert('badge')</script><rect width="9" height="9" fill="#0000ff"/></svg>"""

SAVED_GAMES = json.loads((ROOT / "tests/saved/games-format-1.json").read_text(encoding="utf-8"))


_WITH_AN_ID = """
from fieldmanual.site import plugin
new_edition = plugin.new_edition
plugin.new_edition = lambda *given: new_edition(*given)._replace(id={!r})
"""
_WITH_FEW_GAMES = """
from fieldmanual.builtin.generals_gamble.studies import measures
measures.SAMPLE = measures.Budget(300, 500)
"""


def build(out, *options, like=None, few_games=False, **how):
    """It takes the edition's id of a site that it is `like`, so that the PDFs which they share are not set again.

    With `few_games`, what must be simulated for its rules is simulated roughly.
    """
    before = _WITH_FEW_GAMES if few_games else ""
    if like:
        before += _WITH_AN_ID.format(json.loads((like / "edition.json").read_bytes())["edition"])
    program = f"{before}import runpy; runpy.run_module('fieldmanual', run_name='__main__')"
    command = [sys.executable, "-c", program, "build", "--strict", "--out", out, *options]
    done = subprocess.run(command, capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stderr
    return out


@st.composite
def small_rules(draw):
    """Any legal rules whose rolls are few enough to enumerate."""
    count = draw(st.integers(1, 4))
    sides = draw(st.integers(-(-10 // count), {1: 20, 2: 12, 3: 7, 4: 4}[count]))
    values = CardValues(*(draw(st.integers(1, count * sides)) for _ in range(5)))
    try:
        return GambleRules(
            attack_dice=count,
            defense_dice=draw(st.integers(0, 3)),
            sides=sides,
            cap=draw(st.integers(max(10, *vars(values).values()), count * sides + 3)),
            ties=draw(st.sampled_from(["roll-off", "attacker", "defender"])),
            defense_lasts=draw(st.sampled_from(["one-attack", "until-removed"])),
            decks=draw(st.integers(1, 2)),
            jokers=draw(st.integers(0, 3)),
            deal=draw(st.integers(1, 6)),
            values=values,
        )
    except ValueError:
        assume(False)


def _untrue_of(rules):
    """Words that belong to other rules."""
    return {
        r"roll[- ]off|outright": rules.ties != "roll-off",
        r"only a tie|must beat|had to beat|total to beat|\bbeat \d|total above|higher total": rules.ties == "attacker",
        r"defender wins|to the defender": rules.ties == "attacker",
        r"attacker wins|to the attacker": rules.ties != "attacker",
        r"(?<!no )(?<!without )Joker|without Jokers[^|]+odds": not rules.jokers,
        r"(?<!no )defen[sd](?!er)": not rules.defense_dice,
        r"\bstrip|comes off|one attack|next attacked": rules.defense_stays or not rules.defense_dice,
        r"until (its|that|the) card is removed": not rules.defense_stays,
        r"(roll|attack with) three dice": max(rules.attack_dice, rules.defense_dice) < 3,
        r"six-sided|six sides": rules.sides != 6,
        r"(above|past|at most|up to|stops at) 18\b": 18 not in (rules.cap, max(rules.value.values()) + rules.sides),
        r"five cards each|deal five": rules.deal != 5,
        r"put every die|stack them|spread them|together or apart": rules.attack_dice == 1,
    }


def stale_words(rules, text):
    """Each in its setting."""
    stale = "|".join(words for words, untrue in _untrue_of(rules).items() if untrue)
    return [text[max(at.start() - 50, 0) : at.end() + 30] for at in re.finditer(stale, text, re.IGNORECASE)]


def places_of(dice, stacks):
    left = [list(on) for on in stacks]
    found = []
    for die in dice:
        found.append(next(at for at, on in enumerate(left) if die in on))
        left[found[-1]].remove(die)
    return found


def load_rulebooks(house):
    return [game.rulebook for game in load_games(house)]


def sheets_of(edition, games=None):
    return Sheets([game.paper(edition) for game in games or load_games(edition.rules)])


def without_studies(house):
    """Its games, with only the figures that the rules alone decide, which are quick to make."""
    return [
        replace(game, make_figures=partial(module_of(game.id, "figures").figures, house.section_of(game.id)))
        for game in load_games(house)
    ]


def read_save(save):
    """Its record, and the players' names."""
    return from_document(document_in(save))


def holds(whole, part):
    """Whether it has all that a stored sample has. A later release may say more."""
    if isinstance(part, dict):
        return all(name in whole and holds(whole[name], each) for name, each in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part
