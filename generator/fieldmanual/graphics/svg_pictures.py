"""Readies an SVG for Typst, and finds what in it only a browser could draw."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from fieldmanual.graphics.svg_styles import at_rules, inline_styles, name_of

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_ANIMATIONS = {"animate", "animateMotion", "animateTransform", "set"}
_UNDRAWN_STYLE = re.compile(
    r"(-webkit-)?(background|animation|border|mask-(?!type)|text-stroke|offset|perspective).*"
    r"|box-shadow|text-shadow|text-transform|transform-box|translate|rotate|scale|zoom|d|c?[xy]|r[xy]?|width|height"
)
_HARMLESS = {"none", "transparent", "0", "auto", "normal", "initial", "new", "border-box", "view-box"}
# Colours are plain by now, so these are all the functions that are left to draw with: transforms and filters.
_DRAWN_FUNCTIONS = re.compile(
    "matrix|translate|scale|rotate|skew[XY]"
    "|blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|saturate|sepia"
)
_UNDRAWN_UNIT = re.compile(r"(?:^|[ ,(])[-+.\d]+(rem|v[wh]|vmin|vmax|ch|lh|q)\b")
_NOT_DRAWN_FROM = re.compile(r"\{.*|data-.*|aria-.*|on.*|id|class|style|href|d|points|font-family|title|content")
# A browser has a stand-in for each of these, and Typst has none. The last of each comes with this program.
_STAND_INS = {
    "sans-serif|system-ui|arial|helvetica": "Arial, Helvetica, Liberation Sans, Barlow",
    "monospace|courier": "Courier New, Liberation Mono, DejaVu Sans Mono",
    "": "Times New Roman, Times, Liberation Serif, Libertinus Serif",
}


class Readied(NamedTuple):
    svg: bytes
    undrawn: str
    """The first thing that a browser would draw otherwise, in words; empty if there is none."""
    lettering: str


def _drawn(element: Element) -> Iterator[Element]:
    """Less a drawing program's own notes, and what is meant for it alone."""
    is_ours = element.tag.startswith(f"{{{_SVG}}}") or "}" not in element.tag
    for_others = "w3.org" not in element.get("requiredExtensions", "w3.org")
    if is_ours and not for_others and name_of(element) not in ("metadata", "script"):
        yield element
        for child in element:
            yield from _drawn(child)


def _undrawn_value(name: str, value: str) -> Iterator[str]:
    functions = re.findall(r"([A-Za-z][\w-]*)\(", re.sub(r"url\([^)]*\)", "", value))
    yield from (f"{function}()" for function in functions if not _DRAWN_FUNCTIONS.fullmatch(function))
    if found := _UNDRAWN_UNIT.search(value):
        yield f"lengths in {found[1]}"
    if name.endswith("ransform") and re.search(r"\d(?:deg|rad|turn|px|%)", value):
        yield "a CSS transform"
    if value == "non-scaling-stroke":
        yield value


def _undrawn(element: Element, style: dict[str, str], is_root: bool) -> Iterator[str]:
    name, link = name_of(element), element.get("href") or element.get(f"{{{_XLINK}}}href") or "#"
    if name == "foreignObject":
        yield "HTML, in a foreignObject"
    if name in _ANIMATIONS:
        yield "an animation"
    if name != "a" and not link.strip().startswith(("#", "data:")):
        yield "a link to another file"
    for key, value in style.items():
        # A browser gives a size to the picture as a whole, and a background to nothing else.
        has_no_effect = key in ("width", "height") if is_root else key.startswith(("background", "border"))
        if _UNDRAWN_STYLE.fullmatch(key) and value not in _HARMLESS and not has_no_effect:
            yield f"the style {key}"
    own = {key: value for key, value in element.attrib.items() if not _NOT_DRAWN_FROM.fullmatch(key)}
    for key, value in (own | style).items():
        if not key.startswith("-"):
            yield from _undrawn_value(key, value)


def _with_real_fonts(families: str) -> str:
    stand_in = next(fonts for names, fonts in _STAND_INS.items() if re.search(names, families, re.IGNORECASE))
    return f"{families.strip(', ') or 'serif'}, {stand_in}"


def _name_fonts(root: Element, styles: dict[Element, dict[str, str]]) -> None:
    root.attrib.setdefault("font-family", "serif")
    for element, style in styles.items():
        if "font-family" in element.attrib:
            element.set("font-family", _with_real_fonts(element.attrib["font-family"]))
        for key in {"font", "font-family"} & style.keys():
            element.set("style", f"{element.get('style')};{key}:{_with_real_fonts(style[key])}")


def readied(svg: bytes) -> Readied:
    """Raises ValueError if it is not XML."""
    try:
        root = ElementTree.fromstring(svg)
        drawn, rules = list(_drawn(root)), list(at_rules(root))
        styles = inline_styles(root)
        lettering = "".join(text for each in drawn if name_of(each) == "text" for text in each.itertext())
        found = [rule for rule in rules if lettering.strip() or rule != "@font-face"]
        found += (what for each in drawn for what in _undrawn(each, styles[each], each is root))
        _name_fonts(root, styles)
        return Readied(ElementTree.tostring(root), next(iter(found), ""), lettering)
    except (ElementTree.ParseError, LookupError) as error:
        raise ValueError(f"it is not well-formed: {error}") from None
    except RecursionError:
        raise ValueError("it nests too deeply") from None
