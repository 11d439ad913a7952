"""The book: every line of up to five cards, solved. `studies.book_solver` writes it; reading it needs no NumPy."""

import json
import pkgutil
import sys
import zlib
from array import array
from collections import Counter
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from math import gcd
from typing import TypedDict

from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import Dice, distinct_rolls

from ..combat import Card, Line
from ..placements import Stacks
from ..settings import GambleRules

LONGEST = 5
FORMAT = 1
_GAME = "fieldmanual.builtin.generals_gamble"
_EXACT_COMPANY = 2
_TYPICAL = (0.15, 0.45, 0.7, 0.92, 1.0)
"""Where a few typical cards stand among the values: 3, 7, 10, King and Joker in the original deck."""

Symbols = tuple[int, ...]
"""A line as the book knows it, sorted: each card is the index of its value, and one past the last is face down."""
Key = int
"""The same line as a sum, one `unit` a card, so that taking a card out is a subtraction."""
Guards = tuple[tuple[int, int], ...]
"""The symbol and the die of each defended card."""


def lines_of(symbols: int, longest: int = LONGEST) -> list[Symbols]:
    """In the book's order, from the empty line up."""
    return [line for size in range(longest + 1) for line in combinations_with_replacement(range(symbols), size)]


class Alphabet:
    """The cards that a book tells apart."""

    def __init__(self, rules: GambleRules) -> None:
        copies = Counter(rules.value[rank] for rank in Counter(rules.deck).elements())
        self.values = sorted(copies)
        self.copies = [copies[value] // gcd(*copies.values()) for value in self.values]
        self.shares = [count / sum(self.copies) for count in self.copies]
        self.hidden = len(self.values)
        self.of_rank = {rank: self.values.index(value) for rank, value in rules.value.items()}
        typical = [round(place * (self.hidden - 1)) for place in _TYPICAL]
        nearest = (min(typical, key=lambda card: abs(card - symbol)) for symbol in range(self.hidden))
        self._stand_ins = [*nearest, self.hidden]

    def symbol(self, card: Card) -> int:
        """As the attacker sees it."""
        return self.of_rank[card.rank] if card.face_up and card.rank != UNKNOWN else self.hidden

    def company(self, others: Symbols) -> Symbols:
        """The rest of a defended card's line, as the book has it: exact if short, and otherwise in typical cards."""
        return others if len(others) <= _EXACT_COMPANY else tuple(self._stand_ins[symbol] for symbol in others)

    def companies(self, most: int = LONGEST - 1) -> list[Symbols]:
        return list(dict.fromkeys(map(self.company, lines_of(self.hidden + 1, most))))


def book_name(rules: GambleRules) -> str:
    """The same for all rules under which attacking is the same, whatever the deal or the number of decks."""
    alphabet = Alphabet(rules)
    facts = [FORMAT, rules.attack_dice, rules.sides, rules.cap, rules.ties, alphabet.values, alphabet.copies]
    return f"{zlib.crc32(json.dumps(facts).encode()):08x}.book"


class Header(TypedDict):
    """A book's first line. The tables follow it in this order, as whole numbers, each times its step."""

    fingerprint: str
    turn_step: float
    delay_step: float
    weight_step: float
    shapes: list[list[float]]
    """A line's chance of lasting more than 0, 1, 2 … turns is a weighted sum of these few curves."""


def _numbers(kind: str, planes: bytes) -> "array[int]":
    """Stored a byte of every number at a time, lowest first, which packs far better."""
    found = array(kind)
    size, count = found.itemsize, len(planes) // found.itemsize
    whole = bytearray(len(planes))
    for plane in range(size):
        whole[plane::size] = planes[plane * count : (plane + 1) * count]
    found.frombytes(whole)
    if sys.byteorder == "big":
        found.byteswap()
    return found


class Book:
    def __init__(self, rules: GambleRules, packed: bytes) -> None:
        self.alphabet = Alphabet(rules)
        self.rolls = distinct_rolls(rules.attack_dice, rules.sides)
        self._roll_at = {dice: at for at, (dice, _) in enumerate(self.rolls)}
        self._dice, self._faces = rules.attack_dice, rules.sides + 1
        self.lines = lines_of(self.alphabet.hidden + 1)
        self.unit = [(LONGEST + 1) ** symbol for symbol in range(self.alphabet.hidden + 1)]
        keys = (sum(units) for size in range(LONGEST + 1) for units in combinations_with_replacement(self.unit, size))
        self.index = {key: at for at, key in enumerate(keys)}
        self._companies = {line: at for at, line in enumerate(self.alphabet.companies())}

        first_line, _, rest = zlib.decompress(packed).partition(b"\n")
        self.header: Header = json.loads(first_line)
        count, tables = len(self.lines), []
        for size in (4 * count, len(self.rolls) * count, len(self.unit) * self._faces * len(self._companies)):
            tables.append(rest[:size])
            rest = rest[size:]
        self._turns = _numbers("I", tables[0])
        self._placements, self._delays, self._packed_weights = tables[1], tables[2], rest

    def key(self, line: Line) -> Key:
        return sum(self.unit[self.alphabet.symbol(card)] for card in line)

    def guards(self, line: Line) -> Guards:
        return tuple((self.alphabet.symbol(card), card.defense) for card in line if card.defense)

    def turns(self, key: Key) -> float:
        """The fewest that clear a line with no defense dice, on average."""
        return self._turns[self.index[key]] * self.header["turn_step"]

    def delay(self, key: Key, guards: Guards) -> float:
        """The turns that defense dice add. Each is solved as if it were the only one."""
        steps = 0
        for symbol, die in guards:
            company = self.alphabet.company(self.lines[self.index[key - self.unit[symbol]]])
            steps += self._delays[(symbol * self._faces + die) * len(self._companies) + self._companies[company]]
        # At worst, whole turns go on stripping them.
        return min(steps * self.header["delay_step"], -(-len(guards) // self._dice))

    @cached_property
    def _weights(self) -> "array[int]":
        return _numbers("i", self._packed_weights)

    def weights(self, key: Key) -> "array[int]":
        """Of the header's shapes."""
        return self._weights[self.index[key] :: len(self.lines)]

    def codes(self, key: Key) -> bytes:
        """The best placement of each of the `rolls`; see `places`."""
        return self._placements[self.index[key] :: len(self.lines)]

    def page(self, dice: Dice) -> bytes:
        """The best placement of one roll on each of the `lines`."""
        start = self._roll_at[tuple(sorted(dice, reverse=True))] * len(self.lines)
        return self._placements[start : start + len(self.lines)]

    def best(self, line: Line, dice: Dice) -> Stacks:
        """For a line with no defense dice."""
        dice = tuple(sorted(dice, reverse=True))
        order = sorted(range(len(line)), key=lambda place: self.alphabet.symbol(line[place]))
        stacks: dict[int, Dice] = {}
        for die, at in zip(dice, places(self.codes(self.key(line))[self._roll_at[dice]], len(dice))):
            stacks[order[at]] = (*stacks.get(order[at], ()), die)
        return tuple(stacks.items())


def places(code: int, count: int) -> list[int]:
    """Where each die goes in the sorted line, highest die first."""
    return [code // LONGEST**digit % LONGEST for digit in reversed(range(count))]


def serves(rules: GambleRules) -> bool:
    """A book knows nothing of digging in."""
    return not (rules.defense_stays and rules.defense_dice)


@lru_cache(maxsize=8)
def book_for(rules: GambleRules) -> Book | None:
    """The package has the original rules' book, and a site's copy of it may have its edition's too."""
    try:
        packed = serves(rules) and pkgutil.get_data(_GAME, f"data/books/{book_name(rules)}")
    except OSError:
        return None
    return Book(rules, packed) if packed else None
