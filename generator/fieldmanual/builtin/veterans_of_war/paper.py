"""Veterans of War on paper: its cards and its mat."""

from typing import TypedDict

from fieldmanual.graphics import art
from fieldmanual.paper.data import CaptionedRow, Face, PicturesFace, Titled
from fieldmanual.paper.drawing import Painter, Picture
from fieldmanual.paper.faces import Faces
from fieldmanual.paper.printing import Group, Piece, Printing
from fieldmanual.rulebook.brief_figures import in_brief, on_its_side
from fieldmanual.tables.table import ShownTable
from fieldmanual.text.language import N_, _, pgettext

from .settings import VeteransRules


class _Mat(TypedDict):
    game: Titled
    to_win: int
    piles: list[tuple[str, str, Picture]]
    """Each with its name and what it holds."""


class VeteransPrinting(Printing):
    odds_page = "quick-odds"
    starters_side = N_("In Veterans of War they take Red.")
    about_cards = N_("Four sets: a battle, a pass, veterans, and what to hold back.")

    @property
    def _to_win(self) -> int:
        return self.edition.rules.section(VeteransRules).to_win

    def faces(self) -> list[Face]:
        rulebook, plates = self.rulebook, Faces(Painter()).plates
        tips: list[CaptionedRow] = [{"example": None, "words": tip} for tip in rulebook.tips]
        return [
            plates(_("A battle"), _("Ace is high, two is low"), rulebook, ["battle", "tie"]),
            plates(_("After a pass"), _("Choose in secret, in any order"), rulebook, ["send", "again"]),
            plates(_("Veterans"), _("The first to {to_win} wins", to_win=self._to_win), rulebook, ["retire", "next"]),
            PicturesFace(kind="tips", title=_("What to hold back"), foot=None, rows=tips, code=True),
        ]

    def sheet_tables(self, large: bool) -> list[ShownTable]:
        battle = self.figures.cheat_tables[0]._replace(
            reading=_("The % chance for your card against a full, shuffled army.")
        )
        return [in_brief(battle if large else on_its_side(battle))]

    def mat(self) -> Piece:
        picture, out = Painter().picture, pgettext("a pile of cards", "Out")
        piles = [
            (_("Stack"), _("Face down: the cards that you have sent in."), art.card("?")),
            (_("Victor’s pile"), _("Cards that have won a battle in this campaign."), art.card("Q", "hearts")),
            (_("Fresh pile"), _("Cards that have not fought in this campaign."), art.card("4", "hearts")),
            (out, _("Captured and tied cards, until the next campaign."), art.card("7", "spades")),
        ]
        drawn = [(name, note, picture(card)) for name, note, card in piles]
        return Piece(
            id="veterans-mat",
            group=Group.OF_ONE_GAME,
            name=_("Veterans of War mat"),
            label=_("Mat"),
            about=_("It has a place for each pile and for your veterans. Print one each."),
            template="veterans-mat.typ",
            data=_Mat(game=self.titled(), to_win=self._to_win, piles=drawn),
            game=self.rulebook.id,
            most_pages=1,
        )


PRINTING = VeteransPrinting
