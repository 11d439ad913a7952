"""Reading dice notation. A slip is refused with its place."""

import re
import unicodedata
from dataclasses import replace
from typing import NoReturn

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from fieldmanual.rolls.expression import DIGIT_DICE, Card, Condition, Explode, Pick, Pool, Reroll, Sum, Term, Test
from fieldmanual.text.words import quoted

LONGEST, DEEPEST = 500, 20
MOST_DICE, MOST_SIDES, LARGEST_NUMBER = 500, 1000, 1_000_000

_PARSER = Lark(
    r"""
    ?start: test | sum
    test: sum COMPARISON sum
    sum: SIGN? product (SIGN product)*
    product: _atom (TIMES _atom)*
    _atom: NUMBER | CARD | pool | "(" (test | sum) ")"
    pool: [NUMBER] "d" (NUMBER | FUDGE | PERCENTILE | faces) (reroll | explode | keep | count)*
    faces: "{" run ("," run)* "}"
    run: number (".." number)?
    reroll: REROLL [COMPARISON] number
    explode: EXPLODE | COMPOUND | EXPLODE_ON [COMPARISON] number
    keep: KEEP [NUMBER]
    count: COUNT [COMPARISON] number
    number: [SIGN] NUMBER

    NUMBER: /[0-9]+/
    SIGN: /[+-]/
    TIMES: "*"
    COMPARISON: /[<>=] *=|[<>=≤≥]/
    CARD: "card"
    FUDGE: "f"
    PERCENTILE: "%"
    REROLL: /r( *o)?/
    EXPLODE: /[!x]/
    COMPOUND.2: /! *!/
    EXPLODE_ON: "e"
    KEEP: /k( *[hl])?|d *[hl]/
    COUNT: /c *s/
    %ignore " "
    """,
    parser="lalr",
    # The default compiles a pattern for each state as it meets it, which takes longer than most answers.
    lexer="basic",
)
_USUAL_SIGNS = {"−": "-", "–": "-", "—": "-", "×": "*", "\u200b": " "}
_USUAL_COMPARISONS = {"==": "=", "≤": "<=", "≥": ">="}
_FACES = {"FUDGE": (-1, 0, 1), "PERCENTILE": tuple(range(1, 101))}
_TOO_MANY_SIDES, _TWO_THINGS = "a die may have at most {:,} sides.", "that could mean two things."
_STAGES = {"reroll": 0, "explode": 0, "keep": 1, "count": 2}
_EXPECTED = (
    ("FUDGE", "After d comes the number of sides, as in d6, or F, or faces such as {0,1,2}."),
    ("CARD", "Dice such as 2d6, a number, or card should come here."),
    ("EXPLODE", "After dice may come kh, kl, dh, dl, r, !, !!, e or cs; or else +, -, * or a comparison."),
    ("COMMA", "Faces are listed like {0,0,1,2} or {1..66}."),
    ("NUMBER", "A number should come here."),
)
"""What to say, by the first of these that could have come next."""
_NAME_THE_FACE = "For more dice on a face that you name, write e before it: d6e5."
_HABITS = {
    r"^ *[/!][a-z]+ ": "leave out the chat command, and give only the dice.",
    r"[/÷]": "dice cannot be divided. In a comparison, multiply the other side: d6 / 2 > d4 is d6 > 2 * d4.",
    r"(?<=[\d}%f]) *x *\d": f"x takes no number. To multiply, write *. {_NAME_THE_FACE}",
    r"! *\d": f"! explodes on the highest face, and takes no number. {_NAME_THE_FACE}",
    r"(?:(?<=\dd\d)|(?<=\dd\d\d))d\d": "to drop the lowest die, write dl1, as in 4d6dl1.",
    r"(?<=\d)rr": "dice can be rolled again only once, with r. To leave faces out, list the rest: d{2,3,4,5,6}.",
    r"\b(?:dis)?adv": "advantage is 2d20kh1, and disadvantage is 2d20kl1.",
    r"\b(?:max|min)": "the higher of two dice is 2d6kh1, and the lower is 2d6kl1.",
}
"""What other dice rollers take, and what to write here instead."""
_ANY_HABIT = re.compile("|".join(f"({pattern})" for pattern in _HABITS))
_NOT_EQUAL = re.compile("(!+=+|≠|<>) *")
_TOUCHING = re.compile(r"(?P<comparison>[<>=] *=|[<>=≤≥]) *(?P<number>[+-]? *[0-9]++)(?! *d *[0-9f%{])")
"""A comparison with a number, which other dice rollers take for the faces to explode on."""


