"""Designers' folders that several test files share."""

import io
import json

from PIL import Image

from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.games.referee import refereed
from fieldmanual.loading.load import load_game
from samples import ROOT

PIG, SALT_ROAD, STORM_COAST = (ROOT / "examples" / name for name in ("pig", "salt-road", "storm-coast"))
PIG_CODE, PIG_RULES = (PIG / "game.py").read_text(encoding="utf-8"), "---\nsettings: {goal: 30}\n---\nPig."
JUDGED = ROOT / "tests/judged"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def read(tmp_path, rules, **others):
    """Each other file is named with _ for its dot."""
    files = {"rules.md": rules, **{name.replace("_", "."): content for name, content in others.items()}}
    return load_game(write(tmp_path / "my-game", files), HouseRules())


def with_cards(tmp_path, cards, rules="Cards.", files=()):
    """`files` are by their paths."""
    return load_game(write(tmp_path / "my-game", {"rules.md": rules, "cards.csv": cards, **dict(files)}), HouseRules())


def engine_of(game):
    """In this process, as a browser has it."""
    return refereed(game.engine.tried.design)


def picture(width=200, height=100, kind="PNG"):
    out = io.BytesIO()
    Image.new("RGB", (width, height), "teal").save(out, kind)
    return out.getvalue()


MARKUP = "<b>x</b> *y* {% z %} #[a](b) $c$ </script> &amp; \\"
AS_TYPED = "\\<b>x\\</b> \\*y\\* {% z %} #\\[a](b) \\$c\\$ \\</script> &amp;amp; \\\\"
# As people write them for GitHub, with text that would be markup anywhere it went.
OLD_RULEBOOK = f"""---
layout: page
title: {json.dumps(f"Old {MARKUP}")}
tagline: {json.dumps(MARKUP)}
author: {json.dumps(MARKUP)}
color: yellow
---
[![badge](https://example.org/badge.svg)](https://example.org/)

A 🎲 game → for **two *or* more**.<br>{AS_TYPED}

1. [Setup](#1-setup)
2. [Search](README.md#2-search)

---

## 1. Setup
<!-- a secret

{{{{ never }}}} -->
Straight under the section. ![The map](art/the%20map.png?raw=true)

- Outer ![coin](/art/coin.png)
  1. Inner
     - Innermost

| Piece | | Count |
|---|:-:|--:|
| Pawn<br>Knight | `x` | 8 |

<div align="center">

## 2. Search

### {AS_TYPED}

<script>alert(1)</script> [run](javascript:alert(1)) [cards](cards.pdf)

#### Deeper

> Because zebras.

```
  # not a heading

script: play
```

```odds
id: search
title: {json.dumps(MARKUP)}
chance: "{{{{ weapon }}}} > {{{{ armour }}}}"
rows: {{weapon: {{"=SUM(A1)": d8, "<i>Axe</i>": 2d4}}}}
columns: {{armour: -1..14}}
```

## Glossary

See [](#deeper).
"""
OLD_FILES = {
    "README.md": b"\xef\xbb\xbf" + OLD_RULEBOOK.replace("\n", "\r\n").encode(),
    "art/the map.png": picture(900, 400),
    "art/coin.png": picture(32, 32),
}

# Each is dealt three cards, and plays one face down. The higher wins.
SECRET_ENGINE = """
from __future__ import annotations
import heapq, statistics
from dataclasses import dataclass, replace
from fieldmanual.games.contract import CHANCE, Event, Game
from fieldmanual.games.shuffling import shuffled

@dataclass(frozen=True)
class Dealt(Event):
    hands: tuple[tuple[int, ...], ...]

@dataclass(frozen=True)
class Play(Event):
    card: int

@dataclass(frozen=True)
class State:
    hands: tuple = ()
    played_cards: tuple = ()
    seat: int = 0

def to_act(state):
    return CHANCE if not state.hands else None if len(state.played_cards) == 2 else state.seat

def chance(state, rng):
    deck = shuffled(range(101, 141), rng)
    return Dealt((deck[:3], deck[3:6]))

def apply(state, event):
    if isinstance(event, Dealt):
        return State(event.hands)
    hands = tuple(tuple(card for card in hand if card != event.card) for hand in state.hands)
    return State(hands, (*state.played_cards, event.card), 1 - state.seat)

def view(state, seat):
    if to_act(state) is None:
        return state
    hands = tuple(hand if at == seat else (None,) * len(hand) for at, hand in enumerate(state.hands))
    return replace(state, hands=hands, played_cards=(None,) * len(state.played_cards))

def winners(state):
    return (state.played_cards.index(heapq.nlargest(1, state.played_cards)[0]),) if to_act(state) is None else ()

GAME = Game("any", (Dealt, Play), lambda setup: State(), to_act, chance,
            lambda state: map(Play, state.hands[state.seat]), apply, view, winners)
"""

# More than a phone can show. Each plays one card, and two dice are rolled in turn after it.
CROWDED_ENGINE = """
from dataclasses import dataclass
from typing import NamedTuple
from fieldmanual.games.contract import CHANCE, Event, Game

@dataclass(frozen=True)
class Rolled(Event):
    die: int

@dataclass(frozen=True)
class Load(Event):
    card: int

class State(NamedTuple):
    hands: tuple
    board: tuple = (tuple("abcdef"),) * 8
    die: int = 0
    rolls: int = 1
    seat: int = 0

def apply(state, event):
    if isinstance(event, Rolled):
        return state._replace(die=event.die, rolls=state.rolls - 1)
    return state._replace(rolls=2, seat=state.seat + 1)

GAME = Game("any", (Rolled, Load), lambda setup: State(((1, 2, 3, 4, 5, 6, 7, 8),) * setup.players),
            lambda state: CHANCE if state.rolls else state.seat if state.seat < len(state.hands) else None,
            lambda state, rng: Rolled(rng.randint(1, 6)), lambda state: map(Load, state.hands[state.seat]), apply,
            lambda state, seat: state._replace(
                hands=tuple(hand if at == seat else (None,) * 8 for at, hand in enumerate(state.hands))),
            lambda state: (0,))
"""


