"""A table's or a club's rules: a section for each game that has settings, and what makes a site its own."""

import re
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, NamedTuple

from fieldmanual.games.folders import game_id
from fieldmanual.games.sections.generals_gamble import CardValues as CardValues  # released name
from fieldmanual.games.sections.generals_gamble import GambleRules as GambleRules  # released name
from fieldmanual.games.sections.veterans_of_war import VeteransRules as VeteransRules  # released name
from fieldmanual.games.sections.war_of_1812 import WarRules as WarRules  # released name
from fieldmanual.games.settings import Setting as Setting
from fieldmanual.games.settings import SettingError as SettingError
from fieldmanual.games.settings import settings_of
from fieldmanual.words import quoted

LONGEST_TITLE = 120
LONGEST_URL = 200
MOST_NOTES, LONGEST_NOTE = 50, 500
_SITE_LABELS = {"title": "Title", "site_url": "Site address"}
_ADDRESS = re.compile(
    r"https?://(?:[\w-]+(?:\.[\w-]+)*\.?|\[[\da-fA-F]*:[\da-fA-F:]*:[\da-fA-F]*\])(?::\d{1,5})?(?:/[^\s<>\"'\\?#]*)?"
)
_ON_THIS_COMPUTER = re.compile(r"http://(?:localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)")


class ClubNote(NamedTuple):
    text: str
    game: str = ""
    rule: str = ""
    """Its anchor or its number. Without one the note is about the whole game, or with no game about them all."""


_NOT_A_RULE = {"in_play": False}


@dataclass(frozen=True)
class HouseRules:
    title: str = "Field Manual"
    site_url: str = ""
    generals_gamble: GambleRules = GambleRules()  # released name
    veterans_of_war: VeteransRules = VeteransRules()  # released name
    war_of_1812: WarRules = WarRules()  # released name
    games: tuple[str, ...] = field(default=(), metadata=_NOT_A_RULE)
    """Each an id, or the path of a designer's folder. Empty for all of ours."""
    logo: str = field(default="", metadata=_NOT_A_RULE)
    notes: tuple[ClubNote, ...] = field(default=(), metadata=_NOT_A_RULE)
    relay: str = field(default="", metadata=_NOT_A_RULE)
    """The address of an ntfy server, for live games."""

    def __post_init__(self) -> None:
        if complaint := _wrong_with_text(self.title, LONGEST_TITLE):
            raise SettingError("title", complaint, label=_SITE_LABELS["title"])
        if complaint := _wrong_with_address(self.site_url):
            raise SettingError("site_url", complaint, label=_SITE_LABELS["site_url"])
        if complaint := _wrong_with_relay(self.relay):
            raise SettingError("relay", complaint)
        if len(self.notes) > MOST_NOTES:
            raise ValueError(f"there may be at most {MOST_NOTES} notes, not {len(self.notes)}.")
        for count, note in enumerate(self.notes, 1):
            if complaint := _wrong_with_text(note.text, LONGEST_NOTE):
                raise NoteError(count, complaint, f"the text of note {count}")
            # A folder given as "." has no name until it is counted from the rules file.
            if note.game and not self.plays(note.game) and all(map(game_id, self.games)):
                raise NoteError(count, f'is about "{note.game}", which is not in the list of games.')

    def plays(self, game: str) -> bool:
        return not self.games or game in map(game_id, self.games)

    def section(self, game: str) -> object:
        """That game's own rules; None if it has no settings."""
        section = getattr(self, game.replace("-", "_"), None)
        return section if is_dataclass(section) else None


class NoteError(SettingError):
    def __init__(self, number: int, complaint: str, subject: str = "") -> None:
        super().__init__("notes", complaint, subject=subject or f"note {number}")
        self.number = number


def _wrong_with_text(text: str, longest: int) -> str:
    if not 1 <= len(text) <= longest:
        return f"must have 1 to {longest} characters, not {len(text)}."
    if re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", text):
        return "must not hold control characters; write a backslash twice."
    return ""


def _wrong_with_address(text: str) -> str:
    if len(text) > LONGEST_URL:
        return f"must have at most {LONGEST_URL} characters, not {len(text)}."
    if text and not _is_address(text):
        return f'must be a folder\'s address, like "https://example.org/club/", not {quoted(text)}.'
    return ""


def _wrong_with_relay(text: str) -> str:
    if text and not (len(text) <= LONGEST_URL and _is_address(text)):
        return f'must be an ntfy server’s address, like "https://ntfy.example.org", not {quoted(text)}.'
    if text.startswith("http:") and not _ON_THIS_COMPUTER.match(text):
        return "must begin with https://, since a browser will not let a secure page talk to it otherwise."
    return ""


def _is_address(text: str) -> bool:
    from urllib.parse import urlsplit  # Late: few rules have an address.

    try:
        return bool(_ADDRESS.fullmatch(text)) and urlsplit(text).port != 0
    except ValueError:
        return False


SETTINGS = dict(settings_of(HouseRules()))
"""By dotted key."""


def label_of(key: str) -> str:
    return SETTINGS[key].label if key in SETTINGS else _SITE_LABELS.get(key, key)


def game_of(key: str) -> str:
    """The id of the game that a setting belongs to."""
    return key.partition(".")[0].replace("_", "-")


class Difference(NamedTuple):
    key: str
    label: str
    value: int | str
    original: int | str

    @property
    def text(self) -> str:
        return SETTINGS[self.key].say(self.value) or f"{self.label}: {self.value}"


def flatten(rules: Any, prefix: str = "") -> dict[str, Any]:
    """Every value under its dotted key, but for a club's games, logo, notes and relay, which no game carries."""
    flat: dict[str, Any] = {}
    for name in (each.name for each in fields(rules) if each.metadata != _NOT_A_RULE):
        value = getattr(rules, name)
        flat |= flatten(value, f"{prefix}{name}.") if is_dataclass(value) else {prefix + name: value}
    return flat


def differences(rules: HouseRules) -> list[Difference]:
    """Where these rules depart from the original games."""
    ours, original = flatten(rules), flatten(HouseRules())
    return [
        Difference(key, setting.label, ours[key], original[key])
        for key, setting in SETTINGS.items()
        if ours[key] != original[key]
    ]


def prerequisite(key: str) -> str:
    """The dotted key of the setting without which nobody could notice this one; empty if there is none."""
    needs = SETTINGS[key].needs
    return f"{key.partition('.')[0]}.{needs}" if needs else ""


def noticeable(rules: HouseRules, game: str = "") -> list[Difference]:
    """Less those that nobody could notice, such as the value of a Joker in a deck that has none.

    With a game, only its own.
    """
    values = flatten(rules)
    return [
        change
        for change in differences(rules)
        if values.get(prerequisite(change.key)) != 0
        and rules.plays(game_of(change.key))
        and game in ("", game_of(change.key))
    ]
