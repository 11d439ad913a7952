"""`fieldmanual odds` and `fieldmanual advise`: text in, JSON-ready data out. Bad input raises ValueError."""

from collections.abc import Sequence
from os import PathLike
from typing import Any

from fieldmanual.edition.rules_file import load_rules
from fieldmanual.text.words import quoted

from ..advisor.advice import consult
from ..advisor.advisor import THOROUGH
from ..settings import GambleRules
from .lookup import odds_for


def _require_text(**given: object) -> None:
    for name, value in given.items():
        if value is not None and not isinstance(value, str):
            raise ValueError(f'{name} takes cards as one string, such as "K 9 ?", not {type(value).__name__}.')


def odds(
    card: str,
    *,
    total: int | str | None = None,
    gone: str | None = None,
    mine: str | None = None,
    rules: str | PathLike[str] | None = None,
) -> dict[str, Any]:
    """The chance to remove a card, by the number of dice on it, and for a rolled total if one is given."""
    _require_text(gone=gone, mine=mine)
    return odds_for(load_rules(rules).section(GambleRules), card, total, gone or "", mine or None)


def advise(
    enemy: str | Sequence[str],
    *,
    roll: str | None = None,
    defend: str | None = None,
    mine: str | None = None,
    gone: str | None = None,
    rules: str | PathLike[str] | None = None,
    short: bool = False,
) -> dict[str, Any]:
    """Where to put a rolled attack or defense; with neither, whether to attack or defend.

    Several enemies go in order of play, from the next to move. A `short` game stops when the first player is out.
    """
    enemies = enemy if isinstance(enemy, Sequence) and not isinstance(enemy, str) else [enemy]
    _require_text(gone=gone, mine=mine)
    if not isinstance(short, bool):
        raise ValueError(f"short must be True or False, not {quoted(short)}.")
    for line in enemies:
        _require_text(enemy=0 if line is None else line)
    own = load_rules(rules).section(GambleRules)
    return dict(consult(own, enemies, roll, defend, mine, gone or "", THOROUGH, None, (), short).advice)
