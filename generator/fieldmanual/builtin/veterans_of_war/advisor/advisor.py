"""What to hold back: solved for small armies, and otherwise tried out by simulation."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import sqrt
from random import Random
from typing import NamedTuple

from fieldmanual.games.shuffling import shuffled

from ..game import ACE, TWO, Sent, Soldier, View, beats
from . import endgame
from .endgame import Soldiers, without
from .stakes import Score

TRIALS = 500


class Standoff(NamedTuple):
    """The position before a pass, from one side."""

    mine: Soldiers
    theirs: Soldiers
    score: Score


class Choice(NamedTuple):
    held: Soldiers
    win: float
    """An estimate of the chance to win the game."""
    margin: float | None = None
    """Half the 95% interval where the campaign was simulated; None where it was solved."""


Policy = Callable[[Standoff, Random], Soldiers]
"""Picks the cards to hold back."""


def from_view(view: View) -> Standoff:
    mine, theirs = view.armies[view.seat], view.armies[1 - view.seat]
    return Standoff(mine.soldiers, theirs.soldiers, Score(view.to_win, mine.veterans, theirs.veterans))


def _holding(priority: Callable[[Soldier], object]) -> Policy:
    def hold(standoff: Standoff, rng: Random) -> Soldiers:
        mine, theirs, _ = standoff
        # Of two equal cards, keep the one that has already fought.
        order = sorted(mine, key=lambda soldier: (priority(soldier), not soldier[1]))
        return tuple(sorted(order[: max(len(mine) - len(theirs), 0)]))

    return hold


hold_lowest = _holding(lambda soldier: soldier[0])
hold_highest = _holding(lambda soldier: -soldier[0])
hold_aces = _holding(lambda soldier: (soldier[0] != ACE, soldier[0]))
spend_twos = _holding(lambda soldier: (soldier[0] == TWO, soldier[0]))
spend_fresh = _holding(lambda soldier: (not soldier[1], soldier[0]))


def hold_any(standoff: Standoff, rng: Random) -> Soldiers:
    return tuple(sorted(shuffled(standoff.mine, rng)[len(standoff.theirs) :]))


def hold_as_advised(standoff: Standoff, rng: Random) -> Soldiers:
    """Quick enough for every turn: solved when that is instant, and otherwise the lowest cards."""
    mine, theirs, _ = standoff
    if len(mine) > len(theirs) and endgame.is_small(mine, theirs, most_cards=7):
        return _solved(standoff)[0].held
    return hold_lowest(standoff, rng)


PLAYERS: dict[str, Policy] = {"random": hold_any, "advisor": hold_as_advised}


def send(policy: Policy, view: View, rng: Random) -> Sent:
    standoff = from_view(view)
    return Sent(shuffled(without(standoff.mine, policy(standoff, rng)), rng))


def rank_choices(standoff: Standoff, also: Sequence[Soldiers] = (), trials: int = TRIALS) -> list[Choice]:
    """Best first. Simulated choices share their shuffles, and "hold the lowest" leads unless clearly beaten."""
    mine, theirs, _ = standoff
    if len(mine) >= len(theirs) and endgame.is_small(mine, theirs):
        return _solved(standoff)
    candidates = list(dict.fromkeys([*_candidates(standoff), *also]))
    runs = {held: [_play_out(standoff, held, Random(trial)) for trial in range(trials)] for held in candidates}
    plain = runs[candidates[0]]

    def clearly_better(held: Soldiers) -> bool:
        gain, margin = _mean_and_margin([ours - base for ours, base in zip(runs[held], plain)])
        return gain > margin or held == candidates[0]

    ranked = [Choice(held, *_mean_and_margin(runs[held])) for held in candidates]
    return sorted(ranked, key=lambda choice: (not clearly_better(choice.held), -choice.win))


def battle_chance(card: int, enemies: Sequence[int]) -> Fraction:
    return Fraction(sum(beats(card, enemy) for enemy in enemies), len(enemies))


def _solved(standoff: Standoff) -> list[Choice]:
    ranked = (Choice(held, 0.5 + worth) for held, worth in endgame.choices(*standoff).items())
    return sorted(ranked, key=lambda choice: (-round(choice.win, 12), choice.held))


def _candidates(standoff: Standoff) -> list[Soldiers]:
    rng, mine = Random(0), standoff.mine
    found = [policy(standoff, rng) for policy in (hold_lowest, spend_twos, spend_fresh, hold_aces, hold_highest)]
    spare = len(found[0])
    # A card that will lose anyway might as well be the weakest one.
    return found + [mine[lost : lost + spare] for lost in (1, 2) if lost + spare <= len(mine)]


def _play_out(standoff: Standoff, held: Soldiers | None, rng: Random) -> float:
    """The rest of the campaign, both sides holding their lowest after this pass."""
    mine, theirs, score = standoff
    while mine and theirs:
        held = hold_lowest(Standoff(mine, theirs, score), rng) if held is None else held
        kept = hold_lowest(Standoff(theirs, mine, score), rng)
        ours, other = list(held), list(kept)
        for (card, _), (enemy, _) in zip(without(mine, held), shuffled(without(theirs, kept), rng)):
            if beats(card, enemy):
                ours.append((card, True))
            elif beats(enemy, card):
                other.append((enemy, True))
        mine, theirs, held = tuple(sorted(ours)), tuple(sorted(other)), None
    return 0.5 + score.worth(endgame.retiring(mine), endgame.retiring(theirs))


def _mean_and_margin(samples: Sequence[float]) -> tuple[float, float]:
    mean = sum(samples) / len(samples)
    return mean, 1.96 * sqrt(sum((sample - mean) ** 2 for sample in samples) / (len(samples) - 1) / len(samples))
