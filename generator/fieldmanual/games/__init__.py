"""The rules of each game, as pure functions over frozen states. Standard library only."""

import importlib
import pkgutil
from importlib.util import find_spec
from typing import Any

from fieldmanual.games.contract import Game
from fieldmanual.words import quoted


def all_games() -> dict[str, Game[Any]]:
    """Every module here that defines GAME, by id."""
    modules = (importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    return {module.GAME.id: module.GAME for module in modules if hasattr(module, "GAME")}


def find_game(game_id: str) -> Game[Any]:
    """Imports that game alone, which the browser's start is the quicker for."""
    name = game_id.replace("-", "_")
    found = name.isidentifier() and find_spec(f"{__name__}.{name}")
    game: Game[Any] | None = getattr(importlib.import_module(found.name), "GAME", None) if found else None
    if game is None:
        raise ValueError(f"There is no game {quoted(game_id)}; the games are {', '.join(all_games())}.")
    return game
