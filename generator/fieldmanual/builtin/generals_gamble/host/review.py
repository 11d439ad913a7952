"""After a game of General's Gamble: how the chance of winning moved, what moved it, and the turns that cost most."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from fieldmanual.play.host import Step
from fieldmanual.play.messages import Part, Review, Slip, SlipCard
from fieldmanual.play.reviewing import (
    MOST_SLIPS,
    choices_of,
    costliest,
    graph_of,
    mistakes_in,
    moved_by,
    parts_of_a_win,
    slip_of,
)
from fieldmanual.play.seat_names import about_player, whom
from fieldmanual.text.language import N_, _
from fieldmanual.text.words import in_turns

from .. import engine, practice
from ..advisor import book, explain
from ..advisor.advisor import AT_ONCE, COACHING, Advisor
from ..advisor.answer import headline
from ..advisor.book_race import Deck, with_both_known
from ..advisor.costs import Costs
from ..advisor.evaluators.base import Option
from ..advisor.evaluators.by_costs import likely_rolls
from ..advisor.forecast import is_measured
from ..advisor.typed_table import gap_data
from ..combat import Line
from ..engine import Declared, Placed, State
from ..placements import Stacks, best_of_each, to_stacks
from ..position import Position, as_laid, from_view

_MOST_TURNS = 300
"""Later choices go unjudged, and count with the dice."""
_USUAL_LUCK = 0.25
"""In turns, either way."""
_WORTH_A_SLIP_IN_A_DUEL, _WORTH_A_SLIP = 0.015, 0.01
"""Of a win: clearly more than the estimate's own error in telling two moves apart."""


class Choice(NamedTuple):
    """A move, judged on what its player could see."""

    at: int
    view: State
    lost: float
    """Of a win."""
    played: Option | None = None
    best: Option | None = None
    """Both are None for the choice between Attack and Defend."""


@lru_cache(maxsize=256)
def _declaring(position: Position, action: str) -> float:
    advisor = Advisor(position, COACHING)
    if action == "attack" and not advisor.may_gain_by_defending:
        return 0.0
    decision = advisor.decide()
    if action == decision.action or (action == "attack" and action not in decision.wins):
        return 0.0
    played = decision.wins[action] if action in decision.wins else advisor.win_by_defending()
    return max(decision.wins[decision.action] - played, 0.0)


def _judged(at: int, step: Step) -> Choice:
    view, move = engine.view(step.before, step.before.seat), step.event
    position = from_view(view)
    if isinstance(move, Declared):
        return Choice(at, view, _declaring(position, move.action))
    assert isinstance(move, Placed)
    defending, stacks = view.action == "defend", to_stacks(move.dice)
    opponent = 0 if defending else engine.opponents(view).index(move.seat)
    best, played = Advisor(position, COACHING).compare(view.dice, opponent, stacks, defending)
    return Choice(at, view, (best.win or 0) - (played.win or 0), played, best)


@lru_cache(maxsize=256)
def _with_all_known(position: Position) -> list[float]:
    """The mover's chance, and then each opponent's, though each plays on without seeing the others' cards."""
    rules, enemy, mine = position.rules, position.enemies[0], position.mine
    solved_lines = book.book_for(rules) if max(len(enemy), len(mine)) <= book.LONGEST else None
    if solved_lines and position.is_duel:
        chance = min(max(with_both_known(Deck(solved_lines, rules), mine, enemy), 0.0), 1.0)
        return [chance, 1 - chance]
    advisor = Advisor(position, AT_ONCE)
    return advisor.chances(advisor.decide())


def _chances(state: State) -> list[float]:
    """By seat."""
    if state.phase == "over":
        found = dict.fromkeys(winners := engine.winners(state), 1 / len(winners))
    else:
        found = dict(zip([state.seat, *engine.opponents(state)], _with_all_known(from_view(state))))
    return [found.get(seat, 0.0) for seat in range(len(state.lines))]


