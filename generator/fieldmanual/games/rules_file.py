"""Reading house rules as people type and save them, and writing them back."""

import codecs
import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from fieldmanual.games.house_rules import SETTINGS, HouseRules, SettingError, flatten
from fieldmanual.words import quoted

FORMAT = 1
LARGEST_FILE = 64 * 1024

_DEFAULTS = flatten(HouseRules())
_SECTIONS = {key.rpartition(".")[0] for key in _DEFAULTS} - {""}
_ASSIGNMENT = re.compile(r"""(\s*[\w.\- "']+?\s*=\s*)(.*?)(\s+#.*|\s*)""")


def load_rules(path: str | PathLike[str] | None) -> HouseRules:
    """The rules in a TOML file; None gives the original games."""
    if path is None:
        return HouseRules()
    try:
        with Path(path).open("rb") as file:
            return parse_rules(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise ValueError(f"{path}: cannot be read ({error.strerror}).") from None
    except ValueError as error:
        raise ValueError(f"{Path(path).name}: {error}") from None


def parse_rules(data: bytes) -> HouseRules:
    import tomllib  # Late: the browser reads files on one page only.

    if len(data) > LARGEST_FILE:
        raise ValueError(f"a rules file may be at most {LARGEST_FILE // 1024} KB, and this one is larger.")
    text = re.sub("\r+\n?", "\n", _decode(data)).replace("\ufeff", "").rstrip("\x1a\0")
    try:
        try:
            document = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            document = tomllib.loads("\n".join(map(_mend, text.split("\n"))))
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"not valid TOML: {error}.") from None
    except RecursionError:
        raise ValueError("not a rules file: its brackets nest too deeply.") from None
    return from_mapping(document)


def from_mapping(document: Mapping[str, Any]) -> HouseRules:
    """Rules from nested tables or dotted keys."""
    given: dict[str, Any] = {}
    for key, value in _entries(document, ""):
        if key in given:
            raise ValueError(f"{key} is given twice.")
        given[key] = _clean(key, value)
    if given.get("format", FORMAT) != FORMAT:
        raise ValueError(f"these rules are in format {given['format']}, and this release reads format {FORMAT}.")
    rules: HouseRules = _assemble(HouseRules(), "", given)
    return rules


def to_toml(rules: HouseRules) -> str:
    lines, section = [f"format = {FORMAT}"], ""
    for key, value in flatten(rules).items():
        table, _, name = key.rpartition(".")
        if table != section:
            lines += ["", f"[{table}]"]
            section = table
        note = "" if value == _DEFAULTS[key] or not table else f"  # originally {json.dumps(_DEFAULTS[key])}"
        lines.append(f"{name} = {json.dumps(value, ensure_ascii=False)}{note}")
    return "\n".join(lines) + "\n"


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise ValueError("not a text file; save it as UTF-8.")


def _mend(line: str) -> str:
    """Repairs what word processors and habit do to a line: odd spaces, curly quotes, a word left unquoted."""
    line = re.sub("[\xa0\u202f\u2009]", " ", line).replace("\u200b", "")
    if header := re.fullmatch(r"\s*\[([\w'’ \-]+)\]\s*(#.*)?", line):
        return f"[{_spelling(header[1])}]"
    parts = _ASSIGNMENT.fullmatch(line)
    if not parts:
        return line
    key, value, comment = parts.groups()
    if len(value) > 1 and value[0] in "“”„‘’" and value[-1] in "“”‘’":
        value = json.dumps(value[1:-1], ensure_ascii=False)
    elif re.fullmatch(r"[A-Za-z][\w\- ]*|0\d+", value):
        value = f'"{value}"'
    return key + value + comment


def _spelling(typed: str) -> str:
    words = re.sub("['’]", "", typed.strip().lower()).replace("defence", "defense")
    return re.sub(r"[\s\-–]+", "_", words)


def _entries(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for typed, value in table.items():
        key = prefix + _spelling(typed)
        if key in _SECTIONS:
            if not isinstance(value, Mapping):
                raise ValueError(f"{key} must be a section, written [{key}].")
            yield from _entries(value, f"{key}.")
        elif key in _DEFAULTS or key == "format":
            yield key, value
        else:
            raise ValueError(f"unknown key {quoted(typed)}. {_suggestion(key)}")


def _suggestion(key: str) -> str:
    import difflib  # Late: only mistakes need it.

    section, _, name = key.rpartition(".")

    def closeness(known: str) -> float:
        home, _, known_name = known.rpartition(".")
        return difflib.SequenceMatcher(None, name[:60], known_name).ratio() + (0.1 if home == section else 0)

    home, _, nearest = max([*_DEFAULTS, *sorted(_SECTIONS)], key=closeness).rpartition(".")
    where = "" if home == section else f" under [{home}]" if home else " at the top of the file"
    return f'Did you mean "{nearest}"{where}?'


def _clean(key: str, value: Any) -> int | str:
    if isinstance(_DEFAULTS.get(key, FORMAT), int):
        if not re.fullmatch(r"[+-]?[0-9]{1,9}(\.0*)?", str(value).strip()):
            raise SettingError(key, f"must be a whole number, not {quoted(value)}.")
        return int(float(value))
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(f"{key} must be text in quotes, not {quoted(value)}.")
    text = unicodedata.normalize("NFC", " ".join(str(value).split()))
    if key in SETTINGS:
        spelled = _spelling(unicodedata.normalize("NFKC", text)).replace("_", "").rstrip(".")
        return next((choice for choice in SETTINGS[key].choices if choice.replace("-", "") == spelled), text)
    return text.rstrip("/") + "/" if key == "site_url" and text else text


def _assemble(defaults: Any, prefix: str, given: Mapping[str, Any]) -> Any:
    values = {}
    for field in fields(defaults):
        key, default = prefix + field.name, getattr(defaults, field.name)
        values[field.name] = _assemble(default, f"{key}.", given) if is_dataclass(default) else given.get(key, default)
    return type(defaults)(**values)
