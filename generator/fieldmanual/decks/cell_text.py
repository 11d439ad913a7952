"""The words of a cell: its emphasis, line breaks and icons."""

import re
from collections.abc import Container, Iterator, Sequence
from html import escape
from typing import NamedTuple

from markdown_it import MarkdownIt

from fieldmanual.games.components import folded
from fieldmanual.rulebook.markdown.icons import ICON_NAME, icon_tag
from fieldmanual.rulebook.markdown.syntax import emoji_named

_PARSER = MarkdownIt("zero").enable(["emphasis", "escape"])
_LINE_BREAK = re.compile(r"(?i)\n|\\n|<br ?/?>")
_BULLET = re.compile(r"^[-*] (?=\S)")


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    is_an_icon: bool = False
    """The text is then its name."""


Paragraph = list[Run]


def paragraphs_in(cell: str, icons: Container[str]) -> list[Paragraph]:
    """`icons` are their folded names."""
    lines = filter(None, map(str.strip, _LINE_BREAK.split(cell)))
    return [[each for run in _runs(_BULLET.sub("• ", line)) for each in _with_icons(run, icons)] for line in lines]


def _runs(line: str) -> Iterator[Run]:
    if not re.search(r"[*_\\]", line):
        yield Run(line)
        return
    depth = {"strong": 0, "em": 0, "": 0}
    for token in _PARSER.parseInline(line)[0].children or ():
        depth[token.tag] += token.nesting
        if token.content:
            yield Run(token.content, depth["strong"] > 0, depth["em"] > 0)


def _with_icons(run: Run, icons: Container[str]) -> Iterator[Run]:
    text, done, at = run.text, 0, 0
    while found := ICON_NAME.search(text, at):
        is_own = folded(found[1]) in icons
        stands_alone = not text[found.start() - 1 : found.start()].isalnum() and not text[found.end() :][:1].isalnum()
        emoji = "" if is_own or not stands_alone else emoji_named(found[1])
        if is_own or emoji:
            if found.start() > done:
                yield run._replace(text=text[done : found.start()])
            yield run._replace(text=emoji or found[1], is_an_icon=is_own)
            done = found.end()
        at = max(done, found.end() - 1)
    if text[done:]:
        yield run._replace(text=text[done:])


def in_words(paragraphs: Sequence[Paragraph]) -> str:
    """For search and for screen readers, with each icon by its name."""
    words = " ".join("".join(f" {run.text} " if run.is_an_icon else run.text for run in each) for each in paragraphs)
    return re.sub(r" (?=[.,)])", "", " ".join(words.split()))


def as_html(paragraphs: Sequence[Paragraph]) -> str:
    """For the reader of a rulebook's HTML. It is never published."""

    def html(run: Run) -> str:
        inner = icon_tag(run.text) if run.is_an_icon else escape(run.text)
        inner = f"<b>{inner}</b>" if run.bold else inner
        return f"<i>{inner}</i>" if run.italic else inner

    return "<br>".join("".join(map(html, paragraph)) for paragraph in paragraphs)
