"""`cards` and `dice` in the front matter. Other programs use both words, so one of another shape is only ignored."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import Line, Mistake
from fieldmanual.edition.key_names import nearest, spelling
from fieldmanual.games.components import BLANK, folded
from fieldmanual.rolls.own import is_free_name
from fieldmanual.rulebook.markdown.keys import Value, by_key
from fieldmanual.text.words import listed, quoted

SIZES = {"poker": (63, 88), "mini": (44, 63), "tarot": (70, 120), "square": (70, 70)}
"""In millimetres."""
MOST_DICE, MOST_FACES, MOST_OF_A_SYMBOL, LONGEST_FACE = 20, 100, 20, 40
_CARD_KEYS = ("name", "copies", "kind", "corner", "text", "hide", "size")
_ORDINARY_DICE = re.compile(r"(?i)\d*d\d+")


class CardKeys(NamedTuple):
    """Those before the size are headings, as they were typed."""

    name: str = ""
    copies: str = ""
    kind: str = ""
    corner: str = ""
    text: tuple[str, ...] = ()
    hide: tuple[str, ...] = ()
    size: tuple[float, float] = SIZES["poker"]
    wanted: bool = True
    line: Line | None = None
    mistake: Mistake | None = None
    """It matters only if there are cards."""

    @property
    def headings(self) -> list[str]:
        return list(filter(None, (self.name, self.copies, self.kind, self.corner, *self.text, *self.hide)))


def read_card_keys(given: Value, flaws: Flaws) -> CardKeys:
    if given.yes_or_no() is not None:
        return CardKeys(wanted=bool(given.yes_or_no()))
    example = "cards: {corner: Cost, hide: [Notes], size: tarot}"
    if not given.is_mapping or not any(nearest(spelling(str(key.value)), _CARD_KEYS) for key, __ in given.node.value):
        flaws.add(given.line, f"cards is ignored. To change how cards are drawn, write it like `{example}`.", False)
        return CardKeys()
    try:
        return _card_keys(by_key(given, _CARD_KEYS, example), given.line)
    except Mistake as mistake:
        return CardKeys(line=given.line, mistake=mistake)


def _card_keys(keys: Mapping[str, Value], line: Line) -> CardKeys:
    def one(key: str) -> str:
        return keys[key].text() if key in keys else ""

    def several(key: str) -> tuple[str, ...]:
        values = [] if key not in keys else keys[key].listed() if keys[key].is_list else [keys[key]]
        return tuple(value.text() for value in values)

    if (size := one("size").lower() or "poker") not in SIZES:
        raise keys["size"].line.mistake(f"the size of a card is {listed(SIZES, 'or')}, not {quoted(one('size'))}.")
    headings = (one("name"), one("copies"), one("kind"), one("corner"), several("text"), several("hide"))
    return CardKeys(*headings, size=SIZES[size], line=line)


def read_dice(given: Value, flaws: Flaws) -> dict[str, list[str]]:
    example = "dice: {wind: [blank, sail, 2 sail, sail + storm]}"
    entries = given.entries(example) if given.is_mapping else []
    if not entries or not all(faces.is_list for __, faces in entries):
        flaws.add(given.line, f"dice is ignored. To give the faces of your own, write it like `{example}`.", False)
        return {}
    dice: dict[str, list[str]] = {}
    spellings: dict[str, str] = {}
    for name, faces in entries:
        try:
            _check_die(name, faces, dice)
            dice[name.text()] = [_face(face, spellings) for face in faces.listed()]
        except Mistake as mistake:
            flaws.add(name.line, f"this die is ignored: {mistake.complaint}")
    return dice


def _check_die(name: Value, faces: Value, earlier: dict[str, list[str]]) -> None:
    if not is_free_name(name.text(LONGEST_FACE)) or folded(name.text()) in map(folded, earlier):
        raise name.line.mistake(f"{quoted(name.text())} means something else in a question. Give it a word of its own.")
    if len(earlier) == MOST_DICE or not 2 <= len(faces.listed()) <= MOST_FACES:
        raise name.line.mistake(f"a game may have {MOST_DICE} dice of its own, each of 2 to {MOST_FACES} faces.")


def _face(given: Value, spellings: dict[str, str]) -> str:
    """In its one spelling. Each symbol keeps the capitals that it first had."""
    typed = given.text(LONGEST_FACE)
    if isinstance(number := given.scalar(), int):
        return str(number)
    if typed.lower() in ("", "-", "–", "—", "~", "null", "none", "empty", BLANK):
        return BLANK
    if _ORDINARY_DICE.fullmatch(typed):
        raise given.line.mistake(f"{quoted(typed)} is a die, and no face of one.")
    symbols: Counter[str] = Counter()
    parts = re.split(r" *[+&] *| and |(?<=:) *(?=:)", typed) if re.search(r"[^\W\d]", typed) else [typed]
    for part in filter(None, parts):
        found = re.fullmatch(r"(?:([0-9]{1,9}) *(?:[x×] )? *(?=[^\d]))?(.+?)(?: +[x×]([0-9]{1,9}))?", part)
        assert found
        words = found[2].replace(":", " ").split() or [found[2]]
        names = words if len(set(map(folded, words))) == 1 else [" ".join(words)]
        for name in names:
            symbols[_spelt(name, spellings)] += int(found[1] or found[3] or 1)
    if not all(1 <= count <= MOST_OF_A_SYMBOL for count in symbols.values()):
        raise given.line.mistake(f"a face may have 1 to {MOST_OF_A_SYMBOL} of a symbol.")
    return " + ".join(name if count == 1 else f"{count} {name}" for name, count in symbols.items())


def _spelt(symbol: str, spellings: dict[str, str]) -> str:
    """`2 sails` is two of a `sail` that has come before."""
    key = folded(symbol)
    return spellings.get(key.removesuffix("s")) or spellings.setdefault(key, symbol)
