"""A language, from its PO files and Babel's knowledge of it. Whatever is missing, stale or unsound stays English."""

import gettext
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from fieldmanual.files.decoding import decoded
from fieldmanual.files.paths import TEMPLATES
from fieldmanual.text.language import ENGLISH, PLURALS_LISTED, Language, key_of
from fieldmanual.text.words import quoted
from fieldmanual.translation.checks import faults_of, forms_of
from fieldmanual.translation.po_syntax import check_syntax

SHIPPED = TEMPLATES / "languages"
TEMPLATE = SHIPPED / "messages.pot"
LARGEST_FILE = 5_000_000
_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?", re.IGNORECASE | re.ASCII)


class Loaded(NamedTuple):
    language: Language
    faults: tuple[str, ...] = ()
    """A sentence for each translation that was left out as unsound."""
    untranslated: int = 0


def locale_of(code: str) -> Locale | None:
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return None


def code_for(typed: str) -> str:
    """ "pt-BR" from "pt_br", and "fr" from "French" or "français". Empty if it names no language."""
    if not typed.strip():
        return ""
    if parts := _CODE.fullmatch(typed.strip()):
        return "-".join(filter(None, (parts[1].lower(), (parts[2] or "").title(), (parts[3] or "").upper())))
    from fieldmanual.rulebook.templating import slugify  # Late: most are given by their codes.

    names = {slugify(name, "-"): code for code, name in Locale("en").languages.items() if len(code) == 2}
    names |= {slugify(name_of(code), "-"): code for code in ("en", *(path.stem for path in SHIPPED.glob("*.po")))}
    return str(names.get(slugify(typed, "-"), ""))


def name_of(code: str) -> str:
    """In the language itself, as within a sentence."""
    locale = locale_of(code)
    return str(locale.display_name or code) if locale else code


def read_catalogue(path: Path) -> Catalog:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise ValueError(f"{path.name} may be at most {LARGEST_FILE // 10**6} MB.")
        return parsed(path.name, path.read_bytes())
    except OSError as error:
        raise ValueError(f"{path}: cannot be read ({error.strerror}).") from None


def parsed(name: str, data: bytes) -> Catalog:
    """Whole, or not at all."""
    try:
        text = re.sub("\r+\n|\r", "\n", decoded(data))
    except UnicodeError:
        raise ValueError(f"{name} is not in UTF-8. Open it in a text editor, and save it as UTF-8.") from None
    check_syntax(name, text)
    try:
        return read_po(io.StringIO(text), abort_invalid=True)
    except PoFileError as error:
        raise ValueError(f"{name}, line {error.lineno + 1}: {quoted(error.line)} is not valid in a PO file.") from None
    except (ValueError, LookupError) as error:
        raise ValueError(f"{name} is not a valid PO file ({error}).") from None


@lru_cache(maxsize=8)
def _read_once(path: Path, _stamp: int) -> Catalog:
    return read_catalogue(path)


def current(path: Path) -> Catalog:
    """Shared, and so not to be changed."""
    return _read_once(path, path.stat().st_mtime_ns)


def key_for(message: Message) -> str:
    return key_of(forms_of(message.id)[0], message.context)


def _plural_forms(path: Path, catalogue: Catalog) -> str:
    try:
        forms = list(map(gettext.c2py(catalogue.plural_expr), range(PLURALS_LISTED)))
    except (ValueError, SyntaxError, ArithmeticError):
        forms = []
    if not forms or not set(forms) <= set(range(min(catalogue.num_plurals, 10))):
        raise ValueError(f"{path.name}: the Plural-Forms in its header cannot be used. Copy them from a new file.")
    return "".join(map(str, forms))


def _decimal_forms(locale: Locale, plurals: str) -> str:
    """A PO file has no rule for 1.5. It takes the form of a whole number that Unicode puts in the same class."""
    by_class = {locale.plural_form(whole): form for whole, form in reversed(list(enumerate(plurals)))}
    halves = (locale.plural_form(whole + Decimal("0.5")) for whole in range(PLURALS_LISTED))
    return "".join(by_class.get(kind, plurals[2]) for kind in halves)


def catalogues_of(code: str, folders: Sequence[Path]) -> list[Path]:
    """In the order in which they are laid over each other: ours, then a club's; fr, then fr-CA."""
    wanted = dict.fromkeys([code.partition("-")[0], code])
    places = dict.fromkeys([SHIPPED, *folders])
    return [path for each in wanted for folder in places for path in sorted(folder.glob("*.po")) if _is_for(path, each)]


def _is_for(path: Path, code: str) -> bool:
    return path.stem.replace("_", "-").lower() == code.lower()


def load(code: str, folders: Sequence[Path] = ()) -> Loaded | None:
    """None if there is no catalogue for it. The same files give the same object, so that work in it can be cached."""
    paths = catalogues_of(code, folders)
    if not paths and code.partition("-")[0] != ENGLISH.code:
        return None
    if not paths and code == ENGLISH.code:
        return Loaded(ENGLISH)
    return _loaded(code, tuple((path, path.stat().st_mtime_ns) for path in (TEMPLATE, *paths)))


@lru_cache(maxsize=32)
def _loaded(code: str, stamped: tuple[tuple[Path, int], ...]) -> Loaded:
    paths = [path for path, _stamp in stamped[1:]]
    wanted = {key_for(message): message for message in current(TEMPLATE) if message.id}
    plurals = _plural_forms(paths[0], current(paths[0])) if paths else ""
    messages: dict[str, list[str]] = {}
    faults: list[str] = []
    for path in paths:
        catalogue = current(path)
        own = _plural_forms(path, catalogue)
        for message in catalogue:
            key, forms = key_for(message), forms_of(message.string)
            # A message is found by its singular, so it is stale too if only its plural has changed.
            is_current = key in wanted and forms_of(wanted[key].id) == forms_of(message.id) and not message.fuzzy
            if not is_current or not all(map(str.strip, forms)):
                continue
            if found := faults_of(message, own, catalogue.num_plurals):
                faults.append(f"{path.name}, line {message.lineno}: {found[0]}, so the English is shown instead.")
            else:
                messages[key] = _renumbered(forms, own, plurals) if message.pluralizable else forms
    is_english = code.partition("-")[0] == ENGLISH.code
    return Loaded(_language(code, messages, plurals), tuple(faults), 0 if is_english else len(wanted) - len(messages))


def _renumbered(forms: list[str], own: str, plurals: str) -> list[str]:
    """Two files of one language may count its forms differently."""
    return [forms[int(own[max(plurals.find(str(at)), 0)])] for at in range(int(max(plurals)) + 1)]


def _language(code: str, messages: dict[str, list[str]], plurals: str) -> Language:
    locale = locale_of(code) or Locale("en")
    patterns = {"and": locale.list_patterns["standard"], "or": locale.list_patterns["or"]}

    def printable(text: str) -> str:
        """Barlow has no narrow space, and a pattern's marks of direction would upset a table."""
        return re.sub("[\u200e\u200f\u061c]", "", text).replace("\u202f", "\u00a0")

    return Language(
        code=code,
        name=name_of(code),
        messages=messages,
        plurals=plurals,
        decimal_plurals=_decimal_forms(locale, plurals) if plurals else "",
        point=get_decimal_symbol(locale),
        thousands=printable(get_group_symbol(locale)),
        percent=printable(re.sub("[#0,]+", "{0}", locale.percent_formats[None].pattern.partition(";")[0])),
        lists={kind: (each["middle"], each["2"]) for kind, each in patterns.items()},
        right_to_left=locale.text_direction == "rtl",
    )
