"""A designer's game's judges: fitted in game.py's own process, and kept from one build to the next."""

import ast
import hashlib
import json
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from threading import Event
from time import monotonic
from typing import NamedTuple

from tqdm import tqdm

from fieldmanual.edition.game_folder import Mistake
from fieldmanual.files.cache import Store
from fieldmanual.files.paths import PACKAGE
from fieldmanual.fitting.progress import Progress, Task
from fieldmanual.game_code.process import Code
from fieldmanual.game_code.trial import TriedEngine
from fieldmanual.games.referee import Design
from fieldmanual.players.cores import core_count
from fieldmanual.players.fitted import MOST_BYTES, Fitted, groups_of_tables, tables_like

CACHED_AS, EFFORT = "judges", "FIELDMANUAL_FITTING"
_MOST_AT_HAND = 40
_at_hand: dict[str, bytes | Mistake] = {}
"""A build asks once for each language, and the cache may not be writable."""


class Pending(Exception):
    """The work has not been done, and this was not the time to wait for it."""


class Waiting(NamedTuple):
    """Whether to wait for long work, and how to do it."""

    allowed: bool = True
    shown: bool = True
    cores: int | None = None
    give_up: Event | None = None
    """For work in the background, which also leaves the cores to anything else."""

    @property
    def hides_bars(self) -> bool | None:
        """For tqdm, to which None means anywhere but on a terminal."""
        return None if self.shown else True


NOT_WAITING = Waiting(allowed=False)


def fingerprint(design: Design) -> str:
    """Of all that an engine is given. Its comments and layout count for nothing."""
    programs = [ast.unparse(ast.parse(source)) for source in (design.source, *design.modules.values())]
    facts = [
        programs,
        design.settings,
        design.fewest,
        design.most,
        design.components["cards"],
        design.components["dice"],
    ]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


@cache
def _own_fingerprint() -> str:
    files = sorted(path for name in ("fitting", "games", "players") for path in (PACKAGE / name).glob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def key_for(engine_fingerprint: str, *what: object) -> str:
    return f"{engine_fingerprint} {_own_fingerprint()} {what}"


def task_for(design: Design, players: int, may_solve: bool = True) -> Task:
    return Task(tables_like(players, design.fewest, design.most), may_solve, float(os.environ.get(EFFORT, 1)))


def kept(key: str) -> bytes:
    """Empty if it has yet to be made."""
    found = _at_hand.get(key) or Store(CACHED_AS).get(key)
    if isinstance(found, Mistake):
        raise found
    return found


def keep(key: str, made: bytes | Mistake) -> None:
    _at_hand[key] = made
    for oldest in list(_at_hand)[:-_MOST_AT_HAND]:
        _at_hand.pop(oldest, None)
    if isinstance(made, bytes):
        Store(CACHED_AS).set(key, made)


def made_and_kept(key: str, make: Callable[[], bytes]) -> bytes:
    """A mistake is remembered too, for a build that does not wait for the work."""
    try:
        keep(key, made := make())
    except Mistake as mistake:
        keep(key, mistake)
        raise
    return made


def in_words(tables: range) -> str:
    if len(tables) > 1:
        return f"{tables[0]} to {tables[-1]} players"
    return "one player" if tables.start == 1 else f"{tables.start} players"


def fitted(jobs: Sequence[tuple[TriedEngine, Task]], waiting: Waiting) -> list[bytes]:
    """Each is a packed `Fitted`. Those that have to be made are made side by side."""
    keys, stop = [key_for(fingerprint(engine.tried.design), task) for engine, task in jobs], Event()
    found = {key: kept(key) for key in keys}
    missing = {key: job for key, job in zip(keys, jobs) if not found[key]}

    def make(key: str) -> bytes:
        return made_and_kept(key, partial(_made, *missing[key], waiting, [stop, waiting.give_up or stop]))

    if missing and not waiting.allowed:
        raise Pending
    if missing:
        with ThreadPoolExecutor(core_count(waiting.cores)) as pool:
            try:
                found |= zip(missing, pool.map(make, missing))
            finally:
                stop.set()
    return [found[key] for key in keys]


def _made(engine: TriedEngine, task: Task, waiting: Waiting, stops: Sequence[Event]) -> bytes:
    design = engine.tried.design
    what, said = f"Working out {design.id} for {in_words(task.tables)}, once", set[str]()
    form, quiet_until = f"{what}: {{desc}} {{percentage:3.0f}}%", monotonic() + 2
    with (
        Code(design.id, engine.source) as code,
        tqdm(total=1, bar_format=form, leave=False, delay=1, miniters=0, disable=waiting.hides_bars) as bar,
    ):
        for reply in code.fitting(design, task, is_unhurried=bool(waiting.give_up)):
            if any(stop.is_set() for stop in stops):
                break
            if not isinstance(reply, Progress):
                return reply
            # A log gets a line for each stage, in place of the bar.
            if bar.disable and waiting.shown and reply.stage not in said and monotonic() > quiet_until:
                said.add(reply.stage)
                print(f"{what}: {reply.stage}…", file=sys.stderr, flush=True)
            bar.set_description_str(reply.stage, refresh=False)
            bar.update(min(max(reply.share, 0), 1) - bar.n)
    raise Pending


class ForTheBrowser(NamedTuple):
    judges: dict[range, bytes]
    too_large: list[range]
    """Those that are solved, though the browser gets a model."""


def for_the_browser(engine: TriedEngine, waiting: Waiting) -> ForTheBrowser:
    design = engine.tried.design
    groups = groups_of_tables(design.fewest, design.most)
    jobs, too_large = [(engine, task_for(design, each.start)) for each in groups], []
    judges = dict(zip(groups, fitted(jobs, waiting)))
    solved = [each for each in groups if "solved" in Fitted.unpacked(judges[each]).about]
    for tables in sorted(solved, key=lambda each: -len(judges[each])):
        if sum(map(len, judges.values())) > MOST_BYTES:
            (judges[tables],) = fitted([(engine, task_for(design, tables.start, may_solve=False))], waiting)
            too_large.append(tables)
    return ForTheBrowser(judges, too_large)