def _parts(names: Sequence[str], seat: int, chances: list[float], choices: list[Choice], whole: bool) -> list[Part]:
    ours, theirs = (sum(each.lost for each in choices if each.view.seat == side) for side in (seat, 1 - seat))
    deal, dice = chances[0] - 0.5, chances[-1] - chances[0] + ours - theirs
    mine, others = choices_of(names[seat]), choices_of(names[1 - seat])
    if whole:
        return parts_of_a_win([(_("the deal"), deal), (_("the dice"), dice), (mine, -ours), (others, theirs)])
    luck = _("luck, and {choices}", choices=others)
    return parts_of_a_win([(_("the start"), deal), (luck, dice + theirs), (mine, -ours)])


def _drawn(line: Line, stacks: Stacks) -> list[SlipCard]:
    on = dict(stacks)
    return [
        {"rank": c.rank, "up": c.face_up, "defense": c.defense, "lying": on.get(at, ())} for at, c in enumerate(line)
    ]


def _slip(names: Sequence[str], choice: Choice) -> Slip:
    at, view, lost, played, best = choice
    advisor, who, turn = Advisor(as_laid(view), COACHING), names[view.seat], view.turns + 1
    slip = slip_of(at, turn, view.seat, who, lost, advisor.measured)
    slip["defending"] = view.action == "defend"
    if played is None or best is None:
        decision = advisor.decide()
        if decision.action == "attack":
            chosen = about_player(who, N_("You chose to defend."), N_("{Name} chose to defend."))
        else:
            chosen = about_player(who, N_("You chose to attack."), N_("{Name} chose to attack."))
        slip["why"] = f"{chosen} {explain.explain_decision(advisor, decision)}"
        return slip
    for label, option in ((about_player(who, N_("You played"), N_("{Name} played")), played), (_("Better"), best)):
        seat = view.seat if view.action == "defend" else engine.opponents(view)[option.opponent]
        if len(names) > 2:
            label = about_player(names[seat], N_("{label}, on your line"), N_("{label}, on {name}’s line"), label=label)
        line, stacks = engine.laid_line(view, seat), option.stacks
        cards, words = _drawn(line.cards, stacks), explain.summary(line, stacks)
        slip["ways"].append({"label": label, "cards": cards, "gaps": gap_data(view)[seat], "words": words})
    if view.action == "defend":
        slip["why"] = explain.explain_defense(advisor, best)
        return slip
    slip["table"], slip["opponents"] = practice.as_text(view), engine.opponents(view)
    opponents = [whom(names[seat]) for seat in slip["opponents"]]
    slip["why"] = practice.why_wrong(advisor, view.dice, best, played, opponents)
    if advisor.position.is_duel:
        slip["puzzle"] = slip["table"]
    return slip


def verdict(names: Sequence[str], step: Step) -> str:
    """On a second try: an attack, a defense, or the choice between the two."""
    _at, view, lost, played, best = _judged(0, step)
    advisor = Advisor(as_laid(view), COACHING)
    if played is None or best is None:
        behind, better = explain.Gap(100 * lost, "points", 0), explain.explain_decision(advisor, advisor.decide())
    elif view.action == "defend":
        behind, better = explain.gap(played, best), explain.explain_defense(advisor, best)
    else:
        seat = engine.opponents(view)[best.opponent]
        behind, move = explain.gap(played, best), headline(engine.laid_line(view, seat), best.stacks)
        said = (
            N_("It is better to attack {name}, and put {placing}.")
            if len(names) > 2
            else N_("It is better to put {placing}.")
        )
        better = _(said, placing=move, name=whom(names[seat]))
    if behind.is_forgivable:
        return _("That is the better move.")
    return f"{practice.verdict(behind, advisor.measured)}. {better}"


def _roll_luck(view: State) -> float:
    """The turns of work that this roll could save, less those of an average one."""
    rules, enemies, __, unseen, *_others = from_view(view)
    gain = Costs(rules, unseen).attack_gain
    rolls, chances = zip(*likely_rolls(rules.attack_dice, rules.sides, AT_ONCE.sampled_rolls))
    rolls = (tuple(sorted(view.dice, reverse=True)), *rolls)

    def saved(line: Line) -> list[float]:
        return [sum(gain(line[at], sum(dice)) for at, dice in stacks) for stacks in best_of_each(line, rolls, gain)]

    rolled, *others = (max(by_line) for by_line in zip(*map(saved, enemies)))
    return float(rolled - sum(map(mul, chances, others)))


