"""House rules picked in the browser."""

from fieldmanual.api.messages import Keypad, PickedRules, RulesData
from fieldmanual.games.contract import require
from fieldmanual.games.house_rules import GambleRules, HouseRules, differences, flatten
from fieldmanual.games.rules_file import to_toml
from fieldmanual.strategy.gamble.chances import Chances
from fieldmanual.strategy.gamble.odds_sheet import gamble_tables, quick_odds
from fieldmanual.strategy.gamble.working import Workings, workings


def keypad(rules: GambleRules) -> Keypad:
    """What a page needs to offer the right keys before the engine has loaded."""
    return {
        "ranks": list(rules.deck),
        "sides": rules.sides,
        "attack_dice": rules.attack_dice,
        "defense_dice": rules.defense_dice,
        "deal": rules.deal,
    }


def rules_data(rules: HouseRules) -> RulesData:
    """`brief` leaves out whatever is as in the original, to keep links short."""
    flat, original = flatten(rules), flatten(HouseRules())
    return {
        "rules": flat,
        "brief": {key: value for key, value in flat.items() if value != original[key]},
        "keypad": keypad(rules.generals_gamble),
        "changes": changes(rules),
    }


def changes(rules: HouseRules) -> list[str]:
    return [change.text for change in differences(rules)]


def picked(rules: HouseRules) -> PickedRules:
    chances = Chances(rules.generals_gamble)
    tables = [table.shown() for table in gamble_tables(chances)]
    return {**rules_data(rules), "toml": to_toml(rules), "quick": quick_odds(chances), "tables": tables}


def working(rules: GambleRules, table_id: str) -> Workings:
    tables = {table.id: table for table in gamble_tables(Chances(rules))}
    require(table_id in tables, "There is no such table.")
    return workings(rules, tables[table_id])
