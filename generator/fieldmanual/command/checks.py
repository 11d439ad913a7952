"""Checks that the commands' Python functions share."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike

from fieldmanual.text.words import quoted

FilePath = str | PathLike[str]
Varied = Mapping[str, Sequence[int | str]]
HOW_TO_VARY = "as in --vary goal=8,10,12"
MOST_GAMES, MOST_CORES = 1_000_000, 1024


def check_effort(games: object, cores: object) -> None:
    for name, count, most in (("games", games, MOST_GAMES), ("cores", cores, MOST_CORES)):
        if count is not None and (type(count) is not int or not 1 <= count <= most):
            shown = count if type(count) is int else quoted(count)
            raise ValueError(f"--{name} must be from 1 to {most:,}, not {shown}.")


def check_one_source(rules: FilePath | None, game: FilePath | None) -> None:
    if game is not None and not isinstance(game, str | PathLike):
        raise ValueError(f"game must be the path of a folder, not {quoted(game)}.")
    if rules is not None and game is not None:
        raise ValueError("Give --game or --rules, not both: a game of your own has its settings in its front matter.")


def varied_in(options: Iterable[Sequence[str]]) -> Varied:
    """From the words after each --vary."""
    found: dict[str, list[str]] = {}
    for words in options:
        for typed in re.split(r"\s+(?=\w+\s*=)", unicodedata.normalize("NFKC", " ".join(words)).strip()):
            name, equals, values = (part.strip() for part in typed.partition("="))
            if not equals or not name:
                raise ValueError(f"--vary takes a setting and its values, {HOW_TO_VARY}, and not {quoted(typed)}.")
            found.setdefault(name, []).extend(filter(None, map(str.strip, values.split(","))))
    return found
