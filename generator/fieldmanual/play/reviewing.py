"""What every game's review is made of: a graph of the chance of winning, what moved it, and the costly turns."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import floor
from operator import attrgetter
from typing import NamedTuple, TypeVar

from fieldmanual.play.messages import Graph, Part, Slip
from fieldmanual.play.seat_names import about_player
from fieldmanual.text.language import N_, _, pgettext
from fieldmanual.text.words import in_points, labelled, percent, standing_in_words

MOST_SLIPS, _MOST_SPOKEN = 3, 40
_NOTABLE_SWING = 0.05
"""Of the chance of winning, in one turn."""
_Choice = TypeVar("_Choice")


class Titles(NamedTuple):
    yours: str
    theirs: str
    everyones: str
    unmeasured: str


WITH_EVERY_CARD = Titles(
    N_("Your chance of winning, if every card had been known"),
    N_("{Name}’s chance of winning, if every card had been known"),
    N_("Each player’s chance of winning, if every card had been known"),
    N_("Roughly who was ahead, if every card had been known"),
)
WITH_NOTHING_HIDDEN = Titles(
    N_("Your chance of winning"),
    N_("{Name}’s chance of winning"),
    N_("Each player’s chance of winning"),
    N_("Roughly who was ahead"),
)


def whole_points(parts: Sequence[float]) -> list[int]:
    """Rounded so that they still add up: those nearest to the next point get it."""
    points = [floor(100 * part) for part in parts]
    nearest = sorted(range(len(parts)), key=lambda at: points[at] - 100 * parts[at])
    return [each + (at in nearest[: round(100 * sum(parts)) - sum(points)]) for at, each in enumerate(points)]


def parts_of_a_win(parts: Sequence[tuple[str, float]]) -> list[Part]:
    points = whole_points([share for __, share in parts])
    return [{"label": label, "points": each} for (label, __), each in zip(parts, points)]


def choices_of(name: str) -> str:
    # Translators: What moved the chance of winning: the labels of a chart.
    return about_player(name, N_("your choices"), N_("{name}’s choices"))


def moved_by(name: str, part: Part) -> str:
    # Translators: {cause} is "the deal" or "the dice", and {figure} has its sign: +12.
    said = N_("{Cause} moved your chance by {figure} points."), N_("{Cause} moved {name}’s chance by {figure} points.")
    return about_player(name, *said, cause=part["label"], figure=f"{part['points']:+}")


def costliest(choices: Iterable[_Choice], turn_of: Callable[[_Choice], int]) -> list[_Choice]:
    """The few that lost most, and only one from each turn."""
    by_turn = {turn_of(each): each for each in sorted(choices, key=attrgetter("lost"))}
    return sorted(by_turn.values(), key=attrgetter("lost"), reverse=True)[:MOST_SLIPS]


def _slip_title(who: str, turn: int, lost: float, measured: bool) -> str:
    if not measured:
        return about_player(who, N_("Turn {turn} was costly"), N_("Turn {turn} was costly for {name}"), turn=turn)
    said = N_("Turn {turn} cut your chance by {points}"), N_("Turn {turn} cut {name}’s chance by {points}")
    return about_player(who, *said, turn=turn, points=in_points(100 * lost))


def slip_of(at: int, turn: int, seat: int, who: str, lost: float, measured: bool) -> Slip:
    """Its game has yet to say why."""
    return {
        "at": at,
        "turn": turn,
        "seat": seat,
        "title": _slip_title(who, turn, lost, measured),
        "retry": _("Retry turn\u00a0{turn}", turn=turn),
        "again": _("Turn {turn} again, as a new game. Can you find the better move?", turn=turn),
        "why": "",
        "defending": False,
        "ways": [],
    }


def _in_words(chances: list[float], seat: int) -> str:
    if chances[seat] in (0, 1):
        return pgettext("a player’s prospects", "won") if chances[seat] else pgettext("a player’s prospects", "lost")
    return standing_in_words(chances[seat], [chance for chance in chances if chance] if chances[1:] else [0.5])


def _finding(shares: list[list[float]], first: int) -> str:
    """`shares` are by seat, at the start and after each turn."""
    swings = [max(abs(now - was) for was, now in zip(before, after)) for before, after in pairwise(shares)]
    if len(swings) < 2 or max(swings) < _NOTABLE_SWING:
        return _("No single turn made much difference")
    return _("Turn {turn} made the biggest difference", turn=first + 1 + swings.index(max(swings)))


def graph_of(
    names: Sequence[str],
    seat: int,
    chances: list[list[float]],
    measured: bool,
    first: int,
    titles: Titles = WITH_EVERY_CARD,
) -> Graph:
    """In a duel, one player's line says it all."""
    drawn = [seat] if len(names) == 2 else range(len(names))
    graph: Graph = {
        "finding": _finding(chances, first),
        "title": _(titles.everyones) if len(names) > 2 else about_player(names[seat], titles.yours, titles.theirs),
        "lines": [{"name": names[at], "shares": [each[at] for each in chances]} for at in drawn],
        "scale": [(share, percent(share, 0)) for share in (0, 0.5, 1)],
        "unit": _("Turn"),
        "first": first,
    }
    if not measured:
        said = ([_in_words(each, at) for each in chances[-_MOST_SPOKEN:]] for at in drawn)
        graph["spoken"] = ". ".join(labelled(names[at], ", ".join(words)) for at, words in zip(drawn, said))
        graph["title"] = _(titles.unmeasured)
        graph["scale"] = [(share, _in_words([share], 0)) for share in (0, 1)]
    return graph


def mistakes_in(slips: list[Slip]) -> list[str]:
    ways = (" ".join(labelled(way["label"], way["words"]) + "." for way in slip["ways"]) for slip in slips)
    return [f"{slip['title']}. {said or slip['why']}" for slip, said in zip(slips, ways)]
