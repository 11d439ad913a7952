"""The book of solved lines."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from operator import mul

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import Dice

from ...combat import Line
from ...placements import Stacks
from ...position import Position
from ..book import LONGEST, Book
from ..book_race import BookRace, Deck
from .base import Decision, Effort, Option, Trust, by_wins, defended
from .by_costs import ByCosts

_SHORT = 3
"""Cards. On so few, a defense die changes the first turn too much to count as a mere delay."""


class ByBook:
    """Given only one enemy line, it answers as the book does. Given any more, it counts the cards seen."""

    trust: Trust = "book"

    def __init__(self, position: Position, effort: Effort, book: Book) -> None:
        self._position, self._effort, self._book = position, effort, book
        self._costed = ByCosts(position, effort)
        rules, enemies, mine, unseen, *_ = position
        seen = rules.deck_size - sum(count for _, count in unseen)
        alone = not mine and len(enemies) == 1 and seen == sum(card.face_up for card in enemies[0])
        self._deck = Deck(book, rules, () if alone else unseen)

    def _guarded(self, line: Line) -> float:
        return self._deck.delay(self._book.key(line), self._book.guards(line))

    def turns(self, line: Line, stacks: Stacks, defending: bool) -> float:
        if len(line) > LONGEST:
            return self._costed.turns(line, stacks, defending)
        if defending:
            return self._guarded(defended(line, stacks)) - self._guarded(line)
        return self._deck.turns(self._book.key(line)) + self._guarded(line) - self._deck.turns_after(line, stacks)

    def best(self, line: Line, dice: Dice, defending: bool) -> Stacks | None:
        if len(line) > LONGEST:
            return self._costed.best(line, dice, defending)
        return None if defending or self._book.guards(line) else self._book.best(line, dice)

    def _is_played_out(self, line: Line, attacked_next: bool = False) -> bool:
        """Delays do not add up well, so a line with several dice is worth the work at one card more."""
        hidden, guards = sum(not card.face_up for card in line), len(self._book.guards(line))
        return guards > 0 and hidden < _SHORT and len(line) <= _SHORT + (attacked_next and guards > 1)

    @cached_property
    def _race(self) -> tuple[BookRace, float]:
        """With the delay that my line's clock already includes."""
        mine = self._position.mine
        if self._is_played_out(mine) and all(card.rank != UNKNOWN for card in mine):
            return BookRace(self._deck, self._deck.guarded_clock(mine)), self._guarded(mine)
        return BookRace(self._deck, self._deck.clock(mine)), 0.0

    def _standing(self, mine: Line, lead: int = 0) -> float:
        """With the enemy line as it is."""
        (enemy,), (race, counted) = self._position.enemies, self._race
        return race.chance(self._book.key(enemy), lead + self._guarded(mine) - counted - self._guarded(enemy))

    def _after_attacks(self, attacks: Iterable[Stacks]) -> list[float]:
        (enemy,), (race, counted) = self._position.enemies, self._race
        lead = self._guarded(self._position.mine) - counted
        win = cache(lambda key, guards: race.chance(key, lead - self._deck.delay(key, guards)))
        results = (self._deck.after(enemy, stacks) for stacks in attacks)
        return [sum(chance * win(key, guards) for key, chance in endings.items()) for endings, guards in results]

    def wins(self, options: Sequence[Option], defending: bool) -> list[float] | None:
        if not self._effort.figures:
            return None
        if defending:
            return [self._standing(defended(self._position.mine, option.stacks)) for option in options]
        return self._after_attacks(option.stacks for option in options)

    def decide(self, may_defend: bool) -> Decision:
        if not self._position.is_duel:
            return self._costed.decide(may_defend)
        if self._is_played_out(enemy := self._position.enemies[0], attacked_next=True):
            attacks = self._deck.first_turn(enemy)
            wins = {"attack": sum(map(mul, attacks.values(), self._after_attacks(attacks)))}
        else:
            wins = {"attack": self._standing(self._position.mine, lead=1)}
        if may_defend:
            wins["defend"] = sum(chance * self._standing(line) for line, chance in self._costed.defenses().items())
        return by_wins(wins)
