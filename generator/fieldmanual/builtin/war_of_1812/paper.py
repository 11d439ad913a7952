"""The Second War of 1812 on paper."""

from fieldmanual.builtin.war_of_1812.game import SIDES
from fieldmanual.graphics import art
from fieldmanual.paper.drawing import Painter
from fieldmanual.paper.faces import Faces
from fieldmanual.paper.printing import Data, Printing
from fieldmanual.text.language import N_, _, pgettext


class WarPrinting(Printing):
    starters_side = N_("In 1812 they are YankForce.")
    about_cards = N_("YankForce, CanuckBlock and the combat table, for Brian Train’s game.")

    @property
    def cards_id(self) -> str:
        return "war-cards"

    def faces(self) -> list[Data]:
        """Three cards: each force with the turn behind it, and the combat table."""
        book, painter = self.book, Painter()
        plates = Faces(self.edition, painter).plates
        credit = _("A game by Brian Train")
        turn = plates(_("The turn"), credit, book, ["movement", "roll"])
        emblems = (art.force(name)._replace(layers=(name.lower(),)) for name in SIDES)
        yank, canuck = (
            {"kind": "force", "title": each.label, "foot": credit, "emblem": painter.picture(each)} for each in emblems
        )
        (panel,) = self.figures.cheat_tables[0].shown()["panels"]
        combat = {
            "kind": "odds",
            "title": _("Combat table"),
            "foot": credit,
            "panel": panel,
            "corner": pgettext("column: the face rolled", "Roll"),
        }
        return [yank, turn, canuck, turn, combat, plates(_("The ouija board"), credit, book, ["ouija"])]


PRINTING = WarPrinting
