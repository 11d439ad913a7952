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


class Store:
    """One kind of cached file. A cache that is damaged or cannot be written only costs time."""

    def __init__(self, kind: str) -> None:
        self._folder = cache_folder() / kind

    def get(self, key: str) -> bytes:
        """Empty if there is none."""
        with suppress(*_UNUSABLE, EOFError, zlib.error):
            return gzip.decompress(_opened(self._folder).get(key, b""))
        return b""

    def set(self, key: str, value: bytes, timeout: int | None = None) -> None:
        with suppress(*_UNUSABLE):
            # Gzip is here for its checksum.
            _opened(self._folder).set(key, gzip.compress(value, compresslevel=0), timeout)


def cached(kind: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """`inputs` are all that the result depends on."""
    store, key = Store(kind), hashlib.sha256(b"".join(hashlib.sha256(each).digest() for each in inputs)).hexdigest()
    if found := store.get(key):
        return found
    made = make()
    store.set(key, made)
    return made
