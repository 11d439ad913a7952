"""A game.py, and the files beside it that it imports."""

import ast
import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fieldmanual.edition.game_folder import Folder, Line, Text
from fieldmanual.games.own_modules import CODE_FILE

MOST_MODULES = 50


class Sources(NamedTuple):
    main: Text
    others: Mapping[str, Text] = {}
    """By module."""

    @property
    def modules(self) -> dict[str, str]:
        return {name: source.text for name, source in self.others.items()}

    @property
    def all(self) -> list[Text]:
        return [self.main, *self.others.values()]

    def has(self, file: str) -> bool:
        return file == CODE_FILE or (file.endswith(".py") and file.removesuffix(".py") in self.others)

    def line(self, file: str, number: int | None) -> Line:
        """`file` is as a traceback names it."""
        return self.others.get(Path(file).stem, self.main).top.down((number or 1) - 1)

    @property
    def line_of_game(self) -> Line:
        return self.main.line_at(self.main.text.rfind("\nGAME") + 1)

    def line_of(self, thing: object) -> Line:
        """Where a function or a class is defined, or else the top of game.py."""
        code = getattr(thing, "__code__", None)
        if code is not None and self.has(code.co_filename):
            return self.line(code.co_filename, code.co_firstlineno)
        for source in self.all:
            if defined := re.search(rf"\bclass {re.escape(getattr(thing, '__name__', ''))}\b", source.text):
                return source.line_at(defined.start())
        return self.main.top


def imports_in(nodes: Iterable[ast.AST]) -> Iterator[tuple[str, int]]:
    """Each module, with its line."""
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module:
            yield node.module, node.lineno
        elif isinstance(node, ast.Import | ast.ImportFrom):
            yield from ((alias.name, node.lineno) for alias in node.names)


def sources_from(folder: Folder, name: str) -> Sources:
    """Only what is imported is read, since all of it is published."""
    main, others = folder.text(name), dict[str, Text]()
    waiting = [main]
    while waiting:
        source, nodes = waiting.pop(), list[ast.AST]()
        # What Python cannot read is told when it is run.
        with suppress(SyntaxError, RecursionError, MemoryError):
            nodes = list(ast.walk(ast.parse(source.text)))
        for module, number in imports_in(nodes):
            file = posixpath.join(posixpath.dirname(name), f"{module}.py")
            if file != name and module not in others and file in folder.files:
                if len(others) == MOST_MODULES:
                    raise source.top.down(number - 1).mistake(f"a game may import {MOST_MODULES} files of its own.")
                others[module] = folder.text(file)
                waiting.append(others[module])
    return Sources(main, others)
