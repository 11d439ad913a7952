"""The geometry of the chart of a roll; its template draws it."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from fieldmanual.text.language import _
from fieldmanual.text.words import labelled, percent

_WIDTH, _HEIGHT, _MOST_LABELS = 300, 80, 16


def bar_chart(title: str, ways: Sequence[int]) -> dict[str, object]:
    """The distribution of a dice total, from the ways to roll each."""
    totals = [total for total, count in enumerate(ways) if count]
    pitch, peak, every = _WIDTH / len(totals), max(ways), ceil(len(totals) / _MOST_LABELS)
    likeliest = [total for total in totals if ways[total] == peak]
    chance = percent(Fraction(peak, sum(ways)))
    if len(likeliest) > 1:
        reading = _(
            "Likeliest: {fewest} to {most}, at {chance} each.", fewest=likeliest[0], most=likeliest[-1], chance=chance
        )
    else:
        reading = _("Likeliest: {total}, at {chance}.", total=likeliest[0], chance=chance)
    return {
        "title": title,
        "reading": reading,
        "bars": [
            {
                "x": round((at + 0.1) * pitch, 2),
                "middle": round((at + 0.5) * pitch, 2),
                "width": round(0.8 * pitch, 2),
                "y": round(_HEIGHT * (1 - ways[total] / peak), 2),
                "height": round(_HEIGHT * ways[total] / peak, 2),
                "label": total if at % every == 0 else "",
                "tip": labelled(str(total), percent(Fraction(ways[total], sum(ways)))),
            }
            for at, total in enumerate(totals)
        ],
    }