def parse(typed: str) -> Sum | Test:
    if not isinstance(typed, str):
        raise ValueError(f'Dice are written as text, such as "3d6", not as {type(typed).__name__}.')
    if len(typed) > LONGEST:
        raise ValueError(f"A dice expression may have {LONGEST} characters, and this one has {len(typed):,}.")
    if not typed.strip():
        raise ValueError('Give some dice, such as "3d6" or "4d6kh3 >= 15".')
    return _Reader(typed).expression()


def _usual(char: str) -> str:
    """One character for one, so that places in a message are those that were typed."""
    if char.isspace():
        return " "
    # Only full-width letters: NFKC would also turn 2² into 22.
    plain = unicodedata.normalize("NFKC", char) if unicodedata.east_asian_width(char) == "F" else char
    return _USUAL_SIGNS.get(plain, plain).lower()[0]


class _Reader:
    def __init__(self, typed: str) -> None:
        self._typed, self._text = typed, "".join(map(_usual, typed))

    def _slip(self, where: Token | int, complaint: str) -> NoReturn:
        at = where if isinstance(where, int) else where.start_pos or 0
        rest = self._typed[at:].strip()
        place = f"at character {at + 1}, {quoted(rest)}" if rest else "at its end"
        raise ValueError(f"In {quoted(self._typed)}, {place}: {complaint}") from None

    def _respelt(self, start: int, end: int, new: str) -> str:
        """The whole expression, with one part of it written otherwise."""
        return " ".join(f"{self._text[:start].rstrip()}{new}{self._text[end:]}".split())

    def expression(self) -> Sum | Test:
        self._check_brackets()
        if sign := _NOT_EQUAL.search(self._text):
            self._not_equal(sign)
        if habit := _ANY_HABIT.search(self._text):
            self._slip(habit.start(), list(_HABITS.values())[(habit.lastindex or 1) - 1])
        parser = _PARSER.parse_interactive(self._text)
        try:
            tree: Tree[Token] = parser.resume_parse()  # type: ignore[no-untyped-call]
        except (UnexpectedCharacters, UnexpectedToken) as error:
            ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
            possible = parser.accepts()  # type: ignore[no-untyped-call]
            self._unexpected(len(self._text) if ended else error.pos_in_stream or 0, possible)
        return self._test(tree) if tree.data == "test" else self._sum(tree)

    def _not_equal(self, sign: re.Match[str]) -> NoReturn:
        start, end = sign.span()
        example = "(d20 = 1) = 0" if "(" in self._text else f"({self._respelt(start, end, ' = ')}) = 0"
        if "!" not in sign[0]:
            self._slip(start, f"for “not equal”, write {example}.")
        faces, total = self._respelt(start, end, "e"), self._respelt(start, end, f"{sign[1].rstrip('=')} = ")
        exploding = f"To explode on that face, write {faces}; for a total that explodes, {total}."
        self._slip(start, f"{_TWO_THINGS} For “not equal”, write {example}. {exploding}")

    def _unexpected(self, at: int, possible: set[str]) -> NoReturn:
        if self._text[at : at + 1] in ("<", ">", "=") and possible & {"$END", "RPAR"}:
            self._slip(at, "only one comparison can be made. Put an inner one in brackets.")
        advice = next(
            (words for kind, words in _EXPECTED if kind in possible), "+, -, * or a comparison should come here."
        )
        self._slip(at, f"that cannot be read. {advice}" if at < len(self._text) else f"something is missing. {advice}")

    def _check_brackets(self) -> None:
        opened: list[int] = []
        for at, char in enumerate(self._text):
            if char == "(":
                opened.append(at)
            elif char == ")" and not opened:
                self._slip(at, "this bracket was never opened.")
            elif char == ")":
                opened.pop()
            if len(opened) > DEEPEST:
                self._slip(at, f"brackets may be at most {DEEPEST} deep.")
        if opened:
            self._slip(opened[-1], "this bracket is never closed.")

    def _test(self, tree: Tree[Token]) -> Test:
        left, right = _branches(tree)
        return Test(self._sum(left), _comparison(tree), self._sum(right))

    def _sum(self, tree: Tree[Token]) -> Sum:
        total, sign = Sum(), 1
        for child in tree.children:
            if isinstance(child, Token):
                sign = -1 if child == "-" else 1
            else:
                total += self._product(child) * sign
        return total

    def _product(self, tree: Tree[Token]) -> Sum:
        product = self._atom(tree.children[0])
        for star, factor in zip(_tokens(tree, "TIMES"), map(self._atom, tree.children[2::2])):
            if product.terms and factor.terms:
                self._slip(star, "dice can be multiplied only by a number.")
            product = factor * product.constant if factor.terms else product * factor.constant
            if max(map(abs, [product.constant, *(term.times for term in product.terms)])) > LARGEST_NUMBER:
                self._slip(star, f"a number may be at most {LARGEST_NUMBER:,}.")
        return product

    def _atom(self, node: Tree[Token] | Token) -> Sum:
        if isinstance(node, Token):
            return Sum(0, (Term(1, Card()),)) if node.type == "CARD" else Sum(self._whole(node))
        if node.data == "sum":
            return self._sum(node)
        return Sum(0, (Term(1, self._test(node) if node.data == "test" else self._pool(node)),))

    def _whole(self, token: Token, most: int = LARGEST_NUMBER, limit: str = "a number may be at most {:,}.") -> int:
        if int(token) > most:
            self._slip(token, limit.format(most))
        return int(token)

    def _signed(self, tree: Tree[Token]) -> int:
        (digits,) = _tokens(tree, "NUMBER")
        return -self._whole(digits) if "-" in _tokens(tree, "SIGN") else self._whole(digits)

    def _faces(self, node: Tree[Token] | Token) -> tuple[int, ...]:
        if isinstance(node, Tree):
            return self._listed_faces(node)
        if node.type in _FACES:
            return _FACES[node.type]
        if int(node) == 0:
            self._slip(node, "a die needs at least one side.")
        return DIGIT_DICE.get(int(node)) or tuple(range(1, self._whole(node, MOST_SIDES, _TOO_MANY_SIDES) + 1))

    def _listed_faces(self, tree: Tree[Token]) -> tuple[int, ...]:
        faces: list[int] = []
        for run in _branches(tree):
            ends = sorted(map(self._signed, _branches(run)))
            if len(faces) + ends[-1] - ends[0] >= MOST_SIDES:
                self._slip(_tokens(_branches(run)[0])[0], _TOO_MANY_SIDES.format(MOST_SIDES))
            faces += range(ends[0], ends[-1] + 1)
        return tuple(faces)

    def _pool(self, tree: Tree[Token]) -> Pool:
        how_many, faces, *_ = tree.children
        count = (
            self._whole(how_many, MOST_DICE, "at most {:,} dice can be rolled.") if isinstance(how_many, Token) else 1
        )
        pool, seen = Pool(count, self._faces(faces)), list[str]()
        modifiers = [branch for branch in _branches(tree) if branch.data in _STAGES]
        for modifier in modifiers:
            kind, word = str(modifier.data), _tokens(modifier)[0]
            if kind in seen and kind != "keep":
                self._slip(word, "this is given twice for the same dice.")
            if seen and _STAGES[kind] < _STAGES[seen[-1]]:
                self._slip(word, "write r and ! first, then what to keep or drop, and cs last.")
            seen.append(kind)
            pool = self._modified(pool, modifier)
        if "explode" in seen:
            return self._with_one_meaning(pool, _tokens(modifiers[seen.index("explode")])[0])
        return pool

    def _modified(self, pool: Pool, modifier: Tree[Token]) -> Pool:
        word, numbers = _tokens(modifier)[0], _branches(modifier)
        if modifier.data == "keep":
            return replace(pool, picks=(*pool.picks, self._pick(pool, *_tokens(modifier))))
        condition = Condition(_comparison(modifier), self._signed(numbers[0]) if numbers else max(pool.faces))
        if modifier.data == "count":
            return replace(pool, success=condition)
        if modifier.data == "reroll":
            return replace(pool, changes=(*pool.changes, Reroll(condition)))
        exploding = set(filter(condition.holds, pool.faces))
        if not exploding:
            self._slip(
                word, "no face would explode. After e come the faces that do, as in e6; for a total, write ! > 9."
            )
        if exploding == set(pool.faces):
            self._slip(word, "every face would explode, so the roll would never end.")
        if min(exploding) < 0:
            self._slip(word, "a face below 0 cannot explode. To take an exploding die away, write - d6!.")
        return replace(pool, changes=(*pool.changes, Explode(condition, same_die=word.type == "COMPOUND")))

    def _pick(self, pool: Pool, word: Token, how_many: Token | None = None) -> Pick:
        kind = word.replace(" ", "")
        pick = Pick(kind[0] == "k", kind[-1] != "l", 1 if how_many is None else int(how_many))
        if pool.brings_dice and pool.picks:
            self._slip(word, "where dice explode into more dice, keep or drop only once.")
        there = MOST_DICE if pool.brings_dice and pick.keeps and pool.count else len(pool.kept)
        if not pick.keeps and pick.count >= there:
            self._slip(word, f"dropping {pick.count:,} of {there} would leave no dice.")
        if pick.keeps and not 1 <= pick.count <= there:
            self._slip(word, f"you cannot keep {pick.count:,} of {len(pool.kept)}.")
        return pick

    def _with_one_meaning(self, pool: Pool, word: Token) -> Pool:
        """Dice rollers differ on what an explosion makes. Where that would change the answer, it must be spelt out."""
        assert pool.explosion
        start, end, highest = word.start_pos or 0, word.end_pos or 0, max(pool.faces)
        touching = None if word.type == "EXPLODE_ON" else _TOUCHING.match(self._text, end)
        if touching and int(touching["number"].replace(" ", "")) in pool.faces:
            total = self._respelt(end, touching.end(), f" {touching['comparison']} {touching['number']}")
            faces = self._respelt(start, end, "e")
            self._slip(
                word, f"{_TWO_THINGS} For the total, write {total}. For more dice on those faces, write {faces}."
            )
        if word.type == "COMPOUND":
            return pool
        if pool.later_reroll and word.type == "EXPLODE" and not pool.picks and not pool.success:
            return replace(pool, changes=(replace(pool.explosion, same_die=True), pool.later_reroll))
        if pool.later_reroll:
            advice = "To roll any die again, write r first, as in 6d6r1e6. To roll its total again, write 6d6!!r1."
            self._slip(word, f"{_TWO_THINGS} {advice}")
        if word.type == "EXPLODE" and (pool.picks or _is_above_the_faces(pool.success, highest)):
            more, same = self._respelt(start, end, f"e{highest}"), self._respelt(start, end, "!!")
            self._slip(word, f"{_TWO_THINGS} To explode into more dice, write {more}; into the same die, {same}.")
        worths = map(pool.worth, filter(pool.explosion.condition.holds, pool.faces))
        if not all(pick.keeps for pick in pool.picks) and not all(worths):
            self._slip(word, "dice can be dropped only if every face that explodes counts for something.")
        return pool


def _is_above_the_faces(success: Condition | None, highest: int) -> bool:
    return success is not None and (success.number > highest or success == (">", highest))


def _branches(tree: Tree[Token]) -> list[Tree[Token]]:
    return [child for child in tree.children if isinstance(child, Tree)]


def _tokens(tree: Tree[Token], kind: str = "") -> list[Token]:
    return [child for child in tree.children if isinstance(child, Token) and kind in ("", child.type)]


def _comparison(tree: Tree[Token]) -> str:
    """After r, e or cs, a number by itself means "equal to"."""
    typed = "".join(_tokens(tree, "COMPARISON")).replace(" ", "") or "="
    return _USUAL_COMPARISONS.get(typed, typed)
