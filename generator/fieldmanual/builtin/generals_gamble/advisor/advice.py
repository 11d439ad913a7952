"""Advice for a position in General's Gamble."""

from collections.abc import Sequence
from typing import NamedTuple

from fieldmanual.games.contract import require
from fieldmanual.games.dice import parse_dice
from fieldmanual.text.language import _, pgettext

from .. import messages
from ..placements import Stacks, to_placement
from ..position import from_text
from ..settings import GambleRules
from . import explain
from .advisor import THOROUGH, Advisor, Ranking
from .evaluators.base import Effort, Option
from .evaluators.by_solver import is_solvable
from .score import Fate, any_attack_wins

MOST_OPPONENTS = 25


class Consulted(NamedTuple):
    advice: messages.Advice
    advisor: Advisor
    ranked: Sequence[Option] = ()
    """Every placement that was weighed, best first. Empty before the roll."""


def consult(
    rules: GambleRules,
    enemies: Sequence[str],
    roll: str | None,
    defend: str | None,
    mine: str | None,
    gone: str,
    effort: Effort,
    most_options: int | None,
    names: Sequence[str],
    short: bool,
    also: Sequence[tuple[int, Stacks]] = (),
) -> Consulted:
    """The placements in `also` are weighed even where a search would pass them by."""
    if len(enemies) > MOST_OPPONENTS:
        said = _("The advisor takes at most {most} opponents, not {typed}.", most=MOST_OPPONENTS, typed=len(enemies))
        raise ValueError(said)
    require(roll is None or defend is None, _("A turn is an attack or a defense; give one roll, not both."))
    position = from_text(rules, enemies, mine, gone, short)
    advisor = Advisor(position, effort, defending=defend is not None)
    answer: messages.Advice = {"method": "solved" if advisor.solved else "estimate", "explanation": ""}
    answer["rough"], answer["measured"] = advisor.rough, advisor.measured
    if effort != THOROUGH:
        answer["solvable"] = is_solvable(position, THOROUGH, defending=defend is not None)
    if roll is not None:
        ranking = advisor.attack(parse_dice(str(roll), rules.attack_dice, rules.sides), also)
        answer["explanation"] = explain.explain_best_attack(advisor, ranking.options, names)
        if why := explain.reason(advisor, ranking.options, names):
            answer["reason"] = why
        return Consulted(_ranked(answer, advisor, ranking, most_options, attacking=True), advisor, ranking.options)
    if defend is not None:
        require(bool(position.mine), _("Placing defense dice needs your own line too."))
        require(rules.defense_dice > 0, _("These rules have no defense dice, so there is no Defend."))
        dice = parse_dice(str(defend), rules.defense_dice, rules.sides)
        ranking = advisor.defense(dice, [stacks for _opponent, stacks in also])
        answer["explanation"] = explain.explain_defense(advisor, ranking.options[0])
        return Consulted(_ranked(answer, advisor, ranking, most_options, attacking=False), advisor, ranking.options)
    require(bool(position.mine), _("Without a roll, the choice to attack or defend needs your own line too."))
    decision = advisor.decide()
    certain = any_attack_wins(position)
    wins = {
        action: reported(win, decision.solved or (certain and action == "attack"))
        for action, win in decision.wins.items()
    }
    answer["action"] = decision.action
    answer["explanation"] = explain.explain_decision(advisor, decision._replace(wins=wins))
    if wins:
        answer["win"], answer["actions"] = wins[decision.action], wins
        answer["chances"] = _chances(advisor.chances(decision), decision.solved or certain)
    return Consulted(answer, advisor)


def reported(win: float, exact: bool) -> float:
    """Without the noise of floating point; and an estimate never claims to be certain."""
    doubt = 0.0 if exact else 1e-6
    return min(max(round(win, 13), doubt), 1 - doubt)


def _chances(chances: Sequence[float], exact: bool) -> list[float]:
    return [reported(chance, exact) for chance in chances]


def _ranked(
    answer: messages.Advice, advisor: Advisor, ranking: Ranking, most: int | None, attacking: bool
) -> messages.Advice:
    best, listed = ranking.options[0], ranking.options[:most]
    options = [described(advisor, option, best, attacking) for option in listed]
    gaps = (explain.gap(option, best, advisor.solved) for option in listed)
    in_turns = any(gap.unit == "turns" and gap.shown for gap in gaps)
    answer["cost_method"] = "estimate" if in_turns else answer["method"]
    if chances := chances_after(advisor, best, attacking):
        answer["chances"] = chances
    return {**answer, "searched": ranking.searched, "placements": len(ranking.options), "options": options}


def chances_after(advisor: Advisor, option: Option, attacking: bool) -> list[float]:
    """Of winning: mine, and then each enemy's."""
    return _chances(advisor.chances(option, defending=not attacking), _is_exact(advisor, option, attacking))


def _is_exact(advisor: Advisor, option: Option, attacking: bool) -> bool:
    return advisor.solved or (attacking and advisor.fate(option) != Fate.OPEN)


def described(advisor: Advisor, option: Option, best: Option, attacking: bool) -> messages.Option:
    position = advisor.position
    laid = position.enemy_line(option.opponent) if attacking else position.my_line
    line = laid.cards
    cost = explain.shortfall(option, best, advisor.solved, advisor.measured)
    found: messages.Option = {
        "dice": [list(dice) for dice in to_placement(option.stacks, len(line))],
        "turns": option.turns,
        "summary": explain.summary(laid, option.stacks),
        "cost": pgettext("a placement", "best") if option is best else cost,
        "as_good": explain.gap(option, best, advisor.solved).is_nothing,
    }
    if attacking:
        found["remove"] = ["0"] * len(line)
        for place, dice in option.stacks:
            found["remove"][place] = str(advisor.outcomes.removal(line[place], sum(dice)))
        found["kills"] = list(map(str, advisor.outcomes.kills(line, option.stacks)))
        if len(position.enemies) > 1:
            found["opponent"] = option.opponent + 1
    if option.win is not None and position.mine:
        found["win"] = reported(option.win, _is_exact(advisor, option, attacking))
    return found
