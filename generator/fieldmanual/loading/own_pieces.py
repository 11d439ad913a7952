"""A folder's own cards, dice and art: read before its rules, and drawn after them."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, partial

from fieldmanual.decks.artwork import Artwork
from fieldmanual.decks.card_list import listed_decks, published
from fieldmanual.decks.faces import Painter
from fieldmanual.decks.in_the_rules import link_cards, table_of
from fieldmanual.decks.plain_art import die_face
from fieldmanual.decks.shapes import Image, drawn
from fieldmanual.decks.sheets import Sheet
from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import Folder, Line, Mistake
from fieldmanual.games.components import Components, folded
from fieldmanual.graphics.art import Art
from fieldmanual.rolls.decks import MOST_CARDS
from fieldmanual.rolls.own import NAME, as_typed
from fieldmanual.rolls.reading import read
from fieldmanual.rolls.result import worked_out
from fieldmanual.rulebook.markdown.formulas import Formulas
from fieldmanual.rulebook.markdown.front_matter import FrontMatter
from fieldmanual.rulebook.markdown.icons import Icons
from fieldmanual.rulebook.model import Place, Rulebook
from fieldmanual.rulebook.own_set import InAHand, OwnDeck, OwnDie, OwnSet
from fieldmanual.text.words import percent

_USUAL_HAND, _COVER_PIXELS = 5, 1200
_SETTINGS_OF_A_HAND = ("hand", "hand_size", "opening_hand", "starting_hand")


class OwnPieces:
    def __init__(
        self, folder: Folder, main: str, front: FrontMatter, sheets: list[Sheet], formulas: Formulas, flaws: Flaws
    ) -> None:
        """From then on, the `formulas` know the cards and the dice."""
        self._front, self._flaws, self._line = front, flaws, Line(str(folder.shown / main), 1)
        self.icons = Icons(folder, main)
        self._artwork = Artwork(folder, main, self.icons, flaws)
        for sheet in sheets:
            if sheet.deck in map(folded, front.dice):
                raise Mistake(f"{sheet.grid.file}: a die is called {sheet.deck} too. Rename one of them.")
        self._decks = listed_decks(sheets, front.dice, front.cards, formulas, self._artwork.has, flaws)
        formulas.table_of = partial(table_of, self._decks, self.icons)
        self._own = formulas.own

    def components(self, uses: Iterable[str]) -> Components:
        """For the site. `uses` are the engine's sources, and the questions that the rules ask."""
        return published(self._own.components, self._decks, " ".join(uses))

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps([deck.sheet.grid.rows for deck in self._decks]).encode()).hexdigest()

    def added_to(self, rulebook: Rulebook) -> Rulebook:
        painter = Painter(rulebook.title, rulebook.colour, self._front.cards, self._artwork, self._flaws)
        decks = painter.decks(self._decks)
        named_in = link_cards(rulebook, OwnSet(decks).cards) if decks else {}
        own = OwnSet(
            decks=[self._with_facts(deck, named_in) for deck in decks],
            dice=[self._die(name, faces, rulebook.colour) for name, faces in self._front.dice.items()],
            cover=self._cover(rulebook),
            back=decks[0].back if decks else painter.back("", rulebook.colour, self._line),
        )
        return replace(rulebook, own=own, pictures={**rulebook.pictures, **self._artwork.files})

    def _with_facts(self, deck: OwnDeck, named_in: Mapping[str, list[Place]]) -> OwnDeck:
        sizes = (self._front.settings.get(name) for name in _SETTINGS_OF_A_HAND)
        hand = next((size for size in sizes if type(size) is int and 1 <= size <= MOST_CARDS), _USUAL_HAND)
        has_hands = deck.copies > hand and not deck.name
        copies_of: Counter[str] = Counter()
        for card in deck.cards:
            copies_of[folded(card.title)] += card.copies

        @cache
        def chance(copies: int) -> str:
            by_value = {value: count for value, count in ((1, copies), (0, deck.copies - copies)) if count}
            return percent(worked_out(read(f"{hand} cards has 1 of 1", by_value)).figure, 0)

        def in_a_hand(title: str) -> InAHand | None:
            question = "" if '"' in title else f"{hand} cards has 1 {NAME}:{as_typed(title)}"
            return InAHand(hand, question, chance(copies_of[folded(title)])) if has_hands else None

        cards = [
            card._replace(
                named_in=[(place.id, place.number) for place in named_in.get(card.anchor, ())],
                in_a_hand=in_a_hand(card.title),
            )
            for card in deck.cards
        ]
        return deck._replace(cards=cards)

    def _die(self, name: str, faces: list[str], colour: str) -> OwnDie:
        icon_of = partial(self._artwork.icon, colour=colour, line=self._line)
        file_of = partial(self._artwork.file_of, colour=colour, line=self._line)
        return OwnDie(name, [(face, die_face(face, colour, icon_of, file_of)) for face in faces])

    def _cover(self, rulebook: Rulebook) -> Art | None:
        name = self._artwork.called("cover", "", self._line)
        if not (picture := self._artwork.picture(name, _COVER_PIXELS, rulebook.colour, self._line)):
            return None
        size = (round(100 * picture.shape, 1), 100)
        return drawn("cover", size, [Image(0, 0, *size, picture.file)], rulebook.title)
