"""Numbers and lists as a player reads them."""

import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce
from typing import Literal

from fieldmanual.text.direction import without_isolates
from fieldmanual.text.language import Figure, _, grouped, ngettext, pgettext, spoken

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in Persian and Hindi."""
_EVEN = 0.2
"""Of a fair share, either way: in a duel, from 40% to 60%."""


def listed(items: Iterable[object], last: str = "and") -> str:
    """'6, 4 and 2'."""
    *rest, final = [str(item) for item in items] or [""]
    between, at_the_end = spoken().lists.get(last) or ("{0}, {1}", f"{{0}} {last} {{1}}")
    return at_the_end.format(reduce(between.format, rest), final) if rest else final


def one_line(typed: str) -> str:
    return unicodedata.normalize("NFC", " ".join(typed.split()))


def quoted(text: object) -> str:
    """Someone's input, short and on one line, for an error message."""
    shown = "".join(char if char.isprintable() or char in _JOINERS else " " for char in without_isolates(str(text)))
    short = f"{shown[:40]}…" if len(shown) > 40 else shown
    # Translators: Quotation marks around something that was typed.
    return _('"{text}"', text=short)


def _in_last_places(value: Fraction | float, places: int) -> int:
    """Rounds half away from zero, where Python's own formatting rounds half to even."""
    numerator, denominator = value.as_integer_ratio()
    size: int = (2 * abs(numerator) * 10**places + denominator) // (2 * denominator)
    return -size if numerator < 0 else size


def rounded(value: Fraction | float, places: int = 1) -> Fraction:
    """The number that `decimal` prints."""
    return Fraction(_in_last_places(value, places), 10**places)


def decimal(value: Fraction | float, places: int = 1) -> Figure:
    scaled = _in_last_places(value, places)
    whole, part = divmod(abs(scaled), 10**places)
    sign = "−" if scaled < 0 else ""
    decimals = f"{spoken().point}{part:0{places}}" if places else ""
    figure = Figure(sign + grouped(whole) + decimals)
    figure.whole, figure.has_decimals = whole, places > 0
    return figure


def nonzero_decimal(value: Fraction | float, places: int = 2) -> Figure:
    """A figure just above 0 or just below 1 gets as many more places as show two digits of the difference."""
    size = abs(Fraction(value))
    gap = min(size, 1 - size)
    if gap > 0 and rounded(value, places).denominator == 1:
        while _in_last_places(gap, places) < 10:
            places += 1
    return decimal(value, places)


def percentage(chance: Fraction | float, places: int = 1) -> str:
    """Without its sign. Only the impossible reads 0, and only the certain 100."""
    if chance in (0, 1):
        return str(int(chance) * 100)
    exact = Fraction(chance) * 100
    scaled = _in_last_places(exact, places)
    if scaled == 0:
        return f"<{decimal(Fraction(1, 10**places), places)}"
    if scaled == 100 * 10**places:
        return f">{decimal(100 - Fraction(1, 10**places), places)}"
    return decimal(exact, places)


def percent(chance: Fraction | float, places: int = 1) -> str:
    return spoken().percent.format(percentage(chance, places))


def estimated(chance: float, rough: bool = False) -> str:
    """An estimate has not earned its tenths."""
    has_figure = 0 < rounded(Fraction(chance) * 100, 0) < 100
    if not has_figure:
        return percent(chance, 0)
    figure = percent(chance, 0)
    # Translators: An estimated chance of winning. "Roughly" is the less certain. It stands alone or within a sentence.
    return _("roughly {chance}", chance=figure) if rough else _("about {chance}", chance=figure)


def standing(chance: float, chances: Sequence[float]) -> Literal["ahead", "about even", "behind"]:
    """A chance of winning that has earned no figure, beside those of everyone who is still in."""
    fair = sum(chances) / len(chances)
    return "ahead" if chance > (1 + _EVEN) * fair else "behind" if chance < (1 - _EVEN) * fair else "about even"


def standing_in_words(chance: float, chances: Sequence[float]) -> str:
    return {
        "ahead": pgettext("a player’s prospects", "ahead"),
        "about even": pgettext("a player’s prospects", "about even"),
        "behind": pgettext("a player’s prospects", "behind"),
    }[standing(chance, chances)]


def in_points(points: float) -> str:
    """A change in a chance of winning, where a point is 1% of a win."""
    return _("{figure} in 100", figure=decimal(points, 0 if points >= 0.5 else 1))


def in_turns(turns: float, places: int = 1) -> str:
    return ngettext("{count} turn", "{count} turns", decimal(turns, places))


def labelled(label: str, text: object) -> str:
    # Translators: Any name or heading, and what follows it. Only the punctuation is yours.
    return _("{label}: {text}", label=label, text=text)


def how_often(chance: Fraction) -> str:
    """'about one time in five'."""
    if chance.denominator == 1:
        return pgettext("how often", "every time") if chance else pgettext("how often", "on no roll")
    if float(chance) > 0.95:
        return pgettext("how often", "nearly every time")
    near = Fraction(1, round(1 / chance)) if float(chance) < 0.25 else chance.limit_denominator(10)
    times, tries = near.numerator, near.denominator
    if near == chance:
        return ngettext("one time in {tries:words}", "{count:words} times in {tries:words}", times, tries=tries)
    return ngettext("about one time in {tries:words}", "about {count:words} times in {tries:words}", times, tries=tries)


def dice_count(count: int) -> str:
    """'3 dice', to head a column."""
    return ngettext("{count} die", "{count} dice", count)
