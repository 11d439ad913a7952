"""A designer's game.py, within its own process. Whatever it raises is shown with its line."""

import gc
import inspect
import os
import random
import sys
import traceback
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from fractions import Fraction
from time import monotonic
from typing import TYPE_CHECKING, NoReturn

from fieldmanual.edition.game_folder import Line, Mistake
from fieldmanual.fitting.progress import Progress, Task
from fieldmanual.game_code.replay import Tried
from fieldmanual.game_code.sources import Sources
from fieldmanual.game_code.trial import tried
from fieldmanual.games.contract import Event
from fieldmanual.games.own_modules import CODE_FILE, run_code
from fieldmanual.games.referee import BadMoves, Design, Sight, refereed
from fieldmanual.text.words import one_line, quoted

if TYPE_CHECKING:
    from fieldmanual.players.levels import Player
    from fieldmanual.players.simulation import Match, Outcome

MOST_GIGABYTES = 2
_SECONDS_AT_A_TIME, _UNHURRIED = 0.2, 15
Strategy = Callable[[object, list[Event], random.Random], Event]


@dataclass(frozen=True)
class OtherValue:
    """Stands for a result that is no number or word. A formula may print it, or pass it to another function."""

    text: str
    is_true: bool
    number: int = field(compare=False)

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return self.is_true


@contextmanager
def _blamed(sources: Sources, otherwise: Line | None = None) -> Iterator[None]:
    """`otherwise` is the place of a fault that arose outside the designer's own lines."""
    try:
        yield
    except Mistake:
        raise
    except SyntaxError as error:
        raise sources.line(error.filename or "", error.lineno).mistake(
            f"Python cannot read this: {error.msg}."
        ) from None
    except BaseException as error:
        frames = ((frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__))
        lines = [sources.line(file, line) for file, line in frames if sources.has(file)]
        place = lines[-1] if lines else otherwise or sources.main.top
        if isinstance(error, BadMoves):
            raise place.mistake(str(error)) from None
        if isinstance(error, SystemExit):
            advice = 'Remove it. Code for running the file by itself goes under `if __name__ == "__main__":`.'
            raise place.mistake(f"this exits Python. {advice}") from None
        if isinstance(error, FileNotFoundError):
            advice = f"A game has no files in the browser, so put what it needs in {CODE_FILE}."
            raise place.mistake(f"this looks for the file {quoted(str(error.filename))}. {advice}") from None
        if isinstance(error, MemoryError):
            raise place.mistake(f"this needs more than {MOST_GIGABYTES} GB of memory, which is the limit.") from None
        raise place.mistake(f"{type(error).__name__}: {one_line(str(error))[:300]}") from None


@contextmanager
def _without_luck(mistake: Mistake) -> Iterator[None]:
    """Every generator of `random` draws through these two methods, but the module's own was bound to them earlier."""

    def refuse(*_: object) -> NoReturn:
        raise mistake

    luck, methods = random.getstate(), ("random", "getrandbits")
    for method in methods:
        setattr(random.Random, method, refuse)
    try:
        yield
    finally:
        for method in methods:
            delattr(random.Random, method)
    if random.getstate() != luck:
        raise mistake


