"""What stands between {{ and }}: settings, arithmetic, `chance()`, `mean()` and the functions of game.py."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from time import monotonic

from jinja2 import TemplateSyntaxError, nodes
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from fieldmanual.edition.game_folder import Line, Mistake
from fieldmanual.edition.key_names import nearest
from fieldmanual.game_code.judges import Pending
from fieldmanual.game_code.process import Code
from fieldmanual.games.components import CardRow, folded
from fieldmanual.rolls.decks import GIVE_A_DECK, NoDeck
from fieldmanual.rolls.explanation import explained
from fieldmanual.rolls.expression import Question, Sum
from fieldmanual.rolls.own import NOTHING_OF_ITS_OWN
from fieldmanual.rolls.own_notation import cards_named
from fieldmanual.rolls.reading import Read, read
from fieldmanual.rolls.result import Result, worked_out
from fieldmanual.rulebook.markdown import formula_values as values
from fieldmanual.rulebook.markdown.formula_values import Number, plain
from fieldmanual.tables.working import Explanation
from fieldmanual.text import words
from fieldmanual.text.language import ENGLISH, Language, speaking
from fieldmanual.text.words import listed, quoted

# An atomic group, since Python before 3.11.5 mismatches a group that is repeated possessively.
FORMULA = re.compile(r"""\{\{((?>(?:"[^"]*"|“[^”]*”|'[^']*'|[^"“'}]|\}(?!\})){0,500}))\}\}""")
"""Quoted dice may have a formula of their own within them."""
LONGEST_FORMULA, MOST_SECONDS, DEEPEST = 500, 120, 8
"""The last is for formulas within the dice of other formulas."""
_SECONDS_A_FORMULA, _LONGEST_DICE = 0.001, 2000
_DECIMAL = "_decimal_number"
_PLAIN_QUOTES = str.maketrans("“”‘’\xa0", "\"\"'' ")
_ALLOWED = (
    *(nodes.Output, nodes.Const, nodes.Name, nodes.Call, nodes.Keyword, nodes.Filter, nodes.Concat, nodes.CondExpr),
    *(nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod, nodes.Neg),
    *(nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not),
)
Names = Mapping[str, int | str]
_NO_NAMES: Names = {}
_FROM_PLAY = ("first_player", "turns")


def _not_from_play(name: str) -> Number:
    raise ValueError(f"{name} comes from playing the game, so it cannot be on a card. Make it a setting.")


class SomeCards:
    """In a rule they make a table, and anywhere else a list of names."""

    def __init__(self, rows: Sequence[CardRow]) -> None:
        self.names, self._titles = [row["name"] for row in rows], [row["title"] for row in rows]

    def __str__(self) -> str:
        return listed(dict.fromkeys(self._titles))


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(values.ARITHMETIC)

    def __init__(self) -> None:
        super().__init__(optimized=False)
        self.globals.clear()
        self.globals[_DECIMAL] = values.decimal_number
        self.filters = values.FILTERS

    def call_binop(self, context: Context, operator: str, left: object, right: object) -> Fraction | int:
        return values.worked_out(operator, left, right)


_SANDBOX = _Sandbox()


def _as_meant(source: str) -> str:
    """Jinja would read 0.1 as a float, and apply the filter of `1 / 3 | percent` to the 3 alone."""
    text, depth, is_sum = "", 0, True
    for _line, kind, token in list(_SANDBOX.lex(f"{{{{ {source} }}}}"))[1:-1]:
        depth += (token == "(") - (token == ")")
        if depth == 0 and token in ("~", "if"):
            is_sum = False
        if depth == 0 and token == "|" and is_sum:
            text, is_sum = f"({text})", False
        text += f'{_DECIMAL}("{token}")' if kind == "float" else token
    return text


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
        return _SANDBOX.compile_expression(_as_meant(source)), [node.name for node in tree.find_all(nodes.Name)]
    except (TemplateSyntaxError, SyntaxError, RecursionError):
        raise ValueError('it cannot be read. Dice go in quotes, as in {{ chance("2d6 > 7") }}.') from None


class Formulas:
    """Nothing is worked out twice, and all that is worked out counts towards one limit of time."""

    def __init__(
        self, settings: Names, deck: Mapping[int, int], code: Code | None, language: Language = ENGLISH
    ) -> None:
        self.settings, self.deck, self.code, self._language = settings, deck, code, language
        self.own = NOTHING_OF_ITS_OWN
        self.table_of: Callable[[Sequence[str]], str] = lambda names: ""
        """The HTML of a table of those cards."""
        self.from_play: Callable[[str], Number | int] = _not_from_play
        """Raises Pending in a draft that does not wait."""
        self.dice_read: dict[str, Question] = {}
        self._values: dict[tuple[object, ...], object] = {}
        self._figures: dict[str, Number] = {}
        self._workings: dict[str, Callable[[], tuple[Fraction, Explanation]]] = {}
        self._seconds, self._depth = 0.0, 0

    def fill(self, text: str, line: Line, names: Names = _NO_NAMES) -> str:
        if "{{" in FORMULA.sub("", text):
            raise unclosed(line)
        return FORMULA.sub(lambda match: self.worded(match[1], line, names), text)

    def worded(self, source: str, line: Line, names: Names = _NO_NAMES) -> str:
        with speaking(self._language):
            value = self.value(source, line, names)
            try:
                return values.shown(value)
            except (ValueError, OverflowError):
                raise line.mistake(f"{{{{ {source.strip()[:60]} }}}} is too large to print, or no number.") from None

    def value(self, source: str, line: Line, names: Names = _NO_NAMES) -> object:
        key = (source, *names.items())
        if key not in self._values:
            self._spend(_SECONDS_A_FORMULA, line)
            self._values[key] = self._evaluated(words.one_line(source.translate(_PLAIN_QUOTES)), line, names)
        return self._values[key]

    def _evaluated(self, source: str, line: Line, names: Names) -> object:
        try:
            expression, used = _compiled(source)
            value = expression({name: self._named(name, line, names) for name in used})
            if callable(value):
                raise ValueError('a function needs its brackets, as in {{ chance("2d6 > 7") }}.')
        except Mistake:
            raise
        except Pending:
            if self._depth:
                raise
            return "…"
        except ValueError as error:
            raise line.mistake(f"in {{{{ {source[:60]} }}}}, {error}") from None
        except ZeroDivisionError:
            raise line.mistake(f"{{{{ {source[:60]} }}}} divides by zero.") from None
        except (TypeError, OverflowError, RecursionError):
            advice = 'Check what is in its brackets, as in {{ chance("2d6 > 7") }}.'
            raise line.mistake(f"{{{{ {source[:60]} }}}} cannot be worked out. {advice}") from None
        return value

    def _named(self, name: str, line: Line, names: Names) -> object:
        functions = self.code.functions if self.code else {}
        if name in names or name in self.settings:
            return values.from_setting(names[name] if name in names else self.settings[name])
        # An engine has a `chance` of its own, which must not hide ours.
        if name in ("chance", "mean"):
            return partial(self._figure, name == "chance", line, names)
        if name in functions:
            return partial(self.call, name, self.settings, line)
        if name == "count" and self.own.decks:
            return lambda typed="": sum(row["copies"] for row in self._cards(typed))
        if name == "cards" and self.own.decks:
            return lambda typed="": SomeCards(self._cards(typed))
        if name in _FROM_PLAY:
            return self.from_play(name)
        close = nearest(
            name,
            ["chance", "mean", *(["count", "cards"] if self.own.decks else []), *functions, *self.settings, *names],
        )
        advice = f'Did you mean "{close}"?' if close else f"Add `settings: {{{name}: 3}}` to the front matter."
        if name in ("count", "cards"):
            advice += " For a list of cards, put cards.csv beside the rules."
        raise ValueError(f"there is no setting {quoted(name)}. {advice} To print the braces, write \\{{{{.")

    def _cards(self, typed: object) -> Sequence[CardRow]:
        """Without a name, those of the main deck."""
        assert self.own.main_deck
        if not (name := folded(str(typed))) or name in self.own.decks:
            return self.own.decks.get(name, self.own.main_deck).rows
        with speaking(ENGLISH):
            amounts = cards_named(str(typed), self.own).amounts
        return [row for row, amount in zip(self.own.all_cards.rows, amounts) if amount]

    def call(self, name: str, on_offer: Names, line: Line, /, *given: object, **named: object) -> object:
        """A function of game.py. Its time cannot be reckoned beforehand, so it is measured."""
        assert self.code
        started = monotonic()
        result = self.code.call(
            name, on_offer, line, *map(plain, given), **{key: plain(value) for key, value in named.items()}
        )
        self._spend(monotonic() - started, line)
        return result

    def _spend(self, seconds: float, line: Line) -> None:
        self._seconds += seconds
        if self._seconds > MOST_SECONDS:
            raise line.mistake(f"the odds so far could take over {MOST_SECONDS} seconds. Ask for fewer, or smaller.")

    def _dice(self, typed: str, is_chance: bool, line: Line, names: Names) -> Read:
        """Read and found to be within the limits, but not yet worked out."""
        try:
            with speaking(ENGLISH):
                asked = read(typed, self.deck, own=self.own)
        except NoDeck as error:
            raise line.mistake(f"{error} {GIVE_A_DECK}") from None
        except ValueError as error:
            named = [name for name in re.findall(r"[^\W\d]\w+", typed) if name in {*self.settings, *names}]
            advice = f" Write the name as {{{{ {named[0]} }}}}." if named else ""
            raise line.mistake(f"{error}{advice}") from None
        if is_chance and isinstance(asked.question, Sum):
            raise line.mistake(f'a chance needs a comparison, such as "{typed[:40]} >= 7". For an average, use mean.')
        if not is_chance and not isinstance(asked.question, Sum):
            raise line.mistake(f"{quoted(typed)} either happens or does not, so ask for its chance and not its mean.")
        self._spend(asked.seconds, line)
        self.dice_read[typed] = asked.question
        return asked

    def working(
        self, typed: str, is_chance: bool, line: Line, names: Names
    ) -> Callable[[], tuple[Fraction, Explanation]]:
        """For a table, whose dice wait until every rulebook has been found sound."""
        if (key := f"{is_chance} {typed}") not in self._workings:
            self._workings[key] = cache(partial(_with_working, self._dice(typed, is_chance, line, names), line))
        return self._workings[key]

    def _figure(self, is_chance: bool, line: Line, names: Names, dice: object) -> Number:
        if self._depth == DEEPEST or len(str(dice)) > _LONGEST_DICE:
            raise line.mistake(f"formulas may be {DEEPEST} deep within dice. Does a setting name itself?")
        self._depth += 1
        try:
            typed = self.fill(str(dice), line, names)
        finally:
            self._depth -= 1
        if (key := f"{is_chance} {typed}") not in self._figures:
            asked = self._dice(typed, is_chance, line, names)
            self._figures[key] = Number.of(_result(asked, line).figure, is_chance)
        return self._figures[key]


def _result(asked: Read, line: Line) -> Result:
    """A hand with many things to count may prove too large only once it is begun."""
    try:
        with speaking(ENGLISH):
            return worked_out(asked)
    except ValueError as error:
        raise line.mistake(str(error)) from None


def _with_working(asked: Read, line: Line) -> tuple[Fraction, Explanation]:
    result = _result(asked, line)
    return result.figure, explained(asked, result)


def unclosed(line: Line) -> Mistake:
    return line.mistake("{{ is never closed. End it with }} and close its quotes; to print the braces, write \\{{.")
