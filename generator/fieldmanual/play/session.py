"""One game in progress in the browser."""

from collections.abc import Mapping
from typing import Any, cast

from fieldmanual.edition.house_rules import flatten
from fieldmanual.games.contract import CHANCE, Event, require
from fieldmanual.play import resigning
from fieldmanual.play.game_log import GameLog, Identity, as_line, lines_of, packed
from fieldmanual.play.host import Highlight, Host, Note, Step
from fieldmanual.play.hosting import host_for
from fieldmanual.play.messages import Beat, Hint, LogLine, Move, Odds, Outlook, Preview, Review, Scene, Summary, Waiting
from fieldmanual.play.picker import changes
from fieldmanual.play.position_check import check_of, still_holds
from fieldmanual.play.record import MOST_EVENTS, Record, RulesChanged, decode_event, encode_event
from fieldmanual.play.resigning import Resigned
from fieldmanual.play.seat_names import is_you, tidy_names, versus, who_won, whom
from fieldmanual.text.language import _, grouped

_LOG_LINES = 2000
_MOST_BEATS = 150


class Session:
    def __init__(self, log: GameLog, guest: bool = False) -> None:
        record = self._record = log.record
        self._game, self._names, self._identity = record.game, tidy_names(log.names), log.identity
        self._host = self._seat_players(record, guest)
        self._seats = self._host.seats
        self._start = record.game.start(record.setup)
        self._steps: list[Step] = []
        self._log: list[LogLine] = []
        self._resigned: set[int] = set()
        self._is_given_up = False
        """A resignation has ended the game, though its engine would go on."""
        self._holder: int | None = None
        """Who has lifted the cover. It comes down again when their go ends, and for a replay."""
        self._lines = lines_of(GameLog(record, self._names, self._identity))
        self._replay(record)

    def _replay(self, record: Record) -> None:
        for number, event in enumerate(record.events, 1):
            try:
                self._apply(event)
            except Exception as error:
                if record.game.can_change:
                    raise RulesChanged from None
                if not isinstance(error, ValueError):
                    raise
                raise ValueError(
                    _("This saved game is damaged at step {number}: {why}", number=number, why=error)
                ) from None
        if not still_holds(record.check, check_of(record.game, self.state)):
            raise RulesChanged

    def _seat_players(self, record: Record, guest: bool) -> Host:
        return host_for(record.game, record.seats, self._names, guest)

    @property
    def game_log(self) -> GameLog:
        events, check = tuple(step.event for step in self._steps), check_of(self._game, self.state)
        return GameLog(self._record._replace(events=events, check=check), self._names, self._identity)

    @property
    def movers(self) -> list[int]:
        """For each event, the seat that chose it, or else CHANCE."""
        movers, resigned = [], set()
        for before, event, __ in self._steps:
            seat = cast(int, self._game.to_act(before))
            if isinstance(event, Resigned):
                resigned.add(event.seat)
                movers.append(event.by)
            else:
                movers.append(CHANCE if seat in resigned else seat)
        return movers

    @property
    def state(self) -> Any:
        return self._steps[-1].after if self._steps else self._start

    @property
    def to_act(self) -> int | None:
        return None if self._is_given_up else self._game.to_act(self.state)

    @property
    def _still_in(self) -> list[int]:
        return [seat for seat in self._host.still_in(self.state) if seat not in self._resigned]

    @property
    def _winners(self) -> list[int]:
        """Whoever has resigned cannot win, even if the computer that took their seat does."""
        if self.to_act is not None:
            return []
        if self._is_given_up:
            return self._still_in
        winners = self._game.winners(self.state)
        return [seat for seat in winners if seat not in self._resigned] or (self._still_in if winners else [])

    def _may_resign(self) -> list[int]:
        """Not while dice are in the air."""
        if self.to_act is None or (self.to_act == CHANCE and not self._host.waits(self.state)):
            return []
        return [seat for seat in self._still_in if self._record.seats[seat] == "human"]

    def _resignation(self, event: Resigned) -> tuple[Step, list[Note]]:
        """The game goes on while two or more are left, and one of them is a person."""
        require(
            event.seat in self._may_resign() and 0 <= event.by < len(self._seats), _("That player cannot resign now.")
        )
        self._resigned.add(event.seat)
        left, names = self._still_in, self._host.names
        self._is_given_up = len(left) < 2 or all(self._record.seats[seat] != "human" for seat in left)
        after = self.state if self._is_given_up else self._host.without(self.state, event.seat)
        notes: list[Note] = [Highlight(resigning.in_words(names, event), "")]
        if not self._is_given_up and event.seat in self._host.still_in(after):
            notes.append(Note(_("The computer plays for {name} from now on.", name=whom(names[event.seat])), ""))
        return Step(self.state, event, after), notes

    def _apply(self, event: Event) -> None:
        if len(self._steps) >= MOST_EVENTS:
            raise ValueError(_("A game may have at most {most} steps.", most=grouped(MOST_EVENTS)))
        require(not self._is_given_up, _("The game is over."))
        if isinstance(event, Resigned):
            step, notes = self._resignation(event)
        else:
            step = Step(self.state, event, self._game.apply(self.state, event))
            notes = self._host.narrate(step)
        at, turn = len(self._steps), self._host.turn(step.before)
        for note in notes:
            strong = isinstance(note, Highlight)
            self._log.append({"step": at, "turn": turn, "text": note.text, "rule": note.rule, "strong": strong})
        self._steps.append(step)
        if len(self._lines) == len(self._steps):
            self._lines.append(as_line(encode_event(event)))
        moves_again = self._game.to_act(step.before) == self._game.to_act(step.after)
        if self._host.draws_onlookers(step.after) or not (moves_again or self._host.mid_turn(step.after)):
            self._holder = None

    def _human_to_act(self, state: Any) -> int | None:
        seat = self._game.to_act(state)
        if seat is None or seat == CHANCE or seat in self._resigned or self._is_given_up:
            return None
        return seat if self._seats[seat] == "human" else None

    def _movers_view(self) -> Any:
        seat = self._human_to_act(self.state)
        require(seat is not None, _("It is not your move."))
        return self._game.view(self.state, seat)

    def _decoded(self, move: Move) -> Event:
        try:
            event = decode_event(self._game, move)
        except (KeyError, TypeError):
            event = None
        if event is None or isinstance(event, Resigned):
            raise ValueError(_("That is not a move in this game."))
        return event

    def move(self, move: Move) -> None:
        self._movers_view()
        self._apply(self._decoded(move))

    def resign(self, seat: int) -> None:
        self._apply(Resigned(seat, seat))

    def step(self) -> None:
        """One chance event or computer move."""
        require(self._human_to_act(self.state) is None, _("It is your move."))
        self._automatic()

    def play_on(self, span: str) -> None:
        """To the end of a span such as a pass, making any human moves as the advisor would."""
        start = self.state
        self._automatic()
        while self.to_act is not None and not self._host.span_over(span, start, self.state):
            self._automatic()

    def throw_dice(self) -> None:
        """Every chance event that is due, and every move of a player who has resigned."""
        while self.to_act == CHANCE or self.to_act in self._resigned:
            self._automatic()

    def _automatic(self) -> None:
        seat, luck = self.to_act, self._identity.luck(len(self._steps))
        if seat == CHANCE:
            self._apply(self._game.chance(self.state, luck))
        elif seat is not None:
            computer = "advisor" if self._record.seats[seat] == "human" else self._record.seats[seat]
            self._apply(self._host.computer_move(computer, self._game.view(self.state, seat), luck))

    def preview(self, move: Move) -> Preview:
        """Whether a move is legal yet, and its odds. Its result is thrown away unseen."""
        view, event = self._movers_view(), self._decoded(move)
        try:
            self._game.apply(self.state, event)
            objection = ""
        except ValueError as error:
            objection = str(error)
        return {"objection": objection, "odds": cast(Odds, self._host.odds(view, event))}

    def hint(self) -> Hint:
        text, event = self._host.hint(self._movers_view(), self._identity.luck(len(self._steps), "hint"))
        return {"text": text, "move": encode_event(event)}

    def outlook(self) -> Outlook | None:
        return self._host.outlook(self._movers_view())

    def review(self) -> Review:
        require(self.to_act is None, _("The review comes after the game."))
        played = self._steps[:-1] if self._is_given_up else self._steps
        return self._host.review(played) if played else {"mistakes": [], "luck": []}

    def verdict(self, move: Move) -> str:
        self._movers_view()
        event = self._decoded(move)
        return self._host.verdict(Step(self.state, event, self._game.apply(self.state, event)))

    def cover(self) -> None:
        self._holder = None

    def until(self, at: int, identity: Identity) -> "Session":
        """The same game as it stood after that many events, with new dice to come."""
        return Session(GameLog(self.game_log.record.until(at), self._names, identity))

    def scene(self, holder: int | None = None, at: int | None = None, since: int | None = None) -> Scene:
        """What to show now, or after the first `at` events of a replay. A `holder` lifts the cover, if it is theirs."""
        shown = self._stop_after(since) if at is None else min(max(at, 0), len(self._steps))
        state = self._state_after(shown)
        if at is not None:
            self._holder = None
        elif holder is not None and holder == self._human_to_act(state):
            self._holder = holder
        host, viewer, over = self._host, self._viewer(state), self.to_act is None
        pictures = (host.picture(self._steps[index]) for index in range(shown - 1, -1, -1))
        log = [line for line in self._log if line["step"] < shown]
        ending, why = self._ending() if over else ("", "")
        is_at_the_end = over and shown == len(self._steps)
        rules = self._record.rules
        game_log, standing = self.game_log, why if self._is_given_up else host.standing(self.state)
        return {
            "names": host.names,
            "you": next((seat for seat, name in enumerate(host.names) if is_you(name)), None),
            "title": _("Game over") if is_at_the_end and self._is_given_up else host.title(state),
            "waiting": self._waiting(shown, viewer) if at is None else "replay",
            "seat": None if is_at_the_end else self._game.to_act(state),
            "viewer": viewer,
            "winners": self._winners if is_at_the_end else [],
            "ending": ending,
            "why": why,
            "may_resign": self._may_resign(),
            "board": self._board(state, viewer, shown),
            "picture": next(filter(None, pictures), None),
            "beats": [] if since is None else self._beats(max(since, shown - _MOST_BEATS, 0), shown, log),
            "log": log[-_LOG_LINES:],
            "log_omitted": max(len(log) - _LOG_LINES, 0),
            "step": shown,
            "steps": len(self._steps),
            "stops": [] if at is None else sorted({0, len(self._steps), *(line["step"] + 1 for line in self._log)}),
            "secrets": host.has_secrets and not over,
            "changes": changes(rules, self._game.id),
            "seating": {
                "seats": self._record.seats,
                "names": self._names,
                "short": self._record.short,
                "rules": flatten(rules),
            },
            "summary": self._summary(ending),
            "standing": standing,
            "save": packed(
                game_log, " · ".join(filter(None, [host.title(self.state), standing])) if self._game.can_change else ""
            ),
            "check": game_log.record.check,
            "id": self._identity.id,
            "lines": list(self._lines),
        }

    def _ending(self) -> tuple[str, str]:
        """Who won, and why."""
        host = self._host
        resigned = " ".join(
            resigning.in_words(host.names, event) for __, event, __ in self._steps if isinstance(event, Resigned)
        )
        if not self._is_given_up:
            return host.ending(self.state, self._winners), f"{resigned} {host.why_it_ended(self.state)}".strip()
        return who_won([host.names[seat] for seat in self._winners]) if self._winners else _("Nobody won"), resigned

    def _stop_after(self, since: int | None) -> int:
        """How many events a scene shows to someone who has seen so many."""
        return len(self._steps)

    def _state_after(self, events: int) -> Any:
        return self._steps[events - 1].after if events else self._start

    def _summary(self, ending: str) -> Summary:
        host, over = self._host, self.to_act is None
        return {"title": versus(host.names), "detail": ending or host.title(self.state), "finished": over}

    def _viewer(self, state: Any) -> int | None:
        people = [seat for seat, kind in enumerate(self._seats) if kind == "human"]
        if len(people) == 1:
            return people[0]
        return self._holder if self._host.has_secrets else self._human_to_act(state)

    def _waiting(self, shown: int, viewer: int | None) -> Waiting:
        state = self._state_after(shown)
        seat = self._game.to_act(state)
        if seat is None or (self._is_given_up and shown == len(self._steps)):
            return "over"
        if self._human_to_act(state) is not None:
            return "move" if seat == viewer else "cover"
        return "go" if seat == CHANCE and self._host.waits(state) else "auto"

    def _board(self, state: Any, viewer: int | None, step: int) -> Mapping[str, object]:
        return self._host.board(self._game.view(state, viewer), viewer, self._identity.luck(step, "board"))

    def _beats(self, first: int, last: int, log: list[LogLine]) -> list[Beat]:
        """Everyone watches these, so they show no hand that a cover would hide."""
        alone = self._seats.count("human") == 1
        viewer = self._seats.index("human") if alone else None
        return [
            {
                "title": self._host.title(step.before),
                "board": self._board(step.before, viewer, at),
                "picture": picture,
                "text": " ".join(line["text"] for line in log if line["step"] == at),
            }
            for at, step in enumerate(self._steps[first:last], first)
            if (picture := self._host.picture(step))
        ]
