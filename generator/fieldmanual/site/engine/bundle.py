"""Pyodide and this package's standard-library half, ready for the browser."""

import gzip
import json
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from fieldmanual.edition.house_rules import HouseRules
from fieldmanual.files.archives import as_zip, unzipped
from fieldmanual.files.cache import cached
from fieldmanual.files.paths import files_under, product_files
from fieldmanual.files.roles import Role, role_of
from fieldmanual.site.engine.pyodide import VERSION, pyodide_files, run_under_node

FOLDER = "assets/engine"
CACHED_AS = "compiled"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
_LIBRARIES = {Role.ENGINE: ("tomli", "webencodings"), Role.RENDERER: ("jinja2", "markupsafe", "yaml")}
_NOT_OF_A_LIBRARY = ("webencodings/tests.py", "webencodings/mklabels.py")
_SITE_FOLDER = "fieldmanual_site"
"""As in a wheel, so that `files.paths` finds it."""
_PRECOMPILER = Path(__file__).with_name("precompile.mjs")
_UNWANTED = ("asyncio/", "ctypes/", "email/", "encodings/", "http/", "multiprocessing/", "unittest/", "wsgiref/", "xml")
"""Large, and of no use to the engine of a game."""


class Packs(NamedTuple):
    """Each becomes one download. They hold files by path."""

    python_stdlib: dict[str, bytes]
    fieldmanual: dict[str, bytes]
    renderer: dict[str, bytes]
    """Only a device with rules of its own fetches it."""


def _ours(role: Role) -> dict[str, bytes]:
    """By the paths that they have in the browser."""
    found = {}
    for name, path in product_files().items():
        if role_of(name) is role:
            top, _, within = name.partition("/")
            found[within if top == "generator" else f"{_SITE_FOLDER}/{name}"] = path.read_bytes()
    return found


def _modules(role: Role) -> dict[str, bytes]:
    found = {name: data for name, data in _ours(role).items() if name.endswith(".py")}
    for library in _LIBRARIES[role]:
        for name, path in files_under(Path(str(files(library)))).items():
            if name.endswith(".py") and f"{library}/{name}" not in _NOT_OF_A_LIBRARY:
                found[f"{library}/{name}"] = path.read_bytes()
    return found


def compiled_packs(with_renderer: bool) -> Packs:
    """Bytecode made by Pyodide itself, of only the modules that are imported. It more than halves the start."""
    sources = {"engine.zip": as_zip(_modules(Role.ENGINE))}
    sources["renderer.zip"] = as_zip(_modules(Role.RENDERER) if with_renderer else {})
    inputs = [VERSION.encode(), _PRECOMPILER.read_bytes(), *sources.values()]
    packs = Packs({}, {}, {})
    for name, data in unzipped(cached(CACHED_AS, inputs, lambda: run_under_node(_PRECOMPILER, sources))).items():
        pack, _, path = name.partition("/")
        getattr(packs, pack)[path] = data
    return packs


def renderer_data(rules: HouseRules, with_variants: Sequence[str]) -> dict[str, bytes]:
    """The templates and rule sources, and what the edition adds to any rules."""
    sources = {name: data for name, data in _ours(Role.RENDERER).items() if not name.endswith(".py")}
    edition = {"notes": rules.notes, "variants": with_variants}
    return sources | {f"{_SITE_FOLDER}/site.json": json.dumps(edition).encode()}


def qr_encoder() -> dict[str, bytes]:
    """Only Segno's encoder: the rest of it writes files, and needs much of the standard library."""
    encoder = {f"segno/{name}": (files("segno") / name).read_bytes() for name in ("encoder.py", "consts.py")}
    return {"segno/__init__.py": b"", **encoder}


def rest_of_the_library(held: Mapping[str, bytes]) -> dict[str, bytes]:
    """The rest of Python's standard library, as source, since a designer's game may import any of it."""
    return {
        path: source
        for path, source in unzipped(pyodide_files()["python_stdlib.zip"]).items()
        if path.endswith(".py") and not path.startswith(_UNWANTED) and path not in held and f"{path}c" not in held
    }


def site_files(packs: Packs) -> dict[str, bytes]:
    pyodide = pyodide_files()
    parts = {name: pyodide[name] for name in _RUNTIME}
    parts["pyodide-lock.json"] = json.dumps(json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}).encode()
    parts |= {f"{name}.pack": _packed(as_zip(held)) for name, held in packs._asdict().items() if held}
    return {f"{FOLDER}/{name}": data for name, data in parts.items()}


def bytes_to_start(engine_files: Mapping[str, bytes]) -> int:
    """For the worker's progress bar."""
    return sum(len(data) for name, data in engine_files.items() if name != f"{FOLDER}/renderer.pack")


def _packed(archive: bytes) -> bytes:
    """A browser unpacks gzip far faster than a Python that is just starting. Not named .gz, which hosts meddle with."""
    return cached(CACHED_AS, [archive], lambda: gzip.compress(archive, compresslevel=6, mtime=0))
