"""General's Gamble in the browser, apart from play: its odds, advice, a real table and Practice."""

from functools import lru_cache
from typing import TYPE_CHECKING

from fieldmanual.builtin.generals_gamble import combat
from fieldmanual.builtin.generals_gamble import messages as m
from fieldmanual.builtin.generals_gamble.advisor import typed_table
from fieldmanual.builtin.generals_gamble.advisor.costs import removal_chance, target_cost
from fieldmanual.builtin.generals_gamble.advisor.solved_lines import book_for
from fieldmanual.builtin.generals_gamble.odds.chances import Chances
from fieldmanual.builtin.generals_gamble.odds.table_workings import Workings, workings
from fieldmanual.builtin.generals_gamble.odds.tables import gamble_tables, quick_odds
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.games.contract import require
from fieldmanual.play.messages import Review, Rules
from fieldmanual.play.operations import Picking, operation
from fieldmanual.text.language import _

if TYPE_CHECKING:
    from fieldmanual.builtin.generals_gamble.companion.tracker import Follower

_LONG_GAME = 50
"""Turns."""


def keypad(rules: GambleRules) -> m.Keypad:
    """What a page needs to offer the right keys before the engine has loaded."""
    return {
        "ranks": list(rules.deck),
        "sides": rules.sides,
        "attack_dice": rules.attack_dice,
        "defense_dice": rules.defense_dice,
        "deal": rules.deal,
    }


def working(rules: GambleRules, table_id: str) -> Workings:
    tables = {table.id: table for table in gamble_tables(Chances(rules))}
    require(table_id in tables, _("There is no such table."))
    return workings(rules, tables[table_id])


def _with_rules(rules: HouseRules) -> m.GambleRulesData:
    return {"keypad": keypad(rules.generals_gamble)}


def _with_pick(rules: HouseRules) -> m.GamblePick:
    chances = Chances(rules.generals_gamble)
    return {"quick": quick_odds(chances), "tables": [table.shown() for table in gamble_tables(chances)]}


def _warning(rules: HouseRules) -> str:
    """From a rule of thumb for the length of a game, which is quick enough to follow each keystroke."""
    gamble = rules.generals_gamble

    def turns(value: int) -> float:
        bare = removal_chance(value, gamble.attack_dice, gamble)
        # A card that usually holds will get the best lasting die.
        die = max(gamble.defense_faces, default=0) if gamble.defense_stays and bare < 0.5 else 0
        return 1 / removal_chance(combat.target(value, die, gamble), gamble.attack_dice, gamble)

    whole_deck = sum(turns(gamble.value[rank]) * count for rank, count in gamble.deck.items())
    if gamble.deal * whole_deck / gamble.deck_size <= _LONG_GAME:
        return ""
    if gamble.defense_stays:
        advice = _("Lower “Highest target”, or let defense last for one attack.")
    else:
        advice = _("Deal fewer cards, or add dice.")
    return " ".join([_("These rules can make a game of General’s Gamble very long."), advice])


PICKING = Picking(_with_rules, _with_pick, _warning)


def _gamble(rules: Rules) -> GambleRules:
    return from_mapping(rules).generals_gamble


@lru_cache(maxsize=1)
def _follower(rules: GambleRules) -> "Follower":
    from fieldmanual.builtin.generals_gamble.companion.tracker import Follower  # Late: only one page needs it.

    return Follower(rules)


@operation
def _puzzle(_desk: object, request: m.PuzzleRequest) -> m.Puzzle:
    from fieldmanual.builtin.generals_gamble import practice  # Late: only one page needs it.

    rules = _gamble(request["rules"])
    return practice.puzzle(rules, request["table"] or practice.find(rules, request["seed"]))


@operation
def _mark(_desk: object, request: m.MarkRequest) -> m.Marked:
    from fieldmanual.builtin.generals_gamble import practice

    opponent, names = request.get("opponent", 0), request.get("names", ())
    return practice.mark(_gamble(request["rules"]), request["table"], request["places"], opponent, names)


@operation
def _warm_up(_desk: object, request: m.WarmUpRequest) -> None:
    """Opens the book, or else derives the card costs, while the player is still tapping in cards."""
    rules = _gamble(request["rules"])
    for value in () if book_for(rules) else rules.value.values():
        target_cost(value, rules)


@operation
def _advise(_desk: object, request: m.AdviseRequest) -> m.Advice:
    rules, names = _gamble(request["rules"]), request.get("names", ())
    return typed_table.shown_advice(
        rules, request["table"], request["solve"], request["most"], names, request.get("laid")
    )


@operation
def _follow(_desk: object, request: m.FollowRequest) -> m.Followed:
    follower, hidden = _follower(_gamble(request["rules"])), request.get("hidden", False)
    return follower.follow(request["events"], request["checked"], hidden, request.get("log_lines"))


@operation
def _share_table(_desk: object, request: m.ShareTableRequest) -> str:
    from fieldmanual.builtin.generals_gamble.companion.sharing import share

    return share(_gamble(request["rules"]), request["events"], request["secrets"])


@operation
def _open_table(_desk: object, request: m.OpenTableRequest) -> list[m.TableEvent]:
    from fieldmanual.builtin.generals_gamble.companion.sharing import open_shared

    return open_shared(_follower(_gamble(request["rules"])), request["shared"])


@operation
def _review_table(_desk: object, request: m.ReviewTableRequest) -> Review:
    from fieldmanual.builtin.generals_gamble.companion.review import review_of
    from fieldmanual.builtin.generals_gamble.companion.sharing import public_events
    from fieldmanual.builtin.generals_gamble.companion.tracker import Follower

    rules = _gamble(request["rules"])
    events = public_events(rules, request["events"]) if request["hidden"] else request["events"]
    follower = Follower(rules)
    follower.follow(events, len(events))
    return review_of(follower.tables)


@operation
def _read_table(_desk: object, request: m.ReadTableRequest) -> m.TableData:
    return typed_table.read_table(_gamble(request["rules"]), request["table"])


@operation
def _resolve(_desk: object, request: m.ResolveRequest) -> m.Resolution:
    return typed_table.resolve(_gamble(request["rules"]), request["line"], request["strikes"])


@operation
def _working(_desk: object, request: m.WorkingRequest) -> Workings:
    return working(_gamble(request["rules"]), request["table"])
