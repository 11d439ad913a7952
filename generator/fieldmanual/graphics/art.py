"""Which shapes make up a card or a die. The shapes themselves are in templates/art/."""

from typing import Any, NamedTuple

from fieldmanual.games import cards
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.text.language import _

INK, RED, OLIVE, NAVY, WHITE = "#1f231b", "#b3321e", "#3b4629", "#1f3a5f", "#ffffff"
_MOST_PIPS = 6


class ArtRun(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


class ArtLine(NamedTuple):
    """A line of words on a designer's card. Lengths are in the units of its box."""

    x: float
    baseline: float
    size: float
    colour: str
    runs: tuple[ArtRun, ...]
    is_display: bool
    anchor: str


class Art(NamedTuple):
    kind: str
    box: str
    layers: tuple[str, ...]
    label: str
    ink: str = INK
    fill: str = WHITE
    text: str = ""
    """The figure on a die with too many sides for pips."""
    corner: str = ""
    """A court card's value."""
    markup: str = ""
    """A designer's own card or die, in place of layers. Its pictures are in `pictures/`."""
    lines: tuple[ArtLine, ...] = ()
    """The words over that markup."""
    edge: str = ""
    """The picture that fills it, and so must run past where it is cut."""


def suit_ink(suit: str) -> str:
    return RED if suit in ("hearts", "diamonds") else INK


def card(rank: str, suit: str = "none", value: int | None = None) -> Art:
    """A card with no suit wears the badge of its rank."""
    if rank == UNKNOWN:
        return Art("card", "0 0 50 70", ("back",), _("Face-down card"))
    layers = ("card", f"rank-{rank}", f"badge-{rank}" if suit == "none" else f"mark-{suit}")
    corner = "" if value is None or rank.isdigit() else str(value)
    return Art("card", "0 0 50 70", layers, cards.name(rank), suit_ink(suit), corner=corner)


def die(face: int, sides: int, defending: bool = False) -> Art:
    pips = sides <= _MOST_PIPS
    body = "guard" if defending else "die"
    layers = (body, f"pips-{face}") if pips else (body,)
    label = _("Defense die showing {die}", die=face) if defending else _("Die showing {die}", die=face)
    return Art("die", "0 0 30 30", layers, label, WHITE, NAVY if defending else RED, "" if pips else str(face))


def all_layers(shapes: dict[str, Any]) -> list[str]:
    return [
        *(name for name, shape in shapes.items() if isinstance(shape, str)),
        *(f"{part}-{rank}" for part in ("rank", "badge") for rank in cards.RANKS),
        *(f"pips-{face}" for face in shapes["pips"]),
    ]
