"""The games that come with Field Manual: one folder each in builtin/, whose modules are found by their names."""

import importlib
import pkgutil
from functools import cache
from importlib.util import find_spec
from types import ModuleType

_PACKAGE = "fieldmanual.builtin"


@cache
def builtin_ids() -> tuple[str, ...]:
    folders = pkgutil.iter_modules(importlib.import_module(_PACKAGE).__path__)
    return tuple(sorted(folder.name.replace("_", "-") for folder in folders))


def folder_name(game_id: str) -> str:
    """Also the heading of its section in a rules file."""
    return game_id.replace("-", "_")


def module_of(game_id: str, name: str) -> ModuleType | None:
    """None if the game does without it. A designer's game has none: its code is never imported."""
    dotted = f"{_PACKAGE}.{folder_name(game_id)}.{name}"
    return importlib.import_module(dotted) if game_id in builtin_ids() and find_spec(dotted) else None


def modules_named(name: str) -> list[ModuleType]:
    """That of each game which has one."""
    return [module for game_id in builtin_ids() if (module := module_of(game_id, name))]
