import re

from samples import SCRIPTS
from scripts.message_types import declarations


def test_the_pages_types_are_those_of_the_engine():
    for path, text in declarations().items():
        assert path.read_text(encoding="utf-8") == text, "Run python -m scripts.message_types"


def test_only_raw_storage_and_an_untyped_board_are_any():
    scripts = {path.name: path.read_text(encoding="utf-8") for path in SCRIPTS}
    found = [name for name, text in scripts.items() for _ in re.findall(r"@\w+ [{\[][^}\]\n]*\bany\b", text)]
    assert sorted(found) == ["play.js", "storage.js", "storage.js"]
