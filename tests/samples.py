"""Inputs that several test files share."""

import json
import subprocess
import sys
from pathlib import Path

from hypothesis import assume
from hypothesis import strategies as st

from fieldmanual.games.house_rules import CardValues, GambleRules

ROOT = Path(__file__).parents[1]
DEFAULT = GambleRules()
LASTING = GambleRules(defense_lasts="until-removed")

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


def build(out, *options, **how):
    command = [sys.executable, "-m", "fieldmanual", "build", "--strict", "--out", out, *options]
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
