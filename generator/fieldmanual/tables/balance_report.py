"""A set of house rules beside the original, for `fieldmanual compare` and the balance page."""

from fractions import Fraction
from typing import Any

from fieldmanual.games.house_rules import GambleRules, HouseRules, VeteransRules, WarRules
from fieldmanual.strategy.gamble.chances import Chances
from fieldmanual.strategy.gamble.position import unseen_after
from fieldmanual.strategy.table import cell
from fieldmanual.strategy.war_of_1812 import war_odds
from fieldmanual.tables import gamble_studies
from fieldmanual.tables.gamble_studies import REPORT, Budget, Tick
from fieldmanual.tables.intervals import show_mean, show_share
from fieldmanual.tables.stored import stored
from fieldmanual.tables.veterans_simulation import veterans_figures
from fieldmanual.words import decimal, percent


def balance_figures(rules: GambleRules, budget: Budget = REPORT, tick: Tick = lambda: None) -> dict[str, Any]:
    figures = stored("balance", rules) or gamble_studies.balance(rules, budget, tick)
    chances = Chances(rules)
    return {
        **figures,
        "remove_face_down": str(chances.removal(unseen_after((), rules), 0, rules.attack_dice)),
        "hardest_card_turns": str(chances.turns(rules.value[rules.highest_card], 0)),
    }


def report_rows(columns: list[dict[str, Any]]) -> list[tuple[str, str, list[str]]]:
    """Each measure, how it was found, and its figure under each set of rules."""

    def defend_in_duels(figures: dict[str, Any]) -> str:
        return "too large to solve" if figures["defend_in_duels"] is None else percent(figures["defend_in_duels"])

    measures: list[tuple[str, str, Any]] = [
        ("Turns in a game, both players’", "simulated", lambda f: show_mean(f["turns"])),
        ("First player wins", "simulated", lambda f: show_share(f["first_player"])),
        ("Defend is best, one open card each", "solved", defend_in_duels),
        (
            "Games with a Defend",
            "simulated",
            lambda f: "ruled out" if f["defend_ruled_out"] else show_share(f["defends"]),
        ),
        ("Skill: advisor beats most kills", "simulated", lambda f: show_share(f["beats_most_kills"])),
        ("Skill: advisor beats random", "simulated", lambda f: show_share(f["beats_random"])),
        ("Deal: the better hand wins", "simulated", lambda f: show_share(f["better_deal"])),
        ("One roll removes a face-down card", "exact", lambda f: percent(Fraction(f["remove_face_down"]))),
        ("Turns to remove the highest card", "exact", lambda f: decimal(Fraction(f["hardest_card_turns"]))),
        ("Games played", "count", lambda f: f"{f['games']:,}"),
        ("Unfinished, and left out", "count", lambda f: f"{f['unfinished']:,} at {f['turn_limit']:,} turns"),
    ]
    return [(label, method, [show(figures) for figures in columns]) for label, method, show in measures]


def other_games(rules: HouseRules) -> list[tuple[str, str, list[str]]]:
    """Rows for the other two games, where the rules change them."""
    rows = []
    if rules.veterans_of_war != VeteransRules():
        studies = [veterans_figures(each) for each in (VeteransRules(), rules.veterans_of_war)]
        for measure in ("campaigns", "battles"):
            rows.append(
                (f"Veterans of War: {measure}", "simulated", [show_mean(s["careful"][measure]) for s in studies])
            )
    if rules.war_of_1812 != WarRules():
        wars = [war_odds(each) for each in (WarRules(), rules.war_of_1812)]
        for measure in ("rolls", "drinks"):
            rows.append((f"1812: {measure}", "exact", [cell(getattr(war, measure), "number")["text"] for war in wars]))
    return rows
