"""What the Ask page shows, in the page's language."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from fieldmanual.rolls.charts import chart_of, comparing
from fieldmanual.rolls.explanation import working_in_words
from fieldmanual.rolls.expression import Sum, Tries
from fieldmanual.rolls.own import NAME, NOTHING_OF_ITS_OWN, Own, as_typed
from fieldmanual.rolls.own_notation import first_symbol
from fieldmanual.rolls.pool import Ways
from fieldmanual.rolls.reading import Read, read
from fieldmanual.rolls.result import Result, worked_out
from fieldmanual.rolls.rolled import advise, is_one_digit, read_roll
from fieldmanual.rolls.scanner import Slip
from fieldmanual.rolls.steppers import Piece, pieces_of
from fieldmanual.tables.plot import Plot
from fieldmanual.tables.table import Approximate
from fieldmanual.tables.working import closing_sum
from fieldmanual.text.language import _, capitalised, ngettext
from fieldmanual.text.words import how_often, listed, nonzero_decimal, percent, quoted

MOST_COMPARED = 4
_MOST_OWN_DICE = 3
_RAREST_IN_WORDS = 10**12
Deck = Sequence[tuple[int, int]]
"""Each value with its copies, as JSON can carry it."""


class Answered(TypedDict):
    question: str
    figure: str
    is_mean: bool
    reading: str
    fraction: str
    """Empty if none is exact."""
    working: list[str]
    pieces: list[Piece]
    roll_keys: str
    """The keyboard for entering a roll, as HTML names it. Empty if there is no roll to advise on."""


class Refused(TypedDict):
    question: str
    problem: str
    at: int | None
    """The place of a slip, counted in characters."""


class Answers(TypedDict):
    each: list[Answered | Refused]
    chart: Plot | None
    finding: str
    """Of several questions."""


class Starter(TypedDict):
    label: str
    question: str


class Opening(TypedDict):
    deck: Deck
    starters: list[Starter]
    answers: Answers
    """To the game's own question."""


def own_questions(own: Own) -> dict[str, str]:
    """To start from, by their labels."""
    found = {}
    for name, faces in list(own.dice.values())[:_MOST_OWN_DICE]:
        symbol = first_symbol(faces)
        found[_("The {name} dice", name=name)] = f"3 {name} has 2 {as_typed(symbol)}" if symbol else f"2 {name}"
    if deck := own.main_deck:
        kind = deck.commonest_kind()
        column = f"{NAME}:" if kind.column == NAME and len(deck.rows) == 1 else ""
        if '"' not in kind.word:
            found[_("A hand of cards")] = f"{min(5, deck.size)} cards has 1 {column}{as_typed(kind.word)}"
        for heading in deck.number_columns[:1]:
            found[_("A card’s {column}", column=heading)] = f"card.{as_typed(heading).lower()}"
    return found


def own_notation(own: Own) -> list[tuple[str, str]]:
    """Examples in the game's own words, each with what it means."""
    found = []
    for name, faces in list(own.dice.values())[:1]:
        if symbol := first_symbol(faces):
            symbol = as_typed(symbol)
            found.append((f"3 {name} has 2 {symbol}, 3 {name}.{symbol}", _("Symbols on this game’s dice, in all.")))
        else:
            found.append((f"2 {name} >= 3", _("This game’s dice, by their name.")))
    if deck := own.main_deck:
        kind = as_typed(deck.commonest_kind().word)
        said = _("A hand, by a card’s name or any word on it. Join several with “and” or “or”.")
        found.append((f"{min(5, deck.size)} cards has 1 {kind}", said))
        found += [
            (f"3d6 > card.{as_typed(each).lower()}", _("A number on a card.")) for each in deck.number_columns[:1]
        ]
    return found


def opening(question: str, deck: Ways, own: Own = NOTHING_OF_ITS_OWN) -> Opening:
    starters = own_questions(own) | {
        _("A total"): "2d6 + 1 >= 8",
        _("Advantage"): "2d20kh1 + 5 >= 15",
        _("Keep the best"): "4d6kh3 >= 15",
        _("Count the hits"): "(5d6cs>=5) >= 2",
        _("Hits, then saves"): "(6d6cs>=3)d6cs<4 >= 2",
        _("Dice against dice"): "wins(3d6, 2d6) >= 1",
        _("Dice that explode"): "2d6! >= 10",
        _("Sets, with re-rolls"): "5d6 has 4 alike in 3 rolls",
        _("A run"): "5d6 has 4 in a row",
    }
    if deck and not own.decks:
        commonest = max(deck, key=lambda value: (deck[value], value))
        starters[_("A hand of cards")] = f"{min(5, sum(deck.values()))} cards has 1 of {commonest}"
    listed_deck = sorted(deck.items())
    return {
        "deck": listed_deck,
        "starters": [{"label": label, "question": each} for label, each in starters.items()],
        "answers": answers([question], listed_deck, own),
    }


