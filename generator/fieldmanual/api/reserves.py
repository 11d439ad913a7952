"""Advice on what to hold back in Veterans of War."""

from collections import Counter
from fractions import Fraction
from typing import Any

from fieldmanual.games import cards
from fieldmanual.games.generals_gamble.notation import tokens
from fieldmanual.games.veterans_of_war import FULL_ARMY, RANK_OF
from fieldmanual.strategy.veterans.advisor import TRIALS, Choice, rank_choices
from fieldmanual.strategy.veterans.endgame import Soldiers, without
from fieldmanual.words import decimal, listed

_STRENGTH = {rank: card for card, rank in RANK_OF.items()}


def parse_army(typed: str, whose: str) -> Soldiers:
    """`A K 9* 4`, where a star marks a fresh card."""
    army = []
    for token in tokens(typed):
        rank = cards.parse_rank(token.removesuffix("*"))
        if rank not in _STRENGTH:
            raise ValueError("Veterans of War is played without Jokers.")
        army.append((_STRENGTH[rank], not token.endswith("*")))
    if not army:
        raise ValueError(f"{whose} army is empty; give at least one card.")
    for card, count in Counter(card for card, _ in army).items():
        if count > (most := FULL_ARMY.count(card)):
            raise ValueError(f"An army has {most} {cards.name(RANK_OF[card])}s, but {count} are listed.")
    return tuple(sorted(army))


def soldier_data(soldiers: Soldiers) -> list[dict[str, Any]]:
    return [{"rank": RANK_OF[card], "card": card, "fought": fought} for card, fought in soldiers]


def named(soldiers: Soldiers) -> str:
    return listed(cards.name(RANK_OF[card]) + ("" if fought else " (fresh)") for card, fought in soldiers)


def worth(choice: Choice) -> str:
    signed = "+" * (choice.net_veterans > 0) + decimal(choice.net_veterans, 2)
    return signed if isinstance(choice.net_veterans, Fraction) else f"{signed} ± {decimal(choice.margin, 2)}"


def explain(mine: Soldiers, best: Choice) -> str:
    if not best.held:
        return "Your army is not the larger, so send in every card, shuffled."
    return f"Hold back {named(best.held)}, and shuffle the {len(mine) - len(best.held)} that you send in."


def reserves_advice(mine: str, theirs: str) -> dict[str, Any]:
    ours, enemy = parse_army(mine, "Your"), parse_army(theirs, "The enemy")
    choices = rank_choices(ours, enemy)
    solved = isinstance(choices[0].net_veterans, Fraction)
    return {
        "method": "solved exactly" if solved else f"simulated, {TRIALS} campaigns a choice, with 95% intervals",
        "explanation": explain(ours, choices[0]),
        "options": [
            {"held": soldier_data(c.held), "sent": soldier_data(without(ours, c.held)), "net_veterans": worth(c)}
            for c in choices[:6]
        ],
    }
