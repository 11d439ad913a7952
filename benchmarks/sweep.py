"""Sweeps the house rules for a better General's Gamble, and stores the ranking for the balance page."""

from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies.fingerprints import store_study
from fieldmanual.builtin.generals_gamble.studies.sweep import candidates, sweep


def main() -> None:
    ranked = sweep(list(candidates()))
    store_study("sweep", GambleRules(), ranked)
    for entry in ranked:
        if entry["final"]:
            print(entry["measured"], entry["changes"])


if __name__ == "__main__":
    main()
