"""The advisor at tables of three and four, through the engine, against simple ways of picking an opponent."""

from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks import goals
from fieldmanual.builtin.generals_gamble.advisor import players
from fieldmanual.builtin.generals_gamble.advisor.advisor import MOVE_ONLY, Advisor
from fieldmanual.builtin.generals_gamble.advisor.costs import Costs
from fieldmanual.builtin.generals_gamble.placements import Stacks
from fieldmanual.builtin.generals_gamble.position import Position
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies.simulated_games import TURN_LIMIT, match_game, scored
from fieldmanual.games.dice import Dice
from fieldmanual.players.cores import spread
from fieldmanual.players.intervals import Estimate, show_share

RULES = GambleRules()
GOALS = {3: 0.355, 4: 0.275}
GAMES, GAMES_OF_A_POLICY = 1800, 360
Merit = Callable[[float, float, float], float]
"""From the turns that an attack saves, the turns that its line would last, and a random number."""
POLICIES: dict[str, Merit] = {
    "most turns saved": lambda saved, turns, whim: saved,
    "the strongest line": lambda saved, turns, whim: turns,
    "the weakest line": lambda saved, turns, whim: -turns,
    "turns saved × the line's turns": lambda saved, turns, whim: saved * turns,
    "at random": lambda saved, turns, whim: whim,
}
"""All place dice by the book and never defend. The first is how release cde67c9 advised."""


def attack_by(policy: str, position: Position, dice: Dice, rng: Random) -> tuple[int, Stacks]:
    if position.is_duel:
        return players.attack_as_advised(position, dice, rng)
    costs, alone = Costs(RULES, position.unseen), position._replace(mine=())
    attacks = [
        Advisor(alone._replace(enemies=(line,)), MOVE_ONLY._replace(figures=True)).attack(dice).options[0]
        for line in position.enemies
    ]
    merits = [
        POLICIES[policy](best.turns, costs.of_line(line), rng.random()) for best, line in zip(attacks, alone.enemies)
    ]
    opponent = merits.index(max(merits))
    return opponent, attacks[opponent].stacks


def _share(one: players.Player, rest: players.Player, size: int, games: int) -> Estimate:
    played = spread(partial(match_game, RULES, [one, *[rest] * (size - 1)], 0, TURN_LIMIT), range(games), None)
    share: Estimate = scored(enumerate(played), TURN_LIMIT, size)["win_rate"]
    return share


def main() -> None:
    ours = players.PLAYERS["advisor"]
    simple = {name: partial(players.attacker, partial(attack_by, name)) for name in POLICIES}
    for size, goal in GOALS.items():
        share = _share(ours, simple["most turns saved"], size, GAMES)
        what = f"Ours among {size - 1} who attack where it saves most turns"
        goals.report(what, f"{show_share(share)} (goal {100 * goal:.1f})", share["value"] >= goal)
        for name, player in simple.items():
            share = _share(player, ours, size, GAMES_OF_A_POLICY)
            goals.report(f"By {name}, among {size - 1} of ours", show_share(share), share["value"] <= 1 / size)
    goals.finish()


if __name__ == "__main__":
    main()
