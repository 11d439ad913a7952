"""Reading the odds notation.

question = claim ["in" number "rolls"]
claim    = sum [comparison sum | "has" clauses]
sum      = product {("+" | "-") product}
product  = factor {"*" factor} ["/" number]
factor   = [sign] (number | own | [number | "(" claim ")"] "d" pool | "(" claim ")" | function | group)
own      = [number] ("cards" | deck | die) ["." name]
"""

import re
from dataclasses import replace
from typing import NamedTuple, NoReturn, cast

from fieldmanual.games.components import folded
from fieldmanual.rolls.expression import Best, Cards, Divided, Has, Question, Repeat, Sum, Test, Tries, Wins, quotient
from fieldmanual.rolls.own import NOTHING_OF_ITS_OWN, Own
from fieldmanual.rolls.own_notation import QUOTED, read_cards, read_own_dice
from fieldmanual.rolls.pattern_notation import read_choices
from fieldmanual.rolls.pool import MOST_DICE, Pick, Pool
from fieldmanual.rolls.pool_notation import KEEP, read_pick, read_pool, two_meanings
from fieldmanual.rolls.scanner import COMPARISON, LARGEST_NUMBER, TOO_LARGE, Number, Purpose, Scanner
from fieldmanual.text.language import N_, _, grouped

LONGEST, DEEPEST, MOST_ROLLS = 500, 20, 100
TOO_MANY_DICE = N_("at most {most} dice can be rolled.")
_HABITS = {
    r"^ *[/!][a-z]+ ": N_("leave out the chat command, and give only the dice."),
    r"(?<=[\d}%f]) *x *\d": N_(
        "here x would explode the dice. To multiply, write *. To explode on a face, write e: d6e5."
    ),
    r"! *\d": N_("! explodes on the highest face, and takes no number. For another face, write e before it: d6e5."),
    r"\b(?:(?:dis)?adv|dis\b)": N_("advantage is 2d20kh1, and disadvantage is 2d20kl1."),
    r"=[<>]": N_("write >= for “at least”, and <= for “at most”."),
    r"\b(?:vs|dc|versus|against)\b": N_("to reach a number, write >= before it, as in d20 + 5 >= 15."),
    r"\b(?:drop|keep)": N_("to keep the highest three, write 4d6kh3. To drop the lowest, write 4d6dl1."),
    r"(?<=\d )\d+\+ *$": N_("to count the dice that show 4 or more, write 10d6cs>=4."),
    r"\bround": N_("to round down, write floor(d6 / 2); to round up, ceil(d6 / 2)."),
}
"""What other dice rollers take, and what to write here instead."""
_ONE_COMPARISON = N_(
    "only one comparison can be made. For a total from 5 to 9, take the chance of at least 10 from that of at least 5."
)
_ANY_HABIT = re.compile("|".join(f"({pattern})" for pattern in _HABITS))
_NOT_EQUAL = re.compile("(!+=+|≠|<>) *")
_START = (
    r"(?P<dice>[0-9]* *d)|(?P<cards>[0-9]* *card)|(?P<number>([+-] *)?[0-9]++(?! *(d|card)))|(?P<sign>[+-])"
    r"|(?P<bracket>\()|(?P<group>{)|(?P<best>(max|min) *\()|(?P<rounded>(floor|ceil) *\()|(?P<wins>wins *\()"
)


class Parsed(NamedTuple):
    question: Question
    numbers: list[Number]


def parse(typed: str, own: Own = NOTHING_OF_ITS_OWN) -> Parsed:
    if not isinstance(typed, str):
        raise ValueError(f'Dice are written as text, such as "3d6", not as {type(typed).__name__}.')
    if len(typed) > LONGEST:
        said = N_("A dice expression may have {most} characters, and this one has {number}.")
        raise ValueError(_(said, most=LONGEST, number=grouped(len(typed))))
    if not typed.strip():
        raise ValueError(_("Give some dice, such as 3d6 or 4d6kh3 >= 15."))
    reader = _Reader(typed, own)
    return Parsed(reader.question(), reader.numbers)


