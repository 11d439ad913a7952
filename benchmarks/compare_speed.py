"""`fieldmanual compare` beside another release, on rules that neither has stored. Give that release's checkout."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import goals
from fieldmanual.publish.sources import ROOT

RULES = """[generals_gamble]
defense_lasts = "until-removed"
jokers = 0
cap = 13
values = { joker = 13 }
"""
FIGURES = ("turns", "first_player", "better_deal", "beats_most_kills", "beats_random")


def _compare(checkout: Path, rules: Path) -> tuple[float, dict[str, float]]:
    """Its seconds, and half the width of each interval."""
    command = [sys.executable, "-m", "fieldmanual", "compare", str(rules), "--json"]
    start = time.perf_counter()
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(checkout / "generator")})
    seconds, house = time.perf_counter() - start, json.loads(printed)["house"]
    return seconds, {name: (house[name]["high"] - house[name]["low"]) / 2 for name in FIGURES}


def main() -> None:
    if len(sys.argv) != 2 or not Path(sys.argv[1], "generator").is_dir():
        sys.exit("Give a checkout of the release to race: `git worktree add ../release 1b38f5c` makes one.")
    with tempfile.TemporaryDirectory() as scratch:
        (rules := Path(scratch, "rules.toml")).write_text(RULES, encoding="utf-8")
        (theirs, wanted), (ours, reached) = (_compare(each, rules) for each in (Path(sys.argv[1]).resolve(), ROOT))
    for name in FIGURES:
        print(f"{name}: ± {reached[name]:.3f} against ± {wanted[name]:.3f}")
    # An interval narrows with the root of the games played, so a wider one is charged for the games that it lacks.
    lacking = max(1, *((reached[name] / wanted[name]) ** 2 for name in FIGURES))
    times = theirs / (ours * lacking)
    measured = (
        f"{times:.1f} times sooner ({ours:.1f} s, charged as {ours * lacking:.1f}, against {theirs:.1f} s; goal 5)"
    )
    goals.report("Compare, to the same precision", measured, times >= 5)
    goals.finish()


if __name__ == "__main__":
    main()
