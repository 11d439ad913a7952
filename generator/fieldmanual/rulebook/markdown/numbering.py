"""The numbers of sections and rules. Headings that come numbered keep theirs, since the text may cite them."""

import re
from collections.abc import Sequence
from itertools import count

_OWN_NUMBER = re.compile(
    r"""(?x)
    (?: (?i:chapter|part|section|rule|appendix)\ +(\d{1,3}(?:\.\d{1,3})*|[IVX]{1,5}|[A-Z])(?:[.:]|\ +[-–—])  # Part 2:
      | ((?:\d{1,3}|[A-Z])(?:\.\d{1,3})+[a-z]?)[.)]?                                                    # 3.2a
      | (\d{1,3}[a-z]?|[IVX]{1,5}|[A-H])[.)]                                                            # 3. or IV.
    )\ +(?=\S)"""
)


def split(heading: str) -> tuple[str, str]:
    """Its own number, which may be empty, and its title."""
    own = _OWN_NUMBER.match(heading)
    return (own[own.lastindex or 1], heading[own.end() :]) if own else ("", heading)


def of_sections(given: Sequence[str]) -> list[str]:
    """Among numbered sections, the others get letters."""
    only_appendices = all(re.fullmatch("[A-H]?", number) for number in given)
    free = (
        label for label in (map(str, count(1)) if only_appendices else map(_letters, count())) if label not in given
    )
    return [number or next(free) for number in given]


def of_rules(given: Sequence[str], section: str) -> list[str]:
    stem = section.removesuffix(".0")
    own = [number if "." in number or not number else f"{stem}.{number}" for number in given]
    free = (f"{stem}.{minor}" for minor in count(1) if f"{stem}.{minor}" not in own)
    return [number or next(free) for number in own]


def _letters(at: int) -> str:
    """A to Z, then AA."""
    return (_letters(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)
