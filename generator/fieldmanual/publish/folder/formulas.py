"""What stands between {{ and }}: settings, arithmetic, `chance()`, `mean()` and the functions of game.py."""

import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache, partial

from jinja2 import TemplateSyntaxError, nodes
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from fieldmanual import rolls, words
from fieldmanual.games.key_names import nearest
from fieldmanual.language import ENGLISH, Language, _, speaking
from fieldmanual.publish.folder.code import Code
from fieldmanual.publish.folder.files import Line, Mistake
from fieldmanual.rolls import counting
from fieldmanual.rolls.expression import Sum, Test
from fieldmanual.words import listed, quoted

FORMULA = re.compile(r"""\{\{((?:"[^"]*"|“[^”]*”|'[^']*'|[^"“'}]|\}(?!\})){0,500}+)\}\}""")
"""Quoted dice may have a formula of their own within them."""
LONGEST_FORMULA, MOST_SECONDS, _MOST_PLACES = 500, 120, 12
_PLAIN_QUOTES = str.maketrans("“”‘’\xa0", "\"\"'' ")
_ALLOWED = (
    *(nodes.Output, nodes.Const, nodes.Name, nodes.Call, nodes.Keyword, nodes.Filter, nodes.Concat, nodes.CondExpr),
    *(nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod, nodes.Neg),
    *(nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not),
)
_ARITHMETIC: dict[str, Callable[[Fraction, Fraction], Fraction | int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
}
Names = Mapping[str, int | str]
_NO_NAMES: Names = {}


class Chance(Fraction):
    """It is printed as a percentage."""


def _number(value: object) -> Fraction:
    if isinstance(value, int | float | Fraction) or re.fullmatch(r"-?\d*\.\d+", str(value)):
        return Fraction(value) if isinstance(value, int) else Fraction(str(value))
    raise ValueError(f"{quoted(value)} is not a number. To join text, use ~.")


def _places(places: object) -> int:
    if not isinstance(places, int) or not 0 <= places <= _MOST_PLACES:
        raise ValueError(f"a figure has 0 to {_MOST_PLACES} decimal places.")
    return places


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(_ARITHMETIC)

    def __init__(self) -> None:
        super().__init__(optimized=False)
        self.globals.clear()
        self.filters = {
            "percent": lambda value, places=1: words.percent(_number(value), _places(places)),
            "decimal": lambda value, places=2: words.decimal(_number(value), _places(places)),
            "fraction": lambda value: str(_number(value)),
            "words": lambda value: words.number(value) if isinstance(value, int) and value > 0 else shown(value),
        }

    def call_binop(self, context: Context, operator: str, left: object, right: object) -> Fraction | int:
        """Exact, and for numbers alone. Chances that are added, or multiplied together, are still chances."""
        result = _ARITHMETIC[operator](_number(left), _number(right))
        chances = isinstance(left, Chance), isinstance(right, Chance)
        if (operator in ("+", "-") and any(chances)) or (operator in ("*", "/") and all(chances)):
            return Chance(result) if 0 <= result <= 1 else result
        return int(result) if result.denominator == 1 else result


_SANDBOX = _Sandbox()


@lru_cache(maxsize=1024)
def _compiled(source: str) -> tuple[Callable[..., object], list[str]]:
    """With the names that it uses."""
    if len(source) > LONGEST_FORMULA:
        raise ValueError(f"a formula may have {LONGEST_FORMULA} characters.")
    try:
        tree = _SANDBOX.parse(f"{{{{ {source} }}}}")
        for node in tree.find_all(nodes.Node):
            if not isinstance(node, _ALLOWED):
                raise ValueError("a formula may use only settings, numbers, + - * /, chance() and mean().")
            if isinstance(node, nodes.Filter) and node.name not in _SANDBOX.filters:
                raise ValueError(f"after | may come {listed(_SANDBOX.filters, 'or')}.")
        return _SANDBOX.compile_expression(source), [node.name for node in tree.find_all(nodes.Name)]
    except (TemplateSyntaxError, SyntaxError, RecursionError):
        raise ValueError('it cannot be read. Dice go in quotes, as in {{ chance("2d6 > 7") }}.') from None


def shown(value: object) -> str:
    if isinstance(value, Chance):
        return words.percent(value)
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, Fraction | float):
        return str(int(value)) if value == int(value) else words.decimal(value, 2)
    return "" if value is None else words.one_line(str(value))


