"""Coaching General's Gamble: live odds, hints, and a review after the game."""

from collections.abc import Sequence
from random import Random

from fieldmanual.api.advice import reported
from fieldmanual.api.hosts import Step, luck
from fieldmanual.api.messages import Odds
from fieldmanual.api.seat_names import whom, whose
from fieldmanual.games.contract import Event
from fieldmanual.games.generals_gamble import combat, engine
from fieldmanual.games.generals_gamble.engine import Declared, Placed, State
from fieldmanual.strategy.gamble import explain
from fieldmanual.strategy.gamble.advisor import Advisor, Effort, Option
from fieldmanual.strategy.gamble.outcomes import Outcomes
from fieldmanual.strategy.gamble.placements import likeness, to_placement, to_stacks
from fieldmanual.strategy.gamble.players import PLAYERS
from fieldmanual.strategy.gamble.position import from_view
from fieldmanual.words import counted, decimal, percent

_COACHING = Effort(300)
_WORTH_MENTIONING = 0.015
"""Of a win: clearly more than the estimate's own error, and than the rules of thumb usually lose."""
_MOST_TURNS_REVIEWED = 150


def odds(view: State, move: Placed) -> Odds:
    if view.phase != "place" or view.action != "attack" or move.seat not in engine.opponents(view):
        return {}
    outcomes = Outcomes(view.rules, from_view(view).unseen)
    line: combat.Line = view.lines[move.seat]
    return {"cards": [percent(outcomes.removal(c, sum(on)), 0) if on else "" for c, on in zip(line, move.dice)]}


def win_chance(view: State) -> float | None:
    position = from_view(view)
    if not position.is_duel or view.phase == "arrange":
        return None
    advisor = Advisor(position, _COACHING)
    if view.phase == "declare":
        win = max(advisor.decide().wins.values())
    else:
        win = (advisor.attack if view.action == "attack" else advisor.defense)(view.dice).options[0].win or 0.0
    return reported(win, exact=False)


def hint(names: Sequence[str], view: State, rng: Random) -> tuple[str, Event]:
    if view.phase == "arrange":
        return "Any order is as good as another, if it cannot be guessed.", PLAYERS["advisor"](view, rng)
    advisor = Advisor(from_view(view), _COACHING)
    if view.phase == "declare":
        decision = advisor.decide()
        return explain.explain_decision(advisor, decision), Declared(decision.action)
    if view.action == "defend":
        best, seat = advisor.defense(view.dice).options[0], view.seat
        why = explain.explain_defense(advisor, best)
    else:
        best = advisor.attack(view.dice).options[0]
        opponents = engine.opponents(view)
        why, seat = (
            explain.explain_attack(advisor, best, [whom(names[at]) for at in opponents]),
            opponents[best.opponent],
        )
    return why, Placed(seat, to_placement(best.stacks, len(view.lines[seat])))


def review(names: Sequence[str], seats: Sequence[str], steps: Sequence[Step]) -> dict[str, list[str]]:
    moves = [s for s in steps if s.before.phase in ("declare", "place") and seats[s.before.seat] == "human"]
    losses = [found for step in moves[: 2 * _MOST_TURNS_REVIEWED] if (found := _loss(names, step))]
    return {
        "mistakes": [text for _, text in sorted(losses, reverse=True)[:3]],
        "luck": [text for seat in range(len(seats)) if (text := _luck(names, steps, seat))],
    }


def _loss(names: Sequence[str], step: Step) -> tuple[float, str] | None:
    """Judged on what the player could see at the time."""
    view, move = engine.view(step.before, step.before.seat), step.event
    advisor = Advisor(from_view(view), _COACHING)
    when = f"Turn {view.turns + 1}, {names[view.seat]}"
    if isinstance(move, Declared):
        if move.action == "attack" and not advisor.may_gain_by_defending:
            return None
        decision = advisor.decide()
        if move.action == decision.action:
            return None
        if not decision.wins:
            return 1.0, f"{when}: choosing to {move.action} cost about a turn."
        played_win = decision.wins[move.action] if move.action in decision.wins else advisor.win_by_defending()
        lost = decision.wins[decision.action] - played_win
        text = f"{when}: choosing to {move.action} cost about {decimal(100 * lost, 0)} points."
        return (lost, text) if lost >= _WORTH_MENTIONING else None
    assert isinstance(move, Placed)
    line, stacks = view.lines[move.seat], to_stacks(move.dice)
    opponent = engine.opponents(view).index(move.seat) if view.action == "attack" else 0
    if view.action == "attack":
        options = advisor.attack(view.dice, [(opponent, stacks)]).options
    else:
        options = advisor.defense(view.dice, [stacks]).options
    played = next(o for o in options if o.opponent == opponent and likeness(o.stacks, line) == likeness(stacks, line))
    best: Option = options[0]
    gap = best.turns - played.turns if best.win is None or played.win is None else best.win - played.win
    if gap < _WORTH_MENTIONING:
        return None
    better = advisor.position.enemies[best.opponent] if view.action == "attack" else line
    cost = explain.shortfall(played, best, solved=False).removeprefix("−")
    played_text, best_text = explain.summary(line, stacks), explain.summary(better, best.stacks)
    if view.action == "attack" and len(names) > 2:
        played_text += f" in {whose(names[move.seat])} line"
        best_text += f" in {whose(names[engine.opponents(view)[best.opponent]])} line"
    return gap, f"{when}: {played_text} cost about {cost}. Better was {best_text}."


def _luck(names: Sequence[str], steps: Sequence[Step], seat: int) -> str:
    rolled = [s.after for s in steps if s.before.phase == "roll" and s.before.seat == seat]
    dice = [die for state in rolled for die in state.dice]
    if not dice:
        return ""
    sides, count = rolled[0].rules.sides, len(dice)
    verdict = luck(sum(dice), count * (sides + 1) / 2, count * (sides**2 - 1) / 12, per=count)
    return f"{names[seat]} rolled {counted(count, 'die')}, averaging {decimal(sum(dice) / count)}. {verdict}"
