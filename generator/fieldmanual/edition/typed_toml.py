"""TOML as people type and save it: what they plainly meant, or a message that shows the line and how to mend it."""

import json
import re
import unicodedata
from collections.abc import Collection
from typing import Any

import tomli

from fieldmanual.edition.key_names import spelling
from fieldmanual.files.decoding import decoded
from fieldmanual.text.language import _, grouped

LONGEST_LINE, DEEPEST_KEY, MOST_MENDS = 4000, 8, 300
_OPENING, _CLOSING = "\"'“”„‘’‚«»″`", "\"'“”‘’«»″`"
_QUOTED = re.compile(f"[{_OPENING}](?P<text>.*?)[{_CLOSING}] *[,;]?(?: *#[^{_CLOSING}]*)?")
_KEY = r"""[\w.\-–'’"“” \t]{1,200}"""
_HEADING = re.compile(rf"(?P<brackets>\[\[?)(?P<bracketed>{_KEY})\]*(?: *#.*)?|(?P<before_colon>{_KEY}):")
_SETTING = re.compile(f"(?P<key>{_KEY})(?::?=+|:|＝) *(?P<value>.+)")
_ODD_SPACE = re.compile("[\xa0\u202f\u2009\u3000\t]")
_REMARKS = ("#", "//", ";", "```")
_STRAIGHT_QUOTES = str.maketrans("“”„«»‘’", '"""""' + "''")


