"""`fieldmanual dice`."""

from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from fieldmanual.command.checks import FilePath, check_one_source
from fieldmanual.rolls.answer import answer
from fieldmanual.rolls.decks import GIVE_A_DECK, NoDeck


def dice(
    expression: str, *, rules: FilePath | None = None, game: FilePath | None = None, rolled: str | None = None
) -> dict[str, Any]:
    """The exact `chance` of a claim such as "4d6kh3 >= 15", or else the `distribution` and `mean` of a roll.

    For a question that ends like "in 3 rolls", the dice first `rolled` add what to `keep`.
    """
    check_one_source(rules, game)
    if game is None:
        return dict(answer(expression, _original_deck if rules is None else _deck_under(rules), rolled))
    from fieldmanual.loading.from_markdown import pieces_to_ask_about  # Late: it takes longer than most answers.

    deck, own = pieces_to_ask_about(game)
    try:
        return dict(answer(expression, deck, rolled, own))
    except NoDeck as error:
        raise ValueError(f"{error} {GIVE_A_DECK}") from None


def _deck_under(rules: FilePath | None) -> Mapping[int, int]:
    """That of the first game whose settings make one."""
    from fieldmanual.edition.rules_file import load_rules  # Late, for the same reason.

    return next(filter(None, (section.deck_by_value() for section in load_rules(rules).sections)), {})


_original_deck = cache(partial(_deck_under, None))
