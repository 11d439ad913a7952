"""Lasting defense: both sides dig in, and the war is decided by what survives to be dug in."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from random import Random

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import Dice
from fieldmanual.games.shuffling import shuffled

from ...combat import Line
from ...placements import Stacks, best_of_each
from ...position import Position, Unseen
from ...settings import GambleRules
from .. import lasting_defense
from ..book import LONGEST
from ..costs import Costs, costs_are_solved, open_cost
from ..dig_in import duel_for, promise
from ..open_lines import OpenLine, attack_result, open_card, open_line
from .base import Decision, Option, by_wins, defended
from .by_costs import ByCosts, likely_rolls

CHAMPIONS = 2
"""The cards of each line that fight the quick duel."""
_MOST_DEFENSE_DICE = 3
_DEALS, _SHUFFLES = 5, 60
"""Face-down cards are filled in this many ways, spread evenly from weak to strong among that many shuffles."""


def can_dig_in(position: Position) -> bool:
    """Whether the quick duel is quick."""
    return position.is_duel and costs_are_solved(position.rules) and position.rules.defense_dice <= _MOST_DEFENSE_DICE


@lru_cache(maxsize=4096)
def _after_an_attack(
    rules: GambleRules, enemy: Line, unseen: Unseen, sample: int
) -> dict[lasting_defense.Strength, float]:
    """Over all rolls. Remembered, because the same few lines come up in turn after turn and game after game."""
    costs, left = Costs(rules, unseen), defaultdict[lasting_defense.Strength, float](float)
    rolls, chances = zip(*likely_rolls(rules.attack_dice, rules.sides, sample))
    attacks = best_of_each(enemy, rolls, costs.attack_gain)
    for of_roll, endings in zip(chances, lasting_defense.strengths_after(costs, enemy, attacks)):
        for chance, strength in endings:
            left[strength] += of_roll * chance
    return left


class ByLastingDefense(ByCosts):
    """From each line's costs, one turn ahead."""

    def wins(self, options: Sequence[Option], defending: bool) -> list[float] | None:
        return None if self.effort.costs_only else self._costed_wins(options, defending)

    def _costed_wins(self, options: Sequence[Option], defending: bool) -> list[float]:
        _, (enemy,), mine, *_ = self.position
        if defending:
            return [lasting_defense.win_after(self.costs, defended(mine, option.stacks), enemy) for option in options]
        return list(lasting_defense.wins_after(self.costs, mine, enemy, (option.stacks for option in options)))

    def _by_attacking(self, enemy: Line) -> float:
        ours = lasting_defense.strength(map(self.costs.of_card, self.position.mine))
        hidden = any(card.rank == UNKNOWN for card in enemy)
        left = _after_an_attack(self.rules, enemy, self.position.unseen if hidden else (), self.effort.sampled_rolls)
        return sum(chance * lasting_defense.outlasts(ours, theirs) for theirs, chance in left.items())

    def decide(self, may_defend: bool) -> Decision:
        """Against the strongest enemy."""
        enemy = max(self.position.enemies, key=self.costs.of_line)
        lines = self.defenses() if may_defend else {self.position.mine: 1.0}
        theirs = lasting_defense.strength(map(self.costs.of_card, enemy))
        defend = sum(
            chance * lasting_defense.outlasts(lasting_defense.strength(map(self.costs.of_card, line)), theirs)
            for line, chance in lines.items()
        )
        decision = by_wins({"attack": self._by_attacking(enemy), "defend": defend})
        return decision if self.position.is_duel else decision._replace(wins={})


class ByQuickDuel(ByLastingDefense):
    """Plays out a quick duel between each line's two most promising cards. The other cards tilt it by their costs."""

    def _champions(self, line: OpenLine) -> OpenLine:
        return tuple(sorted(sorted(line, key=lambda card: promise(card, self.rules))[-CHAMPIONS:]))

    def _with_the_rest(self, chance: float, mine: OpenLine, enemy: OpenLine) -> float:
        if max(len(mine), len(enemy)) <= CHAMPIONS:
            return chance

        def by_costs(*lines: OpenLine) -> float:
            costs = ((open_cost(card, self.rules) for card in line) for line in lines)
            return lasting_defense.outlasts(*map(lasting_defense.strength, costs))

        of_champions = by_costs(self._champions(mine), self._champions(enemy))
        return lasting_defense.moved(chance, of_champions, by_costs(mine, enemy))

    def _standing(self, mine: OpenLine, enemy: OpenLine) -> float:
        """With the enemy to move."""
        chance = 1 - duel_for(self.rules).win(self._champions(enemy), self._champions(mine))
        return self._with_the_rest(chance, mine, enemy) if enemy else 1.0

    @property
    def _all_known(self) -> bool:
        return all(card.rank != UNKNOWN for card in self.position.mine + self.position.enemies[0])

    def best(self, line: Line, dice: Dice, defending: bool) -> Stacks | None:
        return None if self._all_known and len(line) <= LONGEST else super().best(line, dice, defending)

    @cached_property
    def _deals(self) -> list[tuple[OpenLine, OpenLine]]:
        """My line and theirs."""
        rules, (enemy,), mine, unseen, *_ = self.position
        if self._all_known:
            return [(open_line(mine, rules), open_line(enemy, rules))]
        pool, rng = [value for value, count in unseen for _ in range(count)], Random(0)

        def filled(line: Line, values: Iterator[int]) -> OpenLine:
            return tuple(sorted(open_card(rules.value.get(c.rank) or next(values), c.defense, rules) for c in line))

        def dealt() -> tuple[OpenLine, OpenLine]:
            values = iter(shuffled(pool, rng))
            return filled(mine, values), filled(enemy, values)

        def balance(deal: tuple[OpenLine, OpenLine]) -> float:
            ours, theirs = (sum(open_cost(card, rules) for card in line) for line in deal)
            return ours / theirs

        stride = _SHUFFLES // _DEALS
        return sorted((dealt() for _ in range(_SHUFFLES)), key=balance)[stride // 2 :: stride]

    def decide(self, may_defend: bool) -> Decision:
        duel, totals = duel_for(self.rules), {"attack": 0.0, "defend": 0.0}
        for mine, enemy in self._deals:
            for action, chance in duel.win_by_action(self._champions(mine), self._champions(enemy)).items():
                totals[action] += self._with_the_rest(chance, mine, enemy) / len(self._deals)
        return by_wins(totals)

    def wins(self, options: Sequence[Option], defending: bool) -> list[float] | None:
        rules, (enemy,), mine, *_ = self.position
        if not self._all_known:
            if not self.effort.figures:
                return None
            # A few deals say how the game stands, but are too few to tell placements apart.
            standing = sum(self._standing(*deal) for deal in self._deals) / len(self._deals)
            by_costs = lasting_defense.win_after(self.costs, mine, enemy)
            return [lasting_defense.moved(standing, by_costs, win) for win in self._costed_wins(options, defending)]
        ours, theirs = self._deals[0]
        if defending:
            return [self._standing(open_line(defended(mine, option.stacks), rules), theirs) for option in options]

        @cache
        def standing_after(after: OpenLine) -> float:
            """No worse than with any fallen card back, though a change of champions can make it seem so."""
            fallen = Counter(theirs) - Counter(after)
            with_one_back = (standing_after(tuple(sorted((*after, card)))) for card in fallen)
            return max([self._standing(ours, after), *with_one_back])

        results = (attack_result(enemy, option.stacks, rules) for option in options)
        return [sum(chance * standing_after(after) for chance, after in result) for result in results]
