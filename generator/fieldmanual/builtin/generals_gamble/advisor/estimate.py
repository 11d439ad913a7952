"""The chance of winning when it cannot be solved: a race between two lines, each with a clock."""

from collections.abc import Callable
from functools import cache
from itertools import accumulate, product
from math import floor, prod
from operator import mul

from ..combat import Line
from ..placements import Stacks
from . import clearing
from .clearing import Clock, later, mixed, stalled
from .costs import Costs, Prospects, concealment_cost, open_cost, removal_chance
from .open_lines import survivor

_HORIZONS = (48, 96, 192, 384)
"""In turns. Few, so that clocks worked out for one position serve the next."""
_MARGIN = 3
"""Times the shorter line's turns: by then even a single long wait has ended 19 times in 20."""
_MOST_STANDING, _MOST_STRUCK = 4, 3
"""Past these many cards there are too many ways for an attack to end, and each matters less."""


class Race:
    """Clocks for one position. They treat face-down cards as independent draws and ignore later defenses."""

    def __init__(self, costs: Costs, enemy: Line, mine: Line) -> None:
        self._costs, self._rules = costs, costs.rules
        shorter = min(costs.of_line(enemy), costs.of_line(mine))
        self.horizon = next((turns for turns in _HORIZONS if turns > _MARGIN * shorter), _HORIZONS[-1])

    def clock(self, line: Line, attack: Stacks = ()) -> Clock:
        """How long the line will last, counted from just after the attack, if one is given."""
        totals = {place: sum(dice) for place, dice in attack}
        untouched = [card for place, card in enumerate(line) if place not in totals]
        standing = [self._costs.prospects(card) for card in untouched]
        struck = [left for place, total in totals.items() if (left := self._costs.survivors(line[place], total))]
        hidden = sum(not card.face_up for card in untouched)
        if len(standing) > _MOST_STANDING or len(struck) > _MOST_STRUCK:
            return self._added_up(standing + struck, hidden)
        # Few cards are left, so it matters exactly which: take each way the attack can end in turn.
        endings = []
        for fates in product(*map(_fates, struck)):
            cards = standing + [card for _, card in fates if card]
            endings.append((prod(chance for chance, _ in fates), self._clock_of(cards, hidden)))
        return mixed(endings)

    def _clock_of(self, cards: list[Prospects], hidden: int) -> Clock:
        typical = tuple(card[0][1] for card in cards)
        if prod(map(len, cards)) * clearing.work(typical, self._rules) > clearing.WORK_LIMIT:
            return self._added_up(cards, hidden)
        solved = [
            (prod(p for p, _ in faces), clearing.clock(tuple(sorted(f for _, f in faces)), self._rules, self.horizon))
            for faces in product(*cards)
        ]
        # A last card takes all the dice whether it is face down or not.
        return later(mixed(solved), concealment_cost(self._rules) * hidden * (len(cards) - 1) / max(len(cards), 1))

    def _added_up(self, cards: list[Prospects], hidden: int) -> Clock:
        """Each card sometimes holds the attacker up until a roll removes it, just often enough to match its cost."""
        rules = self._rules
        clock = [0.0, 1.0] + [0.0] * (self.horizon - 2)
        extra = concealment_cost(rules) * hidden
        for card in cards:
            waits, held = [], 0.0
            for chance, face in card:
                bare = survivor(face, rules)
                success = removal_chance(bare[1], rules.attack_dice, rules)
                holds = min(1.0, open_cost(bare, rules) * success)
                # Only the failed rolls are left to chance: which cards share a turn evens out over a line.
                extra += chance * (open_cost(face, rules) - holds * (1 - success) / success)
                held += chance * holds
                waits.append((chance * holds * success, stalled(clock, 1 - success)))
            clock = mixed([(1 - held, clock), *waits])
        return later(clock, extra)


def _fates(card: Prospects) -> list[tuple[float, Prospects]]:
    stays = sum(chance for chance, _ in card)
    held = (stays, tuple((chance / stays, face) for chance, face in card))
    return [held, (1 - stays, ())] if stays < 1 - 1e-12 else [held]


def falls_first(first: Clock, second: Clock, wins_ties: bool = False) -> float:
    """The chance that the first line falls before the second."""
    lasts = [1 - fallen for fallen in accumulate(second)]
    within = sum(map(mul, first, [1.0, *lasts] if wins_ties else lasts))
    # Past the horizon both lines are waiting for a rare roll, and the likelier one tends to come first.
    left, other_left = max(1 - sum(first), 0.0), max(lasts[-1], 0.0)
    rate, other_rate = first[-1] * other_left, second[-1] * left
    beyond = left * other_left * (rate / (rate + other_rate) if rate + other_rate > 0 else 0.5)
    return min(max(within + beyond, 0.0), 1.0)


def with_setback(enemy: Clock, mine: Clock) -> Callable[[float], float]:
    """My chance, with the opponent to move, as a function of turns lost against these clocks."""

    @cache
    def after(turns: int) -> float:
        return falls_first(later(enemy, turns), mine)

    def chance(turns: float) -> float:
        whole = floor(turns)
        return after(whole) + (turns - whole) * (after(whole + 1) - after(whole))

    return chance
