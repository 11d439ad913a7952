"""Trying designers' engines in the very Python that the site ships, which has no files and fewer modules."""

import gzip
import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NotRequired, TypedDict

from fieldmanual.game_code.trial import NOT_REPEATED, TriedEngine, line_of_game
from fieldmanual.files.cache import kept
from fieldmanual.site.engine.bundle import FOLDER, Bundle, fetch_pyodide, run_program
from fieldmanual.text.words import one_line

KEPT_AS = "trials"
_SCRIPT = Path(__file__).with_suffix(".mjs")
_PACKS = ("python_stdlib", "fieldmanual")


class _Verdict(TypedDict):
    alike: NotRequired[bool]
    error: NotRequired[str]
    line: NotRequired[int]


def try_in_the_browser(bundle: Bundle, engines: Sequence[TriedEngine]) -> None:
    packs = tuple(bundle.files[f"{FOLDER}/{name}.pack"] for name in _PACKS)
    for (source, _tried), verdict in zip(engines, _verdicts(packs, json.dumps([tried for _, tried in engines]))):
        if "error" in verdict:
            place = source.top.down(verdict["line"] - 1) if verdict["line"] else line_of_game(source)
            raise place.mistake(
                f"this fails in the browser, with {one_line(verdict['error'])[:200]}. A game has no files there, and "
                "only most of Python’s standard library. Put what it needs in this file."
            )
        if not verdict["alike"]:
            raise line_of_game(source).mistake(NOT_REPEATED)


def _verdicts(packs: tuple[bytes, ...], trials: str) -> list[_Verdict]:
    """They are kept, since most edits leave the engine alone."""
    programs = [path.read_bytes() for path in (_SCRIPT, _SCRIPT.with_name("replay.py"))]
    verdicts: list[_Verdict] = json.loads(
        kept(KEPT_AS, [*programs, *packs, trials.encode()], lambda: _run_in_pyodide(packs, trials))
    )
    return verdicts


def _run_in_pyodide(packs: tuple[bytes, ...], trials: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        for name, pack in zip(_PACKS, packs):
            Path(scratch, f"{name}.zip").write_bytes(gzip.decompress(pack))
        Path(scratch, "trials.json").write_text(trials, encoding="utf-8")
        run_program("node", str(_SCRIPT), str(fetch_pyodide()), folder=scratch)
        return Path(scratch, "verdicts.json").read_bytes()
