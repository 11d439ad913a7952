"""The files that hold long studies. The studies themselves read these, so nothing here may import one."""

import hashlib
import json
from pathlib import Path
from typing import Any

from fieldmanual.edition.house_rules import flatten

FOLDER = Path(__file__).with_name("results")


def digest(figures: object) -> str:
    """A short hash that ignores the last bits of a float, in which machines differ."""
    rounded = json.loads(json.dumps(figures), parse_float=lambda text: float(f"{float(text) + 1:.6g}"))
    return hashlib.sha256(json.dumps(rounded, sort_keys=True).encode()).hexdigest()[:12]


def entries(name: str) -> list[dict[str, Any]]:
    path = FOLDER / f"{name}.json"
    return list(json.loads(path.read_text(encoding="utf-8"))) if path.exists() else []


def stored(name: str, rules: object) -> Any:
    """None when the study was not run under these rules."""
    return next((entry["figures"] for entry in entries(name) if entry["rules"] == flatten(rules)), None)
