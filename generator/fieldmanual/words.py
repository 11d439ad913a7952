"""Numbers and lists as a player reads them."""

import unicodedata
from collections.abc import Iterable
from fractions import Fraction

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def counted(count: int, noun: str) -> str:
    """'one die', 'three cards'."""
    plural = noun.removesuffix("die") + "dice" if noun.endswith("die") else noun + "s"
    return f"{number(count)} {noun if count == 1 else plural}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """'6, 4 and 2'."""
    *rest, final = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def one_line(typed: str) -> str:
    return unicodedata.normalize("NFC", " ".join(typed.split()))


def quoted(text: object) -> str:
    """Someone's input, short and on one line, for an error message."""
    shown = "".join(char if char.isprintable() else " " for char in str(text))
    return f'"{shown[:40]}…"' if len(shown) > 40 else f'"{shown}"'


def decimal(value: Fraction | float, places: int = 1) -> str:
    """Rounds half up, where Python's own formatting rounds half to even."""
    numerator, denominator = value.as_integer_ratio()
    scale = 10**places
    scaled = (2 * abs(numerator) * scale + denominator) // (2 * denominator)
    whole, part = divmod(scaled, scale)
    return ("−" if numerator < 0 and scaled else "") + f"{whole:,}" + (f".{part:0{places}}" if places else "")


def percent(chance: Fraction | float, places: int = 1) -> str:
    """Only the impossible reads 0%, and only the certain 100%."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    text = decimal(Fraction(chance) * 100, places)
    step = Fraction(1, 10**places)
    if float(text) == 0:
        return f"<{decimal(step, places)}%"
    if float(text) == 100:
        return f">{decimal(100 - step, places)}%"
    return f"{text}%"


def estimated(chance: float) -> str:
    """An estimate has not earned its tenths."""
    whole = percent(chance, 0)
    return f"about {whole}" if whole[0].isdigit() and 0 < chance < 1 else whole


def how_often(chance: Fraction) -> str:
    """'about one time in five'."""
    if chance.denominator == 1:
        return "every time" if chance else "on no roll"
    if float(chance) > 0.95:
        return "nearly every time"
    near = Fraction(1, round(1 / chance)) if float(chance) < 0.25 else chance.limit_denominator(10)
    about = "" if near == chance else "about "
    return f"{about}{counted(near.numerator, 'time')} in {number(near.denominator)}"
