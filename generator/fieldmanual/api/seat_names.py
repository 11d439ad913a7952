"""Players' names, as typed and as they stand in a sentence."""

from collections.abc import Sequence

from fieldmanual.games.contract import require
from fieldmanual.words import quoted

YOU = "You"
LONGEST_NAME = 20


def tidy_names(names: Sequence[str]) -> tuple[str, ...]:
    """An empty name leaves a seat with its usual one."""
    tidy = tuple(" ".join(name.split()) for name in names)
    for name in tidy:
        require(len(name) <= LONGEST_NAME, f"A name may have {LONGEST_NAME} letters, and {quoted(name)} has more.")
    return tidy if any(tidy) else ()


def require_distinct(names: Sequence[str]) -> None:
    for seat, name in enumerate(names):
        require(name.casefold() not in map(str.casefold, names[:seat]), f"Two players are called {quoted(name)}.")


def whom(name: str) -> str:
    """In the middle of a sentence."""
    return name[0].lower() + name[1:] if name == YOU or name.startswith("The ") else name


def whose(name: str) -> str:
    return "your" if name == YOU else f"{whom(name)}’s"
