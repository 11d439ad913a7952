"""The one way in which a user's file becomes text."""

import webencodings


def decoded(data: bytes) -> str:
    """UTF-8, or UTF-16 with its mark. Anything else raises UnicodeDecodeError."""
    text: str = webencodings.decode(data, webencodings.UTF8, errors="strict")[0]
    # UTF-16 with no mark, and UTF-32, decode without complaint into text that is half NULs.
    if "\0" in text.rstrip("\0"):
        raise UnicodeDecodeError("utf-8", data, 0, 1, "not text")
    return text
