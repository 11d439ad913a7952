"""The licence notices of what a built site ships."""

import re
from functools import cache
from importlib.metadata import distribution

from fieldmanual.files.paths import TEMPLATES, files_under

_OWN = re.compile(r"[^/]+\.dist-info/(licenses/)?(LICENSE(\.txt)?|COPYING)")


@cache
def _notice_of(package: str) -> bytes:
    """Its own, among its metadata, and not that of something which it bundles."""
    (found,) = (path.read_text("utf-8") for path in distribution(package).files or () if _OWN.fullmatch(str(path)))
    return found.encode()


def licence_files() -> dict[str, bytes]:
    notices = {name: path.read_bytes() for name, path in files_under(TEMPLATES / "licences").items()}
    notices |= {"material.txt": _notice_of("mkdocs-material"), "field-manual.txt": _notice_of("fieldmanual")}
    for package in ("jinja2", "markupsafe", "pyyaml", "segno", "tomli", "webencodings"):
        notices[f"{package}.txt"] = _notice_of(package)
    return {f"licences/{name}": text for name, text in notices.items()}
