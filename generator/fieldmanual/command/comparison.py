"""`fieldmanual compare --game`."""

import re
from collections.abc import Mapping
from itertools import product
from math import prod
from pathlib import Path
from typing import TypedDict

from fieldmanual.command.checks import HOW_TO_VARY, FilePath, Varied
from fieldmanual.command.simulation import Playable, playable
from fieldmanual.edition.key_names import nearest
from fieldmanual.game_code.judges import Waiting, fitted, task_for
from fieldmanual.game_code.matches import table_of
from fieldmanual.playtest.figures import Studied, Study
from fieldmanual.playtest.findings import findings, label_of
from fieldmanual.playtest.report import report_page
from fieldmanual.text.words import listed, quoted

MOST_SETS = 12
_PLAYERS = "players"
Values = dict[str, int | str]


class Said(TypedDict):
    title: str
    sentences: list[str]


class Comparison(TypedDict):
    game: str
    title: str
    seed: int
    settings: list[Studied]
    findings: list[Said]


def _value(name: str, typed: int | str, usual: int | str) -> int | str:
    """Of the same kind as in the front matter, which is what the engine expects."""
    text = str(typed).strip()
    if isinstance(usual, bool):
        if text.lower() not in ("true", "false"):
            raise ValueError(f"{name} is true or false, and not {quoted(text)}.")
        return text.lower() == "true"
    if isinstance(usual, int) and not re.fullmatch(r"[+-]?(0|[1-9][0-9]{0,17})", text):
        advice = f"Put a comma between values and none within one, {HOW_TO_VARY}."
        raise ValueError(f"{name} is a whole number, and {quoted(text)} is not. {advice}")
    return int(text) if isinstance(usual, int) else text


def _sets(game: Playable, vary: Varied) -> list[Values]:
    design, tried = game.engine.tried.design, dict[str, list[int | str]]()
    usual = {_PLAYERS: design.usual_players, **design.settings}
    if not isinstance(vary, Mapping) or not all(isinstance(each, list | tuple | range) for each in vary.values()):
        raise ValueError('vary takes a list of values for each setting, such as {"goal": [8, 10, 12]}.')
    for typed, values in vary.items():
        name = typed if typed in usual else next((each for each in usual if each.lower() == str(typed).lower()), "")
        if not name:
            close = nearest(str(typed), list(usual))
            advice = f'Did you mean "{close}"?' if close else f"You can vary {listed(usual, 'or')}."
            raise ValueError(f"{game.title} has no setting {quoted(typed)}. {advice}")
        if not values:
            raise ValueError(f"Give {name} some values, {HOW_TO_VARY}.")
        own = [*tried.get(name, ()), *(_value(name, each, usual[name]) for each in values[: 10 * MOST_SETS])]
        tried[name] = list(dict.fromkeys(own))
    if prod(map(len, tried.values())) > MOST_SETS:
        raise ValueError(f"--vary may make {MOST_SETS} sets of values at once. Each value is tried with every other.")
    return [dict(zip(tried, values)) for values in product(*tried.values())]


def _as_varied(path: FilePath, game: Playable, values: Values) -> tuple[Playable, int]:
    design = game.engine.tried.design
    settings = {name: value for name, value in values.items() if name in design.settings}
    try:
        own = game if settings.items() <= design.settings.items() else playable(path, settings)
    except ValueError as error:
        raise ValueError(f"With {label_of(settings)}: {error}") from None
    players = int(values[_PLAYERS]) if _PLAYERS in values.keys() - settings else own.engine.tried.design.usual_players
    own.check_seats(players, f"and not {players}.")
    return own, players


def _check_report(report: Path) -> None:
    """Before the long work, and so that no file of the game is written over."""
    if report.suffix.lower() not in (".html", ".htm") or report.is_dir():
        raise ValueError(f"--report needs the name of a page, such as report.html, and not {quoted(report)}.")
    if not report.parent.is_dir():
        raise ValueError(f"Cannot write {report}: there is no folder {report.parent}.")


def compare_folder(
    path: FilePath, vary: Varied, report: FilePath | None, games: int | None, seed: int, waiting: Waiting
) -> Comparison:
    if report is not None:
        _check_report(Path(report))
    game = playable(path)
    sets = [(values, *_as_varied(path, game, values)) for values in _sets(game, vary)]
    # All at once, so that each core has one to work on.
    fitted([(own.engine, task_for(own.engine.tried.design, players)) for _, own, players in sets], waiting)
    studied = []
    for values, own, players in sets:
        with table_of(own.engine, players, waiting) as table:
            label = f"{label_of(values)}: " if values else ""
            study = Study(own.engine, table, players, seed, games or table.usual_games, label)
            studied.append(study.studied(game.title, values))
    if report is not None:
        Path(report).write_text(report_page(studied, game.colour), encoding="utf-8")
    said = [Said(title=each.title, sentences=list(each.sentences)) for each in findings(studied)]
    return Comparison(game=studied[0]["game"], title=game.title, seed=seed, settings=studied, findings=said)
