"""The odds in The Second War of 1812."""

from fractions import Fraction
from typing import NamedTuple

from fieldmanual.text.language import N_, _

from . import game as war
from .settings import WarRules

_ENTRIES = {"eliminated": N_("CanuckBlock eliminated"), "again": N_("Roll again")}


class WarOdds(NamedTuple):
    """Averages are None where the war never ends."""

    yankforce_wins: Fraction
    first_roll_ends_it: Fraction
    sudden_death: Fraction
    rolls: Fraction | None
    drinks: Fraction | None


def war_odds(rules: WarRules) -> WarOdds:
    """CanuckBlock consults the board whenever allowed. With or without it, exactly one face prolongs the war."""
    again = Fraction(1, rules.sides)
    rolls = 1 / (1 - again) if again < 1 else None
    predicted_rolls = {"off": Fraction(0), "once": Fraction(1), "every-roll": rolls}[rules.ouija]
    return WarOdds(
        yankforce_wins=Fraction(again < 1),
        first_roll_ends_it=1 - again,
        sudden_death=(predicted_rolls or 0) * (1 - again),
        rolls=rolls,
        drinks=None if predicted_rolls is None else predicted_rolls * again,
    )


def combat_table(sides: int) -> list[tuple[str, str, Fraction]]:
    """Runs of faces with the same result. The result changes only between the last face and the others."""
    rows = []
    for low, high in ((1, sides - 1), (sides, sides)):
        if low <= high:
            faces = f"{low}–{high}" if low < high else str(low)
            rows.append((faces, _(_ENTRIES[war.combat_result(high, sides)]), Fraction(high - low + 1, sides)))
    return [*rows, (str(sides + 1), _("CanuckBlock wins"), Fraction(0))]
