"""What rules.yml draws on: worked examples, played through the engine."""

from fieldmanual.games.contract import Setup
from fieldmanual.graphics import art
from fieldmanual.rulebook.figures import Example, Exhibit
from fieldmanual.text.language import ngettext, pgettext

from . import game as veterans
from .game import ACE, RANK_OF, Army, Fought, Sent, State
from .host import battle_note
from .settings import VeteransRules

SUITS = ("hearts", "spades")


def _exhibit(card: int, seat: int, result: str = "") -> Exhibit:
    return Exhibit(art.card(RANK_OF[card], SUITS[seat]), (), result)


def _battle(rules: VeteransRules, *turned: int) -> Example:
    armies = tuple(Army(fresh=(), stack=((card, False), (5, False))) for card in turned)
    after = veterans.apply(State(rules, armies, "fight"), Fought())
    before = [_exhibit(card, seat) for seat, card in enumerate(turned)]
    settled = [
        shown._replace(result=pgettext("tag", "Survives"), fate="holds")
        if army.victors
        else shown._replace(result=pgettext("tag", "Out"), fate="falls")
        for shown, army in zip(before, after.armies)
    ]
    return Example(before, battle_note(*turned).text, settled)


def examples(rules: VeteransRules) -> dict[str, Example | None]:
    state = State(rules, (Army((4,), (9, ACE)), Army((), (ACE,))), "send")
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
    reds, blacks = (len(army.fresh) for army in veterans.start(Setup(rules)).armies)
    tags = pgettext("tag", "{size} red", size=reds), pgettext("tag", "{size} black", size=blacks)
    return {
        "armies": Example([Exhibit(art.card("A", suit), (), tag) for tag, suit in zip(tags, SUITS)], ""),
        "battle": _battle(rules, 12, 7),
        "tie": _battle(rules, 9, 9),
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
