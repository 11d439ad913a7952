"""JSON as text that is safe in a link: a version, a full stop, and base64url of zlib, whose checksum detects damage."""

import binascii
import json
import zlib

LARGEST = 2_000_000
"""Bytes, unpacked."""
_TO_LINK, _FROM_LINK = str.maketrans("+/", "-_", "=\n"), str.maketrans("-_", "+/", " \n\r\t")


class TooLarge(ValueError):
    """It unpacks to more than the limit."""


def pack(number: int, document: object) -> str:
    packed = zlib.compress(json.dumps(document, separators=(",", ":")).encode())
    return f"{number}.{binascii.b2a_base64(packed).decode().translate(_TO_LINK)}"


def version(text: str) -> int:
    """Zero if it has none."""
    number = text.strip().partition(".")[0]
    return int(number) if number.isdecimal() and len(number) < 4 else 0


def unpack(number: int, text: str) -> object:
    """Raises a ValueError unless it is whole, and of that version."""
    written, _, body = text.strip().partition(".")
    try:
        stream = zlib.decompressobj()
        data = stream.decompress(binascii.a2b_base64(body.translate(_FROM_LINK) + "=="), LARGEST + 1)
        if len(data) > LARGEST:
            raise TooLarge
        if written != str(number) or not stream.eof:
            raise ValueError
        return json.loads(data)
    except (RecursionError, zlib.error):
        raise ValueError from None
