"""Solves one side of General's Gamble completely: every line of up to five cards, against the quickest attacker.

A line's value is the turns that it lasts. An attack leaves a shorter line, or one with fewer face-down cards, or else
the same line. So lines are solved in that order, a whole class at a time, and only "nothing happened" needs iterating.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fieldmanual.games.dice import distinct_rolls

from .. import combat
from ..advisor.book import LONGEST, Alphabet, lines_of
from ..settings import GambleRules

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

HORIZON = 128
"""Turns for which each line's chance of falling is worked out."""
_SAME = 1e-9
"""Placements nearer than this are equally good, and the first is taken, on every machine alike."""
_BATCH = 400
"""Lines solved at once; it bounds the memory."""


class Solution(NamedTuple):
    turns: Floats
    """By line, in the order of `lines_of`."""
    placements: NDArray[np.uint8]
    """By roll and line: the place of each die, highest die first, as the digits of a number in base LONGEST."""
    clocks: Floats
    """By line: the chance that it falls on turn 0, 1, 2 …"""
    delays: Floats
    """By defended card, die and company: the turns that the die adds."""


class _Reach(NamedTuple):
    """The placements that touch the same cards. Their values form a grid, with an axis of totals for each card."""

    places: tuple[int, ...]
    totals: Ints
    cells: slice


class _Moves(NamedTuple):
    reaches: list[_Reach]
    cells: Ints
    """By roll and placement: where its value stands among all the grids, laid end to end."""
    codes: Ints


@cache
def _moves(size: int, count: int, sides: int) -> _Moves:
    # Those that touch the fewest cards come first, and so win ties: they are the easiest to read.
    ways = sorted(product(range(size), repeat=count), key=lambda way: len(set(way)))
    rolls = np.array([dice for dice, _ in distinct_rolls(count, sides)])
    reaches: dict[tuple[int, ...], _Reach] = {}
    cells, used = np.empty((len(rolls), len(ways)), np.intp), 0
    for at, way in enumerate(ways):
        places = tuple(sorted(set(way)))
        most = (count - len(places) + 1) * sides
        if places not in reaches:
            reaches[places] = _Reach(places, np.arange(1, most + 1), slice(used, used := used + most ** len(places)))
        totals = tuple(rolls[:, np.equal(way, place)].sum(axis=1) - 1 for place in places)
        cells[:, at] = reaches[places].cells.start + np.ravel_multi_index(totals, (most,) * len(places))
    return _Moves(list(reaches.values()), cells, np.ravel_multi_index(np.transpose(ways), (LONGEST,) * count))


