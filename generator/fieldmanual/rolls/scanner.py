"""The text of a question, read from left to right. A slip is refused with its place."""

import re
import unicodedata
from functools import cache
from typing import Literal, NamedTuple, NoReturn

from fieldmanual.rolls.own import Own
from fieldmanual.rolls.pool import Condition
from fieldmanual.text.language import N_, _, grouped
from fieldmanual.text.words import quoted

LARGEST_NUMBER = 1_000_000
COMPARISON = r"[<>=] *=|[<>=≤≥]"
TOO_LARGE = N_("a number may be at most {most}.")
_USUAL_SIGNS = {"−": "-", "–": "-", "—": "-", "×": "*", "÷": "/", "\u200b": " "}
_USUAL_COMPARISONS = {"==": "=", "≤": "<=", "≥": ">="}

Purpose = (
    Literal["dice", "sides", "face", "reroll", "least", "most", "explode", "keep", "drop"]
    | Literal["cs>", "cs>=", "cs=", "cs<=", "cs<"]
    | Literal["cards", "alike", "row", "copies", "value", "rolls", "plus", "minus", "times", "divisor"]
    | Literal[">", ">=", "=", "<=", "<", "number"]
)


class Number(NamedTuple):
    """One in the text, or a place where 1 goes without saying."""

    start: int
    end: int
    value: int
    purpose: Purpose


class Slip(ValueError):
    def __init__(self, typed: str, at: int, complaint: str) -> None:
        holes = {"typed": quoted(typed), "complaint": complaint}
        if rest := typed[at:].strip():
            said = _(
                "In {typed}, at character {number}, {rest}: {complaint}", number=at + 1, rest=quoted(rest), **holes
            )
        else:
            said = _("In {typed}, at its end: {complaint}", **holes)
        super().__init__(said)
        self.at, self.complaint = at, complaint


def _usual(char: str) -> str:
    """One character for one, so that places in a message are those that were typed."""
    if char.isspace():
        return " "
    # Only full-width letters: NFKC would also turn 2² into 22.
    plain = unicodedata.normalize("NFKC", char) if unicodedata.east_asian_width(char) == "F" else char
    return _USUAL_SIGNS.get(plain, plain).lower()[0]


_compiled = cache(re.compile)


class Scanner:
    def __init__(self, typed: str, own: Own) -> None:
        self.typed, self.own = typed, own
        self.text = typed.lower() if typed.isascii() and typed.isprintable() else "".join(map(_usual, typed))
        self.numbers: list[Number] = []
        self.at = self.end_of_last = 0
        """Where the next word begins, and where the last one ended."""
        self.move_to(0)

    def move_to(self, end: int) -> None:
        self.end_of_last, self.at = end, len(self.text) - len(self.text[end:].lstrip())

    @property
    def is_at_the_end(self) -> bool:
        return self.at == len(self.text)

    def sees(self, pattern: str) -> re.Match[str] | None:
        found: re.Match[str] | None = _compiled(pattern).match(self.text, self.at)
        return found

    def take(self, pattern: str) -> str:
        """Without its spaces. Empty if something else comes next."""
        if found := self.sees(pattern):
            self.move_to(found.end())
        return found[0].replace(" ", "") if found else ""

    def slip(self, at: int, complaint: str) -> NoReturn:
        raise Slip(self.typed, at, complaint)

    def expected(self, advice: str) -> NoReturn:
        said = N_("something is missing. {advice}") if self.is_at_the_end else N_("that cannot be read. {advice}")
        self.slip(self.at, _(said, advice=advice))

    def respelt(self, start: int, end: int, new: str) -> str:
        """The whole expression, with one part of it written otherwise."""
        return " ".join(f"{self.text[:start].rstrip()}{new}{self.text[end:]}".split())

    def number(self, purpose: Purpose, most: int = LARGEST_NUMBER, limit: str = TOO_LARGE, signed: bool = False) -> int:
        start, digits = self.at, self.take("([+-] *)?[0-9]+" if signed else "[0-9]+")
        if not digits:
            self.expected(_("A number should come here."))
        if abs(int(digits)) > most:
            self.slip(start, _(limit, most=grouped(most)))
        self.numbers.append(Number(start, self.end_of_last, int(digits), purpose))
        return int(digits)

    def number_or_one(self, purpose: Purpose, at: int, most: int = LARGEST_NUMBER, limit: str = TOO_LARGE) -> int:
        if self.sees("[0-9]"):
            return self.number(purpose, most, limit)
        self.numbers.append(Number(at, at, 1, purpose))
        return 1

    def rename_last(self, purpose: Purpose) -> None:
        """What a number is for may show only in what follows it."""
        self.numbers[-1] = self.numbers[-1]._replace(purpose=purpose)

    def comparison(self) -> str:
        typed = self.take(COMPARISON)
        return _USUAL_COMPARISONS.get(typed, typed)

    def condition(self, purpose: Purpose) -> Condition:
        """A number by itself means "equal to"."""
        return Condition(self.comparison() or "=", self.number(purpose, signed=True))
