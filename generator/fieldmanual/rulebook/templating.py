"""Jinja, set up once for pages, rules and artwork."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from markupsafe import Markup, escape

from fieldmanual.files.paths import BUILTIN, TEMPLATES
from fieldmanual.games import cards
from fieldmanual.players import intervals
from fieldmanual.rulebook import prose
from fieldmanual.text import direction, language, words
from fieldmanual.text.markup import runs_of

_ELEMENTS = {
    "strong": "<strong>{text}</strong>",
    "code": "<code>{text}</code>",
    "link": '<a href="{address}">{text}</a>',
}


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def shapes() -> dict[str, Any]:
    """Those that all games share, and then each game's own."""
    paths = [TEMPLATES / "art/shapes.yml", *sorted(BUILTIN.glob("*/shapes.yml"))]
    return {name: shape for path in paths for name, shape in read_yaml(path).items()}


def _literal(text: str) -> Markup:
    """For a page's Markdown, outside any HTML block: text that must not be read as markup."""
    return Markup(re.sub(r"[\\`*_{}\[\]#<>&\"']", lambda mark: f"&#{ord(mark[0])};", text))


def _unbroken(figure: object) -> str:
    """Keeps an interval on one line in a narrow column."""
    return str(figure).replace(" ± ", "\u00a0±\u00a0").replace("–", "–\u2060")


def dir_and_lang(text: str, within: bool = False, code: str = "") -> Markup:
    """The attributes of an element that holds a user's text. `code` is its language, if its script does not tell.

    `within` is whether the list or the like around it has any text that runs from right to left.
    """
    code = direction.language_of(text) or code
    way = ' dir="rtl"' if direction.is_right_to_left(text) else ' dir="ltr"' if within else ""
    return Markup(way + (f' lang="{code}"' if code else ""))


def _bdi(text: str, within: bool = False, markup: str = "") -> Markup:
    """A user's text, or the `markup` made from it, within a line that may run the other way."""
    way = dir_and_lang(text, within or direction.may_turn(text))
    return Markup("<bdi{}>{}</bdi>").format(way, markup or text) if way else escape(markup or text)


def slugify(text: str, separator: str) -> str:
    """The anchor that Python-Markdown would give it, which the browser does not have."""
    plain = re.sub(r"[^\w\s-]", "", unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode())
    return re.sub(rf"[{separator}\s]+", separator, plain.strip().lower())


def _outline(text: str, x: float, baseline: float, size: float, centred: bool = True, widest: float = 0) -> str:
    from fieldmanual.graphics.fonts import outline, width  # Late: the browser has no fonts, and asks for no outline.

    return outline(text, x, baseline, min(size, widest / width(text)) if widest else size, centred)


def _as_html(sentence: str) -> str:
    return "".join(
        escape(text) if kind == "text" else _ELEMENTS[kind].format(text=_as_html(text), address=escape(address))
        for kind, text, address in runs_of(sentence)
    )


def _in_html(text: str, holes: Mapping[str, object]) -> Markup:
    """A translation is never read as HTML, though it may have our own markup."""
    return Markup(language.filled(_as_html(text), holes, safe=escape))


def _html_gettext(message: str, /, **holes: object) -> Markup:
    return _in_html(language.translated(message), holes)


def _html_pgettext(context: str, message: str, /, **holes: object) -> Markup:
    return _in_html(language.translated(message, context), holes)


def _html_ngettext(singular: str, plural: str, count: int | language.Figure, /, **holes: object) -> Markup:
    return _in_html(language.plural_form(singular, plural, count), {"count": count, **holes})


IN_HTML: dict[str, Callable[..., str]] = {
    "_": _html_gettext,
    "pgettext": _html_pgettext,
    "ngettext": _html_ngettext,
    "gettext": language._,
}
"""`gettext` gives plain text, for what is not HTML or is escaped later."""
_IN_TEXT = {"_": language._, "pgettext": language.pgettext, "ngettext": language.ngettext}


def _listed(items: Iterable[object], last: str = "and") -> str:
    """Items that are HTML stay so."""
    given = list(items)
    is_html = any(isinstance(item, Markup) for item in given)
    return Markup(words.listed(map(escape, given), last)) if is_html else words.listed(given, last)


def _corner_letter(rank: str) -> str:
    """Barlow draws only Latin letters."""
    letter = cards.letter(rank).upper()
    return letter if all(ord(each) < 0x180 for each in letter) else rank.upper()


def _at_each_use(function: Callable[..., object]) -> Callable[..., object]:
    """Jinja works out a plain filter of a constant as it compiles, which would fix it in the first language."""
    return pass_context(lambda _context, *given, **named: function(*given, **named))


@cache
def environment(escape: bool = True) -> Environment:
    """Rule text is not escaped here, because it becomes data that each output escapes in its own way.

    It keeps its templates compiled, and the shapes. A build clears it first, in case they have been edited.
    """
    made = Environment(
        loader=FileSystemLoader([TEMPLATES, BUILTIN]),
        undefined=StrictUndefined,
        autoescape=escape,
        trim_blocks=escape,
        lstrip_blocks=escape,
    )
    filters: dict[str, Callable[..., object]] = {
        function.__name__: function for function in (words.percent, words.decimal, words.in_turns)
    }
    filters |= {"mean": intervals.show_mean, "share": intervals.show_share, "unbroken": _unbroken}
    filters |= {"listed": _listed, "letter": cards.letter, "corner_letter": _corner_letter}
    filters |= {"thousands": language.grouped, "slugify": slugify, "literal": _literal}
    filters |= {"dir_and_lang": dir_and_lang, "may_turn": direction.may_turn, "isolated": direction.isolated}
    filters |= {"bdi": _bdi, "plain": prose.plain, "all_text": prose.all_text}
    made.filters |= {name: _at_each_use(function) for name, function in filters.items()}
    made.globals |= {"shapes": shapes(), "outline": _outline, "language": language.spoken}
    made.globals |= IN_HTML if escape else _IN_TEXT
    return made
