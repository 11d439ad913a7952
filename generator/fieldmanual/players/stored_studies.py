"""Results of studies too long for a build, in a game's data/studies/. Each is handed out only for its own rules."""

import hashlib
import json
from pathlib import Path
from typing import Any

from fieldmanual.files.paths import BUILTIN
from fieldmanual.games.settings import GameRules


def digest(figures: object) -> str:
    """A short hash that ignores the last bits of a float, in which machines differ."""
    rounded = json.loads(json.dumps(figures), parse_float=lambda text: float(f"{float(text) + 1:.6g}"))
    return hashlib.sha256(json.dumps(rounded, sort_keys=True).encode()).hexdigest()[:12]


def _path(name: str, rules: GameRules) -> Path:
    return BUILTIN / rules.section / "data/studies" / f"{name}.json"


def _entries(path: Path) -> list[dict[str, Any]]:
    return list(json.loads(path.read_text(encoding="utf-8"))) if path.exists() else []


def stored(name: str, rules: GameRules) -> Any:
    """None when the study was not run under these rules, and in the browser, which has none of them."""
    values = rules.by_key()
    return next((entry["figures"] for entry in _entries(_path(name, rules)) if entry["rules"] == values), None)


def store(name: str, rules: GameRules, figures: object, fingerprint: str) -> None:
    """The `fingerprint` is the digest of a small sample, by which a test can tell that the study is out of date."""
    path = _path(name, rules)
    others = [entry for entry in _entries(path) if entry["rules"] != rules.by_key()]
    entry = {"rules": rules.by_key(), "fingerprint": fingerprint, "figures": figures}
    path.write_text(json.dumps([*others, entry], indent=1) + "\n", encoding="utf-8")
