"""`fieldmanual simulate --game`."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from fieldmanual.command.checks import FilePath
from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.edition.notice import Notice
from fieldmanual.game_code.judges import Waiting
from fieldmanual.game_code.matches import USUAL_GAMES, table_of
from fieldmanual.game_code.trial import TriedEngine
from fieldmanual.games.own_modules import CODE_FILE
from fieldmanual.loading.from_markdown import from_markdown
from fieldmanual.players.levels import EASY, HARD, LEVELS
from fieldmanual.players.simulation import OWN, Match, scored
from fieldmanual.playtest.figures import Simulated, simulated
from fieldmanual.text.words import listed, quoted


class Playable(NamedTuple):
    title: str
    colour: str
    engine: TriedEngine

    def check_seats(self, players: int, advice: str) -> None:
        design = self.engine.tried.design
        if not design.fewest <= players <= design.most:
            seats = design.most if design.fewest == design.most else f"{design.fewest} to {design.most}"
            raise ValueError(f"{self.title} seats {seats}, {advice}")


def playable(path: FilePath, varied: Mapping[str, int | str] = {}) -> Playable:
    # As a draft, which works out no figure for the rules.
    game = from_markdown(Path(path), HouseRules(), with_drafts=True, varied=varied)
    if game.engine is None:
        raise ValueError(f"{path} cannot be played yet. It needs a {CODE_FILE} with a GAME.")
    if game.engine.strategies is None and not varied:
        advice = 'Give each function a name, as in PLAYERS = {"greedy": choose}.'
        warnings.warn(f"PLAYERS in {CODE_FILE} is left out. {advice}", Notice, stacklevel=1)
    return Playable(game.rulebook.title, game.rulebook.colour, game.engine)


def simulate_folder(
    path: FilePath, players: Sequence[str] | None, games: int | None, seed: int, cores: int | None, progress: bool
) -> Simulated:
    game = playable(path)
    design, own = game.engine.tried.design, game.engine.strategies or ()
    players, known = [EASY] * design.usual_players if players is None else players, dict.fromkeys([*LEVELS, *own])
    unknown = [name for name in players if str(name) not in known] if isinstance(players, list | tuple) else [players]
    if unknown:
        advice = f"Easy is {EASY}, and Hard is {HARD}. Name one for each seat."
        raise ValueError(f"The players of {game.title} are {listed(known)}, not {quoted(unknown[0])}. {advice}")
    game.check_seats(len(players), "so name a player for each seat.")
    match = Match([OWN + name if name in own else name for name in players], seed)
    with table_of(game.engine, len(players), Waiting(shown=progress, cores=cores)) as table:
        outcomes = table.played(match, games or (table.usual_games if HARD in match.players else USUAL_GAMES))
    return simulated(design.id, game.title, players, seed, table.about, scored(outcomes))
