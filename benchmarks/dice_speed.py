"""Any dice against icepool alone. Each timing is a first call in a new process, with imports done and warmed."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from multiprocessing import get_context
from statistics import median
from time import perf_counter

import icepool
from icepool import Die, d

from benchmarks import goals
from fieldmanual import dice, rolls

REPEATS = 11
DECK = Counter([*range(1, 14)] * 4 + [15] * 2)
SUMS: dict[str, Callable[[], Die]] = {
    "10d4": lambda: 10 @ d(4),
    "10d6": lambda: 10 @ d(6),
    "25d6": lambda: 25 @ d(6),
    "50d6": lambda: 50 @ d(6),
    "100d6": lambda: 100 @ d(6),
    "10d20": lambda: 10 @ d(20),
    "100d20": lambda: 100 @ d(20),
}
OTHERS: dict[str, Callable[[], Die]] = {
    "d6": lambda: d(6),
    "d20 + 5": lambda: d(20) + 5,
    "2d6 - d4": lambda: 2 @ d(6) - d(4),
    "2d6 > d12": lambda: 2 @ d(6) > d(12),
    "4d6kh3": lambda: d(6).highest(4, 3),
    "2d20kl1 + 5 >= 15": lambda: d(20).lowest(2, 1) + 5 >= 15,
    "20d10kh10": lambda: d(10).highest(20, 10),
    "10d100dl5": lambda: d(100).highest(10, 5),
    "2d6r<=2": lambda: 2 @ d(6).reroll([1, 2], depth=1),
    "3d6! > 15": lambda: 3 @ d(6).explode(depth=9) > 15,
    "5d10!!kh3 >= 45": lambda: d(10).explode(depth=9).highest(5, 3) >= 45,
    "d100! > 450": lambda: d(100).explode(depth=9) > 450,
    "(5d10cs>=8) >= 2": lambda: 5 @ (d(10) >= 8) >= 2,
    "4dF >= 1": lambda: 4 @ Die([-1, 0, 1]) >= 1,
    "3d{0,0,1,1,2,3} >= 5": lambda: 3 @ Die([0, 0, 1, 1, 2, 3]) >= 5,
    "6d{0,1,1000}": lambda: 6 @ Die([0, 1, 1000]),
    "3d6 > card": lambda: 3 @ d(6) > Die(DECK),
    "card + card + card": lambda: icepool.Deck(DECK).deal(3).sum(),
}
LARGEST = (
    "100d100",
    "24d1000",
    "500d6",
    "100d6!",
    "10d10!!kh5",
    "10d10e>=9dl2",
    "100d6dl1",
    "40d20kh30",
    "20d100kh10",
    "card - card + card - card",
)
"""Near the limits, where the estimate of the work must not fall short."""


def _ours(expression: str) -> object:
    answer = dice(expression)
    return answer.get("chance") or (answer["distribution"], answer["mean"])


def _theirs(die: Die) -> object:
    """The same fractions, as text."""
    if isinstance(die.outcomes()[0], bool):
        return str(die.probability(True))
    cases = die.denominator()
    return {str(total): str(Fraction(ways, cases)) for total, ways in die.items()}, str(die.mean())


def _timed(expression: str, ours: bool) -> tuple[float, object]:
    """Each side first works on dice that are in no race, since icepool remembers its answers."""
    for sides in (3, 5, 7, 9, 11):
        if ours:
            _ours(f"4d{sides}kh2 + 6d{sides}")
        else:
            _theirs(d(sides).highest(4, 2) + 6 @ d(sides))
    start = perf_counter()
    answer = _ours(expression) if ours else _theirs((SUMS | OTHERS)[expression]())
    return perf_counter() - start, answer


def _race(expression: str) -> tuple[float, float]:
    context = get_context("forkserver")
    context.set_forkserver_preload(["numpy", "fieldmanual.rolls.counting", "fieldmanual.command.any_dice"])
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        runs = list(pool.map(_timed, [expression] * 2 * REPEATS, [True, False] * REPEATS))
    if runs[0][1] != runs[1][1]:
        raise SystemExit(f"{expression}: the two answers differ.")
    ours, theirs = (1000 * median(seconds for seconds, _ in runs[side::2]) for side in (0, 1))
    return ours, theirs


def main() -> None:
    for expression in SUMS:
        ours, theirs = _race(expression)
        measured = f"{theirs / ours:.1f} times faster ({ours:.2f} ms against {theirs:.2f} ms; goal 3)"
        goals.report(expression, measured, theirs >= 3 * ours)
    for expression in OTHERS:
        ours, theirs = _race(expression)
        allowed = 1.2 * theirs + 1
        goals.report(expression, f"{ours:.2f} ms against {theirs:.2f} ms (goal {allowed:.2f})", ours <= allowed)
    for expression in LARGEST:
        (_, reckoned), (taken, _) = rolls.read(expression, DECK), _timed(expression, ours=True)
        goals.report(expression, f"{taken:.1f} s, reckoned at {reckoned:.1f} s (limit 10)", taken <= 10)
    goals.finish()


if __name__ == "__main__":
    main()
