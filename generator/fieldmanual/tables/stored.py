"""Results of studies too long for a build. Each names the rules it holds for, and is handed out only for those."""

import json
from typing import Any

from fieldmanual.builtin.generals_gamble.studies.fingerprints import fingerprint
from fieldmanual.games.house_rules import flatten
from fieldmanual.tables.study_files import FOLDER, digest, entries, stored

__all__ = ["FOLDER", "digest", "store", "stored"]


def store(name: str, rules: object, figures: Any) -> None:
    kept = [entry for entry in entries(name) if entry["rules"] != flatten(rules)]
    kept.append({"rules": flatten(rules), "fingerprint": fingerprint(name, rules), "figures": figures})
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.json").write_text(json.dumps(kept, indent=1) + "\n", encoding="utf-8")
