"""Finding a game's engine by its id."""

import json
import pkgutil
from typing import TYPE_CHECKING, Any

from fieldmanual.edition.builtin_games import builtin_ids, module_of
from fieldmanual.games.contract import Game
from fieldmanual.text.language import _
from fieldmanual.text.words import quoted

if TYPE_CHECKING:
    from fieldmanual.games.referee import Design


def design_files(design: "Design") -> dict[str, bytes]:
    """A designer's game, for the browser's copy of this package, by path."""
    return {f"fieldmanual/play/designs/{design.id}.json": json.dumps(design._asdict()).encode()}


def _packed_design(game_id: str) -> bytes | None:
    try:
        return pkgutil.get_data(__package__, f"designs/{game_id}.json") if game_id.replace("-", "").isalnum() else None
    except OSError:
        return None


def find_game(game_id: str) -> Game[Any]:
    """Imports that game alone, which the browser's start is the quicker for."""
    if module := module_of(game_id, "game"):
        game: Game[Any] = module.GAME
        return game
    if packed := _packed_design(game_id):
        from fieldmanual.games.referee import Design, refereed  # Late: our own games need no referee.

        return refereed(Design(**json.loads(packed)))
    raise ValueError(
        _("There is no game {typed}; the games are {games}.", typed=quoted(game_id), games=", ".join(builtin_ids()))
    )
