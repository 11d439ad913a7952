"""What players ask at a table of three or more: whom to attack, whether to Defend and wait, and where to sit."""

from typing import NamedTuple, TypedDict

import numpy as np

from fieldmanual.players import intervals

from ..advisor.network import MOST_PLAYERS
from ..settings import GambleRules
from ..training.fitting import stored_judge
from ..training.judge import Judge
from ..training.self_play import Players, Results, Stance, Style

Share = intervals.Estimate | None


class _Kind(NamedTuple):
    style: Style
    stance: Stance


_ADVISED = _Kind(Style.ADVISED, Stance.ADVISED)
_USUAL = _Kind(Style.MOST_SAVED, Stance.NEVER)
"""A sound player who has thought only about duels."""


class Company(TypedDict):
    turns: float
    defend_turns: float
    seats: list[Share]
    """Each one's share of the wins, from the player who starts."""


class Findings(TypedDict):
    players: int
    attacking: dict[str, Share]
    """By style, the share of one player who never defends, among usual ones."""
    defending: dict[str, dict[str, Share]]
    """By company and stance, the share of one player who attacks as advised."""
    companies: dict[str, Company]


def _played(judge: Judge, players: int, games: int, one: _Kind, rest: _Kind) -> Results:
    """The one moves along a seat from game to game."""
    rng, numbers, deal = np.random.default_rng([1, players]), np.arange(games), judge.pack.rules.deal
    is_the_one = np.arange(MOST_PLAYERS) == numbers[:, None] % players
    styles, stances = (np.where(is_the_one, ours, theirs) for ours, theirs in zip(one, rest))
    tables = judge.pack.dealt(numbers, players, np.full(games, deal), deal, rng)
    return Players(judge, styles, rng, stances).results(tables)


def _share(judge: Judge, players: int, games: int, one: _Kind, rest: _Kind) -> Share:
    numbers = np.arange(games)
    return intervals.proportion(_played(judge, players, games, one, rest).won[numbers, numbers % players].tolist())


def _company(judge: Judge, players: int, games: int, kind: _Kind) -> Company:
    won, turns, defenses = _played(judge, players, games, kind, kind)
    seats = [intervals.proportion(won[:, seat].tolist()) for seat in range(players)]
    return {"turns": turns / games, "defend_turns": defenses / turns, "seats": seats}


def _findings(judge: Judge, players: int, games: int) -> Findings:
    companies = {"usual": _USUAL, "advised": _ADVISED}
    return {
        "players": players,
        "attacking": {
            style.name.lower(): _share(judge, players, games, _Kind(style, Stance.NEVER), _USUAL) for style in Style
        },
        "defending": {
            name: {
                stance.name.lower(): _share(judge, players, games // 2, _Kind(Style.ADVISED, stance), rest)
                for stance in Stance
            }
            for name, rest in companies.items()
        },
        "companies": {name: _company(judge, players, games, kind) for name, kind in companies.items()},
    }


def study(rules: GambleRules, games: int) -> list[Findings]:
    """For rules that have a fitted model."""
    judge = stored_judge(rules)
    return [_findings(judge, players, games) for players in (3, 4)]
