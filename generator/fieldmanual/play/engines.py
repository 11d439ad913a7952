"""Finding a game's engine by its id."""

import json
import pkgutil
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, cast

from fieldmanual.edition.builtin_games import builtin_ids, module_of
from fieldmanual.games.components import NO_COMPONENTS, Components
from fieldmanual.games.contract import Game
from fieldmanual.text.language import _
from fieldmanual.text.words import quoted

if TYPE_CHECKING:
    from fieldmanual.games.referee import Design


def design_files(design: "Design", fitted: Mapping[range, bytes]) -> dict[str, bytes]:
    """A designer's game, for the browser's copy of this package, by path. Its cards and dice go by themselves."""
    alone = design._replace(components=NO_COMPONENTS)
    files = {f"judges/{design.id}.{tables.start}": data for tables, data in fitted.items()}
    files[f"designs/{design.id}.json"] = json.dumps(alone._asdict()).encode()
    return {f"fieldmanual/play/{path}": data for path, data in files.items()}


def component_files(game_id: str, components: Components) -> dict[str, bytes]:
    return {f"fieldmanual/play/components/{game_id}.json": json.dumps(components).encode()}


def _packed(kind: str, game_id: str, suffix: object = "json") -> bytes | None:
    try:
        return (
            pkgutil.get_data(__package__, f"{kind}/{game_id}.{suffix}") if game_id.replace("-", "").isalnum() else None
        )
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
        # Late: our own games need no referee.
        from fieldmanual.games.referee import Design, refereed
        from fieldmanual.players.fitted import tables_like

        design = Design(**json.loads(packed))._replace(components=find_components(game_id))
        return refereed(
            design, fitted=lambda size: _packed("judges", game_id, tables_like(size, design.fewest, design.most).start)
        )
    raise ValueError(
        _("There is no game {typed}; the games are {games}.", typed=quoted(game_id), games=", ".join(builtin_ids()))
    )
