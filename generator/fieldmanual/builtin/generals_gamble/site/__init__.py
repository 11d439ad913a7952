"""What only a build works out: each figure's working, the studies, the book and the balance page."""

from dataclasses import replace
from functools import lru_cache
from typing import cast

from fieldmanual.files.paths import BUILTIN, EXAMPLES, PACKAGE
from fieldmanual.games import cards
from fieldmanual.games.cards import UNKNOWN
from fieldmanual.players.stored_studies import stored
from fieldmanual.rulebook.figures import Extras, Figures, Preset
from fieldmanual.tables.convolution import dice_sums
from fieldmanual.text.language import _, cached_by_language

from ..advisor.book import book_for, book_name
from ..advisor.costs import Costs, costs_are_solved
from ..combat import Card
from ..companion.quick_odds import companion
from ..facts_and_examples import playing_times
from ..figures import figures as plain_figures
from ..odds.table_workings import workings
from ..odds.tables import FACE_DOWN
from ..position import unseen_after
from ..settings import GambleRules
from ..studies import game_length, measures
from . import presets
from .openings import book_pages, edition_book, engine_books, openings, usual_openings

_DATA = BUILTIN / GambleRules.section / "data"


@cached_by_language
def variant_figures(rules: GambleRules) -> Figures:
    found = plain_figures(rules, dice_sums)
    worked = {f"working-{table.id}": workings(rules, table) for table in found.tables}
    return replace(found, data={**found.data, **worked})


@cached_by_language
def figures(rules: GambleRules) -> Figures:
    found = variant_figures(rules)
    costs = Costs(rules, unseen_after((), rules))
    names = {
        **found.names,
        "costs": [(cards.name(rank), costs.of_card(Card(rank))) for rank in rules.deck]
        + [(_(FACE_DOWN), costs.of_card(Card(UNKNOWN, False)))],
        "study_uses_book": book_for(rules) is not None,
        "costs_solved": costs_are_solved(rules),
        "study": _strategy_study(rules),
        "book_name": book_name(rules) if edition_book(rules) else "",
        "openings": openings(rules),
        "usual_openings": usual_openings(openings(rules)),
        "questions": stored("questions", rules),
        "at_tables": stored("tables", rules),
        "forecast_error": stored("forecast", rules),
        "lasting_error": stored("lasting", rules),
        "calibration": stored("calibration", rules),
        "defend_proof": stored("defend", rules),
    }
    times = found.times or playing_times(_sampled_lengths(rules))
    data = {**found.data, "companion": companion(rules, edition_book(rules))}
    return replace(found, times=times, files=book_pages(rules), names=names, data=data)


@lru_cache(maxsize=4)
def _strategy_study(rules: GambleRules) -> object:
    return stored("strategy", rules) or measures.strategy(rules, measures.SAMPLE)


@lru_cache(maxsize=4)
def _sampled_lengths(rules: GambleRules) -> list[game_length.Length]:
    return game_length.lengths(rules, measures.SAMPLE)


def engine_files(rules: GambleRules) -> dict[str, bytes]:
    """By the path at which the package looks for them."""
    files = {f"models/{path.name}": path.read_bytes() for path in sorted((_DATA / "models").glob("*.json"))}
    files |= {f"books/{name}": data for name, data in engine_books(rules).items()}
    return {f"{_DATA.relative_to(PACKAGE.parent).as_posix()}/{name}": data for name, data in files.items()}


def extras(rules: GambleRules) -> Extras:
    return Extras(
        presets=cast(list[Preset], presets.examples()),
        pages={"balance.md": presets.trade_offs(rules)},
        files={f"examples/{path.name}": path.read_bytes() for path in EXAMPLES.glob("*.toml")},
        engine_files=engine_files(rules),
    )
