"""A language as a browser gets it: only the messages that each of its parts can ask for, and a stemmer for search."""

import json
import re
from collections.abc import Callable, Container
from dataclasses import fields

from fieldmanual.files.paths import TEMPLATES
from fieldmanual.files.roles import Role, role_of
from fieldmanual.text.language import ENGLISH, Language
from fieldmanual.translation.catalogue import TEMPLATE, current, key_for, locale_of

_ALSO_ON_PAGES = re.compile(r".*/(builtin/\w+/settings|text/language)\.py")
"""A page words a pick of rules, and small numbers, without the engine."""


def _used_by(wanted: Callable[[str], bool]) -> set[str]:
    return {key_for(each) for each in current(TEMPLATE) if any(wanted(path) for path, _line in each.locations)}


def _as_json(language: Language, keys: Container[str]) -> str:
    data = {field.name: getattr(language, field.name) for field in fields(language)}
    data["messages"] = {key: forms for key, forms in language.messages.items() if key in keys}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def message_files(language: Language, engine: bool, renderer: bool) -> dict[str, bytes]:
    """English needs none. A page's own are a script, so that they are there before any module runs."""
    if language is ENGLISH:
        return {}
    of_pages = _used_by(lambda path: role_of(path) is Role.PAGE or bool(_ALSO_ON_PAGES.fullmatch(path)))
    of_engine = _used_by(lambda path: role_of(path) is Role.ENGINE)
    files = {"assets/messages.js": f"var catalogue = {_as_json(language, of_pages)};"}
    if engine:
        files["assets/messages-engine.json"] = _as_json(language, of_engine)
    if renderer:
        of_renderer = _used_by(lambda path: role_of(path) is Role.RENDERER)
        files["assets/messages-renderer.json"] = _as_json(language, of_renderer - of_engine)
    return {path: text.encode() for path, text in files.items()}


def stemmer(language: Language) -> bytes:
    """Snowball's, as a module. Where it has none for the language, words are compared whole."""
    folder = TEMPLATES / "stemmers"
    locale = locale_of(language.code.partition("-")[0])
    name = (locale.english_name or "").partition(" ")[0] if locale else ""
    own = folder / f"{name.lower()}-stemmer.js"
    if not own.is_file():
        return b"export const stem = (word) => word;\n"
    ending = f"const stemmer = new {name}Stemmer();\nexport const stem = (word) => stemmer.stemWord(word);\n"
    base = b"var " + (folder / "base-stemmer.js").read_bytes()
    return b"\n".join([base, own.read_bytes(), ending.encode()])
