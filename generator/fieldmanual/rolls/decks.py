"""Which deck a question deals from, and which of its cards need not be told apart."""

from collections import Counter
from collections.abc import Callable

from fieldmanual.rolls.expression import Cards, Clause, Has, Question, all_in, deals_in
from fieldmanual.rolls.own import Named, NamedDeck, Own, as_typed
from fieldmanual.rolls.pool import Ways
from fieldmanual.text.language import N_, _, ngettext

MOST_CARDS = 13
GIVE_A_DECK = "Give one in the front matter, as in deck: {2..10: 4}, or list the cards in cards.csv."
"""For a designer. A player can do nothing about it."""


class NoDeck(ValueError):
    pass


def deck_for(question: Question, by_value: Ways | Callable[[], Ways], own: Own) -> tuple[Ways, NamedDeck | None]:
    """With the sheet that it comes from, if any. `by_value` is called only if there are cards."""
    hands = [part for part in all_in(question) if isinstance(part, Cards)]
    if not hands:
        return {}, None
    deck = by_value() if callable(by_value) else by_value
    if not deck and not own.decks:
        raise NoDeck(_("This game has no deck to take a card from."))
    if deals_in(question) > 1:
        raise ValueError(_("Several cards can only be added or compared directly, or asked about in one hand."))
    asked = (each for each in all_in(question) if isinstance(each, Has) and isinstance(each.source, Cards))
    clauses = [clause for has in asked for choice in has.choices for clause in choice]
    has_names = any(isinstance(clause.values, Named) for clause in clauses)
    sheet, *others = {hand.deck or (own.main_deck if has_names or not deck else None) for hand in hands}
    if others:
        raise ValueError(_("All the cards in a question must come from one deck."))
    if sheet:
        deck = _for_a_hand(sheet, hands[0], clauses) if clauses else _for_a_sum(sheet, hands)
    if sum(hand.count for hand in hands) > (most := min(MOST_CARDS, sum(deck.values()))):
        raise ValueError(
            ngettext("Only one card can be dealt from this deck.", "At most {count} cards can be dealt at once.", most)
        )
    return deck, sheet


def _no_column(sheet: NamedDeck, hand: Cards) -> ValueError:
    if not sheet.number_columns:
        return ValueError(_("These cards have no numbers. Ask for them by name."))
    cards = hand.deck.name if hand.deck else "cards" if hand.count > 1 else "card"
    example = f"{hand.count if hand.count > 1 else ''} {cards}.{as_typed(sheet.number_columns[0]).lower()}".strip()
    return ValueError(_("Say which number on the cards you mean, as in {first}.", first=example))


def _for_a_sum(sheet: NamedDeck, hands: list[Cards]) -> Ways:
    """The first of the rows that are alike in every column that is asked about stands for them all."""
    for hand in hands:
        if not hand.column:
            raise _no_column(sheet, hand)
    first_rows: dict[tuple[int, ...], int] = {}
    deck: Counter[int] = Counter()
    for at, row in enumerate(sheet.rows):
        deck[first_rows.setdefault(tuple(hand.worths[at] for hand in hands), at)] += row["copies"]
    return deck


def _for_a_hand(sheet: NamedDeck, hand: Cards, clauses: list[Clause]) -> Ways:
    names = [clause for clause in clauses if isinstance(clause.values, Named)]
    if hand.column and names:
        said = N_("To ask for names and numbers in one hand, write each number after its column, as in {first}.")
        example = f"2 {as_typed(hand.column)}:{max(hand.worths)}"
        raise ValueError(_(said, first=example))
    if not hand.column and any(clause.counts != "alike" for clause in clauses if clause not in names):
        raise _no_column(sheet, hand)
    deck: Counter[int] = Counter()
    for at, row in enumerate(sheet.rows):
        deck[hand.worths[at] if hand.column else at] += row["copies"]
    return deck
