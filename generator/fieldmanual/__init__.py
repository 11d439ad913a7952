"""Field Manual: rules, exact odds and advice for tabletop games."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fieldmanual.builtin.generals_gamble.commands import advise, odds
    from fieldmanual.command.any_dice import dice

__all__ = ["advise", "compare", "dice", "odds", "simulate"]

_MODULE_OF = {
    "advise": "builtin.generals_gamble.commands",
    "odds": "builtin.generals_gamble.commands",
    "dice": "command.any_dice",
}


def __getattr__(name: str) -> object:
    """Each is imported when it is first used, so that an engine, or any one command, starts at once."""
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
    return globals()[name]


def simulate(
    players: Sequence[str] | None = None,
    *,
    games: int | None = None,
    seed: int = 0,
    rules: str | PathLike[str] | None = None,
    cores: int | None = None,
    progress: bool = False,
    game: str | PathLike[str] | None = None,
) -> dict[str, Any]:
    """Plays computer players against each other: two to six at General's Gamble, or at a designer's `game`."""
    from fieldmanual.command.checks import check_effort, check_one_source

    check_effort(games, cores)
    check_one_source(rules, game)
    if game is not None:
        from fieldmanual.command.simulation import simulate_folder

        return dict(simulate_folder(game, players, games, seed, cores, progress))
    from fieldmanual.builtin.generals_gamble.commands import studies

    return studies.simulate(players, games, seed, rules, cores, progress)


def compare(
    *files: str | PathLike[str],
    games: int | None = None,
    cores: int | None = None,
    progress: bool = False,
    game: str | PathLike[str] | None = None,
    vary: Mapping[str, Sequence[int | str]] | None = None,
    report: str | PathLike[str] | None = None,
    seed: int | None = None,
) -> dict[str, Any]:
    """What house rules do, beside the original; or whether a designer's `game` is balanced, as its settings `vary`."""
    from fieldmanual.command.checks import check_effort, check_one_source

    check_effort(games, cores)
    if game is not None:
        from fieldmanual.command.comparison import compare_folder
        from fieldmanual.game_code.judges import Waiting

        check_one_source(None, game)
        if files:
            raise ValueError("Give --game or rules files, not both. To try other settings, use --vary goal=8,10,12.")
        return dict(compare_folder(game, vary or {}, report, games, seed or 0, Waiting(shown=progress, cores=cores)))
    if vary or report is not None or seed is not None:
        raise ValueError("--vary, --report and --seed are for a game of your own, so give --game FOLDER too.")
    from fieldmanual.builtin.generals_gamble.commands import studies

    return studies.compare(*files, games=games, cores=cores, progress=progress)
