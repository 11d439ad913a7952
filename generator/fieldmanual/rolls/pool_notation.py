"""Reading what follows the d: a die's faces, and what is done to the dice."""

import re
from dataclasses import replace
from typing import NoReturn, cast

from fieldmanual.rolls.pool import DIGIT_DICE, MOST_DICE, Condition, Explode, Limit, Pick, Pool, Reroll
from fieldmanual.rolls.scanner import COMPARISON, Purpose, Scanner
from fieldmanual.text.language import N_, _, grouped

MOST_SIDES = 1000
KEEP = "k( *[hl])?|d *[hl]"
_TOO_MANY_SIDES = N_("a die may have at most {most} sides.")
_FACES = {"f": (-1, 0, 1), "%": tuple(range(1, 101))}
_MODIFIER = (
    rf"(?P<reroll>r( *[or])?)|(?P<limit>m *i *n|m *a *x)|(?P<explode>! *!|[!xe])|(?P<keep>{KEEP}|d(?= *[0-9]))"
    "|(?P<count>c *s)"
)
_STAGES = {"reroll": 0, "limit": 0, "explode": 0, "keep": 1, "count": 2}
_TOUCHING = rf"(?P<comparison>{COMPARISON}) *(?P<number>[+-]? *[0-9]++)(?! *d *[0-9f%{{])"
"""A comparison with a number, which other dice rollers take for the faces to explode on."""


def two_meanings(scanner: Scanner, at: int, advice: str) -> NoReturn:
    scanner.slip(at, _("that could mean two things. {advice}", advice=advice))


def read_pool(scanner: Scanner, count: int) -> Pool:
    return with_modifiers(scanner, Pool(count, _faces(scanner)))


def with_modifiers(scanner: Scanner, pool: Pool) -> Pool:
    seen, exploding_word = list[str](), None
    while word := scanner.sees(_MODIFIER):
        kind = str(word.lastgroup)
        if word[0] == "d" and word.start() > scanner.end_of_last:
            drop, add = (scanner.respelt(word.start(), word.end(), new) for new in ("dl", " + d"))
            advice = _("To drop the lowest, write {first}. To add a die, write {second}.", first=drop, second=add)
            two_meanings(scanner, word.start(), advice)
        if kind in seen and kind not in ("keep", "limit"):
            scanner.slip(word.start(), _("this is given twice for the same dice."))
        if seen and _STAGES[kind] < _STAGES[seen[-1]]:
            scanner.slip(word.start(), _("write r and ! first, then what to keep or drop, and cs last."))
        seen.append(kind)
        exploding_word = word if kind == "explode" else exploding_word
        scanner.move_to(word.end())
        pool = _modified(scanner, pool, word)
    return _with_one_meaning(scanner, pool, exploding_word) if exploding_word else pool


def _faces(scanner: Scanner) -> tuple[int, ...]:
    start = scanner.at
    if scanner.sees("[0-9]"):
        sides = scanner.number("sides", MOST_SIDES, _TOO_MANY_SIDES)
        if not sides:
            scanner.slip(start, _("a die needs at least one side."))
        return DIGIT_DICE.get(sides) or tuple(range(1, sides + 1))
    if letter := scanner.take("[f%]"):
        return _FACES[letter]
    if not scanner.take("{"):
        scanner.expected(
            _("After d comes the number of sides, as in d6, or F, or faces such as {first}.", first="{0,1,2}")
        )
    faces: list[int] = []
    while not faces or scanner.take(","):
        start, first = scanner.at, scanner.number("face", signed=True)
        low, high = sorted((first, scanner.number("face", signed=True) if scanner.take(r"\.\.") else first))
        if len(faces) + high - low >= MOST_SIDES:
            scanner.slip(start, _(_TOO_MANY_SIDES, most=grouped(MOST_SIDES)))
        faces += range(low, high + 1)
    if not scanner.take("}"):
        scanner.expected(_("Faces are listed like {first} or {second}.", first="{0,0,1,2}", second="{1..66}"))
    return tuple(faces)


