import re

from samples import SCRIPTS


def test_only_raw_storage_and_an_untyped_board_are_any():
    scripts = {path.name: path.read_text(encoding="utf-8") for path in SCRIPTS}
    found = [name for name, text in scripts.items() for _ in re.findall(r"@\w+ [{\[][^}\]\n]*\bany\b", text)]
    assert sorted(found) == ["play.js", "storage.js", "storage.js"]
