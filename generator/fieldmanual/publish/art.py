"""Which shapes make up a card or a die. The shapes themselves are in templates/art/."""

from typing import Any, NamedTuple

from fieldmanual.games import cards
from fieldmanual.games.generals_gamble.combat import UNKNOWN

INK, RED, OLIVE, WHITE = "#22251f", "#9a2b1c", "#46512f", "#ffffff"
_MOST_PIPS = 6


class Art(NamedTuple):
    kind: str
    box: str
    layers: tuple[str, ...]
    label: str
    ink: str = INK
    fill: str = WHITE
    text: str = ""


def suit_ink(suit: str) -> str:
    return RED if suit in ("hearts", "diamonds") else INK


def card(rank: str, suit: str = "none") -> Art:
    if rank == UNKNOWN:
        return Art("card", "0 0 50 70", ("back",), "Face-down card")
    return Art("card", "0 0 50 70", ("card", f"rank-{rank}", f"mark-{suit}"), cards.name(rank), suit_ink(suit))


def force(name: str) -> Art:
    return Art("card", "0 0 50 70", ("card", name.lower()), name)


def die(face: int, sides: int, defending: bool = False) -> Art:
    pips = sides <= _MOST_PIPS
    layers = ("die", f"pips-{face}") if pips else ("die",)
    ink, fill = (WHITE, OLIVE) if defending else (INK, WHITE)
    label = f"{'Defense die' if defending else 'Die'} showing {face}"
    return Art("die", "0 0 30 30", layers, label, ink, fill, "" if pips else str(face))


def all_layers(shapes: dict[str, Any]) -> list[str]:
    plain = [name for name, shape in shapes.items() if isinstance(shape, str)]
    return [
        *plain,
        "die",
        *(f"rank-{rank}" for rank in shapes["strokes"]),
        *(f"pips-{face}" for face in shapes["pips"]),
    ]
