"""The fitted model's chances for a batch of games, by what a player can see. `advisor.forecast` is its twin."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ..advisor.network import Purpose, Sight, features, purpose
from .batch import Attacks, Flags, Floats, Ints, Pack, Tables
from .network import Learner


class Seen(NamedTuple):
    """Games as the player to move sees them."""

    cards: Ints
    lines: Floats
    """The features of each."""
    shares: Floats
    """Of each value, among the cards that the player has not seen."""

    def only(self, games: Ints) -> "Seen":
        return Seen(self.cards[games], self.lines[games], self.shares[games])


class Networks(NamedTuple):
    chances: Mapping[Purpose, Learner]
    defending: Mapping[Purpose, Learner]


class Judge:
    def __init__(self, pack: Pack, networks: Networks, short: bool) -> None:
        self.pack, self.networks, self.short = pack, networks, short

        def by_card(up: Sight, down: Sight) -> Floats:
            cards = zip(pack.down, pack.value, pack.defense)
            table = [
                features(down if d else up, pack.values[v], int(die), pack.values, pack.rules) for d, v, die in cards
            ]
            table[pack.empty] = [0.0] * len(table[0])
            return np.array(table, np.float32)

        self._known = by_card(Sight.FACE_UP, Sight.KNOWN)
        self._unknown = by_card(Sight.UNKNOWN, Sight.UNKNOWN)
        self._turning = by_card(Sight.TURNING, Sight.TURNING)[pack.survivor]
        self.feature_count = self._known.shape[1]

    def shares(self, tables: Tables, hidden: Flags) -> Floats:
        unseen = self.pack.unseen(tables, hidden).astype(np.float32)
        return np.asarray(unseen / np.maximum(unseen.sum(axis=1, keepdims=True), 1))

    def lines(self, cards: Ints, hidden: Flags, shares: Floats) -> Floats:
        """By game and line, the sum of its cards' features."""
        pack, (games, players, _) = self.pack, cards.shape
        seen = (cards != pack.empty) & ~hidden
        starts = np.append(0, seen.sum(axis=2).cumsum())
        held = csr_array((np.ones(starts[-1], np.float32), cards[seen], starts), (games * players, pack.empty + 1))
        found: Floats = (held @ self._known).reshape(games, players, -1)
        for die in np.unique(pack.defense[cards[hidden]]):
            counts = (hidden & (pack.defense[cards] == die)).sum(axis=2, dtype=np.float32)
            rows = np.nonzero(counts)
            average = shares[rows[0]] @ self._unknown[pack.number(1, die, np.arange(len(pack.values)))]
            found[rows] += counts[rows][:, None] * average
        return found

    def known_lines(self, cards: Ints) -> Floats:
        return self.lines(cards, np.zeros(cards.shape, bool), np.zeros(0, np.float32))

    def _blurred(self, table: Floats, defense: Ints, totals: Ints, shares: Floats) -> Floats:
        """The average over the values that would hold against each total."""
        found = np.zeros((len(defense), self.feature_count), np.float32)
        for die in np.unique(defense):
            rows, cards = defense == die, self.pack.number(1, die, np.arange(len(self.pack.values)))
            holds = shares[rows] * (1 - self.pack.falls[cards].T[totals[rows]])
            found[rows] = holds / np.maximum(holds.sum(axis=1, keepdims=True), 1e-9) @ table[cards]
        return found

    def turning(self, defense: Ints, totals: Ints, shares: Floats) -> Floats:
        """The features of face-down cards that hold against these totals."""
        return self._blurred(self._turning, defense, totals, shares)

    def chances(self, lines: Floats) -> Floats:
        """With the first line's owner to move."""
        if not len(lines):
            return np.zeros(lines.shape[:2], np.float32)
        return self.learner(lines.shape[1]).answers(lines)

    def learner(self, players: int) -> Learner:
        return self.networks.chances[purpose(players, self.short)]

    def defending(self, players: int) -> Learner | None:
        return self.networks.defending.get(purpose(players, self.short))

    def after_a_turn(self, lines: Floats, sizes: Ints) -> Floats:
        """Each line's chance once the first line's owner has moved. A line may have just been cleared."""
        found, players = np.zeros(sizes.shape, np.float32), sizes.shape[1]
        cleared = (sizes == 0).any(axis=1)
        rows, order = np.flatnonzero(~cleared)[:, None], np.roll(np.arange(players), -1)
        found[rows, order] = self.chances(lines[rows, order])
        if self.short or players == 2:
            won = sizes[cleared] == sizes[cleared].max(axis=1, keepdims=True)
            found[cleared] = won / won.sum(axis=1, keepdims=True)
        else:
            rows, order = np.flatnonzero(cleared)[:, None], still_in(sizes[cleared])
            found[rows, order] = self.chances(lines[rows, order])
        return found

    def after_attacks(self, seen: Seen, games: Ints, whom: Ints, attacks: Attacks) -> Floats:
        """The attacker's chance after each of these, over every way that the cards may fall or hold."""
        pack, count, shares = self.pack, attacks.totals.shape[1], seen.shares[games]
        cards = seen.cards[games[:, None], whom[:, None], attacks.places]
        cards = np.where(attacks.totals > 0, cards, pack.empty)
        before = self._known[cards]
        holding = self._known[np.where(attacks.totals > 0, pack.survivor[cards], pack.empty)]
        rows, stacks = blind = np.nonzero(pack.down[cards])
        defense = pack.defense[cards[blind]]
        before[blind] = self._blurred(self._unknown, defense, np.zeros_like(rows), shares[rows])
        holding[blind] = self.turning(defense, attacks.totals[rows, stacks], shares[rows])
        fates = np.array(list(product((0, 1), repeat=count)), np.float32)
        likely = np.where(fates, attacks.falls[:, None], 1 - attacks.falls[:, None]).prod(axis=2)
        plans, endings = np.nonzero(likely > 1e-6)
        after, sizes = seen.lines[games[plans]], pack.sizes(seen.cards)[games[plans]]
        struck = np.arange(len(plans)), whom[plans]
        after[struck] += ((1 - fates[endings, None]) @ holding[plans])[:, 0] - before.sum(axis=1)[plans]
        sizes[struck] -= fates.sum(axis=1).astype(int)[endings]
        wins = likely[plans, endings] * self.after_a_turn(after, sizes)[:, 0]
        return np.bincount(plans, wins, len(games)).astype(np.float32)


def still_in(sizes: Ints) -> Ints:
    """Where one line is empty: the others, in order from the next to move."""
    players = sizes.shape[1]
    order = np.broadcast_to(np.roll(np.arange(players), -1), sizes.shape)
    return order[np.roll(sizes, -1, axis=1) > 0].reshape(len(sizes), players - 1)
