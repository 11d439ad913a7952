"""How long `fieldmanual compare` takes on rules that have no stored study, and how precise its answer is."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import goals
from benchmarks.build_speed import REPEATS, empty_material_site, timed

RULES = """[generals_gamble]
defense_lasts = "until-removed"
jokers = 0
cap = 13
values = { joker = 13 }
"""
SHARES = ("first_player", "better_deal", "beats_most_kills", "beats_random")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        (rules := Path(scratch, "rules.toml")).write_text(RULES, encoding="utf-8")
        start = time.perf_counter()
        printed = subprocess.check_output([sys.executable, "-m", "fieldmanual", "compare", str(rules), "--json"])
        seconds, house = time.perf_counter() - start, json.loads(printed)["house"]
        command = empty_material_site(Path(scratch, "empty"))
        empty = median(timed(*command)[0] for _ in range(REPEATS))
    measured = f"{seconds / empty:.1f} times an empty build ({seconds:.1f} s against {empty:.2f} s; goal 45)"
    goals.report("Compare", measured, seconds <= 45 * empty)
    # Playing fewer games would be quicker, so the intervals have goals too.
    turns, *shares = ((house[name]["high"] - house[name]["low"]) / 2 for name in ("turns", *SHARES))
    goals.report("Length of a game", f"± {turns:.2f} turns (goal 1)", turns <= 1)
    goals.report("Least precise share of wins", f"± {100 * max(shares):.1f} points (goal 5)", max(shares) <= 0.05)
    goals.finish()


if __name__ == "__main__":
    main()
