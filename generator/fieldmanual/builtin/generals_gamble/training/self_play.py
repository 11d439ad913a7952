"""Batches of games between players who ask the fitted model, as the advisor does, or who follow a simple rule.

They place dice by card costs, where the advisor would use its book or its solver if it could.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from ..advisor.network import MOST_PLAYERS
from .batch import Aim, Attacks, Flags, Floats, Ints, Tables, joined
from .judge import Judge, Seen, still_in

_SHORT_AIMS = Aim(), Aim(turn=0.1, card=1, clearing=3), Aim(turn=0.1, card=1, clearing=-9)
"""The short game is won on cards, and ending it may win or lose. The model picks among these."""


class Style(IntEnum):
    """Whom a player attacks."""

    ADVISED = 0
    MOST_SAVED = 1
    STRONGEST = 2
    WEAKEST = 3
    SAVED_TIMES_STRENGTH = 4
    AT_RANDOM = 5


class Stance(IntEnum):
    """When a player defends."""

    ADVISED = 0
    NEVER = 1
    WHEN_WEAKEST = 2


class Turn(NamedTuple):
    before: Tables
    defends: Flags
    after: Tables
    """With the lines still in the same order, and one perhaps empty."""
    turned: Ints
    """By card of `after`: the total that has just turned it up, or else 0."""


class Results(NamedTuple):
    won: Flags
    """By game and seat."""
    turns: int
    defenses: int


class Players:
    """`styles` and `stances` are by game and seat. A subclass may choose other actions, or deal again between turns."""

    def __init__(self, judge: Judge, styles: Ints, rng: np.random.Generator, stances: Ints | None = None) -> None:
        self.judge, self.pack, self.styles, self.rng = judge, judge.pack, styles, rng
        self._stances = np.full_like(styles, Stance.ADVISED) if stances is None else stances

    def prepared(self, tables: Tables) -> Tables:
        return tables

    def defends(self, tables: Tables, seen: Seen) -> Flags:
        found, network = np.zeros(len(tables.game), bool), self.judge.defending(tables.players)
        stances = self._stances[tables.game, tables.seats[:, 0]]
        may = self.pack.can_gain_by_defending(tables.cards[:, 0])
        if network and len(rows := np.flatnonzero(may & (stances == Stance.ADVISED))):
            found[rows] = network.answers(seen.lines[rows])[:, 0] > 0
        if tables.players > 2 and len(rows := np.flatnonzero(may & (stances == Stance.WHEN_WEAKEST))):
            ours = 1 + self.pack.cost[tables.cards[rows, 0]].sum(axis=1)
            found[rows] = ours < self._strengths(seen.only(rows)).min(axis=1)
        return found

    def roll(self, games: int, dice: int) -> Ints:
        return self.rng.integers(1, self.pack.rules.sides + 1, (games, dice))

    def _strengths(self, seen: Seen) -> Floats:
        """The turns that each opponent's line should last."""
        games, players, _ = seen.cards.shape
        cards, column = seen.cards.reshape(games, -1), np.zeros((games, 1), int)
        costs = self.pack.as_seen(self.pack.cost[:, None], cards, column, seen.shares).reshape(games, players, -1)
        return np.asarray(1 + np.round(costs[:, 1:], 3).sum(axis=2))

    def _simply_picked(self, seen: Seen, saved: Floats, styles: Ints) -> Ints:
        strength = self._strengths(seen).round(3)
        merits = {
            Style.MOST_SAVED: saved,
            Style.STRONGEST: strength,
            Style.WEAKEST: -strength,
            Style.SAVED_TIMES_STRENGTH: saved * strength,
            Style.AT_RANDOM: self.rng.random(saved.shape),
        }
        # Among equals, always taking the next player would favour some seats.
        chance = self.rng.random(saved.shape) / 1e6
        picks = [(each + chance).argmax(axis=1) for each in merits.values()]
        return np.asarray(np.select([styles == style for style in merits], picks))

    def _plans(self, seen: Seen, dice: Ints) -> tuple[Ints, Ints, Attacks]:
        """The game, the opponent and the attack: for each aim, for each opponent, for each game."""
        count, players, _ = seen.cards.shape
        games, whom = np.tile(np.arange(count), players - 1), np.repeat(np.arange(1, players), count)
        aims = _SHORT_AIMS if self.judge.short else (Aim(),)
        by_aim = [self.pack.attacks(seen.cards[games, whom], dice[games], seen.shares[games], aim) for aim in aims]
        return np.tile(games, len(aims)), np.tile(whom, len(aims)), Attacks(*map(np.concatenate, zip(*by_aim)))

    def by_attacking(self, seen: Seen, dice: Ints) -> Floats:
        """The mover's chance after the best attack with these dice."""
        return np.asarray(self.judge.after_attacks(seen, *self._plans(seen, dice)).reshape(-1, len(dice)).max(axis=0))

    def by_defending(self, seen: Seen, dice: Ints) -> Floats:
        mine, lines = self.pack.defended(seen.cards[:, 0], dice)[:, None], seen.lines.copy()
        lines[:, :1] = self.judge.known_lines(mine)
        return self.judge.after_a_turn(lines, self.pack.sizes(seen.cards))[:, 0]

    def _aimed(self, seen: Seen, styles: Ints, dice: Ints) -> tuple[Ints, Attacks]:
        """Whom each player attacks, and how."""
        (count, players, _), (games, whom, plans) = seen.cards.shape, self._plans(seen, dice)
        if players == 2:
            return whom, plans
        picks = self._simply_picked(seen, plans.worth.reshape(-1, count)[: players - 1].T, styles)
        if len(asked := np.flatnonzero(styles[games] == Style.ADVISED)):
            wins = self.judge.after_attacks(seen, games[asked], whom[asked], plans.only(asked))
            # The advisor never wastes a roll, unless the game is short.
            wins -= 0 if self.judge.short else plans.worth[asked] == 0
            picks[styles == Style.ADVISED] = wins.reshape(len(games) // count, -1).argmax(axis=0)
        picked = picks * count + np.arange(count)
        return whom[picked], plans.only(picked)

    def seen(self, tables: Tables) -> Seen:
        hidden = self.pack.down[tables.cards]
        hidden[:, 0] = False
        shares = self.judge.shares(tables, hidden)
        return Seen(tables.cards, self.judge.lines(tables.cards, hidden, shares), shares)

    def turn(self, tables: Tables) -> Turn:
        pack, rules = self.pack, self.pack.rules
        seen, styles = self.seen(tables), self.styles[tables.game, tables.seats[:, 0]]
        defends, cards, turned = self.defends(tables, seen), tables.cards.copy(), np.zeros_like(tables.cards)
        if len(rows := np.flatnonzero(defends)):
            cards[rows, 0] = pack.defended(cards[rows, 0], self.roll(len(rows), rules.defense_dice))
        if len(rows := np.flatnonzero(~defends)):
            dice = self.roll(len(rows), rules.attack_dice)
            whom, attacks = self._aimed(seen.only(rows), styles[rows], dice)
            left = pack.struck(cards[rows, whom], attacks.places, attacks.totals, self.rng)
            cards[rows, whom], turned[rows, whom] = left
        return Turn(tables, defends, tables._replace(cards=cards), turned)

    def turns(self, batches: list[Tables], stragglers: int = 0) -> Iterator[Turn]:
        """Each game's turns come in order. At each size of table, the last few `stragglers` go unfinished."""
        waiting = {
            players: [each for each in batches if each.players == players] for players in range(MOST_PLAYERS, 1, -1)
        }
        for players, starts in waiting.items():
            tables = joined(starts) if starts else None
            while tables is not None and len(tables.game) > stragglers:
                yield (turn := self.turn(self.prepared(tables)))
                game, seats, cards, stock = turn.after
                sizes = self.pack.sizes(cards)
                cleared = (sizes == 0).any(axis=1)
                if cleared.any() and players > 2 and not self.judge.short:
                    order = np.flatnonzero(cleared)[:, None], still_in(sizes[cleared])
                    waiting[players - 1].append(Tables(game[cleared], seats[order], cards[order], stock[cleared]))
                tables = Tables(game, np.roll(seats, -1, axis=1), np.roll(cards, -1, axis=1), stock).only(~cleared)

    def results(self, tables: Tables) -> Results:
        won, turns, defenses = np.zeros(self.styles.shape, bool), 0, 0
        for turn in self.turns([tables]):
            turns, defenses = turns + len(turn.defends), defenses + int(turn.defends.sum())
            sizes = self.pack.sizes(turn.after.cards)
            won[turn.after.game] = False
            won[turn.after.game[:, None], turn.after.seats] = sizes == sizes.max(axis=1, keepdims=True)
        return Results(won, turns, defenses)
