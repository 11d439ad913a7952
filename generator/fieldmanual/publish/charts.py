"""The geometry of a chart; its template draws it."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import Any

from fieldmanual.words import percent

_WIDTH, _HEIGHT, _MOST_LABELS = 300, 80, 16


def bar_chart(title: str, ways: Sequence[int]) -> dict[str, Any]:
    """The distribution of a dice total, from the ways to roll each."""
    totals = [total for total, count in enumerate(ways) if count]
    pitch, peak, every = _WIDTH / len(totals), max(ways), ceil(len(totals) / _MOST_LABELS)
    likeliest = [total for total in totals if ways[total] == peak]
    which = str(likeliest[0]) if len(likeliest) == 1 else f"{likeliest[0]} to {likeliest[-1]}"
    each = " each" * (len(likeliest) > 1)
    return {
        "title": title,
        "reading": f"Likeliest: {which}, at {percent(Fraction(peak, sum(ways)))}{each}.",
        "bars": [
            {
                "x": round((at + 0.1) * pitch, 2),
                "middle": round((at + 0.5) * pitch, 2),
                "width": round(0.8 * pitch, 2),
                "y": round(_HEIGHT * (1 - ways[total] / peak), 2),
                "height": round(_HEIGHT * ways[total] / peak, 2),
                "label": total if at % every == 0 else "",
                "tip": f"{total}: {percent(Fraction(ways[total], sum(ways)))}",
            }
            for at, total in enumerate(totals)
        ],
    }
