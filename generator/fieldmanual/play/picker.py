"""House rules picked in the browser."""

from typing import cast

from fieldmanual.edition.house_rules import SETTINGS, HouseRules, flatten, game_of, noticeable, prerequisite
from fieldmanual.edition.rules_file import to_toml
from fieldmanual.play.messages import PickedRules, RulesData, Saying, Sayings
from fieldmanual.play.operations import picker_extras


def rules_data(rules: HouseRules) -> RulesData:
    """`brief` leaves out whatever is as in the original, to keep links short."""
    flat, original = flatten(rules), flatten(HouseRules())
    brief = {key: value for key, value in flat.items() if value != original[key]}
    data: dict[str, object] = {"rules": flat, "brief": brief}
    for game in picker_extras():
        data |= game.with_rules(rules)
    data |= {"changes": changes(rules)}
    return cast(RulesData, data)


def changes(rules: HouseRules, game: str = "") -> list[str]:
    return [change.text for change in noticeable(rules, game)]


def picked(rules: HouseRules) -> PickedRules:
    data: dict[str, object] = {
        **rules_data(rules),
        "said": {key: SETTINGS[key].say(value) for key, value in flatten(rules).items() if key in SETTINGS},
        "warning": warning(rules),
        "toml": to_toml(rules),
    }
    for game in picker_extras():
        data |= game.with_pick(rules)
    return cast(PickedRules, data)


def warning(rules: HouseRules) -> str:
    return " ".join(filter(None, (game.warning(rules) for game in picker_extras())))


def sayings(rules: HouseRules) -> Sayings:
    """With these a page words the rules that it has stored, so that it need store no sentence."""
    original = flatten(HouseRules())
    settings: list[Saying] = [
        {
            "key": key,
            "game": game_of(key),
            "original": original[key],
            "label": setting.label,
            "says": {str(value): sentence for value, sentence in setting.says.items()},
            "needs": prerequisite(key),
        }
        for key, setting in SETTINGS.items()
        if rules.plays(game_of(key))
    ]
    return {"settings": settings}
