"""Comments are a fifth of what a page's scripts weigh, so a built site does without them."""

import re
from pathlib import Path

# Only those on lines of their own, which need no parser to be told from a string.
_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)


def without_comments(source: str) -> str:
    """Every line keeps its number, for the sake of an error message."""
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)


def drop_comments(site: Path) -> None:
    for path in (*site.glob("assets/js/**/*.js"), *site.glob("assets/css/*.css")):
        path.write_bytes(without_comments(path.read_text(encoding="utf-8")).encode())
