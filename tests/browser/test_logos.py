"""A logo is drawn as Chromium draws it, or refused with the remedy."""

import base64
import io

import numpy as np
import pytest
from PIL import Image, ImageDraw

from fieldmanual.graphics.logo import logo_png
from fieldmanual.graphics.png import drawn_svg
from folders import picture

pytestmark = pytest.mark.slow
DISC = '<circle cx="50" cy="50" r="30" {}/>'
RED = DISC.format('fill="#c02020"')
HTML = '<div xmlns="http://www.w3.org/1999/xhtml" style="background:#c02020;height:60px">Club</div>'
EMBEDDED = f"data:image/png;base64,{base64.b64encode(picture()).decode()}"
RAMP = (
    '<linearGradient id="Ramp"><stop stop-color="rgb(20 90 200)"/><stop offset="1" stop-color="gold"/></linearGradient>'
)


def styled(style):
    return DISC.format(f'style="{style}"')


def sheet(css):
    return f'<style>{css}</style><g>{DISC.format("class=" + repr("a"))}<rect id="b" width="30" height="30"/></g>'


DRAWN = {
    "wide gamut": DISC.format('fill="#c02020" style="fill:#c02020;fill:color(display-p3 0.75 0.12 0.12)"'),
    "oklch": DISC.format('fill="oklch(55% 0.15 150)"'),
    "lab": styled("fill:lab(50 40 -30)"),
    "hwb": styled("fill:hwb(200 10% 20%)"),
    "rgb with spaces": styled("fill:rgb(20 120 200 / 50%)"),
    "hsl with a unit": styled("fill:hsl(0.5turn 60% 40%)"),
    "capitals": styled("FILL:TEAL"),
    "newest name": styled("fill:rebeccapurple"),
    "current colour": DISC.format('color="teal" fill="currentcolor"'),
    "gradient": RAMP + styled("fill:url(#Ramp)"),
    "gradient in quotes": RAMP + styled("fill:url('#Ramp')"),
    "classes": sheet(".a{fill:teal} #b{fill:orange}"),
    "newer selectors": sheet("g > :not(#b){fill:teal} g :nth-child(2){fill:orange} :root{stroke:red}"),
    "important": sheet("circle{fill:teal !important} .a{fill:red} rect{fill:orange}"),
    "dark mode": sheet(".a,#b{fill:teal} @media (prefers-color-scheme: dark){.a{fill:white}}"),
    "shadow": styled("fill:teal;filter:drop-shadow(6px 6px 0 oklch(55% 0.2 30))"),
    "turned": '<rect x="30" y="30" width="50" height="20" fill="teal" transform="rotate(30 50 50)"/>',
    "reused": '<defs><circle id="c" r="20"/></defs><use xlink:href="#c" x="30" y="30" fill="teal"/>',
    "embedded": f'<image width="100" height="100" href="{EMBEDDED}"/>',
    "from Illustrator": f'<switch><foreignObject requiredExtensions="adobe"/><g>{RED}</g></switch>',
    "from Inkscape": styled(
        "fill:teal;-inkscape-stroke:none;text-transform:none;vector-effect:none;enable-background:new"
    ),
    "lettering": '<text y="60" font-size="40" font-family="No Such Font, sans-serif" fill="teal">Club</text>',
    "lettering in Arial": '<text y="60" font-size="40" font-family="Arial" fill="teal">Club</text>',
    "plain lettering": '<text y="60" font-size="40" fill="teal">Club</text>',
    "lettering in a style": '<text y="60" style="font:bold 40px sans-serif;fill:teal">Club</text>',
}
REFUSED = {
    "foreignObject": f'<foreignObject width="100" height="100">{HTML}</foreignObject>',
    "var()": sheet(":root{--ink:teal} .a{fill:var(--ink)}"),
    "color-mix()": styled("fill:color-mix(in srgb, red, blue)"),
    "device-cmyk()": styled("fill:teal;fill:device-cmyk(1 0 0 0.5)"),
    "light-dark()": styled("fill:light-dark(teal, white)"),
    "rgb()": styled("fill:rgb(from teal b g r)"),
    "calc()": '<circle cx="50" cy="50" r="calc(20px + 10px)"/>',
    "polygon()": styled("clip-path:polygon(0 0, 100% 0, 0 100%)"),
    "the style r": styled("r:10px"),
    "a CSS transform": styled("transform:rotate(20deg)"),
    "lengths in rem": '<circle cx="50" cy="50" r="2rem"/>',
    "@media": sheet("@media screen{.a{fill:teal}}"),
    "@import": sheet("@import url(more.css);"),
    "@font-face": '<style>@font-face{font-family:Own;src:url(own.woff)}</style><text y="50" font-family="Own">A</text>',
    "an animation": '<circle cx="50" cy="50"><set attributeName="r" to="30"/></circle>',
    "a link to another file": '<image width="100" height="100" href="badge.png"/>',
    "no font on this computer": '<text y="50">\U00013460</text>',
    "blank": '<rect width="100" height="100" fill="#fff"/>',
    "speck": '<circle cx="50" cy="50" r="0.2"/>',
    "not well-formed": "<g>",
}


