"""Seeded games of a designer's own, on every core. They come back in order, so the number of cores changes nothing."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from queue import SimpleQueue

from tqdm import tqdm

from fieldmanual.game_code.judges import Pending, Waiting, fingerprint, fitted, kept, key_for, made_and_kept, task_for
from fieldmanual.game_code.process import Code
from fieldmanual.game_code.trial import TriedEngine
from fieldmanual.players.cores import core_count, shares_of
from fieldmanual.players.fitted import About, Fitted, with_open_tables
from fieldmanual.players.levels import HARD, MEDIUM
from fieldmanual.players.simulation import Match, Outcome, Scores, scored

USUAL_GAMES, GAMES_BY_ROLL_OUTS = 1000, 40


class Table:
    """One game, for one number of players. Each core has a process for game.py, and a thread here that waits for it."""

    def __init__(self, engine: TriedEngine, players: int, waiting: Waiting, stack: ExitStack) -> None:
        design = engine.tried.design
        (self._fitted,) = fitted([(engine, task_for(design, players))], waiting)
        self.about: About = Fitted.unpacked(self._fitted).about
        self._design, self._waiting = with_open_tables(design, {players: self.about}), waiting
        self._jobs, self._idle = core_count(waiting.cores), SimpleQueue[Code]()
        # The processes end first, so that no thread is left waiting.
        self._pool = stack.enter_context(ThreadPoolExecutor(self._jobs))
        self._stack, self._source, self._started = stack, engine.source, 0

    @property
    def usual_games(self) -> int:
        return GAMES_BY_ROLL_OUTS if self.about["method"] == "roll-outs" else USUAL_GAMES

    def played(self, match: Match, games: int, label: str = "") -> list[Outcome]:
        shares, waiting, outcomes = shares_of(range(games), self._jobs), self._waiting, list[Outcome]()
        judge = self._fitted if {HARD, MEDIUM} & set(match.players) else b""
        while self._started < min(self._jobs, len(shares)):
            self._idle.put(self._stack.enter_context(Code(self._design.id, self._source)))
            self._started += 1

        def play(numbers: range) -> list[Outcome]:
            code = self._idle.get()
            try:
                return code.played(self._design, judge, match, numbers)
            finally:
                self._idle.put(code)

        with tqdm(total=games, desc=label, unit="game", leave=False, delay=0.5, disable=waiting.hides_bars) as bar:
            for found in self._pool.map(play, shares):
                if waiting.give_up and waiting.give_up.is_set():
                    raise Pending
                outcomes += found
                bar.update(len(found))
        return outcomes


@contextmanager
def table_of(engine: TriedEngine, players: int, waiting: Waiting) -> Iterator[Table]:
    with ExitStack() as stack:
        yield Table(engine, players, waiting, stack)


def usual_play(engine: TriedEngine, waiting: Waiting) -> Scores:
    """What `simulate` gives for the best players at the usual table. It is kept, as the judges are."""
    players = engine.tried.design.usual_players
    key = key_for(fingerprint(engine.tried.design), "usual play", task_for(engine.tried.design, players))

    def play() -> bytes:
        if not waiting.allowed:
            raise Pending
        with table_of(engine, players, waiting) as table:
            scores = scored(table.played(Match([HARD] * players, seed=0), table.usual_games, "Playing it"))
        return json.dumps(scores).encode()

    scores: Scores = json.loads(kept(key) or made_and_kept(key, play))
    return scores
