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
        self._under_way: list[object] = []
        self._give_up = Event()

    def catch_up(self, games: Sequence[LoadedGame]) -> None:
        """An edit that leaves the engines alone lets the work go on."""
        awaited = list(filter(_is_awaited, games))
        wanted: list[object] = [
            (fingerprint(each.engine.tried.design), each.awaits_games) for each in awaited if each.engine
        ]
        if wanted != self._under_way:
            self._give_up.set()
            self._under_way, self._give_up = wanted, Event()
            if awaited:
                Thread(target=self._work, args=(awaited, self._give_up), daemon=True).start()

    def _work(self, games: Sequence[LoadedGame], give_up: Event) -> None:
        with suppress(Pending):
            for game in () if give_up.wait(QUIET_SECONDS) else games:
                _work_out(game, Waiting(give_up=give_up))
            if not give_up.is_set():
                (self.signal / "done").write_text(str(time()))

    def close(self) -> None:
        self._give_up.set()
        self._folder.cleanup()


def _is_awaited(game: LoadedGame) -> bool:
    try:
        with suppress(Mistake):
            if game.engine:
                for_the_browser(game.engine, NOT_WAITING)
    except Pending:
        return True
    return game.awaits_games
