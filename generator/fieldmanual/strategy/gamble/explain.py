"""A placement in plain words."""

from fieldmanual.games.generals_gamble.combat import UNKNOWN, Line
from fieldmanual.games.generals_gamble.notation import describe
from fieldmanual.strategy.gamble.advisor import Advisor, Decision, Option
from fieldmanual.strategy.gamble.placements import Stacks
from fieldmanual.words import decimal, listed, percent


def _named(line: Line, place: int) -> str:
    """By position when face down, so that the sentence gives nothing away to a neighbour."""
    card = line[place]
    return f"the {describe(card)}" if card.face_up else f"card {place + 1}"


def summary(line: Line, stacks: Stacks) -> str:
    """'6+4 on the 9, 2 on card 3'."""
    parts = [f"{'+'.join(map(str, dice))} on {_named(line, place)}" for place, dice in sorted(stacks)]
    return ", ".join(parts) or "no die placed"


def explain_attack(advisor: Advisor, option: Option) -> str:
    line = advisor.position.enemies[option.opponent]
    clauses = []
    for place, dice in sorted(option.stacks, key=lambda stack: -sum(stack[1])):
        card = line[place]
        chance = advisor.outcomes.removal(card, sum(dice))
        if chance == 1:
            purpose = "to remove it"
        elif card.rank == UNKNOWN:
            purpose = "to turn it up" + (f" ({percent(chance, 0)} to remove it)" if chance else "")
        elif chance:
            purpose = "for a roll-off"
        elif card.defense and not advisor.position.rules.defense_stays:
            purpose = "to strip its defense die"
        else:
            purpose = "for want of a better use"
        clauses.append(f"{'+'.join(map(str, dice))} on {_named(line, place)} {purpose}")
    whom = f"Attack opponent {option.opponent + 1}: put" if len(advisor.position.enemies) > 1 else "Put"
    if option.turns < 1e-9:
        return "This roll can remove nothing and strip nothing, so any placement will do."
    if len(option.stacks) == len(line) and advisor.outcomes.kills(line, option.stacks)[len(line)] == 1:
        return f"{whom} {listed(clauses)}, which clears the line."
    return f"{whom} {listed(clauses)}, which saves about {decimal(option.turns)} turns of work."


def explain_defense(advisor: Advisor, option: Option) -> str:
    if not option.stacks:
        return "Leave the dice unplaced: none of them would make a card harder to remove."
    where = summary(advisor.position.mine, option.stacks)
    return f"Put {where}, which costs the enemy about {decimal(option.turns)} more turns."


def explain_decision(advisor: Advisor, decision: Decision) -> str:
    if not advisor.position.rules.defense_dice:
        return "Attack: these rules have no defense dice."
    if not advisor.may_gain_by_defending:
        if advisor.position.rules.defense_stays:
            return "Attack: no defense die could make your cards any harder to remove."
        return "Attack: the next attack could strip any defense dice you put down."
    other = "attack" if decision.action == "defend" else "defend"
    if decision.wins:
        chances = f"{percent(decision.wins[decision.action])} of the time, and {percent(decision.wins[other])}"
        return f"{decision.action.title()}: you win {chances} if you {other}."
    worth = "more" if decision.action == "defend" else "less"
    return f"{decision.action.title()}: a defense would cost your enemies {worth} than the turn it costs you."


def shortfall(option: Option, best: Option) -> str:
    """What a runner-up costs."""
    if option.win is not None and best.win is not None:
        lost, unit = 100 * (best.win - option.win), "points"
    else:
        lost, unit = best.turns - option.turns, "turns"
    return "as good" if lost < 1e-9 else f"−{decimal(lost, 2)} {unit}" if lost >= 0.005 else "nearly as good"
