"""In a list of games, a designer's stands as the path of its folder."""

import re
import unicodedata


def is_folder(entry: str) -> bool:
    return entry.startswith(".") or "/" in entry or "\\" in entry


def game_id(entry: str) -> str:
    """A folder's name, made fit for an address. Empty for a path such as "." until it is counted from somewhere."""
    if not is_folder(entry):
        return entry
    name = re.split(r"[/\\]", entry.rstrip("/\\"))[-1]
    letters = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name.lower()))
    return "-".join(re.findall("[a-z0-9]+", letters))
