"""Playing an engine's trial games again, somewhere else. It also runs in Pyodide, so it imports only what that has."""

import json
import traceback
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from fieldmanual.games.contract import CHANCE, Game
from fieldmanual.games.own_modules import CODE_FILE, run_code
from fieldmanual.games.referee import Design, moves_in
from fieldmanual.play.position_check import check_of
from fieldmanual.play.record import decode_event
from fieldmanual.play.showing import Layout, worded


class TrialGame(NamedTuple):
    players: int
    events: list[object]
    """As they are saved."""
    check: str


class Tried(NamedTuple):
    design: Design
    """With what the trial showed of the game."""
    games: list[TrialGame]


def replays_alike(design: Design, games: Sequence[TrialGame]) -> bool:
    """With the file loaded afresh, and each of the engine's functions called as a table would."""
    engine: Game[Any] = run_code(design.id, design.source, design.modules).GAME
    setup, layout = design.setup(), Layout(design.components)
    for players, events, check in games:
        state = engine.start(setup._replace(players=players))
        for data in events:
            event, actor = decode_event(engine, data), engine.to_act(state)
            if actor == CHANCE:
                engine.chance(state, Random(0))
            elif actor is None or event not in moves_in(engine, state):
                return False
            worded(event)
            state = engine.apply(state, event)
            layout.of(engine.view(state, None if actor == CHANCE else actor), players)
        if check_of(engine, state) != check:
            return False
    return True


def verdict(request: str) -> str:
    """From JSON to JSON: whether they replay `alike`, or else an `error` with its `file` and `line`, which may be 0."""
    design, games = json.loads(request)
    try:
        return json.dumps({"alike": replays_alike(Design(*design), [TrialGame(*game) for game in games])})
    except BaseException as error:
        files = [CODE_FILE, *(f"{name}.py" for name in Design(*design).modules)]
        frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename in files]
        file, line = (frames[-1].filename, frames[-1].lineno) if frames else (CODE_FILE, 0)
        return json.dumps({"error": f"{type(error).__name__}: {error}", "file": file, "line": line})