def with_rolls(aim: Question, rolls: int) -> Tries | None:
    """None unless it is one pool against a fixed aim."""
    parts = [term.of for term in (*aim.left.terms, *aim.right.terms)] if isinstance(aim, Test) else []
    pool = aim.source if isinstance(aim, Has) else parts[0] if len(parts) == 1 else None
    if isinstance(aim, Test | Has) and isinstance(pool, Pool) and not pool.explosion:
        return Tries(aim, pool, rolls)
    return None


class _Reader(Scanner):
    _rounding: str = ""
    """floor or ceil, while their own division is still to come."""

    def question(self) -> Question:
        notation = self._without_names()
        self._check_brackets(notation)
        if sign := _NOT_EQUAL.search(notation):
            self._not_equal(sign)
        if habit := _ANY_HABIT.search(notation):
            self.slip(habit.start(), _(list(_HABITS.values())[(habit.lastindex or 1) - 1]))
        claim = self._claim()
        question = self._tries(claim) if self.sees("in") else claim
        if not self.is_at_the_end:
            self._unexpected(question)
        return question

    def _without_names(self) -> str:
        """A card may be called Keep or Fire!, and that is no habit from another dice roller."""
        if not self.own:
            return self.text
        names = filter(None, [QUOTED, r"(?<=has|ave) [^()\"“«]*", r"(?<=\w)\.\w+", self.own.pattern])
        return re.sub("|".join(names), lambda name: "_" * len(name[0]), self.text)

    def _check_brackets(self, notation: str) -> None:
        opened: list[int] = []
        for bracket in re.finditer("[()]", notation):
            if bracket[0] == "(":
                opened.append(bracket.start())
            elif not opened:
                self.slip(bracket.start(), _("this bracket was never opened."))
            else:
                opened.pop()
        if opened:
            self.slip(opened[-1], _("this bracket is never closed."))
        depth = 0
        for bracket in re.finditer("[(){}]", notation):
            depth += 1 if bracket[0] in "({" else -1
            if depth > DEEPEST:
                self.slip(bracket.start(), _("brackets may be at most {most} deep.", most=DEEPEST))

    def _not_equal(self, sign: re.Match[str]) -> NoReturn:
        start, end = sign.span()
        example = "(d20 = 1) = 0" if "(" in self.text else f"({self.respelt(start, end, ' = ')}) = 0"
        if "!" not in sign[0]:
            self.slip(start, _("for “not equal”, write {first}.", first=example))
        faces, total = self.respelt(start, end, "e"), self.respelt(start, end, f"{sign[1].rstrip('=')} = ")
        said = N_(
            "For “not equal”, write {first}. To explode on that face, write {second}; "
            "for a total that explodes, {third}."
        )
        two_meanings(self, start, _(said, first=example, second=faces, third=total))

    def _unexpected(self, read: Question) -> NoReturn:
        if self.sees(COMPARISON):
            self.slip(self.at, _(_ONE_COMPARISON))
        if isinstance(read, Test) and self.sees("or|and"):
            self.slip(
                self.at, _("“and” and “or” come only after “has”. For 7 or 11, ask for each, and add the chances.")
            )
        if self.sees(KEEP):
            self.slip(self.at, _("what to keep comes straight after the dice, as in 2d20kh1 + 5."))
        if self.sees(r"in *[0-9]+ *rolls?"):
            self.slip(self.at, _("the number of rolls comes once, at the very end."))
        if isinstance(read, Has | Tries):
            self.expected(_("Join two things with “and” or “or”. The number of rolls comes last: in 3 rolls."))
        last = read.right if isinstance(read, Test) else read
        if last.terms and isinstance(last.terms[-1].of, Pool | Repeat):
            self.expected(_("After dice may come kh, kl, dh, dl, r, rr, min, !, !!, e or cs; or +, -, *, has or >=."))
        self.expected(_("+, -, * or a comparison should come here."))

    def _close(self, read: Question, bracket: str = r"\)") -> None:
        if not self.take(bracket):
            self._unexpected(read)

    def _tries(self, aim: Question) -> Tries:
        start = self.at
        self.take("in")
        rolls = self.number("rolls", MOST_ROLLS, N_("there may be at most {most} rolls."))
        if not rolls or not self.take("rolls?"):
            self.slip(start, _("write the number of rolls like this: in 3 rolls."))
        if not (tries := with_rolls(aim, rolls)):
            said = _("rolling again is for one pool that does not explode, against a fixed aim: 3d6 >= 15 in 2 rolls.")
            self.slip(start, said)
        return tries

    def _claim(self) -> Sum | Test | Has:
        start, left = self.at, self._sum()
        if self.take("has|have"):
            source = left.only
            if not isinstance(source, Cards) and not (isinstance(source, Pool) and source.is_plain):
                self.slip(start, _("before “has” come only dice or cards, as in 5d6 or 5 cards, with no kh, ! or cs."))
            return Has(source, read_choices(self, source))
        if not (comparison := self.comparison()):
            return left
        before, right = len(self.numbers), self._sum()
        if not right.terms and len(self.numbers) == before + 1:
            self.rename_last(cast(Purpose, comparison))
        return Test(left, comparison, right)

    def _sum(self, rounding: str = "") -> Sum:
        outer, self._rounding = self._rounding, rounding
        total = self._product(1, "number")
        while sign := self.take("[+-]"):
            total += self._product(1, "plus") if sign == "+" else self._product(-1, "minus")
        if self._rounding:
            self.expected(_("Within floor and ceil comes a division, as in floor(4d20 / 4)."))
        self._rounding = outer
        return total

    def _product(self, sign: int, purpose: Purpose) -> Sum:
        start, product = self.at, self._factor(purpose)
        while self.sees(r"\*"):
            if not product.terms:
                self.rename_last("times")
            star = self.at
            self.take(r"\*")
            factor = self._factor("times")
            if product.terms and factor.terms:
                self.slip(star, _("dice can be multiplied only by a number."))
            product = factor * product.constant if factor.terms else product * factor.constant
            if max(map(abs, [product.constant, *(term.times for term in product.terms)])) > LARGEST_NUMBER:
                self.slip(star, _(TOO_LARGE, most=grouped(LARGEST_NUMBER)))
        product = product if sign == 1 else product * sign
        return self._divided(product, start) if self.sees("/") else product

    def _divided(self, product: Sum, start: int) -> Sum:
        """What is added to it within `floor` is whole, so it may as well be added afterwards."""
        stroke, before = self.at, self.end_of_last
        self.take("/")
        if not self.sees("0*[1-9][0-9]*+(?! *[d*/])"):
            self.slip(stroke, _("divide last, and only by a whole number above 0."))
        divisor = self.number("divisor")
        if not self._rounding:
            text, division = self.text, f"{self.text[start:before]} / {divisor}"
            down, up = (f"{text[:start]}{how}({division}){text[self.end_of_last :]}" for how in ("floor", "ceil"))
            advice = _("To round down, write {first}; to round up, {second}.", first=down.strip(), second=up.strip())
            two_meanings(self, stroke, advice)
        rounds_up, self._rounding = self._rounding == "ceil", ""
        if not product.terms:
            return Sum(quotient(product.constant, divisor, rounds_up))
        return Sum.of(Divided(product, divisor, rounds_up))

    def _factor(self, purpose: Purpose, may_be_signed: bool = True) -> Sum:
        if self.own.pattern and self.sees(f"[0-9]* *{self.own.pattern}"):
            return Sum.of(self._by_its_name())
        start, found = self.at, self.sees(_START)
        kind = found.lastgroup if found else None
        if kind == "number":
            return Sum(self.number(purpose, signed=True))
        if kind == "dice":
            count = self.number_or_one("dice", start, MOST_DICE, TOO_MANY_DICE)
            self.take("d")
            return Sum.of(read_pool(self, count))
        if kind == "cards":
            count = self.number_or_one("cards", start)
            self.take("cards?")
            return Sum.of(self._hand(start, count))
        if not found or (kind == "sign" and not may_be_signed):
            self.expected(_("Dice such as 2d6, a number, or card should come here."))
        self.move_to(found.end())
        if kind == "sign":
            return self._factor(purpose, may_be_signed=False) * (-1 if found[0] == "-" else 1)
        if kind == "bracket":
            return self._in_brackets()
        if kind == "wins":
            return Sum.of(self._wins(start))
        if kind == "rounded":
            total = self._sum(rounding=found[0].rstrip("( "))
            self._close(total)
            return total
        return Sum.of(self._best(start, found[0]))

    def _hand(self, start: int, count: int, deck: str = "") -> Cards:
        if not count:
            self.slip(start, _("a hand needs at least one card."))
        return read_cards(self, count, self.own.decks[deck] if deck else None)

    def _by_its_name(self) -> Pool | Cards:
        """Some of the game's own dice, or cards from a further deck."""
        start, count = self.at, self.number_or_one("dice", self.at, MOST_DICE, TOO_MANY_DICE)
        found = self.sees(self.own.pattern)
        assert found
        self.move_to(found.end())
        if (name := folded(found[0])) in self.own.dice:
            return read_own_dice(self, count, *self.own.dice[name])
        self.rename_last("cards")
        self.take(r"cards?\b")
        return self._hand(start, count, name)

    def _in_brackets(self) -> Sum:
        inner = self._claim()
        self._close(inner)
        total = inner if isinstance(inner, Sum) else Sum.of(inner)
        start = self.at
        if not self.take("d"):
            return total
        if total.terms:
            return Sum.of(Repeat(total, replace(read_pool(self, MOST_DICE), count=1)))
        if not 0 <= total.constant <= MOST_DICE:
            self.slip(start, _("from 0 to {most} dice can be rolled.", most=MOST_DICE))
        return Sum.of(read_pool(self, total.constant))

    def _several(self, bracket: str) -> list[Sum]:
        rolls = [self._sum()]
        while self.take(","):
            rolls.append(self._sum())
        if self.is_at_the_end:
            self._say_what_to_keep()
        self._close(rolls[-1], bracket)
        return rolls

    def _say_what_to_keep(self) -> NoReturn:
        self.expected(_("A list of rolls ends with what to keep, as in {first}.", first="{d8, d6}kh1"))

    def _best(self, start: int, opening: str) -> Best:
        rolls = self._several("}" if opening == "{" else r"\)")
        if len(rolls) < 2:
            self.slip(start, _("give two rolls or more, as in max(d8, d6). The highest of three dice is 3d6kh1."))
        if opening != "{":
            return Best(tuple(rolls), Pick(True, opening.startswith("max"), 1))
        if not (word := self.sees(f"{KEEP}|d(?= *[0-9])")):
            self._say_what_to_keep()
        self.move_to(word.end())
        pick = read_pick(self, word, len(rolls))
        return Best(tuple(rolls), pick if pick.keeps else Pick(True, not pick.highest, len(rolls) - pick.number))

    def _wins(self, start: int) -> Wins:
        sides = [side.only for side in self._several(r"\)")]
        pools = [side for side in sides if isinstance(side, Pool) and side.is_plain]
        if len(sides) != 2 or len(pools) != 2:
            self.slip(start, _("give “wins” two sets of dice, with no kh, !, cs or +, as in wins(3d6, 2d6)."))
        return Wins(*pools)
