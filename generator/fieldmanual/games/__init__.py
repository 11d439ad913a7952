"""The rules of each game, as pure functions over frozen states. Standard library only."""

import importlib
import pkgutil
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from fieldmanual.games.contract import Game
from fieldmanual.text.language import _
from fieldmanual.text.words import quoted


def all_games() -> dict[str, Game[Any]]:
    """Every module here that defines GAME, by id."""
    modules = (importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    return {module.GAME.id: module.GAME for module in modules if hasattr(module, "GAME")}


def part_of(game_id: str, package: str) -> ModuleType | None:
    """A game's module in one of our packages, where each is named after its game."""
    name = game_id.replace("-", "_")
    found = name.isidentifier() and find_spec(f"{package}.{name}")
    return importlib.import_module(found.name) if found else None


def find_game(game_id: str) -> Game[Any]:
    """Imports that game alone, which the browser's start is the quicker for."""
    game: Game[Any] | None = getattr(part_of(game_id, __name__), "GAME", None)
    if game is None:
        from fieldmanual.games.referee import unpacked  # Late: our own games need no referee.

        game = unpacked(game_id)
    if game is None:
        raise ValueError(
            _("There is no game {typed}; the games are {games}.", typed=quoted(game_id), games=", ".join(all_games()))
        )
    return game
