"""A position from a real table, as text: advice ready to show, and links checked."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from fieldmanual.api.advice import MOST_OPPONENTS, advice_for
from fieldmanual.api.gamble_meters import meter
from fieldmanual.api.messages import Advice, CardData, LinkedTable, Resolution, TableData, TextTable, TypedStrike
from fieldmanual.api.seat_names import tidy_names, whom
from fieldmanual.games.contract import require
from fieldmanual.games.dice import parse_dice
from fieldmanual.games.generals_gamble import combat, notation
from fieldmanual.games.generals_gamble.combat import UNKNOWN, Line
from fieldmanual.games.house_rules import GambleRules
from fieldmanual.strategy.gamble import explain
from fieldmanual.strategy.gamble.advisor import AT_ONCE, THOROUGH
from fieldmanual.strategy.gamble.placements import to_stacks
from fieldmanual.strategy.gamble.position import from_text
from fieldmanual.words import percent


def card_data(line: Line) -> list[CardData]:
    return [{"rank": card.rank, "up": card.face_up, "defense": card.defense} for card in line]


def shown_advice(rules: GambleRules, table: TextTable, solve: bool, most: int, names: Sequence[str] = ()) -> Advice:
    """advise(), with each figure also as the text to print."""
    roll, defend = (table["dice"] or None if table["turn"] == turn else None for turn in ("attack", "defend"))
    effort, mine = THOROUGH if solve else AT_ONCE, table["mine"] or None
    named, short = [*map(whom, names)], table.get("short", False)
    advice = advice_for(rules, table["enemies"], roll, defend, mine, table["gone"], effort, most, named, short)
    solved, chances = advice["method"] == "solved", advice.get("chances", [])
    shown = partial(meter, chances=chances, solved=solved, measured=advice["measured"], rough=advice["rough"])
    advice["meters"] = list(map(shown, chances))
    if "win" in advice:
        advice["win_text"] = percent(advice["win"], int(solved))
    for option in advice.get("options", ()):
        line = notation.parse_line(table["enemies"][option.get("opponent", 1) - 1] if roll else table["mine"], rules)
        option["headline"] = explain.headline(line, to_stacks(tuple(map(tuple, option["dice"]))))
        if "win" in option:
            option["win_text"] = percent(option["win"], int(solved))
            option["meter"] = shown(option["win"])
        if roll:
            option["kills_text"] = [percent(Fraction(chance), 0) for chance in option["kills"]]
            option["remove_text"] = [percent(Fraction(chance), 0) for chance in option["remove"]]
    return advice


def read_table(rules: GambleRules, table: LinkedTable) -> TableData:
    """A position from a link, checked. An empty enemy line is a player who is out."""
    enemies = table["enemies"]
    require(len(enemies) <= MOST_OPPONENTS, f"The advisor takes at most {MOST_OPPONENTS} opponents.")
    if standing := [line for line in enemies if notation.tokens(line)]:
        from_text(rules, standing, table["mine"] or None, table["gone"])
    turn, mover = table["turn"], table.get("mover") or "1"
    require(turn in ("attack", "defend", "theirs"), "It does not say whose turn it is.")
    require(mover in map(str, range(max(len(enemies), 1) + 1)), "It does not say whose turn it is.")
    count = rules.defense_dice if turn == "defend" else rules.attack_dice
    return {
        "enemies": [card_data(notation.parse_line(line, rules)) for line in enemies],
        "mine": card_data(notation.parse_line(table["mine"], rules)),
        "gone": [card.rank for card in notation.parse_line(table["gone"], rules)],
        "turn": "attack" if turn == "attack" else "defend" if turn == "defend" else "theirs",
        "dice": parse_dice(table["dice"], count, rules.sides) if table["dice"] else [],
        "lost": table.get("lost", False),
        "names": list(tidy_names(table.get("names", ()))),
        "mover": int(mover),
    }


def resolve(rules: GambleRules, line: str, strikes: list[TypedStrike]) -> Resolution:
    """One line after an attack, or the next thing to ask. `following` does this for a whole game.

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
        if removed:
            gone.append(card.rank)
    return {"line": card_data(tuple(card for card in cards if card)), "gone": gone}
