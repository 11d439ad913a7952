"""The tables of odds."""

from fieldmanual.graphics import art
from fieldmanual.rulebook.figures import CardOdds, Figures
from fieldmanual.text.language import _

from .facts_and_examples import SUITS
from .odds import veterans_tables
from .settings import VeteransRules


def figures(rules: VeteransRules) -> Figures:
    tables = veterans_tables()
    return Figures(
        tables=tables,
        cheat_tables=tables[:1],
        leading=[tables[0].id],
        card_odds=CardOdds(tables[0], _("Chance in % against a full, shuffled army")),
        emblem=[art.card("Q", SUITS[0]), art.card("7", SUITS[1])],
    )
