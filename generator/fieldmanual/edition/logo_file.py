"""A club's logo. Only pictures drawn from it are ever published, so nothing in the file can run or load."""

import re
import struct
from pathlib import Path

LARGEST_LOGO, MOST_PIXELS = 1024 * 1024, 4096
PNG = b"\x89PNG\r\n\x1a\n"


def read_logo(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise ValueError(f"logo: there is no file {path}. Its path is counted from the rules file.")
        with path.open("rb") as file:
            data = file.read(LARGEST_LOGO + 1)
    except OSError as error:
        raise ValueError(f"logo: {path} cannot be read ({error.strerror}).") from None
    if len(data) > LARGEST_LOGO:
        raise ValueError(f"logo: {path.name} may be at most 1 MB, and is larger.")
    if data.startswith(PNG):
        if max(struct.unpack(">II", data[16:24].ljust(8))) > MOST_PIXELS:
            raise ValueError(f"logo: {path.name} may be at most {MOST_PIXELS:,} pixels each way.")
    elif not re.search(rb"<(\w+:)?svg\b", data):
        raise ValueError(f"logo: {path.name} is neither a PNG nor an SVG picture. Save it as a PNG.")
    return data
