"""Checking a PO file line by line. Babel reads past a slip without a word, and loses a part of the text."""

import re

from fieldmanual.text.words import quoted

_STRING = r'"(?P<text>(?>(?:[^"\\]|\\[\\abfnrtv"])*))"'
_LINE = re.compile(rf"(?:(?P<keyword>msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\]) +)?{_STRING}")
_MAY_FOLLOW = {
    "": ("msgctxt", "msgid"),
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr[0]",),
    "msgstr": ("msgctxt", "msgid"),
    **{f"msgstr[{form}]": ("msgctxt", "msgid", f"msgstr[{form + 1}]") for form in range(10)},
}


def check_syntax(name: str, text: str) -> None:
    last, entry = "", dict[str, str]()
    first_lines: dict[tuple[object, ...], int] = {}
    for number, whole_line in enumerate(text.split("\n"), 1):
        is_obsolete = whole_line.lstrip().startswith("#~")
        line = whole_line.strip().removeprefix("#~").strip()
        if not line or (line.startswith("#") and not is_obsolete):
            last = "" if line and last.startswith("msgstr") else last
            continue
        match = _LINE.fullmatch(line)
        if not match:
            advice = 'Each text stands between two " marks, with \\" for a quote and \\\\ for a backslash within it.'
            raise ValueError(f"{name}, line {number}: {quoted(line)} is not valid in a PO file. {advice}")
        keyword = match["keyword"]
        if (keyword and keyword not in _MAY_FOLLOW[last]) or not (keyword or last):
            wanted = " or ".join(_MAY_FOLLOW[last])
            raise ValueError(f"{name}, line {number}: {quoted(line)} is out of place. {wanted} should come here.")
        if keyword in ("msgctxt", "msgid") and last != "msgctxt":
            entry = {}
        last = keyword or last
        entry[last] = entry.get(last, "") + match["text"]
        if keyword in ("msgstr", "msgstr[0]"):
            earlier = first_lines.setdefault((entry.get("msgctxt"), entry["msgid"], is_obsolete), number)
            if earlier != number:
                repeated = quoted(entry["msgid"])
                raise ValueError(f"{name}, line {number}: {repeated} is translated on line {earlier} too. Keep one.")