class Loaded:
    def __init__(self, restart_clock: Callable[[], None]) -> None:
        self.restart_clock = restart_clock
        self._others: list[object] = []

    def load(self, game_id: str, source: Sources) -> dict[str, str]:
        self._source = source
        with _blamed(source):
            self._module = run_code(game_id, source.main.text, source.modules)
            self._functions: dict[str, Callable[..., object]] = {
                name: value
                for name, value in vars(self._module).items()
                if callable(value) and not isinstance(value, type) and not name.startswith("_")
                if str(getattr(value, "__module__", None)).partition(".")[0] == self._module.__name__
            }
        return {
            name: one_line((inspect.getdoc(each) or "").partition("\n\n")[0]) for name, each in self._functions.items()
        }

    def call(
        self, name: str, on_offer: Mapping[str, object], line: Line, given: Sequence[object], named: dict[str, object]
    ) -> object:
        function = self._functions[name]
        signature = inspect.signature(function)
        rest = list(signature.parameters)[len(given) :]
        wanted = {each: on_offer[each] for each in rest if each in on_offer} | named
        try:
            bound = signature.bind(*map(self._own, given), **{key: self._own(each) for key, each in wanted.items()})
        except TypeError as error:
            advice = "Name its arguments after the rows, the columns or the settings."
            raise line.mistake(f"{name}() in {CODE_FILE} cannot be called: {error}. {advice}") from None
        sampled = line.mistake(f"{name}() in {CODE_FILE} uses random, so its figure is not exact. Count the cases.")
        with _blamed(self._source, line), _without_luck(sampled):
            result = function(*bound.args, **bound.kwargs)
            if type(result) in (bool, int, float, str, Fraction, type(None)):
                return result
            self._others.append(result)
            return OtherValue(str(result), bool(result), len(self._others) - 1)

    def _own(self, value: object) -> object:
        return self._others[value.number] if isinstance(value, OtherValue) else value

    def tried(self, design: Design) -> Tried | None:
        engine = getattr(self._module, "GAME", None)
        with _blamed(self._source, self._source.line_of_game):
            return None if engine is None else tried(engine, self._source, design, self.restart_clock)

    def strategies(self) -> list[str] | None:
        """None if PLAYERS holds functions, but not as it should."""
        named = getattr(self._module, "PLAYERS", None)
        items = named.values() if isinstance(named, Mapping) else named if isinstance(named, Collection) else [named]
        return list(self._strategies()) or (None if any(map(inspect.isfunction, items)) else [])

    def _strategies(self) -> Mapping[str, Strategy]:
        """A PLAYERS of any other shape is the designer's own business."""
        named = getattr(self._module, "PLAYERS", None)
        is_ours = isinstance(named, Mapping) and all(isinstance(k, str) and callable(v) for k, v in named.items())
        return named if is_ours and named else {}

    def _own_player(self, name: str) -> "Player":
        strategy = self._strategies()[name]

        def choose(sight: Sight, rng: random.Random) -> Event:
            luck, move = random.getstate(), strategy(sight.view, list(sight.moves), rng)
            if random.getstate() != luck:
                raise place.mistake(f"{quoted(name)} must take its luck from the rng that it is given.")
            if move not in sight.moves:
                raise place.mistake(f"{quoted(name)} chose {move!r:.80}. It must return one of the moves it is given.")
            return move

        place = self._source.line_of(strategy)
        try:
            inspect.signature(strategy).bind("view", "moves", "rng")
        except TypeError:
            raise place.mistake(f"{quoted(name)} in PLAYERS must take three things: view, moves and rng.") from None
        return choose

    def played(self, design: Design, fitted: bytes, match: "Match", numbers: range) -> "list[Outcome]":
        """A game may take as long as it likes, so long as it keeps moving."""
        # Late, here and below: most uses of this process need none of them.
        from fieldmanual.fitting.fit import quick_judge
        from fieldmanual.players.levels import computer
        from fieldmanual.players.simulation import OWN, match_game

        engine, restarted = self._module.GAME, monotonic()

        def apply(state: object, event: Event) -> object:
            nonlocal restarted
            if monotonic() > restarted + 1:
                restarted = monotonic()
                self.restart_clock()
            return engine.apply(state, event)

        game = refereed(design, replace(engine, apply=apply))
        judge = quick_judge(game, len(match.players), fitted) if fitted else None

        def player(name: str) -> "Player":
            is_own = name.startswith(OWN)
            return self._own_player(name.removeprefix(OWN)) if is_own else computer(name, game.engine, judge)

        with _blamed(self._source, self._source.line_of(engine.legal_moves)):
            return [match_game(game, match, player, number) for number in numbers]

    def begin_fitting(self, design: Design, task: Task, is_unhurried: bool) -> None:
        from fieldmanual.fitting.fit import fit

        if is_unhurried and sys.platform != "win32":
            os.nice(_UNHURRIED)
        # Looking for garbage among a million states would take longer than making them.
        gc.set_threshold(1_000_000)
        self._fitting = fit(refereed(design, self._module.GAME), task)

    def fit_on(self) -> Progress | bytes:
        """For a moment. The result is a packed `Fitted`."""
        until = monotonic() + _SECONDS_AT_A_TIME
        with _blamed(self._source, self._source.line_of(self._module.GAME.legal_moves)):
            try:
                while (progress := next(self._fitting)) and monotonic() < until:
                    pass
            except StopIteration as end:
                return bytes(end.value.packed())
        return progress
