"""Where the site's sources are: beside the package in a wheel, or at the top of a checkout."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED = PACKAGE.with_name("fieldmanual_site")
ROOT = _INSTALLED if _INSTALLED.is_dir() else PACKAGE.parents[1]
TEMPLATES = ROOT / "templates"
ASSETS = ROOT / "docs/assets"
BUILTIN = PACKAGE / "builtin"
EXAMPLES = ROOT / "examples"


def files_under(folder: Path) -> dict[str, Path]:
    """By relative name, in an order that is the same on every system."""
    found: dict[str, Path] = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != "__pycache__" and not name.startswith(".")]
        within = Path(parent).relative_to(folder).parts
        found |= {"/".join([*within, name]): Path(parent, name) for name in names if not name.startswith(".")}
    return dict(sorted(found.items()))


def product_files() -> dict[str, Path]:
    """All that a site is made from, by its path in a checkout."""
    folders = {"generator/fieldmanual": PACKAGE, "templates": TEMPLATES, "examples": EXAMPLES, "docs/assets": ASSETS}
    found = {f"{top}/{name}": path for top, folder in folders.items() for name, path in files_under(folder).items()}
    # Only the type checker reads these, and only a developer's checkout has them.
    return {name: path for name, path in found.items() if not name.endswith(".d.ts")}
