"""A piece of the print kit, and what a game may add to the kit."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from fieldmanual.edition.edition import Edition
from fieldmanual.paper.data import CheatSheet, Face, TemplateData, Titled
from fieldmanual.rulebook.figures import Figures
from fieldmanual.rulebook.model import Aid, Rulebook
from fieldmanual.rulebook.prose import Spans
from fieldmanual.tables.table import ShownTable
from fieldmanual.text.language import _


class Group(Enum):
    """Where the print page has a piece."""

    LEADING = auto()
    CHEAT_SHEETS = auto()
    OF_ONE_GAME = auto()
    FOR_ANY_GAME = auto()
    OF_ALL_GAMES = auto()


class Short(Enum):
    """The pieces that put a game in brief."""

    PLAYER_CARD = "player card"
    ONE_PAGE = "one-page sheet"
    CHEAT_SHEET = "cheat sheet"


class Piece(NamedTuple):
    id: str
    group: Group
    name: str
    about: str
    template: str
    data: TemplateData
    game: str = ""
    """Whose colour it has, and whose odds page the QR code opens."""
    most_pages: int | None = None
    imposed: bool = False
    any_paper: bool = False
    parts: tuple[tuple["Piece", int], ...] = ()
    """For a pack: its pieces in order, each with its number of copies."""

    label: str = ""
    """Its name without the game's, for the print page."""
    same_as: "Piece | None" = None
    """It is only another address for that one's file."""
    shown_as: "Piece | None" = None
    """For its picture on the print page, if it has one there."""
    to_zip: Callable[[bytes], bytes] | None = None
    """Its PDF is only a step, from which this makes the file that is published."""
    batches: Sequence[TemplateData] = ()
    """In place of `data`, if that would take too much memory at once. Each is set alone, and they are joined."""
    in_the_whole_kit: bool = True


def on_card(piece: Piece) -> tuple[Piece, Piece]:
    """Cards, laid out for a printer that does both sides and for one that does not."""
    duplex = piece._replace(data={**piece.data, "layout": "duplex"})
    folded = piece._replace(
        id=f"{piece.id}-fold",
        name=_("{title}, to fold", title=piece.name),
        about=_("The same cards, for a printer that prints on only one side."),
        label=_("{title}, to fold", title=piece.label or piece.name),
        data={**piece.data, "layout": "fold"},
    )
    return duplex, folded


class Printing:
    """One game's own paper. A game that has none still gets a player card, one page, cheat sheets and a rulebook."""

    odds_page = "odds"
    """The page that its QR code opens."""
    starters_side = ""
    """For the score sheet: which side the player who starts takes."""
    about_cards = ""
    cards_template = "reference-cards.typ"
    sheet_template = "cheat-sheet.typ"
    for_club_nights = True
    """Whether it suits a round robin of two-player games."""

    def __init__(self, edition: Edition, rulebook: Rulebook, figures: Figures) -> None:
        self.edition, self.rulebook, self.figures = edition, rulebook, figures

    @property
    def cards_id(self) -> str:
        return f"reference-cards-{self.rulebook.id}"

    def titled(self) -> Titled:
        rulebook = self.rulebook
        return {
            "title": rulebook.title,
            "credit": rulebook.credit,
            "needs": rulebook.needs,
            "tagline": rulebook.tagline,
            "facts": rulebook.facts,
            "changes": rulebook.changes,
            "card": rulebook.card,
            "tips": self.tips(),
        }

    def left_out(self) -> dict[Short, str]:
        """Each with what its designer can do to get it."""
        return {}

    def faces(self) -> list[Face]:
        """Of its reference cards, front and back in turn."""
        return []

    def player_card(self) -> tuple[Face, Face] | None:
        """Its front and back, if they are not to be drawn from the rulebook's steps and the figures."""
        return None

    def one_page(self) -> list[Aid]:
        """In less and less detail. The first that fits is printed."""
        return [self.rulebook.one_page]

    def tips(self) -> list[Spans]:
        """For the cheat sheet."""
        return list(self.rulebook.tips)

    def sheet_tables(self, large: bool) -> list[ShownTable]:
        """Small enough for the foot of the cheat sheet. Without any, it has the figures' `cheat_tables`."""
        return []

    def sheet(self, common: CheatSheet) -> CheatSheet:
        """For its `sheet_template`, given what every cheat sheet has."""
        return common

    def strips(self, widest: int) -> list[ShownTable]:
        """Tables of one row, to go across the foot of a page."""
        return []

    def mat(self) -> Piece | None:
        return None

    def tally(self) -> Piece | None:
        """A sheet for each player to write on."""
        return None

    def deck(self) -> list[Piece]:
        """A whole deck to play with, in each of its layouts."""
        return []
