"""The advisor: behind `fieldmanual advise`, the advisor page, the coach and the strongest computer player.

It lists moves, and ranks them by their scores, from the evaluator that suits the position.
"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from fieldmanual.games.dice import Dice

from ..combat import Line
from ..odds.outcomes import Outcomes
from ..placements import Stacks, distinct_placements, leading_placements, likeness
from ..position import Position
from .costs import Costs
from .evaluators import best_evaluator
from .evaluators.base import Decision, Effort, Option
from .evaluators.by_forecast import ByForecast
from .forecast import forecast_for, is_measured, is_unsteady
from .score import Fate, Judge, any_attack_wins
from .solver import defend_is_ruled_out

MOST_PLACEMENTS = 5000
SEARCHED_PLACEMENTS = 20

THOROUGH = Effort(10_000)
COACHING = Effort(300)
AT_ONCE = Effort(0)
IN_PLAY = Effort(100, best_only=True)
MOVE_ONLY = IN_PLAY._replace(figures=False)
SKIMMING = Effort(0, best_only=True, costs_only=True, sampled_rolls=6)


class Ranking(NamedTuple):
    options: list[Option]
    solved: bool
    searched: bool


class Advisor:
    def __init__(self, position: Position, effort: Effort = THOROUGH, defending: bool = False) -> None:
        """Say `defending` to know at once whether a defense roll can be solved, which takes more than an attack."""
        self.position, self._effort = position, effort
        self.outcomes = Outcomes(position.rules, position.unseen)
        self._costs = Costs(position.rules, position.unseen)
        self.evaluator = best_evaluator(position, effort, defending)

    @property
    def solved(self) -> bool:
        return self.evaluator.trust == "solved"

    @property
    def measured(self) -> bool:
        """Whether its chances have earned a figure."""
        return self.solved or (bool(self.position.mine) and is_measured(self.position))

    @property
    def rough(self) -> bool:
        return self.evaluator.trust == "rough" or is_unsteady(self.position)

    @property
    def _judge(self) -> Judge:
        return Judge(self.position, self.evaluator, self.outcomes)

    def decide(self) -> Decision:
        """Attack or defend, before the roll."""
        decision = self.evaluator.decide(self.may_gain_by_defending)
        if not any_attack_wins(self.position):
            return decision
        return decision._replace(action="attack", wins={**decision.wins, "attack": 1.0})

    def chances(self, move: Option | Decision, defending: bool = False) -> list[float]:
        """Of winning after that move: mine, and then each enemy's. Empty if there is no such figure."""
        win = move.win if isinstance(move, Option) else move.wins.get(move.action)
        if win is None or not self.position.mine:
            return []
        if self.position.is_duel or not isinstance(by_forecast := self.evaluator, ByForecast):
            return [win, 1 - win]
        if isinstance(move, Option):
            _, *others = by_forecast.chances_after(move, defending)
        else:
            _, *others = by_forecast.chances_before(move.action)
        scale = (1 - win) / (sum(others) or 1)
        return [win, *(scale * chance for chance in others)]

    def chances_on_turn_of(self, opponent: int) -> list[float]:
        """Like `chances`, when that enemy is to move. In a duel, that is as if I had just done nothing."""
        if not self.position.mine:
            return []
        if not self.position.is_duel:
            return forecast_for(self.position).on_turn_of(opponent + 1)
        nothing = Option(opponent, (), self.evaluator.turns(self.position.enemies[opponent], (), False))
        return self.chances(self._judge.ranked([nothing], False)[0])

    def win_by_defending(self) -> float:
        """Even where Defend is ruled out; an estimate."""
        estimate = best_evaluator(self.position, AT_ONCE)
        if isinstance(estimate, ByForecast):
            return estimate.chances_by("defend")[0]
        return estimate.decide(may_defend=True).wins["defend"]

    @property
    def may_gain_by_defending(self) -> bool:
        rules, enemies, mine, *_ = self.position
        if len(enemies) == 1 and defend_is_ruled_out(len(mine), rules):
            return False
        best = max(rules.defense_faces, default=0)
        return any(self._costs.defense_gain(card, best) > 0 for card in mine)

    def attack(self, dice: Dice, also: Sequence[tuple[int, Stacks]] = ()) -> Ranking:
        """Placements best first. Those in `also` are ranked even when a search would pass them by."""
        return self._rank(self.position.enemies, dice, False, also)

    def defense(self, dice: Dice, also: Sequence[Stacks] = ()) -> Ranking:
        if self.solved:
            self.evaluator = best_evaluator(self.position, self._effort, defending=True)
        return self._rank([self.position.mine], dice, True, [(0, stacks) for stacks in also])

    def achieves(self, option: Option) -> bool:
        """Whether an attack may remove a card, or turns one up, or strips a die."""
        return self.outcomes.achieves(self.position.enemies[option.opponent], option.stacks)

    def fate(self, option: Option) -> Fate:
        """Of an attack."""
        return self._judge.fate(option, defending=False)

    def compare(self, dice: Dice, opponent: int, stacks: Stacks, defending: bool = False) -> tuple[Option, Option]:
        """The best placement, and this one as it was ranked."""
        line = self.position.mine if defending else self.position.enemies[opponent]
        options = (self.defense(dice, [stacks]) if defending else self.attack(dice, [(opponent, stacks)])).options
        like = likeness(stacks, line)
        played = next(each for each in options if each.opponent == opponent and likeness(each.stacks, line) == like)
        return options[0], played._replace(stacks=stacks)

    def _rank(self, lines: Sequence[Line], dice: Dice, defending: bool, also: Sequence[tuple[int, Stacks]]) -> Ranking:
        options: list[Option] = []
        searched = False
        for whose, line in enumerate(lines):
            wanted = [stacks for other, stacks in also if other == whose]
            placements, cut_short = self._placements(line, dice, defending, MOST_PLACEMENTS // len(lines), wanted)
            searched |= cut_short
            if len(lines) == len(placements) == 1 and not self._effort.figures:
                return Ranking([Option(whose, placements[0], 0.0)], self.solved, searched)
            options += [Option(whose, stacks, self.evaluator.turns(line, stacks, defending)) for stacks in placements]
        return Ranking(self._judge.ranked(options, defending), self.solved, searched)

    def _placements(
        self, line: Line, dice: Dice, defending: bool, room: int, also: Sequence[Stacks]
    ) -> tuple[list[Stacks], bool]:
        """With whether any were left out."""
        best = self.evaluator.best(line, dice, defending) if self._effort.best_only else None
        if best is not None:
            found = [best]
        elif len(found := list(islice(distinct_placements(line, dice, defending), room + 1))) <= room:
            return found, False
        else:
            gain = self._costs.defense_gain if defending else self._costs.attack_gain
            found = leading_placements(line, dice, gain, SEARCHED_PLACEMENTS, defending)
        decisive = [] if defending else self._judge.decisive(line, dice)
        return list({likeness(stacks, line): stacks for stacks in [*found, *decisive, *also]}.values()), True
