"""Advice on what to hold back in Veterans of War."""

from collections import Counter
from math import ceil

from fieldmanual.api.messages import ReservesAdvice, SoldierData
from fieldmanual.games import cards
from fieldmanual.games.generals_gamble.notation import tokens
from fieldmanual.games.veterans_of_war import FULL_ARMY, RANK_OF, Pile
from fieldmanual.strategy.veterans.advisor import TRIALS, Choice, Standoff, rank_choices
from fieldmanual.strategy.veterans.endgame import Soldiers
from fieldmanual.strategy.veterans.stakes import Score
from fieldmanual.words import counted, listed, percent

_STRENGTH = {rank: card for card, rank in RANK_OF.items()}


def parse_army(typed: str) -> Soldiers:
    """`A K 9* 4`, where a star marks a fresh card."""
    army = []
    for token in tokens(typed):
        rank = cards.parse_rank(token.removesuffix("*"))
        if rank not in _STRENGTH:
            raise ValueError("Veterans of War is played without Jokers.")
        army.append((_STRENGTH[rank], not token.endswith("*")))
    return tuple(sorted(army))


def _parse_side(army: str, veterans: str, whose: str, to_win: int) -> tuple[Soldiers, Pile]:
    soldiers, retired = parse_army(army), tuple(card for card, _ in parse_army(veterans))
    if not soldiers:
        raise ValueError(f"{whose} army is empty; give at least one card.")
    if len(retired) >= to_win:
        raise ValueError(f"{whose} side has {to_win} veterans, and has already won.")
    for card, count in Counter([*(card for card, _ in soldiers), *retired]).items():
        if count > (most := FULL_ARMY.count(card)):
            raise ValueError(f"{whose} side has only {most} {cards.name(RANK_OF[card])}s, but {count} are listed.")
    return soldiers, retired


def soldier_data(soldiers: Soldiers) -> list[SoldierData]:
    return [{"rank": RANK_OF[card], "card": card, "fought": fought} for card, fought in soldiers]


def named(soldiers: Soldiers) -> str:
    return listed(cards.name(RANK_OF[card]) + ("" if fought else " (fresh)") for card, fought in soldiers)


def explain(mine: Soldiers, best: Choice) -> str:
    if not best.held:
        return "Your army is not the larger, so send in every card, shuffled."
    sent = len(mine) - len(best.held)
    rest = "the other card" if sent == 1 else f"the other {counted(sent, 'card')}, shuffled"
    return f"Hold back {named(best.held)}. Send in {rest}."


def reserves_advice(
    to_win: int, mine: str, theirs: str, my_veterans: str = "", their_veterans: str = ""
) -> ReservesAdvice:
    ours, we_retired = _parse_side(mine, my_veterans, "Your", to_win)
    enemy, they_retired = _parse_side(theirs, their_veterans, "Their", to_win)
    choices = rank_choices(Standoff(ours, enemy, Score(to_win, we_retired, they_retired)))
    how = "solved" if choices[0].margin is None else f"simulated {TRIALS} times a choice, with 95% intervals"
    return {
        "method": f"This campaign is {how}. What its result is worth in later campaigns is an estimate.",
        "explanation": explain(ours, choices[0]),
        "options": [
            {
                "held": soldier_data(held),
                "win": percent(round(win, 12), 0) + ("" if margin is None else f" ± {ceil(100 * margin)}"),
            }
            for held, win, margin in choices[:6]
        ],
    }
