"""Replacing a built site without ever losing a file that the build did not make."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

MARKER = ".fieldmanual.json"
_SCRATCH, _ALIVE = ".site-", "building.lock"


def _files(folder: Path) -> list[str]:
    found = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in found)


def _write_marker(folder: Path, ours: Iterable[str], scratch: Path) -> None:
    """Whole or not at all."""
    (scratch / MARKER).write_text(json.dumps({"format": 1, "files": sorted(ours)}), encoding="utf-8")
    shutil.move(scratch / MARKER, folder / MARKER)


def mark(site: Path) -> None:
    """Records which files are ours. MkDocs leaves hidden ones, such as .git, in place."""
    _write_marker(site, [name for name in _files(site) if not name.startswith(".")], site)


def _our_files(out: Path) -> set[str]:
    if out.exists() and not out.is_dir():
        raise ValueError(f"{out} is a file, not a folder.")
    # Hidden files, such as .git, are in nobody's way.
    if not out.exists() or all(path.name.startswith(".") and path.name != MARKER for path in out.iterdir()):
        return set()
    try:
        return {MARKER, *json.loads((out / MARKER).read_text(encoding="utf-8"))["files"]}
    except (OSError, ValueError, KeyError, TypeError):
        raise ValueError(f"{out} holds files that fieldmanual did not make; choose an empty or new folder.") from None


def refuse_to_wipe(out: Path) -> None:
    """Plain MkDocs empties its folder of all but hidden files."""
    emptied = {name for name in _files(out) if not name.startswith(".")}
    if emptied and (others := emptied - _our_files(out)):
        first = out / min(others)
        raise ValueError(f"MkDocs would delete {first}. Move it, or use `fieldmanual build`, which keeps it.")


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
    """All of it or, if anything fails, none.

    Even if the process is killed, no file is ever missing, and the marker names each one, so the next build mends it.
    """
    old, new = _our_files(out) & set(_files(out)), _files(staging)
    for name in new:
        if name not in old and os.path.lexists(out / name):
            raise ValueError(f"{out / name} was not made by fieldmanual and is in the way; move it first.")
    for name in old:
        (aside / name).parent.mkdir(parents=True, exist_ok=True)
        _keep_a_copy(out / name, aside / name)
    try:
        out.mkdir(parents=True, exist_ok=True)
        _write_marker(out, {*old, *new} - {MARKER}, aside.parent)
        # Pages come after what they load, and a visitor's offline copy learns of the edition last.
        for name in sorted(set(new) - {MARKER}, key=lambda name: (name == "edition.json", name.endswith(".html"))):
            _put(staging / name, out / name)
        for name in old - set(new):
            (out / name).unlink()
        _put(staging / MARKER, out / MARKER)
    except BaseException:
        for name in sorted({*old, *new}, key=MARKER.__eq__):
            if name in old:
                _put(aside / name, out / name)
            else:
                with suppress(OSError):
                    (out / name).unlink()
        raise
    finally:
        for folder in {(out / name).parent for name in (*old, *new)}:
            _prune(folder, out)


def _keep_a_copy(source: Path, copy: Path) -> None:
    try:
        copy.hardlink_to(source)
    except OSError:
        shutil.copy2(source, copy, follow_symlinks=False)


def _put(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(source, target)


def _clear_killed_builds(folder: Path) -> None:
    """A build holds the lock in its folder for as long as it lives."""
    for lock in folder.glob(f"{_SCRATCH}*/{_ALIVE}"):
        with suppress(Timeout, OSError):
            with FileLock(lock, timeout=0):
                pass
            shutil.rmtree(lock.parent)


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Yields a folder to build in, beside `out`, and moves the result in if the build succeeds.

    Files go in one by one, so `out` itself stays: a server or a shell that is inside it keeps working, and so does
    anything its owner has added, such as CNAME or .git.
    """
    out = resolved(out)
    existing = next(folder for folder in (out, *out.parents) if folder.exists())
    beside = out.parent if existing == out else existing
    try:
        with ExitStack() as stack:
            with _lock(out):
                _our_files(out)
            with _lock(beside / _SCRATCH):
                _clear_killed_builds(beside)
                scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=beside)))
                stack.enter_context(FileLock(scratch / _ALIVE))
            (staging := scratch / "new").mkdir()
            yield staging
            with _lock(out):
                _swap(staging, out, scratch / "old")
    finally:
        _prune(out, existing)


def resolved(out: Path) -> Path:
    try:
        with suppress(FileNotFoundError):
            out.stat()
        return out.resolve()
    except OSError as error:
        raise ValueError(f"Cannot write {out}: {error.strerror}.") from None
