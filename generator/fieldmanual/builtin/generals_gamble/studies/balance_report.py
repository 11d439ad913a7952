"""A set of house rules beside the original, for `fieldmanual compare` and the balance page."""

from fractions import Fraction
from functools import partial
from typing import Any

from fieldmanual.players.intervals import show_mean, show_share
from fieldmanual.players.stored_studies import stored
from fieldmanual.text.language import N_, _, grouped
from fieldmanual.text.words import decimal, percent

from ..odds.chances import Chances
from ..position import unseen_after
from ..settings import GambleRules
from . import measures as gamble_studies
from .measures import REPORT, Budget, Tick


def balance_figures(
    rules: GambleRules, budget: Budget = REPORT, tick: Tick = lambda: None, cores: int | None = 1
) -> dict[str, Any]:
    """From the stored study if there is one, unless a number of games is asked for."""
    figures = (not budget.games and stored("balance", rules)) or gamble_studies.balance(rules, budget, tick, cores)
    chances = Chances(rules)
    return {
        **figures,
        "remove_face_down": str(chances.removal(unseen_after((), rules), 0, rules.attack_dice)),
        "hardest_card_turns": str(chances.turns(rules.value[rules.highest_card], 0)),
    }


def show_length(figures: dict[str, Any]) -> str:
    """With its unfinished games beside it, which make it only a lower bound."""
    if not figures["unfinished"]:
        return show_mean(figures["turns"])
    at_least = _("over {figure}", figure=decimal(figures["turns"]["value"], 0)) if figures["turns"] else _("unknown")
    unfinished, games, limit = (grouped(figures[key]) for key in ("unfinished", "games", "turn_limit"))
    # Translators: A cell of a table: the length of a game, and how many games were stopped after so many turns.
    said = N_("{length}; {unfinished} of {games} unfinished at {limit}")
    return _(said, length=at_least, unfinished=unfinished, games=games, limit=limit)


def report_rows(columns: list[dict[str, Any]]) -> list[tuple[str, str, list[str]]]:
    """Each measure, the id of how it was found, and its figure under each set of rules."""

    def defend_in_duels(figures: dict[str, Any]) -> str:
        return _("too large to solve") if figures["defend_in_duels"] is None else percent(figures["defend_in_duels"])

    def of_defend(key: str, figures: dict[str, Any]) -> str:
        return _("never better") if figures["defend_ruled_out"] else show_share(figures[key])

    measures: list[tuple[str, str, Any]] = [
        (_("Turns in a game, both players’"), "simulated", show_length),
        (_("First player wins"), "simulated", lambda f: show_share(f["first_player"])),
        (_("Turns that are a Defend"), "simulated", partial(of_defend, "defend_turns")),
        (_("Defend is best, one open card each"), "solved", defend_in_duels),
        (_("Games with a Defend"), "simulated", partial(of_defend, "defends")),
        (_("Skill: advisor beats most kills"), "simulated", lambda f: show_share(f["beats_most_kills"])),
        (_("Skill: advisor beats random"), "simulated", lambda f: show_share(f["beats_random"])),
        (_("Deal: the better hand wins"), "simulated", lambda f: show_share(f["better_deal"])),
        (_("One roll removes a face-down card"), "exact", lambda f: percent(Fraction(f["remove_face_down"]))),
        (_("Turns to remove the highest card"), "exact", lambda f: decimal(Fraction(f["hardest_card_turns"]))),
        (_("Games played"), "count", lambda f: grouped(f["games"])),
    ]
    return [(label, method, [show(figures) for figures in columns]) for label, method, show in measures]
