"""Which way a user's words run, and keeping that from upsetting the sentence around them."""

import re
import unicodedata

RIGHT_TO_LEFT_ISOLATE, _LEFT_TO_RIGHT_ISOLATE, END_ISOLATE = "\u2067", "\u2066", "\u2069"
_ISOLATED = re.compile("[\u2066-\u2068][^\u2066-\u2069]*\u2069")
_ISOLATES = re.compile("[\u2066-\u2069]")
# The blocks that Unicode keeps for right-to-left scripts, and the invisible marks that turn text round.
_MAY_TURN = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff\u200f\u202b\u202e\u2067]"
)
# Scripts that all but name their language. Kana comes first, since Japanese also uses the characters of Chinese.
_LANGUAGES = {"ja": "[\u3041-\u30fa]", "ko": "[\uac00-\ud7a3]", "he": "[\u05d0-\u05ea]", "th": "[\u0e01-\u0e5b]"}


def may_turn(text: str) -> bool:
    """Whether any of it runs from right to left."""
    return bool(_MAY_TURN.search(text))


def _runs_leftward(word: str) -> bool | None:
    """None if it has no letter."""
    kinds = (kind for kind in map(unicodedata.bidirectional, word) if kind in ("L", "R", "AL"))
    return next((kind != "L" for kind in kinds), None)


def is_right_to_left(text: str) -> bool:
    """By most of its words, since a sentence may begin with a foreign name. The first word settles a tie."""
    if not may_turn(text):
        return False
    votes = [vote for vote in map(_runs_leftward, _ISOLATED.sub(" ", text).split()) if vote is not None]
    if not votes:
        return text.startswith(RIGHT_TO_LEFT_ISOLATE)
    return votes[0] if 2 * sum(votes) == len(votes) else 2 * sum(votes) > len(votes)


def isolated(text: str, within: str = "") -> str:
    """Ready to stand in a sentence. It is left as it is unless it, or the text that it is `within`, may turn."""
    if not text or not may_turn(within + text) or _ISOLATED.fullmatch(text):
        return text
    return (RIGHT_TO_LEFT_ISOLATE if is_right_to_left(text) else _LEFT_TO_RIGHT_ISOLATE) + text + END_ISOLATE


def without_isolates(text: str) -> str:
    return _ISOLATES.sub("", text)


def language_of(text: str) -> str:
    """Its code, if most of its letters are foreign to English and their script tells which it is; else empty."""
    letters = [letter for letter in text if letter.isalpha()]
    if 2 * sum(map(str.isascii, letters)) > len(letters):
        return ""
    return next((code for code, script in _LANGUAGES.items() if re.search(script, text)), "")


def may_spread(text: str) -> bool:
    """Whether it has only letters that may be spaced out. Arabic and Hindi, for two, would fall apart."""
    names = (unicodedata.name(letter, "") for letter in text if letter.isalpha())
    return all(name.startswith(("LATIN", "GREEK", "CYRILLIC")) for name in names)
