"""Folders in the user's cache that are checked before each use, and made again if anything is amiss."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

_CHECKSUMS = "checksums.json"


def _checksums(folder: Path) -> dict[str, str]:
    held = (path for path in sorted(folder.iterdir()) if path.name != _CHECKSUMS)
    return {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in held}


def _is_whole(folder: Path) -> bool:
    try:
        return bool(json.loads((folder / _CHECKSUMS).read_bytes()) == _checksums(folder) != {})
    except (OSError, ValueError):
        return False


def checked(home: Path, make: Callable[[Path, Path], None]) -> Path:
    """`make` is given a scratch folder, and the folder `out` within it, which it must fill."""
    if _is_whole(home):
        return home
    with FileLock(home.with_name("lock")):
        # Another build may have got there first.
        if not _is_whole(home):
            with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
                (out := Path(scratch, "out")).mkdir()
                make(Path(scratch), out)
                (out / _CHECKSUMS).write_text(json.dumps(_checksums(out)), encoding="utf-8")
                if home.is_dir() and not home.is_symlink():
                    shutil.rmtree(home)
                home.unlink(missing_ok=True)
                out.rename(home)
    return home
