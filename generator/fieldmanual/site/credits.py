"""The licence notices of what a built site ships."""

from functools import cache
from importlib.metadata import distribution

from fieldmanual.files.paths import TEMPLATES, files_under

_OWN = [folder + name for folder in ("", "licenses/") for name in ("LICENSE", "LICENSE.txt", "COPYING")]


@cache
def _notice_of(package: str) -> bytes:
    """Its own, among its metadata, and not that of something which it bundles."""
    (found,) = filter(None, map(distribution(package).read_text, _OWN))
    return found.encode()


def licence_files() -> dict[str, bytes]:
    notices = {name: path.read_bytes() for name, path in files_under(TEMPLATES / "licences").items()}
    notices |= {"material.txt": _notice_of("mkdocs-material"), "field-manual.txt": _notice_of("fieldmanual")}
    for package in ("jinja2", "markupsafe", "pyyaml", "segno", "tomli", "webencodings"):
        notices[f"{package}.txt"] = _notice_of(package)
    return {f"licences/{name}": text for name, text in notices.items()}
