"""What a file in examples/ says of itself."""

from itertools import takewhile
from pathlib import Path

from fieldmanual.edition.rules_file import load_rules


def title_and_about(path: Path) -> tuple[str, str]:
    """In English. A file's opening comment says what it is."""
    comment = takewhile(lambda line: line.startswith("#"), path.read_text(encoding="utf-8").splitlines())
    return load_rules(path).title, " ".join(line.lstrip("# ") for line in comment)
