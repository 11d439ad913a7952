"""Trying a designer's engine in a few random games, so that its faults show now and not at the table."""

import ast
import json
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import is_dataclass
from itertools import islice
from random import Random
from typing import Any, NamedTuple, TypeVar, get_type_hints

from fieldmanual.edition.game_folder import Mistake
from fieldmanual.game_code.replay import TrialGame, Tried, replays_alike
from fieldmanual.game_code.shown_cards import shown_cards
from fieldmanual.game_code.sources import Sources, imports_in
from fieldmanual.games.contract import CHANCE, Event, Game, Setup
from fieldmanual.games.own_modules import CODE_FILE
from fieldmanual.games.referee import MOST_MOVES, WHAT_AN_EVENT_HOLDS, BadMoves, Design, moves_in
from fieldmanual.play.card_spots import CardSpots
from fieldmanual.play.position_check import check_of
from fieldmanual.play.record import decode_event, encode_event
from fieldmanual.play.showing import Layout, worded
from fieldmanual.text.words import quoted

_MOST_GAMES, _STEPS_A_TABLE, _MOST_KEYS = 30, 600, 2
_REPEATS_AFTER_LUCK = 30
_ONLY_IN_CHANCE = "Luck belongs in chance, from the rng that it is given, or a saved game would reopen as another."
NOT_REPEATED = (
    "the same moves did not give the same game a second time. Nothing in an engine may depend on random, the clock, "
    f"a file, a global that changes, or the order of a set. {_ONLY_IN_CHANCE}"
)
_Result = TypeVar("_Result")


class TriedEngine(NamedTuple):
    source: Sources
    tried: Tried
    strategies: Sequence[str] | None = ()
    """The names in its PLAYERS. None if that is wrongly written."""


def tried(engine: object, source: Sources, design: Design, restart_clock: Callable[[], None]) -> Tried:
    """Each number of players gets the whole time limit."""
    if not isinstance(engine, Game):
        raise source.line_of_game.mistake("GAME must be a fieldmanual.games.contract.Game.")
    _check_imports(source)
    trial, games = _Trial(source, engine, design), []
    own = design.setup()
    setups = [own._replace(players=players) for players in range(design.fewest, design.most + 1)]
    for setup in setups:
        restart_clock()
        played = list(trial.play(setup))
        # The smallest and the largest table stand for the rest.
        games += played if setup in (setups[0], setups[-1]) else []
    restart_clock()
    if not replays_alike(design, games):
        raise source.line_of_game.mistake(NOT_REPEATED)
    restart_clock()
    _check_secrets(engine, source, setups)
    kinds = [kind for kind in engine.events if kind in trial.moves]
    simple = len(kinds) <= _MOST_KEYS and not any(get_type_hints(kind) for kind in kinds)
    keys = tuple(kind.__name__ for kind in kinds) if simple else ()
    return Tried(design._replace(secrets=trial.secrets, sides=trial.highest_die, keys=keys, zones=trial.zones), games)


def _check_secrets(engine: Game[Any], source: Sources, setups: list[Setup]) -> None:
    face_up = {engine.face_up} if isinstance(engine.face_up, str) else set(engine.face_up)
    found = [shown_cards(engine, setup) for setup in setups]
    in_a_pile = set().union(*(each.in_a_pile for each in found))
    # A row that happens to be as long as one table has seats is not a row for each seat.
    for_each_seat = set.intersection(*[each.for_each_seat for each in found[setups[0].players == 1 :]] or [set()])
    for field in sorted(in_a_pile | for_each_seat):
        if not face_up & {field, *field.split(".")}:
            name = field.partition(".")[0] or "the view"
            raise source.line_of(engine.view).mistake(
                f"view shows everyone the shuffled cards in {quoted(field or name)}. Put None in place of each "
                f'secret, for an onlooker too. If they are meant to be seen, add face_up=("{name}",) to GAME.'
            )


def _check_imports(sources: Sources) -> None:
    """Those that happen as soon as game.py is loaded."""
    loaded = [sources.main]
    for source in loaded:
        for module, number in imports_in(ast.parse(source.text).body):
            ours = module in ("fieldmanual", "game") or f"{module}.".startswith("fieldmanual.games.")
            if module in sources.others:
                loaded += [] if sources.others[module] in loaded else [sources.others[module]]
            elif not ours and module.partition(".")[0] not in sys.stdlib_module_names:
                raise source.top.down(number - 1).mistake(
                    f"a game runs in the browser, which has no {module}. If only a table needs it, import it within "
                    f"that table’s function in {CODE_FILE}."
                )


