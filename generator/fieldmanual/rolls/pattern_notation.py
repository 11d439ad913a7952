"""Reading what follows `has`."""

from fieldmanual.rolls.expression import Cards, Clause
from fieldmanual.rolls.own import Named
from fieldmanual.rolls.own_notation import numbered_faces, read_named, sees_a_name
from fieldmanual.rolls.pool import Condition, Pool
from fieldmanual.rolls.scanner import Scanner
from fieldmanual.text.language import _

MOST_CLAUSES = 16
_AMOUNTS = {"": ">=", "atleast": ">=", "atmost": "<=", "exactly": "="}
_ALIKE, _IN_A_ROW = "alike|of *a *kind", "in *a *row"


def read_choices(scanner: Scanner, source: Pool | Cards) -> tuple[tuple[Clause, ...], ...]:
    choices = [[_clause(scanner, source)]]
    while joining := scanner.take("and|or"):
        if sum(map(len, choices)) == MOST_CLAUSES:
            scanner.slip(scanner.at, _("at most {most} things can be asked for at once.", most=MOST_CLAUSES))
        if joining == "or":
            choices.append([])
        choices[-1].append(_clause(scanner, source))
    return tuple(map(_ranked, choices))


def _symbols_of(source: Pool | Cards) -> tuple[str, ...]:
    return source.symbols if isinstance(source, Pool) else ()


def _clause(scanner: Scanner, source: Pool | Cards) -> Clause:
    has_names = bool(scanner.own.decks if isinstance(source, Cards) else _symbols_of(source))

    def word(pattern: str) -> str:
        """Where names may come, "Nomad" does not begin with "no"."""
        return scanner.take(rf"({pattern})(?![^\W\d])" if has_names else pattern)

    is_denied = bool(word("no"))
    if is_denied and not scanner.sees(f"[0-9]+ *({_ALIKE}|{_IN_A_ROW})"):
        return Clause("value", Condition("=", 0), _values(scanner, source))
    comparison = "<" if is_denied else _AMOUNTS[word("at *least|at *most|exactly")]
    if not scanner.sees("[0-9]") and not (has_names and sees_a_name(scanner)):
        scanner.expected(_("Write something like 3 alike, 4 in a row, 2 of 10, exactly 1 of 13 or no 15."))
    if not scanner.sees("[0-9]"):
        return Clause("value", Condition(comparison, 1), _values(scanner, source))
    start, wanted = scanner.at, Condition(comparison, scanner.number("copies"))
    if word(_ALIKE):
        scanner.rename_last("alike")
        return Clause("alike", wanted)
    if word(_IN_A_ROW):
        if _symbols_of(source):
            scanner.slip(start, _("only numbers can be in a row."))
        scanner.rename_last("row")
        return Clause("row", wanted)
    if not word("of") and not (has_names and sees_a_name(scanner)):
        scanner.expected(_("After the number comes “alike”, “in a row”, or “of” and a value, as in 2 of 10."))
    return Clause("value", wanted, _values(scanner, source))


def _values(scanner: Scanner, source: Pool | Cards) -> Condition | Named:
    if sees_a_name(scanner):
        return read_named(scanner, source)
    return numbered_faces(scanner, faces) if (faces := _symbols_of(source)) else scanner.condition("value")


def _ranked(clauses: list[Clause]) -> tuple[Clause, ...]:
    """Two sets that are asked for are of different faces: the larger means the largest, and so on down."""
    places = [at for at, each in enumerate(clauses) if each.counts == "alike" and each.wanted.comparison in (">=", "=")]
    sets = sorted((clauses[at] for at in places), key=lambda each: (each.wanted.number, each.wanted), reverse=True)
    for rank, (at, clause) in enumerate(zip(places, sets)):
        clauses[at] = clause._replace(rank=rank)
    return tuple(clauses)
