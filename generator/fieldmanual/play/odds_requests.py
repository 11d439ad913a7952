"""The requests of the Ask page."""

from functools import cache

from fieldmanual.edition.rules_file import from_mapping
from fieldmanual.play.engines import find_components
from fieldmanual.play.messages import Rules
from fieldmanual.play.operations import operation
from fieldmanual.rolls import asking
from fieldmanual.rolls.asking import Answers, Deck, Opening
from fieldmanual.rolls.own import Own


@cache
def _own(game: str) -> Own:
    return Own(find_components(game))


@operation
def _odds_opening(game: str, rules: Rules) -> Opening:
    """Under rules that the build did not foresee."""
    section = from_mapping(rules).section_of(game)
    assert section
    return asking.opening(section.first_question(), section.deck_by_value())


@operation
def _odds_answers(questions: list[str], deck: Deck, game: str = "") -> Answers:
    return asking.answers(questions, deck, _own(game))


@operation
def _odds_keep(question: str, deck: Deck, rolled: str, game: str = "") -> str:
    return asking.what_to_keep(question, deck, rolled, _own(game))
