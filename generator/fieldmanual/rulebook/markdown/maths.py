"""LaTeX between dollar signs, as a line of text with raised and lowered parts."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element

_SPACED = frozenset("+−=<>×÷≤≥≠≈±·⋅→←⇒∈")


def as_html(latex: str) -> str:
    """Raises ValueError if it cannot be read."""
    from latex2mathml.converter import convert_to_element  # Late: few rulebooks have any.

    try:
        return _written(convert_to_element(latex))
    except Exception as error:  # The converter's own errors have no common class.
        raise ValueError(latex) from error


def _grouped(html: str) -> str:
    return html if re.fullmatch(r"[\w.]+|\([^()]*\)", re.sub("<[^>]*>", "", html).strip()) else f"({html.strip()})"


def _written(element: Element) -> str:
    parts, text = list(map(_written, element)), unescape(element.text or "")
    match element.tag:
        case "mfrac":
            return f"{_grouped(parts[0])} / {_grouped(parts[1])}"
        case "msup" | "mover":
            return f"{parts[0]}<sup>{parts[1]}</sup>"
        case "msub" | "munder":
            return f"{parts[0]}<sub>{parts[1]}</sub>"
        case "msubsup" | "munderover":
            return f"{parts[0]}<sub>{parts[1]}</sub><sup>{parts[2]}</sup>"
        case "msqrt":
            return f"√{_grouped(''.join(parts))}"
        case "mroot":
            return f"<sup>{parts[1]}</sup>√{_grouped(parts[0])}"
        case "mtable":
            return "<br>".join(parts)
        case "mtr":
            return " ".join(parts)
        case "mspace":
            return " "
    return f" {escape(text)} " if text in _SPACED else escape(text.removeprefix("\\")) + "".join(parts)
