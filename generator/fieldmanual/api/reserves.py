"""Advice on what to hold back in Veterans of War."""

from collections import Counter
from math import ceil
from random import Random

from fieldmanual.api.messages import Reserve, ReservesAdvice, SoldierData
from fieldmanual.games import cards
from fieldmanual.games.generals_gamble.notation import tokens
from fieldmanual.games.veterans_of_war import FULL_ARMY, RANK_OF, Pile
from fieldmanual.strategy.veterans.advisor import TRIALS, Choice, Standoff, battle_chance, hold_lowest, rank_choices
from fieldmanual.strategy.veterans.endgame import Soldiers, retiring, without
from fieldmanual.strategy.veterans.stakes import Score
from fieldmanual.words import counted, estimated, listed, percent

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
        raise ValueError(f"{whose} side has {counted(len(retired), 'veteran')}, and has already won.")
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
    sent = without(mine, best.held)
    if len(sent) == 1:
        return f"Hold back {named(best.held)}. Send in {named(sent)}."
    return f"Hold back {named(best.held)}. Send in {named(sent)}, shuffled."


def reason(standoff: Standoff, best: Choice) -> str:
    """Why those cards, by how the choice differs from simply holding back the lowest. Empty if there is no choice."""
    mine, theirs, score = standoff
    if not best.held:
        return ""
    sent, enemy = without(mine, best.held), [card for card, _ in theirs]
    if len(score.mine) + len(retiring(best.held)) >= score.to_win:
        return "The cards held back are enough to win the game, if they are still there when the other army runs out."
    instead = Counter(hold_lowest(standoff, Random(0))) - Counter(best.held)
    if not any(battle_chance(card, enemy) for card, _ in instead or sent):
        return "A card that wins no battle is back next campaign, but a veteran leaves your army for good."
    if not instead:
        return "Keep the lowest cards safe: a veteran leaves your army for good, and those are the ones to spare."
    if any(not fought for _, fought in instead):
        return "A fresh card must fight before it can retire."
    if all(battle_chance(card, enemy) == 1 for card, _ in sent):
        return "These beat every card that they can meet, so no higher one is needed."
    return f"Risking {named(tuple(instead.elements()))} now saves a higher card for a later pass."


def _option(mine: Soldiers, choice: Choice) -> Reserve:
    held, win, margin = choice
    chance, spread = round(win, 12), ceil(100 * (margin or 0))
    text = f"You win the whole game {estimated(chance)} of the time."
    if spread:
        text = f"You win the whole game {estimated(chance)} of the time, give or take {counted(spread, 'point')}."
    return {
        "held": soldier_data(held),
        "sent": soldier_data(without(mine, held)),
        "win": percent(chance, 0) + ("" if margin is None else f" ± {spread}"),
        "text": text,
    }


def reserves_advice(
    to_win: int, mine: str, theirs: str, my_veterans: str = "", their_veterans: str = ""
) -> ReservesAdvice:
    ours, we_retired = _parse_side(mine, my_veterans, "Your", to_win)
    enemy, they_retired = _parse_side(theirs, their_veterans, "Their", to_win)
    standoff = Standoff(ours, enemy, Score(to_win, we_retired, they_retired))
    choices = rank_choices(standoff)
    headline, why = explain(ours, choices[0]), reason(standoff, choices[0])
    how = "solved" if choices[0].margin is None else f"simulated {TRIALS} times a choice, with 95% intervals"
    return {
        "method": f"This campaign is {how}. What its result is worth in later campaigns is an estimate.",
        "explanation": f"{headline} {why}".rstrip(),
        "headline": headline,
        "reason": why,
        "options": [_option(ours, choice) for choice in choices[:6]],
    }
