"""Under `serve`, a game is solved or learned in the background, and the site is built again once it has been."""

import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from time import time

from fieldmanual.edition.game_folder import Mistake
from fieldmanual.game_code.judges import NOT_WAITING, Pending, Waiting, fingerprint, for_the_browser
from fieldmanual.loading.loaded_game import LoadedGame

QUIET_SECONDS = 2
"""Edits come in runs, and each would only stop the work on the one before."""


def _work_out(game: LoadedGame, waiting: Waiting) -> None:
    assert game.engine
    # The next build tells of a mistake.
    with suppress(Mistake):
        for_the_browser(game.engine, waiting)
        if game.awaits_games:
            from fieldmanual.game_code.matches import usual_play  # Late: few rulebooks need it.

            usual_play(game.engine, waiting)


class BackgroundFitting:
    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory()
        self.signal = Path(self._folder.name)
        """The server watches this folder."""
        self._under_way: dict[tuple[str, bool], Event] = {}
        """What stops the work on each game."""

    def catch_up(self, games: Sequence[LoadedGame]) -> None:
        """An edit that leaves an engine alone lets the work on it go on."""
        awaited = {
            (fingerprint(game.engine.tried.design), game.awaits_games): game
            for game in games
            if game.engine and _is_awaited(game)
        }
        for key in self._under_way.keys() - awaited.keys():
            self._under_way.pop(key).set()
        for key in awaited.keys() - self._under_way.keys():
            self._under_way[key] = Event()
            Thread(target=self._work, args=(awaited[key], self._under_way[key]), daemon=True).start()

    def _work(self, game: LoadedGame, give_up: Event) -> None:
        if not give_up.wait(QUIET_SECONDS):
            with suppress(Pending):
                _work_out(game, Waiting(give_up=give_up))
                (self.signal / "done").write_text(str(time()))

    def close(self) -> None:
        self.catch_up([])
        self._folder.cleanup()


def _is_awaited(game: LoadedGame) -> bool:
    try:
        with suppress(Mistake):
            if game.engine:
                for_the_browser(game.engine, NOT_WAITING)
    except Pending:
        return True
    return game.awaits_games
