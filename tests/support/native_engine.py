"""A site's engine in this computer's Python, which answers a page without the second that Pyodide takes to start.

It has the very files that the browser would: the sources of the modules in the site's packs, and their data.
"""

import atexit
import gzip
import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from fieldmanual.files.archives import unzipped
from fieldmanual.files.paths import PACKAGE

WORKER = Path(__file__).with_name("native_worker.js")
"""Stands in for a page's Worker, and passes its requests on."""


@cache
def engine_address(site: Path) -> str:
    folder = tempfile.TemporaryDirectory()
    for pack in {*site.glob("assets/engine/*.pack")} - {site / "assets/engine/python_stdlib.pack"}:
        for name, data in unzipped(gzip.decompress(pack.read_bytes())).items():
            path = Path(folder.name, name)
            if name.startswith("fieldmanual"):
                path.parent.mkdir(parents=True, exist_ok=True)
                if path.suffix == ".pyc":
                    path.with_suffix(".py").write_bytes((PACKAGE.parent / name).with_suffix(".py").read_bytes())
                else:
                    path.write_bytes(data)
    process = subprocess.Popen(
        [sys.executable, Path(__file__).with_name("native_server.py")],
        env=os.environ | {"PYTHONPATH": folder.name, "PYTHONHASHSEED": "0"},
        stdout=subprocess.PIPE,
        text=True,
    )
    atexit.register(folder.cleanup)
    atexit.register(process.kill)
    assert process.stdout
    return f"http://127.0.0.1:{int(process.stdout.readline())}/"
