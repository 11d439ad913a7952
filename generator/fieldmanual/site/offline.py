"""What makes the site installable, and keeps it working with no network."""

import hashlib
import json
import posixpath
import re
from collections.abc import Sequence
from pathlib import Path

from fieldmanual.edition.edition import Edition
from fieldmanual.files.paths import TEMPLATES, files_under
from fieldmanual.graphics.art import OLIVE
from fieldmanual.graphics.logo import logo_png
from fieldmanual.graphics.png import icon_png
from fieldmanual.rulebook.templating import environment
from fieldmanual.site.engine.bundle import FOLDER
from fieldmanual.text.language import ENGLISH, Language, _, speaking

WORKER, LISTING = "service-worker.js", "edition.json"
_WORKER_PARTS = ("offline-store.js", WORKER)
_ICON_SIZES = (180, 192, 512)
_NEVER_KEPT = re.compile(r"404\.html|.*\.(map|gz|xml)")
_LEADING_PDFS = "print/(player-card|one-page|tonight|cheat-sheet|rulebook(?!-booklet))-.+-(a4|letter).pdf"
_KEPT_ON_REQUEST = re.compile(f"{FOLDER}/.*|[^/]+/data/[^/]+/working-.*|print/previews/.*|{_LEADING_PDFS}")
_IN_EVERY_LANGUAGE = re.compile(r"assets/(js|css|fonts|engine)/(?!manual\.css).*|assets/(icon|logo)[^/]*|licences/.*")
_OF_THE_MANUAL = re.compile(r"(manual|search|assets/(javascripts|stylesheets|images))/.*|assets/css/manual\.css")
_KEPT_ONCE_OPENED = re.compile(r".*\.(pdf|zip|csv|toml)|.*/(preview|screenshot)\.png")
_OWN_FILE = re.compile(r'(<(?:a|link|img|image|script)\b[^<>]*? (?:href|src)="[^"#?:]*\.(?!html"|webmanifest")\w+)"')


def manifest(edition: Edition, colour: str, root: str = "") -> bytes:
    """`root` leads from a language's folder to the site's."""
    icons = [
        {"src": f"{root}assets/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in _ICON_SIZES
    ]
    look = {"display": "standalone", "background_color": "#f7f3e8", "theme_color": colour, "icons": icons}
    return json.dumps({"name": edition.rules.title, "start_url": "index.html", "scope": root or "./", **look}).encode()


def app_files(edition: Edition, colour: str = OLIVE, is_ours: bool = True) -> dict[str, bytes]:
    icon = (
        environment()
        .from_string('{% from "art/art.svg" import icon %}{{ icon(*look) }}')
        .render(look=(colour, is_ours))
    )
    icons = {f"assets/icon-{size}.png": size for size in _ICON_SIZES}
    own = {"assets/logo.png": logo_png(edition.logo, 144, square=False)} if edition.logo else {}
    own |= {
        path: logo_png(edition.logo, size) if edition.logo else icon_png(icon, size) for path, size in icons.items()
    }
    return own | {"manifest.webmanifest": manifest(edition, colour), "assets/icon.svg": icon.encode()}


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


def _entry(name: str, edition: Edition) -> tuple[str, str]:
    """Its group, and the code of the language that needs it; empty if all do."""
    folder, _stroke, within = name.partition("/")
    first, *others = (language.code for language in edition.languages)
    if folder in others:
        return _group(within), folder
    if _OF_THE_MANUAL.fullmatch(name):
        return _group(name), ENGLISH.code if ENGLISH.code in (first, *others) else ""
    return _group(name), "" if _IN_EVERY_LANGUAGE.fullmatch(name) else first


def _when_unsaved(edition: Edition, language: Language) -> dict[str, str]:
    with speaking(language):
        return {
            "title": _("Not saved on this device"),
            "text": _("This is not stored here, and the network did not answer. Try again online."),
            "link": _("Go to the home page"),
            "folder": edition.folder_of(language),
        }


def write_service_worker(site: Path, edition: Edition) -> None:
    """With a list of the finished site, by which it checks each file. See templates/offline/offline-store.js."""
    files = {
        name: [hashlib.sha256(path.read_bytes()).hexdigest()[:16], *_entry(name, edition)]
        for name, path in files_under(site).items()
        if not _NEVER_KEPT.fullmatch(name)
    }
    languages = {language.code: _when_unsaved(edition, language) for language in edition.languages}
    listing = {"edition": edition.id, "languages": languages, "files": files}
    (site / LISTING).write_bytes(json.dumps(listing, separators=(",", ":")).encode())
    (site / WORKER).write_bytes(b"\n".join((TEMPLATES / "offline" / name).read_bytes() for name in _WORKER_PARTS))
