"""What the browser needs, beyond the engine, to run `tell`. Only a device with rules of its own fetches it."""

import json
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from fieldmanual.games.house_rules import HouseRules
from fieldmanual.publish.sources import PACKAGE, TEMPLATES, files_under

_LIBRARIES = ("jinja2", "markupsafe", "yaml")
_OUR_PARTS = ("publish/", "tables/")
_TEMPLATES = ("art/", "parts/", "rules/", "told/")
_SITE_FOLDER = "fieldmanual_site"
"""As in a wheel, so that `sources` finds it."""


def press_sources() -> dict[str, bytes]:
    """More than it imports. The rest is dropped when they are compiled."""
    found = {f"fieldmanual/{name}": path for name, path in files_under(PACKAGE).items() if name.startswith(_OUR_PARTS)}
    for library in _LIBRARIES:
        found |= {f"{library}/{name}": path for name, path in files_under(Path(str(files(library)))).items()}
    return {name: path.read_bytes() for name, path in found.items() if name.endswith(".py")}


def press_data(rules: HouseRules, with_variants: Sequence[str]) -> dict[str, bytes]:
    """The templates, and what the edition adds to any rules."""
    held = {
        f"{_SITE_FOLDER}/templates/{name}": path.read_bytes()
        for name, path in files_under(TEMPLATES).items()
        if name.startswith(_TEMPLATES)
    }
    return held | {f"{_SITE_FOLDER}/site.json": json.dumps({"notes": rules.notes, "variants": with_variants}).encode()}
