"""`fieldmanual dice`."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from fieldmanual import rolls
from fieldmanual.command.checks import FilePath, check_one_source
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.edition.rules_file import load_rules


def dice(expression: str, *, rules: FilePath | None = None, game: FilePath | None = None) -> dict[str, Any]:
    """The exact `chance` of a comparison such as "4d6kh3 >= 15", or else the `distribution` and `mean` of a roll."""
    check_one_source(rules, game)
    if game is None:
        return dict(rolls.answer(expression, _original_deck() if rules is None else _deck_under(load_rules(rules))))
    # Late: few questions name a game.
    from fieldmanual.edition.flaws import Flaws
    from fieldmanual.edition.game_folder import LARGEST_WITH_PICTURES, Folder
    from fieldmanual.edition.rule_files import rule_files
    from fieldmanual.rulebook.markdown import front_matter

    folder = Folder(game)
    main = rule_files(folder).main
    deck = front_matter.split(folder.text(main, LARGEST_WITH_PICTURES), Flaws())[0].deck if main else {}
    return dict(rolls.answer(expression, deck))


def _deck_under(house: HouseRules) -> Mapping[int, int]:
    """That of the first game whose settings make one."""
    return next(filter(None, (section.deck_by_value() for section in house.sections)), {})


@cache
def _original_deck() -> Mapping[int, int]:
    return _deck_under(HouseRules())
