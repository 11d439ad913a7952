"""Pyodide and this package's standard-library half, ready for the browser."""

import base64
import gzip
import hashlib
import io
import json
import shutil
import subprocess
import tarfile
import zipfile
from collections.abc import Callable, Mapping
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_cache_path

from fieldmanual.publish.checked_cache import checked
from fieldmanual.site.downloads import as_zip
from fieldmanual.publish.press_pack import press_sources
from fieldmanual.files.paths import PACKAGE, files_under

# 0.27.1 and 0.27.2 crash on iPhones. Read a release's iOS reports before moving to it.
VERSION = "0.29.5"
_SHA512 = "TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw=="
FOLDER = "assets/engine"
_PRESS = f"{FOLDER}/press.pack"

_RUNTIME = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
_BROWSER_PARTS = ("__init__.py", "language.py", "words.py", "writing.py", "games/", "strategy/", "api/")
_LIBRARIES = ("tomli", "webencodings")
_PRECOMPILER = Path(__file__).with_name("precompile.mjs")
_PATIENCE = 300
_UNWANTED = ("asyncio/", "ctypes/", "email/", "encodings/", "http/", "multiprocessing/", "unittest/", "wsgiref/", "xml")
"""Large, and of no use to the engine of a game."""


class NoPyodide(ValueError):
    """Its argument says why Pyodide could not be had."""

    def __str__(self) -> str:
        return (
            f"The games cannot be built, because {self.args[0]}. A site with a game to play needs Node.js 20 or later, "
            "with npm, to fetch and prepare its engine."
        )


class Bundle(NamedTuple):
    files: dict[str, bytes]

    def config(self) -> dict[str, Any]:
        """For the worker: how many bytes to expect."""
        return {"bytes": sum(len(data) for name, data in self.files.items() if name != _PRESS)}


def browser_sources() -> dict[str, bytes]:
    return {
        f"fieldmanual/{name}": path.read_bytes()
        for name, path in files_under(PACKAGE).items()
        if name.endswith(".py") and name.startswith(_BROWSER_PARTS)
    }


def _modules_of(library: str) -> list[str]:
    """Not its tests, nor a script that wrote a part of it."""
    names = (file.name for file in files(library).iterdir())
    return sorted(name for name in names if name.endswith(".py") and name not in ("tests.py", "mklabels.py"))


def make_bundle(press: bool = True) -> Bundle:
    """Without the `press`, which only games with settings need, it is quicker to make."""
    libraries = {
        f"{name}/{file}": (files(name) / file).read_bytes() for name in _LIBRARIES for file in _modules_of(name)
    }
    sources = as_zip(browser_sources() | libraries, zipfile.ZIP_STORED)
    later = as_zip(press_sources(), zipfile.ZIP_STORED) if press else b""
    pyodide = fetch_pyodide()
    compiled = _precompiled(pyodide, sources, later)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    parts = {name: (pyodide / name).read_bytes() for name in _RUNTIME}
    parts["pyodide-lock.json"] = json.dumps(lock).encode()
    parts |= {f"{path.stem}.pack": _packed(path.read_bytes()) for path in sorted(compiled.glob("*.zip"))}
    return Bundle({f"{FOLDER}/{name}": data for name, data in parts.items()})


def with_files(bundle: Bundle, added: Mapping[str, bytes]) -> Bundle:
    """Puts files into the browser's copy of the package, by their paths."""
    return _with(bundle, f"{FOLDER}/fieldmanual.pack", added)


def with_press(bundle: Bundle, added: Mapping[str, bytes]) -> Bundle:
    return _with(bundle, _PRESS, added)


def _with(bundle: Bundle, name: str, added: Mapping[str, bytes]) -> Bundle:
    held = _unpacked(bundle.files[name]) | dict(added)
    return bundle._replace(files=bundle.files | {name: _packed(as_zip(held, zipfile.ZIP_STORED))})


