"""Lines of cards as players type them: `K 9+4 ? (Q)`, with `_` where a card has fallen."""

import re
from collections.abc import Collection

from fieldmanual.games import cards
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.text.language import _
from fieldmanual.text.words import quoted

from .combat import Card, Line
from .settings import GambleRules

_GAP = "_"
_CARD = re.compile(r"(?P<open>\()?(?P<rank>[^()+]+)(?:\+(?P<inner>\d{1,6}))?(?(open)\)(?:\+(?P<outer>\d{1,6}))?)")


def parse_line(typed: str, rules: GambleRules) -> Line:
    return tuple(_parse_card(token, rules) for token in cards.tokens(typed) if token != _GAP)


def gaps_in(typed: str) -> tuple[int, ...]:
    return tuple(place for place, token in enumerate(cards.tokens(typed)) if token == _GAP)


def format_card(card: Card) -> str:
    face = card.rank if card.face_up or card.rank == UNKNOWN else f"({card.rank})"
    return f"{face}+{card.defense}" if card.defense else face


def format_line(line: Line, gaps: Collection[int] = ()) -> str:
    written = list(map(format_card, line))
    for place in sorted(gaps) if written else ():
        written.insert(place, _GAP)
    return " ".join(written)


def _parse_card(token: str, rules: GambleRules) -> Card:
    parts = _CARD.fullmatch(token)
    if not parts:
        raise ValueError(_("{typed} is not a card; write cards like K, 9+4, ? or (K).", typed=quoted(token)))
    dice = [int(die) for die in (parts["inner"], parts["outer"]) if die]
    if len(dice) > 1:
        raise ValueError(_("{typed} has two defense dice, but a card takes at most one.", typed=quoted(token)))
    if dice and not rules.defense_dice:
        raise ValueError(_("{typed} has a defense die, but these rules have none.", typed=quoted(token)))
    if dice and dice[0] not in rules.defense_faces:
        raise ValueError(_("A defense die shows 1 to {sides}, not {typed}.", sides=rules.sides, typed=dice[0]))
    if parts["rank"].lower() in (UNKNOWN, "x"):
        return Card(UNKNOWN, False, sum(dice))
    rank = cards.parse_rank(parts["rank"])
    if rank not in rules.deck:
        raise ValueError(cards.not_in_the_deck(rank))
    return Card(rank, not parts["open"], sum(dice))
