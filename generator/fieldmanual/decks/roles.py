"""What each column is for, and so where it goes on a card."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from fieldmanual.decks.cells import in_plain_digits
from fieldmanual.decks.sheets import Sheet
from fieldmanual.games.components import Value, folded
from fieldmanual.rulebook.markdown.own_keys import CardKeys

YES, _NO = ("true", "yes", "y", "x", "✓", "✔", "sí", "oui"), ("false", "no", "n", "non")
_TEXTS = ("text", "effect", "ability", "description", "rules", "rule", "rules text", "card text", "body")
_FLAVOUR = ("flavour", "flavor", "flavour text", "flavor text", "quote")
_KINDS = ("type", "kind", "card type", "suit", "category", "faction", "class", "colour", "color")
_PLAIN_LABELS = (*_KINDS, "subtype", "types", "rarity", "tags", "keywords", "traits", "element")
_PRIVATE = re.compile(
    r"(design(er)?('s|s)?|dev|developer|playtest|my|private|internal) (notes?|comments?)|comments?|to ?do"
)
_OTHER_PICTURES = ("image", "art", "icon", "illustration", "img")
_LONGEST_LABEL, _MOST_WORDS, _LONGEST_BADGE = 30, 4, 4
_FIGURE = re.compile(r"[-+−–$€£x×]? ?[0-9][0-9.,/:d+ -]{0,9}[%+x×*]?|\{\{.*\}\}")
_HEX_COLOUR = re.compile("#(?:[0-9a-fA-F]{3}){1,2}")


class Roles(NamedTuple):
    """Each is a heading, or empty; or several."""

    picture: str
    back: str
    colour: str
    corner: str
    badges: list[str]
    kind: str
    labels: list[str]
    """Of the type line. The kind is among them."""
    flags: list[str]
    """Columns of yes and no, whose heading goes on the type line."""
    texts: list[str]
    hidden: list[str]

    @property
    def shown(self) -> list[str]:
        return [*filter(None, [self.corner]), *self.labels, *self.flags, *self.badges, *self.texts]

    def needs_its_heading(self, text: str, keys: CardKeys) -> bool:
        """Several passages on one card must be told apart."""
        usual = (*_TEXTS, *_FLAVOUR, *map(folded, keys.text[:1] if len(keys.text) == 1 else ()))
        return folded(text) not in usual and len([each for each in self.texts if not is_flavour(each)]) > 1


def is_private(heading: str) -> bool:
    return bool(_PRIVATE.fullmatch(folded(heading)))


def speaks_for_itself(heading: str, keys: CardKeys) -> bool:
    """Of the type line. Food under Type is what a card is, but under Wants it needs its heading."""
    return folded(heading) in (*_PLAIN_LABELS, folded(keys.kind))


def is_flavour(heading: str) -> bool:
    return folded(heading) in _FLAVOUR


def value_of(cell: str) -> Value:
    """Three digits after a comma could be thousands or a fraction, so they stay text."""
    typed = re.sub("^[−–]", "-", in_plain_digits(cell))
    if whole := re.fullmatch(r"([+-]?[0-9]{1,15})(?:[.,]0{1,2})?", typed):
        return int(whole[1])
    is_a_decimal = re.fullmatch(r"[+-]?[0-9]{0,15}(\.[0-9]+|,[0-9]{1,2})", typed)
    return float(typed.replace(",", ".")) if is_a_decimal else cell


def _are_figures(cells: Sequence[str]) -> bool:
    """A few may be such as X or *. Signs alone need their heading too."""
    others = [cell for cell in cells if not _FIGURE.fullmatch(cell) and isinstance(value_of(cell), str)]
    have_no_words = not any(re.search(r"[^\W\d]{2}", cell) for cell in others)
    are_short = all(len(cell) <= _LONGEST_BADGE for cell in others)
    return are_short and (2 * len(others) < len(cells) or (have_no_words and not all(map(str.isalpha, cells))))


def _are_short_words(cells: Sequence[str]) -> bool:
    return all(
        len(cell) <= _LONGEST_LABEL and len(cell.split()) <= _MOST_WORDS and not re.search(r"\n|[.!?。]$|\{\{", cell)
        for cell in cells
    )


def roles_of(sheet: Sheet, keys: CardKeys, names_a_picture: Callable[[str], bool]) -> Roles:
    filled = {head: [row.cells[head] for row in sheet.rows if row.cells[head]] for head in sheet.columns}
    hidden = [heading for each in keys.hide if (heading := sheet.heading(each))]
    given_texts = [heading for each in keys.text if (heading := sheet.heading(each))]
    hidden += [heading for heading in sheet.columns if is_private(heading) and heading not in (*hidden, *given_texts)]

    def usable(*names: str) -> list[str]:
        found = (sheet.heading(name) for name in names)
        return [heading for heading in found if heading and heading not in (*hidden, *given_texts, sheet.name)]

    pictures = [head for head in usable(*_OTHER_PICTURES) if any(map(names_a_picture, filled[head]))]
    picture = sheet.heading("picture") if sheet.heading("picture") not in hidden else ""
    picture, back = picture or next(iter(pictures), ""), next(iter(usable("back")), "")
    colours = (head for head in usable("colour", "color") if all(map(_HEX_COLOUR.fullmatch, filled[head])))
    roles = Roles(picture, back, next(colours, ""), sheet.heading(keys.corner), [], "", [], [], [], hidden)
    kind = sheet.heading(keys.kind)
    for heading, cells in filled.items():
        if not cells or heading in (sheet.name, sheet.copies, picture, back, roles.colour, roles.corner, *hidden):
            continue
        if heading == kind:
            roles.labels.append(heading)
        elif heading in given_texts or folded(heading) in (*_TEXTS, *_FLAVOUR):
            roles.texts.append(heading)
        elif all(cell.lower() in (*YES, *_NO) for cell in cells):
            roles.flags.append(heading)
        elif _are_figures(cells):
            roles.badges.append(heading)
        else:
            (roles.labels if _are_short_words(cells) else roles.texts).append(heading)
    roles.texts.sort(key=is_flavour)
    repeating = [head for head in roles.labels if len(set(map(folded, filled[head]))) < len(filled[head])]
    kind = kind or next(iter([*(head for head in usable(*_KINDS) if head in roles.labels), *repeating]), "")
    corner = roles.corner or _usual_corner(sheet, roles.badges, filled)
    return roles._replace(kind=kind, corner=corner, badges=[head for head in roles.badges if head != corner])


def _usual_corner(sheet: Sheet, badges: list[str], filled: dict[str, list[str]]) -> str:
    """A cost, or else the first number. A row's own number is no figure of the game."""
    short = [
        head
        for head in badges
        if all(len(cell) <= _LONGEST_BADGE and not cell.startswith("*") for cell in filled[head])
    ]
    short = [head for head in short if any(not isinstance(value_of(cell), str) for cell in filled[head])]
    figures = [head for head in short if folded(head) not in ("id", "#", "no", "no.", "card", "index")]
    return sheet.heading("cost") if sheet.heading("cost") in figures else next(iter(figures), "")
