"""The language of a rulebook that does not name its own, so that a screen reader can pronounce it."""

import re

_FEWEST_LETTERS, _SAMPLE = 100, 6000
_ENGLISH = frozenset(["the", "and", "of", "you", "your", "with", "each", "that", "from", "this", "when", "are", "is"])
_CLEAR_LEAD = 10
"""In the natural logarithm of the odds against the next language."""
_SHARE_IN_ENGLISH = 0.08
"""Of its words. Those above make up about a seventh of an English rulebook."""


def language_in(text: str) -> str:
    """Its code; empty if it is too short to tell."""
    sample = text[max(len(text) - _SAMPLE, 0) // 2 :][:_SAMPLE]
    words = re.findall(r"[^\W\d_]+", sample.lower())
    if len("".join(words).encode()) < _FEWEST_LETTERS:
        return ""
    if sum(word in _ENGLISH for word in words) >= _SHARE_IN_ENGLISH * len(words):
        return "en"
    import py3langid  # Late: its model takes half a second to load.

    (code, best), (_, second), *_ = py3langid.rank(" ".join(words))
    return str(code) if best - second > _CLEAR_LEAD and len(code) == 2 else ""