class Formulas:
    def __init__(
        self, settings: Names, deck: Mapping[int, int], code: Code | None, language: Language = ENGLISH
    ) -> None:
        self.settings, self.deck, self.code, self._language = settings, deck, code, language
        self.dice_read: dict[str, Sum | Test] = {}
        self._seconds = 0.0

    def fill(self, text: str, line: Line, names: Names = _NO_NAMES) -> str:
        if "{{" in FORMULA.sub("", text):
            raise unclosed(line)
        return FORMULA.sub(lambda match: self.worded(match[1], line, names), text)

    def worded(self, source: str, line: Line, names: Names = _NO_NAMES) -> str:
        with speaking(self._language):
            return shown(self.value(source, line, names))

    def value(self, source: str, line: Line, names: Names = _NO_NAMES) -> object:
        source = words.one_line(source.translate(_PLAIN_QUOTES))
        known: dict[str, object] = {
            "chance": partial(self._chance, line, names),
            "mean": partial(self._mean, line, names),
            **(self.code.callables(self.settings, line) if self.code else {}),
            **self.settings,
            **names,
        }
        try:
            expression, used = _compiled(source)
            for name in (name for name in used if name not in known):
                close = nearest(name, known)
                advice = f'Did you mean "{close}"?' if close else f"Add `settings: {{{name}: 3}}` to the front matter."
                raise ValueError(f"there is no setting {quoted(name)}. {advice} To print the braces, write \\{{{{.")
            value = expression(known)
            if callable(value):
                raise ValueError('a function needs its brackets, as in {{ chance("2d6 > 7") }}.')
        except Mistake:
            raise
        except ValueError as error:
            raise line.mistake(f"in {{{{ {source[:60]} }}}}, {error}") from None
        except ZeroDivisionError:
            raise line.mistake(f"{{{{ {source[:60]} }}}} divides by zero.") from None
        except (TypeError, OverflowError):
            advice = 'Check what is in its brackets, as in {{ chance("2d6 > 7") }}.'
            raise line.mistake(f"{{{{ {source[:60]} }}}} cannot be worked out. {advice}") from None
        return value

    def dice(self, typed: str, line: Line, names: Names) -> Sum | Test:
        """Read and found to be within the limits, but not yet worked out."""
        if typed not in self.dice_read:
            try:
                self.dice_read[typed], seconds = rolls.read(typed, self.deck)
            except ValueError as error:
                named = [name for name in re.findall(r"[^\W\d]\w+", typed) if name in {*self.settings, *names}]
                advice = f" Write the name as {{{{ {named[0]} }}}}." if named else ""
                raise line.mistake(f"{error}{advice}") from None
            self._seconds += seconds
            if self._seconds > MOST_SECONDS:
                raise line.mistake(
                    f"the odds so far could take over {MOST_SECONDS} seconds. Ask for fewer, or smaller."
                )
        return self.dice_read[typed]

    def test(self, typed: str, line: Line, names: Names) -> Test:
        expression = self.dice(typed, line, names)
        if not isinstance(expression, Test):
            raise line.mistake(f'a chance needs a comparison, such as "{typed[:40]} >= 7". For an average, use mean.')
        return expression

    def total(self, typed: str, line: Line, names: Names) -> Sum:
        expression = self.dice(typed, line, names)
        if not isinstance(expression, Sum):
            raise line.mistake(f"{quoted(typed)} is a comparison, so ask for its chance and not its mean.")
        return expression

    def _chance(self, line: Line, names: Names, typed: object) -> Chance:
        return Chance(counting.chance(self.test(self.fill(str(typed), line, names), line, names), self.deck))

    def _mean(self, line: Line, names: Names, typed: object) -> Fraction:
        return counting.mean(counting.ways_of(self.total(self.fill(str(typed), line, names), line, names), self.deck))


def unclosed(line: Line) -> Mistake:
    return line.mistake("{{ is never closed. End it with }} and close its quotes; to print the braces, write \\{{.")
