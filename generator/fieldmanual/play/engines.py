"""Finding a game's engine by its id."""

import json
import pkgutil
from typing import TYPE_CHECKING, Any, cast

from fieldmanual.edition.builtin_games import builtin_ids, module_of
from fieldmanual.games.components import NO_COMPONENTS, Components
from fieldmanual.games.contract import Game
from fieldmanual.text.language import _
from fieldmanual.text.words import quoted

if TYPE_CHECKING:
    from fieldmanual.games.referee import Design


def design_files(design: "Design") -> dict[str, bytes]:
    """A designer's game, for the browser's copy of this package, by path. Its cards and dice go by themselves."""
    alone = design._replace(components=NO_COMPONENTS)
    return {f"fieldmanual/play/designs/{design.id}.json": json.dumps(alone._asdict()).encode()}


def component_files(game_id: str, components: Components) -> dict[str, bytes]:
    return {f"fieldmanual/play/components/{game_id}.json": json.dumps(components).encode()}


def _packed(kind: str, game_id: str) -> bytes | None:
    try:
        return pkgutil.get_data(__package__, f"{kind}/{game_id}.json") if game_id.replace("-", "").isalnum() else None
    except OSError:
        return None


def find_components(game_id: str) -> Components:
    packed = _packed("components", game_id)
    return cast(Components, json.loads(packed)) if packed else NO_COMPONENTS


def find_game(game_id: str) -> Game[Any]:
    """Imports that game alone, which the browser's start is the quicker for."""
    if module := module_of(game_id, "game"):
        game: Game[Any] = module.GAME
        return game
    if packed := _packed("designs", game_id):
        from fieldmanual.games.referee import Design, refereed  # Late: our own games need no referee.

        return refereed(Design(**json.loads(packed))._replace(components=find_components(game_id)))
    raise ValueError(
        _("There is no game {typed}; the games are {games}.", typed=quoted(game_id), games=", ".join(builtin_ids()))
    )
