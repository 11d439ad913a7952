"""Reads the files of a rulebook: the first, and then those that it lists or links to."""

import posixpath
import re
from collections.abc import Iterable, Iterator

from natsort import natsorted

from fieldmanual.edition import file_names as names
from fieldmanual.edition.game_folder import LARGEST_TEXT, LARGEST_WITH_PICTURES, MEGABYTE, Folder, Line, Text
from fieldmanual.edition.rule_files import markdown_files
from fieldmanual.graphics.lettering import unprintable
from fieldmanual.rulebook.markdown import front_matter
from fieldmanual.rulebook.markdown.blocks import Shared, read_html
from fieldmanual.rulebook.markdown.dialects import prose_of, rewritten
from fieldmanual.rulebook.markdown.document import Document
from fieldmanual.rulebook.markdown.formulas import Formulas
from fieldmanual.rulebook.markdown.keys import Value
from fieldmanual.rulebook.markdown.other_braces import SIGN_OF_OURS, OtherBraces, without_functions
from fieldmanual.rulebook.markdown.pictures import Pictures
from fieldmanual.rulebook.markdown.to_html import as_html
from fieldmanual.rulebook.prose import runs_in, without_pictures
from fieldmanual.text.words import quoted

MOST_FILES = 500
ODDS_BLOCK = re.compile(r"(?im)^[ \t>]*(```|~~~)+ *odds *$")
_TRANSLATION = re.compile(r"(?i)[._-][a-z]{2}([_-][a-z]{2,4})?")


def source_of(folder: Folder, name: str, pictures: Pictures) -> Text:
    whole = folder.text(name, LARGEST_WITH_PICTURES)
    source = Text(pictures.take_embedded(whole.text), whole.top)
    if len(source.text.encode()) > LARGEST_TEXT:
        raise ValueError(f"{whole.top.file}: its text may be at most {LARGEST_TEXT // MEGABYTE} MB, and is larger.")
    return source


def _refuse_unprintable(shown: str, source: Text) -> None:
    for letter in unprintable(shown)[:1]:
        raise source.line_at(max(source.text.find(letter), 0)).mistake(
            f"no font on this computer can print {quoted(letter)} in the PDFs. Install one that can, such as Noto."
        )


class Chapters:
    def __init__(self, folder: Folder, formulas: Formulas, shared: Shared, has_formulas: bool) -> None:
        self._folder, self._formulas, self._shared = folder, formulas, shared
        self._others = OtherBraces(folder, formulas, shared.flaws)
        self.has_formulas = has_formulas
        """The folder is one in which every {{ }} is ours."""
        self.documents: list[Document] = []
        self.texts: list[str] = []
        self._size = 0

    def add(self, name: str, body: Text) -> Document:
        prose = prose_of(body)
        self.has_formulas = self.has_formulas or bool(SIGN_OF_OURS.search(prose.text) or ODDS_BLOCK.search(body.text))
        if self.has_formulas and self._others.first_mistake:
            raise self._others.first_mistake
        if not self.has_formulas:
            prose = prose._replace(text=without_functions(prose.text))
            self._others.tell_of_blocks(Text(prose.text, body.top))
        text = rewritten(prose.text, with_braces=not self.has_formulas)
        text = text if self.has_formulas else self._others.without(Text(text, body.top))
        html = as_html(
            Text(prose._replace(text=text).whole(), body.top), self._formulas, self._shared.icons, self._shared.flaws
        )
        document = read_html(html, name, body.top, self._shared)
        blocks = [*document.blocks, *(block for note in document.footnotes.values() for block in note)]
        # The labels of a table of odds are in none of the blocks.
        labels = body.text if ODDS_BLOCK.search(body.text) else ""
        _refuse_unprintable("".join(map(without_pictures, runs_in(blocks))) + labels, body)
        self.documents.append(document)
        self.texts.append(body.text)
        self._size += len(body.text.encode())
        return document

    def filled(self, text: str, line: Line) -> str:
        """A line of the front matter."""
        _refuse_unprintable(text, Text(text, line))
        if not self.has_formulas and not SIGN_OF_OURS.search(text):
            text = self._others.without(Text(text, line)).replace(r"\{\{", "")
        return self._formulas.fill(text, line)

    def add_listed(self, listed: Iterable[Value], beside: str) -> None:
        """Those of `chapters:`, where one that is missing is a mistake."""
        for entry in listed:
            if not (name := self._folder.page_at(entry.text(), beside)):
                raise entry.line.mistake(f"there is no chapter {quoted(entry.text())} in the game’s folder.")
            if any(name == document.name for document in self.documents):
                raise entry.line.mistake(f"{quoted(entry.text())} is in the rulebook already. List it once.")
            self._add_chapter(name)

    def add_linked(self, first: Iterable[str] = ()) -> None:
        """The `first`, and every file that a link leads to. One that only a chapter links to follows that chapter."""
        waiting = list(first)
        known = {*waiting, *(document.name for document in self.documents)}
        waiting += [name for document in self.documents for name in self._new_in(document, known)]
        while waiting or (waiting := self._rest_of_its_folder(known)):
            name = waiting.pop(0)
            try:
                source = source_of(self._folder, name, self._shared.pictures)
            except ValueError as error:
                if not self.documents:
                    raise
                self._shared.flaws.add(Line(str(self._folder.shown / name), 0), f"it is left out. {error}")
                continue
            waiting[:0] = self._new_in(self._add_chapter(name, source), known)

    def _rest_of_its_folder(self, known: set[str]) -> list[str]:
        """If Rules.md links into a folder called Rules, as in Obsidian, all of that folder is the rulebook."""
        own = f"{posixpath.splitext(self.documents[0].name)[0]}/" if self.documents else "/"
        if not any(name.startswith(own) for name in known):
            return []
        rest = natsorted(name for name in markdown_files(self._folder) if name.startswith(own) and name not in known)
        known.update(rest)
        return rest

    def _add_chapter(self, name: str, source: Text | None = None) -> Document:
        source = source or source_of(self._folder, name, self._shared.pictures)
        if len(self.documents) == MOST_FILES or self._size + len(source.text.encode()) > 2 * LARGEST_TEXT:
            raise source.top.mistake(
                f"a rulebook may have {MOST_FILES} files, and {2 * LARGEST_TEXT // MEGABYTE} MB of text in all. "
                "List those that you want in its front matter, as in `chapters: [setup.md, turn.md]`."
            )
        title, body = front_matter.of_a_chapter(source)
        _refuse_unprintable(title, source)
        document = self.add(name, body)
        document.title = title
        return document

    def _new_in(self, document: Document, known: set[str]) -> Iterator[str]:
        for link in (link for link in document.links if link.file):
            name = self._folder.page_at(link.file, document.name)
            # Links from chapter to chapter could lead through all of a project's notes.
            own = posixpath.dirname(self.documents[0].name)
            is_near = document is self.documents[0] or not own or name.startswith(f"{own}/")
            if name and name not in known and is_near and self._could_be_a_chapter(name):
                known.add(name)
                yield name

    def _could_be_a_chapter(self, name: str) -> bool:
        """Not so the project's own papers, its front page, or the same rules in another language."""
        main = posixpath.splitext(self.documents[0].name)[0]
        stem = posixpath.splitext(name)[0]
        is_translation = stem.startswith(main) and _TRANSLATION.fullmatch(stem.removeprefix(main))
        is_above = f"{posixpath.dirname(main)}/".startswith(f"{posixpath.dirname(name)}/") or "/" not in name
        is_front = (names.is_readme(name) or names.is_front_page(name)) and is_above
        return not (names.is_housekeeping(name) or is_translation or is_front)
