"""A table's or a club's rules: a section for each game that has settings, and what makes a site its own."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from fieldmanual.edition.builtin_games import folder_name, modules_named
from fieldmanual.edition.game_ids import game_id
from fieldmanual.games.settings import GameRules, SettingError, refusal
from fieldmanual.text.language import N_, _
from fieldmanual.text.words import labelled, quoted

LONGEST_TITLE = 120
LONGEST_URL = 200
MOST_NOTES, LONGEST_NOTE = 50, 500
_SITE_LABELS = {"title": N_("Title"), "site_url": N_("Site address")}
_ADDRESS = re.compile(
    r"https?://(?:[\w-]+(?:\.[\w-]+)*\.?|\[[\da-fA-F]*:[\da-fA-F:]*:[\da-fA-F]*\])(?::\d{1,5})?(?:/[^\s<>\"'\\?#]*)?"
)
_ON_THIS_COMPUTER = re.compile(r"http://(?:localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)")


class ClubNote(NamedTuple):
    text: str
    game: str = ""
    rule: str = ""
    """Its anchor or its number. Without one the note is about the whole game, or with no game about them all."""


_Rules = TypeVar("_Rules", bound=GameRules)
_ORIGINALS: tuple[GameRules, ...] = tuple(module.RULES for module in modules_named("settings"))


@dataclass(frozen=True)
class HouseRules:
    title: str = "Field Manual"
    site_url: str = ""
    sections: tuple[GameRules, ...] = ()
    """One for each game that has settings. Any that is left out becomes the original."""
    games: tuple[str, ...] = ()
    """Each an id, or the path of a designer's folder. Empty for all of ours."""
    logo: str = ""
    notes: tuple[ClubNote, ...] = ()
    relay: str = ""
    """The address of an ntfy server, for live games."""
    languages: tuple[str, ...] = ()
    """As they were typed. The first is at the site's root."""

    def __post_init__(self) -> None:
        by_heading = {each.section: each for each in (*_ORIGINALS, *self.sections)}
        object.__setattr__(self, "sections", tuple(by_heading.values()))
        _check_text("title", _(_SITE_LABELS["title"]), self.title, LONGEST_TITLE)
        _check_address(self.site_url)
        _check_relay(self.relay)
        if len(self.notes) > MOST_NOTES:
            raise ValueError(
                _("there may be at most {most} notes, not {typed}.", most=MOST_NOTES, typed=len(self.notes))
            )
        for count, note in enumerate(self.notes, 1):
            try:
                _check_text(_("the text of note {note}", note=count), "", note.text, LONGEST_NOTE)
            except SettingError as error:
                raise NoteError(count, str(error)) from None
            # A folder given as "." has no name until it is counted from the rules file.
            if note.game and not self.plays(note.game) and all(map(game_id, self.games)):
                said = _(
                    'note {note} is about "{game}", which is not in the list of games.', note=count, game=note.game
                )
                raise NoteError(count, said)

    def plays(self, game: str) -> bool:
        return not self.games or game in map(game_id, self.games)

    def section(self, kind: type[_Rules]) -> _Rules:
        return next(each for each in self.sections if isinstance(each, kind))

    def section_of(self, game: str) -> GameRules | None:
        """None if that game has no settings."""
        return next((each for each in self.sections if each.section == folder_name(game)), None)

    def with_section(self, rules: GameRules) -> "HouseRules":
        return replace(self, sections=(*self.sections, rules))


class NoteError(SettingError):
    def __init__(self, number: int, message: str) -> None:
        super().__init__("notes", message)
        self.number = number


def _check_text(key: str, label: str, text: str, longest: int) -> None:
    if not 1 <= len(text) <= longest:
        message = _("{setting} must have 1 to {most} characters, not {typed}.")
        raise refusal(key, message, label, most=longest, typed=len(text))
    if re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise refusal(key, _("{setting} must not hold control characters; write a backslash twice."), label)


def _check_address(text: str) -> None:
    if len(text) > LONGEST_URL:
        message = _("{setting} must have at most {most} characters, not {typed}.")
        raise refusal("site_url", message, label_of("site_url"), most=LONGEST_URL, typed=len(text))
    if text and not _is_address(text):
        message = _('{setting} must be a folder\'s address, like "https://example.org/club/", not {typed}.')
        raise refusal("site_url", message, label_of("site_url"), typed=quoted(text))


def _check_relay(text: str) -> None:
    if text and not (len(text) <= LONGEST_URL and _is_address(text)):
        message = _('{setting} must be an ntfy server’s address, like "https://ntfy.example.org", not {typed}.')
        raise refusal("relay", message, typed=quoted(text))
    if text.startswith("http:") and not _ON_THIS_COMPUTER.match(text):
        message = _(
            "{setting} must begin with https://, since a browser will not let a secure page talk to it otherwise."
        )
        raise refusal("relay", message)


def _is_address(text: str) -> bool:
    from urllib.parse import urlsplit  # Late: few rules have an address.

    try:
        return bool(_ADDRESS.fullmatch(text)) and urlsplit(text).port != 0
    except ValueError:
        return False


SETTINGS = {f"{each.section}.{key}": setting for each in _ORIGINALS for key, setting, _value in each.settings()}
"""By dotted key."""


def label_of(key: str) -> str:
    return _(SETTINGS[key].label if key in SETTINGS else _SITE_LABELS.get(key, key))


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
        return SETTINGS[self.key].say(self.value) or labelled(_(self.label), self.value)


def flatten(rules: HouseRules) -> dict[str, int | str]:
    """Every value under its dotted key, but for those that only make a site a club's own, which no game carries."""
    settings = {f"{each.section}.{key}": value for each in rules.sections for key, value in each.by_key().items()}
    return {"title": rules.title, "site_url": rules.site_url, **settings}


def differences(rules: HouseRules) -> list[Difference]:
    """Where these rules depart from the original games."""
    ours, original = flatten(rules), flatten(HouseRules())
    changed = (key for key in SETTINGS if ours[key] != original[key])
    return [Difference(key, SETTINGS[key].label, ours[key], original[key]) for key in changed]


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
