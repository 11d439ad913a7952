"""The values that a formula works with: exact arithmetic, and how each kind is printed."""

import operator
import re
from collections.abc import Callable
from fractions import Fraction

from fieldmanual.tables.table import Approximate
from fieldmanual.text import words
from fieldmanual.text.language import _, in_words
from fieldmanual.text.words import quoted

_MOST_PLACES, _MOST_INEXACT_PLACES, _LARGEST_EXPONENT = 12, 6, 100
_MOST_BITS = 13_000
"""Python will not print a much longer number."""
_YES, _NO = ("yes", "on", "sí", "si", "oui"), ("no", "off", "non", "none")
ARITHMETIC: dict[str, Callable[[Fraction, Fraction], Fraction | int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
}


class Number(Fraction):
    """One that knows how it came about."""

    is_chance = False
    """It is printed as a percentage."""
    is_exact = True
    typed = ""
    """A decimal is printed as it was written."""
    places = 1
    """Of a percentage."""

    @classmethod
    def of(cls, value: Fraction | int, is_chance: bool = False, is_exact: bool = True) -> "Number":
        made = cls(value)
        made.is_chance, made.is_exact = is_chance, is_exact and not isinstance(value, Approximate)
        return made

    def __str__(self) -> str:
        """As ~ joins it to text."""
        return shown(self)


class _Answer(str):
    """A setting such as `no`. It stays that word, and is true or false as the word is."""

    def __bool__(self) -> bool:
        return self.lower() in _YES

    def __eq__(self, other: object) -> bool:
        return bool(self) == other if isinstance(other, bool) else str(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def decimal_number(typed: str) -> Number:
    exponent = typed.lower().partition("e")[2]
    if abs(int(exponent or 0)) > _LARGEST_EXPONENT:
        raise ValueError(f"{typed} is out of range. After e may come -{_LARGEST_EXPONENT} to {_LARGEST_EXPONENT}.")
    return Number(typed)


def from_setting(value: int | str) -> object:
    if isinstance(value, str) and value.lower() in (*_YES, *_NO):
        return _Answer(value)
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]*\.[0-9]+", value):
        number = Number(value)
        number.typed = value
        return number
    return value


def plain(value: object) -> object:
    """As game.py expects it."""
    if isinstance(value, Number):
        return value.typed or Fraction(value)
    return str(value) if isinstance(value, _Answer) else value


def _number(value: object) -> Fraction:
    if isinstance(value, _Answer):
        return Fraction(bool(value))
    if isinstance(value, int | Fraction):
        return Fraction(value)
    if isinstance(value, float) or re.fullmatch(r"-?\d*\.\d+", str(value)):
        return Fraction(str(value))
    raise ValueError(f"{quoted(value)} is not a number. To join text, use ~.")


def _is_exact(value: object) -> bool:
    return value.is_exact if isinstance(value, Number) else not isinstance(value, float)


def has_too_many_digits(figure: Fraction | int) -> bool:
    return max(part.bit_length() for part in figure.as_integer_ratio()) > _MOST_BITS


def worked_out(sign: str, left: object, right: object) -> Fraction | int:
    result = ARITHMETIC[sign](_number(left), _number(right))
    if has_too_many_digits(result):
        raise ValueError("the figure has too many digits.")
    is_chance = _is_chance(sign, result, left, right)
    is_exact = _is_exact(left) and _is_exact(right)
    is_plain = result.denominator == 1 and is_exact and not is_chance
    if is_plain:
        return int(result)
    made = Number.of(result, is_chance, is_exact)
    made.places = min(each.places if isinstance(each, Number) else 1 for each in (left, right))
    return made


def _is_chance(sign: str, result: Fraction | int, left: object, right: object) -> bool:
    """What is made from a chance is still one, so long as it could be."""
    chances = [isinstance(each, Number) and each.is_chance for each in (left, right)]
    if (sign in ("+", "-") and any(chances)) or (sign in ("*", "/") and all(chances)):
        return 0 <= result <= 1
    # Whoever multiplies by 100 is writing the percentage out themselves.
    is_scaled = (sign == "*" and any(chances) and 100 not in (left, right)) or (sign == "/" and chances[0])
    return is_scaled and 0 < result < 1


def _places(value: object, places: object) -> int:
    most = _MOST_PLACES if _is_exact(value) else _MOST_INEXACT_PLACES
    if not isinstance(places, int) or not 0 <= places <= most:
        raise ValueError(
            f"{'a figure' if most == _MOST_PLACES else 'an inexact figure'} has 0 to {most} decimal places."
        )
    return places


def _as_percent(value: object, places: object = 1) -> str:
    return words.percent(_number(value), _places(value, places))


def _as_decimal(value: object, places: object = None) -> str:
    if places is None:
        return words.nonzero_decimal(_number(value))
    return words.decimal(_number(value), _places(value, places))


def _as_fraction(value: object) -> str:
    if not _is_exact(value):
        raise ValueError("this figure is not exact, so it has no fraction. Use percent or decimal.")
    return str(_number(value))


FILTERS: dict[str, Callable[..., str]] = {
    "percent": _as_percent,
    "decimal": _as_decimal,
    "fraction": _as_fraction,
    "words": lambda value: in_words(value) if isinstance(value, int) and value > 0 else shown(value),
}


def shown(value: object) -> str:
    if isinstance(value, Number) and (value.is_chance or value.typed):
        return value.typed or words.percent(Fraction(value), value.places)
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, Fraction | float):
        return str(int(value)) if value == int(value) else words.nonzero_decimal(value)
    return "" if value is None else words.one_line(str(value))
