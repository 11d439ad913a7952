"""The advisor against a policy of fixed costs, on the same deals with the same dice."""

from functools import partial
from random import Random
from statistics import fmean, stdev

from tqdm import tqdm

from benchmarks import goals
from fieldmanual.builtin.generals_gamble import combat
from fieldmanual.builtin.generals_gamble.advisor import players
from fieldmanual.builtin.generals_gamble.placements import Stacks, best_placement
from fieldmanual.builtin.generals_gamble.position import Position
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies.simulated_games import match, turns_to_clear
from fieldmanual.games.dice import Dice
from fieldmanual.players.intervals import show_share

DEALS = 6000
RULES = GambleRules()
# The yardstick: costs in turns, from Ace to Joker, computed apart from the product.
_TURNS = (0.17, 0.23, 0.27, 0.33, 0.40, 0.53, 0.62, 0.71, 0.86, 1.05, 1.35, 1.90, 2.98, 11.23)
FIXED_COSTS, FACE_DOWN_COST = dict(zip(RULES.value.values(), _TURNS)), 1.54


def attack_by_fixed_costs(position: Position, dice: Dice, rng: Random) -> tuple[int, Stacks]:
    def gain(card: combat.Card, total: int) -> float:
        pool = ((RULES.value[card.rank], 1),) if card.face_up else position.unseen
        left = sum(count * FIXED_COSTS[value] * (1 - combat.verdict(total, value, RULES) / 2) for value, count in pool)
        return (FIXED_COSTS[pool[0][0]] if card.face_up else FACE_DOWN_COST) - left / sum(count for _, count in pool)

    return 0, best_placement(position.enemies[0], dice, gain)


def main() -> None:
    ours, theirs = (
        [turns_to_clear(RULES, attack, str(deal)) for deal in tqdm(range(DEALS), unit="deal", leave=False)]
        for attack in (players.attack_as_advised, attack_by_fixed_costs)
    )
    gaps = [mine - other for mine, other in zip(ours, theirs)]
    error = stdev(gaps) / DEALS**0.5
    measured = (
        f"{fmean(ours):.3f} against {fmean(theirs):.3f}; difference {fmean(gaps):+.3f}, standard error {error:.3f}"
    )
    goals.report("Turns to clear five cards", measured, fmean(gaps) <= 2 * error)

    rivals: list[players.Player] = [players.PLAYERS["advisor"], partial(players.attacker, attack_by_fixed_costs)]
    result = match(RULES, rivals, tqdm(range(2 * DEALS), unit="game", leave=False), seed=0)
    measured = f"{show_share(result['win_rate'])} of {result['games']:,} games"
    goals.report("Head to head", measured, result["wins"][0] >= result["wins"][1])
    goals.finish()


if __name__ == "__main__":
    main()
