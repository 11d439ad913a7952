"""A designer's own cards and dice, drawn and ready for pages and paper."""

from collections.abc import Sequence
from typing import NamedTuple

from fieldmanual.graphics.art import Art
from fieldmanual.text.language import _

_USUAL_SIDES = (6, 4, 8, 10, 12, 20)


class InAHand(NamedTuple):
    cards: int
    question: str
    chance: str


class OwnCard(NamedTuple):
    name: str
    """No other card has it."""
    title: str
    anchor: str
    kind: str
    copies: int
    face: Art
    back: Art
    named_in: Sequence[tuple[str, str]] = ()
    """Each rule's anchor and number."""
    in_a_hand: InAHand | None = None


class OwnDeck(NamedTuple):
    name: str
    """Empty for the main one."""
    size: tuple[float, float]
    """Of a card, in millimetres."""
    cards: Sequence[OwnCard]
    back: Art

    @property
    def copies(self) -> int:
        return sum(card.copies for card in self.cards)


class RollOfADie(NamedTuple):
    numbers: str
    """Such as "2–3"."""
    name: str
    face: Art | None
    """None if it is to be rolled again."""

    @property
    def words(self) -> str:
        return self.face.label if self.face else _("Roll again.")


class OwnDie(NamedTuple):
    name: str
    faces: Sequence[tuple[str, Art]]

    @property
    def ordinary_sides(self) -> int:
        """Of a die that can stand in for it, with no rolling again if possible."""
        count = len(self.faces)
        even = (sides for sides in (*_USUAL_SIDES, 100) if sides % count == 0)
        return next(even, min(sides for sides in (*_USUAL_SIDES, 100) if sides >= count))

    @property
    def stand_in(self) -> str:
        return _("In its place, roll an ordinary die with {sides} sides.", sides=self.ordinary_sides)

    @property
    def rolls(self) -> list[RollOfADie]:
        sides, names = self.ordinary_sides, [name for name, __ in self.faces]
        rolls, last = [], 0
        for name, face in dict(self.faces).items():
            first, last = last + 1, last + names.count(name) * (sides // len(names))
            rolls.append(RollOfADie(_run(first, last), name, face))
        return [*rolls, RollOfADie(_run(last + 1, sides), "", None)] if last < sides else rolls


def _run(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


class OwnSet(NamedTuple):
    decks: Sequence[OwnDeck] = ()
    dice: Sequence[OwnDie] = ()
    cover: Art | None = None
    back: Art | None = None
    """Of any face-down card. Only a built-in game has none."""

    @property
    def cards(self) -> list[OwnCard]:
        return [card for deck in self.decks for card in deck.cards]
