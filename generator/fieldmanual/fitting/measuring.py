"""What a fitted judge is worth, measured on games that it has not learned from."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice
from statistics import fmean

import numpy as np

from fieldmanual.fitting.progress import Progress, Work
from fieldmanual.fitting.self_play import Networks, SelfPlay
from fieldmanual.games.contract import CHANCE, Event, Setup
from fieldmanual.games.referee import RefereedGame
from fieldmanual.players import intervals
from fieldmanual.players.fitted import Contest
from fieldmanual.players.judge import Judge
from fieldmanual.players.levels import HARD, Player, computer
from fieldmanual.players.model import shares_of
from fieldmanual.players.roll_outs import STEPS_A_CHOICE, RollOuts
from fieldmanual.players.simulation import played_out

_FRESH_GAMES, _FEWEST_GAMES, _MOST_FRESH_STEPS, _BANDS = 800, 400, 600_000, 5
_CHOICES, _LONGEST_GAME = 300, 2_000
_QUICK_CHOICE, _QUICK_STEPS, _FULL_STEPS = 2_000, 1_200_000, 20_000_000
_FEWEST_CONTESTED, _MOST_CONTESTED = 12, 48
_GIVEN_UP_AT = 2
"""Wins short of a fair share. Roll-outs that were much the stronger would seldom fall so far behind."""


def error_of(game: RefereedGame, setups: Sequence[Setup], networks: Networks, effort: float) -> Work[float | None]:
    """Chances are sorted into bands, and each band's average is set against the share of them that came true.

    It is the worse of two errors: of what a player is shown, and of what the graph says with every card known.
    None if too few games came to an end.
    """
    foreseen, results, finished = list[tuple[float, float]](), list[float](), 0
    games = max(round(_FRESH_GAMES * min(effort, 1) / len(setups)), 1)
    for done, setup in enumerate(setups):
        table = SelfPlay(game.engine, setup, networks, games, f"fresh {setup.players}")
        said: list[list[tuple[int, tuple[float, float]]]] = [[] for _ in range(games)]
        while said and table.steps < _MOST_FRESH_STEPS * effort / len(setups):
            step = table.step(exploring=0, to_learn=False)
            for at in np.flatnonzero(step.movers != CHANCE).tolist():
                said[at].append((step.movers[at], (step.foreseen[at], step.expected[at, step.movers[at]])))
            for at in np.flatnonzero(step.is_over).tolist():
                foreseen += [chance for _, chance in said[at]]
                results += [step.reached[at, seat] for seat, _ in said[at]]
            said = [own for own, goes_on in zip(said, step.goes_on) if goes_on]
            table.keep(step.goes_on)
            yield Progress("measuring its error", (done + table.finished / games) / len(setups))
        finished += table.finished
    if finished < _FEWEST_GAMES or not foreseen:
        return None
    return max(_error(chances, results) for chances in zip(*foreseen))


def _error(chances: Sequence[float], results: Sequence[float]) -> float:
    bands = np.minimum(np.array(chances) * _BANDS, _BANDS - 1).astype(int)
    return round(float(np.abs(np.bincount(bands, np.subtract(chances, results))).sum()) / len(chances), 4)


def usual_loss(game: RefereedGame, judge: Judge, players: int) -> Work[float]:
    hard, losses = computer(HARD, game.engine, judge), list[float]()
    games = (played_out(game, [hard] * players, f"loss {number}", _CHOICES) for number in range(_CHOICES))
    for played in islice((each for own in games for each in own), 10 * _CHOICES):
        seat = game.to_act(played)
        rating = None if seat in (None, CHANCE) else judge.rated(game.view(played, seat))
        if rating and len(rating.worths) > 1:
            losses.append(rating.chance(rating.best) - fmean(map(rating.chance, rating.worths)))
        if len(losses) == _CHOICES:
            break
        yield Progress("weighing its moves", len(losses) / _CHOICES)
    return round(fmean(losses or [0]), 5)


def against_roll_outs(game: RefereedGame, judge: Judge, players: int, effort: float) -> Work[tuple[Contest, bool]]:
    """With whether the roll-outs were the stronger. Their full strength is slow, so a quick form must first lead."""
    fair = 1 / max(players, 2)
    for steps_a_choice, most_steps in ((_QUICK_CHOICE, _QUICK_STEPS), (STEPS_A_CHOICE, _FULL_STEPS)):
        shares = yield from _contested(game, judge, players, steps_a_choice, most_steps * effort)
        if fmean(shares) <= fair:
            break
    contest = Contest(games=len(shares), share=round(fmean(shares), 3), steps=steps_a_choice)
    return contest, steps_a_choice == STEPS_A_CHOICE and _leads_clearly(shares, fair)


def _leads_clearly(shares: Sequence[float], fair: float) -> bool:
    found = intervals.proportion(shares)
    return len(shares) >= _FEWEST_CONTESTED and found is not None and found["low"] > fair


def _contested(game: RefereedGame, judge: Judge, players: int, strength: int, most_steps: float) -> Work[list[float]]:
    """The roll-outs' share of each game. They take each seat in turn, with the same luck."""
    steps, shares, fair = 0, list[float](), 1 / max(players, 2)

    def apply(state: object, event: Event) -> object:
        nonlocal steps
        steps += 1
        return game.engine.apply(state, event)

    def result(seats: Sequence[Player], luck: str) -> Work[list[float]]:
        for played in played_out(game, seats, luck, _LONGEST_GAME):
            yield Progress("trying it against roll-outs", max(steps / most_steps, len(shares) / _MOST_CONTESTED))
            if game.to_act(played) is None:
                return shares_of(game.winners(played), players)
            if steps > 2 * most_steps:
                break
        return shares_of((), players)

    counted, model = replace(game.engine, apply=apply), computer(HARD, game.engine, judge)
    for number in count():
        for seat in range(players):
            seats = [RollOuts(counted, strength) if at == seat else model for at in range(players)]
            share = (yield from result(seats, f"contest {number}"))[seat]
            if players == 1:
                share = (1 + share - (yield from result([model], f"contest {number}"))[0]) / 2
            shares.append(share)
        is_plain = _leads_clearly(shares, fair) or sum(shares) <= fair * len(shares) - _GIVEN_UP_AT
        if is_plain or steps > most_steps or len(shares) >= _MOST_CONTESTED:
            break
    return shares
