"""The Second War of 1812 on paper."""

from fieldmanual.paper.data import Face, OddsFace
from fieldmanual.paper.drawing import Painter, Picture
from fieldmanual.paper.faces import Faces
from fieldmanual.paper.printing import Printing
from fieldmanual.text.language import N_, _, pgettext

from .facts_and_examples import force
from .game import SIDES


class _ForceFace(Face):
    emblem: Picture


class WarPrinting(Printing):
    cards_template = "war-cards.typ"
    starters_side = N_("In 1812 they are YankForce.")
    about_cards = N_("YankForce, CanuckBlock and the combat table, for Brian Train’s game.")

    @property
    def cards_id(self) -> str:
        return "war-cards"

    def faces(self) -> list[Face]:
        """Three cards: each force with the turn behind it, and the combat table."""
        rulebook, painter = self.rulebook, Painter()
        plates = Faces(painter).plates
        credit = _("A game by Brian Train")
        turn = plates(_("The turn"), credit, rulebook, ["movement", "roll"])
        emblems = (force(name)._replace(layers=(name.lower(),)) for name in SIDES)
        yank, canuck = (
            _ForceFace(kind="force", title=each.label, foot=credit, emblem=painter.picture(each)) for each in emblems
        )
        (panel,) = self.figures.cheat_tables[0].shown()["panels"]
        corner = pgettext("column: the face rolled", "Roll")
        combat = OddsFace(kind="odds", title=_("Combat table"), foot=credit, panel=panel, corner=corner)
        return [yank, turn, canuck, turn, combat, plates(_("The ouija board"), credit, rulebook, ["ouija"])]


PRINTING = WarPrinting
