"""The little markup that our own sentences may have: **bold**, `code` and [links](address)."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

_MARKUP = re.compile(r"\*\*(?P<strong>.+?)\*\*|`(?P<code>.+?)`|\[(?P<link>[^\]]*)\]\((?P<address>[^)]+)\)")


class Run(NamedTuple):
    kind: Literal["text", "strong", "code", "link"]
    text: str
    address: str = ""


def runs_of(sentence: str) -> Iterator[Run]:
    done = 0
    for found in _MARKUP.finditer(sentence):
        if found.start() > done:
            yield Run("text", sentence[done : found.start()])
        if found["address"]:
            yield Run("link", found["link"], found["address"])
        else:
            yield Run("strong", found["strong"]) if found["strong"] else Run("code", found["code"])
        done = found.end()
    if done < len(sentence):
        yield Run("text", sentence[done:])