class _Trial:
    def __init__(self, source: Sources, engine: Game[Any], design: Design) -> None:
        self._source, self._engine, self._layout = source, engine, Layout(design.components)
        self.moves: set[type[Event]] = set()
        self.zones: dict[str, list[str]] = {}
        self.secrets, self.highest_die = False, 0 if self._layout.faces else 6

    def _fault(self, thing: object, complaint: str) -> Mistake:
        return self._source.line_of(thing).mistake(complaint)

    def _repeated(self, name: str, call: Callable[[], _Result]) -> _Result:
        """`name` is that of the engine's function. One that has used `random` gets many chances to show it."""
        luck = random.getstate()
        result = call()
        if any(call() != result for _ in range(1 if random.getstate() == luck else _REPEATS_AFTER_LUCK)):
            if name == "chance":
                raise self._fault(self._engine.chance, "chance must take all its luck from the rng that it is given.")
            complaint = f"{name} gave two different answers to the same question. {_ONLY_IN_CHANCE}"
            raise self._fault(getattr(self._engine, name), complaint)
        return result

    def play(self, setup: Setup) -> Iterator[TrialGame]:
        engine, steps = self._engine, 0
        for number in range(_MOST_GAMES):
            rng, state, events = Random(number), self._repeated("start", lambda: engine.start(setup)), list[object]()
            self._look_at(state, setup)
            while (actor := self._actor(state, setup)) is not None and steps < _STEPS_A_TABLE:
                event = self._rolled(state, rng) if actor == CHANCE else self._chosen(state, actor, setup, rng)
                state = self._applied(state, event)
                self._look_at(state, setup)
                events.append(json.loads(json.dumps(encode_event(event))))
                steps += 1
            self._check_winners(state, setup)
            yield TrialGame(setup.players, events, check_of(engine, state))
            if actor is not None:
                return

    def _actor(self, state: object, setup: Setup) -> int | None:
        actor = self._repeated("to_act", lambda: self._engine.to_act(state))
        if actor not in (None, CHANCE, *range(setup.players)):
            seats = f"a seat from 0 to {setup.players - 1}, CHANCE, or None once the game is over"
            raise self._fault(self._engine.to_act, f"to_act gave {actor!r}. It must give {seats}.")
        return actor

    def _check_winners(self, state: object, setup: Setup) -> None:
        winners = self._engine.winners(state)
        if not isinstance(winners, tuple | list) or not set(winners) <= set(range(setup.players)):
            raise self._fault(self._engine.winners, f"winners gave {winners!r}. It must give seats, such as (0,).")
        self._repeated("winners", lambda: self._engine.winners(state))

    def _rolled(self, state: object, rng: Random) -> Event:
        seed = rng.random()
        self._check_event(self._engine.chance(state, Random(seed)), self._engine.chance)
        return self._repeated("chance", lambda: self._engine.chance(state, Random(seed)))

    def _chosen(self, state: object, actor: int, setup: Setup, rng: Random) -> Event:
        lister = self._engine.legal_moves
        # Every kind is looked at before any is hashed, so that a fault is blamed on its class.
        for move in {type(each): each for each in islice(lister(state), MOST_MOVES)}.values():
            self._check_event(move, lister)
        try:
            moves = moves_in(self._engine, state)
        except BadMoves as error:
            raise self._fault(lister, str(error)) from None
        self._repeated("legal_moves", lambda: set(moves_in(self._engine, state)))
        self.moves |= set(map(type, moves))
        if self._layout.cards:
            spots = CardSpots(
                self._layout.cards, *self._layout.of(self._engine.view(state, actor), setup.players), actor
            )
            for move in moves:
                spots.narrow(self.zones, move)
        move = rng.choice(moves)
        self._check_event(move, lister)
        return move

    def _check_event(self, event: object, maker: object) -> None:
        kind = type(event)
        if kind not in self._engine.events:
            raise self._fault(maker, f"{event!r:.80} is not one of GAME’s events. Give one, or add its class there.")
        if not (is_dataclass(event) and isinstance(event, Event) and vars(kind)["__dataclass_params__"].frozen):
            raise self._fault(kind, f"{kind.__name__} must be an Event, marked with @dataclass(frozen=True).")
        try:
            saves = decode_event(self._engine, json.loads(json.dumps(encode_event(event)))) == event
        except (TypeError, ValueError):
            saves = False
        if not saves:
            raise self._fault(kind, f"{event!r:.80} cannot be saved. {WHAT_AN_EVENT_HOLDS}")
        worded(event)

    def _applied(self, state: object, event: Event) -> object:
        before = deepcopy(state)
        after = self._engine.apply(state, event)
        if after is None or state != before:
            advice = "Make the state a NamedTuple, and return state._replace(…)."
            raise self._fault(self._engine.apply, f"apply must return a new state, and leave the old alone. {advice}")
        remark = self._engine.remark(self._engine.view(state, None), self._engine.view(after, None))
        if not isinstance(remark, str | None):
            raise self._fault(self._engine.remark, f"remark gave {remark!r:.80}. It must give a sentence, or None.")
        return self._repeated("apply", lambda: self._engine.apply(state, event))

    def _look_at(self, state: object, setup: Setup) -> None:
        onlookers, *views = (self._engine.view(state, seat) for seat in (None, *range(setup.players)))
        self.secrets |= any(view != onlookers for view in views)
        seats, middle = self._layout.of(views[0], setup.players)
        dice = [part for parts in (*seats, middle) for part in parts if part["kind"] == "dice"]
        faces = [int(face) for part in dice for row in part["rows"] for face in row if face.isdecimal()]
        if not set(map(str, faces)) <= self._layout.faces:
            self.highest_die = max([self.highest_die, 6, *faces])
