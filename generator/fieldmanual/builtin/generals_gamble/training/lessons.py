"""What a round of self-play teaches the model: for each position, a better guess than its own."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..advisor.network import MOST_PLAYERS
from .batch import Flags, Floats, Ints, Tables
from .judge import Judge, Seen, still_in
from .network import Learner
from .self_play import Players, Style, Turn

_WHIMS = 0.03
"""How often a player takes the other action, so that the model meets what it would not have chosen."""
_WEIGHED = 0.15
"""The share of turns at which Attack is weighed against Defend, by looking one turn ahead."""
_TRACE = 0.65
"""How much of a position's target is the next one's target, and not the model's own guess at the next position."""
_REDEALS = 0.5
"""The chance at each turn that a game with a revealing line has its face-down cards dealt again."""
_OWN_CARDS_KNOWN = 0.9
"""At a real table, a player does not always enter their own cards."""
_STRAGGLERS = 8
"""A batch of so few games is hardly quicker than a full one, so they are dropped."""
_WEIGHED_AT_ONCE = 1500


class Lesson(NamedTuple):
    learner: Learner
    lines: Floats
    results: Floats


class _Note(NamedTuple):
    """On one turn of each game."""

    is_usual: Flags
    """The player did as advised."""
    was_redealt: Flags
    revealing: Flags


class _Pupils(Players):
    """Where an owner puts defense dice says something of their face-down cards, and so does not defending. The model
    is not to read that, since a person may bluff. So such a line is revealing, and the model is shown its cards until
    they have been dealt again. Unless the pupils are `wary`, only a Defend counts, which makes for quicker learning.
    """

    def __init__(self, judge: Judge, games: int, wary: bool, rng: np.random.Generator) -> None:
        super().__init__(judge, np.full((games, MOST_PLAYERS), Style.ADVISED), rng)
        self._wary, self._revealing, self._redealt = wary, np.zeros(self.styles.shape, bool), np.zeros(0, bool)
        self.notes: list[_Note] = []
        self.choices: dict[int, list[Seen]] = defaultdict(list)

    def prepared(self, tables: Tables) -> Tables:
        self._redealt = self._revealing[tables.game].any(axis=1) & (self.rng.random(len(tables.game)) < _REDEALS)
        self._revealing[tables.game[self._redealt]] = False
        some, cards, stock = tables.only(self._redealt), tables.cards.copy(), tables.stock.copy()
        _, _, cards[self._redealt], stock[self._redealt] = self.pack.redealt(some, self.pack.down[some.cards], self.rng)
        return tables._replace(cards=cards, stock=stock)

    def defends(self, tables: Tables, seen: Seen) -> Flags:
        whims = self.rng.random(len(tables.game)) < (_WHIMS if self.pack.rules.defense_dice else 0)
        defends = super().defends(tables, seen) ^ whims
        self.notes.append(_Note(~whims, self._redealt, self._revealing[tables.game[:, None], tables.seats]))
        had_a_choice = self._wary and self.judge.defending(tables.players) is not None
        tells = (defends | had_a_choice) & self.pack.down[tables.cards[:, 0]].any(axis=1)
        self._revealing[tables.game[tells], tables.seats[tells, 0]] = True
        weighed = self.pack.can_gain_by_defending(tables.cards[:, 0]) & (self.rng.random(len(whims)) < _WEIGHED)
        if weighed.any():
            self.choices[tables.players].append(seen.only(np.flatnonzero(weighed)))
        return defends

    def gain_by_defending(self, seen: Seen) -> Floats:
        """Each roll is tried upside down too, which cancels most of its luck."""
        rules, count = self.pack.rules, len(seen.cards)
        gain = np.zeros(count, np.float32)
        attack, defense = self.roll(count, rules.attack_dice), self.roll(count, rules.defense_dice)
        for attack_dice, defense_dice in ((attack, defense), (rules.sides + 1 - attack, rules.sides + 1 - defense)):
            gain += (self.by_defending(seen, defense_dice) - self.by_attacking(seen, attack_dice)) / 2
        chance = self.judge.chances(seen.lines)[:, 0]
        # In log-odds, near enough, so that a lopsided game teaches as much as a close one.
        return np.asarray(gain / (chance * (1 - chance) + 0.01), np.float32)[:, None]


