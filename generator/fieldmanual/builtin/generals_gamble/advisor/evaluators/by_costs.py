"""Card costs: the rough estimate that serves any rules and any line."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import Dice, count_distinct_rolls, distinct_rolls, roll

from ...combat import Line
from ...odds.outcomes import Outcomes
from ...placements import Stacks, best_of_each, best_placement
from ...position import Position, Unseen
from ...settings import GambleRules
from .. import clearing
from ..costs import Costs
from ..estimate import Race, falls_first, with_setback
from ..open_lines import attack_result, open_line
from .base import Decision, Effort, Option, Trust, by_wins, defended, is_open

_LISTED_ROLLS = 120
"""Three eight-sided dice. With more distinct rolls, a look ahead takes a sample."""
_FEW_PLACEMENTS = 256
"""Four dice on four cards: few enough to weigh them all on every turn of a simulation."""


@lru_cache(maxsize=4)
def likely_rolls(count: int, sides: int, sample: int) -> list[tuple[Dice, float]]:
    """Every roll, or a seeded sample where there are too many."""
    if count_distinct_rolls(count, sides) <= _LISTED_ROLLS:
        rolls = Counter(dict(distinct_rolls(count, sides)))
    else:
        rng = Random(0)
        rolls = Counter(tuple(sorted(roll(count, sides, rng), reverse=True)) for _ in range(sample))
    return [(dice, ways / rolls.total()) for dice, ways in rolls.items()]


class ByCosts:
    """Costs alone, with no chance of winning."""

    trust: Trust = "rough"

    def __init__(self, position: Position, effort: Effort) -> None:
        self.position, self.rules, self.effort = position, position.rules, effort
        self.costs = Costs(position.rules, position.unseen)
        self._outcomes = Outcomes(position.rules, position.unseen)

    def turns(self, line: Line, stacks: Stacks, defending: bool) -> float:
        gain = self.costs.defense_gain if defending else self.costs.attack_gain
        turns = sum(gain(line[place], sum(dice)) for place, dice in stacks)
        if len(stacks) == len(line) and not defending:
            # Clearing a line also saves the one turn that no card's cost counts.
            turns += float(self._outcomes.kills(line, stacks)[len(line)])
        return turns

    def best(self, line: Line, dice: Dice, defending: bool) -> Stacks | None:
        # Costs add up card by card, except when one attack can take the whole line.
        if not defending and len(line) <= len(dice) and len(line) ** len(dice) <= _FEW_PLACEMENTS:
            return None
        return best_placement(line, dice, self.costs.defense_gain if defending else self.costs.attack_gain, defending)

    def wins(self, options: Sequence[Option], defending: bool) -> list[float] | None:
        return None

    def decide(self, may_defend: bool) -> Decision:
        """An attack is worth one turn on average, so a defense must cost the enemy more than that."""
        lines = self.defenses() if may_defend else {}
        shielded = sum(chance * self.costs.of_line(line) for line, chance in lines.items())
        return Decision("defend" if shielded > self.costs.of_line(self.position.mine) + 1 else "attack", {}, False)

    def defenses(self) -> dict[Line, float]:
        """What my line may become if I defend."""
        rules, _, mine, unseen, *_ = self.position
        hidden = any(card.rank == UNKNOWN for card in mine)
        return _defenses(rules, mine, unseen if hidden else (), self.effort.sampled_rolls)


@lru_cache(maxsize=1024)
def _defenses(rules: GambleRules, mine: Line, unseen: Unseen, sample: int) -> dict[Line, float]:
    """Remembered, because a line often stands unchanged for many turns."""
    rolls, chances = zip(*likely_rolls(rules.defense_dice, rules.sides, sample))
    lines: dict[Line, float] = {}
    for stacks, chance in zip(best_of_each(mine, rolls, Costs(rules, unseen).defense_gain, defending=True), chances):
        line = defended(mine, stacks)
        lines[line] = lines.get(line, 0.0) + chance
    return lines


class ByRace(ByCosts):
    """Adds a race between the two lines, and works out short face-up lines exactly."""

    def _is_charted(self, line: Line) -> bool:
        return is_open(line) and clearing.work(open_line(line, self.rules), self.rules) <= clearing.WORK_LIMIT

    def turns(self, line: Line, stacks: Stacks, defending: bool) -> float:
        if defending or not self._is_charted(line):
            return super().turns(line, stacks, defending)
        rules = self.rules
        left = sum(chance * clearing.plan(after, rules).turns for chance, after in attack_result(line, stacks, rules))
        return clearing.plan(open_line(line, rules), rules).turns - left

    def best(self, line: Line, dice: Dice, defending: bool) -> Stacks | None:
        return None if not defending and self._is_charted(line) else super().best(line, dice, defending)

    def wins(self, options: Sequence[Option], defending: bool) -> list[float] | None:
        rules, (enemy,), mine, *_ = self.position
        if not self.effort.figures:
            return None
        race, leader = Race(self.costs, enemy, mine), options[0]
        if defending:
            behind = with_setback(race.clock(enemy), race.clock(defended(mine, leader.stacks)))
        elif self._is_charted(enemy):
            ours = race.clock(mine)
            win = cache(lambda after: falls_first(clearing.clock(after, rules, race.horizon), ours))
            results = (attack_result(enemy, option.stacks, rules) for option in options)
            return [sum(chance * win(after) for chance, after in result) for result in results]
        else:
            behind = with_setback(race.clock(enemy, leader.stacks), race.clock(mine))
        return [behind(max(leader.turns - option.turns, 0.0)) for option in options]

    def decide(self, may_defend: bool) -> Decision:
        _, (enemy, *_), mine, *_ = self.position
        if not self.position.is_duel:
            return super().decide(may_defend)
        race = Race(self.costs, enemy, mine)
        theirs = race.clock(enemy)
        wins = {"attack": falls_first(theirs, race.clock(mine), wins_ties=True)}
        if may_defend:
            wins["defend"] = sum(p * falls_first(theirs, race.clock(line)) for line, p in self.defenses().items())
        return by_wins(wins)
