"""Results of studies too long for a build. Each names the rules it holds for, and is handed out only for those."""

import hashlib
import json
from pathlib import Path
from typing import Any

from fieldmanual.games.house_rules import flatten

FOLDER = Path(__file__).with_name("results")


def digest(figures: object) -> str:
    """A short hash that ignores the last bits of a float, in which machines differ."""
    rounded = json.loads(json.dumps(figures), parse_float=lambda text: float(f"{float(text) + 1:.6g}"))
    return hashlib.sha256(json.dumps(rounded, sort_keys=True).encode()).hexdigest()[:12]


def _entries(name: str) -> list[dict[str, Any]]:
    path = FOLDER / f"{name}.json"
    return list(json.loads(path.read_text(encoding="utf-8"))) if path.exists() else []


def stored(name: str, rules: object) -> Any:
    """None when the study was not run under these rules."""
    return next((entry["figures"] for entry in _entries(name) if entry["rules"] == flatten(rules)), None)


def store(name: str, rules: object, figures: Any) -> None:
    from fieldmanual.tables.fingerprints import fingerprint  # Late: the studies that it samples import this module.

    entries = [entry for entry in _entries(name) if entry["rules"] != flatten(rules)]
    entries.append({"rules": flatten(rules), "fingerprint": fingerprint(name, rules), "figures": figures})
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.json").write_text(json.dumps(entries, indent=1) + "\n", encoding="utf-8")
