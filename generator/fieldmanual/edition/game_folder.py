"""The files of a designer's folder, and the mistakes in them. Nothing outside the folder is ever read."""

import os
import posixpath
import re
import unicodedata
from collections import deque
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from fieldmanual.edition import file_names as names
from fieldmanual.edition.builtin_games import builtin_ids
from fieldmanual.edition.game_ids import game_id
from fieldmanual.files.decoding import decoded
from fieldmanual.text.language import capitalised
from fieldmanual.text.words import one_line, quoted

RULES_FILE = "rules.md"
MEGABYTE = 1024 * 1024
LARGEST_TEXT, LONGEST_ID = MEGABYTE, 60
LARGEST_WITH_PICTURES = 20 * MEGABYTE
"""For a Markdown file, which may have its pictures written out in it."""
_TAKEN = ("assets", "examples", "licences", "manual", "print", "search")
"""The site has folders of its own by these names."""
_MOST_FILES = 20_000
_NOT_WRITTEN_BY_HAND = ("node_modules", "venv", "vendor", "_site", "site-packages", "__pycache__")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f]")


class Mistake(ValueError):
    """Names the file, the line and the mend."""

    complaint = ""
    """Without the place."""


class Line(NamedTuple):
    file: str
    number: int
    """It is 0 for the whole file."""
    column: str = ""
    """In a spreadsheet, whose lines are rows."""

    @property
    def place(self) -> str:
        if self.column:
            return f"{self.file}, row {self.number}, column {self.column}"
        return f"{self.file}, line {self.number}" if self.number else self.file

    def mistake(self, complaint: str) -> Mistake:
        mistake = Mistake(f"{self.place}: {complaint}")
        mistake.complaint = complaint
        return mistake

    def down(self, lines: int) -> "Line":
        return Line(self.file, self.number + lines)


class Text(NamedTuple):
    text: str
    top: Line

    def line_at(self, place: int) -> Line:
        return self.top.down(self.text.count("\n", 0, place))


def address_of(name: str) -> str:
    """The id of a game whose folder has this name."""
    found = game_id(f"./{name}")[:LONGEST_ID].rstrip("-") or "game"
    return f"{found}-game" if found in (*_TAKEN, *builtin_ids()) else found


def title_from(folder_name: str) -> str:
    return " ".join(map(capitalised, one_line(re.sub("[-_]", " ", folder_name)).split()))[:LONGEST_ID]


def folder_of(path: Path) -> Path:
    """The game's folder, given that or its rulebook."""
    if not (names.is_markdown(path.name) and path.is_file()):
        return path
    is_in_a_project = path.parent.name.lower() in names.RULES_FOLDERS and path.parent.parent != Path.home()
    return path.parent.parent if is_in_a_project else path.parent


