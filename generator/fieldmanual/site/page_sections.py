"""The prose of a page, cut at its headings. A page is Markdown with HTML in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape
from html.parser import HTMLParser

import yaml

_NO_SENTENCES = {"table", "script", "style", "svg", "nav", "noscript", "form"}
_MARKDOWN_HEADING = re.compile(r"^(?P<level>#{1,2}) (?P<title>.+?)(?: \{ #(?P<anchor>[\w-]+) \})?$", re.MULTILINE)
_MARKDOWN_MARKS = re.compile(r"\*\*|\]\([^)]*\)|[\[`]")


@dataclass
class Section:
    anchor: str | None
    """Empty for the top of the page, and None where no link can lead."""
    title: str = ""
    body: str = ""
    is_study: bool = False


class _Reader(HTMLParser):
    def __init__(self) -> None:
        # Entities stay as they are for now, since they keep a user's text from being read as Markdown.
        super().__init__(convert_charrefs=False)
        self.sections = [Section(None)]
        self._text = ""
        self._heading = ""
        """The tag of one that is open."""
        self._skipped: list[str] = []
        """The element that is being left out, and those of its kind that are open within it."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if self._skipped:
            self._skipped += [tag] if tag == self._skipped[0] else []
        elif tag in ("h1", "h2", "h3"):
            # One that is excluded begins no section, though its words stay with those around it.
            if (tag == "h1" or "id" in given) and "data-search-exclude" not in given:
                self.flush()
                self._heading = tag
                self.sections.append(Section("" if tag == "h1" else given["id"]))
        elif tag in _NO_SENTENCES or "data-search-exclude" in given:
            self._skipped, self._text = [tag], self._text + " "
            if "data-study" in given:
                self.flush()
                self.sections[-1].is_study = True

    def handle_endtag(self, tag: str) -> None:
        if self._skipped[-1:] == [tag]:
            self._skipped.pop()
        elif tag == self._heading:
            self.sections[-1].title, self._text, self._heading = self._text, "", ""

    def handle_data(self, data: str) -> None:
        if not self._skipped:
            self._text += data

    def handle_entityref(self, name: str) -> None:
        self.handle_data(f"&{name};")

    def handle_charref(self, name: str) -> None:
        self.handle_data(f"&#{name};")

    def flush(self) -> None:
        """Shares out the text so far among its Markdown headings."""
        done = 0
        for heading in _MARKDOWN_HEADING.finditer(self._text):
            self.sections[-1].body += self._text[done : heading.start()]
            anchor = heading["anchor"] or ("" if heading["level"] == "#" else None)
            self.sections.append(Section(anchor, heading["title"]))
            done = heading.end()
        self.sections[-1].body += self._text[done:]
        self._text = ""


def description_of(page: str) -> str:
    """From its front matter, if that has one."""
    front = yaml.safe_load(page.split("---\n")[1]) if page.startswith("---\n") else {}
    return str(front.get("description", ""))


def sections_of(page: str) -> Iterator[Section]:
    """Those that a link can lead to, in plain text."""
    reader = _Reader()
    reader.feed(page)
    reader.close()
    reader.flush()
    for section in reader.sections:
        if section.anchor is not None:
            body = " ".join(unescape(_MARKDOWN_MARKS.sub("", section.body)).split())
            yield Section(section.anchor, unescape(section.title), body, section.is_study)
