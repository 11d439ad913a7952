"""The turns that a choice loses against the best placement, given only an enemy line with face-down cards in it."""

from itertools import product
from math import prod
from random import Random
from statistics import fmean

from benchmarks import goals
from fieldmanual import advise
from fieldmanual.builtin.generals_gamble import combat, engine
from fieldmanual.builtin.generals_gamble.advisor.book import Alphabet, Symbols, lines_of
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies.book_solver import solve
from fieldmanual.games.dice import Dice, roll

CHOICES = 600
GOAL = 0.001
RULES = GambleRules()
_ALPHABET = Alphabet(RULES)


def _turns_left(turns: dict[Symbols, float], line: Symbols, placement: tuple[Dice, ...]) -> float:
    """By listing every way that the attack can end, with none of the advisor's code."""
    fates = []
    for symbol, dice in zip(line, placement):
        faces = list(enumerate(_ALPHABET.shares)) if dice and symbol == _ALPHABET.hidden else [(symbol, 1.0)]
        falls = [combat.verdict(sum(dice), _ALPHABET.values[face], RULES) / 2 if dice else 0 for face, _ in faces]
        stays = [(share * (1 - fall), (face,)) for (face, share), fall in zip(faces, falls) if fall < 1]
        gone = 1 - sum(chance for chance, _ in stays)
        fates.append([*stays, (gone, ())] if gone > 1e-12 else stays)
    return sum(
        prod(chance for chance, _ in ending) * turns[tuple(sorted(card for _, left in ending for card in left))]
        for ending in product(*fates)
    )


def main() -> None:
    turns = dict(zip(lines_of(_ALPHABET.hidden + 1), solve(RULES).turns.tolist()))
    rng, losses = Random(0), []
    for _ in range(CHOICES):
        size = rng.randint(2, 5)
        ranks = rng.sample(list(RULES.deck) * 2, rng.randint(0, size - 1))
        line = (*(_ALPHABET.of_rank[rank] for rank in ranks), *[_ALPHABET.hidden] * (size - len(ranks)))
        dice = roll(RULES.attack_dice, RULES.sides, rng)
        chosen = advise(" ".join(ranks) + " ?" * (size - len(ranks)), roll=" ".join(map(str, dice)))["options"][0]
        placements = (engine.spread(dice, places, size) for places in product(range(size), repeat=len(dice)))
        distinct = {tuple(sorted(zip(line, map(sum, each)))): each for each in placements}.values()
        best = min(_turns_left(turns, line, each) for each in distinct)
        losses.append(max(_turns_left(turns, line, chosen["dice"]) - best, 0.0))
    measured = f"mean {fmean(losses):.1e} turns, worst {max(losses):.1e}, over {CHOICES} choices (goal {GOAL})"
    goals.report("Lost by a choice", measured, fmean(losses) <= GOAL)
    goals.finish()


if __name__ == "__main__":
    main()
