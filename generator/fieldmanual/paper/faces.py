"""What any game's reference cards can use: short figures, pictures with captions, and the table's own rules."""

from collections.abc import Sequence

from fieldmanual.graphics.art import Art
from fieldmanual.paper.data import CaptionedRow, ChancesFace, HowToPlayFace, PicturesFace, ThisTableFace
from fieldmanual.paper.drawing import Painter
from fieldmanual.rulebook.brief_figures import CardBack
from fieldmanual.rulebook.model import Aid, Rulebook
from fieldmanual.text.language import _

_MOST_CHANGES = 4


class Faces:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter

    def plates(self, title: str, foot: str | None, rulebook: Rulebook, names: Sequence[str]) -> PicturesFace:
        rows: list[CaptionedRow] = [
            {"example": self._painter.example(rulebook.examples.get(name)), "words": rulebook.captions[name]}
            for name in names
            if rulebook.captions[name]
        ]
        return {"kind": "plates", "title": title, "foot": foot, "rows": rows}

    def how_to_play(self, aid: Aid) -> HowToPlayFace:
        steps = list(map(self._painter.step, aid.steps))
        return {"kind": "aid", "title": _("How to play"), "foot": aid.foot or None, "steps": steps}

    def chances(self, back: CardBack) -> ChancesFace:
        return ChancesFace(kind="chances", title=_("Your chances"), foot=back["foot"], back=back)

    def this_table(self, rulebook: Rulebook, fan: Sequence[Art]) -> ThisTableFace:
        lines = list(rulebook.changes[:_MOST_CHANGES])
        if len(rulebook.changes) > _MOST_CHANGES:
            lines.append(_("The table sign lists {figure} more.", figure=len(rulebook.changes) - _MOST_CHANGES))
        return {
            "kind": "table",
            "title": _("At this table"),
            "foot": _("The odds include ties"),
            "lines": lines or [_("No house rules.")],
            "fan": [] if len(rulebook.changes) > 2 else list(map(self._painter.picture, fan)),
        }
