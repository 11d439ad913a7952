"""What one player knows: the lines on the table, and which cards are still unseen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fieldmanual.games import cards
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.contract import require
from fieldmanual.text.language import _, ngettext

from . import engine
from .combat import Line
from .gaps import LaidLine
from .notation import gaps_in, parse_line
from .settings import GambleRules

Unseen = tuple[tuple[int, int], ...]
"""The value of each rank that a face-down card could be, with how many are left."""


class Position(NamedTuple):
    rules: GambleRules
    enemies: tuple[Line, ...]
    """In order of play, from the next to move."""
    mine: Line
    """Empty when not given."""
    unseen: Unseen
    short: bool = False
    """The game stops when the first player is out, with others still in."""
    gaps: tuple[tuple[int, ...], ...] = ()
    """In each enemy's line, and then in mine. They change only what the cards are called."""

    def enemy_line(self, opponent: int) -> LaidLine:
        return LaidLine(self.enemies[opponent], self.gaps[opponent] if self.gaps else ())

    @property
    def my_line(self) -> LaidLine:
        return LaidLine(self.mine, self.gaps[-1] if self.gaps else ())

    @property
    def is_duel(self) -> bool:
        return len(self.enemies) == 1 and bool(self.mine)


def unseen_after(seen: Iterable[str], rules: GambleRules) -> Unseen:
    left = dict(rules.deck)
    for rank in seen:
        if rank != UNKNOWN:
            left[rank] -= 1
    return tuple((rules.value[rank], count) for rank, count in left.items() if count)


def from_view(view: engine.State) -> Position:
    """For the player to move; enemies are in the order of engine.opponents."""
    seen = [card.rank for line in view.lines for card in line] + [rank for pile in view.fallen for rank in pile]
    enemies = tuple(view.lines[seat] for seat in engine.opponents(view))
    short = view.short and len(enemies) > 1
    return Position(view.rules, enemies, view.lines[view.seat], unseen_after(seen, view.rules), short)


def as_laid(view: engine.State) -> Position:
    """The same, for advice that will be put into words."""
    gaps = (tuple(engine.laid_line(view, seat).gaps) for seat in (*engine.opponents(view), view.seat))
    return from_view(view)._replace(gaps=tuple(gaps))


def from_text(rules: GambleRules, enemies: Sequence[str], mine: str | None, gone: str, short: bool = False) -> Position:
    enemy_lines = tuple(parse_line(line, rules) for line in enemies)
    my_line, gone_cards = parse_line(mine or "", rules), parse_line(gone, rules)
    require(bool(enemy_lines) and all(enemy_lines), _("The enemy line is empty; give at least one card."))
    require(mine is None or bool(my_line), _("Your line is empty; give at least one card."))
    short = short and len(enemy_lines) > 1
    if short and not my_line:
        raise ValueError(_("The short game is won on cards left, so give your own line too; ? will do for each card."))
    if any(card.rank != UNKNOWN and not card.face_up for line in enemy_lines for card in line):
        raise ValueError(_("Brackets mark your own face-down cards; write an enemy's as ?."))
    if any(card.rank == UNKNOWN or card.defense for card in gone_cards):
        raise ValueError(_("Cards that are gone have been seen, so list them by rank alone, with no ? and no die."))
    listed = Counter(card.rank for line in (*enemy_lines, my_line, gone_cards) for card in line)
    hidden = listed.pop(UNKNOWN, 0)
    for rank, count in listed.items():
        if count > rules.deck[rank]:
            held = cards.several(rank, rules.deck[rank])
            raise ValueError(
                ngettext(
                    "A deck has {cards}, but {typed} are listed.",
                    "{count} decks have {cards}, but {typed} are listed.",
                    rules.decks,
                    cards=held,
                    typed=count,
                )
            )
    left = rules.deck_size - listed.total()
    if hidden > left:
        raise ValueError(
            ngettext(
                "The lines hold one face-down card, but only {most} cards remain unseen.",
                "The lines hold {count:words} face-down cards, but only {most} cards remain unseen.",
                hidden,
                most=left,
            )
        )
    gaps = tuple(map(gaps_in, (*enemies, mine or "")))
    return Position(rules, enemy_lines, my_line, unseen_after(listed.elements(), rules), short, gaps)
