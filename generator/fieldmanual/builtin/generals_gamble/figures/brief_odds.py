"""General's Gamble's odds for a card or a cheat sheet, with the shortcuts that hold for each table."""

from fieldmanual.games import cards
from fieldmanual.rulebook.brief_figures import runs
from fieldmanual.rulebook.figures import CardOdds
from fieldmanual.tables.table import Row, Table
from fieldmanual.text.language import _
from fieldmanual.text.words import dice_count

from .. import combat
from ..odds.chances import Chances
from ..position import unseen_after
from ..settings import GambleRules

_ROWS_ON_A_CARD, _BARS_ON_A_CARD, _COLUMNS_ON_A_CARD = 15, 16, 3
_ACROSS_A_SHEET = 18


def _every_target(rules: GambleRules, most: int) -> range:
    """Empty if there are too many to print, or no defense die to make one."""
    highest = combat.target(rules.value[rules.highest_card], rules.sides, rules)
    targets = range(min(rules.value.values()), highest + 1)
    return targets if rules.defense_dice and len(targets) <= most else range(0)


def _before_the_roll(chances: Chances, corner: str, labels: list[tuple[str, int]], reading: str = "") -> Table:
    rows = (
        Row(label, tuple(chances.removal(((target, 1),), 0, count) for count in chances.ways), target)
        for label, target in labels
    )
    columns = tuple(map(dice_count, chances.ways))
    return Table("before", _("Before you roll"), reading, corner, columns, tuple(rows))


def _by_total(chances: Chances) -> Table:
    """Against a face-down card with no defense die, when no card has been seen."""
    by_total = dict(enumerate(chances.of_totals(unseen_after((), chances.rules), 0), 1))
    rows = tuple(Row(label, (chance,)) for label, chance in runs(by_total))
    return Table("after", _("Against a face-down card"), "", _("Your total"), (_("It falls"),), rows)


def card_odds(chances: Chances) -> CardOdds:
    rules = chances.rules
    if targets := _every_target(rules, _ROWS_ON_A_CARD):
        courts = {value: f"{cards.letter(rank)} {value}" for rank, value in rules.value.items() if not rank.isdigit()}
        labels = [(courts.get(target, str(target)), target) for target in targets]
        foot = _(
            "% chance it falls. Left: its value plus defense, up to {cap}. Right: your total, if it has no die.",
            cap=targets[-1],
        )
    else:
        labels = [(cards.letter(rank), value) for rank, value in rules.value.items()]
        if rules.defense_dice:
            foot = _("Chance in % that a card with no defense die falls. On the right, look up your total.")
        else:
            foot = _("Chance in % that a card falls. On the right, look up your total.")
    table = _before_the_roll(chances, "", labels).thinned(_ROWS_ON_A_CARD, _COLUMNS_ON_A_CARD)
    return CardOdds(table, foot, _by_total(chances).thinned(_BARS_ON_A_CARD, 1))


def defended_total(rules: GambleRules) -> str:
    """Subtracting the die from the total is the same as adding it to the card, but only below the limit."""
    if not rules.defense_dice:
        return ""
    if rules.cap <= rules.best_roll and rules.value[rules.highest_card] + rules.sides > rules.cap:
        return _("If your total is under {cap}, subtract any defense die from it.", cap=rules.cap)
    return _("Subtract any defense die from your total.")


def sheet_tables(chances: Chances) -> list[Table]:
    rules = chances.rules
    reading = _("The % chance to remove a card of each value.")
    if targets := _every_target(rules, _ACROSS_A_SHEET):
        reading += " " + _("Add any defense die to the card, up to {cap}.", cap=targets[-1])
    elif rules.defense_dice:
        reading = _("The % chance to remove a card of each value, with no defense die. The rulebook has the rest.")
    values = targets or sorted(set(rules.value.values()))
    before = _before_the_roll(chances, _("Value"), [(str(value), value) for value in values], reading)
    after = _by_total(chances)
    # A shortcut may lead to any row, so it goes only with them all.
    shortcut = defended_total(rules) if len(after.rows) <= _ACROSS_A_SHEET else ""
    reading = _("The % chance with your total, if no card has been seen.")
    if rules.defense_dice:
        reading += " " + (shortcut or _("It has no defense die."))
    return [before, after.thinned(_ACROSS_A_SHEET, 1)._replace(reading=reading)]
