"""The language being spoken, and its sentences. It is English unless a build or a page has said otherwise.

A message is its English text, with named holes: `{cap}`. `{Card}` begins a sentence, `{count:words}` spells a small
number out, and `{count:feminine}` does so for a feminine noun. The browser's Python has no `gettext`, so
translation/ compiles each catalogue into the plain data that a `Language` holds. language.js reads the same.
"""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, wraps
from typing import TypeVar

HOLE = re.compile(r"\{(?P<name>[A-Za-z_]+)(?::(?P<form>\w+))?\}")
PLURALS_LISTED = 200
"""Past that, a number takes the form of 100 plus its last two digits."""
_HOLE_AFTER_A_WORD = re.compile(rf"(?:\b(?P<before>\w+) )?{HOLE.pattern}")
_IN_CONTEXT = "\x04"
_Key = TypeVar("_Key", bound=Hashable)
_Result = TypeVar("_Result")


@dataclass(frozen=True, eq=False)
class Language:
    code: str = "en"
    name: str = "English"
    messages: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The forms of each, by `key_of` its English."""
    plurals: str = ""
    decimal_plurals: str = ""
    """A digit for each whole number, and for each that has decimals after it: which form it takes."""
    point: str = "."
    thousands: str = ","
    percent: str = "{0}%"
    lists: Mapping[str, Sequence[str]] = field(
        default_factory=lambda: {"and": ("{0}, {1}", "{0} and {1}"), "or": ("{0}, {1}", "{0} or {1}")}
    )
    """How the earlier items are joined, and how the last."""
    right_to_left: bool = False

    @cached_property
    def contractions(self) -> dict[str, str]:
        with speaking(self):
            # Translators: Not shown. Where the word before a hole and the first word in it must merge, list them like
            # "de le=du; À le=Au". "de a*=d’" joins it to any word that begins with a. Otherwise copy the word "none".
            pairs = items(pgettext("list: contractions", "none"))
        return {before.strip(): after.strip() for before, _equals, after in (pair.partition("=") for pair in pairs)}


class Figure(str):
    """A number as it is printed, which can still choose a plural form."""

    whole: int
    has_decimals: bool


class Phrase(str):
    """Words for a hole, which know their other forms."""

    leading = ""
    """At the start of a sentence, where a capital letter would not do."""
    definite = ""
    """With their article, for `{rank:the}`."""


ENGLISH = Language()
_SPOKEN = ContextVar("language", default=ENGLISH)
spoken = _SPOKEN.get


def speak(language: Language) -> None:
    """From now on, as on a page."""
    _SPOKEN.set(language)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """A new thread begins in English, whatever its parent speaks."""
    before = _SPOKEN.set(language)
    try:
        yield
    finally:
        _SPOKEN.reset(before)


def cached_by_language(function: Callable[[_Key], _Result]) -> Callable[[_Key], _Result]:
    """For a result that has words in it."""

    @lru_cache(maxsize=12)
    def cached(_language: Language, key: _Key) -> _Result:
        return function(key)

    return wraps(function)(lambda key: cached(spoken(), key))


def key_of(message: str, context: str | None = None) -> str:
    return f"{context}{_IN_CONTEXT}{message}" if context else message


def translated(message: str, context: str = "") -> str:
    """With its holes still open."""
    forms = spoken().messages.get(key_of(message, context))
    return forms[0] if forms else message


def plural_form(singular: str, plural: str, count: int | Figure) -> str:
    language = spoken()
    whole, has_decimals = (count.whole, count.has_decimals) if isinstance(count, Figure) else (abs(count), False)
    if forms := language.messages.get(singular):
        table = language.decimal_plurals if has_decimals else language.plurals
        return forms[int(table[whole if whole < PLURALS_LISTED else 100 + whole % 100])]
    return singular if whole == 1 and not has_decimals else plural


def items(text: str) -> list[str]:
    """Of a message whose context begins with "list"."""
    return [item.strip() for item in text.split(";") if item.strip()]


def grouped(count: int) -> str:
    return f"{count:,}".replace(",", spoken().thousands)


def in_words(count: int, feminine: bool = False) -> str:
    return _small_numbers(spoken(), feminine)[count] if 0 <= count <= 10 else grouped(count)


@lru_cache(maxsize=12)
def _small_numbers(_language: Language, feminine: bool) -> list[str]:
    if feminine:
        # Translators: The same before a feminine noun, for {count:feminine}.
        names = pgettext("numbers, feminine", "no; one; two; three; four; five; six; seven; eight; nine; ten")
    else:
        # Translators: Zero to ten before a noun, for {count:words}. Keep all eleven, with semicolons between them.
        names = pgettext("numbers", "no; one; two; three; four; five; six; seven; eight; nine; ten")
    return items(names)


def capitalised(text: str) -> str:
    return getattr(text, "leading", "") or text[:1].upper() + text[1:]


def filled(text: str, holes: Mapping[str, object], safe: Callable[[str], str] = str) -> str:
    """What goes into a hole is never read for holes of its own. It is made `safe` last."""
    if not holes:
        return text
    merges = bool(spoken().messages and spoken().contractions)

    def fill(hole: re.Match[str]) -> str:
        name, before = hole["name"], hole["before"] if merges else ""
        if name.lower() not in holes:
            return hole[0]
        value = holes[name.lower()]
        if hole["form"] and isinstance(value, int):
            value = in_words(value, feminine=hole["form"] == "feminine")
        elif hole["form"] == "the" and isinstance(value, Phrase):
            value = value.definite or value
        words = value if isinstance(value, str) else str(value)
        words = str(safe(capitalised(words) if name[0].isupper() else words))
        if not before:
            return words
        first, space, rest = words.partition(" ")
        if merged := space and spoken().contractions.get(f"{before} {first}"):
            return f"{merged} {rest}"
        return spoken().contractions.get(f"{before} {first[:1].lower()}*", f"{before} ") + words

    return (_HOLE_AFTER_A_WORD if merges else HOLE).sub(fill, text)


def _(message: str, /, **holes: object) -> str:
    return filled(translated(message), holes)


def pgettext(context: str, message: str, /, **holes: object) -> str:
    """For words that could mean two things, or that must be short."""
    return filled(translated(message, context), holes)


def ngettext(singular: str, plural: str, count: int | Figure, /, **holes: object) -> str:
    """The count also fills the hole `{count}`."""
    return filled(plural_form(singular, plural, count), {"count": count, **holes})


def N_(message: str) -> str:
    """Lists a message in the catalogues. It stays English until it is passed to `_`."""
    return message
