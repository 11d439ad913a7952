"""Thousands of games of General's Gamble at once, in NumPy: the cards, and what dice do to them.

What a total does to a card, and what a card costs, are looked up from the rules and the advisor.
"""

from functools import cache
from itertools import chain, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import combat
from ..advisor.costs import concealment_cost, open_cost
from ..advisor.network import deck_by_value
from ..engine import State, opponents
from ..settings import GambleRules

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
_GRAIN = 4096
"""Gains are rounded to one part in this many of a turn, so that they add up alike on every machine."""


class Tables(NamedTuple):
    """Games with the same number of players still in. Lines are in order of play, from the player to move."""

    game: Ints
    seats: Ints
    cards: Ints
    """By game, line and place: a card's number, with the empty places last."""
    stock: Ints
    """By game, the copies of each value that were not dealt."""

    def only(self, games: Flags | Ints) -> "Tables":
        return Tables(*(part[games] for part in self))

    @property
    def players(self) -> int:
        return int(self.seats.shape[1])


def joined(batches: list[Tables]) -> Tables:
    return Tables(*map(np.concatenate, zip(*batches)))


class Aim(NamedTuple):
    """What a placement gets for a turn of work saved, for a card removed, and for clearing the line."""

    turn: float = 1
    card: float = 0
    clearing: float = 1


class Attacks(NamedTuple):
    """One on each of many lines. Each has as many stacks as there are dice, and an unused stack has a total of 0."""

    places: Ints
    totals: Ints
    falls: Floats
    """The chance of each stack's card falling, as the attacker sees it."""
    worth: Floats

    def only(self, rows: Ints) -> "Attacks":
        return Attacks(self.places[rows], self.totals[rows], self.falls[rows], self.worth[rows])


class _Ways(NamedTuple):
    places: Ints
    sets: Ints
    """By way and stack: its dice, a bit for each."""
    uses: Floats
    """A column for each way, with a 1 for each pair of a place and a set of dice that it uses."""


@cache
def _ways(size: int, dice: int, defending: bool) -> _Ways:
    found = []
    for where in product(range(-1 if defending else 0, size), repeat=dice):
        stacks = [(at, sum(1 << die for die in range(dice) if where[die] == at)) for at in sorted({*where} - {-1})]
        if not defending or len(stacks) == dice - where.count(-1):
            found.append(stacks + [(0, 0)] * (dice - len(stacks)))
    # Among equals, the first has the fewest stacks.
    ways = np.array(sorted(found, key=lambda stacks: -stacks.count((0, 0))))
    places, sets = ways[..., 0], ways[..., 1]
    uses = np.zeros((size, 1 << dice, len(ways)), np.float32)
    uses[places, sets, np.arange(len(ways))[:, None]] = 1
    uses[:, 0] = 0
    return _Ways(places, sets, uses.reshape(-1, len(ways)))


def _set_totals(dice: Ints) -> Ints:
    count = dice.shape[1]
    return dice @ (np.arange(1 << count) >> np.arange(count)[:, None] & 1)


def _grained(gains: Floats) -> Floats:
    return (np.round(gains * _GRAIN) / _GRAIN).astype(np.float32)


