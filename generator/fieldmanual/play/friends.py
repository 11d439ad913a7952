"""A game between friends, as one of their devices has it: one seat, and never a sight of another's hand.

The dice are thrown as soon as they are due, so a log always ends on someone's choice, wherever it is sent. A scene may
lag behind the log, so that there is time to watch what happened.
"""

from collections.abc import Sequence
from typing import TypeVar

from fieldmanual.games.contract import CHANCE, require
from fieldmanual.play.game_log import GameLog, Identity, derived
from fieldmanual.play.host import FRIEND, Host
from fieldmanual.play.hosting import host_for
from fieldmanual.play.messages import Hint, Move, Outlook, Preview, Scene, Summary, Waiting
from fieldmanual.play.record import Record
from fieldmanual.play.resigning import Resigned
from fieldmanual.play.seat_names import among_friends, versus, whom, whose_turn, you
from fieldmanual.play.session import Session
from fieldmanual.text.language import _
from fieldmanual.text.words import listed

Item = TypeVar("Item")


def _moved_on(by_seat: Sequence[Item], places: int) -> tuple[Item, ...]:
    return tuple(by_seat[(seat - places) % len(by_seat)] for seat in range(len(by_seat)))


def _reseated(log: GameLog, places: int) -> GameLog:
    identity = log.identity._replace(tickets=_moved_on(log.identity.tickets, places))
    return GameLog(log.record, _moved_on(log.names, places), identity)


def _addressee(session: Session) -> int:
    """Whoever must choose next; when it is over, the player after the one who ended it."""
    if session.to_act is not None:
        return session.to_act
    last = next((seat for seat in reversed(session.movers) if seat != CHANCE), -1)
    return (last + 1) % len(session.game_log.record.seats)


def _seat_for(log: GameLog) -> int:
    """That of whoever a link to this log is for."""
    session = Session(log._replace(names=()))
    session.throw_dice()
    return _addressee(session)


class FriendsSession(Session):
    def __init__(self, log: GameLog, seat: int | None = None) -> None:
        players = len(log.record.seats)
        require(players > 1, _("A game with friends needs at least two players."))
        self._seat = _seat_for(log) if seat is None else seat
        require(0 <= self._seat < players, _("This game has no such seat."))
        super().__init__(log)
        self.throw_dice()

    @classmethod
    def begun(cls, log: GameLog) -> "FriendsSession":
        """The first name is that of whoever starts it. They take the seat that moves first, to have a turn to send."""
        require(set(log.record.seats) == {"human"}, _("Every seat in a game with friends is a person’s."))
        first = _seat_for(log)
        return cls(_reseated(log, first), first)

    def rematch(self) -> "FriendsSession":
        """The same new game whichever device asks, so friends who all tap Rematch meet in it."""
        require(self.to_act is None, _("A rematch comes after the game."))
        identity = self._identity._replace(id=derived(self._identity.id), seed=derived(self._identity.seed))
        log = GameLog(self._record.until(0), self._names, identity)
        # Whoever gets the result moves first, and so can answer it with a turn.
        places = 1 if self._host.swaps_sides else _seat_for(log) - _addressee(self)
        return FriendsSession(_reseated(log, places), (self._seat + places) % len(self._seats))

    def _seat_players(self, record: Record, guest: bool) -> Host:
        host = host_for(record.game, record.seats)
        self._people = among_friends(self._names or [""] * len(record.seats), self._seat)
        host.names = [host.name_among_friends(seat, name) for seat, name in enumerate(self._people)]
        host.seats = ["human" if seat == self._seat else FRIEND for seat in range(len(record.seats))]
        return host

    def move(self, move: Move) -> None:
        super().move(move)
        self.throw_dice()

    def _theirs_to_resign(self) -> list[int]:
        """This device's own seat; and at a live table, that of a player whom everyone is waiting for."""
        return [
            seat
            for seat in self._may_resign()
            if seat == self._seat or (self._identity.tickets and seat == self.to_act)
        ]

    def resign(self, seat: int) -> None:
        require(seat in self._theirs_to_resign(), _("That player cannot resign now."))
        self._apply(Resigned(seat, self._seat))
        self.throw_dice()

    def step(self) -> None:
        raise ValueError(_("Only its own player moves a seat in this game."))

    def play_on(self, span: str) -> None:
        self.step()

    def preview(self, move: Move) -> Preview:
        found = super().preview(move)
        return found if self._identity.hints else {"objection": found["objection"], "odds": {}}

    def hint(self) -> Hint:
        require(self._identity.hints, _("This game was started without hints."))
        return super().hint()

    def outlook(self) -> Outlook | None:
        return super().outlook() if self._identity.hints else None

    def until(self, at: int, identity: Identity) -> Session:
        """On this device alone, with a computer in each friend's place."""
        require(self.to_act is None, _("A turn can be tried again once the game is over."))
        best = "advisor" if "advisor" in self._host.computers else self._host.computers[-1]
        seats = tuple(best if kind == FRIEND else kind for kind in self._seats)
        return Session(GameLog(self.game_log.record.until(at)._replace(seats=seats), (), identity))

    def _stop_after(self, since: int | None) -> int:
        """The next moment at which there is something to read."""
        if since is None:
            return len(self._steps)
        logged = (line["step"] for line in self._log if line["step"] >= since)
        return next((at + 1 for at in logged if not self._host.waits(self._steps[at].after)), len(self._steps))

    def _waiting(self, shown: int, viewer: int | None) -> Waiting:
        if shown < len(self._steps):
            return "auto"
        seat = self.to_act
        return "over" if seat is None else "move" if seat == self._seat else "friend"

    def _summary(self, ending: str) -> Summary:
        seat = self.to_act
        others = listed(whom(name) for at, name in enumerate(self._people) if at != self._seat)
        detail = ending if seat is None else whose_turn(self._people[seat])
        return {"title": versus([you(), others]), "detail": detail, "finished": seat is None}

    def scene(self, holder: int | None = None, at: int | None = None, since: int | None = None) -> Scene:
        """With `since`, it goes only as far as the next thing to watch, and waits on "auto" if there is more."""
        scene = super().scene(None, at, since)
        movers, steps = self.movers, len(self._steps)
        own_last = max((step for step, seat in enumerate(movers) if seat == self._seat), default=-1)
        unseen = next((step for step in range(own_last + 1, steps) if movers[step] != CHANCE), steps)
        last = self._beats(max(steps - 1, 0), steps, self._log) if scene["waiting"] == "friend" else []
        scene["may_resign"] = self._theirs_to_resign()
        scene["friends"] = {
            "seat": self._seat,
            "people": self._people,
            "own_name": self._names[self._seat] if self._names else "",
            "addressee": _addressee(self),
            "hints": self._identity.hints,
            "tickets": self._identity.tickets,
            "seen": unseen if own_last >= 0 else 0,
            "moved_last": own_last >= 0 and unseen == steps,
            "result": next(iter(last), None),
        }
        return scene