def svg(body, size='viewBox="0 0 100 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>".encode()


def ink(png, ground=(255, 255, 255)):
    """Cropped, and so small that only shapes and colours are left."""
    pixels = np.asarray(Image.open(io.BytesIO(png)).convert("RGB")).astype(int)
    rows, columns = np.nonzero(np.abs(pixels - ground).max(axis=2) > 40)
    box = pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    return np.asarray(Image.fromarray(box.astype("uint8")).resize((6, 6), Image.Resampling.BOX)).astype(int)


@pytest.mark.parametrize("name", DRAWN)
def test_a_logo_looks_as_it_does_in_a_browser(browser, name):
    with browser.new_page(viewport={"width": 400, "height": 400}) as page:
        address = f"data:image/svg+xml;base64,{base64.b64encode(svg(DRAWN[name])).decode()}"
        page.set_content(f'<body style="margin:0"><img width="400" src="{address}">')
        wanted = ink(page.screenshot())
    assert np.abs(ink(logo_png(svg(DRAWN[name]), 400)) - wanted).mean() < 8


@pytest.mark.parametrize("cause", REFUSED)
def test_or_else_is_refused_with_the_cause_and_the_remedy(cause):
    with pytest.raises(ValueError, match="as a PNG") as refusal:
        logo_png(svg(REFUSED[cause]), 100)
    assert cause in str(refusal.value)


def as_png(draw, ground=(0, 0, 0, 0)):
    image, out = Image.new("RGBA", (800, 800), ground), io.BytesIO()
    draw(ImageDraw.Draw(image))
    image.save(out, "PNG")
    return out.getvalue()


@pytest.mark.parametrize(
    "logo",
    [
        svg('<circle cx="40" cy="40" r="15" fill="#c02020"/>', 'width="210mm" height="297mm" viewBox="0 0 210 297"'),
        svg('<rect width="100" height="100" fill="#fff"/><circle cx="20" cy="20" r="6" fill="#c02020"/>'),
        svg(DISC.format('fill="#fff"')),
        svg(DISC.format('fill="#fffbe8" opacity="0.8"')),
        as_png(lambda draw: draw.ellipse((50, 50, 150, 150), "#c02020")),
        as_png(lambda draw: draw.ellipse((50, 50, 150, 150), "#c02020"), "white"),
        as_png(lambda draw: draw.ellipse((50, 50, 750, 750), "white")),
    ],
    ids=["on a page", "on a white page", "white", "pale", "small PNG", "small on white PNG", "white PNG"],
)
def test_a_disc_fills_its_frame_and_stands_out_from_it(logo):
    pixels = np.asarray(Image.open(io.BytesIO(logo_png(logo, 200, square=False)))).astype(int)
    share = np.mean(np.abs(pixels - pixels[0, 0]).max(axis=2) > 100)
    assert share == pytest.approx(np.pi * 0.46**2, abs=0.03)


def test_white_lettering_beside_a_black_emblem_shows_too():
    logo = svg('<circle cx="25" cy="50" r="20"/><circle cx="75" cy="50" r="20" fill="#fff"/>')
    pixels = np.asarray(Image.open(io.BytesIO(logo_png(logo, 200, square=False))).convert("L")).astype(int)
    assert min(pixels[100, 320] - pixels[0, 0], pixels[0, 0] - pixels[100, 80]) > 100


def test_a_rulebooks_picture_has_its_colours_too():
    png, _, _ = drawn_svg(svg(DRAWN["wide gamut"]), 100, "map.svg")
    red, green, blue, _ = Image.open(io.BytesIO(png)).getpixel((50, 50))
    assert red > 190 > 40 > max(green, blue)
