"""The messages in a script or a template. Babel's own readers miss a call that stands within another, or in `${}`."""

import re
from ast import literal_eval
from collections.abc import Iterator
from typing import NamedTuple

_TEXT = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_CALL = re.compile(
    rf"(?<![\w.])(?:(?:_|N_|gettext)\(\s*(?P<only>{_TEXT})"
    rf"|(?P<kind>[np])gettext\(\s*(?P<first>{_TEXT}),\s*(?P<second>{_TEXT}))"
)
_NOTE = re.compile(r"(?://|\{#-?) (Translators: .*?)(?: -?#\})?$", re.MULTILINE)


class Call(NamedTuple):
    message: str
    plural: str = ""
    context: str = ""
    note: str = ""


def calls_in(source: str) -> Iterator[Call]:
    """A note is for the next call after it."""
    done = 0
    for call in _CALL.finditer(source):
        note, done = " ".join(_NOTE.findall(source, done, call.start())), call.end()
        if call["only"]:
            yield Call(literal_eval(call["only"]), note=note)
        elif call["kind"] == "n":
            yield Call(literal_eval(call["first"]), plural=literal_eval(call["second"]), note=note)
        else:
            yield Call(literal_eval(call["second"]), context=literal_eval(call["first"]), note=note)
