"""Pictures as PNG files, drawn by Typst."""

import io
import json

from pypdf import PdfReader

from fieldmanual.files.paths import TEMPLATES
from fieldmanual.graphics.script_fonts import script_fonts
from fieldmanual.graphics.svg_pictures import readied
from fieldmanual.graphics.typst_runner import Refused, compiled, installed_families, missing_letter
from fieldmanual.text.direction import isolated


def _png(name: str, picture: bytes, size: str, clear: bool = False) -> bytes:
    fill = "none" if clear else "white"
    page = f'#set page(width: auto, height: auto, margin: 0pt, fill: {fill})\n#image("{name}", {size})'
    return compiled((("main.typ", page.encode()), (name, picture)), format="png", ppi=72)


def preview_png(pdf: bytes) -> bytes:
    return _png("first.pdf", pdf, "page: 1, height: 560pt", clear=True)


def icon_png(svg: str, pixels: int) -> bytes:
    return _png("icon.svg", svg.encode(), f"width: {pixels}pt")


def captioned_png(svg: str, pixels: int, caption: str) -> bytes:
    """With one line across its foot, in any script."""
    fonts = script_fonts(caption, installed_families)
    data = json.dumps({"caption": isolated(caption), "fonts": fonts.families, "width": pixels}).encode()
    source = (TEMPLATES / "print" / "captioned.typ").read_bytes()
    files = (("main.typ", source), ("picture.svg", svg.encode()), ("data.json", data))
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
        raise ValueError(f"{name} cannot be drawn ({' '.join(str(error).split())[:200]}). Save it as a PNG.") from None
    return png, max(round(box.width), 1), max(round(box.height), 1)
