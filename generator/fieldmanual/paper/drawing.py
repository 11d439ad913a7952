"""The site's pictures as Typst takes them: whole SVG, each with its alternative text."""

from functools import cache
from typing import Any, NotRequired, TypedDict

from fieldmanual.graphics.art import Art
from fieldmanual.rulebook.figures import Example, Exhibit
from fieldmanual.rulebook.model import Step
from fieldmanual.rulebook.prose import Spans
from fieldmanual.rulebook.templating import environment
from fieldmanual.text.language import _


class Picture(TypedDict):
    svg: str
    alt: str
    is_cover: NotRequired[bool]


class DrawnExhibit(TypedDict):
    card: Picture
    guard: Picture | None
    dice: list[Picture]
    result: str
    fate: str
    case: str


class DrawnExample(TypedDict):
    exhibits: list[DrawnExhibit]
    after: list[DrawnExhibit]
    caption: str


class DrawnStep(TypedDict):
    title: str
    words: Spans
    picture: DrawnExample | None
    dice: list[Picture]


class Painter:
    def __init__(self) -> None:
        self._macros: Any = environment().get_template("art/art.svg").module
        self.picture = cache(self._picture)

    def _picture(self, art: Art) -> Picture:
        return {"svg": str(self._macros.picture(art, whole=True)), "alt": art.label or _("Decoration")}

    def uncut(self, art: Art) -> Picture:
        """A designer's face with its square corners, to be cut out."""
        return {"svg": str(self._macros.picture(art)), "alt": art.label}

    def exhibit(self, shown: Exhibit) -> DrawnExhibit:
        guards = [die for die in shown.dice if "guard" in die.layers]
        return {
            "card": self.picture(shown.card),
            "guard": self.picture(guards[0]) if guards else None,
            "dice": [self.picture(die) for die in shown.dice if die not in guards],
            "result": shown.result,
            "fate": shown.fate,
            "case": shown.case,
        }

    def example(self, shown: Example | None) -> DrawnExample | None:
        if shown is None:
            return None
        before, after = (list(map(self.exhibit, each)) for each in (shown.exhibits, shown.after))
        return {"exhibits": before, "after": after, "caption": shown.caption}

    def step(self, step: Step) -> DrawnStep:
        picture, dice = self.example(step.picture), list(map(self.picture, step.dice))
        return {"title": step.title, "words": step.words, "picture": picture, "dice": dice}
