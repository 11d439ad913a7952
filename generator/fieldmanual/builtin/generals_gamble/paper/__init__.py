"""General's Gamble on paper: its cards, the line mat, the tally and the odds deck."""

from typing import TypedDict

from fieldmanual.edition.edition import Edition
from fieldmanual.graphics import art
from fieldmanual.paper.data import Face, Titled
from fieldmanual.paper.drawing import Painter, Picture
from fieldmanual.paper.printing import Group, Piece, Printing, on_card
from fieldmanual.rulebook.brief_figures import in_brief, on_its_side
from fieldmanual.rulebook.figures import Figures
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.rulebook.prose import Spans
from fieldmanual.tables.table import ShownTable
from fieldmanual.text.language import N_, _, ngettext

from ..figures.brief_odds import sheet_tables
from ..odds.chances import Chances
from ..settings import GambleRules
from .odds_deck import deck_faces
from .reference_cards import GambleCards

_LARGE_COLUMNS = 3
_GAMES_TALLIED = 7
"""The rounds of a club night."""


class _Aids(TypedDict):
    """For the line mat and the tally."""

    game: Titled
    deal: int
    games: int
    attack: list[Picture]
    guard: Picture | None
    tally: list[tuple[Picture, int, int]]
    """Each rank, with its value and its copies."""


class GamblePrinting(Printing):
    cards_template = "gamble-cards.typ"
    odds_page = "quick-odds"
    about_cards = N_("For keen players, with more odds, and tips on where the dice go.")

    def __init__(self, edition: Edition, rulebook: Rulebook, figures: Figures) -> None:
        super().__init__(edition, rulebook, figures)
        self._rules, self._painter = edition.rules.section(GambleRules), Painter()

    @property
    def cards_id(self) -> str:
        return "reference-cards"

    def faces(self) -> list[Face]:
        return GambleCards(self.edition, self.rulebook, self._painter).faces(self.figures)

    def tips(self) -> list[Spans]:
        """A newcomer needs the room for the rules. The reference cards have them."""
        return []

    def sheet_tables(self, large: bool) -> list[ShownTable]:
        tables = sheet_tables(Chances(self._rules))
        return [
            in_brief(table.thinned(len(table.rows), _LARGE_COLUMNS) if large else on_its_side(table))
            for table in tables
        ]

    def strips(self, widest: int) -> list[ShownTable]:
        *_others, against_face_down = self.sheet_tables(large=False)
        return [against_face_down]

    def mat(self) -> Piece:
        return Piece(
            id="line-mat",
            group=Group.OF_ONE_GAME,
            name=_("General’s Gamble line mat"),
            label=_("Mat"),
            about=_("It has a place for each card and its dice. Print one each."),
            template="line-mat.typ",
            data=self._aids(),
            game=self.rulebook.id,
            most_pages=1,
        )

    def tally(self) -> Piece:
        return self.mat()._replace(
            id="tally",
            name=_("Tally of cards seen"),
            label="",
            about=_("Tick off each card that you see, to know which are left."),
            template="tally.typ",
        )

    def deck(self) -> list[Piece]:
        faces = deck_faces(self._rules, self.figures, self._painter)
        data = {"title": self.rulebook.title, "faces": faces}
        about = ngettext(
            "A deck of {count} card, with the odds on its face.",
            "A deck of {count} cards, with the odds on each face.",
            len(faces),
        )
        deck = Piece("odds-deck", Group.OF_ONE_GAME, _("Odds deck"), about, "odds-deck.typ", data, self.rulebook.id)
        for_a_shop = deck._replace(
            id="odds-deck-print-shop",
            name=_("Odds deck for a print shop"),
            about=_("Each card has a page, to be cut to 63 × 88 mm. It has a 3 mm border."),
            data={**data, "layout": "single"},
            any_paper=True,
        )
        return [*on_card(deck), for_a_shop]

    def _aids(self) -> _Aids:
        rules, picture = self._rules, self._painter.picture
        return {
            "game": self.titled(),
            "deal": rules.deal,
            "games": _GAMES_TALLIED,
            "attack": [picture(die) for die in self.figures.toss],
            "guard": picture(art.die(min(4, rules.sides), rules.sides, defending=True)) if rules.defense_dice else None,
            "tally": [(picture(art.card(rank)), rules.value[rank], count) for rank, count in rules.deck.items()],
        }


PRINTING = GamblePrinting
