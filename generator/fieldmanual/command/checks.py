"""Checks that the commands' Python functions share."""

from os import PathLike

from fieldmanual.text.words import quoted

FilePath = str | PathLike[str]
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
