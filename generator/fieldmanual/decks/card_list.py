"""The different cards of a game, with their formulas worked out and their repeated rows added up."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fieldmanual.decks.roles import Roles, is_private, roles_of, value_of
from fieldmanual.decks.sheets import Row, Sheet, copies_in
from fieldmanual.edition.flaws import Flaws
from fieldmanual.edition.game_folder import Line, Mistake
from fieldmanual.games.components import CardRow, Components, folded
from fieldmanual.rolls.own import Own
from fieldmanual.rulebook.markdown.formulas import FORMULA, Formulas
from fieldmanual.rulebook.markdown.own_keys import CardKeys
from fieldmanual.text.words import quoted

MOST_CARDS, MOST_COPIES = 2000, 5000
"""In all of a game's decks."""
_ESCAPED, _STAND_IN = r"\{{", "\0"


@dataclass
class ListedCard:
    name: str
    """No other card has it."""
    copies: int
    row: Row


class ListedDeck(NamedTuple):
    sheet: Sheet
    roles: Roles
    cards: list[ListedCard]

    def place(self, card: ListedCard, heading: str = "") -> Line:
        return self.sheet.place(card.row, heading or self.sheet.name)


def listed_decks(
    sheets: Sequence[Sheet],
    dice: dict[str, list[str]],
    keys: CardKeys,
    formulas: Formulas,
    names_a_picture: Callable[[str], bool],
    flaws: Flaws,
) -> list[ListedDeck]:
    """From then on, the `formulas` know the cards and the dice. Those that ask about cards are worked out last."""
    formulas.own = Own(components_of([], dice))
    of_the_cards = re.compile(
        "|".join([r"\b(count|cards?)\b", *(re.escape(each.deck) for each in sheets if each.deck)]), re.I
    )
    for sheet in sheets:
        _fill(sheet, formulas, lambda cell: not any(map(of_the_cards.search, FORMULA.findall(cell))))
    decks, taken = [], set[str]()
    for sheet in sheets:
        decks.append(ListedDeck(sheet, roles_of(sheet, keys, names_a_picture), _different(sheet, taken, flaws)))
        _check_size(decks)
        _tell_of_notes(decks[-1], keys, flaws)
    formulas.own = Own(components_of(decks, dice))
    for sheet in sheets:
        _fill(sheet, formulas, lambda _cell: True)
        for row in sheet.rows:
            row.cells.update({heading: cell.replace(_STAND_IN, "{{") for heading, cell in row.cells.items()})
    formulas.own = Own(components_of(decks, dice))
    return decks


def _fill(sheet: Sheet, formulas: Formulas, is_due: Callable[[str], bool]) -> None:
    """A formula may use the card's other columns by name."""
    for row in sheet.rows:
        for heading, cell in row.cells.items():
            if "{{" in cell and is_due(cell):
                names = {folded(head).replace(" ", "_"): value_of(each) for head, each in row.cells.items()}
                own = {
                    name: value if isinstance(value, int) else str(value)
                    for name, value in names.items()
                    if name in cell and name not in (*formulas.settings, "count", "cards", "chance", "mean")
                }
                filled = formulas.fill(cell.replace(_ESCAPED, _STAND_IN), sheet.place(row, heading), own)
                row.cells[heading] = filled.replace("{{", _STAND_IN)


def _different(sheet: Sheet, taken: set[str], flaws: Flaws) -> list[ListedCard]:
    """`taken` are the names so far, folded."""
    cards: dict[tuple[str, ...], ListedCard] = {}
    for row in sheet.rows:
        if "{{" in row.name:
            raise sheet.place(row, sheet.name).mistake("a card’s name cannot hold a formula. Write it out.")
        copies = copies_in(row.cells[sheet.copies], sheet.place(row, sheet.copies)) if sheet.copies else 1
        if not copies:
            flaws.add(sheet.place(row, sheet.copies), "this card has no copies, so it is left out.", noticeable=False)
            continue
        rest = (cell for heading, cell in row.cells.items() if heading not in (sheet.name, sheet.copies))
        if same := cards.get(key := (folded(row.name), *rest)):
            same.copies += copies
            continue
        name, number = row.name, 1
        while folded(name) in taken:
            name = f"{row.name} ({(number := number + 1)})"
        if name != row.name:
            complaint = f"an earlier {quoted(row.name)} differs from this one. Both are kept, and game.py knows this as"
            flaws.add(sheet.place(row, sheet.name), f"{complaint} {quoted(name)}.", noticeable=False)
        taken.add(folded(name))
        cards[key] = ListedCard(name, copies, row)
        if len(taken) > MOST_CARDS:
            raise sheet.place(row, sheet.name).mistake(f"a game may have {MOST_CARDS:,} different cards.")
    if not cards:
        raise Mistake(f"{sheet.grid.file}: every card has 0 copies. Give at least one card a copy.")
    return list(cards.values())


def _tell_of_notes(deck: ListedDeck, keys: CardKeys, flaws: Flaws) -> None:
    sheet = deck.sheet
    for heading in set(sheet.columns) - set(map(sheet.heading, keys.headings)):
        if is_private(heading) and heading in deck.roles.hidden:
            said = (
                f"the column {quoted(heading)} is kept off the cards. To print it, write `cards: {{text: {heading}}}`."
            )
        elif folded(heading) in ("note", "notes") and heading in deck.roles.shown:
            said = f"the column {quoted(heading)} is on the cards. To hide it, write `cards: {{hide: {heading}}}`."
        else:
            continue
        flaws.add(Line(sheet.grid.file, 0), said, noticeable=False)


def _check_size(decks: Sequence[ListedDeck]) -> None:
    copies = 0
    for deck in decks:
        for card in deck.cards:
            if (copies := copies + card.copies) > MOST_COPIES:
                place = deck.place(card, deck.sheet.copies)
                raise place.mistake(f"a game may have {MOST_COPIES:,} cards in all, and this row goes past that.")


def components_of(decks: Sequence[ListedDeck], dice: dict[str, list[str]]) -> Components:
    def row(deck: ListedDeck, card: ListedCard) -> CardRow:
        sheet = deck.sheet
        columns = {head: cell if head == sheet.name else value_of(cell) for head, cell in card.row.cells.items()}
        columns |= {sheet.copies: card.copies} if sheet.copies else {}
        return CardRow(name=card.name, title=card.row.name, deck=sheet.deck, copies=card.copies, columns=columns)

    def unseen(deck: ListedDeck) -> list[str]:
        return [
            *deck.roles.hidden,
            *filter(None, (deck.sheet.copies, deck.roles.picture, deck.roles.back, deck.roles.colour)),
        ]

    return Components(
        cards=[row(deck, card) for deck in decks for card in deck.cards],
        dice=dice,
        sentences=[heading for deck in decks for heading in deck.roles.texts],
        hidden=[heading for deck in decks for heading in unseen(deck)],
    )


def published(components: Components, decks: Sequence[ListedDeck], uses: str) -> Components:
    """A column that was hidden may be private. It goes to the site only if the engine or a question `uses` it."""
    words = folded(uses)
    hidden = {heading for deck in decks for heading in deck.roles.hidden}
    private = {
        each
        for each in hidden
        if not re.search(rf"""["'.]{re.escape(folded(each))}\b|\b{re.escape(folded(each))}"?:""", words)
    }
    cards: list[CardRow] = [
        {**row, "columns": {heading: cell for heading, cell in row["columns"].items() if heading not in private}}
        for row in components["cards"]
    ]
    return {**components, "cards": cards}
