"""Out of all the ranked placements, the few that are really different."""

from collections.abc import Sequence
from fractions import Fraction

from fieldmanual.games.cards import UNKNOWN

from ..combat import Card
from .advisor import Advisor
from .evaluators.base import Option

_MOST_ON_ONE_LINE, _MOST = 3, 6
_Effects = list[tuple[Card, Fraction]]
"""Each card that a placement does something to, with how much: its chance of falling, or the die that it gets."""


def _effects(advisor: Advisor, option: Option, defending: bool) -> _Effects:
    if defending:
        return sorted((advisor.position.mine[place], Fraction(die)) for place, (die,) in option.stacks)
    line, outcomes = advisor.position.enemies[option.opponent], advisor.outcomes
    useful = (stack for stack in option.stacks if outcomes.achieves(line, (stack,)))
    return sorted((line[place], outcomes.removal(line[place], sum(dice))) for place, dice in useful)


def _adds_nothing(effects: _Effects, earlier: _Effects) -> bool:
    """It does the same things but for which die turns up which card, or else only some of them."""

    def in_brief(some: _Effects) -> _Effects:
        return [(card, Fraction(0) if card.rank == UNKNOWN else amount) for card, amount in some]

    left = list(earlier)
    for card, amount in effects:
        match = next((each for each in left if each[0] == card and each[1] >= amount), None)
        if match is None:
            return in_brief(effects) == in_brief(earlier)
        left.remove(match)
    return True


def different_ways(advisor: Advisor, ranked: Sequence[Option], defending: bool = False) -> list[Option]:
    """Best first: a few on the line that is best to attack, and one on each line that is unlike it."""
    best = ranked[0]
    lines = [tuple(sorted(line)) for line in advisor.position.enemies]
    found, shown = [best], {lines[best.opponent]: [_effects(advisor, best, defending)]}
    for option in ranked[1:]:
        line = lines[option.opponent]
        earlier = shown.setdefault(line, [])
        if len(earlier) >= (_MOST_ON_ONE_LINE if line == lines[best.opponent] else 1):
            continue
        effects = _effects(advisor, option, defending)
        if effects and not any(_adds_nothing(effects, each) for each in earlier):
            found.append(option)
            earlier.append(effects)
    return found[:_MOST]
