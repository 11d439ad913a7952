"""A position from a real table, as text: advice ready to show, and links checked."""

from collections.abc import Sequence

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.contract import require
from fieldmanual.games.dice import parse_dice
from fieldmanual.play.messages import CardData, GapData, Meter, TextTable
from fieldmanual.play.seat_names import tidy_names, whom
from fieldmanual.text.language import _

from .. import engine, notation
from ..combat import Line
from ..engine import State
from ..messages import Advice, AdvisedLaid, LinkedTable, TableData
from ..placements import Stacks, to_stacks
from ..position import from_text
from ..settings import GambleRules
from . import shown_options
from .advice import MOST_OPPONENTS, consult, reported
from .advisor import AT_ONCE, THOROUGH, Advisor
from .meters import meters
from .ways import different_ways


def card_data(line: Line) -> list[CardData]:
    return [{"rank": card.rank, "up": card.face_up, "defense": card.defense} for card in line]


def gap_data(state: State) -> list[list[GapData]]:
    """By seat."""
    seats = range(len(state.lines))
    return [[{"place": gap.place, "rank": gap.rank} for gap in state.gaps if gap.seat == seat] for seat in seats]


def typed_gaps(*lines: str) -> list[list[GapData]]:
    return [[{"place": place, "rank": UNKNOWN} for place in notation.gaps_in(line)] for line in lines]


def meters_on_their_turn(rules: GambleRules, table: TextTable, opponent: int) -> list[Meter]:
    """Mine, and then each enemy's, when it is that one's turn."""
    position = from_text(rules, table["enemies"], table["mine"], table["gone"], table.get("short", False))
    require(0 <= opponent < len(position.enemies), _("There is no such opponent."))
    advisor = Advisor(position, AT_ONCE)
    return meters(advisor, [reported(chance, advisor.solved) for chance in advisor.chances_on_turn_of(opponent)])


def shown_advice(
    rules: GambleRules,
    table: TextTable,
    solve: bool,
    most: int,
    names: Sequence[str] = (),
    laid: AdvisedLaid | None = None,
) -> Advice:
    """advise(), with each figure also as the text to print, the different ways, and a verdict on the dice as `laid`."""
    roll, defend = (table["dice"] or None if table["turn"] == turn else None for turn in ("attack", "defend"))
    effort, mine = THOROUGH if solve else AT_ONCE, table["mine"] or None
    named, short = [*map(whom, names)], table.get("short", False)
    also = [(laid["opponent"], _stacks(rules, table, laid))] if laid else []
    advice, advisor, ranked = consult(
        rules, table["enemies"], roll, defend, mine, table["gone"], effort, most, named, short, also
    )
    advice["meters"] = meters(advisor, advice.get("chances", []))
    if ranked:
        shown = shown_options.Shown(advisor, ranked, attacking=bool(roll))
        advice["options"] = list(map(shown.option, ranked[:most]))
        advice["ways"] = list(map(shown.option, different_ways(advisor, ranked, defending=not roll)))
        for opponent, stacks in also:
            advice["laid"] = shown.as_laid(opponent, stacks)
    return advice


def _stacks(rules: GambleRules, table: TextTable, laid: AdvisedLaid) -> Stacks:
    attacking = table["turn"] == "attack"
    lines = table["enemies"] if attacking else [table["mine"]]
    require(0 <= laid["opponent"] < len(lines), _("There is no such opponent."))
    dice = parse_dice(table["dice"], rules.attack_dice if attacking else rules.defense_dice, rules.sides)
    size = len(notation.parse_line(lines[laid["opponent"]], rules))
    stacks = to_stacks(engine.spread(dice, tuple(laid["places"]), size))
    if attacking:
        require(sum(len(on) for __, on in stacks) == len(dice), _("Every die must be on a card."))
    else:
        require(all(len(on) == 1 for __, on in stacks), _("A card takes at most one defense die."))
    return stacks


def read_table(rules: GambleRules, table: LinkedTable) -> TableData:
    """A position from a link, checked. An empty enemy line is a player who is out."""
    enemies = table["enemies"]
    require(len(enemies) <= MOST_OPPONENTS, _("A table may have at most {most} opponents.", most=MOST_OPPONENTS))
    if standing := [line for line in enemies if notation.parse_line(line, rules)]:
        from_text(rules, standing, table["mine"] or None, table["gone"])
    turn, mover = table["turn"], table.get("mover") or "1"
    require(turn in ("attack", "defend", "theirs"), _("It does not say whose turn it is."))
    require(mover in map(str, range(max(len(enemies), 1) + 1)), _("It does not say whose turn it is."))
    count = rules.defense_dice if turn == "defend" else rules.attack_dice
    return {
        "enemies": [card_data(notation.parse_line(line, rules)) for line in enemies],
        "mine": card_data(notation.parse_line(table["mine"], rules)),
        "gone": [card.rank for card in notation.parse_line(table["gone"], rules)],
        "turn": "attack" if turn == "attack" else "defend" if turn == "defend" else "theirs",
        "dice": parse_dice(table["dice"], count, rules.sides) if table["dice"] else [],
        "lost": table.get("lost", False),
        "names": list(tidy_names(table.get("names", ()))),
        "mover": int(mover),
        "gaps": typed_gaps(table["mine"], *enemies),
    }
