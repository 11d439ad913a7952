"""A language as a browser gets it: only the messages that each of its parts can ask for, and a stemmer for search."""

import json
from collections.abc import Container
from dataclasses import fields
from importlib.metadata import distribution
from pathlib import Path

from fieldmanual.text.language import ENGLISH, Language
from fieldmanual.translation.catalogue import TEMPLATE, current, key_for, locale_of

_OURS = "generator/fieldmanual/"
_PAGES = ("docs/assets/js/", f"{_OURS}games/sections/", f"{_OURS}language.py")
_ENGINE = tuple(_OURS + part for part in ("language.py", "words.py", "games/", "strategy/", "api/"))
_PRESS = (f"{_OURS}publish/", f"{_OURS}tables/", *(f"templates/{part}/" for part in ("art", "parts", "rules", "told")))


def _used_in(places: tuple[str, ...]) -> set[str]:
    return {key_for(each) for each in current(TEMPLATE) if any(name.startswith(places) for name, _at in each.locations)}


def _as_json(language: Language, keys: Container[str]) -> str:
    data = {field.name: getattr(language, field.name) for field in fields(language)}
    data["messages"] = {key: forms for key, forms in language.messages.items() if key in keys}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def message_files(language: Language, engine: bool, press: bool) -> dict[str, bytes]:
    """English needs none. A page's own are a script, so that they are there before any module runs."""
    if language is ENGLISH:
        return {}
    files = {"assets/messages.js": f"var catalogue = {_as_json(language, _used_in(_PAGES))};"}
    if engine:
        files["assets/messages-engine.json"] = _as_json(language, _used_in(_ENGINE))
    if press:
        files["assets/messages-press.json"] = _as_json(language, _used_in(_PRESS) - _used_in(_ENGINE))
    return {path: text.encode() for path, text in files.items()}


def stemmer(language: Language) -> bytes:
    """Snowball's, as a module. Where it has none for the language, words are compared whole."""
    folder = Path(str(distribution("sphinx").locate_file("sphinx/search/minified-js")))
    locale = locale_of(language.code.partition("-")[0])
    name = (locale.english_name or "").partition(" ")[0] if locale else ""
    own = folder / f"{name.lower()}-stemmer.js"
    if not own.is_file():
        return b"export const stem = (word) => word;\n"
    ending = f"const stemmer = new {name}Stemmer();\nexport const stem = (word) => stemmer.stemWord(word);\n"
    base = b"var " + (folder / "base-stemmer.js").read_bytes()
    return b"\n".join([base, own.read_bytes(), ending.encode()])
