"""What solving or learning a game leaves behind, as it is cached and as the browser gets it."""

import json
from collections.abc import Mapping
from typing import Literal, NamedTuple, NotRequired, TypedDict

from fieldmanual.games.referee import Design
from fieldmanual.players.features import Vocabulary

Method = Literal["solved", "learned", "roll-outs"]
MOST_BYTES = 300_000
"""For the browser, of all the sizes of table together."""
_LARGER_TABLES = 3
_SMALL_ERROR, _ROUGH_ERROR = 0.03, 0.05


def tables_like(players: int, fewest: int, most: int) -> range:
    """One plays differently from two, and two from more. Those sizes that are alike are fitted together."""
    return range(max(fewest, _LARGER_TABLES), most + 1) if players >= _LARGER_TABLES else range(players, players + 1)


def groups_of_tables(fewest: int, most: int) -> list[range]:
    return list(dict.fromkeys(tables_like(players, fewest, most) for players in range(fewest, most + 1)))


class Layers(TypedDict):
    vocabulary: Vocabulary
    sizes: list[int]


class Exact(TypedDict):
    first_player: float
    states: int


class Contest(TypedDict):
    games: int
    share: float
    """The roll-outs', of the wins against the model."""
    steps: int
    """For each of their choices."""


class About(TypedDict):
    method: Method
    has_luck: bool
    has_draws: bool
    usual_loss: float
    """What a move at random gives away, on average."""
    solved: NotRequired[Exact]
    for_states: NotRequired[Layers]
    for_moves: NotRequired[Layers]
    error: NotRequired[float]
    """How far its chances were from what came of them, in fresh games."""
    roll_outs: NotRequired[Contest]


def is_measured(about: About) -> bool:
    """Whether a learned chance may be shown as a figure."""
    return about["method"] == "learned" and about.get("error", 1) <= _ROUGH_ERROR


def is_rough(about: About) -> bool:
    return about.get("error", 0) > _SMALL_ERROR


def with_open_tables(design: Design, by_players: Mapping[int, About]) -> Design:
    return design._replace(open_tables=[players for players, about in by_players.items() if "solved" in about])


class Fitted(NamedTuple):
    about: About
    data: bytes
    """A solution's entries, or the weights for states and then those for moves."""

    def packed(self) -> bytes:
        return json.dumps(self.about, separators=(",", ":")).encode() + b"\n" + self.data

    @classmethod
    def unpacked(cls, packed: bytes) -> "Fitted":
        about, _, data = packed.partition(b"\n")
        return cls(json.loads(about), data)
