"""The one door that the web worker knocks on: a JSON request in, a JSON reply out."""

import binascii
import json
from collections.abc import Callable
from typing import Any

from fieldmanual.api import picker, real_table
from fieldmanual.api.session import Session
from fieldmanual.games import find_game
from fieldmanual.games.contract import Setup, require
from fieldmanual.games.house_rules import GambleRules
from fieldmanual.games.record import Record, unpack
from fieldmanual.games.rules_file import from_mapping, parse_rules
from fieldmanual.strategy.gamble.costs import target_cost

Request = dict[str, Any]


def _gamble(request: Request) -> GambleRules:
    return from_mapping(request["rules"]).generals_gamble


def _warm_up(request: Request) -> None:
    """Derives the card costs while the player is still tapping in cards."""
    rules = _gamble(request)
    for value in rules.value.values():
        target_cost(value, rules)


def _reserves(request: Request) -> Any:
    from fieldmanual.api.reserves import reserves_advice  # Late: only one page needs it.

    return reserves_advice(from_mapping(request["rules"]).veterans_of_war.to_win, *request["piles"])


_QUESTIONS: dict[str, Callable[[Request], Any]] = {
    "warm-up": _warm_up,
    "advise": lambda r: real_table.shown_advice(_gamble(r), r["table"], r["solve"], r["most"]),
    "read-table": lambda r: real_table.read_table(_gamble(r), r["table"]),
    "resolve": lambda r: real_table.resolve(_gamble(r), r["line"], r["strikes"]),
    "reserves": _reserves,
    "check-rules": lambda r: picker.rules_data(from_mapping(r["rules"])),
    "pick-rules": lambda r: picker.picked(from_mapping(r["rules"])),
    "read-rules": lambda r: picker.rules_data(parse_rules(binascii.a2b_hex(r["file"]))),
}


class Desk:
    """Holds the page's game between requests. A request that fails leaves it as it was."""

    def __init__(self) -> None:
        self._session: Session | None = None

    def handle(self, text: str) -> str:
        request = json.loads(text)
        try:
            return json.dumps({"value": _QUESTIONS.get(request["op"], self._play)(request)})
        except ValueError as error:
            return json.dumps({"error": str(error)})

    def _play(self, request: Request) -> Any:
        op = request["op"]
        if op == "new":
            seats = tuple(request["seats"])
            setup = Setup(from_mapping(request["rules"]), len(seats), request.get("short", False))
            self._session = Session(Record(find_game(request["game"]), setup, seats, ()), request["seed"])
        elif op == "open":
            record = unpack(request["save"])
            require(record.game.id == request["game"], "This saved game belongs to another game's page.")
            self._session = Session(record, request["seed"])
        if (session := self._session) is None:
            raise ValueError("No game is open.")
        match op:
            case "preview":
                return session.preview(request["move"])
            case "hint":
                return session.hint()
            case "review":
                return session.review()
            case "move":
                session.move(request["move"])
            case "step":
                session.step()
            case "play-on":
                session.play_on(request["span"])
        return session.scene(request.get("holder"), request.get("at"))
