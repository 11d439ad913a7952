"""Advice for a position in General's Gamble."""

from collections.abc import Sequence
from typing import Any

from fieldmanual.games.dice import parse_dice
from fieldmanual.games.house_rules import GambleRules
from fieldmanual.strategy.gamble import explain
from fieldmanual.strategy.gamble.advisor import THOROUGH, Advisor, Effort, Option, Ranking, is_solvable
from fieldmanual.strategy.gamble.placements import to_placement
from fieldmanual.strategy.gamble.position import from_text

MOST_OPPONENTS = 25


def advice_for(
    rules: GambleRules,
    enemies: Sequence[str],
    roll: str | None,
    defend: str | None,
    mine: str | None,
    gone: str,
    effort: Effort = THOROUGH,
    most_options: int | None = None,
) -> dict[str, Any]:
    if len(enemies) > MOST_OPPONENTS:
        raise ValueError(f"The advisor takes at most {MOST_OPPONENTS} opponents, not {len(enemies)}.")
    if roll is not None and defend is not None:
        raise ValueError("A turn is an attack or a defense; give one roll, not both.")
    position = from_text(rules, enemies, mine, gone)
    advisor = Advisor(position, effort, defending=defend is not None)
    answer: dict[str, Any] = {"method": "solved" if advisor.solved else "estimate"}
    if effort != THOROUGH:
        answer["solvable"] = is_solvable(position, THOROUGH, defending=defend is not None)
    if roll is not None:
        ranking = advisor.attack(parse_dice(str(roll), rules.attack_dice, rules.sides))
        why = explain.explain_attack(advisor, ranking.options[0])
        return answer | _ranked(advisor, ranking, why, most_options, attacking=True)
    if not position.mine:
        what = "Placing defense dice" if defend is not None else "Without a roll, the choice to attack or defend"
        raise ValueError(f"{what} needs your own line too.")
    if defend is not None:
        if not rules.defense_dice:
            raise ValueError("These rules have no defense dice, so there is no Defend.")
        ranking = advisor.defense(parse_dice(str(defend), rules.defense_dice, rules.sides))
        why = explain.explain_defense(advisor, ranking.options[0])
        return answer | _ranked(advisor, ranking, why, most_options, attacking=False)
    decision = advisor.decide()
    wins = {action: _reported(win, decision.solved) for action, win in decision.wins.items()}
    answer |= {
        "action": decision.action,
        "explanation": explain.explain_decision(advisor, decision._replace(wins=wins)),
    }
    return answer | ({"win": wins[decision.action], "actions": wins} if wins else {})


def _reported(win: float, exact: bool) -> float:
    """Without the noise of floating point; and an estimate never claims to be certain."""
    doubt = 0.0 if exact else 1e-6
    return min(max(round(win, 13), doubt), 1 - doubt)


def _ranked(advisor: Advisor, ranking: Ranking, why: str, most: int | None, attacking: bool) -> dict[str, Any]:
    best = ranking.options[0]
    return {
        "explanation": why,
        "searched": ranking.searched,
        "placements": len(ranking.options),
        "options": [_option(advisor, option, best, attacking) for option in ranking.options[:most]],
    }


def _option(advisor: Advisor, option: Option, best: Option, attacking: bool) -> dict[str, Any]:
    position = advisor.position
    line = position.enemies[option.opponent] if attacking else position.mine
    found: dict[str, Any] = {"dice": [list(dice) for dice in to_placement(option.stacks, len(line))]}
    if attacking:
        chances = ["0"] * len(line)
        for place, dice in option.stacks:
            chances[place] = str(advisor.outcomes.removal(line[place], sum(dice)))
        found |= {"kills": list(map(str, advisor.outcomes.kills(line, option.stacks))), "remove": chances}
        if len(position.enemies) > 1:
            found["opponent"] = option.opponent + 1
    if option.win is not None:
        clears = attacking and found["kills"][len(line) : len(line) + 1] == ["1"]
        found["win"] = _reported(option.win, advisor.solved or clears)
    summary, cost = explain.summary(line, option.stacks), explain.shortfall(option, best)
    return found | {"turns": option.turns, "summary": summary, "cost": "best" if option is best else cost}
