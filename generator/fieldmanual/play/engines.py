"""Finding a game's engine by its id, and the host that runs it."""

import json
import pkgutil
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from fieldmanual.edition.builtin_games import builtin_ids, module_of
from fieldmanual.games.contract import Game, require
from fieldmanual.play.host import Host
from fieldmanual.play.seat_names import require_distinct, shown_name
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


def _host_class(game_id: str) -> type[Host]:
    if module := module_of(game_id, "host"):
        own: type[Host] = module.HOST
        return own
    from fieldmanual.play.general_host import GeneralHost  # Late: a game with its own host starts sooner without it.

    return GeneralHost


def host_for(game: Game[Any], seats: Sequence[str], names: Sequence[str] = (), guest: bool = False) -> Host:
    kind = _host_class(game.id)
    require(len(seats) <= kind.most_seats, _("This game seats at most {most}.", most=kind.most_seats))
    host = kind.of(game, seats)
    require(set(seats) <= {"human", *host.computers}, _("One of the seats is of an unknown kind."))
    if guest:
        host.names = [host.guest_name(seat) for seat in range(len(seats))]
    if names:
        require(len(names) == len(seats), _("There must be a name for each seat."))
        host.names = [given or usual for given, usual in zip(names, host.names)]
        require_distinct(host.names)
        host.names = list(map(shown_name, host.names))
    return host
