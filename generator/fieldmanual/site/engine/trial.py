"""Trying designers' engines in the very Python that the site ships, which has no files and fewer modules."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NotRequired, TypedDict

from fieldmanual.files.archives import as_zip
from fieldmanual.files.cache import Store, cached
from fieldmanual.game_code import replay
from fieldmanual.game_code.replay import Tried
from fieldmanual.game_code.trial import NOT_REPEATED, TriedEngine
from fieldmanual.games.components import NO_COMPONENTS
from fieldmanual.site.engine.bundle import Packs
from fieldmanual.site.engine.pyodide import run_under_node
from fieldmanual.text.words import one_line

CACHED_AS = "trials"
_SCRIPT = Path(__file__).with_suffix(".mjs")


class _Verdict(TypedDict):
    alike: NotRequired[bool]
    error: NotRequired[str]
    file: NotRequired[str]
    line: NotRequired[int]


def try_in_the_browser(packs: Packs, engines: Sequence[TriedEngine], is_a_draft: bool = False) -> None:
    if first := next(mistakes_in_the_browser(packs, engines, is_a_draft), None):
        raise first


def mistakes_in_the_browser(
    packs: Packs, engines: Sequence[TriedEngine], is_a_draft: bool = False
) -> Iterator[ValueError]:
    for (source, *_), verdict in zip(engines, _verdicts(packs, [each.tried for each in engines], is_a_draft)):
        if "error" in verdict:
            place = source.line(verdict["file"], verdict["line"]) if verdict["line"] else source.line_of_game
            yield place.mistake(
                f"this fails in the browser, with {one_line(verdict['error'])[:200]}. A game has no files there, and "
                "only most of Python’s standard library. Put what it needs in this file."
            )
        elif not verdict["alike"]:
            yield source.line_of_game.mistake(NOT_REPEATED)


def _verdicts(packs: Packs, trials: list[Tried], is_a_draft: bool) -> list[_Verdict]:
    """They are cached, since most edits leave the engine alone. A draft is not tried again for an edit to a card."""
    files = {
        "python_stdlib.zip": as_zip(packs.python_stdlib),
        "fieldmanual.zip": as_zip(packs.fieldmanual),
        "replay.py": Path(replay.__file__).read_bytes(),
    }
    inputs = [_SCRIPT.read_bytes(), *files.values()]
    files["trials.json"] = json.dumps(trials).encode()
    if is_a_draft:
        code = json.dumps([design._replace(components=NO_COMPONENTS) for design, _games in trials]).encode()
        if passed := Store(CACHED_AS).get(key := hashlib.sha256(b"".join([*inputs, code])).hexdigest()):
            return list(json.loads(passed))
    inputs.append(files["trials.json"])
    verdicts: list[_Verdict] = json.loads(cached(CACHED_AS, inputs, lambda: run_under_node(_SCRIPT, files)))
    if is_a_draft and all(verdict.get("alike") for verdict in verdicts):
        Store(CACHED_AS).set(key, json.dumps(verdicts).encode())
    return verdicts
