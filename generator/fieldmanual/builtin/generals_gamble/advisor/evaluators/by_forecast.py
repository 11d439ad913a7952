"""A forecast of the whole table, where the book and the solver stop."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from math import exp, prod
from operator import mul

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import Dice

from ... import combat
from ...combat import Card, Line
from ...odds.outcomes import Outcomes
from ...placements import Stacks, best_of_each, distinct_placements
from ...position import Position
from ..costs import Costs
from ..forecast import FittedForecast, Forecast, Prospect, Turning
from .base import SAME, Decision, Effort, Evaluator, Option, Trust, defended
from .by_costs import ByCosts, likely_rolls

_MOST_TO_LOOK_AHEAD = 20
"""Cards on the table. With more, it takes longer and one turn matters less."""


def _mixed(chances: Iterable[tuple[float, list[float]]]) -> list[float]:
    weights, rows = zip(*chances)
    return [sum(map(mul, weights, column)) for column in zip(*rows)]


class ByForecast:
    """Turns tell the placements on one line apart more finely than a forecast can. So the forecast weighs only the one
    that saves most, and the others get a part of its gain.

    Where an attack may end the game, the number of cards removed matters too. There the same goes for each group of
    placements that remove as many.
    """

    def __init__(self, position: Position, by_turns: Evaluator, forecast: Forecast, effort: Effort) -> None:
        self._position, self._by_turns, self._forecast, self._effort = position, by_turns, forecast, effort
        self._outcomes = Outcomes(position.rules, position.unseen)
        self.trust: Trust = "fitted" if isinstance(forecast, FittedForecast) else "rough"
        self._fates, self.chances_by = cache(self._count_fates), cache(self._chances_by)

    def turns(self, line: Line, stacks: Stacks, defending: bool) -> float:
        return self._by_turns.turns(line, stacks, defending)

    def _may_end(self, line: Line, defending: bool) -> bool:
        position = self._position
        return not defending and (position.short or (position.is_duel and len(line) <= position.rules.attack_dice))

    def best(self, line: Line, dice: Dice, defending: bool) -> Stacks | None:
        return None if self._may_end(line, defending) else self._by_turns.best(line, dice, defending)

    def _count_fates(self, card: Card, total: int) -> list[tuple[float, Prospect]]:
        if not total:
            return [(1.0, (card,))]
        falls = float(self._outcomes.removal(card, total))
        holds = Turning(card, total) if card.rank == UNKNOWN else combat.survivor(card, self._position.rules)
        return [(chance, left) for chance, left in ((falls, ()), (1 - falls, (holds,))) if chance]

    def chances_after(self, option: Option, defending: bool) -> list[float]:
        """Mine, and then each enemy's."""
        if defending:
            return self._forecast.after(0, defended(self._position.mine, option.stacks))
        line, on = self._position.enemies[option.opponent], dict(option.stacks)
        endings = product(*(self._fates(card, sum(on.get(place, ()))) for place, card in enumerate(line)))
        lines = ((prod(chance for chance, _ in each), sum((left for _, left in each), ())) for each in endings)
        return _mixed((chance, self._forecast.after(option.opponent + 1, left)) for chance, left in lines)

    def _chances_by(self, action: str) -> list[float]:
        """Before the roll. Looking ahead over the rolls takes about a fifth off the forecast's own error."""
        rules, enemies, _, unseen, *_ = self._position
        if action == "defend":
            lines = ByCosts(self._position, self._effort).defenses()
            return _mixed((chance, self._forecast.after(0, mine)) for mine, chance in lines.items())
        rolls, chances = zip(*likely_rolls(rules.attack_dice, rules.sides, self._effort.sampled_rolls))
        gain = Costs(rules, unseen).attack_gain
        by_line = [best_of_each(line, rolls, gain) for line in enemies]
        return _mixed(zip(chances, map(self._after_the_best, rolls, zip(*by_line))))

    def _after_the_best(self, dice: Dice, placements: Sequence[Stacks]) -> list[float]:
        """Of a placement on each line, and any that may end the game."""
        options = [Option(opponent, stacks, 0.0) for opponent, stacks in enumerate(placements)]
        for opponent, line in enumerate(self._position.enemies):
            if len(line) <= len(dice) and self._may_end(line, defending=False):
                options += [Option(opponent, stacks, 0.0) for stacks in distinct_placements(line, dice)]
        enemies = self._position.enemies
        useful = [each for each in options if self._outcomes.achieves(enemies[each.opponent], each.stacks)]
        worth_weighing = useful if useful and not self._position.short else options
        return max(self.chances_after(each, False) for each in worth_weighing)

    def wins(self, options: Sequence[Option], defending: bool) -> list[float]:
        enemies = self._position.enemies
        by_kills = self._may_end(enemies[0], defending) and (self._position.short or self._may_clear(options))

        def group(option: Option) -> tuple[int, tuple[float, ...]]:
            kills = self._outcomes.kills(enemies[option.opponent], option.stacks) if by_kills else ()
            return option.opponent, tuple(map(float, kills))

        unchanged = self._forecast.after(0, self._forecast.lines[0])[0]
        leaders: dict[tuple[int, tuple[float, ...]], tuple[float, float]] = {}
        found = []
        for option, key in zip(options, map(group, options)):
            if key not in leaders:
                leaders[key] = option.turns, self.chances_after(option, defending)[0]
            most, peak = leaders[key]
            found.append(peak - max(peak - unchanged, 0) * (1 - option.turns / most) if most > SAME else peak)
        return found

    def _may_clear(self, options: Sequence[Option]) -> bool:
        (line,) = self._position.enemies
        return any(self._outcomes.clears(line, option.stacks) for option in options)

    def decide(self, may_defend: bool) -> Decision:
        if not self._position.mine:
            return Decision("attack", {}, False)
        if not isinstance(self._forecast, FittedForecast):
            # A rough forecast cannot tell the two actions apart.
            action = self._by_turns.decide(may_defend).action
            return Decision(action, {action: self.chances_before(action)[0]}, False)
        gain = self._forecast.gain_by_defending() if may_defend else None
        action, other = ("defend", "attack") if gain and gain > 0 else ("attack", "defend")
        win = self.chances_before(action)[0]
        if gain is None:
            return Decision(action, {action: win}, False)
        if self._looks_ahead or (self._position.short and self._effort.figures):
            # The gain says which is better, but near the end of a game it can be far off in by how much.
            worse = min(self.chances_by(other)[0], win)
        else:
            worse = win / (win + (1 - win) * exp(abs(gain)))
        return Decision(action, {action: win, other: worse}, False)

    @property
    def _looks_ahead(self) -> bool:
        cards = sum(map(len, self._forecast.lines))
        return self.trust == "fitted" and self._effort.figures and cards <= _MOST_TO_LOOK_AHEAD

    def chances_before(self, action: str) -> list[float]:
        """For the better action."""
        return self.chances_by(action) if self._looks_ahead else self._forecast.now()
