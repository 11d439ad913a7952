"""The odds against one card."""

from typing import Any

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.text.words import quoted

from .. import combat, notation
from ..odds.chances import Chances
from ..position import from_text
from ..settings import GambleRules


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
