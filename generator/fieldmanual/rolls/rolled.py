"""What to keep from a roll that has been made."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from fieldmanual.games.components import folded
from fieldmanual.rolls.expression import Question, Tries
from fieldmanual.rolls.notation import LONGEST
from fieldmanual.rolls.pool import MOST_DICE, Limit, Pool
from fieldmanual.rolls.rerolls import BestPlay
from fieldmanual.text.language import _, ngettext
from fieldmanual.text.words import listed, percent, quoted


class Advice(NamedTuple):
    keep: list[int | str]
    chance: Fraction
    words: str


def is_one_digit(pool: Pool) -> bool:
    return not pool.symbols and all(0 <= face <= 9 for face in (*pool.faces, *pool.die))


def read_roll(typed: str, question: Question) -> list[int]:
    """Faces are split by spaces, commas or hyphens. Where each is one digit, they need nothing between them."""
    if not isinstance(question, Tries) or question.rolls < 2:
        raise ValueError(_("There is something to keep only with two rolls or more, as in 5d6 has 5 alike in 3 rolls."))
    if not isinstance(typed, str) or len(typed) > LONGEST + 10 * MOST_DICE:
        raise ValueError('A roll is written as a short text, such as "3 3 5 6 1".')
    pool, text = question.pool, re.sub("[−–—]", "-", unicodedata.normalize("NFKC", typed))
    rolled = _named_faces(text, pool.symbols) if pool.symbols else _numbers(text, pool)
    if len(rolled) != pool.count:
        holes = {"number": len(rolled)}
        raise ValueError(
            ngettext("Give one die, not {number}.", "Give all {count} dice, not {number}.", pool.count, **holes)
        )
    return rolled


def _named_faces(text: str, faces: tuple[str, ...]) -> list[int]:
    """Each by its place. Without commas, the longest name that fits is taken first."""
    names = [folded(face.replace("+", " + ")) for face in faces]
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    words = re.findall(rf"(?:{longest_first})(?![^\s,;])|[^\s,;]+", folded(text.replace("+", " + ")))
    if unknown := [word for word in words if word not in names]:
        raise ValueError(_("These dice cannot show {typed}.", typed=quoted(unknown[0])))
    return list(map(names.index, words))


def _numbers(text: str, pool: Pool) -> list[int]:
    words = re.findall(r"[^\s,;]+" if min(pool.faces) < 0 else r"(?:[^\s,;-]|(?<![^\s,;])-(?=\d))+", text)
    if is_one_digit(pool) and len(words) == 1 and words[0].isdecimal():
        words = list(words[0])
    rolled = []
    for word in words:
        face = _as_counted(int(word), pool) if re.fullmatch(r"[+-]?[0-9]{1,7}", word) else None
        if face is None or face not in pool.die:
            raise ValueError(_("These dice cannot show {typed}.", typed=quoted(word)))
        rolled.append(face)
    return rolled


def _as_counted(face: int, pool: Pool) -> int:
    """Whoever types a die's own face means what it counts as."""
    for change in pool.changes if face in pool.faces else ():
        if isinstance(change, Limit):
            (face,) = change.applied({face: 1})
    return face


def advise(play: BestPlay, rolled: list[int]) -> Advice:
    (kept, chance), symbols = play.to_keep(rolled), play.pool.symbols
    keep: list[int | str] = [symbols[face] if symbols else face for face in kept]
    if len(keep) == len(rolled):
        return Advice(keep, chance, _("Keep them all: you have it.") if chance else _("No roll can do it."))
    again = len(rolled) - len(keep)
    if keep:
        step = ngettext(
            "Keep {dice}, and roll the other die again.",
            "Keep {dice}, and roll the other {count:words} dice again.",
            again,
            dice=listed(keep),
        )
    else:
        step = _("Keep none, and roll again.")
    left = ngettext(
        "With one roll left, your chance is then {chance}.",
        "With {count} rolls left, your chance is then {chance}.",
        len(play.chances) - 1,
        chance=percent(chance),
    )
    return Advice(keep, chance, f"{step} {left}")
