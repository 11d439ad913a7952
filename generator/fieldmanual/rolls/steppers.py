"""A question cut at its numbers, so that a page can put − and + beside each."""

import re
from bisect import bisect_right
from typing import TypedDict

from fieldmanual.rolls.expression import Cards, Has, Tries
from fieldmanual.rolls.notation import with_rolls
from fieldmanual.rolls.pool import DIGIT_DICE
from fieldmanual.rolls.reading import Read, read
from fieldmanual.rolls.scanner import Number, Purpose
from fieldmanual.text.language import _, pgettext

_USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_MOST_TRIED = 16
"""Numbers whose neighbours are read beforehand. In a longer question, a step may lead to a refusal instead."""
_OF_DICE = ("dice", "sides", "reroll", "least", "most", "explode", "keep", "drop", "cs")


class Stepper(TypedDict):
    label: str
    of: str
    """Which roll it belongs to, if there are several."""
    value: int
    form: str
    """How it is written, with # for the number."""
    is_implied: bool
    """Whether it is left out while it is 1."""
    choices: list[int]
    """Empty if it goes up and down by one."""
    can_lower: bool
    can_raise: bool


Piece = str | Stepper


def _labels() -> dict[Purpose, str]:
    return {
        # Translators: Each names a number in a question about dice, beside its − and + buttons.
        "dice": pgettext("beside − and +", "Dice"),
        "sides": pgettext("beside − and +", "Sides"),
        "face": pgettext("beside − and +", "A face"),
        "reroll": pgettext("beside − and +", "Roll again on"),
        "least": pgettext("beside − and +", "Least for a die"),
        "most": pgettext("beside − and +", "Most for a die"),
        "explode": pgettext("beside − and +", "Explode on"),
        "keep": pgettext("beside − and +", "Keep"),
        "drop": pgettext("beside − and +", "Drop"),
        "cs>": pgettext("beside − and +", "A die counts above"),
        "cs>=": pgettext("beside − and +", "A die counts from"),
        "cs=": pgettext("beside − and +", "A die counts on"),
        "cs<=": pgettext("beside − and +", "A die counts up to"),
        "cs<": pgettext("beside − and +", "A die counts below"),
        "cards": pgettext("beside − and +", "Cards"),
        "alike": pgettext("beside − and +", "Alike"),
        "row": pgettext("beside − and +", "In a row"),
        "copies": pgettext("beside − and +", "How many"),
        "value": pgettext("beside − and +", "Worth"),
        "rolls": pgettext("beside − and +", "Rolls"),
        "plus": pgettext("beside − and +", "Add"),
        "minus": pgettext("beside − and +", "Take away"),
        "times": pgettext("beside − and +", "Multiply by"),
        "divisor": pgettext("beside − and +", "Divide by"),
        ">": pgettext("beside − and +", "More than"),
        ">=": pgettext("beside − and +", "At least"),
        "=": pgettext("beside − and +", "Exactly"),
        "<=": pgettext("beside − and +", "At most"),
        "<": pgettext("beside − and +", "Less than"),
        "number": pgettext("beside − and +", "Number"),
    }


def pieces_of(asked: Read) -> list[Piece]:
    """The text between the numbers, and the numbers. Joined, they are the question."""
    typed, labels, numbers = asked.typed, _labels(), _with_the_rolls(asked)
    pieces: list[Piece] = []
    end, starts = 0, _starts_of_rolls(asked)
    for number in numbers:
        is_one_of_several = len(starts) > 1 and number.purpose.startswith(_OF_DICE)
        can_lower, can_raise = (len(numbers) > _MOST_TRIED or _can_step(asked, number, by) for by in (-1, 1))
        stepper = Stepper(
            label=labels[number.purpose],
            of=_("roll {number}", number=bisect_right(starts, number.start)) if is_one_of_several else "",
            value=number.value,
            form=_form(number),
            is_implied=number.purpose == "rolls" or number.start == number.end,
            choices=_choices(number, asked),
            can_lower=can_lower,
            can_raise=can_raise,
        )
        pieces += [typed[end : number.start], stepper]
        end = number.end
    return [*pieces, typed[end:]]


def _with_the_rolls(asked: Read) -> list[Number]:
    """That number stands for all of "in 3 rolls", and is there whenever those words could be."""
    typed, numbers = asked.typed, asked.numbers
    if isinstance(asked.question, Tries):
        before = typed[: numbers[-1].start].rstrip()[: -len("in")].rstrip()
        return [*numbers[:-1], numbers[-1]._replace(start=len(before), end=len(typed))]
    return [*numbers, Number(len(typed), len(typed), 1, "rolls")] if with_rolls(asked.question, 1) else numbers


def _starts_of_rolls(asked: Read) -> list[int]:
    """Each begins at its number of dice, or at a d that follows a bracket."""
    after_a_bracket = [found.end() - 1 for found in re.finditer(r"(?i)\)\s*d", asked.typed)]
    return sorted([number.start for number in asked.numbers if number.purpose == "dice"] + after_a_bracket)


def _form(number: Number) -> str:
    return " in # rolls" if number.purpose == "rolls" else "#"


def _choices(number: Number, asked: Read) -> list[int]:
    if number.purpose == "value" and isinstance(asked.question, Has):
        source = asked.question.source
        return sorted({*(asked.deck if isinstance(source, Cards) else source.die), number.value})
    if number.purpose != "sides":
        return []
    return list(DIGIT_DICE) if number.value in DIGIT_DICE else sorted({*_USUAL_SIDES, number.value})


def _can_step(asked: Read, number: Number, by: int) -> bool:
    value = number.value + by
    if choices := _choices(number, asked):
        if not 0 <= (place := choices.index(number.value) + by) < len(choices):
            return False
        value = choices[place]
    if value < 1 and number.purpose == "dice":
        return False
    typed, by_value = asked.typed, {} if asked.sheet else asked.deck
    try:
        read(
            typed[: number.start] + _form(number).replace("#", str(value)) + typed[number.end :],
            by_value,
            own=asked.own,
        )
    except ValueError:
        return False
    return True
