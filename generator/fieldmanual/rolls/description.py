"""The sentence that says how an expression was read."""

from fieldmanual.rolls.expression import (
    Best,
    Cards,
    Clause,
    Divided,
    Has,
    Part,
    Question,
    Repeat,
    Sum,
    Term,
    Test,
    Tries,
    Wins,
    all_in,
    pools_in,
)
from fieldmanual.rolls.own import NAME, Named
from fieldmanual.rolls.pool import DIGIT_DICE, Condition, Explode, Limit, Pick, Pool, Reroll
from fieldmanual.text.language import N_, _, ngettext, pgettext
from fieldmanual.text.words import listed, quoted

_MOST_FACES_NAMED = 12


def described(question: Question) -> str:
    sentence, pools = _sentence(question), [(pool.count, pool.faces) for pool in pools_in(question)]
    for hand in dict.fromkeys(part for part in all_in(question) if isinstance(part, Cards) and part.column):
        if hand.deck and hand.deck.has_gaps(hand.column):
            sentence += " " + _("A card with no {column} counts as 0.", column=hand.column)
    # Dice that are written twice, each in a comparison of its own, look like one roll that is looked at twice.
    if len(set(pools)) < len(pools) and sum(isinstance(part, Test | Has) for part in all_in(question)) > 1:
        return sentence + " " + _("Each mention of the dice is a roll of its own.")
    return sentence


def _sentence(question: Question) -> str:
    if isinstance(question, Sum):
        # Translators: How dice notation was read. The amount is like "the total of two dice with 6 sides".
        return _("The possible values of {amount}.", amount=_amount(question))
    if isinstance(question, Tries) and question.rolls > 1:
        said = N_("The chance that {claim}, within {number} rolls. Between rolls, the best dice to keep are kept.")
        return _(said, claim=_claim(question.aim), number=question.rolls)
    # Translators: How dice notation was read. The claim is like "the total of two dice with 6 sides is 7".
    return _("The chance that {claim}.", claim=_claim(question.aim if isinstance(question, Tries) else question))


def _claim(test: Test | Has) -> str:
    if isinstance(test, Has):
        return _has(test)
    claims = {
        ">": N_("{left} is more than {right}"),
        ">=": N_("{left} is at least {right}"),
        "=": N_("{left} is exactly {right}"),
        "<=": N_("{left} is at most {right}"),
        "<": N_("{left} is less than {right}"),
    }
    return _(claims[test.comparison], left=_amount(test.left), right=_amount(test.right))


def _has(has: Has) -> str:
    choices = [listed(map(_clause, choice)) for choice in has.choices]
    if len(choices) > 1:
        choices = [f"({words})" if len(choice) > 1 else words for words, choice in zip(choices, has.choices)]
    things = listed(choices, "or")
    if isinstance(has.source, Cards):
        if has.source.column:
            # Translators: {things} is like "at least 3 alike", and {column} is a heading of a designer's spreadsheet.
            things = _("{things}, by {column}", things=things, column=has.source.column)
        claim = ngettext(
            "a card from the deck gives {things}",
            "a hand of {count} cards has {things}",
            has.source.count,
            things=things,
        )
        return _of_its_deck(claim, has.source)
    # Translators: {things} is like "at least 3 alike".
    return _("a roll of {dice} has {things}", dice=_changed(has.source, _dice(has.source)), things=things)


def _of_its_deck(words: str, cards: Cards) -> str:
    return (
        _("{things} (the deck is {name})", things=words, name=cards.deck.name)
        if cards.deck and cards.deck.name
        else words
    )


def _by_name(amount: str, named: Named) -> str:
    holes = {"amount": amount, "typed": quoted(named.word)}
    if not named.column:
        # Translators: So many of one symbol on some dice. {amount} is like "at least 2", or "none".
        return _("{amount} of the symbol {typed}", **holes)
    if named.column == NAME:
        # Translators: So many cards. {amount} is like "at least 2", or "none".
        return _("{amount} with {typed} in the name", **holes)
    return _("{amount} with {typed} under {column}", column=named.column, **holes)


def _clause(clause: Clause) -> str:
    (comparison, number), values = clause.wanted, clause.values
    if clause.counts == "value" and clause.wanted == ("=", 0):
        if isinstance(values, Named):
            return _by_name(pgettext("of some cards or symbols", "none"), values)
        return _("none worth {faces}", faces=_faces(values))
    amounts = {
        ">=": N_("at least {number}"),
        "=": N_("exactly {number}"),
        "<=": N_("at most {number}"),
        "<": N_("fewer than {number}"),
    }
    amount = _(amounts[comparison], number=number)
    if isinstance(values, Named):
        return _by_name(amount, values)
    if clause.counts == "value":
        # Translators: So many dice or cards of one value. {amount} is like "at least 2".
        return _("{amount} worth {faces}", amount=amount, faces=_faces(values))
    if clause.counts == "row":
        return _(N_("a longest run of {amount}") if comparison == "=" else N_("{amount} in a row"), amount=amount)
    if comparison == "=":
        first, later = N_("a largest set of {amount} alike"), N_("a next largest set of {amount} alike")
        return _(later if clause.rank else first, amount=amount)
    return _(N_("{amount} alike of another value") if clause.rank else N_("{amount} alike"), amount=amount)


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
    words = _part(term.of)
    return words if abs(term.times) == 1 else _("{number} times {amount}", number=abs(term.times), amount=words)


