"""A designer's own cards and dice on paper."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypedDict

from fieldmanual.graphics.art import Art, ArtLine
from fieldmanual.paper.drawing import Painter, Picture
from fieldmanual.paper.printing import Group, Piece, on_card
from fieldmanual.paper.tabletop import TabletopDeck, tabletop_zip
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.text.direction import isolated
from fieldmanual.text.language import _, ngettext

_A_BATCH = 288
"""Cards. They fill whole sheets, of any size and in any layout."""


class _Face(Picture):
    lines: Sequence[ArtLine]
    """Typst sets these itself. Within a picture, each letter would stand alone, and no search would find a word."""
    edge: str
    """The picture that must run past where it is cut, if there is one."""


class _Deck(TypedDict):
    width: float
    height: float
    faces: list[_Face]
    cards: list[list[int]]
    """Each copy's front and back, by their places among the faces. For a print shop, each page's one face."""
    layout: str


class _Die(TypedDict):
    name: str
    ordinary: str
    rolls: list[tuple[str, Picture | None, str]]


def _shop_pages(cards: Sequence[tuple[int, int]]) -> list[int]:
    """The back comes once, at the end, unless the backs differ. Then each follows its front."""
    backs = {back for __, back in cards}
    return [*(front for front, __ in cards), *backs] if len(backs) == 1 else [face for card in cards for face in card]


def _laid_out(
    layout: str, size: tuple[float, float], faces: Sequence[_Face], piece: Piece, cards: Sequence[Sequence[int]]
) -> Piece:
    def batch(some: Sequence[Sequence[int]]) -> _Deck:
        places = {face: at for at, face in enumerate(dict.fromkeys(face for card in some for face in card))}
        own = [[places[face] for face in card] for card in some]
        return _Deck(width=size[0], height=size[1], faces=[faces[face] for face in places], cards=own, layout=layout)

    first, *others = (batch(cards[start : start + _A_BATCH]) for start in range(0, len(cards), _A_BATCH))
    if not others:
        return piece._replace(data=first)
    # A large deck would fill the zip file three times over.
    return piece._replace(data=first, batches=[first, *others], in_the_whole_kit=layout == "duplex")


def deck_pieces(rulebook: Rulebook) -> Iterator[Piece]:
    own, painter, game = rulebook.own, Painter(), isolated(rulebook.title)
    if not own.decks:
        return
    places: dict[Art, int] = {}
    by_deck = [
        [
            (places.setdefault(card.face, len(places)), places.setdefault(card.back, len(places)))
            for card in deck.cards
            for _copy in range(card.copies)
        ]
        for deck in own.decks
    ]
    names = [deck.name or rulebook.id for deck in own.decks]
    hidden = [places.setdefault(deck.back, len(places)) for deck in own.decks]
    cards = [card for deck in by_deck for card in deck]
    faces: list[_Face] = [
        {**painter.uncut(face._replace(lines=())), "lines": face.lines, "edge": face.edge and f"pictures/{face.edge}"}
        for face in places
    ]
    in_pages, duplex, folded = (partial(_laid_out, way, own.decks[0].size, faces) for way in ("shop", "duplex", "fold"))
    about = ngettext("One card, with its back.", "All {count} cards, with their backs.", len(cards))
    deck = Piece(f"cards-{rulebook.id}", Group.OF_ONE_GAME, _("{game}: the deck", game=game), about, "own-deck.typ", {})
    deck = deck._replace(game=rulebook.id, label=_("The deck"))
    yield in_pages(deck, [[face] for face in places.values()])._replace(
        id=f"{deck.id}-tabletop",
        name=_("{game}: the deck for Tabletop Simulator", game=game),
        label=_("The deck for Tabletop Simulator"),
        about=_("Its sheets of pictures, in a zip file."),
        any_paper=True,
        to_zip=partial(tabletop_zip, list(map(TabletopDeck, names, by_deck, hidden))),
        in_the_whole_kit=False,
    )
    on_both_sides, to_fold = on_card(deck)
    yield duplex(on_both_sides, cards)
    yield folded(to_fold, cards)
    yield in_pages(deck, [[face] for face in _shop_pages(cards)])._replace(
        id=f"{deck.id}-print-shop",
        name=_("{game}: the deck for a print shop", game=game),
        label=_("The deck for a print shop"),
        about=_("One page for each card, with 3 mm of bleed."),
        any_paper=True,
    )


def dice_pieces(rulebook: Rulebook) -> Iterator[Piece]:
    painter = Painter()
    dice = [
        _Die(
            name=die.name,
            ordinary=die.stand_in,
            rolls=[(roll.numbers, roll.face and painter.uncut(roll.face), roll.words) for roll in die.rolls],
        )
        for die in rulebook.own.dice
    ]
    if dice:
        name, about = (
            _("{game}: the dice", game=isolated(rulebook.title)),
            _("How to read an ordinary die as one of this game’s."),
        )
        piece = Piece(
            f"dice-{rulebook.id}", Group.OF_ONE_GAME, name, about, "own-dice.typ", {"dice": dice}, rulebook.id
        )
        yield piece._replace(label=_("The dice"))
