"""What makes the site installable, and keeps it working with no network."""

import base64
import hashlib
import json
from pathlib import Path

from fieldmanual.publish.art import OLIVE
from fieldmanual.publish.edition import Edition
from fieldmanual.publish.kit.typeset import icon_png
from fieldmanual.publish.pyodide_bundle import FOLDER
from fieldmanual.publish.sources import TEMPLATES, files_under
from fieldmanual.publish.templating import environment

WORKER = "service-worker.js"
_ICON_SIZES = (180, 192, 512)
_NEVER_KEPT = (".map", ".gz", ".xml")
_KEPT_ONCE_OPENED = (".pdf", ".zip", ".png", ".csv", ".toml")


def app_files(edition: Edition) -> dict[str, bytes]:
    icon = environment().from_string('{% from "art/art.svg" import icon %}{{ icon() }}').render()
    icons = {f"assets/icon-{size}.png": size for size in _ICON_SIZES}
    manifest = {
        "name": edition.rules.title,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f7f3e8",
        "theme_color": OLIVE,
        "icons": [{"src": path, "sizes": f"{size}x{size}", "type": "image/png"} for path, size in icons.items()],
    }
    return {
        "manifest.webmanifest": json.dumps(manifest).encode(),
        "assets/icon.svg": icon.encode(),
        **{path: icon_png(icon, size) for path, size in icons.items()},
    }


def write_service_worker(site: Path, edition: Edition) -> None:
    """Lists the finished site with a checksum for each file, so that no file of another edition is ever kept."""
    groups: dict[str, dict[str, str]] = {"core": {}, "engine": {}, "extras": {}}
    for name, path in files_under(site).items():
        if name.endswith(_NEVER_KEPT) or "/lunr/" in name:
            continue
        group = "engine" if name.startswith(FOLDER) else "extras" if name.endswith(_KEPT_ONCE_OPENED) else "core"
        groups[group][name] = "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
    listing = json.dumps(groups, separators=(",", ":"))
    version = f"{edition.id}-{hashlib.sha256(listing.encode()).hexdigest()[:8]}"
    script = (TEMPLATES / "offline" / WORKER).read_text(encoding="utf-8")
    (site / WORKER).write_bytes(f"const VERSION = {json.dumps(version)};\nconst FILES = {listing};\n{script}".encode())
