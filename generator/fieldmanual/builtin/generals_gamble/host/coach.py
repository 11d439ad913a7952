"""Coaching General's Gamble: live odds and hints."""

from collections.abc import Sequence
from random import Random

from fieldmanual.games.contract import Event
from fieldmanual.play.messages import Odds, Outlook
from fieldmanual.play.seat_names import whom
from fieldmanual.text.language import _
from fieldmanual.text.words import percent

from .. import combat, engine
from ..advisor import explain
from ..advisor.advice import reported
from ..advisor.advisor import COACHING, Advisor
from ..advisor.meters import meter
from ..advisor.players import PLAYERS
from ..engine import Declared, Placed, State
from ..odds.outcomes import Outcomes
from ..placements import to_placement
from ..position import from_view


def odds(view: State, move: Placed) -> Odds:
    if view.phase != "place" or view.action != "attack" or move.seat not in engine.opponents(view):
        return {}
    outcomes = Outcomes(view.rules, from_view(view).unseen)
    line: combat.Line = view.lines[move.seat]
    return {"cards": [percent(outcomes.removal(c, sum(on)), 0) if on else "" for c, on in zip(line, move.dice)]}


def _chances(advisor: Advisor, view: State) -> list[float]:
    """If the player to move makes the best move: theirs, and then each opponent's."""
    if view.phase == "arrange":
        return []
    if view.phase == "declare":
        chances = advisor.chances(advisor.decide())
    else:
        defending = view.action == "defend"
        chances = advisor.chances((advisor.defense if defending else advisor.attack)(view.dice).options[0], defending)
    return [reported(chance, advisor.solved) for chance in chances]


def outlook(view: State) -> Outlook | None:
    advisor = Advisor(from_view(view), COACHING)
    if not (chances := _chances(advisor, view)):
        return None
    meters = [meter(chance, chances, advisor.solved, advisor.measured, advisor.rough) for chance in chances]
    found: Outlook = {"share": meters[0]["share"], "text": meters[0]["text"]}
    if len(meters) > 2:
        by_seat = dict(zip([view.seat, *engine.opponents(view)], meters))
        found["seats"] = [by_seat.get(seat) for seat in range(len(view.lines))]
    return found


def hint(names: Sequence[str], view: State, rng: Random) -> tuple[str, Event]:
    if view.phase == "arrange":
        return _("Any order is as good as another, if it cannot be guessed."), PLAYERS["advisor"](view, rng)
    advisor = Advisor(from_view(view), COACHING)
    if view.phase == "declare":
        decision = advisor.decide()
        return explain.explain_decision(advisor, decision), Declared(decision.action)
    if view.action == "defend":
        best, seat = advisor.defense(view.dice).options[0], view.seat
        why = explain.explain_defense(advisor, best)
    else:
        options, opponents = advisor.attack(view.dice).options, engine.opponents(view)
        best, seat = options[0], opponents[options[0].opponent]
        why = explain.explain_best_attack(advisor, options, [whom(names[at]) for at in opponents])
    return why, Placed(seat, to_placement(best.stacks, len(view.lines[seat])))
