"""A designer's questions, for the command line and for Python. Simulations use every core, with the same answer."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import Any

from tqdm import tqdm

from fieldmanual.builtin.generals_gamble.advisor.network import MOST_PLAYERS
from fieldmanual.builtin.generals_gamble.advisor.players import PLAYERS
from fieldmanual.builtin.generals_gamble.commands import MOST_GAMES
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies.balance_report import balance_figures, other_measures
from fieldmanual.builtin.generals_gamble.studies.measures import REPORT
from fieldmanual.builtin.generals_gamble.studies.simulated_games import TURN_LIMIT, dealt, match_game, scored
from fieldmanual.edition.rules_file import load_rules
from fieldmanual.play.picker import changes
from fieldmanual.players.cores import spread
from fieldmanual.text.words import listed, quoted

MOST_FILES, MOST_CORES = 12, 1024
_Path = str | PathLike[str]
_USUAL_GAMES = 1000
_FEWEST_SPREAD = 200
"""Fewer games are over before other processes have started."""


def _check_count(name: str, count: object, most: int) -> None:
    if count is not None and (type(count) is not int or not 1 <= count <= most):
        shown = count if type(count) is int else quoted(count)
        raise ValueError(f"--{name} must be from 1 to {most:,}, not {shown}.")


def dice(expression: str, *, rules: _Path | None = None, game: _Path | None = None) -> dict[str, Any]:
    from fieldmanual import rolls  # Late: simulations need none of it.

    _check_one_source(rules, game)
    if game is not None:
        from fieldmanual.edition import game_folder
        from fieldmanual.rulebook.markdown import front_matter

        return dict(rolls.answer(expression, front_matter.split(game_folder.Folder(game).rules())[0].deck))
    return dict(rolls.answer(expression, _original_deck() if rules is None else _deck_under(rules)))


def _deck_under(rules: _Path | None) -> Counter[int]:
    own = load_rules(rules).generals_gamble
    deck: Counter[int] = Counter()
    for rank, copies in own.deck.items():
        deck[own.value[rank]] += copies
    return deck


_original_deck = cache(partial(_deck_under, None))


def _check_one_source(rules: _Path | None, game: _Path | None) -> None:
    if game is not None and not isinstance(game, str | PathLike):
        raise ValueError(f"game must be the path of a folder, not {quoted(game)}.")
    if rules is not None and game is not None:
        raise ValueError("Give --game or --rules, not both: a game of your own has its settings in its front matter.")


def simulate(
    players: Sequence[str] | None = None,
    *,
    games: int | None = None,
    seed: int = 0,
    rules: _Path | None = None,
    cores: int | None = None,
    progress: bool = False,
    game: _Path | None = None,
) -> dict[str, Any]:
    """Plays computer players against each other: two to six at General's Gamble, or at a designer's `game`."""
    _check_count("games", games, MOST_GAMES)
    _check_count("cores", cores, MOST_CORES)
    _check_one_source(rules, game)
    if game is not None:
        from fieldmanual.command.simulation import simulate_folder

        return simulate_folder(game, players, games, seed, cores, progress)
    players, games = ("advisor", "most-kills") if players is None else players, games or _USUAL_GAMES
    if not isinstance(players, list | tuple) or not all(str(name) in PLAYERS for name in players):
        raise ValueError(f"Give players from {listed(PLAYERS)}, not {quoted(players)}.")
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise ValueError(f"Give from two to six players, one for each seat, not {len(players)}.")
    own = load_rules(rules).generals_gamble
    dealt(own, "", players=len(players))  # Too few cards are refused here, and not in another process.
    work = partial(match_game, own, [PLAYERS[name] for name in players], seed, TURN_LIMIT)
    played = spread(work, range(games), cores or (1 if games < _FEWEST_SPREAD else None))
    shown = tqdm(played, total=games, unit="game", leave=False, delay=0.5, disable=not progress)
    return {"players": list(players), "seed": seed, **scored(enumerate(shown), TURN_LIMIT, len(players))}


def compare(
    *files: str | PathLike[str], games: int | None = None, cores: int | None = None, progress: bool = False
) -> dict[str, Any]:
    """What house rules do, beside the original. `files` has an entry for each; the first is at the top level too."""
    _check_count("games", games, MOST_GAMES)
    _check_count("cores", cores, MOST_CORES)
    paths = [path for each in files for path in (each if isinstance(each, list | tuple) else [each])]
    if not 1 <= len(paths) <= MOST_FILES or None in paths:
        raise ValueError(f"Give from 1 to {MOST_FILES} rules files to compare.")
    houses = list(map(load_rules, paths))
    distinct = dict.fromkeys([GambleRules(), *(house.generals_gamble for house in houses)])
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
            "house": figures[house.generals_gamble],
            "other_games": list(others.values()),
            "other_measures": list(others),
        }
        for path, house, others in zip(paths, houses, map(other_measures, houses))
    ]
    return {**entries[0], "original": figures[GambleRules()], "files": entries}
