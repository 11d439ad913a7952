"""Hosting General's Gamble."""

from collections.abc import Sequence
from random import Random
from typing import Any

from fieldmanual.api.hosts import Host, Note, Step
from fieldmanual.api.hosts.generals_gamble import coach, story
from fieldmanual.api.real_table import card_data
from fieldmanual.games.contract import Event
from fieldmanual.games.generals_gamble import engine
from fieldmanual.games.generals_gamble.engine import Placed, State
from fieldmanual.strategy.gamble.players import PLAYERS


class GambleHost(Host):
    computers = tuple(PLAYERS)
    most_seats = 6

    def name(self, seat: int) -> str:
        human = self.seats[seat] == "human"
        if sum((kind == "human") == human for kind in self.seats) == 1:
            return "You" if human else "Computer"
        return f"{'Player' if human else 'Computer'} {seat + 1}"

    def board(self, view: State, viewer: int | None, rng: Random) -> dict[str, Any]:
        return {
            "phase": view.phase,
            "seat": view.seat,
            "action": view.action,
            "actions": engine.actions(view.rules),
            "sides": view.rules.sides,
            "dice": view.dice,
            "lines": [card_data(line) for line in view.lines],
            "fallen": view.fallen,
            "targets": engine.opponents(view) if view.action == "attack" else [view.seat],
            "guide": story.guide(view) if viewer == engine.to_act(view) else "",
        }

    def narrate(self, step: Step) -> list[Note]:
        return story.narrate(self.names, step)

    def picture(self, step: Step) -> dict[str, Any] | None:
        return story.picture(self.names, step)

    def computer_move(self, computer: str, view: State, rng: Random) -> Event:
        return PLAYERS[computer](view, rng)

    def odds(self, view: State, move: Placed) -> dict[str, Any]:
        return coach.odds(view, move)

    def hint(self, view: State, rng: Random) -> tuple[str, Event]:
        return coach.hint(self.names, view, rng)

    def review(self, steps: Sequence[Step]) -> dict[str, list[str]]:
        return coach.review(self.names, self.seats, steps)


HOST = GambleHost
