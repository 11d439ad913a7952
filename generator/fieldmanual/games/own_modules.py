"""Running a game.py, which may import the other Python files of its folder."""

import builtins
import sys
from collections.abc import Mapping, Sequence
from types import ModuleType

CODE_FILE = "game.py"


def run_code(game_id: str, source: str, others: Mapping[str, str] = {}) -> ModuleType:
    """`others` are sources, by module. Each game has its own, since two on one site may use the same names."""
    sources, main = {**others, "game": source}, f"game_{game_id.replace('-', '_')}"
    loaded: dict[str, ModuleType] = {}

    def load(name: str) -> ModuleType:
        if name not in loaded:
            module = loaded[name] = ModuleType(main if name == "game" else f"{main}.{name}")
            # Dataclasses look their module up.
            sys.modules[module.__name__] = module
            vars(module)["__builtins__"] = {**vars(builtins), "__import__": own_import}
            exec(compile(sources[name], f"{name}.py", "exec", dont_inherit=True), vars(module))
        return loaded[name]

    def own_import(
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if name in sources:
            return load(name)
        if level == 1 and not name:
            folder = ModuleType(main)
            vars(folder).update({each: load(each) for each in fromlist or () if each in sources})
            return folder
        return builtins.__import__(name, globals, locals, fromlist or (), level)

    return load("game")
