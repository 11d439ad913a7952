"""Advice on what to hold back in Veterans of War."""

from collections import Counter
from math import ceil
from random import Random

from fieldmanual.games import cards
from fieldmanual.games.cards import tokens
from fieldmanual.games.contract import require
from fieldmanual.text.language import N_, _, ngettext
from fieldmanual.text.words import estimated, listed, percent

from ..game import FULL_ARMY, RANK_OF, Pile
from ..messages import Reserve, ReservesAdvice, SoldierData
from .advisor import TRIALS, Choice, Standoff, battle_chance, hold_lowest, rank_choices
from .endgame import Soldiers, retiring, without
from .stakes import Score

_STRENGTH = {rank: card for card, rank in RANK_OF.items()}


def parse_army(typed: str) -> Soldiers:
    """`A K 9* 4`, where a star marks a fresh card."""
    army = []
    for token in tokens(typed):
        rank = cards.parse_rank(token.removesuffix("*"))
        if rank not in _STRENGTH:
            raise ValueError(_("Veterans of War is played without Jokers."))
        army.append((_STRENGTH[rank], not token.endswith("*")))
    return tuple(sorted(army))


def _parse_side(army: str, veterans: str, is_mine: bool, to_win: int) -> tuple[Soldiers, Pile]:
    soldiers, retired = parse_army(army), tuple(card for card, __ in parse_army(veterans))
    count = len(retired)
    if is_mine:
        empty = _("Your army is empty; give at least one card.")
        won = ngettext(
            "Your side has one veteran, and has already won.",
            "Your side has {count:words} veterans, and has already won.",
            count,
        )
        too_many = N_("Your side has only {cards}, but {typed} are listed.")
    else:
        empty = _("Their army is empty; give at least one card.")
        won = ngettext(
            "Their side has one veteran, and has already won.",
            "Their side has {count:words} veterans, and has already won.",
            count,
        )
        too_many = N_("Their side has only {cards}, but {typed} are listed.")
    require(bool(soldiers), empty)
    require(count < to_win, won)
    for card, typed in Counter([*(card for card, _fought in soldiers), *retired]).items():
        most = FULL_ARMY.count(card)
        require(typed <= most, _(too_many, cards=cards.several(RANK_OF[card], most), typed=typed))
    return soldiers, retired


def soldier_data(soldiers: Soldiers) -> list[SoldierData]:
    return [{"rank": RANK_OF[card], "card": card, "fought": fought} for card, fought in soldiers]


def named(soldiers: Soldiers) -> str:
    ranks = ((cards.name(RANK_OF[card]), fought) for card, fought in soldiers)
    return listed(rank if fought else _("{rank} (fresh)", rank=rank) for rank, fought in ranks)


def explain(mine: Soldiers, best: Choice) -> str:
    if not best.held:
        return _("Your army is not the larger, so send in every card, shuffled.")
    sent = without(mine, best.held)
    if len(sent) == 1:
        return _("Hold back {held}. Send in {sent}.", held=named(best.held), sent=named(sent))
    return _("Hold back {held}. Send in {sent}, shuffled.", held=named(best.held), sent=named(sent))


def reason(standoff: Standoff, best: Choice) -> str:
    """Why those cards, by how the choice differs from simply holding back the lowest. Empty if there is no choice."""
    mine, theirs, score = standoff
    if not best.held:
        return ""
    sent, enemy = without(mine, best.held), [card for card, __ in theirs]
    if len(score.mine) + len(retiring(best.held)) >= score.to_win:
        return _(
            "The cards held back are enough to win the game, if they are still there when the other army runs out."
        )
    instead = Counter(hold_lowest(standoff, Random(0))) - Counter(best.held)
    if not any(battle_chance(card, enemy) for card, __ in instead or sent):
        given_up = [card for card, __ in sent if not battle_chance(card, enemy)]
        return ngettext(
            "Lose {cards} on purpose. You get it back for the next campaign, but a veteran never fights again.",
            "Lose {cards} on purpose. You get them back for the next campaign, but a veteran never fights again.",
            len(given_up),
            cards=listed(cards.the_card(RANK_OF[card]) for card in given_up),
        )
    if not instead:
        return _("A card that you hold back may retire and never fight again, so hold back your lowest.")
    if any(not fought and battle_chance(card, enemy) for card, fought in instead):
        return _("A fresh card must fight before it can retire.")
    if all(battle_chance(card, enemy) == 1 for card, __ in sent):
        return _("These beat every card that they can meet, so no higher one is needed.")
    return _(
        "If you risk {cards} now, you save a higher card for a later pass.", cards=named(tuple(instead.elements()))
    )


def _option(mine: Soldiers, choice: Choice) -> Reserve:
    held, win, margin = choice
    chance, spread = round(win, 12), ceil(100 * (margin or 0))
    text = _("You win the whole game {chance} of the time.", chance=estimated(chance))
    if spread:
        text = ngettext(
            "You win the whole game {chance} of the time, give or take 1%.",
            "You win the whole game {chance} of the time, give or take {count}%.",
            spread,
            chance=estimated(chance),
        )
    return {
        "held": soldier_data(held),
        "sent": soldier_data(without(mine, held)),
        "win": percent(chance, 0) + ("" if margin is None else f" ± {spread}"),
        "text": text,
    }


def reserves_advice(
    to_win: int, mine: str, theirs: str, my_veterans: str = "", their_veterans: str = ""
) -> ReservesAdvice:
    ours, we_retired = _parse_side(mine, my_veterans, True, to_win)
    enemy, they_retired = _parse_side(theirs, their_veterans, False, to_win)
    standoff = Standoff(ours, enemy, Score(to_win, we_retired, they_retired))
    choices = rank_choices(standoff)
    headline, why = explain(ours, choices[0]), reason(standoff, choices[0])
    if choices[0].margin is None:
        how = _("Every way that this campaign could go was counted.")
    else:
        how = _("Each choice was tried {figure} times.", figure=TRIALS)
    return {
        "method": " ".join([how, _("The chance of winning the whole game is an estimate.")]),
        "explanation": f"{headline} {why}".rstrip(),
        "headline": headline,
        "reason": why,
        "options": [_option(ours, choice) for choice in choices[:6]],
    }
