"""What a file in examples/ says of itself."""

import tomllib
from itertools import takewhile
from pathlib import Path


def title_and_about(path: Path) -> tuple[str, str]:
    """In English. A file's opening comment says what it is."""
    text = path.read_text(encoding="utf-8")
    comment = takewhile(lambda line: line.startswith("#"), text.splitlines())
    return tomllib.loads(text)["title"], " ".join(line.lstrip("# ") for line in comment)
