"""The messages about house rules."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from fieldmanual.api.messages.play import Rules
from fieldmanual.builtin.generals_gamble.messages import GamblePick, GambleRulesData  # released name


class RulesData(GambleRulesData):  # released name
    rules: Rules
    brief: Rules
    changes: list[str]
    by_game: NotRequired[dict[str, list[str]]]
    """The same changes, by game."""


class Saying(TypedDict):
    """What a page needs to word one setting without the engine."""

    key: str
    game: str
    original: int | str
    label: str
    says: Mapping[str, str]
    needs: str
    """The key of a setting that makes this one idle when it is 0."""


class Sayings(TypedDict):
    settings: list[Saying]


class ReadRules(RulesData):
    for_a_site: bool
    """The file also has keys that only a built site can use."""


class PickedRules(RulesData, GamblePick):  # released name
    said: dict[str, str]
    """Each setting in a player's words."""
    warning: str
    toml: str


class CheckRulesRequest(TypedDict):
    op: Literal["check-rules"]
    rules: Rules


class PickRulesRequest(TypedDict):
    op: Literal["pick-rules"]
    rules: Rules


class ReadRulesRequest(TypedDict):
    op: Literal["read-rules"]
    file: str
    """Its bytes, in hexadecimal."""


class NamedRules(TypedDict):
    """A named variant of one game."""

    game: str
    id: str
    title: str
    brief: Rules
    built: bool
    """This site has pages and paper for it."""


class Offer(TypedDict):
    """The rules that a site has, which every page is told."""

    rules: Rules
    variants: list[NamedRules]
    titles: Mapping[str, str]
    """Of the games that have settings, by id."""
    original_title: str


class TellRequest(TypedDict):
    op: Literal["tell"]
    game: str
    rules: Rules


class Told(TypedDict):
    files: Mapping[str, Mapping[str, object]]
    """What the build would put in the game's data folder, by name."""
