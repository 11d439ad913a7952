"""How each figure of the dice-against-card tables was counted, for a reader who asks."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple, TypedDict

from fieldmanual.games import cards
from fieldmanual.games.dice import count_distinct_rolls, distinct_rolls, sum_counts
from fieldmanual.games.generals_gamble import combat
from fieldmanual.games.generals_gamble.combat import REMOVED, ROLL_OFF, STAYS
from fieldmanual.games.house_rules import GambleRules
from fieldmanual.strategy.gamble.odds_sheet import FACE_DOWN
from fieldmanual.strategy.table import Table, cell
from fieldmanual.words import counted, sentence

Bar = tuple[str, int, int, int]
"""A label, and how many cases under it win, go to a roll-off, and lose."""
_MOST_ROLLS = 400
"""Distinct ones. With more, going through every split of every roll for every pair would hold up the build."""


class Chart(TypedDict):
    caption: str
    bars: list[Bar]
    target: str
    """The label of the bar to mark."""


class Working(TypedDict):
    title: str
    words: list[str]
    chart: int | None
    sum: str


class Workings(TypedDict):
    charts: list[Chart]
    cells: dict[str, dict[str, Working]]
    """By row and column."""


class _Count(NamedTuple):
    words: str
    chart: Chart

    @property
    def totals(self) -> tuple[int, ...]:
        """The cases that win, tie and lose."""
        return tuple(map(sum, zip(*(bar[1:] for bar in self.chart["bars"]))))

    @property
    def chance(self) -> Fraction:
        wins, ties, _ = self.totals
        return Fraction(2 * wins + ties, 2 * sum(self.totals))

    def explained(self) -> tuple[list[str], str]:
        wins, ties, _ = self.totals
        half = ["A roll-off is an even chance, so each of those counts for half."] * bool(ties)
        top = f"({wins:,} + {ties:,} ÷ 2)" if ties else f"{wins:,}"
        cases = f"{sum(self.totals):,}"
        # Half a roll is why a fraction can have twice as many below the line as there are rolls.
        return [self.words, *half], f"{top} ÷ {cases}" + f" = {wins + ties // 2:,}.5 ÷ {cases}" * (ties % 2)


def _bar(label: object, cases: list[tuple[int, int]]) -> Bar:
    """From pairs of a verdict and a count."""
    wins, ties, losses = (sum(n for verdict, n in cases if verdict == each) for each in (REMOVED, ROLL_OFF, STAYS))
    return str(label), wins, ties, losses


def _card(row: str, die: int) -> str:
    return ("a face-down card" if row == FACE_DOWN else cards.a_card(row)) + f" under a {die}" * bool(die)


def _target(rank: str, die: int, rules: GambleRules) -> int:
    return combat.target(rules.value[rank], die, rules)


def _rolls(rules: GambleRules, row: str, die: int, count: int) -> _Count:
    ways = list(enumerate(sum_counts(count, rules.sides)))[count:]
    rolls = f"{sentence(counted(count, 'die'))} can land in {rules.sides**count:,} ways, all equally likely."
    pool = rules.deck if row == FACE_DOWN else {row: 1}
    bars = [
        _bar(
            total,
            [(combat.verdict(total, _target(rank, die, rules), rules), n * copies) for rank, copies in pool.items()],
        )
        for total, n in ways
    ]
    if row == FACE_DOWN:
        words = f"{rolls} The card may be any of {rules.deck_size}, so take each roll with each card."
        return _Count(words, {"caption": "Pairs of a roll and a card, by the roll’s total", "bars": bars, "target": ""})
    target = _target(row, die, rules)
    limited = f", the limit, and not {rules.value[row] + die}" * (rules.value[row] + die > target)
    chart: Chart = {"caption": "Rolls, by their total", "bars": bars, "target": str(target)}
    return _Count(f"{rolls} The total to beat is {target}{limited}.", chart)


def _against_the_deck(rules: GambleRules, total: int, die: int, jokers: bool) -> _Count:
    deck = {rank: copies for rank, copies in rules.deck.items() if jokers or rank != cards.JOKER}
    bars = [_bar(rank, [(combat.verdict(total, _target(rank, die, rules), rules), n)]) for rank, n in deck.items()]
    added = f" Its defense die adds {die}, up to {rules.cap}." * bool(die)
    words = f"The card may be any of {sum(deck.values())}, all equally likely.{added}"
    return _Count(words, {"caption": "Cards, by rank", "bars": bars, "target": ""})


def _pair(rules: GambleRules, first: str, second: str) -> tuple[list[str], Chart | None, str]:
    how = "Each roll is split between the two cards in the way most likely to remove both."
    if count_distinct_rolls(rules.attack_dice, rules.sides) > _MOST_ROLLS:
        return [how, "These dice have too many rolls to draw."], None, ""
    by_total: dict[int, list[int]] = {}
    for dice, ways in distinct_rolls(rules.attack_dice, rules.sides):
        stacks = {sum(each) for each in product(*((0, die) for die in dice))} - {0, sum(dice)}
        quarters = max(
            (
                combat.verdict(stack, rules.value[first], rules)
                * combat.verdict(sum(dice) - stack, rules.value[second], rules)
                for stack in stacks
            ),
            default=0,
        )
        by_total.setdefault(sum(dice), [0] * 5)[quarters] += ways
    bars: list[Bar] = [(str(total), n[4], n[2] + n[1], n[0]) for total, n in sorted(by_total.items())]
    _, twice, once, _, sure = map(sum, zip(*by_total.values()))
    terms = [f"{sure:,}", *[f"{once:,} ÷ 2"] * bool(once), *[f"{twice:,} ÷ 4"] * bool(twice)]
    top = f"({' + '.join(terms)})" if terms[1:] else terms[0]
    halves = ["A roll that needs one roll-off counts for half, and one that needs two for a quarter."] * bool(terms[1:])
    chart: Chart = {"caption": "Rolls, by their total", "bars": bars, "target": ""}
    return [how, *halves], chart, f"{top} ÷ {rules.sides**rules.attack_dice:,}"


def _cell(rules: GambleRules, table: Table, row: str, at: int) -> tuple[str, list[str], Chart | None, str]:
    """A title, the words, a chart, and the left side of the sum."""
    kind, column, every = table.id.partition("-")[0], table.columns[at], rules.attack_dice
    if kind == "pairs":
        return f"Both {cards.a_card(row)} and {cards.a_card(column)}", *_pair(rules, row, column)
    if kind == "face":
        count = _against_the_deck(rules, int(row), at, jokers=table.id == "face-down")
        words, left = count.explained()
        return f"A total of {row} against {_card(FACE_DOWN, at)}", words, count.chart, left
    dice = at + 1 if kind == "remove" else int(table.id.partition("-")[2]) if kind == "split" else every
    die = at if kind in ("defense", "turns") else 0
    count, title = _rolls(rules, row, die, dice), f"{sentence(counted(dice, 'die'))} against {_card(row, die)}"
    words, left = count.explained()
    if kind == "split":
        return f"{title}: {column.lower()}", words[:1], count.chart, f"{count.totals[at]:,} ÷ {sum(count.totals):,}"
    if kind != "turns":
        return title, words, count.chart, left
    later = _rolls(rules, row, combat.defense_after_attack(die, rules), dice).chance
    words.append(f"So the first turn removes it with a chance of {left} = {count.chance}.")
    if later == count.chance:
        return (
            title,
            [*words, "So does each later turn, and the average wait is 1 divided by that."],
            count.chart,
            f"1 ÷ ({later})",
        )
    words.append(f"If it holds, its die is gone, and each later turn has a chance of {later}.")
    return title, words, count.chart, f"1 + ({1 - count.chance}) ÷ ({later})"


def workings(rules: GambleRules, table: Table) -> Workings:
    charts: dict[str, tuple[int, Chart]] = {}
    cells: dict[str, dict[str, Working]] = {}
    for row in table.rows:
        for at, (column, value) in enumerate(zip(table.columns, row.cells)):
            if column in table.idle:
                continue
            title, words, chart, left = _cell(rules, table, row.label, at)
            shown = cell(value, table.unit)
            cells.setdefault(row.label, {})[column] = {
                "title": title,
                "words": words,
                "chart": charts.setdefault(repr(chart), (len(charts), chart))[0] if chart else None,
                "sum": " = ".join(filter(None, (left, shown["exact"]))) + f", or {shown['text']}",
            }
    return {"charts": [chart for _, chart in charts.values()], "cells": cells}
