"""How often a playtest names a card: in a game whose cards are all alike, and in the same with one made strong."""

import fieldmanual
from benchmarks import goals
from fieldmanual.players import intervals

SEEDS, GAMES, PLANTED = 30, 500, 3


def main() -> None:
    named = {0: list[float](), PLANTED: list[float]()}
    for seed in range(SEEDS):
        for power, found in named.items():
            report = fieldmanual.compare(
                game="tests/judged/lucky-draw", vary={"planted": [power]}, games=GAMES, seed=seed
            )
            said = [
                text for each in report["findings"] for text in each["sentences"] if "than the average card" in text
            ]
            found.append(any(not power or ("Oak" in text and "stronger" in text) for text in said))
    false, true = map(intervals.proportion, named.values())
    assert false and true
    goals.report(
        "A card is named where all are alike", f"{intervals.show_share(false)} (goal 5%)", false["low"] <= 0.05
    )
    goals.report("The planted card is named", f"{intervals.show_share(true)} (goal 90%)", true["value"] >= 0.9)
    goals.finish()


if __name__ == "__main__":
    main()
