"""The files of a designer's folder, and the mistakes in them. Nothing outside the folder is ever read."""

import os
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from fieldmanual.edition.builtin_games import builtin_ids
from fieldmanual.edition.game_ids import game_id
from fieldmanual.files.decoding import decoded
from fieldmanual.text.language import capitalised
from fieldmanual.text.words import listed, one_line, quoted

RULES_FILE = "rules.md"
MEGABYTE = 1024 * 1024
LARGEST_TEXT, LONGEST_ID = MEGABYTE, 60
_TAKEN = ("assets", "content", "examples", "licences", "manual", "notices", "print", "scheme", "search")
_CONTROL = re.compile("[\0-\x08\x0b\x0e-\x1f\x7f-\x9f]")


class Mistake(ValueError):
    """Names the file, the line and the mend."""


class Line(NamedTuple):
    file: str
    number: int

    def mistake(self, complaint: str) -> Mistake:
        return Mistake(f"{self.file}, line {self.number}: {complaint}")

    def down(self, lines: int) -> "Line":
        return Line(self.file, self.number + lines)


class Text(NamedTuple):
    text: str
    top: Line

    def line_at(self, place: int) -> Line:
        return self.top.down(self.text.count("\n", 0, place))


def checked_id(path: Path) -> str:
    """The id that a folder of this name has."""
    found = game_id(str(path))
    if not 1 <= len(found) <= LONGEST_ID:
        raise ValueError(
            f"{path.name}: a folder’s name is the game’s address, so it needs 1 to {LONGEST_ID} Latin letters or "
            "digits. Rename it; the title can be anything."
        )
    if found in (*_TAKEN, *builtin_ids()):
        raise ValueError(f"{path.name}: the site has its own use for the name {quoted(found)}. Rename the folder.")
    return found


def title_from(folder_name: str) -> str:
    return " ".join(map(capitalised, one_line(re.sub("[-_]", " ", folder_name)).split()))[:LONGEST_ID]


class Folder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        # Not resolved, so that a link to a folder gives the game the link's name.
        self.path = Path(os.path.abspath(path))  # noqa: PTH100
        self._shown = self.path.relative_to(Path.cwd()) if self.path.is_relative_to(Path.cwd()) else self.path
        if self.path.is_file():
            raise ValueError(f"{self._shown} is a file. Give the folder that it is in.")
        if not self.path.is_dir():
            raise ValueError(f"There is no folder {self._shown}. `fieldmanual new NAME` makes one.")
        self.id = checked_id(self.path)

    def rules(self) -> Text:
        try:
            entries = sorted(self.path.iterdir())
        except OSError as error:
            raise ValueError(f"{self._shown} cannot be read ({error.strerror}).") from None
        found = [each.name for each in entries if each.suffix.lower() in (".md", ".markdown") and each.name[0] != "."]
        named = [name for name in found if name.lower() == RULES_FILE] or found
        if not named:
            raise ValueError(f"{self._shown} has no {RULES_FILE}. Write the rules in a file of that name.")
        if len(named) > 1:
            raise ValueError(f"{self._shown} has {listed(named[:9])}. Rename the one with the rules to {RULES_FILE}.")
        return self.text(named[0])

    def text(self, name: str) -> Text:
        top = Line(str(self._shown / name), 1)
        try:
            data = self.read(name, LARGEST_TEXT)
        except ValueError as error:
            raise ValueError(f"{self._shown}: {error}") from None
        try:
            whole = decoded(data)
        except UnicodeDecodeError as error:
            line = top.down(error.object.count(b"\n", 0, error.start))
            raise line.mistake("this is not UTF-8. Open it in a text editor, and save it as UTF-8.") from None
        text = Text(unicodedata.normalize("NFC", re.sub("\r+\n|\r", "\n", whole)), top)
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
