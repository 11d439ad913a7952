"""How far is the fitted model from the truth, position by position?

Positions come from games through the engine, which no fitting has seen. The truth is play-outs in NumPy batches.
With the word `engine`, it checks those batches against far fewer play-outs by the advisor itself.
"""

import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from benchmarks import goals
from benchmarks.models import RULES
from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.advisor.advisor import AT_ONCE, Advisor
from fieldmanual.builtin.generals_gamble.advisor.forecast import is_endgame
from fieldmanual.builtin.generals_gamble.advisor.network import MOST_PLAYERS
from fieldmanual.builtin.generals_gamble.advisor.players import PLAYERS
from fieldmanual.builtin.generals_gamble.engine import State
from fieldmanual.builtin.generals_gamble.position import from_view
from fieldmanual.builtin.generals_gamble.studies.fingerprints import store_study
from fieldmanual.builtin.generals_gamble.studies.simulated_games import dealt, play_on
from fieldmanual.builtin.generals_gamble.training.fitting import stored_judge
from fieldmanual.builtin.generals_gamble.training.self_play import Players, Style
from fieldmanual.games.shuffling import shuffled
from fieldmanual.players.cores import spread

ENGINE_POSITIONS, ENGINE_PLAY_OUTS = 12, 200
_ADVISOR = PLAYERS["advisor"]


class Case(NamedTuple):
    name: str
    rules: str
    players: tuple[int, ...]
    deals: tuple[int, ...] = ()
    """With none, the rules' own."""
    short: bool = False
    positions: int = 24
    play_outs: int = 1000
    goal: tuple[float, float] | None = None
    """In points: on average, and at worst. The worst leaves out the endgames that screens call rough."""


_LONG = (6, 7, 8, 9, 10)
CASES = (
    Case("long-duels", "original", (2,), _LONG, positions=100, play_outs=20_000, goal=(1.5, 6)),
    Case("three-or-four", "original", (3, 4), positions=100, play_outs=6000, goal=(2, 7)),
    Case("five-or-six", "original", (5, 6)),
    Case("long-tables", "original", (3, 4), _LONG),
    Case("short", "original", (3, 4, 5, 6), short=True),
    Case("duels", "dig-in", (2,), positions=100, play_outs=3000, goal=(2, 7)),
    Case("long-duels", "dig-in", (2,), _LONG),
    Case("tables", "dig-in", (3, 4, 5, 6)),
    Case("short", "dig-in", (3, 4, 5, 6), short=True),
    Case("duels", "skirmish", (2,), (3, 3, 3, 5, 8)),
    Case("tables", "skirmish", (3, 4, 5, 6)),
    Case("short", "skirmish", (3, 4, 5, 6), short=True),
)


def _state(case: Case, number: int) -> State:
    """Any turn of a game, from the first, while everyone is still in."""
    rng, rules, seed = Random(number), RULES[case.rules], f"forecast/{case.name}/{number}"
    players, deal = case.players[number % len(case.players)], rng.choice(case.deals or (rules.deal,))
    views: list[State] = []
    play_on(dealt(replace(rules, deal=deal), seed, 0, players, case.short), [_ADVISOR] * players, seed, views.append)
    # A duel of short lines under the original rules is the book's, and `calibration` measures it.
    least = min(case.deals) if case.deals == _LONG else 1
    return rng.choice([view for view in views if all(view.lines) and max(map(len, view.lines)) >= least])


def _imagined(view: State, rng: Random) -> State:
    """The unseen cards dealt at random. Every line is shuffled, as nobody can tell face-down cards apart."""
    seen = [*(card.rank for line in view.lines for card in line), *sum(view.fallen, ())]
    pool = iter(shuffled((Counter(view.rules.deck) - Counter(seen)).elements(), rng))
    lines = ([card._replace(rank=next(pool)) if card.rank == "?" else card for card in line] for line in view.lines)
    return view._replace(lines=tuple(shuffled(line, rng) for line in lines))


