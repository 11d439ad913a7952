"""How each figure of the dice-against-card tables was counted, for a reader who asks."""

from fractions import Fraction
from functools import partial
from itertools import product
from typing import NamedTuple

from fieldmanual.games import cards
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.games.dice import count_distinct_rolls, distinct_rolls, sum_counts
from fieldmanual.tables.table import Row, Table
from fieldmanual.tables.working import Bar, Chart, Explanation, Workings, explained
from fieldmanual.text.language import N_, _, grouped, ngettext, pgettext
from fieldmanual.text.words import decimal

from .. import combat
from ..combat import REMOVED, ROLL_OFF, STAYS
from ..settings import GambleRules

# Translators: {attack} is a heading, such as "Three dice against a King".
_OUTCOMES = (N_("{attack}: win"), N_("{attack}: roll-off"), N_("{attack}: loss"))
_MOST_ROLLS = 400
"""Distinct ones. With more, going through every split of every roll for every pair would hold up the build."""


class _Count(NamedTuple):
    words: str
    chart: Chart

    @property
    def totals(self) -> tuple[int, ...]:
        """The cases that win, tie and lose."""
        return tuple(map(sum, zip(*(bar[1:] for bar in self.chart["bars"]))))

    @property
    def chance(self) -> Fraction:
        wins, ties, __ = self.totals
        return Fraction(2 * wins + ties, 2 * sum(self.totals))

    def explained(self) -> tuple[list[str], str]:
        wins, ties, _losses = self.totals
        cases = grouped(sum(self.totals))
        if not ties:
            return [self.words], f"{grouped(wins)} ÷ {cases}"
        left = f"({grouped(wins)} + {grouped(ties)} ÷ 2) ÷ {cases}"
        if ties % 2:
            # Half a roll is why a fraction can have twice as many below the line as there are rolls.
            left += f" = {decimal(wins + Fraction(ties, 2))} ÷ {cases}"
        return [self.words, _("A roll-off is an even chance, so each of those counts for half.")], left


def _bar(label: object, cases: list[tuple[int, int]]) -> Bar:
    """From pairs of a verdict and a count."""
    wins, ties, losses = (sum(n for verdict, n in cases if verdict == each) for each in (REMOVED, ROLL_OFF, STAYS))
    return str(label), wins, ties, losses


def _card(rank: str, die: int) -> str:
    card = _("a face-down card") if rank == UNKNOWN else cards.a_card(rank)
    return _("{card} under a {die}", card=card, die=die) if die else cards.a_card(rank)


def _target(rank: str, die: int, rules: GambleRules) -> int:
    return combat.target(rules.value[rank], die, rules)


def _rolls(rules: GambleRules, rank: str, die: int, count: int) -> _Count:
    ways = list(enumerate(sum_counts(count, rules.sides)))[count:]
    rolls = ngettext(
        "One die can land in {ways} ways, all equally likely.",
        "{Count:words} dice can land in {ways} ways, all equally likely.",
        count,
        ways=grouped(rules.sides**count),
    )
    pool = rules.deck if rank == UNKNOWN else {rank: 1}
    targets = [(_target(each, die, rules), copies) for each, copies in pool.items()]
    bars = [_bar(total, [(combat.verdict(total, t, rules), n * copies) for t, copies in targets]) for total, n in ways]
    if rank == UNKNOWN:
        words = _("The card may be any of {size}, so take each roll with each card.", size=rules.deck_size)
        caption = _("Pairs of a roll and a card, by the roll’s total")
        return _Count(f"{rolls} {words}", {"caption": caption, "bars": bars, "target": ""})
    target = _target(rank, die, rules)
    said = N_("The total to reach is {target}.") if rules.ties == "attacker" else N_("The total to beat is {target}.")
    to_beat = _(said, target=target)
    if rules.value[rank] + die > target:
        to_beat += " " + _("That is the limit, so it is not {total}.", total=rules.value[rank] + die)
    chart: Chart = {"caption": _("Rolls, by their total"), "bars": bars, "target": str(target)}
    return _Count(f"{rolls} {to_beat}", chart)


def _short(rank: str) -> str:
    return pgettext("Joker, in two letters", "Jk") if rank == cards.JOKER else cards.letter(rank)


