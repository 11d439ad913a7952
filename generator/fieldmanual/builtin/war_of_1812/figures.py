"""The tables of odds."""

from fractions import Fraction

from fieldmanual.edition.house_rules import SETTINGS
from fieldmanual.rulebook.figures import CardOdds, Figures
from fieldmanual.tables.table import Row, Table
from fieldmanual.text.language import _, grouped, ngettext, pgettext
from fieldmanual.text.words import how_often, labelled

from .facts_and_examples import force
from .game import SIDES
from .odds import combat_table, war_odds
from .settings import WarRules

_COMMON_DICE = (1, 2, 4, 6, 8, 10, 12, 20, 100, 1000)


def averages_for(sides: int) -> tuple[Fraction | None, ...]:
    plain, once, always = (war_odds(WarRules(sides, ouija)) for ouija in SETTINGS["war_of_1812.ouija"].choices)
    return plain.rolls, once.drinks, always.drinks


def chances_for(sides: int) -> tuple[Fraction, ...]:
    odds = war_odds(WarRules(sides, "once"))
    return odds.yankforce_wins, odds.first_roll_ends_it


def figures(rules: WarRules) -> Figures:
    sides = rules.sides
    dice = sorted({*_COMMON_DICE, sides})
    combat = Table(
        "combat",
        ngettext("Combat table, one side", "Combat table, {count:words} sides", sides),
        _("The first roll settles the war {often}.", often=how_often(chances_for(sides)[1])),
        pgettext("column: the face rolled", "Roll"),
        (_("Chance"),),
        tuple(Row(labelled(faces, result), (chance,)) for faces, result, chance in combat_table(sides)),
    )
    chances = Table(
        "victory",
        _("Who wins"),
        _("On any die with more than one side, YankForce is certain to win."),
        _("Sides"),
        (_("YankForce wins"), _("On the first roll")),
        tuple(Row(grouped(n), chances_for(n)) for n in dice),
    )
    averages = Table(
        "length",
        _("Rolls and drinks, on average"),
        _("The fewer sides the die has, the longer the war and the more drinks the board earns."),
        _("Sides"),
        (_("Rolls"), _("Drinks, one prediction"), _("Drinks, every roll")),
        tuple(Row(grouped(n), averages_for(n)) for n in dice),
        unit="number",
    )
    return Figures(
        tables=[combat, chances, averages],
        cheat_tables=[combat],
        emblem=list(map(force, SIDES)),
        card_odds=CardOdds(combat, _("Chance in % on one roll, without the ouija board")),
    )