class _Solver:
    def __init__(self, rules: GambleRules, longest: int) -> None:
        self.rules, self.alphabet = rules, Alphabet(rules)
        self.hidden, self.gone = self.alphabet.hidden, self.alphabet.hidden + 1
        self.lines = lines_of(self.hidden + 1, longest)
        self.index = self._indexer(self.lines, longest)
        self.weights = np.array([ways for _, ways in distinct_rolls(rules.attack_dice, rules.sides)], float)
        self.weights /= self.weights.sum()
        self.turns = np.zeros(len(self.lines))
        self.placements = np.zeros((len(self.weights), len(self.lines)), np.uint8)
        self.companies = self.alphabet.companies(longest - 1)
        shorter = lines_of(self.gone, longest - 1)
        company_of = np.array([self.companies.index(self.alphabet.company(line)) for line in shorter])
        self.company = company_of[self._indexer(shorter, longest - 1)]
        self.delays = np.zeros((self.gone, rules.sides + 1, len(self.companies)))
        self.longest = longest
        # The chance that a total leaves a card standing, by symbol, defense die and total.
        targets = [combat.target(value, die, rules) for value in self.alphabet.values for die in range(rules.sides + 1)]
        falls = [[combat.verdict(total, each, rules) / 2 for total in range(rules.best_roll + 1)] for each in targets]
        self.holds = 1 - np.array(falls).reshape(self.hidden, rules.sides + 1, -1)

    def _indexer(self, lines: list[tuple[int, ...]], size: int) -> Ints:
        """From cards in any order, with gaps, as the digits of a number, to their line's place in the list."""
        shape = (self.gone + 1,) * size
        places = np.zeros(np.prod(shape, dtype=int), np.intp)
        padded = [(*line, *[self.gone] * (size - len(line))) for line in lines]
        places[np.ravel_multi_index(np.transpose(padded), shape)] = np.arange(len(lines))
        rows = np.sort(np.indices(shape, np.uint8).reshape(size, -1), axis=0)
        found: Ints = places[np.ravel_multi_index(rows, shape)]
        return found

    def _fates(self, cards: Ints, dice: Ints, totals: Ints) -> tuple[Ints, Floats]:
        """What one card of each line may become when attacked; and by line, total and fate, its chance."""
        if cards[0] == self.hidden:
            stays = np.moveaxis(self.holds[:, dice][..., totals], 0, -1) * self.alphabet.shares
            fates = np.tile([*range(self.hidden), self.gone], (len(cards), 1))
        else:
            stays = self.holds[cards, dice][:, totals, None]
            fates = np.stack([cards, np.full_like(cards, self.gone)], axis=1)
        return fates, np.concatenate([stays, 1 - stays.sum(axis=2, keepdims=True)], axis=2)

    def _attack(self, lines: Ints, dice: Ints, reach: _Reach) -> tuple[Ints, list[Floats]]:
        """The lines that may be left, as numbers, with an axis for each card touched; and those cards' chances."""
        digits = (self.gone + 1) ** np.arange(self.longest - 1, -1, -1)
        padded = np.pad(lines, ((0, 0), (0, self.longest - lines.shape[1])), constant_values=self.gone)
        padded[:, reach.places] = 0
        left, chances = padded @ digits, []
        for axis, place in enumerate(reach.places):
            guard = dice if place == 0 else np.zeros_like(dice)
            fates, chance = self._fates(lines[:, place], guard, reach.totals)
            left = left[..., None] + (fates * digits[place]).reshape(len(lines), *[1] * axis, -1)
            chances.append(chance)
        return left, chances

    def _best(self, lines: Ints, dice: Ints) -> tuple[Floats, Ints]:
        """Each line's turns and best placements. `dice` lie on the first cards; 0 is none."""
        moves = _moves(lines.shape[1], self.rules.attack_dice, self.rules.sides)
        defended, onward, stuck = bool(dice[0]), [], []
        for reach in moves.reaches:
            left, chances = self._attack(lines, dice, reach)
            values = self.turns[self.index[left]]
            keeps_die = defended and reach.places[0] > 0
            if keeps_die:
                along = (slice(None), *[None] * len(chances))
                values = values + self.delays[lines[:, 0][along], dice[along], self.company[left % len(self.company)]]
            still = np.zeros_like(values)
            if keeps_die == defended and (lines[0, reach.places] != self.hidden).all():
                # Each card's first fate is to hold, so the first ending of all is the line as it was.
                values.reshape(len(lines), -1)[:, 0], still.reshape(len(lines), -1)[:, 0] = 0, 1
            onward.append(_contract(values, chances))
            stuck.append(_contract(still, chances) if still.any() else np.zeros_like(onward[-1]))
        later, again = np.hstack(onward), np.hstack(stuck)
        rows = np.arange(len(lines))[:, None]
        # Policy iteration, from an attacker so impatient that any change is better than none.
        turns = np.full(len(lines), 1e6)
        while True:
            scores = (later + again * turns[:, None])[:, moves.cells]
            picks = (scores <= scores.min(axis=2, keepdims=True) + _SAME).argmax(axis=2)
            cells = moves.cells[np.arange(len(self.weights)), picks]
            improved = (1 + later[rows, cells] @ self.weights) / (1 - again[rows, cells] @ self.weights)
            if np.allclose(improved, turns, rtol=_SAME, atol=0):
                return improved, picks
            turns = improved

    def _batches(self, lines: list[tuple[int, ...]]) -> Iterator[tuple[Ints, Ints]]:
        """Lines of one length with as many face-down cards, and their places in the list, in the order to solve."""
        classes: dict[tuple[int, int], list[int]] = {}
        for at, line in enumerate(lines):
            classes.setdefault((len(line), line.count(self.hidden)), []).append(at)
        for _, members in sorted(classes.items()):
            for start in range(0, len(members), _BATCH):
                batch = members[start : start + _BATCH]
                yield np.array(batch), np.array([lines[at] for at in batch], np.intp)

    def solve_lines(self) -> Floats:
        """Fills in the turns and the placements, and returns the clocks that they give."""
        changes = []
        for members, lines in self._batches(self.lines):
            if not lines.size:
                continue
            bare = np.zeros(len(lines), np.intp)
            moves = _moves(lines.shape[1], self.rules.attack_dice, self.rules.sides)
            self.turns[members], picks = self._best(lines, bare)
            self.placements[:, members] = moves.codes[picks].T
            chosen = np.zeros((len(lines), moves.reaches[-1].cells.stop))
            cells = moves.cells[np.arange(len(self.weights)), picks]
            np.add.at(chosen, (np.arange(len(lines))[:, None], cells), self.weights)
            for reach in moves.reaches:
                left, chances = self._attack(lines, bare, reach)
                chance = _contract(chosen[:, reach.cells], [each.transpose(0, 2, 1) for each in chances])
                row, column = np.nonzero(chance)
                changes.append(
                    (chance[row, column], members[row], self.index[left.reshape(len(lines), -1)[row, column]])
                )
        chance, before, after = map(np.concatenate, zip(*changes))
        turn = sparse.csr_array((chance, (before, after)), shape=(len(self.lines),) * 2)
        clocks = [np.eye(1, len(self.lines))[0]]
        while len(clocks) < HORIZON:
            clocks.append(turn @ clocks[-1])
        return np.transpose(clocks)

    def solve_delays(self) -> None:
        """The same again with a die on one card. The rest of a long line is rounded to typical cards."""
        faces = self.rules.sides
        for members, company in self._batches(self.companies):
            for symbols in (np.arange(self.hidden), np.array([self.hidden])):
                cases = np.array(list(product(range(len(members)), symbols, range(1, faces + 1))))
                for batch in np.array_split(cases, -(-len(cases) // _BATCH)):
                    which, cards, dice = batch.T
                    lines = np.column_stack([cards, company[which]])
                    padded = np.pad(lines, ((0, 0), (0, self.longest - lines.shape[1])), constant_values=self.gone)
                    bare = self.turns[
                        self.index[np.ravel_multi_index(tuple(padded.T), (self.gone + 1,) * self.longest)]
                    ]
                    self.delays[cards, dice, members[which]] = np.maximum(self._best(lines, dice)[0] - bare, 0)


def _contract(values: Floats, matrices: list[Floats]) -> Floats:
    """Applies each line's matrices to its values, one to an axis."""
    count = len(values)
    for matrix in matrices:
        # Each result goes to the back, which brings the next axis to the front.
        values = (matrix @ values.reshape(count, matrix.shape[2], -1)).transpose(0, 2, 1)
    return values.reshape(count, -1)


def solve(rules: GambleRules, longest: int = LONGEST) -> Solution:
    solver = _Solver(rules, longest)
    clocks = solver.solve_lines()
    solver.solve_delays()
    return Solution(solver.turns, solver.placements, clocks, solver.delays)
