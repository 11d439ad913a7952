"""Listing what `chance` may give."""

from collections import Counter
from random import Random

import pytest

from fieldmanual.games.dice import roll, roll_faces
from fieldmanual.games.shuffling import shuffled
from fieldmanual.players.luck import outcomes


def shuffle_in_place(rng):
    cards = [1, 2, 2, 3]
    rng.shuffle(cards)
    return tuple(cards)


def in_thirds(rng):
    draw = rng.random()
    return "low" if draw < 0.2 else "high" if draw >= 0.7 else "middle"


def exploding(rng):
    die = rng.randint(1, 6)
    return die + exploding(rng) if die == 6 else die


@pytest.mark.parametrize(
    "luck",
    [
        lambda rng: sum(roll(3, 6, rng)),
        lambda rng: roll_faces(2, ("blank", "sail", "sail"), rng),
        lambda rng: rng.randint(1, 4) if rng.choice("aab") == "a" else rng.randrange(0, 30, 10),
        lambda rng: tuple(rng.sample(range(5), 2)),
        lambda rng: tuple(rng.choices("abc", weights=(1, 2, 7), k=2)),
        lambda rng: rng.choices("abc")[0],
        lambda rng: (*shuffled("abcc", rng)[:2], *shuffled((1, 2), rng), *roll(1, 2, rng)),
        lambda rng: int(2.5 * rng.random()),
        lambda rng: rng.getrandbits(2),
        lambda rng: "certain",
        shuffle_in_place,
        in_thirds,
    ],
)
def test_listed_luck_agrees_with_real_throws(luck):
    listed, rng = outcomes(lambda state, rng: luck(rng), None, 1000), Random(0)
    thrown = Counter(luck(rng) for _ in range(10_000))
    assert sum(listed.values()) == pytest.approx(1, abs=1e-12)
    assert listed == pytest.approx({each: count / 10_000 for each, count in thrown.items()}, abs=0.015)


def looked_at_twice(rng):
    draw = rng.random()
    return int(draw * 2), int(draw * 4)


@pytest.mark.parametrize(
    "luck",
    [
        lambda rng: shuffled(range(52), rng),
        lambda rng: rng.random(),
        lambda rng: f"{rng.random()}",
        lambda rng: round(rng.gauss(0, 1)),
        lambda rng: round(rng.uniform(1, 6)),
        looked_at_twice,
        exploding,
    ],
)
def test_luck_that_cannot_be_listed_is_never_given_wrong_odds(luck):
    assert outcomes(lambda state, rng: luck(rng), None, 1000) is None
