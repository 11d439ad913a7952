"""Replacing a built site without ever losing a file that the build did not make."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MARKER = ".fieldmanual.json"


def _files(folder: Path) -> list[str]:
    found = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in found)


def mark(site: Path) -> None:
    """Records which files are ours. MkDocs leaves hidden ones, such as .git, in place."""
    ours = [name for name in _files(site) if not name.startswith(".")]
    (site / MARKER).write_text(json.dumps({"format": 1, "files": ours}), encoding="utf-8")


def _our_files(out: Path) -> set[str]:
    if out.exists() and not out.is_dir():
        raise ValueError(f"{out} is a file, not a folder.")
    if not out.exists() or not any(out.iterdir()):
        return set()
    try:
        return {MARKER, *json.loads((out / MARKER).read_text(encoding="utf-8"))["files"]}
    except (OSError, ValueError, KeyError, TypeError):
        raise ValueError(f"{out} holds files that fieldmanual did not make; choose an empty or new folder.") from None


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Yields a folder to build in, beside `out`, and moves the result in if the build succeeds.

    Files go in one by one, so `out` itself stays: a server or a shell that is inside it keeps working, and so does
    anything its owner has added, such as CNAME or .git.
    """
    out = out.resolve()
    old = _our_files(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    staging = Path(tempfile.mkdtemp(prefix=".site-", dir=out.parent))
    try:
        yield staging
        new = _files(staging)
        for name in new:
            if name not in old and (out / name).exists():
                raise ValueError(f"{out / name} was not made by fieldmanual and is in the way; move it first.")
        for name in new:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(staging / name, out / name)
        for name in (old & set(_files(out))) - set(new):
            (out / name).unlink()
    finally:
        shutil.rmtree(staging, ignore_errors=True)
