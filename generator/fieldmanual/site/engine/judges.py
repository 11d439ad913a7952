"""A designer's engine and its judges, as files for the browser, with a word to the designer on what they are."""

import warnings
from collections.abc import Iterator
from math import ceil

from fieldmanual.edition.game_folder import Mistake
from fieldmanual.edition.notice import Notice
from fieldmanual.game_code.judges import ForTheBrowser, Pending, Waiting, for_the_browser, in_words
from fieldmanual.game_code.trial import TriedEngine
from fieldmanual.play.engines import design_files
from fieldmanual.players.fitted import About, Fitted, is_measured, with_open_tables


def engine_files(engine: TriedEngine, title: str, waiting: Waiting) -> dict[str, bytes]:
    """Without its judges, a game can still be played, by roll-outs."""
    found = ForTheBrowser({}, [])
    try:
        found = for_the_browser(engine, waiting)
        said = " ".join(_sentences(found))
    except Pending:
        said = "It is being worked out in the background. Until then, the computer plays by roll-outs, with no meter."
    except Mistake as mistake:
        said = f"It failed while it was being learned, so the computer plays by roll-outs, with no meter. {mistake}"
    warnings.warn(f"{title}: {said}", Notice, stacklevel=1)
    abouts = {tables.start: Fitted.unpacked(packed).about for tables, packed in found.judges.items()}
    return design_files(with_open_tables(engine.tried.design, abouts), found.judges)


def _sentences(found: ForTheBrowser) -> Iterator[str]:
    for tables, packed in found.judges.items():
        how = _how(Fitted.unpacked(packed).about)
        if tables in found.too_large:
            yield f"For {in_words(tables)} it is solved, but that is too large for a browser, where {how}."
        else:
            yield f"For {in_words(tables)} {how}."


def _how(about: About) -> str:
    if about["method"] == "solved":
        return "it is solved"
    if about["method"] == "roll-outs":
        return "the computer plays by roll-outs, which beat what it learned"
    if is_measured(about):
        return f"it is learned, and its forecasts were off by {ceil(100 * about['error'])} in 100 on average"
    return "it is learned, and its chances are given in words"
