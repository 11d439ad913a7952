"""What makes the site installable, and keeps it working with no network."""

import hashlib
import json
import posixpath
import re
from collections.abc import Sequence
from pathlib import Path

from fieldmanual.publish.art import OLIVE
from fieldmanual.publish.edition import Edition
from fieldmanual.publish.kit.typeset import icon_png, logo_png
from fieldmanual.publish.pyodide_bundle import FOLDER
from fieldmanual.publish.sources import TEMPLATES, files_under
from fieldmanual.publish.templating import environment

WORKER, LISTING = "service-worker.js", "edition.json"
_WORKER_PARTS = ("offline-store.js", WORKER)
_ICON_SIZES = (180, 192, 512)
_NEVER_KEPT = re.compile(r"404\.html|.*\.(map|gz|xml)")
_KEPT_ON_REQUEST = re.compile(f"{FOLDER}/.*|[^/]+/data/[^/]+/working-.*|print/previews/.*|print/cheat-sheet-.*")
_KEPT_ONCE_OPENED = re.compile(r".*\.(pdf|zip|csv|toml)|.*/(preview|screenshot)\.png")
_OWN_FILE = re.compile(r'(<(?:a|link|img|script)\b[^<>]*? (?:href|src)="[^"#?:]*\.(?!html"|webmanifest")\w+)"')


def app_files(edition: Edition, colour: str = OLIVE) -> dict[str, bytes]:
    icon = environment().from_string('{% from "art/art.svg" import icon %}{{ icon(colour) }}').render(colour=colour)
    icons = {f"assets/icon-{size}.png": size for size in _ICON_SIZES}
    manifest = {
        "name": edition.rules.title,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f7f3e8",
        "theme_color": colour,
        "icons": [{"src": path, "sizes": f"{size}x{size}", "type": "image/png"} for path, size in icons.items()],
    }
    own = {"assets/logo.png": logo_png(edition.logo, 144, square=False)} if edition.logo else {}
    return {
        **own,
        "manifest.webmanifest": json.dumps(manifest).encode(),
        "assets/icon.svg": icon.encode(),
        **{
            path: logo_png(edition.logo, size) if edition.logo else icon_png(icon, size) for path, size in icons.items()
        },
    }


def by_edition(html: str, page: str, query: str, modules: Sequence[str]) -> str:
    """Makes a page ask for every file by edition; the import map does so for the scripts that its scripts import."""
    html = _OWN_FILE.sub(rf'\1{query}"', html)
    if "assets/js/" not in html:
        return html
    root = posixpath.relpath(".", posixpath.dirname(page) or ".")
    imports = json.dumps({"imports": {f"{root}/{name}": f"{root}/{name}{query}" for name in modules}})
    return html.replace("<script", f'<script type="importmap">{imports}</script><script', 1)


def _group(name: str) -> str:
    return "more" if _KEPT_ON_REQUEST.fullmatch(name) else "extra" if _KEPT_ONCE_OPENED.fullmatch(name) else "core"


def write_service_worker(site: Path, edition: Edition) -> None:
    """With a list of the finished site, by which it checks each file. See templates/offline/offline-store.js."""
    files = {
        name: [hashlib.sha256(path.read_bytes()).hexdigest()[:16], _group(name)]
        for name, path in files_under(site).items()
        if not _NEVER_KEPT.fullmatch(name)
    }
    from_a_cdn = f"{FOLDER}/fieldmanual.pack" in files and f"{FOLDER}/pyodide.asm.wasm" not in files
    listing = {"edition": edition.id, "engine": not from_a_cdn, "files": files}
    (site / LISTING).write_bytes(json.dumps(listing, separators=(",", ":")).encode())
    (site / WORKER).write_bytes(b"\n".join((TEMPLATES / "offline" / name).read_bytes() for name in _WORKER_PARTS))