def with_qr_codes(bundle: Bundle) -> Bundle:
    """Only Segno's encoder: the rest of it writes files, and needs much of the standard library."""
    encoder = {f"segno/{name}": (files("segno") / name).read_bytes() for name in ("encoder.py", "consts.py")}
    return with_files(bundle, {"segno/__init__.py": b"", **encoder})


def with_whole_library(bundle: Bundle) -> Bundle:
    """Adds the rest of Python's standard library, as source, since a designer's game may import any of it."""
    name = f"{FOLDER}/python_stdlib.pack"
    held = _unpacked(bundle.files[name])
    with zipfile.ZipFile(fetch_pyodide() / "python_stdlib.zip") as library:
        rest = [path for path in library.namelist() if path not in held and f"{path}c" not in held]
        held |= {path: library.read(path) for path in rest if path.endswith(".py") and not path.startswith(_UNWANTED)}
    return bundle._replace(files=bundle.files | {name: _packed(as_zip(held, zipfile.ZIP_STORED))})


def _unpacked(pack: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(pack))) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def with_books(bundle: Bundle, books: dict[str, bytes]) -> Bundle:
    folder = "fieldmanual/strategy/gamble/books"  # released name
    return with_files(bundle, {f"{folder}/{name}": data for name, data in books.items()})


@lru_cache(maxsize=8)
def _packed(archive: bytes) -> bytes:
    """A browser unpacks gzip far faster than a Python that is just starting. Not named .gz, which hosts meddle with."""
    return gzip.compress(archive, compresslevel=6, mtime=0)


def cache_folder() -> Path:
    try:
        return user_cache_path("fieldmanual", ensure_exists=True)
    except OSError as error:
        raise NoPyodide(f"the cache folder {error.filename} cannot be made ({error.strerror})") from None


def _cached(name: str, make: Callable[[Path, Path], None]) -> Path:
    home = cache_folder() / name
    try:
        return checked(home, make)
    except OSError as error:
        raise NoPyodide(f"the cache folder {home.parent} cannot be written ({error.strerror})") from None


def fetch_pyodide() -> Path:
    """The npm package, unpacked in the user's cache."""

    def fetch(scratch: Path, out: Path) -> None:
        run_program("npm", "pack", f"pyodide@{VERSION}", "--loglevel=error", "--fetch-retries=1", folder=str(scratch))
        packed = b"".join(archive.read_bytes() for archive in scratch.glob("*.tgz"))
        if base64.b64encode(hashlib.sha512(packed).digest()).decode() != _SHA512:
            raise NoPyodide("the package from npm does not have the pinned checksum")
        with tarfile.open(fileobj=io.BytesIO(packed)) as tar:
            for member in tar:
                if file := tar.extractfile(member):
                    (out / Path(member.name).name).write_bytes(file.read())

    return _cached(f"pyodide-{VERSION}", fetch)


def _precompiled(pyodide: Path, sources: bytes, press: bytes) -> Path:
    """Bytecode made by Pyodide itself, of only the modules that the demo imports. It more than halves the start."""

    def precompile(scratch: Path, _out: Path) -> None:
        (scratch / "sources.zip").write_bytes(sources)
        if press:
            (scratch / "press-sources.zip").write_bytes(press)
        run_program("node", str(_PRECOMPILER), str(pyodide), folder=str(scratch))

    key = hashlib.sha256(VERSION.encode() + sources + press + _PRECOMPILER.read_bytes()).hexdigest()[:16]
    return _cached(f"compiled-{key}", precompile)


def run_program(program: str, *arguments: str, folder: str) -> None:
    if not (path := shutil.which(program)):
        raise NoPyodide(f"{program} is not installed")
    try:
        subprocess.run(
            [path, *arguments], cwd=folder, check=True, input="", capture_output=True, text=True, timeout=_PATIENCE
        )
    except subprocess.TimeoutExpired:
        raise NoPyodide(f"{program} gave no answer in {_PATIENCE} seconds") from None
    except subprocess.CalledProcessError as error:
        raise NoPyodide(f"{program} failed ({' '.join(error.stderr.split())[-300:]})") from None
