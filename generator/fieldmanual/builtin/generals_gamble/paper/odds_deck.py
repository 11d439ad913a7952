"""A whole deck to play with, whose faces show their odds."""

from typing import TypedDict

from fieldmanual.games import cards
from fieldmanual.graphics import art
from fieldmanual.graphics.art import Art
from fieldmanual.paper.drawing import Painter, Picture
from fieldmanual.rulebook.brief_figures import bare_figures, dice_heads
from fieldmanual.rulebook.figures import Figures
from fieldmanual.tables.table import ShownCell, Table
from fieldmanual.text.language import N_, _

from ..settings import GambleRules

_OF_SUIT = {
    "spades": N_("{rank} of spades"),
    "hearts": N_("{rank} of hearts"),
    "diamonds": N_("{rank} of diamonds"),
    "clubs": N_("{rank} of clubs"),
}


class _LabelledCell(ShownCell):
    label: str


class DeckFace(TypedDict):
    name: str
    face: Picture
    rank: Picture
    suit: Picture
    value: int
    dice: list[_LabelledCell]
    defended: list[_LabelledCell]


def deck_faces(rules: GambleRules, figures: Figures, painter: Painter) -> list[DeckFace]:
    tables = figures.by_id()
    by_dice, heads = _by_rank(tables["remove"]), dice_heads(tables["remove"])
    defended = _by_rank(tables["defense"]) if rules.defense_dice else {}

    def face(rank: str, suit: str) -> DeckFace:
        name, value = cards.name(rank), rules.value[rank]
        of_suit = _(_OF_SUIT[suit], rank=name) if suit in _OF_SUIT else ""
        worth = _("{rank}, worth {value}", rank=name, value=value)
        return {
            "name": of_suit or name,
            "face": painter.picture(art.card(rank, value=value)._replace(label=worth)),
            "rank": painter.picture(Art("", "5 13 40 38", (f"rank-{rank}",), name, art.suit_ink(suit))),
            "suit": painter.picture(Art("", "15 46 20 20", (f"mark-{suit}",), of_suit or _("No suit"))),
            "value": value,
            "dice": [{"label": head, **cell} for head, cell in zip(heads, by_dice[rank])],
            "defended": [{"label": f"+{die}", **cell} for die, cell in enumerate(defended.get(rank, [])[1:], 1)],
        }

    suited = [face(rank, suit) for suit in cards.SUITS for rank in rules.deck if rank != cards.JOKER]
    return suited + [face(cards.JOKER, "none") for _joker in range(rules.jokers)]


def _by_rank(table: Table) -> dict[int | str, list[ShownCell]]:
    shown = bare_figures(table, widest=len(table.columns))["rows"]
    return {row.key: each["cells"] for row, each in zip(table.rows, shown)}
