"""General's Gamble in the browser, apart from play: its odds, advice, a real table and Practice."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.games.contract import require
from fieldmanual.play.messages import Meter, Review, Rules, TextTable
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
def _puzzle(rules: Rules, seed: int | str, table: TextTable | None) -> m.Puzzle:
    """With no table, a new position."""
    from . import practice  # Late: only one page needs it.

    return practice.puzzle(_gamble(rules), table or practice.find(_gamble(rules), seed))


@operation
def _mark(rules: Rules, table: TextTable, places: list[int], opponent: int = 0, names: Sequence[str] = ()) -> m.Marked:
    from . import practice

    return practice.mark(_gamble(rules), table, places, opponent, names)


@operation
def _warm_up(rules: Rules) -> None:
    """Opens the book, or else derives the card costs, while the player is still tapping in cards."""
    own = _gamble(rules)
    for value in () if book_for(own) else own.value.values():
        target_cost(value, own)


@operation
def _advise(
    rules: Rules, table: TextTable, solve: bool, most: int, names: Sequence[str] = (), laid: m.AdvisedLaid | None = None
) -> m.Advice:
    return typed_table.shown_advice(_gamble(rules), table, solve, most, names, laid)


@operation
def _their_turn(rules: Rules, table: TextTable, opponent: int) -> list[Meter]:
    return typed_table.meters_on_their_turn(_gamble(rules), table, opponent)


@operation
def _follow(
    rules: Rules, events: list[m.TableEvent], checked: int, hidden: bool = False, log_lines: int | None = None
) -> m.Followed:
    return _tracker(_gamble(rules)).follow(events, checked, hidden, log_lines)


@operation
def _share_table(rules: Rules, events: list[m.TableEvent], secrets: bool) -> str:
    from .companion.sharing import share

    return share(_gamble(rules), events, secrets)


@operation
def _open_table(rules: Rules, shared: str) -> list[m.TableEvent]:
    from .companion.sharing import open_shared

    return open_shared(_tracker(_gamble(rules)), shared)


@operation
def _review_table(rules: Rules, events: list[m.TableEvent], hidden: bool) -> Review:
    from .companion.review import review_of
    from .companion.sharing import public_events
    from .companion.tracker import Tracker

    tracker = Tracker(_gamble(rules))
    events = public_events(tracker.rules, events) if hidden else events
    tracker.follow(events, len(events))
    return review_of(tracker.tables)


@operation
def _read_table(rules: Rules, table: m.LinkedTable) -> m.TableData:
    return typed_table.read_table(_gamble(rules), table)


@operation
def _working(rules: Rules, table: str) -> Workings:
    tables = {each.id: each for each in gamble_tables(Chances(_gamble(rules)))}
    require(table in tables, _("There is no such table."))
    return workings(_gamble(rules), tables[table])
