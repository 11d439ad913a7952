"""House rules picked in the browser."""

from fieldmanual.api.messages import Keypad, PickedRules, RulesData
from fieldmanual.games.contract import require
from fieldmanual.games.generals_gamble import combat
from fieldmanual.games.house_rules import SETTINGS, GambleRules, HouseRules, flatten, noticeable
from fieldmanual.games.rules_file import to_toml
from fieldmanual.games.sayings import said
from fieldmanual.strategy.gamble.chances import Chances
from fieldmanual.strategy.gamble.costs import removal_chance
from fieldmanual.strategy.gamble.odds_sheet import gamble_tables, quick_odds
from fieldmanual.strategy.gamble.working import Workings, workings

_LONG_GAME = 50
"""Turns."""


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
    games = [change.key.partition(".")[0].replace("_", "-") for change in noticeable(rules)]
    return {
        "rules": flat,
        "brief": {key: value for key, value in flat.items() if value != original[key]},
        "keypad": keypad(rules.generals_gamble),
        "changes": changes(rules),
        "by_game": {game: changes(rules, game) for game in games},
    }


def changes(rules: HouseRules, game: str = "") -> list[str]:
    return [change.text for change in noticeable(rules) if change.key.startswith(game.replace("-", "_"))]


def picked(rules: HouseRules) -> PickedRules:
    chances = Chances(rules.generals_gamble)
    tables = [table.shown() for table in gamble_tables(chances)]
    sayings = {key: said(key, value) for key, value in flatten(rules).items() if key in SETTINGS}
    return {
        **rules_data(rules),
        "said": sayings,
        "warning": warning(rules),
        "toml": to_toml(rules),
        "quick": quick_odds(chances),
        "tables": tables,
    }


def warning(rules: HouseRules) -> str:
    """From a rule of thumb for the length of a game, which is quick enough to follow each keystroke."""
    gamble = rules.generals_gamble

    def turns(value: int) -> float:
        bare = removal_chance(value, gamble.attack_dice, gamble)
        # A card that usually holds will get the best lasting die.
        die = max(gamble.defense_faces, default=0) if gamble.defense_stays and bare < 0.5 else 0
        return 1 / removal_chance(combat.target(value, die, gamble), gamble.attack_dice, gamble)

    length = (
        gamble.deal * sum(turns(gamble.value[rank]) * count for rank, count in gamble.deck.items()) / gamble.deck_size
    )
    remedy = (
        "Lower “Highest target”, or let defense last for one attack"
        if gamble.defense_stays
        else "Deal fewer cards, or add dice"
    )
    warnings = {
        f"These rules can make a game of General’s Gamble very long. {remedy}.": length > _LONG_GAME,
        "With a one-sided die, the war of 1812 never ends.": rules.war_of_1812.sides == 1,
    }
    return " ".join(text for text, applies in warnings.items() if applies)


def working(rules: GambleRules, table_id: str) -> Workings:
    tables = {table.id: table for table in gamble_tables(Chances(rules))}
    require(table_id in tables, "There is no such table.")
    return workings(rules, tables[table_id])
