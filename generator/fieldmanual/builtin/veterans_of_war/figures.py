"""Veterans of War: worked examples and figures."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from fieldmanual.builtin.veterans_of_war import game as veterans
from fieldmanual.builtin.veterans_of_war.advisor import advisor, endgame, reserves
from fieldmanual.builtin.veterans_of_war.advisor.stakes import HeadCount, Score
from fieldmanual.builtin.veterans_of_war.game import ACE, RANK_OF, Army, Fought, Sent, State
from fieldmanual.builtin.veterans_of_war.host import battle_note
from fieldmanual.builtin.veterans_of_war.odds import veterans_tables
from fieldmanual.builtin.veterans_of_war.studies.simulation import veterans_figures
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.games.cards import letter
from fieldmanual.games.contract import Setup
from fieldmanual.graphics import art
from fieldmanual.rulebook.figures import CardOdds, Example, Exhibit, Figures, PlayingTime, in_minutes
from fieldmanual.text.language import _, cached_by_language, ngettext, pgettext

_SUITS = ("hearts", "spades")
_SECONDS = {"battles": 3, "orderings": 20, "campaigns": 30}
"""For each. The rule source’s `timing` tells the reader of these."""
_ENDGAMES = (
    ("4 9 A", "A"),
    ("4* 9 A", "A"),
    ("4 7 8 J K A", "J K K A"),
    ("3 8 Q A", "10 A"),
    ("4 6 10 K A", "Q K A"),
    ("2* 5* 9 K A", "7 A"),
    ("3* 7* Q A A", "5 A A"),
)


def facts(house: HouseRules) -> dict[str, Any]:
    return {}


def _exhibit(card: int, seat: int, result: str = "") -> Exhibit:
    return Exhibit(art.card(RANK_OF[card], _SUITS[seat]), (), result)


def _battle(house: HouseRules, *turned: int) -> Example:
    armies = tuple(Army(fresh=(), stack=((card, False), (5, False))) for card in turned)
    after = veterans.apply(State(house.veterans_of_war, armies, "fight"), Fought())
    before = [_exhibit(card, seat) for seat, card in enumerate(turned)]
    settled = [
        shown._replace(result=pgettext("tag", "Survives"), fate="holds")
        if army.victors
        else shown._replace(result=pgettext("tag", "Out"), fate="falls")
        for shown, army in zip(before, after.armies)
    ]
    return Example(before, battle_note(*turned).text, settled)


def examples(house: HouseRules) -> dict[str, Example | None]:
    state = State(house.veterans_of_war, (Army((4,), (9, ACE)), Army((), (ACE,))), "send")
    size, held = veterans.to_send(state), len(state.armies[0].soldiers)
    for _army in state.armies:
        state = veterans.apply(state, Sent(((ACE, True),)))
    red, black = state.armies
    kept = [
        _exhibit(card, 0, pile)
        for pile, cards in ((pgettext("tag", "Fresh"), red.fresh), (pgettext("tag", "Victor"), red.victors))
        for card in cards
    ]
    sent = [_exhibit(army.stack[0][0], seat, pgettext("tag", "Sent in")) for seat, army in enumerate((red, black))]
    retired = veterans.apply(state, Fought()).armies[0].veterans
    reds, blacks = (len(army.fresh) for army in veterans.start(Setup(house)).armies)
    tags = pgettext("tag", "{size} red", size=reds), pgettext("tag", "{size} black", size=blacks)
    return {
        "armies": Example([Exhibit(art.card("A", suit), (), tag) for tag, suit in zip(tags, _SUITS)], ""),
        "battle": _battle(house, 12, 7),
        "tie": _battle(house, 9, 9),
        "send": Example(
            [*kept, sent[0]._replace(result=pgettext("tag", "Victor"))],
            ngettext(
                "Red has {held:words} cards and Black only an Ace, so each sends in one card. Red picks its Ace, and "
                "the others stay in their piles.",
                "Red has {held:words} cards and Black only an Ace, so each sends in {count:words} cards. Red picks "
                "its Ace, and the others stay in their piles.",
                size,
                held=held,
            ),
            sent,
        ),
        "retire": Example(
            kept,
            ngettext(
                "The Aces tie, and Black has no cards left. Red retires one card; the one that never fought goes back "
                "to the deck.",
                "The Aces tie, and Black has no cards left. Red retires {count:words} cards; the one that never "
                "fought goes back to the deck.",
                len(retired),
            ),
            [
                _exhibit(card, 0, pgettext("tag", "Veteran") if card in retired else pgettext("tag", "Returns"))
                for card in red.fresh + red.victors
            ],
        ),
    }


def _endgame(mine: str, theirs: str, to_win: int) -> dict[str, Any]:
    ours, enemy = reserves.parse_army(mine), reserves.parse_army(theirs)
    counts = endgame.choices(ours, enemy, HeadCount())
    most = min(counts, key=lambda held: (-counts[held], held))
    advised = advisor.rank_choices(advisor.Standoff(ours, enemy, Score(to_win)))[0].held
    return {
        "mine": _brief(ours),
        "theirs": _brief(enemy),
        "for_most": _brief(endgame.without(ours, most)),
        "most": counts[most],
        "to_win": _brief(endgame.without(ours, advised)),
    }


def _brief(soldiers: endgame.Soldiers) -> str:
    return ", ".join(letter(RANK_OF[card]) + ("" if fought else "*") for card, fought in soldiers)


def light_figures(house: HouseRules) -> Figures:
    tables = veterans_tables()
    return Figures(
        tables=tables,
        cheat_tables=tables[:1],
        leading=[tables[0].id],
        card_odds=CardOdds(tables[0], _("% against a full, shuffled army")),
        emblem=[art.card("Q", _SUITS[0]), art.card("7", _SUITS[1])],
    )


_study = lru_cache(maxsize=4)(veterans_figures)


@cached_by_language
def figures(house: HouseRules) -> Figures:
    study = _study(house.veterans_of_war)
    names = {
        "ranks": list(RANK_OF.values()),
        "endgames": [_endgame(*armies, house.veterans_of_war.to_win) for armies in _ENDGAMES],
        "study": study,
    }
    seconds = sum(study["careful"][kind]["value"] * each for kind, each in _SECONDS.items())
    return replace(light_figures(house), names=names, times=[PlayingTime(2, in_minutes(seconds))])
