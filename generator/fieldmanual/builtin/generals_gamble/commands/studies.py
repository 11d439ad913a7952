"""`fieldmanual simulate` and `fieldmanual compare`. They use every core, with the same answer."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from fieldmanual.command.checks import FilePath
from fieldmanual.edition.builtin_games import module_of
from fieldmanual.edition.house_rules import HouseRules, game_of
from fieldmanual.edition.rules_file import load_rules
from fieldmanual.play.picker import changes
from fieldmanual.players.cores import spread
from fieldmanual.text.words import listed, quoted

from ..advisor.network import MOST_PLAYERS
from ..advisor.players import PLAYERS
from ..settings import GambleRules
from ..studies.balance_report import balance_figures
from ..studies.measures import REPORT
from ..studies.simulated_games import TURN_LIMIT, dealt, match_game, scored

MOST_FILES = 12
_USUAL_GAMES = 1000
_FEWEST_SPREAD = 200
"""Fewer games are over before other processes have started."""


def simulate(
    players: Sequence[str] | None,
    games: int | None,
    seed: int,
    rules: FilePath | None,
    cores: int | None,
    progress: bool,
) -> dict[str, Any]:
    players, games = ("advisor", "most-kills") if players is None else players, games or _USUAL_GAMES
    if not isinstance(players, list | tuple) or not all(str(name) in PLAYERS for name in players):
        raise ValueError(f"Give players from {listed(PLAYERS)}, not {quoted(players)}.")
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise ValueError(f"Give from two to six players, one for each seat, not {len(players)}.")
    own = load_rules(rules).section(GambleRules)
    dealt(own, "", players=len(players))  # Too few cards are refused here, and not in another process.
    work = partial(match_game, own, [PLAYERS[name] for name in players], seed, TURN_LIMIT)
    played = spread(work, range(games), cores or (1 if games < _FEWEST_SPREAD else None))
    shown = tqdm(played, total=games, unit="game", leave=False, delay=0.5, disable=not progress)
    return {"players": list(players), "seed": seed, **scored(enumerate(shown), TURN_LIMIT, len(players))}


def compare(
    *files: FilePath, games: int | None = None, cores: int | None = None, progress: bool = False
) -> dict[str, Any]:
    """What house rules do, beside the original. `files` has an entry for each; the first is at the top level too."""
    paths = [path for each in files for path in (each if isinstance(each, list | tuple) else [each])]
    if not 1 <= len(paths) <= MOST_FILES or None in paths:
        raise ValueError(f"Give from 1 to {MOST_FILES} rules files to compare, or a game of your own with --game.")
    if folder := next((path for path in paths if isinstance(path, str | Path) and Path(path).is_dir()), None):
        raise ValueError(f"{folder} is a folder. If it is a game of your own, put --game before it.")
    houses = list(map(load_rules, paths))
    distinct = dict.fromkeys([GambleRules(), *(house.section(GambleRules) for house in houses)])
    bar = tqdm(
        total=3 * len(distinct), desc="Simulating", unit="study", leave=False, disable=None if progress else True
    )
    with bar:
        figures = {each: balance_figures(each, REPORT._replace(games=games), bar.update, cores) for each in distinct}
    entries = [
        {
            "file": Path(path).name,
            "title": house.title,
            "changes": changes(house),
            "house": figures[house.section(GambleRules)],
            "other_games": list(others.values()),
            "other_measures": list(others),
        }
        for path, house, others in zip(paths, houses, map(_other_games, houses))
    ]
    return {**entries[0], "original": figures[GambleRules()], "files": entries}


def _other_games(house: HouseRules) -> dict[str, tuple[str, str, list[str]]]:
    """Any game whose commands.py has `compared` adds its rows, if these rules change it."""
    rows: dict[str, tuple[str, str, list[str]]] = {}
    for rules, original in zip(house.sections, HouseRules().sections):
        compared = getattr(module_of(game_of(rules.section), "commands"), "compared", None)
        if compared and rules != original:
            rows |= compared(rules)
    return rows
