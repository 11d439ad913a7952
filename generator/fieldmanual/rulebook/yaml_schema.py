"""What a game's rules.yml may hold, once its templates have been filled in.

A plain string is one message for translators. A string with braces is a Jinja template, whose words go through `_`.
It has the game's `rules`, the `original` ones, and its facts. The markup is `**bold**` and `[text](#rule-id)`.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any

from jinja2 import Template

from fieldmanual.edition.key_names import nearest
from fieldmanual.files.json_types import WrongShape, read_as
from fieldmanual.graphics.art import OLIVE
from fieldmanual.rulebook.templating import environment
from fieldmanual.text.language import items, translated

_NOT_WORDS = ("id", "rule", "house", "example", "picture", "dice", "pictures", "sheet_pictures", "order", "colour")
_FLAGS = ("unused", "departs")
_CONTEXTS = {"term": "glossary", "tabs": "tab", "short": "tab", "steps": "card or poster", "foot": "card or poster"}
"""By key, for all that is under it."""
_LISTS = {"answers": "list: questions", "called": "list: names", "alike": "list: words alike"}
"""Search reads these. Each is one message, so that a language can have as many entries as it needs."""


@dataclass(frozen=True)
class RuleSource:
    id: str
    """Its anchor, for good. Its number is derived."""
    title: str
    text: str
    brief: str = ""
    """Its line on the cheat sheet."""
    ruling: str = ""
    """The reason, where it closes a gap in the original."""
    house: tuple[str, ...] = ()
    """The settings that change it, so that a change is marked."""
    example: str = ""
    """A name from the game's facts_and_examples.py."""
    answers: tuple[str, ...] = ()
    """For search: the questions that it answers, and other words for its subject."""
    unused: bool = False
    """The house rules make it void."""


@dataclass(frozen=True)
class SectionSource:
    id: str
    title: str
    rules: tuple[RuleSource, ...]


@dataclass(frozen=True)
class _Question:
    rule: str
    ask: str
    answer: str = ""


@dataclass(frozen=True)
class _Term:
    rule: str
    term: str
    means: str = ""


@dataclass(frozen=True)
class _Departure:
    rule: str
    text: str = ""
    departs: bool = False


@dataclass(frozen=True)
class _Step:
    words: str = ""
    title: str = ""
    picture: str = ""
    dice: str = ""


@dataclass(frozen=True)
class AidSource:
    steps: tuple[_Step, ...] = ()
    goal: str = ""
    foot: str = ""


@dataclass(frozen=True)
class RulebookSource:
    title: str
    order: int
    tagline: str
    pages: dict[str, str]
    sections: tuple[SectionSource, ...]
    short: str = ""
    credit: str = ""
    needs: str = ""
    colour: str = OLIVE
    premise: str = ""
    facts: tuple[str, ...] = ()
    called: tuple[str, ...] = ()
    alike: tuple[tuple[str, ...], ...] = ()
    """For search: its short names, and groups of its own words that mean the same."""
    tabs: dict[str, str] = field(default_factory=dict)
    invitations: dict[str, str] = field(default_factory=dict)
    """By page: the words of a button that leads to it."""
    page_answers: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For search, by page: the questions that it answers, beyond those in templates/search.yml."""
    minute: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()
    """An example's name for each line of `minute`."""
    card: tuple[str, ...] = ()
    player_card: AidSource = AidSource()
    one_page: AidSource = AidSource()
    """Without steps of their own, these two have `card` and `minute`."""
    timing: str = ""
    tips: tuple[str, ...] = ()
    captions: dict[str, str] = field(default_factory=dict)
    sheet_pictures: tuple[str, ...] = ()
    """An example's name for each section of the cheat sheet."""
    questions: tuple[_Question, ...] = ()
    glossary: tuple[_Term, ...] = ()
    departures: tuple[_Departure, ...] = ()


def read_source(name: str, document: object, context: Mapping[str, object]) -> RulebookSource:
    """`document` is the file as YAML reads it, and `context` the names that its templates may use."""
    rendered = _rendered(reworded(document, translated), context)
    try:
        source = read_as(RulebookSource, rendered, from_text=True)
    except WrongShape as error:
        raise ValueError(f"{name}: {error}.") from None
    _check_spelling(name, rendered, RulebookSource)
    for section in rendered["sections"]:
        for rule in section["rules"]:
            _check_spelling(name, rule, RuleSource)
    return source


def read_terms(document: Mapping[str, object], context: Mapping[str, object]) -> list[str]:
    """The glossary's, in English."""
    return [entry["term"] for entry in _rendered(document.get("glossary") or [], context)]


def reworded(source: object, reword: Callable[[str, str], str], key: str = "", context: str = "") -> object:
    """`reword` is given each text that a player reads, and its context. A text that is a template has its own calls."""
    context = _CONTEXTS.get(key, context)
    if key in (*_NOT_WORDS, *_FLAGS):
        return source
    if isinstance(source, dict) and key == "page_answers":
        return {page: reworded(asked, reword, "answers") for page, asked in source.items()}
    if isinstance(source, dict):
        return {name: reworded(value, reword, name, context) for name, value in source.items()}
    if not isinstance(source, list):
        return reword(source, context) if isinstance(source, str) and source else source
    if key not in _LISTS or any(isinstance(each, list) for each in source):
        return [reworded(each, reword, key, context) for each in source]
    plain = "; ".join(str(each) for each in source if "{" not in str(each))
    templates = [reword(each, context) for each in map(str, source) if "{" in each]
    return [*items(reword(plain, _LISTS[key]) if plain else ""), *templates]


def _check_spelling(name: str, keys: Iterable[str], kind: type[RulebookSource | RuleSource]) -> None:
    """A key that is like none of ours is left alone: a source may use one to hold YAML anchors."""
    known = [each.name for each in fields(kind)]
    for key in keys:
        if key not in known and (close := nearest(key, known)):
            raise ValueError(f'{name}: unknown key "{key}". Did you mean "{close}"?')


@lru_cache(maxsize=2048)
def _template(text: str) -> Template:
    return environment(escape=False).from_string(text)


def _rendered(source: object, context: Mapping[str, object]) -> Any:
    """Everything becomes text, as a template's result is. An `unused` that comes to nothing is false."""
    if isinstance(source, dict):
        found = {str(key): _rendered(value, context) for key, value in source.items()}
        return {key: value for key, value in found.items() if value or key != "unused"}
    if isinstance(source, list):
        return [_rendered(value, context) for value in source]
    text = "" if source is None else str(source)
    if "{" not in text:
        return text
    # Only plain spaces, since a no-break one keeps a French colon with its word.
    return re.sub(r"\s+", " ", _template(text).render(context), flags=re.ASCII).strip()
