"""The rules of each game, as pure functions over frozen states. Standard library only."""

import importlib
import pkgutil
from typing import Any

from fieldmanual.games.contract import Game
from fieldmanual.words import quoted


def all_games() -> dict[str, Game[Any]]:
    """Every module here that defines GAME, by id."""
    modules = (importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    return {module.GAME.id: module.GAME for module in modules if hasattr(module, "GAME")}


def find_game(game_id: str) -> Game[Any]:
    games = all_games()
    if game_id not in games:
        raise ValueError(f"There is no game {quoted(game_id)}; the games are {', '.join(games)}.")
    return games[game_id]
