"""A seeded list of many different cards, for tests and benchmarks."""

import csv
import io
from random import Random

_KINDS = ("Storm", "Port", "Crew", "Cargo", "Omen")
_SENTENCES = (
    "Draw two cards, then discard one.",
    "Each other captain loses **one** :sail:.",
    "If you hold a Cargo, score it twice at the end of the round.",
    "Look at the top three cards of the deck, and put them back in any order.",
    "*The tide waits for nobody.*",
)
SAIL = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M5 1v8H1z"/></svg>'


def long_deck(different: int) -> dict[str, str]:
    """A folder's files. Each card has one to three copies."""
    rng, out = Random(different), io.StringIO()
    rows = csv.writer(out, lineterminator="\n")
    rows.writerow(["Name", "Qty", "Type", "Cost", "Strength", "Text"])
    for number in range(1, different + 1):
        kind, text = rng.choice(_KINDS), " ".join(rng.sample(_SENTENCES, rng.randint(1, 3)))
        rows.writerow([f"Voyage {number}", rng.randint(1, 3), kind, rng.randint(0, 7), rng.randint(1, 12), text])
    rules = """# The Long Deck

1. **Draw** five of the {{ count() }} cards.
2. **Win** with the strongest.

## Play

### Drawing

A hand has two Storms {{ chance("5 cards has 2 Storm") }} of the time. Voyage 1 may always be played.
"""
    return {"rules.md": rules, "cards.csv": out.getvalue(), "icons/sail.svg": SAIL}
