"""Names in a rules file: their usual spelling, and the one that was probably meant."""

import re
from collections.abc import Iterable

from fieldmanual.text.language import _

_CLOSE = 0.7


def spelling(typed: str) -> str:
    words = re.sub("['’\"“”]", "", typed.strip().lower()).replace("defence", "defense")
    return ".".join(re.sub(r"[\s\-–]+", "_", part.strip()) for part in words.split("."))


def did_you_mean(close: str) -> str:
    return _('Did you mean "{name}"?', name=close)


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """None unless one is close."""
    import difflib  # Late: only mistakes need it.

    return next(iter(difflib.get_close_matches(typed[:60], list(names), 1, _CLOSE)), None)
