"""The one door that the web worker knocks on: a JSON request in, a JSON reply out."""

import binascii
import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, get_args

from fieldmanual.api import messages as m
from fieldmanual.api import picker, real_table
from fieldmanual.api.session import Session
from fieldmanual.games import find_game
from fieldmanual.games.contract import Setup, require
from fieldmanual.games.house_rules import GambleRules, SettingError
from fieldmanual.games.record import Record, unpack_named
from fieldmanual.games.rules_file import from_mapping, parse_rules
from fieldmanual.strategy.gamble.book import book_for
from fieldmanual.strategy.gamble.costs import target_cost
from fieldmanual.strategy.gamble.working import Workings
from fieldmanual.words import quoted

if TYPE_CHECKING:
    from fieldmanual.api.following import Follower

Request = dict[str, Any]
"""Raw JSON, before its `op` has said which of the messages it is."""
Handler = TypeVar("Handler", bound=Callable[..., object])

OPERATIONS: dict[str, Callable[..., object]] = {}
"""Each handler by its op. Its annotations are the contract, for mypy and for the pages alike."""


def _operation(handler: Handler) -> Handler:
    (op,) = get_args(handler.__annotations__["request"].__annotations__["op"])
    OPERATIONS[op] = handler
    return handler


def _gamble(rules: m.Rules) -> GambleRules:
    return from_mapping(rules).generals_gamble


class Desk:
    """Holds the page's game between requests. A request that fails leaves it as it was."""

    def __init__(self) -> None:
        self._session: Session | None = None
        self._follower: Follower | None = None

    def handle(self, text: str) -> str:
        request: Request = json.loads(text)
        try:
            require(request["op"] in OPERATIONS, f"The engine knows no request {quoted(request['op'])}.")
            return json.dumps({"value": OPERATIONS[request["op"]](self, request)})
        except SettingError as error:
            return json.dumps({"error": error.for_players})
        except ValueError as error:
            return json.dumps({"error": str(error)})

    @property
    def _game(self) -> Session:
        if self._session is None:
            raise ValueError("No game is open.")
        return self._session

    @_operation
    def _new(self, request: m.NewRequest) -> m.Scene:
        rules = from_mapping(request["rules"])
        seats, names = tuple(request["seats"]), request.get("names", ())
        setup = Setup(rules, len(seats), request.get("short", False))
        self._session = Session(Record(find_game(request["game"]), setup, seats, ()), request["seed"], names)
        return self._session.scene()

    @_operation
    def _open(self, request: m.OpenRequest) -> m.Scene:
        record, names = unpack_named(request["save"])
        require(record.game.id == request["game"], "This saved game belongs to another game's page.")
        self._session = Session(record, request["seed"], names, request.get("guest", False))
        return self._session.scene(at=request.get("at"))

    @_operation
    def _look(self, request: m.LookRequest) -> m.Scene:
        return self._game.scene(request.get("holder"), request.get("at"), request.get("since"))

    @_operation
    def _move(self, request: m.MoveRequest) -> m.Scene:
        self._game.move(request["move"])
        return self._game.scene(since=request.get("since"))

    @_operation
    def _step(self, request: m.StepRequest) -> m.Scene:
        self._game.step()
        return self._game.scene(since=request.get("since"))

    @_operation
    def _play_on(self, request: m.PlayOnRequest) -> m.Scene:
        self._game.play_on(request["span"])
        return self._game.scene(since=request.get("since"))

    @_operation
    def _preview(self, request: m.PreviewRequest) -> m.Preview:
        return self._game.preview(request["move"])

    @_operation
    def _hint(self, request: m.HintRequest) -> m.Hint:
        return self._game.hint()

    @_operation
    def _outlook(self, request: m.OutlookRequest) -> m.Outlook | None:
        return self._game.outlook()

    @_operation
    def _review(self, request: m.ReviewRequest) -> m.Review:
        return self._game.review()

    @_operation
    def _retry(self, request: m.RetryRequest) -> m.Scene:
        self._session = self._game.until(request["at"], request["seed"])
        return self._session.scene()

    @_operation
    def _puzzle(self, request: m.PuzzleRequest) -> m.Puzzle:
        from fieldmanual.api import practice  # Late: only one page needs it.

        rules = _gamble(request["rules"])
        return practice.puzzle(rules, request["table"] or practice.find(rules, request["seed"]))

    @_operation
    def _mark(self, request: m.MarkRequest) -> m.Marked:
        from fieldmanual.api import practice

        return practice.mark(_gamble(request["rules"]), request["table"], request["places"])

    @_operation
    def _warm_up(self, request: m.WarmUpRequest) -> None:
        """Opens the book, or else derives the card costs, while the player is still tapping in cards."""
        rules = _gamble(request["rules"])
        for value in () if book_for(rules) else rules.value.values():
            target_cost(value, rules)

    @_operation
    def _advise(self, request: m.AdviseRequest) -> m.Advice:
        rules, names = _gamble(request["rules"]), request.get("names", ())
        return real_table.shown_advice(rules, request["table"], request["solve"], request["most"], names)

    @_operation
    def _follow(self, request: m.FollowRequest) -> m.Followed:
        from fieldmanual.api.following import Follower  # Late: only one page needs it.

        rules = _gamble(request["rules"])
        if self._follower is None or self._follower.rules != rules:
            self._follower = Follower(rules)
        return self._follower.follow(request["events"], request["checked"])

    @_operation
    def _read_table(self, request: m.ReadTableRequest) -> m.TableData:
        return real_table.read_table(_gamble(request["rules"]), request["table"])

    @_operation
    def _resolve(self, request: m.ResolveRequest) -> m.Resolution:
        return real_table.resolve(_gamble(request["rules"]), request["line"], request["strikes"])

    @_operation
    def _reserves(self, request: m.ReservesRequest) -> m.ReservesAdvice:
        from fieldmanual.api.reserves import reserves_advice  # Late: only one page needs it.

        return reserves_advice(from_mapping(request["rules"]).veterans_of_war.to_win, *request["piles"])

    @_operation
    def _check_rules(self, request: m.CheckRulesRequest) -> m.RulesData:
        return picker.rules_data(from_mapping(request["rules"]))

    @_operation
    def _pick_rules(self, request: m.PickRulesRequest) -> m.PickedRules:
        return picker.picked(from_mapping(request["rules"]))

    @_operation
    def _working(self, request: m.WorkingRequest) -> Workings:
        return picker.working(_gamble(request["rules"]), request["table"])

    @_operation
    def _read_rules(self, request: m.ReadRulesRequest) -> m.ReadRules:
        rules = parse_rules(binascii.a2b_hex(request["file"]))
        return {**picker.rules_data(rules), "for_a_site": bool(rules.games or rules.logo or rules.notes)}
