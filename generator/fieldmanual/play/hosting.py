"""Choosing the host of a game, and seating its players."""

from collections.abc import Sequence
from typing import Any

from fieldmanual.edition.builtin_games import module_of
from fieldmanual.games.contract import Game, require
from fieldmanual.play.host import Host
from fieldmanual.play.seat_names import require_distinct, shown_name
from fieldmanual.text.language import _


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
