"""Rolling, counting and reading dice."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from random import Random

from fieldmanual.games.components import folded, symbols_on
from fieldmanual.text.language import N_, _, ngettext
from fieldmanual.text.words import quoted

Dice = tuple[int, ...]
_LONGEST_ROLL = 4000


def roll(count: int, sides: int, rng: Random) -> Dice:
    # random() is the one method whose sequence Python promises to keep between versions.
    return tuple(int(rng.random() * sides) + 1 for __ in range(count))


def roll_faces(count: int, faces: Sequence[str], rng: Random) -> tuple[str, ...]:
    """Dice of the game's own, whose faces are in `setup.dice`."""
    return tuple(faces[number - 1] for number in roll(count, len(faces), rng))


def count_symbols(rolled: Iterable[str], symbol: str) -> int:
    forms = (folded(symbol), folded(symbol).removesuffix("s"))
    return sum(number for face in rolled for each, number in symbols_on(face).items() if folded(each) in forms)


def check_roll(dice: Dice, count: int, sides: int) -> None:
    for die in dice:
        if not 1 <= die <= sides:
            raise ValueError(_("A die shows 1 to {sides}, not {typed}.", sides=sides, typed=die))
    if len(dice) != count:
        said = ngettext(
            "This roll takes one die, not {typed}.",
            "This roll takes {count:words} dice, not {typed}.",
            count,
            typed=len(dice),
        )
        raise ValueError(said)


@lru_cache(maxsize=64)
def sum_counts(count: int, sides: int) -> tuple[int, ...]:
    """The ways to roll each total, from 0 up."""
    ways = [1]
    for __ in range(count):
        ways = [sum(ways[max(total - sides, 0) : total]) for total in range(len(ways) + sides)]
    return tuple(ways)


def count_distinct_rolls(count: int, sides: int) -> int:
    return comb(count + sides - 1, count)


@lru_cache(maxsize=8)
def distinct_rolls(count: int, sides: int) -> tuple[tuple[Dice, int], ...]:
    """Each roll, high to low, with the number of orders that it can fall in."""
    return tuple(
        (dice, factorial(count) // prod(map(factorial, Counter(dice).values())))
        for dice in combinations_with_replacement(range(sides, 0, -1), count)
    )


def parse_dice(typed: str, count: int, sides: int) -> Dice:
    if len(typed) > _LONGEST_ROLL:
        raise ValueError(_("A roll may be at most {most} characters long.", most=_LONGEST_ROLL))
    text = unicodedata.normalize("NFKC", typed)
    parts = [part for part in re.split(r"[\s,;/+\-–—−\[\]()]+", text) if part]
    if not parts or not all(re.fullmatch("[0-9]{1,6}", part) for part in parts):
        example = " ".join(str(max(sides - 2 * place, 1)) for place in range(count))
        raise ValueError(
            _('{typed} is not a roll; give each die, as in "{example}".', typed=quoted(typed), example=example)
        )
    if len(parts) == 1 and count > 1:
        digits = parts[0]
        if sides < 10 and len(digits) == count and (int(digits) > count * sides or "0" not in digits):
            parts = list(digits)
        elif count <= int(digits) <= count * sides:
            said = ngettext(
                "{typed} looks like a total; give the one die.",
                "{typed} looks like a total; give each of the {count:words} dice.",
                count,
                typed=digits,
            )
            raise ValueError(said)
        elif sides < 10:
            parts = list(digits)
        else:
            said = N_("Dice with {sides} sides need spaces between them, so {typed} is not a roll.")
            raise ValueError(_(said, sides=sides, typed=digits))
    dice = tuple(map(int, parts))
    check_roll(dice, count, sides)
    return dice