# Each of its sentences starts with א and ends in "!", so that one which has been turned round can be told.
HEBREW_RULEBOOK = """---
title: אוצר Dice בנמל!
tagline: אל תתנו למבצר Fort לנצח!
players: 2
needs: ארבע קוביות d6 וחפיסה!
author: אורי מהנמל!
---
אתם מפליגים אל **הנמל** עם 3 ספינות!

1. **אספו** את הקלפים של Dan!
2. **ארגנו** 3 קוביות, ושמרו שתיים!

## איך פושטים!

### אם המבצר נופל!

אם הסכום *גבוה* מהקלף (למשל 9), המבצר **נופל** לידיכם! This sentence is English.

This paragraph stays left to right, though it names דן.

- אחד הולך ל Dan קודם!
- אחר כך **השני** בתור!

> אין תיקו במשחק הזה!

| איזה קלף! | איזה ערך! |
|---|---|
| אס אדום! | -2 |

```odds
id: forts
title: איך לוקחים Fort מבצר!
reading: אלה הסיכויים לכל מבצר!
chance: "{{ dice }}d6 > {{ fort }}"
rows: {fort: 2..5}
columns: {dice: [2, 3]}
```
"""
SCRIPTS_RULES = """
title = "אגודת Dice (חיפה)!"
games = ["war-of-1812", "./harbour"]
logo = "wide.svg"
[[notes]]
rule = "war-of-1812"
text = "אסימון נמצא בקופסה 3 ליד Dan, לא בתיק!"
[[notes]]
rule = "war-of-1812"
text = "بازی‌های‌رومیزی را در جعبه بگذارید."
[[notes]]
rule = "war-of-1812"
text = "सिक्का डिब्बे में है। शतरंजप्रतियोगिता"
[[notes]]
rule = "war-of-1812"
text = "דן keeps the coin in Gdańsk."
"""
WIDE_LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 15"><rect width="90" height="15" fill="teal"/></svg>'
)

GERMAN_RULEBOOK = """# Der Hafen
## Ablauf
Wer an der Reihe ist, wirft zwei Würfel :game_die: und segelt so viele Felder weit, wie die Augen zeigen. Danach darf
er eine Ware kaufen oder verkaufen. Wer zuerst zwanzig Münzen besitzt, gewinnt das Spiel.
"""
_SAILING = "Each captain rolls two dice, and sails that many leagues along the coast. " * 6
LONG_RULEBOOK = "\n\n".join(
    [
        "# Harbour",
        "## Loading\n### Stowing\nFill the hold for a cargo point before [the turn of the tide](#slack-water).[^late]",
        "[^late]: A late ship waits a round.",
        *(f"## Voyage {name}\n### Leaving {name}\n{_SAILING}\n### Reaching {name}\n{_SAILING}" for name in "ABCDEFGH"),
        "## Goods\n| [Cargo](#stowing) | Price |\n|-|-|\n" + "".join(f"| Crate {at} | {at} |\n" for at in range(90)),
        "## 9. Tides & winds\n### Slack water\nNobody sails until the tide has turned.",
        "## Glossary\n- **Hold**: Where the goods go.\n- **Cargo Points**: The score.",
    ]
)

# A turn begins with a roll. The hand and the market have the same cards.
MARKET_ENGINE = """
from dataclasses import dataclass
from typing import NamedTuple
from fieldmanual.games.contract import CHANCE, Event, Game

@dataclass(frozen=True)
class Rolled(Event):
    die: int

@dataclass(frozen=True)
class Buy(Event):
    card: str

@dataclass(frozen=True)
class Trade(Event):
    give: str
    take: str

@dataclass(frozen=True)
class Send(Event):
    card: str
    player: int

class State(NamedTuple):
    hands: tuple
    market: tuple = ("Tea", "Rice", "Silk", "Jade")
    caravan: tuple = ("Silk", "Silk")
    discards: tuple = ("Jade",)
    deck: tuple = (None,) * 9
    die: int = 0
    seat: int = 0

def legal_moves(state):
    hand = state.hands[state.seat]
    yield from map(Buy, state.market)
    yield from (Trade(give, take) for give in hand if give != "Fan" for take in state.market)
    yield from (Send("Fan", seat) for seat in range(len(state.hands)) if seat != state.seat)

def apply(state, event):
    if isinstance(event, Rolled):
        return state._replace(die=event.die)
    return state._replace(die=0, seat=state.seat + 1)

GAME = Game("any", (Rolled, Buy, Trade, Send),
            lambda setup: State((("Tea", "Tea", "Rice", "Fan", "Salt", "Salt", "Salt"),) * setup.players),
            lambda state: None if state.seat == len(state.hands) else state.seat if state.die else CHANCE,
            lambda state, rng: Rolled(rng.randint(1, 6)), legal_moves, apply,
            lambda state, seat: state._replace(
                hands=tuple(hand if at == seat else (None,) * 7 for at, hand in enumerate(state.hands))),
            lambda state: (0,))
"""
MARKET_FILES = {
    "rules.md": "---\nplayers: 2-3\n---\nTrade.",
    "cards.csv": "Name\nTea\nRice\nSilk\nJade\nFan\nSalt\n",
    "game.py": MARKET_ENGINE,
}
