"""Files that are slow to make, kept in the user's cache from one build to the next."""

import gzip
import hashlib
import os
import tempfile
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

_MOST_BYTES = 150_000_000
"""Of each kind: some six editions' PDFs."""


def shelf(kind: str) -> Path:
    return user_cache_path("fieldmanual") / kind


def kept(kind: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """`inputs` are all that the result depends on. A cache that is damaged or cannot be written only costs time."""
    path = shelf(kind) / hashlib.sha256(b"".join(hashlib.sha256(each).digest() for each in inputs)).hexdigest()
    # Gzip is here for its checksum.
    with suppress(OSError, EOFError, zlib.error):
        if found := gzip.decompress(path.read_bytes()):
            os.utime(path)
            return found
    made = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as scratch:
            scratch.write(gzip.compress(made, compresslevel=0))
        Path(scratch.name).replace(path)
    return made


def prune(kind: str) -> None:
    """Those that were used longest ago go first."""
    with suppress(OSError):
        room = _MOST_BYTES
        for path in sorted(shelf(kind).iterdir(), key=lambda path: -path.stat().st_mtime):
            room -= path.stat().st_size
            if room < 0:
                path.unlink()
