"""Replacing a built site without ever losing a file that the build did not make."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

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


def _lock(out: Path) -> FileLock:
    """Kept elsewhere, so that nothing is left beside the site."""
    name = hashlib.sha256(os.fsencode(out)).hexdigest()[:16]
    return FileLock(Path(tempfile.gettempdir(), f"fieldmanual-{name}.lock"), mode=0o666)


def _prune(folder: Path, up_to: Path) -> None:
    with suppress(OSError):
        while folder != up_to:
            folder.rmdir()
            folder = folder.parent


def _swap(staging: Path, out: Path, aside: Path) -> None:
    """All of it or, if anything fails, none."""
    old, new = _our_files(out) & set(_files(out)), _files(staging)
    for name in new:
        if name not in old and os.path.lexists(out / name):
            raise ValueError(f"{out / name} was not made by fieldmanual and is in the way; move it first.")
    moves = [*((out / name, aside / name) for name in old), *((staging / name, out / name) for name in new)]
    begun = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, target))
            shutil.move(source, target)
    except BaseException:
        for source, target in reversed(begun):
            if os.path.lexists(source):
                target.unlink(missing_ok=True)
            else:
                shutil.move(target, source)
        raise
    finally:
        for folder in {(out / name).parent for name in (*old, *new)}:
            _prune(folder, out)


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Yields a folder to build in, beside `out`, and moves the result in if the build succeeds.

    Files go in one by one, so `out` itself stays: a server or a shell that is inside it keeps working, and so does
    anything its owner has added, such as CNAME or .git.
    """
    out = resolved(out)
    with _lock(out):
        _our_files(out)
    existing = next(folder for folder in (out, *out.parents) if folder.exists())
    try:
        with tempfile.TemporaryDirectory(prefix=".site-", dir=out.parent if existing == out else existing) as scratch:
            (staging := Path(scratch, "new")).mkdir()
            yield staging
            with _lock(out):
                _swap(staging, out, Path(scratch, "old"))
    finally:
        _prune(out, existing)


def resolved(out: Path) -> Path:
    try:
        with suppress(FileNotFoundError):
            out.stat()
        return out.resolve()
    except OSError as error:
        raise ValueError(f"Cannot write {out}: {error.strerror}.") from None
