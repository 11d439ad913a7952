"""What any game's reference cards can use: short figures, pictures with captions, and the table's own rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from fieldmanual.edition.edition import Edition
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.graphics import art
from fieldmanual.graphics.art import Art
from fieldmanual.loading.loaded_game import as_packages
from fieldmanual.paper.drawing import Painter
from fieldmanual.rulebook.brief_figures import CardBack
from fieldmanual.rulebook.brief_figures import bare_figures as bare_figures
from fieldmanual.rulebook.brief_figures import dice_heads as dice_heads
from fieldmanual.rulebook.brief_figures import runs as runs
from fieldmanual.rulebook.brief_figures import whole as whole
from fieldmanual.rulebook.model import Aid, Rulebook
from fieldmanual.text.language import _

Face = dict[str, Any]
"""JSON for templates/print/reference-cards.typ; its `kind` says which other keys it has."""
Book = Rulebook

_MOST_CHANGES = 4


class Faces:
    def __init__(self, edition: Edition, painter: Painter) -> None:
        self._edition, self._painter = edition, painter

    def plates(self, title: str, foot: str | None, book: Rulebook, names: Sequence[str]) -> Face:
        rows = [
            {"example": self._painter.example(book.examples.get(name)), "words": book.captions[name]}
            for name in names
            if book.captions[name]
        ]
        return {"kind": "plates", "title": title, "foot": foot, "rows": rows}

    def how_to_play(self, aid: Aid) -> Face:
        steps = list(map(self._painter.step, aid.steps))
        return {"kind": "aid", "title": _("How to play"), "foot": aid.foot or None, "steps": steps}

    def chances(self, back: CardBack) -> Face:
        face_down = self._painter.picture(art.card(UNKNOWN))
        return {"kind": "chances", "title": _("Your chances"), "face_down": face_down, **back}

    def this_table(self, book: Rulebook, fan: Sequence[Art]) -> Face:
        lines = list(book.changes[:_MOST_CHANGES])
        if len(book.changes) > _MOST_CHANGES:
            lines.append(_("The table sign lists {figure} more.", figure=len(book.changes) - _MOST_CHANGES))
        return {
            "kind": "table",
            "title": _("At this table"),
            "foot": _("The odds include ties"),
            "lines": lines or [_("No house rules.")],
            "fan": [] if len(book.changes) > 2 else list(map(self._painter.picture, fan)),
        }

    def _of_game(self, book: Rulebook, figures: Mapping[str, Any] | None = None) -> list[Face]:
        (package,) = as_packages([book], self._edition.rules, {book.id: figures} if figures else None)
        return package.paper(self._edition).faces()

    gamble = veterans = war = _of_game  # released name
