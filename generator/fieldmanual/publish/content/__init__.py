"""What each game's templates need from its engine: one module a game, named like its module in `games`."""

import importlib
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol, cast

from fieldmanual.api.messages import Fate
from fieldmanual.games.house_rules import HouseRules
from fieldmanual.publish.art import Art


class Exhibit(NamedTuple):
    """One card in a worked example, with what lies on it."""

    card: Art
    dice: tuple[Art, ...] = ()
    result: str = ""
    fate: Fate | Literal[""] = ""


class Example(NamedTuple):
    exhibits: list[Exhibit]
    caption: str
    after: Sequence[Exhibit] = ()
    """The same cards afterwards, where the `exhibits` show them before."""


class Content(Protocol):
    def facts(self, rules: HouseRules) -> dict[str, Any]:
        """Names for the rule text to use, beside `rules` and `original`."""

    def examples(self, rules: HouseRules) -> dict[str, Example | None]:
        """Played through the engine; None for one that cannot arise under these rules."""

    def figures(self, rules: HouseRules) -> dict[str, Any]:
        """Names for the game's pages.

        Every game gives `tables` and `cheat_tables` (lists of Table), `emblem` (two cards for the home page) and
        `data` (JSON files for its scripts, by name). It may give other `files` for its data folder too.
        """


def content_for(game_id: str) -> Content:
    return cast(Content, importlib.import_module(f"{__name__}.{game_id.replace('-', '_')}"))
