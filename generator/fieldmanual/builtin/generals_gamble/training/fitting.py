"""Fitting the model to seeded self-play, by temporal differences, as backgammon programs do."""

import json
from collections import defaultdict
from functools import partial
from pathlib import Path

import numpy as np
from scipy.special import softmax

from fieldmanual.players.stored_studies import digest

from ..advisor import network
from ..advisor.network import LONGEST, MOST_PLAYERS, Purpose, Stored
from ..advisor.solver import defend_is_ruled_out
from ..settings import GambleRules
from ..studies.measures import Tick
from .batch import Floats, Pack, Tables
from .judge import Judge, Networks
from .lessons import Lesson, lessons
from .network import Learner, Link, Size
from .self_play import Players, Style

FOLDER = Path(__file__).parents[1] / "data/models"
Games = dict[int, int]
"""How many there are in a round, by the number of players."""
_GAMES = {False: {2: 1400, 3: 1200, 4: 700, 5: 50, 6: 60}, True: {3: 450, 4: 260, 5: 50, 6: 50}}
"""For the whole game, and for the short one."""
_USUAL_DEAL = 0.65
"""The share of tables that have the rules' own deal. Duels have it half as often, and otherwise lean to long lines."""
_SEATS: dict[Purpose, int] = {"duel": 2, "three": 3, "more": MOST_PLAYERS, "short": MOST_PLAYERS}
_FOR_CHANCES, _FOR_DEFENDING = Size(32, 8, 64, 32), Size(16, 6, 32, 16)
_FOR_THE_SHORT_GAME = Size(24, 6, 40, 12)
"""Smaller, since there the advisor asks about every placement."""
_REFINED = Size(48, 12, 112, 48)
_PASSES, _BATCH = 2, 768
_FIRST_RATE, _REFINING_RATE, _LAST_RATE = 0.003, 0.0015, 0.00002
_SHARES: Link = partial(softmax, axis=1)


def _untrained(rules: GambleRules, short: bool, rng: np.random.Generator) -> Networks:
    values = [value for value, _ in network.deck_by_value(rules)]
    features = len(network.features(network.Sight.FACE_UP, values[0], 0, values, rules))
    chances, defending = {}, {}
    for use in dict.fromkeys(network.purpose(players, short) for players in _GAMES[short]):
        size = _FOR_THE_SHORT_GAME if short else _FOR_CHANCES
        chances[use] = Learner.untrained(features, _SEATS[use], size, _SHARES, rng)
        if rules.defense_dice and not (use == "duel" and defend_is_ruled_out(LONGEST, rules)):
            defending[use] = Learner.untrained(features, _SEATS[use], _FOR_DEFENDING, np.asarray, rng)
    return Networks(chances, defending)


