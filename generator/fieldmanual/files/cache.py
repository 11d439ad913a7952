"""Files that are slow to make, kept in the user's cache from one build to the next."""

import gzip
import hashlib
import sqlite3
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from diskcache import Cache, Timeout
from platformdirs import user_cache_path

_MOST_BYTES = 150_000_000
"""Of each kind: some six editions' PDFs."""
_UNUSABLE = (OSError, sqlite3.Error, Timeout)


def cache_folder() -> Path:
    return user_cache_path("fieldmanual") / "made"


@cache
def _opened(folder: Path) -> Cache:
    return Cache(folder, size_limit=_MOST_BYTES, eviction_policy="least-recently-used")


def cached(kind: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """`inputs` are all that the result depends on. A cache that is damaged or cannot be written only costs time."""
    key = hashlib.sha256(b"".join(hashlib.sha256(each).digest() for each in inputs)).hexdigest()
    # Gzip is here for its checksum.
    with suppress(*_UNUSABLE, EOFError, zlib.error):
        if stored := _opened(cache_folder() / kind).get(key):
            return gzip.decompress(stored)
    made = make()
    with suppress(*_UNUSABLE):
        _opened(cache_folder() / kind).set(key, gzip.compress(made, compresslevel=0))
    return made
