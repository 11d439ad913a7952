"""Laying out the face of a card, once for paper, pages and the table."""

from collections.abc import Iterator
from typing import NamedTuple

from fieldmanual.decks.colours import tint
from fieldmanual.decks.shapes import Box, Image, Shape
from fieldmanual.decks.typesetting import LEADING, SetText, Text
from fieldmanual.graphics.art import INK, WHITE, ArtLine, ArtRun

Size = tuple[float, float]

LEAST_POINTS = 6
_POINT = 25.4 / 72
_POINTS = (13, 12, 11, 10, 9, 8, 7.5, 7, 6.5, LEAST_POINTS)
_LEAST_BESIDE_A_PATTERN, _BREAKS_WORDS = 9, 8
"""Points. Below the first, a card with no picture of its own gives that room to its text."""
_POKER_WIDTH, _MARGIN, _GAP, _CORNER = 63, 4, 1.8, 9.5
_PADDING = 1.1
_USUAL_PICTURE, _LEAST_PICTURE = 0.36, 0.16
"""As shares of the card's height."""
_MOST_CROPPED = 1.6
"""A picture is shown whole if its shape differs from its place by more than this."""


class CardPicture(NamedTuple):
    file: str
    shape: float
    """Its width over its height."""
    is_opaque: bool
    is_its_own: bool = True
    """Otherwise it is only the icon of its kind."""


class Contents(NamedTuple):
    title: Text
    initial: str
    corner: Text
    corner_label: Text
    type_line: Text
    body: Text
    badges: Text
    picture: CardPicture | None
    colour: str


class TooLong(Exception):
    """Its argument is the part that does not fit: title, corner or body."""


def face_of(card: Contents, size: Size) -> list[Shape]:
    (width, height), scale = size, min(size[0] / _POKER_WIDTH, 1.1)
    margin = max(_MARGIN * scale, 3.2)
    inner = width - 2 * margin
    head, top = _head(card, margin, inner, scale)
    room = height - margin - top
    for points in (points for points in _POINTS if points <= 13.5 * scale):
        small = min(max(points * 0.75, min(points, 7)), 9) * _POINT
        sizes = ((card.type_line, small), (card.body, points * _POINT), (card.badges, min(points, 11) * _POINT))
        tried = [text.set_in(inner, type_size, points <= _BREAKS_WORDS) for text, type_size in sizes]
        texts = [text for text in tried if text is not None]
        spare = room - sum(text.height + _GAP / 2 for text in texts if text.lines) - _GAP
        has_room = spare >= _LEAST_PICTURE * height
        may_do_without = points <= _LEAST_BESIDE_A_PATTERN and not (card.picture and card.picture.is_its_own)
        if len(texts) == len(tried) and (has_room or (may_do_without and spare >= -_GAP)):
            break
    else:
        raise TooLong("body")
    type_line, body, badges = texts
    shapes = [Box(0, 0, width, height, WHITE), *head]
    if has_room:
        tall = min(spare, _USUAL_PICTURE * height) if card.body else spare
        shapes += _picture(card, Box(margin, top, inner, tall, tint(card.colour), 1.5))
        top += tall + _GAP
    else:
        shapes.append(Box(margin, top - _GAP / 3, inner, 0.4, card.colour))
    shapes += type_line.shapes(margin, top, card.colour)
    shapes += body.shapes(margin, top + (type_line.height + _GAP / 2 if type_line.lines else 0), INK)
    if badges.lines:
        left, top = margin + inner - badges.widest - _PADDING, height - margin - badges.height
        behind = Box(left, top - 0.3, badges.widest + 2 * _PADDING, badges.height + 0.6, tint(card.colour), 1.5)
        shapes += [behind, *badges.shapes(margin, top, INK, "end")]
    return shapes


def largest(
    text: Text, width: float, height: float, size: float, least: float = LEAST_POINTS * _POINT
) -> SetText | None:
    """In type of at most that size."""
    while True:
        fitted = text.set_in(width, size, may_break_words=size == least)
        if fitted is not None and fitted.height <= height:
            return fitted
        if size == least:
            return None
        size = max(size * 0.94, least)


def _head(card: Contents, margin: float, inner: float, scale: float) -> tuple[list[Shape], float]:
    """With the place of what comes under it."""
    shapes, corner, beside, tall = list[Shape](), _CORNER * scale, 0.0, _CORNER * scale
    if card.corner:
        figure = largest(card.corner, corner * 0.8, corner * 0.8, corner * 0.72)
        label = card.corner_label.set_in(inner, LEAST_POINTS * _POINT, may_break_words=True)
        if figure is None or label is None:
            raise TooLong("corner")
        left = margin + inner - corner
        shapes.append(Box(left, margin, corner, corner, card.colour, corner / 2))
        shapes += figure.shapes(left + corner * 0.1, margin + (corner - figure.height) / 2, WHITE, "middle")
        shapes += label.shapes(margin, margin + corner + 0.2, card.colour, "end")
        beside, tall = corner + 1, corner + label.height - _GAP / 2
    if (title := largest(card.title, inner - beside, corner * 1.05, 7.6 * scale)) is None:
        raise TooLong("title")
    shapes += title.shapes(margin, margin + (corner - title.height) / 2, card.colour)
    # A card with no figure leaves the same room for its label, so that the pictures of a deck line up.
    for_a_label = LEAST_POINTS * _POINT * LEADING - _GAP / 2 if card.corner_label else 0
    return shapes, margin + max(tall, corner + for_a_label) + _GAP


def _picture(card: Contents, place: Box) -> Iterator[Shape]:
    x, y, width, height = place[:4]
    picture = card.picture
    if picture and picture.is_opaque and 1 / _MOST_CROPPED <= picture.shape * height / width <= _MOST_CROPPED:
        yield Image(x, y, width, height, picture.file, is_cropped=True)
        return
    yield place
    if picture:
        inset = 0 if picture.is_opaque else min(height, width) * 0.12
        yield Image(x + inset, y + inset, width - 2 * inset, height - 2 * inset, picture.file)
    elif card.initial:
        size = min(height * 0.85, width / max(len(card.initial) * 0.6, 1.3))
        baseline, pale = y + height / 2 + size * 0.35, tint(card.colour, 0.45)
        yield ArtLine(x + width / 2, baseline, size, pale, (ArtRun(card.initial),), True, "middle")
