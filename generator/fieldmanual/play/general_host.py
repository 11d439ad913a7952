"""Hosting a designer's game, with nothing to go on but its engine."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from fieldmanual.games.contract import CHANCE, Event, Game
from fieldmanual.games.referee import MOST_PLAYERS, Played, RefereedGame, Sight
from fieldmanual.play.card_spots import CardSpots
from fieldmanual.play.coach import Coach
from fieldmanual.play.host import Highlight, Host, Note, Step
from fieldmanual.play.messages import MoveButton, Outlook, PlainBoard, Review
from fieldmanual.play.narration import Narrator, with_stop
from fieldmanual.play.record import encode_event
from fieldmanual.play.seat_names import numbered_player, role, who_won, you
from fieldmanual.play.showing import Layout, worded
from fieldmanual.players import levels
from fieldmanual.players.fitted import Fitted
from fieldmanual.players.judge import Judge
from fieldmanual.players.levels import HARD, LEVELS, Player
from fieldmanual.text.direction import isolated
from fieldmanual.text.language import _
from fieldmanual.text.words import labelled


class GeneralHost(Host):
    computers = LEVELS
    most_seats = MOST_PLAYERS

    def __init__(self, game: RefereedGame, seats: Sequence[str]) -> None:
        super().__init__(seats)
        self._game, self.has_secrets = game, game.design.secrets
        self._layout = Layout(game.design.components)
        self._players: dict[int | None, Player] = {}

    @classmethod
    def of(cls, game: Game[Any], seats: Sequence[str]) -> Host:
        assert isinstance(game, RefereedGame)
        return cls(game, seats)

    @property
    def _narrator(self) -> Narrator:
        """The names may be changed after the host is made."""
        return Narrator(self._game, self._layout, self.names)

    @cached_property
    def _judge(self) -> Judge | None:
        game, players = self._game, len(self.seats)
        packed = game.fitted(players)
        return (
            Judge(game.engine, game.design.setup()._replace(players=players), Fitted.unpacked(packed))
            if packed
            else None
        )

    @property
    def _coach(self) -> Coach | None:
        return Coach(self._game, self._judge, self.names) if self._judge else None

    def name(self, seat: int) -> str:
        people = self.seats.count("human")
        if self.seats[seat] == "human":
            return you() if people == 1 else numbered_player(seat)
        if len(self.seats) - people == 1:
            return role(_("The computer"), _("the computer"))
        return _("Computer {number}", number=seat + 1)

    def turn(self, state: Played) -> str:
        actor = self._game.to_act(state)
        begins = actor is not None and actor != CHANCE and state.begins_a_turn(actor)
        return str((state.turns + 1 if begins else state.turns) or "")

    def title(self, state: Played) -> str:
        return _("Game over") if self._game.to_act(state) is None else super().title(state) or _("Setting up")

    def standing(self, state: Played) -> str:
        """The first figure that each player has."""
        seats, __ = self._layout.of(self._game.view(state, None).view, len(self.seats))
        for parts in zip(*seats):
            figures = [text for part in parts if part["kind"] == "text" for row in part["rows"] for text in row if text]
            if len(figures) == len(seats):
                return labelled(isolated(parts[0]["label"]), "–".join(figures))
        return ""

    def ending(self, state: Played, winners: Sequence[int]) -> str:
        return super().ending(state, winners) if winners else _("Nobody won")

    def why_it_ended(self, state: Played) -> str:
        """The engine does not say, so this is the last thing that happened, and the score."""
        last = list(self._narrator.told(state)) if state.earlier else []
        return " ".join([*last, *map(with_stop, filter(None, [self.standing(state)]))])

    def mid_turn(self, state: Played) -> bool:
        return self._game.to_act(state) in (CHANCE, state.mover)

    def draws_onlookers(self, state: Played) -> bool:
        return state.actor == self._game.to_act(state) == CHANCE

    def board(self, view: Sight, viewer: int | None, rng: Random) -> PlainBoard:
        # A flag that only says that the dice are next would come and go in a blink.
        seats, middle = self._layout.of(view.view, len(self.seats), flags=view.to_act != CHANCE)
        design, kinds = self._game.design, {kind.__name__: kind for kind in self._game.events}
        usual = [kinds[name]() for name in design.keys]
        docked = bool(usual) and set(view.moves) <= set(usual)
        spots = CardSpots(self._layout.cards, seats, middle, view.to_act)
        moves: list[MoveButton] = [
            {
                "label": worded(move, self.names),
                "move": encode_event(move),
                "allowed": move in view.moves,
                "cards": spots.of(move, design.zones),
            }
            for move in (usual if docked else view.moves)
        ]
        return {
            "seats": seats,
            "middle": middle,
            "to_act": view.to_act,
            "sides": design.sides,
            "moves": moves,
            "rolled": self._narrator.just_rolled(view),
            "docked": docked,
        }

    def narrate(self, step: Step) -> list[Note]:
        after: Played = step.after
        # A move that the dice answer is told with them, so that the table does not pause in between.
        if after.actor != CHANCE and self._game.to_act(after) == CHANCE:
            return []
        waited = after.actor == CHANCE and step.before.actor != CHANCE
        notes = [
            Note(text, "")
            for each in ([step.before, after] if waited else [after])
            for text in self._narrator.told(each)
        ]
        if winners := self._game.winners(after) if self._game.to_act(after) is None else ():
            notes.append(Highlight(with_stop(who_won([self.names[seat] for seat in winners])), ""))
        return notes

    def computer_move(self, computer: str, view: Sight, rng: Random) -> Event:
        if view.seat not in self._players:
            self._players[view.seat] = levels.computer(computer, self._game.engine, self._judge)
        return self._players[view.seat](view, rng)

    def hint(self, view: Sight, rng: Random) -> tuple[str, Event]:
        move = levels.computer(HARD, self._game.engine, self._judge)(view, rng)
        said = _("The computer would choose “{move}”.", move=isolated(worded(move, self.names)))
        return (self._coach and self._coach.hint(view, move)) or said, move

    def outlook(self, view: Sight) -> Outlook | None:
        return self._coach.outlook(view) if self._coach else None

    def verdict(self, step: Step) -> str:
        return self._coach.verdict(step) if self._coach else ""

    def review(self, steps: Sequence[Step]) -> Review:
        return self._coach.review(self.seats, steps) if self._coach else {"mistakes": [], "luck": []}
