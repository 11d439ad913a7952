"""Giving up, in any game. It is a line of the game's log, but no engine hears of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from fieldmanual.games.contract import Event
from fieldmanual.play.seat_names import about_player, is_you, whom
from fieldmanual.text.language import N_, _

SAVED_AS = "-resigned"
"""No class of a designer's can have this name."""


@dataclass(frozen=True)
class Resigned(Event):
    seat: int
    by: int
    """The same seat, unless the host of a live table did it for someone who had left."""


def in_words(names: Sequence[str], event: Resigned) -> str:
    player, by = names[event.seat], names[event.by]
    if event.by == event.seat:
        return about_player(player, N_("You resigned."), N_("{Name} resigned."))
    if is_you(player):
        return _("You had left, so {name} resigned for you.", name=whom(by))
    said = N_("{Other} had left, so you resigned for them."), N_("{Other} had left, so {name} resigned for them.")
    return about_player(by, *said, other=whom(player))
