"""Players' names, as typed and as they stand in a sentence."""

from collections.abc import Sequence

from fieldmanual.games.contract import require
from fieldmanual.words import quoted
from fieldmanual.writing import isolated

YOU, _FRIEND = "You", "Your friend"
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


def among_friends(names: Sequence[str], own: int) -> list[str]:
    """What one device calls each seat. Names were typed on several, so a clash is mended and not refused."""
    called: list[str] = []
    for seat, given in enumerate(names):
        usual = _FRIEND if len(names) == 2 else f"Player {seat + 1}"
        name = given if given.casefold() not in ("", YOU.casefold()) else usual
        is_taken = name.casefold() in map(str.casefold, called)
        called.append(YOU if seat == own else f"{name} {seat + 1}" if is_taken else name)
    return list(map(isolated, called))


def whom(name: str) -> str:
    """In the middle of a sentence."""
    return name[0].lower() + name[1:] if name in (YOU, _FRIEND) or name.startswith("The ") else name


def whose(name: str) -> str:
    return "your" if name == YOU else f"{whom(name)}’s"
