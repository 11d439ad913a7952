"""Reading the names of a game's own dice, decks, columns, cards and symbols."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from fieldmanual.games.components import BLANK, folded, symbols_on
from fieldmanual.rolls.expression import Cards
from fieldmanual.rolls.own import Named, NamedDeck, Own, as_typed, did_you_mean
from fieldmanual.rolls.pool import OwnDie, Pool
from fieldmanual.rolls.pool_notation import with_modifiers
from fieldmanual.rolls.scanner import COMPARISON, Scanner
from fieldmanual.text.language import _
from fieldmanual.text.words import listed, quoted

QUOTED = "\"[^\"]*\"|[“«][^”»]*[”»]|(?<!\\w)['‘][^'’]*['’](?!\\w)"
_ONE_WORD = r"[^\W\d]\w*"
_SEVERAL_WORDS = r"[^\W\d][^():<>=≤≥]*?(?= +(?:and|or)\b| +in *[0-9]+ *rolls?| *[():<>=≤≥]| *$)"
_WHOLE = re.compile("-?[0-9]+")


@contextmanager
def _blamed_on(scanner: Scanner, at: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        scanner.slip(at, str(error))


def _name(scanner: Scanner, unquoted: str) -> str:
    """As it was typed."""
    in_quotes = scanner.sees(QUOTED)
    if not (found := in_quotes or scanner.sees(unquoted)):
        scanner.expected(_("A name should come here. Put it in quotes if it has spaces or signs."))
    scanner.move_to(found.end())
    typed = scanner.typed[found.start() : found.end()]
    return typed[1:-1].strip() if in_quotes else typed


def read_cards(scanner: Scanner, count: int, deck: NamedDeck | None) -> Cards:
    """With a column, if a full stop follows. A plain `card` is of no sheet, until more is known."""
    if not scanner.sees(r"\.(?!\.)"):
        return Cards(count, deck)
    if not (deck := deck or scanner.own.main_deck):
        scanner.slip(scanner.at, _("only cards from a spreadsheet have columns."))
    scanner.take(r"\.")
    start, typed = scanner.at, _name(scanner, _ONE_WORD)
    with _blamed_on(scanner, start):
        heading = deck.heading(typed)
        return Cards(count, deck, heading, deck.worths(heading))


def _symbol(scanner: Scanner, faces: Sequence[str], unquoted: str) -> Named:
    scanner.take(":")
    start, typed = scanner.at, _name(scanner, unquoted)
    scanner.take(":")
    symbols = {folded(symbol): symbol for face in faces for symbol in symbols_on(face)}
    forms = (folded(typed), folded(typed).removesuffix("s"), folded(typed).removesuffix("es"))
    if not (symbol := next((symbols[form] for form in forms if form in symbols), "")):
        said = _("these dice show {symbols}, and no {typed}.", symbols=listed(symbols.values()), typed=quoted(typed))
        scanner.slip(start, said + did_you_mean(typed, [*symbols.values()]))
    return Named(symbol, tuple(symbols_on(face).get(symbol, 0) for face in faces))


def read_own_dice(scanner: Scanner, count: int, name: str, faces: Sequence[str]) -> Pool:
    """The scanner is just past their name."""
    start = scanner.at
    scanner.take(r"(dice|die)\b")
    if scanner.take(r"\."):
        symbol = _symbol(scanner, faces, _ONE_WORD)
        return with_modifiers(scanner, Pool(count, symbol.amounts, own=OwnDie(name, symbol.word)))
    numbers = [face for face in faces if _WHOLE.fullmatch(face)]
    if len(numbers) < len(faces) and scanner.sees("has|have"):
        return Pool(count, tuple(map(faces.index, faces)), own=OwnDie(name, faces=tuple(faces)))
    if not numbers:
        symbol_name = as_typed(first_symbol(faces))
        asked = {"first": f"{count} {name} has 1 {symbol_name}", "second": f"{count} {name}.{symbol_name}"}
        scanner.slip(start, _("say which symbol to count, as in {first}, or {second} for their number.", **asked))
    worths = tuple(int(face) if face in numbers else 0 for face in faces)
    return with_modifiers(scanner, Pool(count, worths, own=OwnDie(name)))


def first_symbol(faces: Sequence[str]) -> str:
    symbols = (symbol for face in faces for symbol in symbols_on(face))
    return next((symbol for symbol in symbols if symbol != BLANK and not _WHOLE.fullmatch(symbol)), "")


def sees_a_name(scanner: Scanner) -> bool:
    return bool(scanner.sees(rf"{QUOTED}|:?[^\W\d]"))


def numbered_faces(scanner: Scanner, faces: Sequence[str]) -> Named:
    """On a die that has symbols too."""
    wanted = scanner.condition("face")
    amounts = tuple(int(bool(_WHOLE.fullmatch(face)) and wanted.holds(int(face))) for face in faces)
    return Named(f"{wanted.comparison} {wanted.number}".removeprefix("= "), amounts)


def cards_named(typed: str, own: Own) -> Named:
    """Among all the decks, for `count` and `cards` in a formula. A whole name needs no quotes, whatever is in it."""
    scanner = Scanner(typed, own)
    if not re.search('[:<>=≤≥"“]', typed) or any(folded(typed) == folded(row["title"]) for row in own.all_cards.rows):
        return own.all_cards.called(typed)
    named = read_named(scanner, Cards(1, own.all_cards))
    if not scanner.is_at_the_end:
        scanner.expected(_("Give one name or word, such as Storm or Type:Storm."))
    return named


def read_named(scanner: Scanner, source: Pool | Cards) -> Named:
    """What a roll or a hand is to have."""
    if isinstance(source, Pool) and source.symbols:
        return _symbol(scanner, source.symbols, _SEVERAL_WORDS)
    if isinstance(source, Pool) or not (deck := source.deck or scanner.own.main_deck):
        scanner.expected(_("A card or a face is given by its value, as a number."))
    start, typed = scanner.at, _name(scanner, _SEVERAL_WORDS)
    if not scanner.take(":") and not scanner.sees(COMPARISON):
        with _blamed_on(scanner, start):
            return deck.called(typed)
    with _blamed_on(scanner, start):
        heading = deck.heading(typed)
    if scanner.sees(rf"{COMPARISON}|[+-]? *[0-9]+(?!\w)"):
        return deck.worth(heading, scanner.condition("number"))
    start, typed = scanner.at, _name(scanner, _SEVERAL_WORDS)
    with _blamed_on(scanner, start):
        return deck.called(typed, heading)
