"""Pictures as PNG files, drawn by Typst."""

import io
import json
import re
from collections.abc import Mapping

from pypdf import PdfReader

from fieldmanual.files.paths import TEMPLATES
from fieldmanual.graphics.lettering import lettering
from fieldmanual.graphics.script_fonts import script_fonts
from fieldmanual.graphics.svg_pictures import readied
from fieldmanual.graphics.typst_runner import Refused, Sources, compiled, installed_families, missing_letter
from fieldmanual.text.direction import isolated

_LINKED = re.compile(r"pictures/([\w.-]+)")


def _png(name: str, picture: bytes, size: str, clear: bool = False, linked: Sources = ()) -> bytes:
    fill = "none" if clear else "white"
    page = f'#set page(width: auto, height: auto, margin: 0pt, fill: {fill})\n#image("{name}", {size})'
    return compiled(
        (("main.typ", page.encode()), (name, picture), *linked), _needs_more_fonts(name, picture), format="png", ppi=72
    )


def _needs_more_fonts(name: str, picture: bytes) -> bool:
    return name.endswith(".svg") and not picture.isascii() and lettering(picture.decode()).system_fonts


def linked_pictures(markup: str, pictures: Mapping[str, bytes]) -> Sources:
    """Those that a designer's cards and dice show."""
    return tuple((f"pictures/{name}", pictures[name]) for name in sorted(set(_LINKED.findall(markup)) & {*pictures}))


def preview_png(pdf: bytes) -> bytes:
    return _png("first.pdf", pdf, "page: 1, height: 560pt", clear=True)


def icon_png(svg: str, pixels: int, linked: Sources = ()) -> bytes:
    return _png("icon.svg", svg.encode(), f"width: {pixels}pt", linked=linked)


def captioned_png(svg: str, pixels: int, caption: str, linked: Sources = ()) -> bytes:
    """With one line across its foot, in any script."""
    fonts = script_fonts(caption, installed_families)
    data = json.dumps({"caption": isolated(caption), "fonts": fonts.families, "width": pixels}).encode()
    source = (TEMPLATES / "print" / "captioned.typ").read_bytes()
    files = (("main.typ", source), ("picture.svg", svg.encode()), ("data.json", data), *linked)
    return compiled(files, fonts.of_the_computer or bool(missing_letter(caption, False)), format="png", ppi=72)


def drawn_svg(svg: bytes, longest: int, name: str) -> tuple[bytes, int, int]:
    """As a PNG that is sharp on paper, with the width and height at which a browser would show the original."""
    page = f"""#context {{
        let size = measure(image("picture.svg"))
        let scale = calc.min(3, {longest}pt / calc.max(size.width, size.height))
        page(width: auto, height: auto, margin: 0pt, fill: none, image("picture.svg", width: size.width * scale))
    }}"""
    natural = '#set page(width: auto, height: auto, margin: 0pt)\n#image("picture.svg")'
    try:
        svg = readied(svg).svg
        png = compiled((("main.typ", page.encode()), ("picture.svg", svg)), True, format="png", ppi=72)
        pdf = compiled((("main.typ", natural.encode()), ("picture.svg", svg)), True)
        box = PdfReader(io.BytesIO(pdf)).pages[0].mediabox
    except (Refused, ValueError) as error:
        raise _cannot_be_drawn(name, error) from None
    return png, max(round(box.width), 1), max(round(box.height), 1)


def svg_at(svg: bytes, longest: int, name: str) -> bytes:
    """As a PNG of that many pixels, however small it says it is."""
    page = f"""#context {{
        let size = measure(image("picture.svg"))
        let width = {longest}pt * (size.width / calc.max(size.width, size.height))
        page(width: auto, height: auto, margin: 0pt, fill: none, image("picture.svg", width: width))
    }}"""
    try:
        ready = readied(svg)
        files = (("main.typ", page.encode()), ("picture.svg", ready.svg))
        return compiled(files, bool(ready.lettering.strip()), format="png", ppi=72)
    except (Refused, ValueError) as error:
        raise _cannot_be_drawn(name, error) from None


def _cannot_be_drawn(name: str, error: Exception) -> ValueError:
    return ValueError(f"{name} cannot be drawn ({' '.join(str(error).split())[:200]}). Save it as a PNG.")
