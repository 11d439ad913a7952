"""One game in progress in the browser."""

from random import Random
from typing import Any

from fieldmanual.api.hosts import Note, Step, host_for
from fieldmanual.api.picker import changes
from fieldmanual.games.contract import CHANCE, Event, require
from fieldmanual.games.record import Record, decode_event, encode_event, pack

MOST_EVENTS = 50_000
_LOG_LINES = 200


class Session:
    def __init__(self, record: Record, seed: int) -> None:
        self._record, self._game, self._seats = record, record.game, record.seats
        self._host = host_for(record.game, record.seats)
        self._seed, self._rng = seed, Random(seed)
        self._start = record.game.start(record.setup)
        self._steps: list[Step] = []
        self._log: list[tuple[int, Note]] = []
        require(len(self._seats) <= self._host.most_seats, f"This game seats at most {self._host.most_seats}.")
        require(set(self._seats) <= {"human", *self._host.computers}, "One of the seats is of an unknown kind.")
        for number, event in enumerate(record.events, 1):
            try:
                self._apply(event)
            except ValueError as error:
                raise ValueError(f"This saved game is damaged at step {number}: {error}") from None

    @property
    def state(self) -> Any:
        return self._steps[-1].after if self._steps else self._start

    def _apply(self, event: Event) -> None:
        require(len(self._steps) < MOST_EVENTS, f"A game may have at most {MOST_EVENTS:,} steps.")
        step = Step(self.state, event, self._game.apply(self.state, event))
        self._log += [(len(self._steps), note) for note in self._host.narrate(step)]
        self._steps.append(step)

    def _human_to_act(self, state: Any) -> int | None:
        seat = self._game.to_act(state)
        return seat if seat is not None and seat != CHANCE and self._seats[seat] == "human" else None

    def _movers_view(self) -> Any:
        seat = self._human_to_act(self.state)
        require(seat is not None, "It is not your move.")
        return self._game.view(self.state, seat)

    def _decoded(self, move: Any) -> Event:
        try:
            return decode_event(self._game, move)
        except (KeyError, TypeError):
            raise ValueError("That is not a move in this game.") from None

    def move(self, move: Any) -> None:
        self._movers_view()
        self._apply(self._decoded(move))

    def step(self) -> None:
        """One chance event or computer move."""
        require(self._human_to_act(self.state) is None, "It is your move.")
        self._automatic()

    def play_on(self, span: str) -> None:
        """To the end of a span such as a pass, making any human moves as the advisor would."""
        start = self.state
        self._automatic()
        while self._game.to_act(self.state) is not None and not self._host.span_over(span, start, self.state):
            self._automatic()

    def _automatic(self) -> None:
        seat = self._game.to_act(self.state)
        if seat == CHANCE:
            self._apply(self._game.chance(self.state, self._rng))
        elif seat is not None:
            computer = "advisor" if self._seats[seat] == "human" else self._seats[seat]
            self._apply(self._host.computer_move(computer, self._game.view(self.state, seat), self._rng))

    def preview(self, move: Any) -> dict[str, Any]:
        """Whether a move is legal yet, and its odds. Its result is thrown away unseen."""
        view, event = self._movers_view(), self._decoded(move)
        try:
            self._game.apply(self.state, event)
            objection = ""
        except ValueError as error:
            objection = str(error)
        return {"objection": objection, "odds": self._host.odds(view, event)}

    def hint(self) -> dict[str, Any]:
        text, event = self._host.hint(self._movers_view(), Random(f"{self._seed}/{len(self._steps)}"))
        return {"text": text, "move": encode_event(event)}

    def review(self) -> dict[str, list[str]]:
        require(self._game.to_act(self.state) is None, "The review comes after the game.")
        return self._host.review(self._steps)

    def scene(self, holder: int | None = None, at: int | None = None) -> dict[str, Any]:
        """What to show the player who holds the device, now or after the first `at` events of a replay."""
        shown = len(self._steps) if at is None else min(max(at, 0), len(self._steps))
        state = self._steps[shown - 1].after if shown else self._start
        seat, human = self._game.to_act(state), self._human_to_act(state)
        people = [place for place, kind in enumerate(self._seats) if kind == "human"]
        covered = len(people) > 1 and self._host.has_secrets and human is not None and human != holder
        viewer = people[0] if len(people) == 1 else None if covered or at is not None else human
        if at is not None or seat is None:
            waiting = "replay" if at is not None else "over"
        elif human is not None:
            waiting = "cover" if covered else "move"
        else:
            waiting = "go" if seat == CHANCE and self._host.waits(state) else "auto"
        pictures = (self._host.picture(self._steps[index]) for index in range(shown - 1, -1, -1))
        log = [{"step": index, **note._asdict()} for index, note in self._log if index < shown]
        return {
            "names": self._host.names,
            "waiting": waiting,
            "seat": seat,
            "viewer": viewer,
            "winners": self._game.winners(state),
            "board": self._host.board(self._game.view(state, viewer), viewer, Random(f"{self._seed}/{shown}")),
            "picture": next(filter(None, pictures), None),
            "log": log[-_LOG_LINES:],
            "step": shown,
            "steps": len(self._steps),
            "secrets": self._host.has_secrets and self._game.to_act(self.state) is not None,
            "changes": changes(self._record.setup.rules),
            "save": pack(self._record._replace(events=tuple(step.event for step in self._steps))),
        }
