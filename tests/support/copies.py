"""A copy of the checkout, to edit."""

import shutil
from pathlib import Path

from fieldmanual.files.paths import ROOT


def copy_of_the_product(folder: Path) -> Path:
    """Python finds it with its generator/ in PYTHONPATH."""
    for name in ("generator", "templates", "docs", "examples"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "mkdocs.yml", folder)
    return folder
