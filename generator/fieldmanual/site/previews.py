"""The picture that chat and mail programs show beside a link."""

from collections.abc import Sequence

from fieldmanual.graphics.art import Art
from fieldmanual.graphics.fonts import advances, width
from fieldmanual.graphics.png import captioned_png, icon_png, linked_pictures
from fieldmanual.rulebook.model import Rulebook
from fieldmanual.rulebook.templating import environment

_WIDTH, _ROOM, _LARGEST_TYPE = 1200, 1080, 140


def preview(rulebook: Rulebook, cards: Sequence[Art]) -> bytes:
    title = rulebook.title.upper()
    drawn = title if all(letter in advances() for letter in title if letter.isalpha()) else ""
    size = min(_LARGEST_TYPE, _ROOM / width(drawn))
    template = environment().get_template("art/preview.svg")
    svg = template.render(title=drawn, size=size, colour=rulebook.colour, cards=cards, cover=rulebook.own.cover)
    linked = linked_pictures(svg, rulebook.pictures)
    return icon_png(svg, _WIDTH, linked) if drawn else captioned_png(svg, _WIDTH, title, linked)
