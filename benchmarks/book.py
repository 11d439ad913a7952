"""Solves the original rules' book on one core, and stores it in the package."""

import time

from benchmarks import goals
from fieldmanual.builtin.generals_gamble.advisor.book import book_name
from fieldmanual.builtin.generals_gamble.settings import GambleRules
from fieldmanual.builtin.generals_gamble.studies import book_writer

GOAL = 60


def main() -> None:
    start = time.process_time()
    packed = book_writer.write(GambleRules())
    seconds = time.process_time() - start
    for old in book_writer.FOLDER.glob("*.book"):
        old.unlink()
    (book_writer.FOLDER / book_name(GambleRules())).write_bytes(packed)
    goals.report("The book", f"{seconds:.1f} s of processor time (goal {GOAL}); {len(packed):,} bytes", seconds <= GOAL)
    goals.finish()


if __name__ == "__main__":
    main()
