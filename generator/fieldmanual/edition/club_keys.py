"""The keys of a rules file that make a site a club's own: its address, games, logo, notes, relay and languages."""

import re
from collections.abc import Mapping

from fieldmanual.edition.builtin_games import builtin_ids, modules_named
from fieldmanual.edition.game_ids import game_id, is_folder
from fieldmanual.edition.house_rules import ClubNote, NoteError
from fieldmanual.edition.key_names import did_you_mean, nearest, spelling
from fieldmanual.games.settings import SettingError, refusal
from fieldmanual.text.language import _
from fieldmanual.text.words import listed, one_line, quoted

_MOST_LANGUAGES = 20


def folder_address(typed: str) -> str:
    """People paste the address of whichever page is open."""
    address = re.sub("^https?(?=://)", lambda scheme: scheme[0].lower(), typed, flags=re.IGNORECASE)
    if page := re.fullmatch(r"(https?://[^/]+/(?:[^?#]*/)?)[^/?#]+\.html?/?(?:[?#].*)?", address, re.IGNORECASE):
        above, __, last = page[1].rstrip("/").rpartition("/")
        is_host = above.endswith("/")
        address = above if last in (*builtin_ids(), "manual") and not is_host else page[1]
    return address.rstrip("/") + "/" if address else ""


def _game(typed: object, key: str) -> str:
    known, name = builtin_ids(), spelling(str(typed)).replace("_", "-")
    for game in (module.GAME for module in modules_named("game")):
        if name in (game.id, *game.other_names):
            return str(game.id)
    close = nearest(name, known)
    said = [did_you_mean(close) if close else _("The games are {games}.", games=listed(map(quoted, known)))]
    if key == "games" and not close:
        said.append(_('A folder is given by its path, like "./my-game".'))
    raise refusal(key, _("{setting} names no game {typed}. {advice}"), typed=quoted(typed), advice=" ".join(said))


def _a_game() -> str:
    """For an example in a message."""
    return next(iter(builtin_ids()), "my-game")


def games(value: object) -> tuple[str, ...]:
    names = [name for name in value.split(",") if name.strip()] if isinstance(value, str) else value
    if not isinstance(names, list) or not 1 <= len(names) <= 50:
        raise refusal("games", _('{setting} must list at least one game, like ["{game}"].'), game=_a_game())
    return tuple(dict.fromkeys(map(_entry, names)))


def _entry(typed: object) -> str:
    if isinstance(typed, str) and typed.isprintable() and is_folder(typed.strip()):
        return typed.strip().replace("\\", "/")
    return _game(typed, "games")


def logo(value: object) -> str:
    if not isinstance(value, str) or not value.isprintable():
        message = _('{setting} must be a file’s name in quotes, with / between folders, like "art/badge.svg".')
        raise refusal("logo", message)
    return value.strip().replace("\\", "/")


def relay(value: object) -> str:
    if not isinstance(value, str):
        raise refusal("relay", _('{setting} must be an address in quotes, like "https://ntfy.example.org".'))
    return folder_address(one_line(value)).rstrip("/")


def languages(value: object) -> tuple[str, ...]:
    """The build finds their catalogues."""
    names = re.split("[,;]", value) if isinstance(value, str) else value
    if isinstance(names, list) and all(isinstance(name, str) for name in names):
        typed = tuple(dict.fromkeys(filter(None, map(one_line, names))))
        if 1 <= len(typed) <= _MOST_LANGUAGES:
            return typed
    raise refusal("languages", _('{setting} must list 1 to {most} languages, like ["fr", "en"].'), most=_MOST_LANGUAGES)


def notes(value: object, beside_folders: bool = False) -> tuple[ClubNote, ...]:
    """Beside folders, a note may be about a game that is none of ours."""
    entries = [value] if isinstance(value, Mapping | str) else value
    if not isinstance(entries, list):
        message = _("{setting} are each written under a heading [[notes]], with a text and perhaps a rule.")
        raise refusal("notes", message)
    return tuple(_note(number, entry, beside_folders) for number, entry in enumerate(entries, 1))


def _note(number: int, entry: object, beside_folders: bool) -> ClubNote:
    given = {spelling(key): part for key, part in entry.items()} if isinstance(entry, Mapping) else {"text": entry}
    for key, part in given.items():
        if key not in ("rule", "text"):
            close = nearest(key, ("rule", "text"))
            advice = did_you_mean(close) if close else _("A note has a rule and a text; other keys go above it.")
            said = _("note {note} has an unknown key {typed}. {advice}", note=number, typed=quoted(key), advice=advice)
            raise NoteError(number, said)
        if not isinstance(part, str):
            said = _(
                "note {note} must have its {key} in quotes, not {typed}.", note=number, key=key, typed=quoted(part)
            )
            raise NoteError(number, said)
    # A rule's link, as its number copies it, will do for its id.
    place = re.sub(r"^.*?([^/]+)/rules(?:\.html)?(?:\?[^#]*)?(?=#|$)", r"\1", str(given.get("rule", ""))[:400].strip())
    game, __, rule = place.replace("#", "/").strip("/").partition("/")
    try:
        game = game and _game(game, _("note {note}", note=number))
    except SettingError as error:
        if not beside_folders:
            advice = _('A rule is written like "{game}/1.2".', game=_a_game())
            raise NoteError(number, f"{error} {advice}") from None
        game = game_id(f"./{game}")
    return ClubNote(one_line(str(given.get("text", ""))), game, spelling(rule).replace("_", "-"))
