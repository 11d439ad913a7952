"""A race between two lines of the book, on the cards that a player really has not seen.

The book draws each face-down card from a whole deck. Its attacker plays on regardless, and only the odds are mended.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise, permutations, product
from math import floor, prod
from operator import mul

from fieldmanual.games.cards import UNKNOWN

from .. import combat
from ..combat import Card, Line
from ..placements import Stacks, distinct_placements
from ..position import Unseen
from ..settings import GambleRules
from .book import Book, Guards, Key, Symbols, places
from .clearing import Clock, later, mixed
from .estimate import falls_first

Endings = dict[Key, float]
"""The chance of each line that may be left."""
Concealed = tuple[Symbols, Key]
"""My line part-way through: the cards still face down, which I know, and those face up."""

_NEGLIGIBLE = 1e-5
"""The chance below which a way that my line may go is no longer followed."""


def _combined(first: Endings, second: Endings) -> Endings:
    both: Endings = defaultdict(float)
    for key, chance in first.items():
        for more, other in second.items():
            both[key + more] += chance * other
    return both


@lru_cache(maxsize=4096)
def _holds(value: int, defense: int, total: int, rules: GambleRules) -> float:
    return 1 - combat.verdict(total, combat.target(value, defense, rules), rules) / 2


class Deck:
    """The book, read with these cards unseen; with none given, exactly as it was solved."""

    def __init__(self, book: Book, rules: GambleRules, unseen: Unseen = ()) -> None:
        self.book, self._rules, alphabet = book, rules, book.alphabet
        self._shares = [0.0] * alphabet.hidden if unseen else alphabet.shares
        for value, count in unseen:
            self._shares[alphabet.values.index(value)] += count / sum(count for _, count in unseen)
        self._down = book.unit[alphabet.hidden]
        self._turned = [unit - self._down for unit in book.unit[: alphabet.hidden]]
        self._tilt = [ours - its for ours, its in zip(self._shares, alphabet.shares)] if unseen else []
        self.turns = self.mended(book.turns)
        self.delay = cache(book.delay)
        self._fates, self.after = cache(self._count_fates), cache(self._after)

    def mended(self, figure: Callable[[Key], float]) -> Callable[[Key], float]:
        """Any average over the book's deck, moved to this one.

        Each face-down card is likelier than the book thinks to be some cards, and less likely to be others. The book
        has the line with each of those face up, so the change is their sum, weighted by the differences.
        """
        known = cache(figure)

        def mend(key: Key) -> float:
            hidden = key // self._down
            if not (hidden and self._tilt):
                return known(key)
            shift = sum(map(mul, self._tilt, [known(key + turned) for turned in self._turned]))
            return float(known(key) + hidden * shift)

        return cache(mend)

    def _count_fates(self, card: Card, total: int) -> Endings:
        alphabet = self.book.alphabet
        faces = enumerate(self._shares) if card.rank == UNKNOWN else [(alphabet.of_rank[card.rank], 1.0)]
        fates = {
            self.book.unit[symbol]: share * _holds(alphabet.values[symbol], card.defense, total, self._rules)
            for symbol, share in faces
        }
        fates[0] = 1 - sum(fates.values())
        return {key: chance for key, chance in fates.items() if chance > 1e-12}

    def _after(self, line: Line, stacks: Stacks) -> tuple[Endings, Guards]:
        """What an attack may leave, and the defense dice that it does not touch."""
        touched = dict(stacks)
        rest = tuple(card for place, card in enumerate(line) if place not in touched)
        endings: Endings = {self.book.key(rest): 1.0}
        for place, dice in stacks:
            endings = _combined(endings, self._fates(line[place], sum(dice)))
        return endings, self.book.guards(rest)

    def turns_after(self, line: Line, stacks: Stacks) -> float:
        endings, guards = self.after(line, stacks)
        turns, delay = self.turns, self.delay
        return sum(chance * (turns(key) + (delay(key, guards) if guards else 0)) for key, chance in endings.items())

    def first_turn(self, line: Line) -> dict[Stacks, float]:
        """The chance of each best placement, found by weighing them all."""
        weighed: dict[frozenset[tuple[int, int]], float] = {}

        def turns_left(stacks: Stacks) -> float:
            totals = frozenset((place, sum(dice)) for place, dice in stacks)
            if totals not in weighed:
                weighed[totals] = self.turns_after(line, stacks)
            return weighed[totals]

        rolls = self._rules.sides**self._rules.attack_dice
        return {min(distinct_placements(line, dice), key=turns_left): ways / rolls for dice, ways in self.book.rolls}

    def guarded_clock(self, line: Line) -> Clock:
        """For my own line, with its defense dice: the first attack on it is played out, and later ones only delayed."""
        seen = tuple(card if card.face_up else card._replace(rank=UNKNOWN) for card in line)
        orders = [order for order in permutations(range(len(line))) if tuple(seen[at] for at in order) == seen]
        lines: dict[Line, float] = defaultdict(float)
        for (stacks, chance), order in product(Deck(self.book, self._rules).first_turn(seen).items(), orders):
            totals = {order[place]: sum(dice) for place, dice in stacks}
            for ending in product(*(self._real_fates(card, totals.get(at, 0)) for at, card in enumerate(line))):
                left = tuple(sorted(card for _, cards in ending for card in cards))
                lines[left] += chance * prod(each for each, _ in ending) / len(orders)
        delays = {left: self.delay(self.book.key(left), self.book.guards(left)) for left in lines}
        return mixed([(chance, later(self.clock(left), 1 + delays[left])) for left, chance in lines.items()])

    def _real_fates(self, card: Card, total: int) -> list[tuple[float, Line]]:
        if not total:
            return [(1.0, (card,))]
        holds = _holds(self._rules.value[card.rank], card.defense, total, self._rules)
        return [(chance, left) for chance, left in ((holds, (Card(card.rank),)), (1 - holds, ())) if chance]

    def clock(self, line: Line) -> Clock:
        """For my own line, without its defense dice."""
        book = self.book
        if all(card.rank != UNKNOWN for card in line):
            down = tuple(sorted(book.alphabet.of_rank[card.rank] for card in line if not card.face_up))
            return _own_clock(book, self._rules, (down, book.key(tuple(card for card in line if card.face_up))))
        # The book cannot say how long a line lasts that I know only in part, so those that I know count as face up.
        key = book.key(tuple(card._replace(face_up=True) for card in line))
        weights = [self.mended(partial(_weight, book, at))(key) for at in range(len(book.header["shapes"]))]
        return _falling([1.0, *_lasting(book, weights)])


def _weight(book: Book, shape: int, key: Key) -> float:
    return book.weights(key)[shape]


def _lasting(book: Book, weights: Sequence[float]) -> list[float]:
    """The chance of lasting more than 0, 1, 2 … turns."""
    step = book.header["weight_step"]
    return [step * sum(map(mul, weights, column)) for column in zip(*book.header["shapes"])]


def _falling(lasting: list[float]) -> Clock:
    return [earlier - later for earlier, later in pairwise(lasting)]


@lru_cache(maxsize=4096)
def _attacks(book: Book, rules: GambleRules, key: Key) -> dict[tuple[int, ...], Endings]:
    """A turn of the book's attacker. By the totals put on face-down cards: the face-up cards left, with chances."""
    line, alphabet = book.lines[book.index[key]], book.alphabet
    moves: dict[tuple[int, ...], float] = defaultdict(float)
    for (dice, ways), code in zip(book.rolls, book.codes(key)):
        moves[_totals(dice, code)] += ways / rules.sides**rules.attack_dice
    shown = len(line) - line.count(alphabet.hidden)
    stays = [_standing(alphabet.values[symbol], rules) for symbol in line[:shown]]
    found: dict[tuple[int, ...], Endings] = defaultdict(lambda: defaultdict(float))
    for totals, chance in moves.items():
        endings = [(key % book.unit[alphabet.hidden], chance)]
        for symbol, holds, total in zip(line, stays, totals):
            if holds[total] < 1:
                fallen = [(left - book.unit[symbol], each * (1 - holds[total])) for left, each in endings]
                endings = fallen + [(left, each * holds[total]) for left, each in endings if holds[total]]
        into = found[tuple(sorted(filter(None, totals[shown:])))]
        for left, each in endings:
            into[left] += each
    return found


