"""An SVG's CSS, worked out as a browser would. Typst knows only the simplest, and passes over the rest in silence."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.ast import AtRule, Declaration, FunctionBlock, Node, QualifiedRule

_COLOUR_FUNCTIONS = {"rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color"}
_NEWER_NAMES = {"rebeccapurple": "#663399", "currentcolor": "currentColor"}
_PAINTS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "filter"}
_FOR_ANOTHER_MEDIUM = {"(prefers-color-scheme:dark)", "print"}


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _in_srgb(tokens: Iterable[Node]) -> str:
    """A colour that cannot be worked out stays as it is."""
    from coloraide import Color  # Late: it is slow to import, and most builds have no SVG to draw.

    def plain(token: Node) -> str:
        if token.type == "ident":
            return _NEWER_NAMES.get(token.lower_value, token.lower_value)
        if not isinstance(token, FunctionBlock):
            return str(token.serialize())
        if token.lower_name in _COLOUR_FUNCTIONS and (found := Color.match(token.serialize(), fullmatch=True)):
            return found.color.convert("srgb").to_string(hex=True, fit="clip")
        return f"{token.lower_name}({_in_srgb(token.arguments)})"

    return "".join(map(plain, tokens)).strip()


def _declared(css: str | list[Node]) -> Iterator[Declaration]:
    return (each for each in tinycss2.parse_blocks_contents(css, skip_comments=True) if isinstance(each, Declaration))


def _rules(root: Element) -> list[Node]:
    sheets = ("".join(each.itertext()) for each in root.iter() if name_of(each) == "style")
    return [rule for sheet in sheets for rule in tinycss2.parse_stylesheet(sheet, True, True)]


def at_rules(root: Element) -> Iterator[str]:
    """Those that `inline_styles` leaves out, though a browser would heed them."""
    for rule in _rules(root):
        if isinstance(rule, AtRule) and rule.lower_at_keyword not in ("charset", "namespace"):
            condition = "".join(tinycss2.serialize(rule.prelude).split())
            if rule.lower_at_keyword != "media" or condition not in _FOR_ANOTHER_MEDIUM:
                yield f"@{rule.lower_at_keyword}"


def _matcher(root: Element) -> cssselect2.Matcher:
    matcher = cssselect2.Matcher()
    for rule in (rule for rule in _rules(root) if isinstance(rule, QualifiedRule)):
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError:
            continue  # As a browser does.
        for selector in selectors:
            matcher.add_selector(selector, list(_declared(rule.content)))
    return matcher


def inline_styles(root: Element) -> dict[Element, dict[str, str]]:
    """Gives each element the one `style` that wins, with its colours in sRGB, and empties the style sheets."""
    matcher, styles = _matcher(root), {}
    for wrapped in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapped.etree_element
        for name in _PAINTS & element.attrib.keys():
            element.set(name, _in_srgb(tinycss2.parse_component_value_list(element.attrib[name], True)))
        matched = [each for _, _, pseudo, some in matcher.match(wrapped) if not pseudo for each in some]
        style: dict[str, str] = {}
        for each in sorted([*matched, *_declared(element.get("style", ""))], key=lambda each: each.important):
            write = _in_srgb if each.lower_name in _PAINTS else tinycss2.serialize
            style.pop(each.lower_name, None)
            style[each.lower_name] = write(each.value).strip()
        styles[element] = style
    for element, style in styles.items():
        if name_of(element) == "style":
            element.clear()
        elif style:
            element.set("style", ";".join(f"{name}:{value}" for name, value in style.items() if name[0] != "-"))
    return styles
