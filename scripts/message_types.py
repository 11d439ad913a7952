"""Writes the pages' types from the engine's messages: `python -m scripts.message_types`."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from fieldmanual.games import find_game
from fieldmanual.play import messages
from fieldmanual.play.requests import OPERATIONS
from fieldmanual.site import renderer  # noqa: F401  It adds its operation.

TARGET = Path(__file__).parents[1] / "docs/assets/js/messages.d.ts"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", object: "unknown"}
_ALIASES = ("Rules", "Move", "Action", "Fate", "TableEvent")
_MOVES = {"GambleMove": "generals-gamble", "VeteransMove": "veterans-of-war", "WarMove": "war-of-1812"}


class _Writer:
    def __init__(self) -> None:
        self.declared: dict[str, str] = {}

    def name(self, kind: Any) -> str:
        """`kind` is any annotation, which no narrower type describes."""
        origin, parts = get_origin(kind), get_args(kind)
        if is_typeddict(kind):
            return self._declare(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return self._union(parts)
        if origin in (list, Sequence) or (origin is tuple and parts[-1] is Ellipsis):
            return f"Array<{self.name(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.name, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<string, {self.name(parts[1])}>"
        return _PLAIN[kind]

    def _union(self, parts: Iterable[object]) -> str:
        return " | ".join(dict.fromkeys(map(self.name, parts)))

    def _declare(self, kind: Any) -> str:
        keys = (
            f"  {key}{'?' if key in kind.__optional_keys__ else ''}: {self.name(part)};\n"
            for key, part in get_type_hints(kind).items()
        )
        self.declared[kind.__name__] = f"{{\n{''.join(keys)}}}"
        return str(kind.__name__)

    def move(self, event: Any) -> str:
        return f"[{', '.join([json.dumps(event.__name__), *(self.name(field.type) for field in fields(event))])}]"


def declarations() -> str:
    writer = _Writer()
    for kind in filter(is_typeddict, vars(messages).values()):
        writer.name(kind)
    operations = ""
    for op, handler in OPERATIONS.items():
        hints = get_type_hints(handler)
        operations += (
            f'  "{op}": {{ request: {writer.name(hints["request"])}; reply: {writer.name(hints["return"])} }};\n'
        )
    named = {alias: writer.name(getattr(messages, alias)) for alias in _ALIASES}
    named |= {alias: " | ".join(map(writer.move, find_game(game).events)) for alias, game in _MOVES.items()}
    named |= writer.declared | {"Operations": f"{{\n{operations}}}"}
    heading = "// Generated from fieldmanual.api.messages by `python -m scripts.message_types`. Do not edit.\n"
    return heading + "".join(f"export type {name} = {body};\n" for name, body in named.items())


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
