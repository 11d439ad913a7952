"""The dice-against-card tables, for the built site and for house rules picked in the browser."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TypedDict

from fieldmanual.games import cards
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.tables.table import Row, Table, cell
from fieldmanual.text.language import ENGLISH, N_, _, ngettext, pgettext, speaking
from fieldmanual.text.words import decimal, dice_count, how_often

from .. import combat
from ..advisor import book
from ..position import Unseen, unseen_after
from ..settings import GambleRules
from .chances import Chances

FACE_DOWN = N_("Face down")


class QuickAnswer(TypedDict):
    """Each chance is its percentage, then its fraction."""

    target: int | None
    dice: list[list[str]]
    totals: list[list[str]]


class QuickRank(TypedDict):
    value: int
    copies: int
    symbol: int
    """In the book of solved lines."""


class QuickOdds(TypedDict):
    deck: int
    cards: list[tuple[str, list[int]]]
    answers: list[QuickAnswer]
    ranks: dict[str, QuickRank]
    book: str
    """The name that a book for these rules would have; empty if none could serve."""


def _pools(rules: GambleRules) -> dict[str, Unseen]:
    """Each card, then a face-down card with none seen."""
    return {rank: ((value, 1),) for rank, value in rules.value.items()} | {UNKNOWN: unseen_after((), rules)}


def _card_rows(cells: Mapping[str, tuple[Fraction | None, ...]]) -> tuple[Row, ...]:
    return tuple(Row(_(FACE_DOWN) if rank == UNKNOWN else cards.letter(rank), row, rank) for rank, row in cells.items())


def _defenses(rules: GambleRules) -> dict[str, int]:
    return {pgettext("column: a card with no defense die", "Bare"): 0} | {f"+{die}": die for die in rules.defense_faces}


def gamble_tables(chances: Chances) -> list[Table]:
    rules = chances.rules
    tables = [_removal(chances), *(_split(chances, count) for count in chances.ways)]
    if rules.defense_dice:
        tables.append(_defense(chances))
    tables.append(_face_down(chances, unseen_after((), rules), "face-down"))
    if rules.jokers:
        jokers = [cards.JOKER] * rules.deck[cards.JOKER]
        tables.append(_face_down(chances, unseen_after(jokers, rules), "face-down-no-jokers"))
    return [*tables, _pairs(chances), _turns(chances)]


def _removal(chances: Chances) -> Table:
    rules, pools = chances.rules, _pools(chances.rules)
    king = chances.removal(pools["K"], 0, rules.attack_dice)
    count, often = rules.attack_dice, how_often(king)
    reading = ngettext(
        "A King falls to one die {often}.", "A King falls to {count:words} dice {often}.", count, often=often
    )
    rows = _card_rows({rank: tuple(chances.removal(pool, 0, n) for n in chances.ways) for rank, pool in pools.items()})
    return Table("remove", _("Chance to remove a card"), reading, _("Card"), tuple(map(dice_count, chances.ways)), rows)


def _split(chances: Chances, count: int) -> Table:
    rules = chances.rules
    rows = {rank: chances.split(pool, 0, count) for rank, pool in _pools(rules).items()}
    rolled_off = rules.ties == "roll-off"
    even = min(rules.value, key=lambda rank: abs(float(rows[rank][0]) - 0.5))
    holes = {"card": cards.a_card(even), "often": how_often(rows[even][0])}
    if rolled_off:
        title = ngettext("One die: win, roll-off or loss", "{Count:words} dice: win, roll-off or loss", count)
        reading = ngettext(
            "With one die you remove {card} outright {often}.",
            "With {count:words} dice you remove {card} outright {often}.",
            count,
            **holes,
        )
    else:
        title = ngettext("One die: win or loss", "{Count:words} dice: win or loss", count)
        reading = ngettext(
            "With one die you remove {card} {often}.",
            "With {count:words} dice you remove {card} {often}.",
            count,
            **holes,
        )
    win, roll_off, loss = pgettext("column", "Win"), pgettext("column", "Roll-off"), pgettext("column", "Loss")
    idle = () if rolled_off else (roll_off,)
    return Table(f"split-{count}", title, reading, _("Card"), (win, roll_off, loss), _card_rows(rows), idle=idle)


def _defense(chances: Chances) -> Table:
    rules, pools, defenses = chances.rules, _pools(chances.rules), _defenses(chances.rules)
    rows = {
        rank: tuple(chances.removal(pool, die, rules.attack_dice) for die in defenses.values())
        for rank, pool in pools.items()
    }
    die = (rules.sides + 2) // 2
    title = ngettext("One die against a defended card", "{Count:words} dice against a defended card", rules.attack_dice)
    said = N_("A 9 falls {often} with no defense die, and {defended} with a {die} on it. No target is above {cap}.")
    reading = _(said, often=how_often(rows["9"][0]), defended=how_often(rows["9"][die]), die=die, cap=rules.cap)
    return Table("defense", title, reading, _("Card"), tuple(defenses), _card_rows(rows))


def _face_down(chances: Chances, pool: Unseen, table_id: str) -> Table:
    defenses = _defenses(chances.rules)
    by_total = list(zip(*(chances.of_totals(pool, die) for die in defenses.values())))
    total, (bare, *_defended) = min(enumerate(by_total, 1), key=lambda row: abs(float(row[1][0]) - 0.5))
    if chances.rules.defense_dice:
        reading = N_("With no card seen, a total of {total} removes a face-down card with no defense die {often}.")
    else:
        reading = N_("With no card seen, a total of {total} removes a face-down card {often}.")
    size = sum(count for _value, count in pool)
    title = ngettext(
        "A total against a face-down card, {count} card", "A total against a face-down card, {count} cards", size
    )
    rows = tuple(Row(str(total), row, total) for total, row in enumerate(by_total, 1))
    return Table(table_id, title, _(reading, total=total, often=how_often(bare)), _("Total"), tuple(defenses), rows)


def _pairs(chances: Chances) -> Table:
    value, pairs = chances.rules.value, chances.pairs()
    reading = _("Split in the best way, one roll removes both a 3 and a 5 {often}.", often=how_often(pairs[3, 5]))
    rows = _card_rows({rank: tuple(pairs[first, second] for second in value.values()) for rank, first in value.items()})
    return Table("pairs", _("Two cards with one roll"), reading, _("Cards"), tuple(map(cards.letter, value)), rows)


def _turns(chances: Chances) -> Table:
    rules, defenses = chances.rules, _defenses(chances.rules)
    rows = {rank: tuple(chances.turns(value, die) for die in defenses.values()) for rank, value in rules.value.items()}
    top = rules.highest_card
    turns, card = decimal(rows[top][0]), cards.a_card(top)
    if rules.defense_dice:
        reading = ngettext(
            "With all your dice every turn, {card} with no defense die takes {count} turn on average.",
            "With all your dice every turn, {card} with no defense die takes {count} turns on average.",
            turns,
            card=card,
        )
    else:
        reading = ngettext(
            "With all your dice every turn, {card} takes {count} turn on average.",
            "With all your dice every turn, {card} takes {count} turns on average.",
            turns,
            card=card,
        )
    title = _("Average turns to remove a card")
    return Table("turns", title, reading, _("Card"), tuple(defenses), _card_rows(rows), unit="number")


def quick_odds(chances: Chances) -> QuickOdds:
    """The chances against one card, for programs: by card, then by defense die."""
    rules = chances.rules
    answers: dict[tuple[Unseen, int], int] = {}
    by_card = {}
    for rank, pool in _pools(rules).items():
        # Face-up cards with the same target share one answer.
        keys = [
            (pool, die) if rank == UNKNOWN else (((combat.target(pool[0][0], die, rules), 1),), 0)
            for die in _defenses(rules).values()
        ]
        by_card[rank] = [answers.setdefault(key, len(answers)) for key in keys]

    def brief(chance: Fraction) -> list[str]:
        with speaking(ENGLISH):
            return [cell(chance)["text"], str(chance)]

    return {
        "deck": rules.deck_size,
        "ranks": {
            rank: {"value": rules.value[rank], "copies": rules.deck[rank], "symbol": symbol}
            for rank, symbol in book.Alphabet(rules).of_rank.items()
        },
        "book": book.book_name(rules) if book.serves(rules) else "",
        "cards": list(by_card.items()),
        "answers": [
            {
                "target": None if len(pool) > 1 else pool[0][0],
                "dice": [brief(chances.removal(pool, die, count)) for count in chances.ways],
                "totals": [brief(chance) for chance in chances.of_totals(pool, die)],
            }
            for pool, die in answers
        ],
    }