class Source:
    """`texts` are the keys whose values are free text, in which a # may be a letter like any other."""

    def __init__(self, data: bytes, texts: Collection[str]) -> None:
        try:
            text = decoded(data)
            if text.startswith("{\\rtf"):
                raise UnicodeError
        except UnicodeError:
            raise ValueError(
                _("this is not plain text in UTF-8. Open it in a text editor, and save it as UTF-8.")
            ) from None
        text = re.sub("\r+\n?|[\x85\u2028]", "\n", text).replace("\ufeff", "").rstrip("\x1a\0")
        self._lines, self._texts = [line.rstrip() for line in text.split("\n")], texts
        for at, line in enumerate(self._lines):
            if len(line) > LONGEST_LINE:
                sizes = {"typed": grouped(len(line)), "most": grouped(LONGEST_LINE)}
                raise ValueError(_("line {line} has {typed} characters, and may have {most}.", line=at + 1, **sizes))
            if re.match(rf"\s*\[*(?:[\w\- \t\"']*+\.){{{DEEPEST_KEY}}}{_KEY}[=\]]|(?:[\w\-]++\.){{200}}", line):
                raise self._complaint(at, _("a key may have at most {most} dotted parts.", most=DEEPEST_KEY))

    def _complaint(self, at: int, advice: str) -> ValueError:
        return ValueError(
            _("line {line}, `{text}`: {advice}", line=at + 1, text=_short(self._lines[at]), advice=advice)
        )

    def at_note(self, number: int, advice: str) -> ValueError:
        """With the heading of that note, if it has one."""
        headers = [at for at, line in enumerate(self._lines) if re.match(r"(?i)\s*\[+\s*notes", line)]
        return self._complaint(headers[number - 1], advice) if number <= len(headers) else ValueError(advice)

    def located(self, key: str, advice: str) -> ValueError:
        """With the last line that sets a key, if there is one."""
        section, found = "", None
        for at, line in enumerate(self._lines):
            if header := re.match(rf"\s*\[+({_KEY})", line):
                section = spelling(header[1]) + "."
                found = at if section == key + "." else found
            elif (name := re.match(f"({_KEY})[=:]", line)) and f"{key}.".startswith(f"{section}{spelling(name[1])}."):
                found = at
        return ValueError(advice) if found is None else self._complaint(found, advice)

    def document(self) -> dict[str, Any]:
        lines, sound = list(self._lines), 0
        for _mend in range(MOST_MENDS):
            # Only the rest is read again, so that many slips take no longer than one.
            at = self._first_fault(lines, sound)
            if at is None:
                break
            lines[at] = self._mended(at)
            if lines[at] == self._lines[at]:
                break
            sound = at if _parses("\n".join(lines[sound:at])) else sound
            if self._first_fault(lines, sound) == at:
                lines[at] = self._lines[at]
                break
        try:
            return tomli.loads("\n".join(lines))
        except tomli.TOMLDecodeError as error:
            raise self._explained(lines, error) from None
        except RecursionError:
            raise ValueError(_("not a rules file: its brackets nest too deeply.")) from None

    def _first_fault(self, lines: list[str], start: int) -> int | None:
        try:
            title = tomli.loads("\n".join([*lines[start:], ""])).get("title", "")
        except tomli.TOMLDecodeError as error:
            return _line_of(error, lines, start)
        except (RecursionError, ValueError):
            return None
        # Unquoted, a title such as 1066 #1 or 1_000 is valid TOML for something else.
        bare = (at for at in range(start, len(lines)) if re.match(r"\s*title\s*=\s*[^\s\"'\[{]", lines[at]))
        return None if isinstance(title, str) else next(bare, None)

    def _mended(self, at: int) -> str:
        """Repairs what word processors and habit do to a line. One that it cannot make out comes back as it was."""
        line = _ODD_SPACE.sub(" ", self._lines[at]).replace("\u200b", "").strip()
        if not line or line.startswith(_REMARKS):
            return "#"
        if heading := _HEADING.fullmatch(line):
            name = _in_quotes(spelling(heading["bracketed"] or heading["before_colon"]))
            return f"[[{name}]]" if heading["brackets"] == "[[" else f"[{name}]"
        if setting := _SETTING.fullmatch(line):
            key = spelling(setting["key"])
            return f"{_in_quotes(key)} = {self._mended_value(at, key, setting['value'])}"
        return self._lines[at]

    def _mended_value(self, at: int, key: str, value: str) -> str:
        """Free text keeps its curly quotes. Whatever is not a list, a table or a sound string becomes a string."""
        is_collection = value.startswith(("[", "{"))
        if is_collection or key not in self._texts:
            value = value.translate(_STRAIGHT_QUOTES)
        is_long_string = value.startswith(('"""', "'''"))
        is_sound_string = value[0] in "\"'" and _parses(f"a = {value}")
        if is_collection or is_long_string or is_sound_string:
            return value
        return json.dumps(self._text(at, key, value), ensure_ascii=False)

    def _text(self, at: int, key: str, value: str) -> str:
        if quoted := _QUOTED.fullmatch(value):
            return quoted["text"]
        value = value.lstrip(_OPENING) if value[0] in _OPENING else value
        if key not in self._texts:
            return unicodedata.normalize("NFKC", re.split("#|//", value)[0]).rstrip(",; " + _CLOSING)
        text, *comment = re.split(r" # +(?=[^\d ])", value, maxsplit=1)
        if re.search(r"(?:^| )#", text) or (comment and key == "text"):
            mended = f"{key} = {json.dumps(value, ensure_ascii=False)}"
            raise self._complaint(at, _("a # may start a comment. To keep it, write `{text}`.", text=_short(mended)))
        closed = text[-1:] in '"”' and sum(map(text.count, '"“”')) == 1
        return text[:-1] if closed else text

    def _explained(self, lines: list[str], error: tomli.TOMLDecodeError) -> ValueError:
        at = _line_of(error, lines, 0)
        if re.match(r'(?i)\s*\[+\s*"?notes', lines[at]):
            advice = _("start every note with [[notes]], in double brackets.")
        elif re.search("overwrite|twice|Duplicate|redefine|immutable", error.msg):
            advice = _("this is given twice; keep one, and put a section’s settings together under one heading.")
        elif re.search("Unclosed|Unterminated|Expected \"'", error.msg):
            advice = _("not valid TOML: a bracket or a quote is not closed here or just above, or a comma is missing.")
        else:
            advice = _(
                'not valid TOML. Write a setting as `sides = 8` or `title = "Our Club"`, and start a remark with #.'
            )
        return self._complaint(at, advice)


def _in_quotes(key: str) -> str:
    """Each part of a dotted key."""
    return ".".join(json.dumps(part, ensure_ascii=False) for part in key.split("."))


def _line_of(error: tomli.TOMLDecodeError, lines: list[str], start: int) -> int:
    """A quote that is never closed is reported at the end of the file."""
    at = min(start + error.lineno, len(lines)) - 1
    if error.pos < len(error.doc) or not re.search("Unterminated|Expected \"'", error.msg):
        return at
    opened = (each for each in range(at, start - 1, -1) if re.search("= *['\"]", lines[each]))
    return next((each for each in opened if not _parses(lines[each])), at)


def _parses(text: str) -> bool:
    try:
        tomli.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _short(line: str) -> str:
    shown = "".join(char if char.isprintable() else " " for char in line.strip())
    return f"{shown[:80]}…" if len(shown) > 80 else shown
