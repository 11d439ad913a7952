"""The Second War of 1812: facts, worked examples and figures."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from fieldmanual.builtin.war_of_1812 import game as war
from fieldmanual.builtin.war_of_1812.game import SIDES, Attacked, Predicted, Rolled, State
from fieldmanual.builtin.war_of_1812.host import RESULTS
from fieldmanual.builtin.war_of_1812.odds import war_odds
from fieldmanual.builtin.war_of_1812.settings import WarRules
from fieldmanual.edition.house_rules import SETTINGS, HouseRules
from fieldmanual.graphics import art
from fieldmanual.rulebook.figures import CardOdds, Example, Exhibit, Figures
from fieldmanual.tables.table import Row, Table, cell
from fieldmanual.text.language import N_, _, cached_by_language, grouped, ngettext, pgettext
from fieldmanual.text.words import how_often, labelled

_COMMON_DICE = (1, 2, 4, 6, 8, 10, 12, 20, 100, 1000)
_ENTRIES = {"eliminated": N_("CanuckBlock eliminated"), "again": N_("Roll again")}


def combat_table(sides: int) -> list[tuple[str, str, Fraction]]:
    """Runs of faces with the same result. The result changes only between the last face and the others."""
    runs = [(low, high) for low, high in ((1, sides - 1), (sides, sides)) if low <= high]
    rows = [
        (
            f"{low}–{high}" if low < high else str(low),
            _(_ENTRIES[war.combat_result(high, sides)]),
            Fraction(high - low + 1, sides),
        )
        for low, high in runs
    ]
    return [*rows, (str(sides + 1), _("CanuckBlock wins"), Fraction(0))]


def facts(house: HouseRules) -> dict[str, Any]:
    rows = combat_table(house.war_of_1812.sides)
    return {
        "combat": " ".join(
            _("On {faces}: {result}.", faces=faces, result=result) for faces, result, chance in rows if chance
        )
    }


def _example(rules: WarRules, faces: tuple[int, ...], prediction: int = 0) -> Example:
    state, story, rolled = State(rules, "attack"), [], []
    if prediction:
        state = war.apply(state._replace(phase="predict"), Predicted(prediction))
        story.append(_("The board predicts {die}.", die=prediction))
    for face in faces:
        if state.phase == "attack":
            state = war.apply(war.apply(state, Attacked()), Rolled(face))
            rolled.append(art.die(face, rules.sides))
            story += [_("YankForce rolls {die}.", die=face), _(RESULTS[state.result].text)]
    yank, canuck = (Exhibit(art.force(side)) for side in SIDES)
    after = (
        canuck._replace(result=pgettext("tag", "Eliminated"), fate="falls")
        if state.phase == "over"
        else canuck._replace(result=pgettext("tag", "Holds"), fate="holds")
    )
    return Example([yank._replace(dice=tuple(rolled)), canuck], " ".join(story), [yank, after])


def examples(house: HouseRules) -> dict[str, Example | None]:
    rules = house.war_of_1812
    middle = (rules.sides + 1) // 2
    return {
        "movement": Example([Exhibit(art.force(side)) for side in SIDES], ""),
        "roll": _example(rules, (middle,)),
        "combat": _example(rules, (rules.sides, middle)),
        "ouija": _example(replace(rules, ouija="once"), (middle,), middle),
    }


def _averages(sides: int) -> tuple[Fraction | None, ...]:
    plain, once, always = (war_odds(WarRules(sides, ouija)) for ouija in SETTINGS["war_of_1812.ouija"].choices)
    return plain.rolls, once.drinks, always.drinks


def _chances(sides: int) -> tuple[Fraction, ...]:
    odds = war_odds(WarRules(sides, "once"))
    return odds.yankforce_wins, odds.first_roll_ends_it


def _lookup(sides: int) -> dict[str, Any]:
    def brief(value: Fraction | None, unit: str) -> list[str]:
        shown = cell(value, unit, places=1 if unit == "chance" else 2)
        return [shown["text"], shown["exact"]]

    return {
        "combat": [[faces, result, *brief(chance, "chance")] for faces, result, chance in combat_table(sides)],
        "figures": [brief(_chances(sides)[0], "chance"), *(brief(value, "number") for value in _averages(sides))],
    }


def light_figures(house: HouseRules) -> Figures:
    sides = house.war_of_1812.sides
    dice = sorted({*_COMMON_DICE, sides})
    combat = Table(
        "combat",
        ngettext("Combat table, one side", "Combat table, {count:words} sides", sides),
        _("The first roll settles the war {often}.", often=how_often(_chances(sides)[1])),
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
        tuple(Row(grouped(n), _chances(n)) for n in dice),
    )
    averages = Table(
        "length",
        _("Rolls and drinks, on average"),
        _("The fewer sides the die has, the longer the war and the more drinks the board earns."),
        _("Sides"),
        (_("Rolls"), _("Drinks, one prediction"), _("Drinks, every roll")),
        tuple(Row(grouped(n), _averages(n)) for n in dice),
        unit="number",
    )
    return Figures(
        tables=[combat, chances, averages],
        cheat_tables=[combat],
        emblem=list(map(art.force, SIDES)),
        card_odds=CardOdds(combat, _("% on one roll, without the ouija board")),
    )


@cached_by_language
def figures(house: HouseRules) -> Figures:
    most = SETTINGS["war_of_1812.sides"].high
    any_die = {"dice": [_lookup(n) for n in range(1, most + 1)]}
    return replace(light_figures(house), data={"any-die": any_die}, names={"most_sides": most})
