"""Exact odds against icepool. Each timing is the first call in a new process: imports done, caches cold."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from multiprocessing import get_context
from statistics import median
from time import perf_counter

import scipy.ndimage  # noqa: F401 (imported here, so that the timing does not include it)

from benchmarks import goals
from fieldmanual.builtin.generals_gamble.odds.chances import Chances
from fieldmanual.builtin.generals_gamble.odds.outcomes import Outcomes
from fieldmanual.builtin.generals_gamble.odds.tables import gamble_tables
from fieldmanual.builtin.generals_gamble.placements import distinct_placements, to_placement
from fieldmanual.builtin.generals_gamble.position import from_text
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.tables.convolution import dice_sums
from tests.support import icepool_odds

REPEATS = 9
RULES = GambleRules()
POSITIONS = ("K 9+3 ? ?", "? ? ? ? ?", "K 9+3 ? ? ?")


def _tables(ours: bool, _: str) -> tuple[float, object]:
    start = perf_counter()
    if not ours:
        theirs = icepool_odds.tables(RULES)
        return perf_counter() - start, theirs
    tables = gamble_tables(Chances(RULES, dice_sums))
    return perf_counter() - start, {table.id: [list(row.cells) for row in table.rows] for table in tables}


def _outcomes(ours: bool, enemy: str) -> tuple[float, object]:
    """Both sides are handed the list of placements."""
    position = from_text(RULES, [enemy], None, "")
    (line,) = position.enemies
    placements = list(distinct_placements(line, (6, 4, 2)))
    totals = [[sum(dice) for dice in to_placement(stacks, len(line))] for stacks in placements]
    start = perf_counter()
    if not ours:
        theirs = icepool_odds.outcome_table(RULES, line, Counter(dict(position.unseen)), totals)
        return perf_counter() - start, theirs
    outcomes = Outcomes(RULES, position.unseen)
    table: list[tuple[Fraction, ...]] = [outcomes.kills(line, stacks) for stacks in placements]
    return perf_counter() - start, list(map(list, table))


def _race(what: str, job: Callable[[bool, str], tuple[float, object]], subject: str, goal: int) -> None:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        runs = list(pool.map(job, [True, False] * REPEATS, [subject] * 2 * REPEATS))
    if runs[0][1] != runs[1][1]:
        raise SystemExit(f"{what}: the two answers differ.")
    ours, theirs = (median(seconds for seconds, _ in runs[side::2]) for side in (0, 1))
    measured = f"{theirs / ours:.1f} times faster ({1000 * ours:.2f} ms against {1000 * theirs:.2f} ms; goal {goal})"
    goals.report(what, measured, theirs / ours >= goal)


def main() -> None:
    _race("All dice-against-card tables", _tables, "", 6)
    for enemy in POSITIONS:
        _race(f"Outcomes of 6 4 2 against {enemy}", _outcomes, enemy, 10)
    goals.finish()


if __name__ == "__main__":
    main()
