"""Veterans of War: worked examples and figures."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from fieldmanual.api import reserves
from fieldmanual.api.hosts.veterans_of_war import battle_note
from fieldmanual.games import veterans_of_war as veterans
from fieldmanual.games.contract import Setup
from fieldmanual.games.house_rules import HouseRules
from fieldmanual.games.veterans_of_war import ACE, RANK_OF, Army, Fought, Sent, State
from fieldmanual.publish import art
from fieldmanual.publish.content import CardOdds, Example, Exhibit, Figures, PlayingTime, in_minutes
from fieldmanual.strategy.veterans import advisor, endgame
from fieldmanual.strategy.veterans.stakes import HeadCount, Score
from fieldmanual.tables.veterans_exact import veterans_tables
from fieldmanual.tables.veterans_simulation import veterans_figures
from fieldmanual.words import counted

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
        shown._replace(result="Survives", fate="holds") if army.victors else shown._replace(result="Out", fate="falls")
        for shown, army in zip(before, after.armies)
    ]
    return Example(before, battle_note(*turned).text, settled)


def examples(house: HouseRules) -> dict[str, Example | None]:
    state = State(house.veterans_of_war, (Army((4,), (9, ACE)), Army((), (ACE,))), "send")
    size, held = veterans.to_send(state), len(state.armies[0].soldiers)
    for _ in state.armies:
        state = veterans.apply(state, Sent(((ACE, True),)))
    red, black = state.armies
    kept = [
        _exhibit(card, 0, pile) for pile, cards in (("Fresh", red.fresh), ("Victor", red.victors)) for card in cards
    ]
    sent = [_exhibit(army.stack[0][0], seat, "Sent in") for seat, army in enumerate((red, black))]
    retired = veterans.apply(state, Fought()).armies[0].veterans
    stacks = zip(veterans.SIDES, veterans.start(Setup(house)).armies, _SUITS)
    return {
        "armies": Example(
            [Exhibit(art.card("A", suit), (), f"{len(army.fresh)} {side.lower()}") for side, army, suit in stacks], ""
        ),
        "battle": _battle(house, 12, 7),
        "tie": _battle(house, 9, 9),
        "send": Example(
            [*kept, sent[0]._replace(result="Victor")],
            f"Red has {counted(held, 'card')} and Black only an Ace, so each sends in {counted(size, 'card')}. "
            "Red picks its Ace, and the others stay in their piles.",
            sent,
        ),
        "retire": Example(
            kept,
            f"The Aces tie, and Black has no cards left. Red retires {counted(len(retired), 'card')}; "
            "the one that never fought goes back to the deck.",
            [_exhibit(card, 0, "Veteran" if card in retired else "Returns") for card in red.fresh + red.victors],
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
    return ", ".join(RANK_OF[card] if fought else f"{RANK_OF[card]}*" for card, fought in soldiers)


def light_figures(house: HouseRules) -> Figures:
    tables = veterans_tables()
    return Figures(
        tables=tables,
        cheat_tables=tables[:1],
        leading=[tables[0].id],
        card_odds=CardOdds(tables[0], "% against a full, shuffled army"),
        emblem=[art.card("Q", _SUITS[0]), art.card("7", _SUITS[1])],
    )


@lru_cache(maxsize=4)
def figures(house: HouseRules) -> Figures:
    study = veterans_figures(house.veterans_of_war)
    names = {
        "ranks": list(RANK_OF.values()),
        "endgames": [_endgame(*armies, house.veterans_of_war.to_win) for armies in _ENDGAMES],
        "study": study,
    }
    seconds = sum(study["careful"][kind]["value"] * each for kind, each in _SECONDS.items())
    return replace(light_figures(house), names=names, times=[PlayingTime(2, in_minutes(seconds))])
