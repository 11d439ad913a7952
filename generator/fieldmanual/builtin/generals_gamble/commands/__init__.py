"""`fieldmanual odds` and `fieldmanual advise`: text in, JSON-ready data out. Bad input raises ValueError."""

from collections.abc import Sequence
from os import PathLike
from typing import Any

from fieldmanual.edition.rules_file import load_rules
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.text.words import quoted

from .. import combat, notation
from ..advisor.advice import consult
from ..advisor.advisor import THOROUGH
from ..odds.chances import Chances
from ..position import from_text
from ..settings import GambleRules


def _require_text(**given: object) -> None:
    for name, value in given.items():
        if value is not None and not isinstance(value, str):
            raise ValueError(f'{name} takes cards as one string, such as "K 9 ?", not {type(value).__name__}.')


def odds(
    card: str,
    *,
    total: int | str | None = None,
    gone: str | None = None,
    mine: str | None = None,
    rules: str | PathLike[str] | None = None,
) -> dict[str, Any]:
    """The chance to remove a card, by the number of dice on it, and for a rolled total if one is given."""
    _require_text(gone=gone, mine=mine)
    return odds_for(load_rules(rules).section(GambleRules), card, total, gone or "", mine or None)


def advise(
    enemy: str | Sequence[str],
    *,
    roll: str | None = None,
    defend: str | None = None,
    mine: str | None = None,
    gone: str | None = None,
    rules: str | PathLike[str] | None = None,
    short: bool = False,
) -> dict[str, Any]:
    """Where to put a rolled attack or defense; with neither, whether to attack or defend.

    Several enemies go in order of play, from the next to move. A `short` game stops when the first player is out.
    """
    enemies = enemy if isinstance(enemy, Sequence) and not isinstance(enemy, str) else [enemy]
    _require_text(gone=gone, mine=mine)
    if not isinstance(short, bool):
        raise ValueError(f"short must be True or False, not {quoted(short)}.")
    for line in enemies:
        _require_text(enemy=0 if line is None else line)
    own = load_rules(rules).section(GambleRules)
    return dict(consult(own, enemies, roll, defend, mine, gone or "", THOROUGH, None, (), short).advice)


def odds_for(rules: GambleRules, typed: str, total: int | str | None, gone: str, mine: str | None) -> dict[str, Any]:
    line = notation.parse_line(str(typed), rules)
    if len(line) != 1:
        raise ValueError(f"Give one card, such as K, 9+4 or ?, not {quoted(typed)}.")
    card = line[0]._replace(face_up=line[0].rank != UNKNOWN)
    position = from_text(rules, [notation.format_card(card)], mine, gone)
    pool = ((rules.value[card.rank], 1),) if card.face_up else position.unseen
    chances = Chances(rules)
    answer: dict[str, Any] = {
        "card": notation.format_card(card),
        "remove": {str(count): str(chances.removal(pool, card.defense, count)) for count in chances.ways},
        "outcomes": {
            str(count): dict(zip(("win", "roll_off", "loss"), map(str, chances.split(pool, card.defense, count))))
            for count in chances.ways
        },
    }
    if card.face_up:
        answer["target"] = combat.card_target(card, rules)
    else:
        answer["unseen"] = sum(count for _, count in pool)
    if total is not None:
        text = str(total).strip()
        if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= rules.best_roll):
            raise ValueError(f"A total is a number from 1 to {rules.best_roll}, not {quoted(total)}.")
        answer["total"] = {"sum": int(text), "remove": str(chances.of_totals(pool, card.defense)[int(text) - 1])}
    return answer
