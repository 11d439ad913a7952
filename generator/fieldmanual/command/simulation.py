"""`fieldmanual simulate --game`."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from tqdm import tqdm

from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.game_code.process import Code
from fieldmanual.game_code.trial import TriedEngine
from fieldmanual.games.own_modules import CODE_FILE
from fieldmanual.loading.load import load_game
from fieldmanual.players import simulation
from fieldmanual.players.cores import core_count, shares_of
from fieldmanual.players.roll_outs import PLAYERS
from fieldmanual.players.simulation import Outcome
from fieldmanual.text.words import listed, quoted

_GAMES_AT_RANDOM, _GAMES_WITH_THOUGHT = 1000, 40


def simulate_folder(
    path: str | PathLike[str],
    players: Sequence[str] | None,
    games: int | None,
    seed: int,
    cores: int | None,
    progress: bool,
) -> dict[str, Any]:
    game = load_game(Path(path), HouseRules())
    engine = game.engine
    if engine is None:
        raise ValueError(f"{path} cannot be played yet. It needs a {CODE_FILE} with a GAME.")
    design = engine.tried.design
    players = ["random"] * max(design.fewest, min(2, design.most)) if players is None else players
    if not isinstance(players, list | tuple) or not all(str(name) in PLAYERS for name in players):
        raise ValueError(f"The players of your own game are {listed(PLAYERS)}, not {quoted(players)}.")
    if not design.fewest <= len(players) <= design.most:
        seats = design.most if design.fewest == design.most else f"{design.fewest} to {design.most}"
        raise ValueError(f"{game.rulebook.title} seats {seats}, so name a player for each seat.")
    games = games or (_GAMES_WITH_THOUGHT if "advisor" in players else _GAMES_AT_RANDOM)
    played = _played(engine, players, seed, games, core_count(cores))
    shown = tqdm(played, total=games, unit="game", leave=False, delay=0.5, disable=not progress)
    about = {"game": design.id, "title": game.rulebook.title, "players": list(players), "seed": seed}
    return about | simulation.scored(shown)


def _played(engine: TriedEngine, players: Sequence[str], seed: int, games: int, jobs: int) -> Iterator[Outcome]:
    """In order. Each job has a process of its own for game.py, and a thread here that waits for it."""
    design, shares = engine.tried.design, shares_of(range(games), jobs)
    idle: SimpleQueue[Code] = SimpleQueue()

    def play(numbers: range) -> list[Outcome]:
        code = idle.get()
        try:
            return code.played(design, players, seed, numbers)
        finally:
            idle.put(code)

    # The processes end first, so that no thread is left waiting.
    with ThreadPoolExecutor(jobs) as pool, ExitStack() as processes:
        for _ in shares[:jobs]:
            idle.put(processes.enter_context(Code(design.id, engine.source)))
        for outcomes in pool.map(play, shares):
            yield from outcomes
