"""General's Gamble in the browser, apart from play: its odds, advice, a real table and Practice."""

from functools import lru_cache
from typing import TYPE_CHECKING

from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.games.contract import require
from fieldmanual.play.messages import Review, Rules
from fieldmanual.play.operations import PickerExtras, operation
from fieldmanual.tables.working import Workings
from fieldmanual.text.language import _

from . import combat
from . import messages as m
from .advisor import typed_table
from .advisor.book import book_for
from .advisor.costs import removal_chance, target_cost
from .odds.chances import Chances
from .odds.table_workings import workings
from .odds.tables import gamble_tables, quick_odds
from .settings import GambleRules

if TYPE_CHECKING:
    from .companion.tracker import Tracker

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


def _with_rules(rules: HouseRules) -> m.OwnRulesData:
    return {"keypad": keypad(rules.section(GambleRules))}


def _with_pick(rules: HouseRules) -> m.GamblePick:
    chances = Chances(rules.section(GambleRules))
    return {"quick": quick_odds(chances), "tables": [table.shown() for table in gamble_tables(chances)]}


def _warning(rules: HouseRules) -> str:
    """From a rule of thumb for the length of a game, which is quick enough to follow each keystroke."""
    gamble = rules.section(GambleRules)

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


PICKER_EXTRAS = PickerExtras(_with_rules, _with_pick, _warning)


def _gamble(rules: Rules) -> GambleRules:
    return from_mapping(rules).section(GambleRules)


@lru_cache(maxsize=1)
def _tracker(rules: GambleRules) -> "Tracker":
    from .companion.tracker import Tracker  # Late: only one page needs it.

    return Tracker(rules)


@operation
def _puzzle(_handler: object, request: m.PuzzleRequest) -> m.Puzzle:
    from . import practice  # Late: only one page needs it.

    rules = _gamble(request["rules"])
    return practice.puzzle(rules, request["table"] or practice.find(rules, request["seed"]))


@operation
def _mark(_handler: object, request: m.MarkRequest) -> m.Marked:
    from . import practice

    opponent, names = request.get("opponent", 0), request.get("names", ())
    return practice.mark(_gamble(request["rules"]), request["table"], request["places"], opponent, names)


@operation
def _warm_up(_handler: object, request: m.WarmUpRequest) -> None:
    """Opens the book, or else derives the card costs, while the player is still tapping in cards."""
    rules = _gamble(request["rules"])
    for value in () if book_for(rules) else rules.value.values():
        target_cost(value, rules)


@operation
def _advise(_handler: object, request: m.AdviseRequest) -> m.Advice:
    rules, names = _gamble(request["rules"]), request.get("names", ())
    return typed_table.shown_advice(
        rules, request["table"], request["solve"], request["most"], names, request.get("laid")
    )


@operation
def _follow(_handler: object, request: m.FollowRequest) -> m.Followed:
    tracker, hidden = _tracker(_gamble(request["rules"])), request.get("hidden", False)
    return tracker.follow(request["events"], request["checked"], hidden, request.get("log_lines"))


@operation
def _share_table(_handler: object, request: m.ShareTableRequest) -> str:
    from .companion.sharing import share

    return share(_gamble(request["rules"]), request["events"], request["secrets"])


@operation
def _open_table(_handler: object, request: m.OpenTableRequest) -> list[m.TableEvent]:
    from .companion.sharing import open_shared

    return open_shared(_tracker(_gamble(request["rules"])), request["shared"])


@operation
def _review_table(_handler: object, request: m.ReviewTableRequest) -> Review:
    from .companion.review import review_of
    from .companion.sharing import public_events
    from .companion.tracker import Tracker

    rules = _gamble(request["rules"])
    events = public_events(rules, request["events"]) if request["hidden"] else request["events"]
    tracker = Tracker(rules)
    tracker.follow(events, len(events))
    return review_of(tracker.tables)


@operation
def _read_table(_handler: object, request: m.ReadTableRequest) -> m.TableData:
    return typed_table.read_table(_gamble(request["rules"]), request["table"])


@operation
def _working(_handler: object, request: m.WorkingRequest) -> Workings:
    return working(_gamble(request["rules"]), request["table"])
