from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import count, product

import numpy as np
import pytest
from scipy.sparse import csr_matrix

from fieldmanual import advise
from fieldmanual.builtin.generals_gamble.advisor.advisor import Advisor
from fieldmanual.builtin.generals_gamble.position import from_text
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from samples import DEFAULT, LASTING

GONE = -1


def roll_and_choose(moves, chances):
    """Gives the worth of each line before a roll, from that of each line after the best choice.

    `moves` is by line, roll and choice, and holds the chance of each next line. What repeats is worked out only once.
    """
    found = {}
    outcome = np.array([found.setdefault(each.tobytes(), len(found)) for each in moves.reshape(-1, len(moves))])
    outcomes = csr_matrix([np.frombuffer(each) for each in found])
    choices, choice = np.unique(np.sort(outcome.reshape(-1, moves.shape[2])), axis=0, return_inverse=True)
    weights = csr_matrix([np.bincount(each, chances, len(choices)) for each in choice.reshape(len(moves), -1)])

    def worth(after):
        each = outcomes @ after
        return weights @ reduce(np.maximum, (each[choice] for choice in choices.T))

    return worth


def value_iteration(mine, theirs, rules):
    """The whole game with Defend allowed and nothing pruned. A line is a defense die for each card, or GONE."""
    faces = range(1, rules.sides + 1)
    rolls = Counter(tuple(sorted(dice)) for dice in product(faces, repeat=rules.attack_dice))
    lines = list(product([GONE, 0, *faces], repeat=2))
    tie = {"roll-off": 0.5, "attacker": 1, "defender": 0}[rules.ties]
    places = list(product((0, 1), repeat=rules.attack_dice))

    def attack_on(values):
        moves = np.zeros((len(lines), len(rolls), len(places), len(lines)))
        for (at, line), (r, dice), (p, where) in product(enumerate(lines), enumerate(rolls), enumerate(places)):
            fates = []
            for card, (value, guard) in enumerate(zip(values, line)):
                total, target = sum(d for d, on in zip(dice, where) if on == card), min(value + guard, rules.cap)
                kill = 1 if guard == GONE else tie if total == target else total > target
                fates.append([(kill, GONE), (1 - kill, guard if rules.defense_stays or not total else 0)])
            for (a, first), (b, second) in product(*fates):
                moves[at, r, p, lines.index((first, second))] += a * b
        return roll_and_choose(moves, np.array(list(rolls.values())) / rolls.total())

    def defended(line, dice):
        return lines.index(tuple(old if old == GONE or not new else new for old, new in zip(line, dice)))

    defenses = [
        [
            [defended(line, on) for on in ((a, b), (b, a), (a, 0), (0, a), (b, 0), (0, b), (0, 0))]
            for a, b in product(faces, faces)
        ]
        for line in lines
    ]
    defend = roll_and_choose(np.eye(len(lines))[defenses], np.full(rules.sides**2, rules.sides**-2))
    attacks, wins = [attack_on(theirs), attack_on(mine)], np.full((2, len(lines), len(lines)), 0.5)
    change = np.ones(1)
    for sweep in count(1):
        before, last_change = wins.copy(), change
        for side in (0, 1):
            after = 1 - wins[1 - side]
            wins[side] = np.maximum(attacks[side](after).T, defend(after.T))
            wins[side][:, 0], wins[side][0, :] = 1, 0
        change = wins - before
        if abs(change).max() < 1e-13:
            return lambda ours, enemy: wins[0, lines.index(ours), lines.index(enemy)]
        # Late changes shrink by a steady ratio, so the rest of them can be added up at once.
        if sweep % 200 == 0 and (ratio := abs(change).max() / abs(last_change).max()) < 1:
            wins += change * ratio / (1 - ratio)


@pytest.mark.parametrize(
    ("mine", "enemy", "win"),
    [
        ("K", "K", 0.558861578),
        ("Joker K", "Joker K", 0.516959673),
        ("8 J", "5 Joker", 0.189858785),
        ("3 9 K", "5 10 Q", 0.648091581),
    ],
)
def test_the_reference_endgames(mine, enemy, win):
    answer = advise(enemy, mine=mine)
    assert (answer["method"], answer["action"], answer["win"]) == ("solved", "attack", pytest.approx(win, abs=1e-9))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "mine", "theirs"),
    [
        (DEFAULT, ("8", "J"), ("5", "Joker")),
        (replace(LASTING, cap=15), ("Joker", "Q"), ("Joker", "K")),
        # Sweeps that stop early are still far off here: 2,000 from zero give 0.524794, and the limit is 0.524571.
        (LASTING, ("Joker", "K"), ("Joker", "K")),
        (replace(LASTING, cap=15, ties="defender"), ("4", "9"), ("7", "10")),
        (GambleRules(attack_dice=2, sides=8, cap=15, ties="attacker"), ("3", "Q"), ("8", "8")),
    ],
)
def test_the_solver_equals_value_iteration_over_the_whole_game(rules, mine, theirs):
    expected = value_iteration(*([rules.value[rank] for rank in line] for line in (mine, theirs)), rules)
    for guards in [((0, 0), (0, 0)), ((2, 0), (0, 3)), ((GONE, 1), (6, 1)), ((0, 0), (GONE, 0))]:
        ours, enemy = (
            " ".join(f"{rank}+{die}" if die else rank for rank, die in zip(*side) if die != GONE)
            for side in zip((mine, theirs), guards)
        )
        decision = Advisor(from_text(rules, [enemy], ours, "")).decide()
        assert decision.solved
        assert decision.wins[decision.action] == pytest.approx(expected(*guards), abs=1e-9)


def test_a_defense_roll_is_solved_on_short_lines_and_estimated_where_that_would_take_too_long():
    assert advise("5+2 10+1 Q+6", mine="3+1 9+4 K+1", defend="5 2")["method"] == "solved"
    assert advise("A 3 5 9 J K", mine="2 4 6 8 10 Q", defend="5 2")["method"] == "estimate"


def test_the_best_placements_of_all_rolls_average_to_the_solved_value():
    rolls = Counter(" ".join(sorted(dice)) for dice in product("123456", repeat=3))
    position = {"enemy": "5+2 10 Q+6", "mine": "3+1 9+4 K"}
    average = sum(ways * advise(**position, roll=dice)["options"][0]["win"] for dice, ways in rolls.items()) / 216
    assert average == pytest.approx(advise(**position)["win"], abs=1e-9)