def _luck_in_turns(name: str, turns: float) -> str:
    if abs(turns) < _USUAL_LUCK:
        return about_player(name, N_("Your rolls were about average."), N_("{Name}’s rolls were about average."))
    if turns > 0:
        yours = N_("Your rolls were lucky, and saved about {turns}.")
        theirs = N_("{Name}’s rolls were lucky, and saved about {turns}.")
    else:
        yours = N_("Your rolls were unlucky, and cost about {turns}.")
        theirs = N_("{Name}’s rolls were unlucky, and cost about {turns}.")
    return about_player(name, yours, theirs, turns=in_turns(abs(turns)))


def _luck(names: Sequence[str], states: list[State]) -> list[str]:
    attacks = [engine.view(each, each.seat) for each in states if each.phase == "place" and each.action == "attack"]
    by_seat = [[view for view in attacks if view.seat == seat] for seat in range(len(names))]
    return [_luck_in_turns(name, sum(map(_roll_luck, own))) for name, own in zip(names, by_seat) if own]


def review_in_turns(names: Sequence[str], steps: Sequence[Step]) -> Review:
    """Of the attacks of a player whose own line is not known, so that there is no chance of winning to go by."""
    attacks = [
        (at, step._replace(before=engine.with_line(step.before, step.before.seat, ())))
        for at, step in enumerate(steps)
        if step.before.phase == "place" and step.before.action == "attack"
    ][:_MOST_TURNS]
    wasted = [
        each._replace(lost=each.best.turns - each.played.turns)
        for each in (_judged(at, step) for at, step in attacks)
        if each.best and each.played
    ]
    costly = sorted((each for each in wasted if each.lost >= practice.CLEARLY_BETTER), key=lambda each: -each.lost)
    slips = [_slip(names, each) for each in costly[:MOST_SLIPS]]
    for slip, each in zip(slips, costly):
        slip["title"] = _("Turn {turn} wasted about {turns}", turn=slip["turn"], turns=in_turns(each.lost))
    return {
        "mistakes": mistakes_in(slips),
        "luck": _luck(names, [step.before for _at, step in attacks]),
        "slips": slips,
    }


def review(names: Sequence[str], seats: Sequence[str], steps: Sequence[Step], whole: bool = True) -> Review:
    """`whole` says that the steps have every turn from the deal on, each with its dice."""
    moves = [(at, step) for at, step in enumerate(steps) if isinstance(step.event, Declared | Placed)]
    last: State = steps[-1].after
    if not moves or (last.turns == moves[0][1].before.turns and last.phase != "over"):
        return {"mistakes": [], "luck": []}
    states: list[State] = [step.before for __, step in moves if step.before.phase == "declare"]
    # After a resignation, the last turn may be unfinished.
    states += [last] if last.phase == "over" or last.turns > states[-1].turns else []
    measured = is_measured(from_view(states[0]))
    in_parts = measured and len(names) == 2 and states[-1].phase == "over"
    early = [(at, step) for at, step in moves if step.before.turns < _MOST_TURNS]
    # A computer's choices count only among the parts.
    choices = [_judged(at, step) for at, step in early if in_parts or seats[step.before.seat] == "human"]
    least = _WORTH_A_SLIP_IN_A_DUEL if len(names) == 2 else _WORTH_A_SLIP
    costly = [each for each in choices if seats[each.view.seat] == "human" and each.lost >= least]
    slips = [_slip(names, each) for each in costliest(costly, lambda each: each.view.turns)]
    for slip in slips:
        slip["point"] = sum(isinstance(step.event, Declared) for step in steps[: slip["at"] + 1])
    mistakes = mistakes_in(slips)
    seat, chances = seats.index("human") if "human" in seats else 0, list(map(_chances, states))
    graph = graph_of(names, seat, chances, measured, states[0].turns)
    if not in_parts:
        luck = _luck(names, [step.before for __, step in early])
        return {"mistakes": mistakes, "luck": luck, "slips": slips, "graph": graph}
    parts = _parts(names, seat, [each[seat] for each in chances], choices, whole)
    luck = [moved_by(names[seat], part) for part in parts[:2]]
    return {"mistakes": mistakes, "luck": luck, "slips": slips, "graph": graph, "parts": parts}
