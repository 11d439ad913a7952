"""A playtest as one page that needs no other file."""

from base64 import b64encode
from collections.abc import Sequence

from fieldmanual.graphics.fonts import web_fonts
from fieldmanual.playtest.figures import Studied
from fieldmanual.playtest.findings import findings, introduction
from fieldmanual.rulebook.templating import environment


def report_page(sets: Sequence[Studied], colour: str) -> str:
    fonts = {path.removeprefix("assets/fonts/"): b64encode(data).decode() for path, data in web_fonts().items()}
    page = environment().get_template("playtest/report.html")
    return page.render(
        title=sets[0]["title"], colour=colour, fonts=fonts, introduction=introduction(sets), findings=findings(sets)
    )
