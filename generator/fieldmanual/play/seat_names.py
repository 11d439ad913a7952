"""Players' names, as typed and as they stand in a sentence."""

from collections import Counter
from collections.abc import Sequence

from fieldmanual.games.contract import require
from fieldmanual.text.direction import isolated
from fieldmanual.text.language import N_, Phrase, _, capitalised, pgettext
from fieldmanual.text.words import listed, quoted

YOU = N_("You")
LONGEST_NAME = 20


class Role(str):
    """A name that the site gives, as it stands alone. Unlike a typed one, it may differ within a sentence."""

    within: str
    is_you = False


def role(alone: str, within: str) -> Role:
    made = Role(alone)
    made.within = within
    return made


def you() -> Role:
    made = role(_(YOU), pgettext("within a sentence or in brackets", "you"))
    made.is_you = True
    return made


def is_you(name: str) -> bool:
    """If so, a sentence about them is one of its own, in the second person."""
    return name.is_you if isinstance(name, Role) else name == YOU


def numbered_player(seat: int) -> Role:
    number = seat + 1
    return role(_("Player {number}", number=number), pgettext("within a sentence", "Player {number}", number=number))


def shown_name(name: str) -> str:
    return name if isinstance(name, Role) else isolated(name)


def tidy_names(names: Sequence[str]) -> tuple[str, ...]:
    """An empty name leaves a seat with its usual one."""
    tidy = tuple(" ".join(name.split()) for name in names)
    for name in tidy:
        too_long = _("A name may have {most} letters, and {typed} has more.", most=LONGEST_NAME, typed=quoted(name))
        require(len(name) <= LONGEST_NAME, too_long)
    return tidy if any(tidy) else ()


def require_distinct(names: Sequence[str]) -> None:
    for seat, name in enumerate(names):
        if name.casefold() in map(str.casefold, names[:seat]):
            raise ValueError(_("Two players are called {typed}.", typed=quoted(name)))


def among_friends(names: Sequence[str], own: int) -> list[str]:
    """What one device calls each seat. Names were typed on several, so a clash is mended and not refused."""
    called: list[str] = []
    uses = Counter(map(str.casefold, names))
    for seat, given in enumerate(names):
        if seat == own:
            called.append(you())
        elif given.casefold() in ("", YOU.casefold(), you().casefold()):
            called.append(role(_("Your friend"), _("your friend")) if len(names) == 2 else numbered_player(seat))
        else:
            called.append(f"{given} {seat + 1}" if uses[given.casefold()] > 1 else given)
    return list(map(shown_name, called))


def whom(name: str) -> str:
    """For a hole in a sentence. The host of an added game may give plain English names, such as "The Bank"."""
    if isinstance(name, Role):
        phrase = Phrase(name.within)
    else:
        phrase = Phrase(name[0].lower() + name[1:] if name == YOU or name.startswith("The ") else name)
    phrase.leading = name
    return phrase


def about_player(name: str, of_you: str, of_another: str, **holes: object) -> str:
    """Translates one of two messages. The second has a hole `{name}`."""
    return _(of_you if is_you(name) else of_another, name=whom(name), **holes)


def who_won(winners: Sequence[str]) -> str:
    """A headline, with no full stop."""
    others = [whom(name) for name in winners if not is_you(name)]
    if not others:
        return _("You won")
    if len(others) < len(winners):
        return _("You share the win with {names}", names=listed(others))
    if len(others) == 1:
        return _("{Name} won", name=others[0])
    # Translators: Two or more share the win.
    return _("{names} share the win", names=listed([capitalised(others[0]), *others[1:]]))


def whose_turn(name: str) -> str:
    return _("Your turn") if is_you(name) else _("{Name}’s turn", name=whom(name))


def versus(names: Sequence[str]) -> str:
    if len(names) == 2:
        return _("{first} against {second}", first=names[0], second=whom(names[1]))
    return listed([names[0], *map(whom, names[1:])])