@lru_cache(maxsize=64)
def _standing(value: int, rules: GambleRules) -> list[float]:
    """By total, a bare card's chance to hold."""
    return [_holds(value, 0, total, rules) for total in range(rules.best_roll + 1)]


@lru_cache(maxsize=16_384)
def _totals(dice: tuple[int, ...], code: int) -> tuple[int, ...]:
    where = places(code, len(dice))
    return tuple(sum(die for die, at in zip(dice, where) if at == place) for place in range(max(where) + 1))


class _BlindAttacks:
    """What the book's attacker does to my line. I know my face-down cards, and the attacker picks blindly."""

    def __init__(self, book: Book, rules: GambleRules, face_down: Symbols) -> None:
        self._book, self._rules = book, rules
        self._holds = {symbol: _standing(book.alphabet.values[symbol], rules) for symbol in face_down}
        self.after_a_turn, self._after_totals = cache(self._turn), cache(self._totals_on_hidden_cards)

    def _turn(self, down: Symbols, shown: Key) -> dict[Concealed, float]:
        """The chance of each line that one turn may leave."""
        as_it_looks = shown + len(down) * self._book.unit[-1]
        found: dict[Concealed, float] = defaultdict(float)
        for totals, face_up_endings in _attacks(self._book, self._rules, as_it_looks).items():
            for (still_down, turned_up), chance in self._after_totals(down, totals).items():
                for left, other in face_up_endings.items():
                    found[still_down, left + turned_up] += chance * other
        return found

    def _totals_on_hidden_cards(self, down: Symbols, totals: tuple[int, ...]) -> dict[Concealed, float]:
        """The cards left face down, and those turned up that held. Each total is as likely to land on any card."""
        if not totals:
            return {(down, 0): 1.0}
        found: dict[Concealed, float] = defaultdict(float)
        for at, symbol in enumerate(down):
            holds = self._holds[symbol][totals[0]]
            for (still_down, turned_up), chance in self._after_totals(down[:at] + down[at + 1 :], totals[1:]).items():
                if holds:
                    found[still_down, turned_up + self._book.unit[symbol]] += chance * holds / len(down)
                if holds < 1:
                    found[still_down, turned_up] += chance * (1 - holds) / len(down)
        return found


