"""Following a real game on the advisor page: advice ready to show, and the position after an attack."""

from fractions import Fraction
from typing import Any

from fieldmanual.api.advice import advice_for
from fieldmanual.games.dice import parse_dice
from fieldmanual.games.generals_gamble import combat, notation
from fieldmanual.games.generals_gamble.combat import UNKNOWN, Line
from fieldmanual.games.house_rules import GambleRules
from fieldmanual.strategy.gamble.advisor import AT_ONCE, THOROUGH
from fieldmanual.strategy.gamble.position import from_text
from fieldmanual.strategy.table import cell
from fieldmanual.words import percent


def card_data(line: Line) -> list[dict[str, Any]]:
    return [{"rank": card.rank, "up": card.face_up, "defense": card.defense} for card in line]


def shown_advice(rules: GambleRules, table: dict[str, Any], solve: bool, most: int) -> dict[str, Any]:
    """advise(), with each figure also as the text to print."""
    roll, defend = (table["dice"] or None if table["turn"] == turn else None for turn in ("attack", "defend"))
    effort = THOROUGH if solve else AT_ONCE
    advice = advice_for(rules, table["enemies"], roll, defend, table["mine"] or None, table["gone"], effort, most)
    for figures in (advice, *advice.get("options", ())):
        if "win" in figures:
            figures["win_text"] = percent(figures["win"], 1 if advice["method"] == "solved" else 0)
        for key in {"kills", "remove"} & figures.keys():
            figures[f"{key}_text"] = [cell(Fraction(chance), places=0)["text"] for chance in figures[key]]
    return advice


def read_table(rules: GambleRules, table: dict[str, Any]) -> dict[str, Any]:
    """A position from a link, checked."""
    position = from_text(rules, table["enemies"], table["mine"] or None, table["gone"])
    if table["turn"] not in ("attack", "defend", "theirs"):
        raise ValueError("It does not say whose turn it is.")
    count = rules.defense_dice if table["turn"] == "defend" else rules.attack_dice
    return {
        "enemies": [card_data(line) for line in position.enemies],
        "mine": card_data(position.mine),
        "gone": [card.rank for card in notation.parse_line(table["gone"], rules)],
        "turn": table["turn"],
        "dice": parse_dice(table["dice"], count, rules.sides) if table["dice"] else [],
    }


def resolve(rules: GambleRules, line: str, strikes: list[dict[str, Any]]) -> dict[str, Any]:
    """The line after an attack, or the next thing that the page must ask.

    A strike has a `place`; a `total` or whether the card was `removed`; and the `rank` of a card that was turned up.
    """
    cards: list[combat.Card | None] = list(notation.parse_line(line, rules))
    gone = []
    for strike in strikes:
        place = strike["place"]
        if (card := cards[place]) is None:
            continue
        card = card._replace(rank=strike.get("rank", card.rank))
        if card.rank == UNKNOWN:
            return {"ask": "rank", "place": place}
        removed = strike.get("removed")
        if removed is None:
            verdict = combat.verdict(strike["total"], combat.card_target(card, rules), rules)
            if verdict == combat.ROLL_OFF:
                return {"ask": "roll-off", "place": place}
            removed = verdict == combat.REMOVED
        cards[place] = None if removed else combat.survivor(card, rules)
        gone += [card.rank] * removed
    return {"line": card_data(tuple(card for card in cards if card)), "gone": gone}
