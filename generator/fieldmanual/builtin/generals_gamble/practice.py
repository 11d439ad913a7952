"""Practice: positions from real play in which the best placement is clearly better than the tempting one."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from random import Random

from fieldmanual.games.contract import CHANCE, Setup, require
from fieldmanual.games.dice import Dice, parse_dice
from fieldmanual.play.messages import TextTable
from fieldmanual.play.seat_names import whom
from fieldmanual.text.language import _, pgettext
from fieldmanual.text.words import in_points, in_turns, percent

from . import engine, notation
from .advisor import explain, players
from .advisor.advisor import AT_ONCE, COACHING, Advisor
from .advisor.answer import headline
from .advisor.evaluators.base import Option
from .advisor.typed_table import card_data, typed_gaps
from .engine import State
from .messages import Marked, Puzzle
from .placements import Stacks, to_placement, to_stacks
from .position import Position, from_text, from_view
from .settings import GambleRules

CLEARLY_BETTER = 0.15
"""In turns."""
_CLEARLY_LIKELIER = 1
"""In points."""
_MOST_TRIED = 60
"""Positions; then the clearest so far must do."""
_OPENINGS = 0.15
"""The share of puzzles that may have every card face down. Those are the quickest to find, and all alike."""
_TURNS_A_GAME = 12
"""Under lasting defense, a game would otherwise go on offering the same dug-in position."""


def as_text(view: State) -> TextTable:
    """For the player about to place an attack."""
    table: TextTable = {
        "enemies": [notation.format_line(*engine.laid_line(view, seat)) for seat in engine.opponents(view)],
        "mine": notation.format_line(*engine.laid_line(view, view.seat)),
        "gone": " ".join(rank for pile in view.fallen for rank in pile),
        "turn": "attack",
        "dice": " ".join(map(str, view.dice)),
    }
    return {**table, "short": True} if from_view(view).short else table


def _attacks(rules: GambleRules, rng: Random) -> Iterator[State]:
    """The views from which computer players place an attack, game after game."""
    while True:
        state, views = engine.start(Setup(rules)), []
        while (seat := engine.to_act(state)) is not None and state.turns < _TURNS_A_GAME:
            if seat == CHANCE:
                state = engine.apply(state, engine.chance(state, rng))
                continue
            view = engine.view(state, seat)
            if state.phase == "place":
                views.append(view)
            state = engine.apply(state, players.thumb_player(view, rng))
        # In any order, or the first to qualify would always be early in a game.
        yield from sorted(views, key=lambda __: rng.random())


def _tempting(view: State, rng: Random) -> tuple[Position, Stacks, float]:
    """The placement that removes most cards, and the turns that it wastes. Those are quick to count."""
    position = from_view(view)
    __, stacks = players.attack_for_most_kills(position, view.dice, rng)
    best, tempting = Advisor(position._replace(mine=()), AT_ONCE).compare(view.dice, 0, stacks)
    return position, stacks, best.turns - tempting.turns


def find(rules: GambleRules, seed: int | str) -> TextTable:
    rng, tried = Random(seed), []
    attacks = _attacks(rules, rng)
    if rng.random() >= _OPENINGS:
        # Under some rules no card survives being turned up, so the search for one is bounded.
        some = islice(attacks, _MOST_TRIED * _TURNS_A_GAME // 2)
        attacks = chain((view for view in some if any(card.face_up for card in view.lines[1 - view.seat])), attacks)
    for view in islice(attacks, _MOST_TRIED):
        position, stacks, wasted = _tempting(view, rng)
        points = 0.0
        if wasted >= CLEARLY_BETTER:
            best, tempting = Advisor(position, COACHING).compare(view.dice, 0, stacks)
            points = 100 * ((best.win or 0) - (tempting.win or 0))
        tried.append(((points, wasted), view))
        if points >= _CLEARLY_LIKELIER:
            break
    return as_text(max(tried, key=lambda each: each[0])[1])


def _read(rules: GambleRules, table: TextTable) -> tuple[Position, Dice]:
    position = from_text(rules, table["enemies"], table["mine"] or None, table["gone"], table.get("short", False))
    return position, parse_dice(table["dice"], rules.attack_dice, rules.sides)


def puzzle(rules: GambleRules, table: TextTable) -> Puzzle:
    require(len(table["enemies"]) == 1, _("A practice position has one enemy line."))
    position, dice = _read(rules, table)
    return {
        "table": table,
        "lines": [card_data(position.mine), card_data(position.enemies[0])],
        "gaps": typed_gaps(table["mine"], table["enemies"][0]),
        "gone": [card.rank for card in notation.parse_line(table["gone"], rules)],
        "dice": dice,
        "sides": rules.sides,
        "values": rules.value,
    }


def why_wrong(advisor: Advisor, dice: Dice, best: Option, played: Option, names: Sequence[str]) -> str:
    if best.opponent == played.opponent:
        return explain.why_better(advisor, best, played)
    return explain.reason(advisor, advisor.attack(dice).options, names)


def verdict(lost: explain.Gap, measured: bool) -> str:
    if lost.is_forgivable:
        return pgettext("a correct answer", "Right")
    if lost.unit == "turns":
        return _("That costs {cost}", cost=in_turns(lost.lost, 2 if lost.lost < 1 else 1))
    return (
        _("That cuts your chance by {points}", points=in_points(lost.lost)) if measured else _("There is a better move")
    )


def mark(
    rules: GambleRules, table: TextTable, places: Sequence[int], opponent: int = 0, names: Sequence[str] = ()
) -> Marked:
    """As Hint and the review would judge it. With several enemies, the `names` are theirs."""
    position, dice = _read(rules, table)
    require(0 <= opponent < len(position.enemies), _("There is no such opponent."))
    size, advisor = len(position.enemies[opponent]), Advisor(position, COACHING)
    require(len(places) == len(dice) and all(0 <= at < size for at in places), _("Every die must be on a card."))
    best, played = advisor.compare(dice, opponent, to_stacks(engine.spread(dice, tuple(places), size)))
    lost, named = explain.gap(played, best), explain.opponent_names(advisor, [*map(whom, names)])
    right = lost.is_forgivable
    shown = played if right else best
    line = position.enemies[shown.opponent]
    placement, better = to_placement(shown.stacks, len(line)), headline(position.enemy_line(best.opponent), best.stacks)
    if len(named) > 1:
        better = _("{placing}, against {name}", placing=better, name=named[best.opponent])
    why = explain.explain_attack(advisor, shown, named) if right else why_wrong(advisor, dice, best, played, named)
    return {
        "right": right,
        "verdict": verdict(lost, advisor.measured),
        "why": why,
        "better": better,
        "best": [] if right else [list(on) for on in placement],
        "chances": [
            percent(advisor.outcomes.removal(card, sum(on)), 0) if on else "" for card, on in zip(line, placement)
        ],
    }
