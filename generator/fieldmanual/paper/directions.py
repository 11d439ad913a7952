"""Marks what runs from right to left in a piece's data, since Typst sets all text in one direction unless told."""

from typing import cast

from fieldmanual.rulebook.prose import Block, Spans, all_text, plain
from fieldmanual.text.direction import is_right_to_left, isolated

_NOT_PRINTED = ("id", "rule", "anchor", "address", "file", "svg", "qr", "main")


def _are_spans(items: list[object]) -> bool:
    return bool(items) and all(isinstance(item, dict) and "kind" in item and "text" in item for item in items)


def directed(data: object) -> object:
    """A text is isolated. Spans make one sentence together, so they and their blocks get `rtl` instead."""
    if isinstance(data, str):
        return isolated(data)
    if isinstance(data, list) and _are_spans(data):
        leftward = is_right_to_left(plain(cast(Spans, data)))
        return [span | {"rtl": leftward} for span in data]
    if isinstance(data, list):
        return list(map(directed, data))
    if not isinstance(data, dict):
        return data
    marked = {key: value if key in _NOT_PRINTED else directed(value) for key, value in data.items()}
    if data.get("kind") in ("list", "quote", "ruling", "details", "definition", "table"):
        marked["rtl"] = is_right_to_left(all_text([cast(Block, data)]))
    return marked
