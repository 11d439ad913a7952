"""The sentence that says how an expression was read."""

from fieldmanual.rolls.expression import DIGIT_DICE, Card, Condition, Explode, Pick, Pool, Reroll, Sum, Term, Test
from fieldmanual.text.language import N_, _, ngettext, pgettext
from fieldmanual.text.words import listed

_MOST_FACES_NAMED = 12


def reading(expression: Sum | Test) -> str:
    if isinstance(expression, Test):
        # Translators: How dice notation was read. The claim is like "the total of two dice with 6 sides is 7".
        return _("The chance that {claim}.", claim=_claim(expression))
    # Translators: How dice notation was read. The amount is like "the total of two dice with 6 sides".
    return _("The possible values of {amount}.", amount=_amount(expression))


def _claim(test: Test) -> str:
    claims = {
        ">": N_("{left} is more than {right}"),
        ">=": N_("{left} is at least {right}"),
        "=": N_("{left} is exactly {right}"),
        "<=": N_("{left} is at most {right}"),
        "<": N_("{left} is less than {right}"),
    }
    return _(claims[test.comparison], left=_amount(test.left), right=_amount(test.right))


def _amount(total: Sum) -> str:
    parts = [(term.times < 0, _term(term)) for term in total.terms]
    if not parts:
        return str(total.constant)
    if total.constant or parts[0][0]:
        # What is taken away needs something before it.
        constant = (False, str(total.constant)) if parts[0][0] else (total.constant < 0, str(abs(total.constant)))
        parts.insert(0 if parts[0][0] else len(parts), constant)
    (__, words), *rest = parts
    for is_taken, part in rest:
        words = _(N_("{left}, minus {right}") if is_taken else N_("{left}, plus {right}"), left=words, right=part)
    return words


def _term(term: Term) -> str:
    if isinstance(term.of, Card):
        words = _("the value of a card from the deck")
    elif isinstance(term.of, Test):
        words = _("(1 if {claim}, and otherwise 0)", claim=_claim(term.of))
    else:
        words = _pool(term.of)
    return words if abs(term.times) == 1 else _("{number} times {amount}", number=abs(term.times), amount=words)


def _pool(pool: Pool) -> str:
    dice = _dice(pool)
    if pool.changes:
        dice = f"{dice} ({'; '.join(_change(change, pool) for change in pool.changes)})"
    for pick in pool.picks:
        dice = _picked(pick, dice)
    if pool.success:
        return _("the number showing {faces} among {dice}", faces=_faces(pool.success), dice=dice)
    return _("the total of {dice}", dice=dice)


def _dice(pool: Pool) -> str:
    faces, count = pool.faces, pool.count
    if faces in DIGIT_DICE.values():
        return ngettext(
            "one roll of six-sided dice read as digits ({lowest} to {highest})",
            "{count} rolls of six-sided dice read as digits ({lowest} to {highest})",
            count,
            lowest=faces[0],
            highest=faces[-1],
        )
    if faces == tuple(range(1, len(faces) + 1)) and len(faces) > 1:
        return ngettext("one die with {sides} sides", "{count} dice with {sides} sides", count, sides=len(faces))
    named = listed(faces if len(faces) <= _MOST_FACES_NAMED else [*faces[: _MOST_FACES_NAMED - 2], "…", faces[-1]])
    return ngettext("one die marked {faces}", "{count} dice marked {faces}", count, faces=named)


def _faces(condition: Condition) -> str:
    number = condition.number
    if condition.comparison in (">", ">="):
        return pgettext("on a die", "{number} or more", number=number + (condition.comparison == ">"))
    if condition.comparison in ("<", "<="):
        return pgettext("on a die", "{number} or less", number=number - (condition.comparison == "<"))
    return str(number)


def _change(change: Reroll | Explode, pool: Pool) -> str:
    faces = _faces(change.condition)
    if isinstance(change, Explode) and change.same_die:
        return _("a die that shows {faces} is rolled again and added to, without limit", faces=faces)
    if isinstance(change, Explode):
        return _("each die that shows {faces} brings another die, without limit", faces=faces)
    if change is pool.later_reroll:
        return _("then a die whose total is {faces} starts again, once", faces=faces)
    return _("a die that shows {faces} is rolled again, once", faces=faces)


def _picked(pick: Pick, dice: str) -> str:
    count = pick.count
    if pick.keeps and pick.highest:
        return ngettext("the highest of {dice}", "the highest {count} of {dice}", count, dice=dice)
    if pick.keeps:
        return ngettext("the lowest of {dice}", "the lowest {count} of {dice}", count, dice=dice)
    if pick.highest:
        return ngettext("{dice} without the highest", "{dice} without the highest {count}", count, dice=dice)
    return ngettext("{dice} without the lowest", "{dice} without the lowest {count}", count, dice=dice)