def _on_defending(pupils: _Pupils) -> Iterator[Lesson]:
    for players, choices in pupils.choices.items():
        if learner := pupils.judge.defending(players):
            seen = Seen(*map(np.concatenate, zip(*choices)))
            for rows in np.array_split(np.arange(len(seen.cards)), len(seen.cards) // _WEIGHED_AT_ONCE + 1):
                yield Lesson(learner, seen.lines[rows], pupils.gain_by_defending(seen.only(rows)))


def _views(judge: Judge, turn: Turn, revealing: Flags, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """The lines as the mover sees them: before the turn, and after it but with the cards that it turned up unnamed."""
    pack, (before, defends, after, turned) = judge.pack, turn
    known = revealing.copy()
    known[:, 0] |= (rng.random(len(known)) < _OWN_CARDS_KNOWN) | defends
    hidden = pack.down[before.cards] & ~known[..., None]
    shares = judge.shares(before, hidden)
    turning = (turned > 0) & ~known[..., None]
    later = judge.lines(np.where(turning, pack.empty, after.cards), pack.down[after.cards] & ~known[..., None], shares)
    games, lines, _ = np.nonzero(turning)
    np.add.at(later, (games, lines), judge.turning(pack.defense[after.cards[turning]], turned[turning], shares[games]))
    return judge.lines(before.cards, hidden, shares), later


def _for_the_next_player(judge: Judge, lines: Floats, sizes: Ints, results: Floats) -> Iterator[Lesson]:
    """From lines as they stand after a turn. A game that is over has nothing to teach."""
    players, cleared = sizes.shape[1], (sizes == 0).any(axis=1)
    order = np.flatnonzero(~cleared)[:, None], np.roll(np.arange(players), -1)
    yield Lesson(judge.learner(players), lines[order], results[order])
    if players > 2 and not judge.short:
        order = np.flatnonzero(cleared)[:, None], still_in(sizes[cleared])
        yield Lesson(judge.learner(players - 1), lines[order], results[order])


def _on_chances(pupils: _Pupils, turns: list[Turn]) -> Iterator[Lesson]:
    """Back from the end of each game. The guesses that targets are made of are with every card known."""
    judge, pack = pupils.judge, pupils.pack
    # By game: the next turn's target, and whether that turn followed from this one as it would in play.
    later, follows = np.zeros(pupils.styles.shape, np.float32), np.zeros(len(pupils.styles), bool)
    for turn, (is_usual, was_redealt, revealing) in zip(turns[::-1], pupils.notes[::-1]):
        game, seats, cards, _ = turn.after
        sizes, follow = pack.sizes(cards), follows[game]
        all_known = judge.known_lines(cards)
        guess, next_results = judge.after_a_turn(all_known, sizes), later[game[:, None], seats]
        results = np.where(follow[:, None], _TRACE * next_results + (1 - _TRACE) * guess, guess)
        seen_before, seen_after = _views(judge, turn, revealing, pupils.rng)
        yield Lesson(judge.learner(turn.before.players), seen_before[is_usual], results[is_usual])
        yield from _for_the_next_player(judge, seen_after, sizes, results)
        yield from _for_the_next_player(judge, all_known[follow], sizes[follow], next_results[follow])
        later[game] = 0
        later[game[:, None], seats], follows[game] = results, is_usual & ~was_redealt


def lessons(judge: Judge, deals: list[Tables], wary: bool, rng: np.random.Generator) -> tuple[list[Lesson], int]:
    """With the number of turns that were played."""
    pupils = _Pupils(judge, sum(len(batch.game) for batch in deals), wary, rng)
    turns = list(pupils.turns(deals, _STRAGGLERS))
    return [*_on_defending(pupils), *_on_chances(pupils, turns)], sum(len(turn.defends) for turn in turns)
