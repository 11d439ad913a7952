"""The advisor: behind `fieldmanual advise`, the advisor page, the coach and the strongest computer player."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from fieldmanual.games.dice import Dice, count_distinct_rolls, distinct_rolls, roll
from fieldmanual.games.generals_gamble.combat import Line
from fieldmanual.strategy.gamble import clearing, siege
from fieldmanual.strategy.gamble.costs import Costs
from fieldmanual.strategy.gamble.estimate import Race, falls_first, with_setback
from fieldmanual.strategy.gamble.open_lines import OpenLine, attack_result, open_line
from fieldmanual.strategy.gamble.outcomes import Outcomes
from fieldmanual.strategy.gamble.placements import (
    Stacks,
    best_placement,
    distinct_placements,
    leading_placements,
    likeness,
)
from fieldmanual.strategy.gamble.position import Position
from fieldmanual.strategy.gamble.solver import can_solve, can_solve_defenses, defend_is_ruled_out, solver_for

MOST_PLACEMENTS = 5000
SEARCHED_PLACEMENTS = 20
_LISTED_ROLLS = 120


class Effort(NamedTuple):
    positions: int
    """The most positions to solve."""
    best_only: bool = False
    costs_only: bool = False
    sampled_rolls: int = 48
    """To look ahead over, where there are too many to list."""


THOROUGH = Effort(10_000)
AT_ONCE = Effort(0)
IN_PLAY = Effort(100, best_only=True)
SKIMMING = Effort(0, best_only=True, costs_only=True, sampled_rolls=6)


class Option(NamedTuple):
    opponent: int
    stacks: Stacks
    turns: float
    """The turns of work that an attack saves, or that a defense makes for the enemy."""
    win: float | None = None


class Ranking(NamedTuple):
    options: list[Option]
    solved: bool
    searched: bool


class Decision(NamedTuple):
    action: str
    wins: dict[str, float]
    """By action; empty unless the position is a duel."""
    solved: bool


def is_open(line: Line) -> bool:
    return all(card.face_up for card in line)


def defended(line: Line, stacks: Stacks) -> Line:
    dice = dict(stacks)
    return tuple(card._replace(defense=dice[place][0]) if place in dice else card for place, card in enumerate(line))


def is_solvable(position: Position, effort: Effort, defending: bool = False) -> bool:
    rules, (enemy, *_), mine, _ = position
    if not (effort.positions and position.is_duel and is_open(enemy + mine)):
        return False
    lines = open_line(mine, rules), open_line(enemy, rules)
    if defending and not can_solve_defenses(*lines, rules.defense_dice, rules, effort.positions):
        return False
    return can_solve(*lines, rules, effort.positions)


class Advisor:
    def __init__(self, position: Position, effort: Effort = THOROUGH, defending: bool = False) -> None:
        """Say `defending` when a defense roll is to be ranked, which takes far more solving than an attack."""
        self.position, self._effort, self._rules = position, effort, position.rules
        self.outcomes = Outcomes(position.rules, position.unseen)
        self._costs = Costs(position.rules, position.unseen)
        self._races = position.is_duel and not effort.costs_only
        self._besieged = self._rules.defense_stays and self._rules.defense_dice > 0
        self.solved = is_solvable(position, effort, defending)

    def decide(self) -> Decision:
        """Attack or defend, before the roll."""
        rules, (enemy, *_), mine, _ = self.position
        if self.solved:
            wins = solver_for(rules).win_by_action(open_line(mine, rules), open_line(enemy, rules))
            return Decision("defend" if wins.get("defend", 0) > wins["attack"] + 1e-12 else "attack", wins, True)
        defenses = self._best_defenses() if self.may_gain_by_defending else {}
        if self._besieged:
            wins = self._siege_wins(defenses)
            action = "defend" if wins["defend"] > wins["attack"] + 1e-12 else "attack"
            return Decision(action, wins if self.position.is_duel else {}, False)
        if not self._races:
            # An attack is worth one turn on average, so a defense must cost the enemy more than that.
            gain = sum(chance * self._costs.of_line(line) for line, chance in defenses.items())
            return Decision("defend" if gain > self._costs.of_line(mine) + 1 else "attack", {}, False)
        race = Race(self._costs, enemy, mine)
        wins = {"attack": falls_first(race.clock(enemy), race.clock(mine), wins_ties=True)}
        if defenses:
            wins["defend"] = self.win_by_defending()
        return Decision(max(wins, key=wins.__getitem__), wins, False)

    def win_by_defending(self) -> float:
        """In a duel where defense dice last one attack; an estimate."""
        enemy = self.position.enemies[0]
        race = Race(self._costs, enemy, self.position.mine)
        theirs = race.clock(enemy)
        return sum(chance * falls_first(theirs, race.clock(line)) for line, chance in self._best_defenses().items())

    @property
    def may_gain_by_defending(self) -> bool:
        rules, enemies, mine, _ = self.position
        if len(enemies) == 1 and defend_is_ruled_out(len(mine), rules):
            return False
        best = max(rules.defense_faces, default=0)
        return any(self._costs.defense_gain(card, best) > 0 for card in mine)

    def attack(self, dice: Dice, also: Sequence[tuple[int, Stacks]] = ()) -> Ranking:
        """Placements best first. Those in `also` are ranked even when a search would pass them by."""
        enemies = self.position.enemies
        options: list[Option] = []
        searched = False
        for opponent, line in enumerate(enemies):
            exact = self._is_charted(line)
            # Costs add up card by card, except when one attack can take the whole line.
            complete = exact or self.solved or (len(line) <= len(dice) and len(line) ** len(dice) <= 256)
            wanted = [stacks for whose, stacks in also if whose == opponent]
            placements, cut_short = self._placements(line, dice, False, complete, wanted)
            searched |= cut_short
            saved = self._charted_saving(line) if exact else self._costed_saving(line)
            options += [Option(opponent, stacks, saved(stacks)) for stacks in placements]
        options.sort(key=_by_merit)
        if self._races:
            options = self._with_wins(options, self._attack_win(options[0]))
        return Ranking(options, self.solved, searched)

    def defense(self, dice: Dice, also: Sequence[Stacks] = ()) -> Ranking:
        mine = self.position.mine
        placements, searched = self._placements(mine, dice, True, self.solved, also)
        gain = self._costs.defense_gain
        options = [Option(0, stacks, sum(gain(mine[at], on[0]) for at, on in stacks)) for stacks in placements]
        options.sort(key=_by_merit)
        if self._races:
            options = self._with_wins(options, self._defense_win(options[0]))
        return Ranking(options, self.solved, searched)

    def _is_charted(self, line: Line) -> bool:
        """Whether the line's turns to clear can be worked out exactly, in place of adding up costs."""
        if self._effort.costs_only or self._besieged or not is_open(line):
            return False
        return clearing.work(open_line(line, self._rules), self._rules) <= clearing.WORK_LIMIT

    def _placements(
        self, line: Line, dice: Dice, defending: bool, complete: bool, also: Sequence[Stacks]
    ) -> tuple[list[Stacks], bool]:
        if complete or not self._effort.best_only:
            room = MOST_PLACEMENTS // (1 if defending else len(self.position.enemies))
            listed = list(islice(distinct_placements(line, dice, defending), room + 1))
            if len(listed) <= room:
                return listed, False
        gain = self._costs.defense_gain if defending else self._costs.attack_gain
        if self._effort.best_only:
            found = [best_placement(line, dice, gain, defending)]
        else:
            found = leading_placements(line, dice, gain, SEARCHED_PLACEMENTS, defending)
        return list({likeness(stacks, line): stacks for stacks in [*found, *also]}.values()), True

    def _costed_saving(self, line: Line) -> Callable[[Stacks], float]:
        gain = self._costs.attack_gain

        def saved(stacks: Stacks) -> float:
            turns = 0.0
            for place, dice in stacks:
                turns += gain(line[place], sum(dice))
            if len(stacks) == len(line):
                turns += float(self.outcomes.kills(line, stacks)[len(line)])
            return turns

        return saved

    def _charted_saving(self, line: Line) -> Callable[[Stacks], float]:
        rules = self._rules
        now = clearing.plan(open_line(line, rules), rules).turns
        return lambda stacks: now - self._expect(line, stacks, lambda after: clearing.plan(after, rules).turns)

    def _expect(self, line: Line, stacks: Stacks, worth: Callable[[OpenLine], float]) -> float:
        return sum(chance * worth(after) for chance, after in attack_result(line, stacks, self._rules))

    def _attack_win(self, leader: Option) -> Callable[[Option], float]:
        rules, (enemy, *_), mine, _ = self.position
        if self.solved:
            solver, own = solver_for(rules), open_line(mine, rules)
            return lambda option: self._expect(enemy, option.stacks, lambda after: 1 - solver.win(after, own))
        if self._besieged:
            return lambda option: siege.win_after(self._costs, mine, enemy, option.stacks)
        race = Race(self._costs, enemy, mine)
        ours = race.clock(mine)
        if self._is_charted(enemy):
            win = cache(lambda after: falls_first(clearing.clock(after, rules, race.horizon), ours))
            return lambda option: self._expect(enemy, option.stacks, win)
        behind = with_setback(race.clock(enemy, leader.stacks), ours)
        return lambda option: behind(max(leader.turns - option.turns, 0.0))

    def _defense_win(self, leader: Option) -> Callable[[Option], float]:
        rules, (enemy, *_), mine, _ = self.position
        if self.solved:
            solver, theirs = solver_for(rules), open_line(enemy, rules)
            return lambda option: 1 - solver.win(theirs, open_line(defended(mine, option.stacks), rules))
        if self._besieged:
            return lambda option: siege.win_after(self._costs, defended(mine, option.stacks), enemy)
        race = Race(self._costs, enemy, mine)
        behind = with_setback(race.clock(enemy), race.clock(defended(mine, leader.stacks)))
        return lambda option: behind(max(leader.turns - option.turns, 0.0))

    @staticmethod
    def _with_wins(options: list[Option], win: Callable[[Option], float]) -> list[Option]:
        rated = (Option(option.opponent, option.stacks, option.turns, win(option)) for option in options)
        return sorted(rated, key=lambda option: -round(option.win or 0.0, 12))

    def _siege_wins(self, defenses: dict[Line, float]) -> dict[str, float]:
        """Against the strongest enemy, one turn ahead."""
        costs, mine = self._costs, self.position.mine
        enemy = max(self.position.enemies, key=costs.of_line)
        attack = sum(
            chance * siege.win_after(costs, mine, enemy, best_placement(enemy, dice, costs.attack_gain))
            for dice, chance in _likely_rolls(self._rules.attack_dice, self._rules.sides, self._effort.sampled_rolls)
        )
        defend = sum(chance * siege.win_after(costs, line, enemy) for line, chance in (defenses or {mine: 1.0}).items())
        return {"attack": attack, "defend": defend}

    def _best_defenses(self) -> dict[Line, float]:
        mine = self.position.mine
        gain = cache(self._costs.defense_gain)
        lines: dict[Line, float] = {}
        for dice, chance in _likely_rolls(self._rules.defense_dice, self._rules.sides, self._effort.sampled_rolls):
            line = defended(mine, best_placement(mine, dice[: len(mine)], gain, defending=True))
            lines[line] = lines.get(line, 0.0) + chance
        return lines


def _by_merit(option: Option) -> tuple[float, int]:
    """Among equals, the placement that touches the fewest cards is the easiest to read."""
    return -round(option.turns, 10), len(option.stacks)


@lru_cache(maxsize=4)
def _likely_rolls(count: int, sides: int, sample: int) -> list[tuple[Dice, float]]:
    """Every roll, or a seeded sample where there are too many."""
    if count_distinct_rolls(count, sides) <= _LISTED_ROLLS:
        rolls = Counter(dict(distinct_rolls(count, sides)))
    else:
        rng = Random(0)
        rolls = Counter(tuple(sorted(roll(count, sides, rng), reverse=True)) for _ in range(sample))
    return [(dice, ways / rolls.total()) for dice, ways in rolls.items()]
