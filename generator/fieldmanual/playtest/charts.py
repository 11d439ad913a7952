"""A finding, and the numbers that draw its chart."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from fieldmanual.players.intervals import Estimate
from fieldmanual.text.words import decimal, percent

_MOST_TICKS, _MOST_BARS = 4, 12


class Row(NamedTuple):
    label: str
    estimate: Estimate | None
    reference: float | None = None
    note: str = ""


class Dot(NamedTuple):
    """Places are percentages of the chart's width."""

    label: str
    note: str
    figure: str
    interval: str
    places: tuple[float, float, float] | None
    """Its low end, its value and its high end."""
    reference: float | None


class Bar(NamedTuple):
    label: str
    figure: str
    height: float


class Finding(NamedTuple):
    title: str
    sentences: Sequence[str] = ()
    caption: str = ""
    dots: Sequence[Dot] = ()
    ticks: Sequence[tuple[float, str]] = ()
    bars: Sequence[Bar] = ()


def _round_step(span: float, most: int) -> float:
    power = 10.0 ** floor(log10(span / most))
    return next(step * power for step in (1, 2, 5, 10) if span / (step * power) <= most)


def in_percent(share: float) -> str:
    return percent(min(max(round(share, 9), 0), 1), 0)


def with_dots(finding: Finding, rows: Sequence[Row], are_shares: bool = True) -> Finding:
    shown: Callable[[float], str] = in_percent if are_shares else decimal
    ends = [end for _, found, *_ in rows if found for end in (found["low"], found["high"])]
    ends += [row.reference for row in rows if row.reference is not None]
    most = 1 if are_shares else max(ends, default=1)
    low, high = max(min(ends, default=0), 0), min(max(ends, default=1), most)
    step = _round_step(max(high - low, 0.1 if are_shares else 2), _MOST_TICKS)
    first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
    first, last = (first, last) if last > first else (first - 1, last) if first else (first, last + 1)

    def place(value: float) -> float:
        return round(min(max(100 * (value / step - first) / (last - first), 0), 100), 1)

    def dot(row: Row) -> Dot:
        label, found, reference, note = row
        line = None if reference is None else place(reference)
        if not found:
            return Dot(label, note, "–", "too few games", None, line)
        places = place(found["low"]), place(found["value"]), place(found["high"])
        if not found["samples"]:
            return Dot(label, note, percent(found["value"]), "solved", places, line)
        interval = f"{shown(found['low']).removesuffix('%')}–{shown(found['high']).removesuffix('%')}"
        return Dot(label, note, shown(found["value"]), interval, places, line)

    marks = (round(count * step, 9) for count in range(first, last + 1))
    ticks = [(place(mark), in_percent(mark) if are_shares else f"{mark:g}") for mark in marks]
    return finding._replace(dots=list(map(dot, rows)), ticks=ticks)


def with_bars(finding: Finding, counts: Sequence[tuple[int, int]]) -> Finding:
    """`counts` are in order: a length, and its games."""
    shortest, games = counts[0][0], sum(count for _, count in counts)
    width = ceil((counts[-1][0] - shortest + 1) / _MOST_BARS)
    heights = [0] * ((counts[-1][0] - shortest) // width + 1)
    for length, count in counts:
        heights[(length - shortest) // width] += count
    bars = [
        Bar(
            str(shortest + width * at), in_percent(count / games) if count else "", round(100 * count / max(heights), 1)
        )
        for at, count in enumerate(heights)
    ]
    each = " Each bar starts at the number under it." if width > 1 else ""
    return finding._replace(bars=bars, caption=finding.caption + each)