class Folder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        """`path` is a folder, or a Markdown file in one."""
        # Not resolved, so that a link to a folder gives the game the link's name.
        given = Path(os.path.abspath(path))  # noqa: PTH100
        self.path = folder_of(given)
        self.shown = self.path.relative_to(Path.cwd()) if self.path.is_relative_to(Path.cwd()) else self.path
        if self.path.is_file():
            raise ValueError(f"{self.shown} is not a Markdown file. Give one that ends in .md, or its folder.")
        if not self.path.is_dir():
            kind = "file" if names.is_markdown(given.name) else "folder"
            raise ValueError(f"There is no {kind} {self.shown}. `fieldmanual new NAME` starts a game.")
        self.named_file = "" if given == self.path else given.relative_to(self.path).as_posix()
        is_usual = any(kind(given.name) for kind in (names.is_readme, names.is_front_page, names.is_table_of_contents))
        says_nothing = is_usual or names.is_the_rulebook(given.name, self.path.name)
        self.name = given.stem if self.named_file and not says_nothing else self.path.name
        self.id = address_of(self.name)

    @cached_property
    def files(self) -> dict[str, int]:
        """Their sizes by name, the shallowest first, without what is hidden or lies outside."""
        found: dict[str, int] = {}
        folders, inside = deque([self.path]), self.path.resolve()
        while folders and len(found) + len(folders) < _MOST_FILES:
            # One that cannot be read is as good as absent.
            with suppress(OSError), os.scandir(folders.popleft()) as entries:
                for entry in sorted(entries, key=lambda entry: entry.name):
                    path = Path(entry)
                    if entry.name.startswith(".") or entry.name in _NOT_WRITTEN_BY_HAND:
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(path)
                    elif entry.is_file() and (not entry.is_symlink() or path.resolve().is_relative_to(inside)):
                        found[path.relative_to(self.path).as_posix()] = entry.stat().st_size
        return found

    @cached_property
    def _by_last_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name in self.files:
            found.setdefault(_folded(posixpath.basename(name)), []).append(name)
        return found

    def find(self, written: str, beside: str) -> str:
        """The file that a link in the file `beside` means; empty if there is none.

        Sites and note-taking programs each count from somewhere else, so the longest ending that fits will do.
        """
        written = written.replace("\\", "/")
        exact = posixpath.normpath(posixpath.join(posixpath.dirname(beside), written)).lstrip("/")
        if exact.startswith("../") or "\0" in exact:
            return ""
        if os.path.isfile(self.path / exact):  # noqa: PTH113  Unlike Path, it bears a name that is too long.
            return exact
        parts = _folded(exact).split("/")
        for start in range(len(parts)):
            ending = "/".join(parts[start:])
            alike = [
                name for name in self._by_last_name.get(parts[-1], ()) if f"/{_folded(name)}".endswith(f"/{ending}")
            ]
            if alike:
                same = [name for name in alike if _folded(name) == ending]
                return (same or alike)[0] if len(same or alike) == 1 else ""
        return ""

    def page_at(self, address: str, beside: str) -> str:
        """The Markdown file that a link means, even by the address of the page that a site would make of it."""
        stem = re.sub(r"(?i)\.html?$|/$", "", address)
        endings = (".md", "/index.md", "/README.md")
        tries = [address] if names.is_markdown(address) else [f"{stem}{ending}" for ending in endings]
        return next(filter(None, (self.find(each, beside) for each in tries)), "")

    def text(self, name: str, largest: int = LARGEST_TEXT) -> Text:
        top = Line(str(self.shown / name), 1)
        try:
            data = self.read(name, largest)
        except ValueError as error:
            raise ValueError(f"{self.shown}: {error}") from None
        try:
            whole = decoded(data)
        except UnicodeDecodeError as error:
            line = top.down(error.object.count(b"\n", 0, error.start))
            raise line.mistake("this is not UTF-8. Open it in a text editor, and save it as UTF-8.") from None
        # A word processor leaves a vertical tab where a line was broken.
        text = Text(unicodedata.normalize("NFC", re.sub("\r+\n|\r", "\n", whole).replace("\v", " ")), top)
        if control := _CONTROL.search(text.text):
            raise text.line_at(control.start()).mistake(
                f"there is a control character (U+{ord(control[0]):04X}). Delete it, or save it as UTF-8."
            )
        return text

    def read(self, name: str, largest: int) -> bytes:
        """`name` is counted from the folder."""
        try:
            path = (self.path / name).resolve()
            if not path.is_relative_to(self.path.resolve()):
                raise ValueError(f"{quoted(name)} is outside the game’s folder. Copy it in.")
            if not path.is_file():
                raise ValueError(f"there is no file {quoted(name)} in the game’s folder. Check its name and capitals.")
            with path.open("rb") as file:
                data = file.read(largest + 1)
        except (OSError, RuntimeError):
            raise ValueError(f"{quoted(name)} cannot be read.") from None
        if len(data) > largest:
            raise ValueError(f"{quoted(name)} may be at most {largest // MEGABYTE} MB, and is larger.")
        return data


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
