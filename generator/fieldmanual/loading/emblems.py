"""The cards and dice that stand for a designer's game. They are its own, or those that its rules speak of."""

from collections import Counter

from fieldmanual.decks.plain_art import numbered_card
from fieldmanual.games.components import BLANK
from fieldmanual.graphics import art
from fieldmanual.graphics.art import Art
from fieldmanual.rolls.expression import pools_in
from fieldmanual.rulebook.markdown.formulas import Formulas
from fieldmanual.rulebook.model import Rulebook

_SHOWN = 3


def emblems(rulebook: Rulebook, formulas: Formulas) -> tuple[list[Art], list[Art]]:
    """A hand and a toss. At least one of them has something."""
    hand, toss = _hand(rulebook, formulas), _toss(rulebook, formulas)
    assert rulebook.own.back
    return (hand, toss) if hand or toss else ([rulebook.own.back], [art.die(face, 6) for face in (5, 3)])


def _hand(rulebook: Rulebook, formulas: Formulas) -> list[Art]:
    own = rulebook.own
    assert own.back
    if own.decks:
        pictured_first = sorted(own.cards, key=lambda card: "<image" not in card.face.markup)
        of_each_kind = {card.kind: card for card in reversed(pictured_first)}
        cards = dict.fromkeys(card.face for card in (*reversed(of_each_kind.values()), *own.cards[:_SHOWN]))
        return [own.back, *list(cards)[:_SHOWN][::-1]]
    values = sorted(formulas.deck)
    shown = dict.fromkeys(values[len(values) // 2 :][:1] + values[-1:])
    return [own.back, *(numbered_card(value, rulebook.colour) for value in shown)] if values else []


def _toss(rulebook: Rulebook, formulas: Formulas) -> list[Art]:
    if faces := {name: face for die in rulebook.own.dice for name, face in die.faces if name != BLANK}:
        return list(faces.values())[:_SHOWN]
    pools = [pool for expression in formulas.dice_read.values() for pool in pools_in(expression)]
    sizes = Counter(max(pool.faces) for pool in pools if 2 <= max(pool.faces) <= 100)
    if not sizes:
        return []
    ((sides, __),) = sizes.most_common(1)
    faces_up = (sides, (2 * sides + 2) // 3, (sides + 2) // 3)
    return [art.die(face, sides) for face in faces_up[: max(pool.count for pool in pools) or _SHOWN]]
