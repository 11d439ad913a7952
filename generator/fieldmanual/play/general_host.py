"""Hosting a designer's game, with nothing to go on but its engine."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from fieldmanual.games.contract import CHANCE, Event, Game
from fieldmanual.games.referee import MOST_PLAYERS, Played, RefereedGame, Sight
from fieldmanual.play.host import Highlight, Host, Note, Step
from fieldmanual.play.messages import MoveButton, PlainBoard, Review, ShownPart
from fieldmanual.play.record import encode_event
from fieldmanual.play.seat_names import about_player, numbered_player, role, who_won, you
from fieldmanual.play.showing import in_a_line, laid_out, name_of, worded
from fieldmanual.players.roll_outs import PLAYERS, Player, RollOuts
from fieldmanual.text.direction import isolated
from fieldmanual.text.language import N_, _
from fieldmanual.text.words import labelled


class GeneralHost(Host):
    computers = tuple(PLAYERS)
    most_seats = MOST_PLAYERS

    def __init__(self, game: RefereedGame, seats: Sequence[str]) -> None:
        super().__init__(seats)
        self._game, self.has_secrets = game, game.design.secrets
        self._players: dict[int | None, Player] = {}

    @classmethod
    def of(cls, game: Game[Any], seats: Sequence[str]) -> Host:
        assert isinstance(game, RefereedGame)
        return cls(game, seats)

    def name(self, seat: int) -> str:
        people = self.seats.count("human")
        if self.seats[seat] == "human":
            return you() if people == 1 else numbered_player(seat)
        if len(self.seats) - people == 1:
            return role(_("The computer"), _("the computer"))
        return _("Computer {number}", number=seat + 1)

    def turn(self, state: Played) -> str:
        actor = self._game.to_act(state)
        begins = actor not in (None, CHANCE, state.mover)
        return str((state.turns + 1 if begins else state.turns) or "")

    def title(self, state: Played) -> str:
        return _("Game over") if self._game.to_act(state) is None else super().title(state) or _("Setting up")

    def standing(self, state: Played) -> str:
        """The first figure that each player has."""
        seats, __ = laid_out(self._game.view(state, None).view, len(self.seats))
        for parts in zip(*seats):
            figures = [text for part in parts if part["kind"] == "text" for row in part["rows"] for text in row if text]
            if len(figures) == len(seats):
                return labelled(isolated(parts[0]["label"]), "–".join(figures))
        return ""

    def ending(self, state: Played, winners: Sequence[int]) -> str:
        return super().ending(state, winners) if winners else _("Nobody won")

    def why_it_ended(self, state: Played) -> str:
        """The engine does not say, so this is the last thing that happened, and the score."""
        last = list(self._told(state)) if state.earlier else []
        return " ".join([*last, *map(_with_stop, filter(None, [self.standing(state)]))])

    def mid_turn(self, state: Played) -> bool:
        return self._game.to_act(state) in (CHANCE, state.mover)

    def draws_onlookers(self, state: Played) -> bool:
        return state.actor == self._game.to_act(state) == CHANCE

    def board(self, view: Sight, viewer: int | None, rng: Random) -> PlainBoard:
        # A flag that only says that the dice are next would come and go in a blink.
        seats, middle = laid_out(view.view, len(self.seats), flags=view.to_act != CHANCE)
        design, kinds = self._game.design, {kind.__name__: kind for kind in self._game.events}
        usual = [kinds[name]() for name in design.keys]
        docked = bool(usual) and set(view.moves) <= set(usual)
        moves: list[MoveButton] = [
            {"label": worded(move), "move": encode_event(move), "allowed": move in view.moves}
            for move in (usual if docked else view.moves)
        ]
        return {
            "seats": seats,
            "middle": middle,
            "to_act": view.to_act,
            "sides": design.sides,
            "moves": moves,
            "docked": docked,
        }

    def narrate(self, step: Step) -> list[Note]:
        after: Played = step.after
        # A move that the dice answer is told with them, so that the table does not pause in between.
        if after.actor != CHANCE and self._game.to_act(after) == CHANCE:
            return []
        waited = after.actor == CHANCE and step.before.actor != CHANCE
        notes = [Note(text, "") for each in ([step.before, after] if waited else [after]) for text in self._told(each)]
        if winners := self._game.winners(after) if self._game.to_act(after) is None else ():
            notes.append(Highlight(_with_stop(who_won([self.names[seat] for seat in winners])), ""))
        return notes

    def _told(self, played: Played) -> Iterator[str]:
        """An event's fields may be secrets. Where anything is hidden, only what an onlooker sees change is told."""
        assert played.earlier and played.event
        before, after = (self._game.view(each, None) for each in (played.earlier, played))
        who = "" if played.actor == CHANCE else self.names[played.actor]
        if before.whole and after.whole:
            yield _line(who, worded(played.event))
            return
        if self._is_seen_to_be(played.earlier, played.event, after):
            yield _line(who, name_of(played.event))
        elif who:
            yield about_player(who, N_("You moved."), N_("{Name} moved."))
        earlier = dict(self._labelled(before))
        changes: dict[int | None, list[str]] = {}
        for (seat, label), part in self._labelled(after):
            if (shown := in_a_line(part)) and part != earlier.get((seat, label)):
                changes.setdefault(seat, []).append(_with_stop(shown))
        for seat, lines in changes.items():
            yield _line("" if seat is None else self.names[seat], " ".join(lines))

    def _is_seen_to_be(self, before: Played, event: Event, after: Sight) -> bool:
        """Whether an onlooker could tell this move from every move of another kind."""
        others = [move for move in self._game.legal_moves(before) if type(move) is not type(event)]
        alike = (self._game.view(self._game.apply(before, move), None).view == after.view for move in others)
        return self._game.to_act(before) != CHANCE and not any(alike)

    def _labelled(self, sight: Sight) -> Iterator[tuple[tuple[int | None, str], ShownPart]]:
        """Causes before effects: the dice, the rest of the middle, then the players."""
        seats, middle = laid_out(sight.view, len(self.seats), flags=False)
        middle.sort(key=lambda part: part["kind"] != "dice")
        for seat, parts in ((None, middle), *enumerate(seats)):
            yield from (((seat, part["label"]), part) for part in parts)

    def computer_move(self, computer: str, view: Sight, rng: Random) -> Event:
        if view.seat not in self._players:
            self._players[view.seat] = PLAYERS[computer](self._game.engine)
        return self._players[view.seat](view, rng)

    def hint(self, view: Sight, rng: Random) -> tuple[str, Event]:
        move = RollOuts(self._game.engine)(view, rng)
        return _("The computer would choose “{move}”.", move=isolated(worded(move))), move

    def review(self, steps: Sequence[Step]) -> Review:
        return {"mistakes": [], "luck": []}


def _line(who: str, what: str) -> str:
    words = isolated(_with_stop(what))
    return labelled(who, words) if who else words


def _with_stop(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."