def _against_the_deck(rules: GambleRules, total: int, die: int, jokers: bool) -> _Count:
    deck = {rank: copies for rank, copies in rules.deck.items() if jokers or rank != cards.JOKER}
    bars = [
        _bar(_short(rank), [(combat.verdict(total, _target(rank, die, rules), rules), n)]) for rank, n in deck.items()
    ]
    words = _("The card may be any of {size}, all equally likely.", size=sum(deck.values()))
    if die:
        words += " " + _("Its defense die adds {die}, up to {cap}.", die=die, cap=rules.cap)
    return _Count(words, {"caption": _("Cards, by rank"), "bars": bars, "target": ""})


def _pair(rules: GambleRules, first: str, second: str) -> tuple[list[str], Chart | None, str]:
    how = _("Each roll is split between the two cards in the way most likely to remove both.")
    if count_distinct_rolls(rules.attack_dice, rules.sides) > _MOST_ROLLS:
        return [how, _("These dice have too many rolls to draw.")], None, ""
    by_total: dict[int, list[int]] = {}
    for dice, ways in distinct_rolls(rules.attack_dice, rules.sides):
        stacks = {sum(each) for each in product(*((0, die) for die in dice))} - {0, sum(dice)}
        quarters = (
            combat.verdict(stack, rules.value[first], rules)
            * combat.verdict(sum(dice) - stack, rules.value[second], rules)
            for stack in stacks
        )
        by_total.setdefault(sum(dice), [0] * 5)[max(quarters, default=0)] += ways
    bars: list[Bar] = [(str(total), n[4], n[2] + n[1], n[0]) for total, n in sorted(by_total.items())]
    _never, twice, once, _unused, sure = map(sum, zip(*by_total.values()))
    parts = [f"{grouped(ways)} ÷ {share}" for ways, share in ((once, 2), (twice, 4)) if ways]
    top, words = grouped(sure), [how]
    if parts:
        top = f"({' + '.join([top, *parts])})"
        words.append(_("A roll that needs one roll-off counts for half, and one that needs two for a quarter."))
    chart: Chart = {"caption": _("Rolls, by their total"), "bars": bars, "target": ""}
    return words, chart, f"{top} ÷ {grouped(rules.sides**rules.attack_dice)}"


def _cell(rules: GambleRules, table: Table, row: Row, at: int) -> Explanation:
    kind, _hyphen, variant = table.id.partition("-")
    if kind == "face":
        count = _against_the_deck(rules, int(row.key), at, jokers=table.id == "face-down")
        words, left = count.explained()
        title = _("A total of {total} against {card}", total=row.key, card=_card(UNKNOWN, at))
        return Explanation(title, words, count.chart, left)
    rank = str(row.key)
    if kind == "pairs":
        other = list(rules.value)[at]
        title = _("Both {card} and {other_card}", card=cards.a_card(rank), other_card=cards.a_card(other))
        return Explanation(title, *_pair(rules, rank, other))
    if kind == "remove":
        dice, die = at + 1, 0
    elif kind == "split":
        dice, die = int(variant), 0
    else:
        dice, die = rules.attack_dice, at
    count = _rolls(rules, rank, die, dice)
    title = ngettext("One die against {card}", "{Count:words} dice against {card}", dice, card=_card(rank, die))
    words, left = count.explained()
    if kind == "split":
        left = f"{grouped(count.totals[at])} ÷ {grouped(sum(count.totals))}"
        return Explanation(_(_OUTCOMES[at], attack=title), words[:1], count.chart, left)
    if kind != "turns":
        return Explanation(title, words, count.chart, left)
    later = _rolls(rules, rank, combat.defense_after_attack(die, rules), dice).chance
    words.append(
        _("So the first turn removes it with a chance of {sum} = {fraction}.", sum=left, fraction=count.chance)
    )
    if later == count.chance:
        words.append(_("So does each later turn, and the average wait is 1 divided by that."))
        return Explanation(title, words, count.chart, f"1 ÷ ({later})")
    words.append(_("If it holds, its die is gone, and each later turn has a chance of {fraction}.", fraction=later))
    return Explanation(title, words, count.chart, f"1 + ({1 - count.chance}) ÷ ({later})")


def workings(rules: GambleRules, table: Table) -> Workings:
    return explained(table, partial(_cell, rules, table))