class Pack:
    """Numbers every card by whether it is face down, its defense die and its value. One more is an empty place."""

    def __init__(self, rules: GambleRules) -> None:
        self.rules = rules
        self.values, self.copies = (list(part) for part in zip(*deck_by_value(rules)))
        self._shape = 2, len(rules.defense_faces) + 1, len(self.values)
        self.empty = int(np.prod(self._shape))
        down, self.defense, self.value = (np.append(part, 0) for part in np.indices(self._shape).reshape(3, -1))
        self.down: Flags = down.astype(bool)
        faces = [(self.values[value], int(die)) for value, die in zip(self.value, self.defense)]
        targets = [combat.target(value, die, rules) for value, die in faces]
        totals = range(1, rules.best_roll + 1)
        falls = [[0, *(combat.verdict(total, target, rules) / 2 for total in totals)] for target in targets]
        self.falls = np.array(falls, np.float32)
        self.survivor = self.number(0, np.array([combat.defense_after_attack(d, rules) for _, d in faces]), self.value)
        costs = [open_cost((value, target), rules) for (value, _), target in zip(faces, targets)]
        self.cost = (np.array(costs) + np.where(self.down, concealment_cost(rules), 0)).astype(np.float32)
        self.cost[self.empty] = 0
        self._gain = self.cost[:, None] - (1 - self.falls) * self.cost[self.survivor][:, None]

    def number(self, down: Ints | Flags | int, defense: Ints | int, value: Ints) -> Ints:
        _, dice, values = self._shape
        return np.asarray((down * dice + defense) * values + value)

    def sizes(self, cards: Ints) -> Ints:
        return np.asarray(np.count_nonzero(cards != self.empty, axis=-1))

    def dealt(self, games: Ints, players: int, deals: Ints, longest: int, rng: np.random.Generator) -> Tables:
        """With `deals` cards for each player."""
        is_dealt = np.broadcast_to(np.arange(longest) < deals[:, None, None], (len(games), players, longest))
        cards = np.where(is_dealt, self.number(1, 0, np.array(0)), self.empty)
        stock = np.tile(self.copies, (len(games), 1))
        stock[:, 0] -= players * deals
        return self.redealt(Tables(games, np.tile(np.arange(players), (len(games), 1)), cards, stock), is_dealt, rng)

    def copied(self, state: State, times: int) -> Tables:
        """A game of the engine's, from the player to move. Those who are out are left out."""
        lines = [state.lines[seat] for seat in (state.seat, *opponents(state))]
        cards = np.full((len(lines), max(map(len, lines))), self.empty)
        stock, place_of = np.array(self.copies), {rank: self.values.index(n) for rank, n in self.rules.value.items()}
        for at, line in enumerate(lines):
            cards[at, : len(line)] = [self.number(not c.face_up, c.defense, np.array(place_of[c.rank])) for c in line]
        for rank in chain((card.rank for line in lines for card in line), *state.fallen):
            stock[place_of[rank]] -= 1
        one = Tables(np.zeros(1, int), np.arange(len(lines))[None], cards[None], stock[None])
        return one.only(np.zeros(times, int))._replace(game=np.arange(times))

    def unseen(self, tables: Tables, hidden: Flags) -> Ints:
        """By game, the copies of each value among the stock and the `hidden` cards."""
        return np.asarray(tables.stock + self._counted(tables.cards, hidden))

    def _counted(self, cards: Ints, which: Flags) -> Ints:
        values = len(self.values)
        cells = np.nonzero(which)[0] * values + self.value[cards[which]]
        return np.bincount(cells, minlength=len(cards) * values).reshape(-1, values)

    def redealt(self, tables: Tables, hidden: Flags, rng: np.random.Generator) -> Tables:
        """The `hidden` cards are shuffled into the stock and dealt again, each under the die that lay there."""
        unseen = self.unseen(tables, hidden)
        in_order = np.repeat(np.tile(np.arange(len(self.values)), len(unseen)), unseen.ravel())
        sizes, wanted = unseen.sum(axis=1), hidden.sum(axis=(1, 2))
        game = np.repeat(np.arange(len(unseen)), sizes)
        shuffled = in_order[np.argsort(game + rng.random(len(game)))]
        from_the_top = np.arange(len(game)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
        cards = tables.cards.copy()
        cards[hidden] += shuffled[from_the_top < wanted[game]] - self.value[cards[hidden]]
        return tables._replace(cards=cards, stock=unseen - self._counted(cards, hidden))

    def as_seen(self, table: Floats, cards: Ints, columns: Ints, shares: Floats) -> Floats:
        """By row, card and column: a table's entry, which for a face-down card is an average by the row's `shares`."""
        _, dice, values = self._shape
        width = table.shape[1]
        found: Floats = table.take(cards[:, :, None] * width + columns[:, None, :])
        for die in np.unique(self.defense[cards[self.down[cards]]]):
            first = (dice + die) * values
            blind = np.take_along_axis(shares @ table[first : first + values], columns, 1)
            rows, places = np.nonzero((cards >= first) & (cards < first + values))
            found[rows, places] = blind[rows]
        return found

    def attacks(self, lines: Ints, dice: Ints, shares: Floats, aim: Aim) -> Attacks:
        """The best placement on each line, given each value's share of the cards that the attacker has not seen."""
        count, totals, sizes = dice.shape[1], _set_totals(dice), self.sizes(lines)
        gains = _grained(self.as_seen(aim.turn * self._gain + aim.card * self.falls, lines, totals, shares))
        falls = self.as_seen(self.falls, lines, totals, shares)
        places, sets, worth = np.zeros_like(dice), np.zeros_like(dice), np.zeros(len(dice), np.float32)
        for size in np.unique(sizes):
            rows, ways = np.flatnonzero(sizes == size), _ways(size, count, False)
            by_way = gains[rows, :size].reshape(len(rows), -1) @ ways.uses
            if size <= count:
                # A way with fewer stacks than cards has an unused one among these, whose card cannot fall.
                clears = falls[rows, :size][:, ways.places[:, :size].T, ways.sets[:, :size].T].prod(axis=1)
                by_way += _grained(aim.clearing * clears)
            best = by_way.argmax(axis=1)
            places[rows], sets[rows], worth[rows] = ways.places[best], ways.sets[best], by_way[range(len(rows)), best]
        each = np.arange(len(dice))[:, None]
        return Attacks(places, totals[each, sets], falls[each, places, sets], worth)

    def struck(self, lines: Ints, places: Ints, totals: Ints, rng: np.random.Generator) -> tuple[Ints, Ints]:
        """The lines that are left; and by place, the total that turned that card up, or else 0."""
        on = np.zeros_like(lines)
        rows, stacks = np.nonzero(totals)
        on[rows, places[rows, stacks]] = totals[rows, stacks]
        falls = rng.random(lines.shape) < self.falls[lines, on]
        left = np.where(falls, self.empty, np.where(on > 0, self.survivor[lines], lines))
        order = np.argsort(left == self.empty, axis=1, kind="stable")
        turned = np.where(self.down[lines] & ~falls, on, 0)
        return np.take_along_axis(left, order, 1), np.take_along_axis(turned, order, 1)

    def _under(self, cards: Ints, dice: Ints | int) -> Ints:
        return self.number(self.down[cards], dice, self.value[cards])

    def can_gain_by_defending(self, lines: Ints) -> Flags:
        gains = self.cost[self._under(lines, len(self.rules.defense_faces))] - self.cost[lines]
        return np.asarray(((gains > 0) & (lines != self.empty)).any(axis=1))

    def defended(self, lines: Ints, dice: Ints) -> Ints:
        """With the dice where they add most to the cost."""
        left, sizes = lines.copy(), self.sizes(lines)
        faces = np.minimum(_set_totals(dice), self.rules.sides)
        for size in np.unique(sizes):
            rows, ways = np.flatnonzero(sizes == size), _ways(size, dice.shape[1], True)
            cards = lines[rows, :size, None]
            under = self._under(cards, faces[rows, None, :])
            best = (_grained(self.cost[under] - self.cost[cards]).reshape(len(rows), -1) @ ways.uses).argmax(axis=1)
            each, stacks = np.nonzero(ways.sets[best])
            places, sets = ways.places[best[each], stacks], ways.sets[best[each], stacks]
            left[rows[each], places] = under[each, places, sets]
        return left
