"""A chance of winning, with no more digits than it has earned."""

from collections.abc import Sequence

from fieldmanual.play.messages import Meter
from fieldmanual.text.language import pgettext
from fieldmanual.text.words import estimated, percent, standing, standing_in_words

_BARS = {"behind": 0.2, "about even": 0.5, "ahead": 0.8}
"""A bar of any finer length would give the figure away."""


def meter(chance: float, chances: Sequence[float], solved: bool, measured: bool, rough: bool = False) -> Meter:
    """`chances` are those of everyone who is still in."""
    if solved:
        return {"share": chance, "text": percent(chance), "brief": percent(chance, 0)}
    if measured or chance in (0, 1):
        return {"share": chance, "text": estimated(chance, rough), "brief": percent(chance, 0)}
    place, words = standing(chance, chances), standing_in_words(chance, chances)
    brief = pgettext("about even, in one short word", "even") if place == "about even" else words
    return {"share": _BARS[place], "text": words, "brief": brief}