def _by_batches(case: Case, number: int, view: State) -> list[float]:
    judge, rng = stored_judge(RULES[case.rules], case.short), np.random.default_rng([2, number])
    pack = judge.pack
    tables = pack.copied(_imagined(view, Random(number)), case.play_outs)
    order = np.argsort((tables.cards == pack.empty) + rng.random(tables.cards.shape), axis=2)
    tables = tables._replace(cards=np.take_along_axis(tables.cards, order, 2))
    hidden = pack.down[tables.cards]
    hidden[:, 0] = False
    players = Players(judge, np.full((case.play_outs, MOST_PLAYERS), Style.ADVISED), rng)
    won = players.results(pack.redealt(tables, hidden, rng)).won[:, : tables.players]
    return list((won / won.sum(axis=1, keepdims=True)).mean(axis=0))


def _guess(view: State) -> list[float]:
    advisor = Advisor(from_view(view), AT_ONCE)
    return advisor.chances(advisor.decide())


class _Measured(NamedTuple):
    error: float
    """For the player to move."""
    worst_seat: float
    noise: float
    is_endgame: bool


def _measured(case: Case, number: int) -> _Measured:
    view = _state(case, number)
    truth = _by_batches(case, number, view)
    errors = [abs(guess - true) for guess, true in zip(_guess(view), truth)]
    noise = (truth[0] * (1 - truth[0]) / case.play_outs) ** 0.5
    return _Measured(errors[0], max(errors), noise, is_endgame(from_view(view)))


def _figures(case: Case) -> dict[str, float]:
    errors, seats, noise, endgames = zip(*spread(partial(_measured, case), range(case.positions), None))
    mean, worst = fmean(errors), max(errors)
    earlier = max((error for error, is_late in zip(errors, endgames) if not is_late), default=worst)
    measured = (
        f"mean {100 * mean:.2f} points, worst {100 * worst:.1f}, or {100 * earlier:.1f} without the "
        f"{sum(endgames)} endgames; noise {100 * fmean(noise):.1f}"
    )
    is_met = not case.goal or (100 * mean <= case.goal[0] and 100 * earlier <= case.goal[1])
    goals.report(f"{case.rules}, {case.name}", f"{measured} (goals {case.goal or 'none'})", is_met)
    return {
        "positions": case.positions,
        "play_outs": case.play_outs,
        "mean": mean,
        "worst": worst,
        "worst_before_the_endgame": earlier,
        "worst_seat": max(seats),
        "noise": fmean(noise),
    }


def _measure() -> None:
    for name, rules in RULES.items():
        store_study("forecast", rules, {case.name: _figures(case) for case in CASES if case.rules == name})


def _against_the_engine(case: Case, number: int) -> tuple[float, float, float]:
    """The squares of the batches' and the advisor's distances from the engine, and how much of the first is noise."""
    view, rng = _state(case, number), Random(number)
    players, seeds = [_ADVISOR] * len(view.lines), (f"{number}/{game}" for game in range(ENGINE_PLAY_OUTS))
    winners = (engine.winners(play_on(_imagined(view, rng), players, seed)[0]) for seed in seeds)
    truth = fmean(each.count(view.seat) / len(each) for each in winners)
    batches = _by_batches(case, number, view)[0]
    noise = batches * (1 - batches) * (1 / ENGINE_PLAY_OUTS + 1 / case.play_outs)
    return (batches - truth) ** 2, (_guess(view)[0] - truth) ** 2, noise


def _check() -> None:
    for case in (case for case in CASES if case.goal or (case.short and case.rules == "original")):
        runs = spread(partial(_against_the_engine, case), range(ENGINE_POSITIONS), None)
        batches, advisor, noise = (100 * fmean(column) ** 0.5 for column in zip(*runs))
        measured = f"batches {batches:.1f} points, advisor {advisor:.1f}; noise alone would give {noise:.1f}"
        goals.report(f"{case.rules}, {case.name}: root mean square from the engine", measured, batches <= 1.5 * noise)


def main() -> None:
    (_check if sys.argv[1:] == ["engine"] else _measure)()
    goals.finish()


if __name__ == "__main__":
    main()