def _falling_once_open(book: Book, lines: dict[Concealed, float]) -> Clock:
    """Of these lines, those that are all face up: the chance that one falls after each further turn."""
    open_lines = {shown: chance for (down, shown), chance in lines.items() if not down}
    weights = [0.0] * len(book.header["shapes"])
    for shown, chance in open_lines.items():
        weights = [so_far + chance * weight for so_far, weight in zip(weights, book.weights(shown))]
    return _falling([sum(open_lines.values()), *_lasting(book, weights)])


@lru_cache(maxsize=16)
def _own_clock(book: Book, rules: GambleRules, start: Concealed) -> Clock:
    """The chance that my line falls on each turn. It is followed turn by turn until it is all face up."""
    attacks, horizon = _BlindAttacks(book, rules, start[0]), len(book.header["shapes"][0])
    clock, lines = [0.0] * horizon, {start: 1.0}
    for turn in range(horizon):
        for when, falls in enumerate(_falling_once_open(book, lines)[: horizon - turn], turn):
            clock[when] += falls
        next_lines: dict[Concealed, float] = defaultdict(float)
        for (down, shown), chance in lines.items():
            if down and chance > _NEGLIGIBLE:
                for line, step in attacks.after_a_turn(down, shown).items():
                    next_lines[line] += chance * step
        lines = next_lines
        if not lines:
            break
    # Lines that are still partly hidden at the horizon are left out of the count.
    return [chance / (1 - sum(lines.values())) for chance in clock]


class BookRace:
    """My chance of winning against any enemy line, with the opponent to move."""

    def __init__(self, deck: Deck, my_clock: Clock) -> None:
        self._deck, self._book, self._clock = deck, deck.book, my_clock
        self._ahead = cache(self._with_lead)

    def _with_lead(self, lead: int) -> Callable[[Key], float]:
        """I lose if my line falls while theirs, less my lead in turns, still stands."""
        book, header, clock = self._book, self._book.header, self._clock
        # Turn t of mine is lost if their line lasts more than t - 1 + lead turns; before they begin, it always does.
        before = sum(clock[: max(1 - lead, 0)])
        aligned = [0.0] * max(lead - 1, 0) + clock[max(1 - lead, 0) :]
        beyond = max(1 - sum(clock), 0.0) / 2
        risks = [
            header["weight_step"] * (sum(map(mul, aligned, shape)) + beyond * shape[-1]) for shape in header["shapes"]
        ]
        return self._deck.mended(lambda key: 1 - before - sum(map(mul, risks, book.weights(key))))

    def chance(self, key: Key, lead: float) -> float:
        """`lead` is the turns that defense dice add to my line less those that they add to theirs; my move adds one."""
        if not key:
            return 1.0
        whole = floor(lead)
        chance = self._ahead(whole)(key)
        if lead > whole:
            chance += (lead - whole) * (self._ahead(whole + 1)(key) - chance)
        return chance


def with_both_known(deck: Deck, mine: Line, enemy: Line) -> float:
    """The mover's chance when both lines are known, though not to the players."""
    ours, theirs = (
        later(deck.clock(line), deck.delay(deck.book.key(line), deck.book.guards(line))) for line in (mine, enemy)
    )
    return falls_first(theirs, ours, wins_ties=True)