def _hashable(deck: Deck) -> tuple[tuple[int, int], ...]:
    return tuple((value, copies) for value, copies in deck)


@lru_cache(maxsize=2 * MOST_COMPARED)
def _worked(typed: str, deck: tuple[tuple[int, int], ...], own: Own) -> tuple[Read, Result]:
    asked = read(typed, dict(deck), for_a_chart=True, own=own)
    return asked, worked_out(asked)


def answers(questions: Sequence[str], deck: Deck, own: Own = NOTHING_OF_ITS_OWN) -> Answers:
    each: list[Answered | Refused] = []
    worked: list[tuple[Read, Result] | None] = []
    for typed in questions[:MOST_COMPARED]:
        try:
            worked.append(found := _worked(typed, _hashable(deck), own))
            each.append(_answered(*found))
        except ValueError as error:
            worked.append(None)
            each.append(_refused(typed, error))
    if len(worked) > 1:
        return {"each": each, "chart": comparing(worked), "finding": _finding([found for found in worked if found])}
    return {"each": each, "chart": chart_of(*worked[0]) if worked and worked[0] else None, "finding": ""}


def _refused(typed: str, error: ValueError) -> Refused:
    if not isinstance(error, Slip):
        return {"question": typed, "problem": str(error), "at": None}
    return {"question": typed, "problem": capitalised(error.complaint), "at": error.at}


def _answered(asked: Read, result: Result) -> Answered:
    question, figure = asked.question, result.figure
    (reading, *working), division = working_in_words(question, result)
    shown = nonzero_decimal(figure) if isinstance(question, Sum) else percent(figure)
    is_exact = not isinstance(figure, Approximate)
    if is_exact and not isinstance(question, Sum) and 1 < figure * _RAREST_IN_WORDS < _RAREST_IN_WORDS:
        reading += " " + _("That is {often}.", often=how_often(figure))
    if asked.sheet:
        reading += " " + ngettext("The deck has one card.", "The deck has {count} cards.", asked.sheet.size)
    elif deck := asked.deck:
        holes = {"lowest": min(deck), "highest": max(deck)}
        reading += " " + ngettext(
            "The deck has one card, worth {lowest} to {highest}.",
            "The deck has {count} cards, worth {lowest} to {highest}.",
            sum(deck.values()),
            **holes,
        )
    fraction = str(figure) if is_exact else ""
    if last_step := closing_sum(division, fraction, shown):
        working.append(last_step)
    roll_keys = ""
    if isinstance(question, Tries) and question.rolls > 1:
        roll_keys = "numeric" if is_one_digit(question.pool) else "text"
    return {
        "question": asked.typed,
        "figure": shown,
        "is_mean": isinstance(question, Sum),
        "reading": reading,
        "fraction": fraction,
        "working": working,
        "pieces": pieces_of(asked),
        "roll_keys": roll_keys,
    }


def _finding(worked: Sequence[tuple[Read, Result]]) -> str:
    figures = {asked.typed: result.figure for asked, result in worked}
    are_means = {isinstance(asked.question, Sum) for asked, __ in worked}
    if len(figures) < 2:
        return _("Change a number, to compare the two.") if len(worked) > 1 else ""
    if len(are_means) > 1:
        return ""
    best = [typed for typed, figure in figures.items() if figure == max(figures.values())]
    if len(best) == len(figures):
        return _("They have the same average.") if True in are_means else _("They are equally likely.")
    if True in are_means:
        return _("The highest average is that of {questions}.", questions=listed(map(quoted, best)))
    return _("The best chance is that of {questions}.", questions=listed(map(quoted, best)))


def what_to_keep(question: str, deck: Deck, rolled: str, own: Own = NOTHING_OF_ITS_OWN) -> str:
    asked, result = _worked(question, _hashable(deck), own)
    roll = read_roll(rolled, asked.question)
    assert result.play
    return advise(result.play, roll).words
