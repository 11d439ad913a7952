"""The turns that Odds, on one line, loses against the full advisor's, on lines from seeded games."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean, quantiles

from benchmarks import goals
from fieldmanual.builtin.generals_gamble import engine
from fieldmanual.builtin.generals_gamble.advisor.advisor import SKIMMING, Advisor
from fieldmanual.builtin.generals_gamble.advisor.players import advised
from fieldmanual.builtin.generals_gamble.placements import to_stacks
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.games.contract import CHANCE, Setup
from tests.support.quick_answers import Asked, quick_answers

CHOICES = 2000
GOAL = 0.03
RULES = GambleRules()
_DEFENDS = 0.3
"""The share of turns, in games with defense dice."""


def _attacks(deals: range, defending: bool, rng: Random) -> Iterator[Asked]:
    """Only those that offer a choice; with `defending`, only against a line that has a defense die."""
    while True:
        state = engine.start(Setup(replace(RULES, deal=rng.choice(deals))))
        while (seat := engine.to_act(state)) is not None:
            if seat == CHANCE:
                state = engine.apply(state, engine.chance(state, rng))
                continue
            view = engine.view(state, seat)
            line = view.lines[1 - seat]
            is_wanted = len(line) > 1 and any(card.defense for card in line) == defending
            if state.phase == "place" and state.action == "attack" and is_wanted:
                yield Asked(line, view.fallen[1 - seat], view.dice)
            defends = state.phase == "declare" and defending and rng.random() < _DEFENDS
            state = engine.apply(state, engine.Declared("defend") if defends else advised(SKIMMING, view, rng))


def _losses(asked: list[Asked]) -> Iterator[float]:
    for each, reply in zip(asked, quick_answers({RULES: asked})):
        stacks = to_stacks(tuple(map(tuple, reply["stacks"])))
        best, ours = Advisor(each.position(RULES)).compare(each.dice, 0, stacks)
        yield max(best.turns - ours.turns, 0.0)


def main(seed: int = 1) -> None:
    for what, deals, defending in (
        ("Five cards dealt", range(5, 6), False),
        ("Five cards dealt, with defense dice", range(5, 6), True),
        ("Six to twelve dealt", range(6, 13), False),
        ("Six to twelve dealt, with defense dice", range(6, 13), True),
    ):
        losses = list(_losses(list(islice(_attacks(deals, defending, Random(seed)), CHOICES))))
        measured = (
            f"mean {fmean(losses):.4f} turns, 99th percentile {quantiles(losses, n=100)[-1]:.2f}, "
            f"worst {max(losses):.2f}, over {CHOICES} choices (goal {GOAL})"
        )
        goals.report(what, measured, fmean(losses) <= GOAL)
    goals.finish()


if __name__ == "__main__":
    main()