def _part(part: Part) -> str:
    match part:
        case Pool():
            return _pool(part, _dice(part), is_one=len(part.kept) == 1 and not (part.brings_dice and part.picks))
        case Cards() if part.column:
            words = ngettext(
                "the {column} of a card from the deck",
                "the total {column} of {count} cards from the deck",
                part.count,
                column=part.column,
            )
            return _of_its_deck(words, part)
        case Cards():
            return ngettext("the value of a card from the deck", "the total of {count} cards from the deck", part.count)
        case Best():
            rolls = listed(map(_grouped, part.rolls))
            picked = _picked(part.pick, rolls)
            return picked if part.pick.number == 1 else _("the total of {dice}", dice=picked)
        case Divided():
            up, down = (
                N_("{amount} divided by {number} and rounded up"),
                N_("{amount} divided by {number} and rounded down"),
            )
            return _(up if part.rounds_up else down, amount=_grouped(part.total), number=part.by)
        case Repeat():
            return _pool(part.pool, _as_many(part), is_one=False)
        case Wins():
            first, second = (_changed(pool, _dice(pool)) for pool in part)
            said = N_(
                "the number of wins for {first} against {second} (paired off from the highest, with ties to the second)"
            )
            return _(said, first=first, second=second)
        case Test() | Has():
            return _("(1 if {claim}, and otherwise 0)", claim=_claim(part))


def _grouped(total: Sum) -> str:
    """In brackets, if what follows could be taken to belong to its last part."""
    return _amount(total) if not total.terms or isinstance(total.only, Pool | Cards) else f"({_amount(total)})"


def _changed(pool: Pool, dice: str) -> str:
    changes = [_change(change) for change in (*pool.changes, pool.explosion) if change]
    if pool.later_reroll:
        faces = _faces(pool.later_reroll.condition)
        changes.append(_("then a die whose total is {faces} starts again, once", faces=faces))
    return f"{dice} ({'; '.join(changes)})" if changes else dice


def _pool(pool: Pool, dice: str, is_one: bool) -> str:
    dice = _changed(pool, dice)
    for pick in pool.picks:
        dice = _picked(pick, dice)
    if pool.success:
        return _("the number showing {faces} among {dice}", faces=_faces(pool.success), dice=dice)
    return dice if is_one else _("the total of {dice}", dice=dice)


def _as_many(repeat: Repeat) -> str:
    faces, amount = repeat.pool.faces, _amount(repeat.number)
    if _is_ordinary(faces):
        return _("as many dice with {sides} sides as ({amount})", sides=len(faces), amount=amount)
    return _("as many dice marked {faces} as ({amount})", faces=_named(faces), amount=amount)


def _is_ordinary(faces: tuple[int, ...]) -> bool:
    return len(faces) > 1 and faces == tuple(range(1, len(faces) + 1))


def _named(faces: tuple[int, ...]) -> str:
    return listed(faces if len(faces) <= _MOST_FACES_NAMED else [*faces[: _MOST_FACES_NAMED - 2], "…", faces[-1]])


def _dice(pool: Pool) -> str:
    faces, count = pool.faces, pool.count
    if own := pool.own:
        dice = ngettext("one {name} die", "{count} {name} dice", count, name=own.name)
        if own.symbol:
            return _("{dice} (counting each {typed})", dice=dice, typed=quoted(own.symbol))
        return dice if own.faces else _("{dice} (marked {faces})", dice=dice, faces=_named(faces))
    if faces in DIGIT_DICE.values():
        return ngettext(
            "one roll of six-sided dice read as digits ({lowest} to {highest})",
            "{count} rolls of six-sided dice read as digits ({lowest} to {highest})",
            count,
            lowest=faces[0],
            highest=faces[-1],
        )
    if _is_ordinary(faces):
        return ngettext("one die with {sides} sides", "{count} dice with {sides} sides", count, sides=len(faces))
    return ngettext("one die marked {faces}", "{count} dice marked {faces}", count, faces=_named(faces))


def _faces(condition: Condition) -> str:
    number = condition.number
    if condition.comparison in (">", ">="):
        return pgettext("on a die", "{number} or more", number=number + (condition.comparison == ">"))
    if condition.comparison in ("<", "<="):
        return pgettext("on a die", "{number} or less", number=number - (condition.comparison == "<"))
    return str(number)


def _change(change: Reroll | Limit | Explode) -> str:
    if isinstance(change, Limit):
        least, most = N_("each die counts at least {number}"), N_("each die counts at most {number}")
        return _(least if change.is_least else most, number=change.number)
    faces = _faces(change.condition)
    if isinstance(change, Explode) and change.same_die:
        return _("a die that shows {faces} is rolled again and added to, without limit", faces=faces)
    if isinstance(change, Explode):
        return _("each die that shows {faces} brings another die, without limit", faces=faces)
    if change.repeats:
        return _("a die that shows {faces} is rolled again until it does not", faces=faces)
    return _("a die that shows {faces} is rolled again, once", faces=faces)


def _picked(pick: Pick, dice: str) -> str:
    count = pick.number
    if pick.keeps and pick.highest:
        return ngettext("the highest of {dice}", "the highest {count} of {dice}", count, dice=dice)
    if pick.keeps:
        return ngettext("the lowest of {dice}", "the lowest {count} of {dice}", count, dice=dice)
    if pick.highest:
        return ngettext("{dice} without the highest", "{dice} without the highest {count}", count, dice=dice)
    return ngettext("{dice} without the lowest", "{dice} without the lowest {count}", count, dice=dice)