def _modified(scanner: Scanner, pool: Pool, word: re.Match[str]) -> Pool:
    letters, at = word[0].replace(" ", ""), word.start()
    if word.lastgroup == "keep":
        if pool.brings_dice and pool.picks:
            scanner.slip(at, _("where dice explode into more dice, keep or drop only once."))
        may_grow = pool.brings_dice and letters[0] == "k" and pool.count
        return replace(pool, picks=(*pool.picks, read_pick(scanner, word, MOST_DICE if may_grow else len(pool.kept))))
    if word.lastgroup == "count":
        success = scanner.condition("cs=")
        scanner.rename_last(cast(Purpose, f"cs{success.comparison}"))
        return replace(pool, success=success)
    if word.lastgroup == "explode":
        condition = scanner.condition("explode") if letters == "e" else Condition("=", max(pool.faces))
        _check_explosion(scanner, at, pool, condition)
        return replace(pool, explosion=Explode(condition, same_die=letters == "!!"))
    if pool.explosion and letters in ("r", "ro"):
        return replace(pool, later_reroll=Reroll(scanner.condition("reroll")))
    if pool.explosion:
        scanner.slip(at, _("write rr, min and max before the explosion, as in d6rr1!."))
    if word.lastgroup == "limit":
        limit = Limit(scanner.number("least" if letters == "min" else "most", signed=True), letters == "min")
        return replace(pool, changes=(*pool.changes, limit))
    changed = replace(pool, changes=(*pool.changes, Reroll(scanner.condition("reroll"), repeats=letters == "rr")))
    if not changed.die:
        scanner.slip(at, _("every face would be rolled again, so the roll would never end."))
    return changed


def _check_explosion(scanner: Scanner, at: int, pool: Pool, condition: Condition) -> None:
    exploding = list(filter(condition.holds, pool.die))
    if not exploding:
        scanner.slip(
            at, _("no face would explode. After e come the faces that do, as in e6; for a total, write ! > 9.")
        )
    if len(exploding) == len(pool.die):
        scanner.slip(at, _("every face would explode, so the roll would never end."))
    if min(exploding) < 0:
        scanner.slip(at, _("a face below 0 cannot explode. To take an exploding die away, write - d6!."))


def read_pick(scanner: Scanner, word: re.Match[str], there: int) -> Pick:
    """The scanner is just past the word. A bare k keeps the highest, and a bare d drops the lowest."""
    letters = word[0].replace(" ", "")
    keeps = letters[0] == "k"
    pick = Pick(keeps, letters[-1] in "kh", scanner.number_or_one("keep" if keeps else "drop", word.end()))
    holes = {"number": grouped(pick.number), "most": there}
    if not keeps and pick.number >= there:
        scanner.slip(word.start(), _("dropping {number} of {most} would leave no dice.", **holes))
    if keeps and not 1 <= pick.number <= there:
        scanner.slip(word.start(), _("you cannot keep {number} of {most}.", **holes))
    return pick


def _with_one_meaning(scanner: Scanner, pool: Pool, word: re.Match[str]) -> Pool:
    """Dice rollers differ on what an explosion makes. Where that would change the answer, it must be spelt out."""
    assert pool.explosion
    (start, end), highest, is_spelt_out = word.span(), max(pool.faces), word[0] == "e"
    touching = None if is_spelt_out else re.compile(_TOUCHING).match(scanner.text, end)
    if touching and int(touching["number"].replace(" ", "")) in pool.faces:
        total = scanner.respelt(end, touching.end(), f" {touching['comparison']} {touching['number']}")
        said = N_("For the total, write {first}. For more dice on those faces, write {second}.")
        two_meanings(scanner, start, _(said, first=total, second=scanner.respelt(start, end, "e")))
    if pool.explosion.same_die:
        return pool
    if pool.later_reroll and not is_spelt_out and not pool.picks and not pool.success:
        return replace(pool, explosion=pool.explosion._replace(same_die=True))
    if pool.later_reroll:
        advice = _("To roll any die again, write r first, as in 6d6r1e6. To roll its total again, write 6d6!!r1.")
        two_meanings(scanner, start, advice)
    if not is_spelt_out and (pool.picks or _is_above_the_faces(pool.success, highest)):
        more, same = scanner.respelt(start, end, f"e{highest}"), scanner.respelt(start, end, "!!")
        said = N_("To explode into more dice, write {first}; into the same die, {second}.")
        two_meanings(scanner, start, _(said, first=more, second=same))
    worths = map(pool.worth, filter(pool.explosion.condition.holds, pool.die))
    if not all(pick.keeps for pick in pool.picks) and not all(worths):
        scanner.slip(start, _("dice can be dropped only if every face that explodes counts for something."))
    return pool


def _is_above_the_faces(success: Condition | None, highest: int) -> bool:
    return success is not None and (success.number > highest or success == (">", highest))
