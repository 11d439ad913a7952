"""The numbers of sections and rules. Headings that come numbered keep theirs, since the text may cite them."""

import re
from collections.abc import Sequence
from itertools import count, pairwise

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


def bare(headings: Sequence[str]) -> list[tuple[str, str]]:
    """Splits such headings as "2 Turn". One may be "3 of a kind", so it takes a run of them that counts up from 1."""
    found = [re.fullmatch(r"(\d{1,3}) +(?:[-–—:] +)?(\S.*)", heading) for heading in headings]
    numbers = [int(each[1]) for each in found if each]
    titles = {each[2].lower().rstrip("s") for each in found if each}
    counts_up = all(after == 1 or 0 < after - before <= 3 for before, after in pairwise(numbers))
    is_a_run = len(titles) > 1 and numbers[0] <= 1 and counts_up and 2 * len(titles) > len(numbers)
    return [(each[1], each[2]) if each and is_a_run else ("", heading) for each, heading in zip(found, headings)]


def of_sections(given: Sequence[str]) -> list[str]:
    """Among numbered sections, the others get letters."""
    only_appendices = all(re.fullmatch("[A-H]?", number) for number in given)
    free = (
        label for label in (map(str, count(1)) if only_appendices else map(_letters, count())) if label not in given
    )
    return [number or next(free) for number in given]


def of_rules(given: Sequence[str], section: str, in_one_series: bool = False) -> list[str]:
    """`in_one_series`, the rules go on with the numbers of the sections."""
    stem = section.removesuffix(".0")
    own = [number if "." in number or not number or in_one_series else f"{stem}.{number}" for number in given]
    # One that comes before the writer's own first.
    first = 0 if own[:2] == ["", f"{stem}.1"] and section != f"{stem}.0" else 1
    free = (f"{stem}.{minor}" for minor in count(first) if f"{stem}.{minor}" not in own)
    return [number or next(free) for number in own]


def _letters(at: int) -> str:
    """A to Z, then AA."""
    return (_letters(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)