def _dealt(pack: Pack, games: Games, rng: np.random.Generator) -> list[Tables]:
    batches, first = [], 0
    for players, count in games.items():
        longest, draws = min(LONGEST, pack.rules.deck_size // players), 2 if players == 2 else 1
        any_deal = rng.integers(1, longest + 1, (draws, count)).max(axis=0)
        deals = np.where(rng.random(count) < _USUAL_DEAL / draws, pack.rules.deal, any_deal)
        batches.append(pack.dealt(np.arange(first, first + count), players, deals, LONGEST, rng))
        first += count
    return batches


def _teach(taught: list[Lesson], rate: float, rng: np.random.Generator) -> None:
    alike: dict[tuple[Learner, int], list[tuple[Floats, Floats]]] = defaultdict(list)
    for learner, lines, results in taught:
        alike[learner, lines.shape[1]].append((lines, results))
    whole = [Lesson(learner, *map(np.concatenate, zip(*parts))) for (learner, _), parts in alike.items()]
    batches = [
        (lesson, rows)
        for lesson in whole * _PASSES
        for rows in np.array_split(rng.permutation(len(lesson.lines)), len(lesson.lines) // _BATCH + 1)
        if len(rows)
    ]
    for at in rng.permutation(len(batches)):
        (learner, lines, results), rows = batches[at]
        learner.learn(lines[rows], results[rows], rate)


def _rates(first: float, rounds: int) -> list[float]:
    return [float(rate) for rate in _LAST_RATE + (first - _LAST_RATE) * np.linspace(1, 0, rounds) ** 2]


def _stored(rules: GambleRules, networks: Networks, turns: int) -> Stored:
    return {
        "format": network.FORMAT,
        "fingerprint": fingerprint(rules),
        "deck": network.deck_by_value(rules),
        "turns": turns,
        "chances": {use: learner.weights() for use, learner in networks.chances.items()},
        "defending": {use: learner.weights() for use, learner in networks.defending.items()},
    }


def _restored(stored: Stored) -> Networks:
    return Networks(
        {use: Learner.restored(weights, _SHARES) for use, weights in stored["chances"].items()},
        {use: Learner.restored(weights, np.asarray) for use, weights in stored["defending"].items()},
    )


def _trained(judge: Judge, games: Games, rates: list[float], wary: bool, rng: np.random.Generator, tick: Tick) -> int:
    """The turns that it played."""
    played = 0
    for rate in rates:
        taught, turns = lessons(judge, _dealt(judge.pack, games, rng), wary, rng)
        _teach(taught, rate, rng)
        played += turns
        tick()
    return played


def fit(rules: GambleRules, rounds: int, tick: Tick = lambda: None) -> Stored:
    """The whole game, from nothing."""
    rng = np.random.default_rng(0)
    judge = Judge(Pack(rules), _untrained(rules, False, rng), False)
    return _stored(rules, judge.networks, _trained(judge, _GAMES[False], _rates(_FIRST_RATE, rounds), False, rng, tick))


def with_short_game(rules: GambleRules, stored: Stored, rounds: int, tick: Tick = lambda: None) -> Stored:
    rng = np.random.default_rng(2)
    judge, whole = Judge(Pack(rules), _untrained(rules, True, rng), True), _restored(stored)
    played = _trained(judge, _GAMES[True], _rates(_FIRST_RATE, rounds), True, rng, tick)
    networks = Networks(*({**old, **new} for old, new in zip(whole, judge.networks)))
    return _stored(rules, networks, stored["turns"] + played)


def refine(rules: GambleRules, stored: Stored, games: Games, rounds: int, tick: Tick = lambda: None) -> Stored:
    """Goes on at these tables of the whole game, with larger networks for them."""
    rng, networks = np.random.default_rng(1), _restored(stored)
    uses = {network.purpose(players, False) for players in games}
    chances = {use: each.widened(_REFINED, rng) if use in uses else each for use, each in networks.chances.items()}
    judge = Judge(Pack(rules), networks._replace(chances=chances), False)
    played = _trained(judge, games, _rates(_REFINING_RATE, rounds), True, rng, tick)
    return _stored(rules, judge.networks, stored["turns"] + played)


def fingerprint(rules: GambleRules) -> str:
    """Of the cards' features, and of a few games that need no model. It changes when the rules' code or costs do."""
    pack, rng, games = Pack(rules), np.random.default_rng(0), np.arange(12)
    sights, dice = network.Sight, (0, *rules.defense_faces)
    cards = [
        network.features(s, value, die, pack.values, rules) for s in sights for value in pack.values for die in dice
    ]
    players = Players(Judge(pack, Networks({}, {}), False), np.full((len(games), 3), Style.MOST_SAVED), rng)
    results = players.results(pack.dealt(games, 3, np.full(len(games), rules.deal), rules.deal, rng))
    return digest([network.FORMAT, cards, results.won.tolist(), results.turns])


def store(rules: GambleRules, stored: Stored) -> None:
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / network.model_name(rules)).write_text(json.dumps(stored, separators=(",", ":")) + "\n", encoding="utf-8")


def stored_judge(rules: GambleRules, short: bool = False, folder: Path = FOLDER) -> Judge:
    return Judge(Pack(rules), _restored(json.loads((folder / network.model_name(rules)).read_bytes())), short)
