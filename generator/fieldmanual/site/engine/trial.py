"""Trying designers' engines in the very Python that the site ships, which has no files and fewer modules."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NotRequired, TypedDict

from fieldmanual.files.archives import as_zip
from fieldmanual.files.cache import cached
from fieldmanual.game_code import replay
from fieldmanual.game_code.trial import NOT_REPEATED, TriedEngine, line_of_game
from fieldmanual.site.engine.bundle import Packs
from fieldmanual.site.engine.pyodide import run_under_node
from fieldmanual.text.words import one_line

CACHED_AS = "trials"
_SCRIPT = Path(__file__).with_suffix(".mjs")


class _Verdict(TypedDict):
    alike: NotRequired[bool]
    error: NotRequired[str]
    line: NotRequired[int]


def try_in_the_browser(packs: Packs, engines: Sequence[TriedEngine]) -> None:
    if first := next(mistakes_in_the_browser(packs, engines), None):
        raise first


def mistakes_in_the_browser(packs: Packs, engines: Sequence[TriedEngine]) -> Iterator[ValueError]:
    for (source, _tried), verdict in zip(engines, _verdicts(packs, json.dumps([tried for _, tried in engines]))):
        if "error" in verdict:
            place = source.top.down(verdict["line"] - 1) if verdict["line"] else line_of_game(source)
            yield place.mistake(
                f"this fails in the browser, with {one_line(verdict['error'])[:200]}. A game has no files there, and "
                "only most of Python’s standard library. Put what it needs in this file."
            )
        elif not verdict["alike"]:
            yield line_of_game(source).mistake(NOT_REPEATED)


def _verdicts(packs: Packs, trials: str) -> list[_Verdict]:
    """They are cached, since most edits leave the engine alone."""
    files = {
        "python_stdlib.zip": as_zip(packs.python_stdlib),
        "fieldmanual.zip": as_zip(packs.fieldmanual),
        "replay.py": Path(replay.__file__).read_bytes(),
        "trials.json": trials.encode(),
    }
    inputs = [_SCRIPT.read_bytes(), *files.values()]
    verdicts: list[_Verdict] = json.loads(cached(CACHED_AS, inputs, lambda: run_under_node(_SCRIPT, files)))
    return verdicts
