"""Sweeps the house rules for a better General's Gamble, and stores the ranking for the balance page."""

from fieldmanual.games.sections.generals_gamble import GambleRules
from fieldmanual.tables.stored import store
from fieldmanual.tables.sweep import candidates, sweep


def main() -> None:
    ranked = sweep(list(candidates()))
    store("sweep", GambleRules(), ranked)
    for entry in ranked:
        if entry["final"]:
            print(entry["measured"], entry["changes"])


if __name__ == "__main__":
    main()
