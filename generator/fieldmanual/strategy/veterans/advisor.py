"""What to hold back: solved for small armies, and otherwise tried out by simulation."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import sqrt
from random import Random
from typing import NamedTuple

from fieldmanual.games.shuffling import shuffled
from fieldmanual.games.veterans_of_war import ACE, TWO, Sent, Soldier, View, beats
from fieldmanual.strategy.veterans import endgame
from fieldmanual.strategy.veterans.endgame import Soldiers, without

Policy = Callable[[Soldiers, Soldiers, Random], Soldiers]
"""From my army and theirs, the cards to hold back."""
TRIALS = 500


class Choice(NamedTuple):
    held: Soldiers
    net_veterans: Fraction | float
    margin: float = 0.0
    """Half the 95% interval of a simulated figure."""


def _holding(priority: Callable[[Soldier], object]) -> Policy:
    def hold(mine: Soldiers, theirs: Soldiers, rng: Random) -> Soldiers:
        # Of two equal cards, keep the one that has already fought.
        order = sorted(mine, key=lambda soldier: (priority(soldier), not soldier[1]))
        return tuple(sorted(order[: max(len(mine) - len(theirs), 0)]))

    return hold


hold_lowest = _holding(lambda soldier: soldier[0])
hold_highest = _holding(lambda soldier: -soldier[0])
hold_aces = _holding(lambda soldier: (soldier[0] != ACE, soldier[0]))
spend_twos = _holding(lambda soldier: (soldier[0] == TWO, soldier[0]))
spend_fresh = _holding(lambda soldier: (not soldier[1], soldier[0]))


def hold_any(mine: Soldiers, theirs: Soldiers, rng: Random) -> Soldiers:
    return tuple(sorted(shuffled(mine, rng)[len(theirs) :]))


def hold_as_advised(mine: Soldiers, theirs: Soldiers, rng: Random) -> Soldiers:
    """Quick enough for every turn: solved when that is instant, and otherwise the lowest cards."""
    if len(mine) > len(theirs) and endgame.is_small(mine, theirs, most_cards=7):
        return _solved(mine, theirs)[0].held
    return hold_lowest(mine, theirs, rng)


PLAYERS: dict[str, Policy] = {"random": hold_any, "advisor": hold_as_advised}


def send(policy: Policy, view: View, rng: Random) -> Sent:
    mine, theirs = view.armies[view.seat].soldiers, view.armies[1 - view.seat].soldiers
    return Sent(shuffled(without(mine, policy(mine, theirs, rng)), rng))


def rank_choices(mine: Soldiers, theirs: Soldiers, also: Sequence[Soldiers] = (), trials: int = TRIALS) -> list[Choice]:
    """Best first. Simulated choices share their shuffles, and "hold the lowest" leads unless clearly beaten."""
    if len(mine) >= len(theirs) and endgame.is_small(mine, theirs):
        return _solved(mine, theirs)
    candidates = list(dict.fromkeys([*_candidates(mine, theirs), *also]))
    runs = {held: [_play_out(mine, theirs, held, Random(trial)) for trial in range(trials)] for held in candidates}
    plain = runs[candidates[0]]

    def clearly_better(held: Soldiers) -> bool:
        gain, margin = _mean_and_margin([ours - base for ours, base in zip(runs[held], plain)])
        return gain > margin or held == candidates[0]

    ranked = [Choice(held, *_mean_and_margin(runs[held])) for held in candidates]
    return sorted(ranked, key=lambda choice: (not clearly_better(choice.held), -choice.net_veterans))


def battle_chance(card: int, enemies: Sequence[int]) -> Fraction:
    return Fraction(sum(beats(card, enemy) for enemy in enemies), len(enemies))


def _solved(mine: Soldiers, theirs: Soldiers) -> list[Choice]:
    ranked = (Choice(held, worth) for held, worth in endgame.choices(mine, theirs).items())
    return sorted(ranked, key=lambda choice: (-choice.net_veterans, choice.held))


def _candidates(mine: Soldiers, theirs: Soldiers) -> list[Soldiers]:
    rng = Random(0)
    found = [policy(mine, theirs, rng) for policy in (hold_lowest, spend_twos, spend_fresh, hold_aces, hold_highest)]
    spare = len(found[0])
    # A card that will lose anyway might as well be the weakest one.
    return found + [mine[lost : lost + spare] for lost in (1, 2) if lost + spare <= len(mine)]


def _play_out(mine: Soldiers, theirs: Soldiers, held: Soldiers, rng: Random) -> int:
    """The rest of the campaign, both sides holding their lowest after this pass."""
    reserves = held, hold_lowest(theirs, mine, rng)
    while mine and theirs:
        ours, other = map(list, reserves)
        for (card, _), (enemy, _) in zip(without(mine, reserves[0]), shuffled(without(theirs, reserves[1]), rng)):
            if beats(card, enemy):
                ours.append((card, True))
            elif beats(enemy, card):
                other.append((enemy, True))
        mine, theirs = tuple(sorted(ours)), tuple(sorted(other))
        reserves = hold_lowest(mine, theirs, rng), hold_lowest(theirs, mine, rng)
    return int(endgame.net_veterans(mine, theirs))


def _mean_and_margin(samples: Sequence[int]) -> tuple[float, float]:
    mean = sum(samples) / len(samples)
    return mean, 1.96 * sqrt(sum((sample - mean) ** 2 for sample in samples) / (len(samples) - 1) / len(samples))
